#include "app/explore/quiz.h"

#include "app/parts/abridged.h"
#include "app/parts/maths-line.h"
#include "app/parts/widgets.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

typedef struct {
    CaromPlayer *player;
    GtkDropDown *choice;
    GtkWidget *given, *entry, *message, *answer;
} Quiz;

bool quiz_read(GtkEditable *entry, Measure measure, double *value, GtkWidget *message)
{
    g_autoptr(GError) error = NULL;
    const CommaRule comma = digits_local_style().decimal_comma ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR;
    const bool read = number_parse(gtk_editable_get_text(entry), measure, comma, value, &error);
    (read ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(entry), "error");
    gtk_label_set_text(GTK_LABEL(message), read ? "" : error->message);
    gtk_widget_set_visible(message, !read);
    return read;
}

typedef struct {
    const Line *line; /* borrowed from the working */
    StepId step;
} Question;

/* The lines whose result is one number, from the axes to the exchange. */
static GArray *find_questions(const PlayerState *at)
{
    GArray *questions = g_array_new(FALSE, FALSE, sizeof(Question));
    for (StepId id = STEP_AXES; id <= STEP_EXCHANGE; id++) {
        const GPtrArray *sections = run_get_step(at->runs[0], id)->sections;
        for (guint i = 0; i < sections->len; i++) {
            const Section *section = g_ptr_array_index(sections, i);
            for (guint j = 0; j < section->lines->len; j++) {
                const Question question = {g_ptr_array_index(section->lines, j), id};
                if (!question.line->is_vector) {
                    g_array_append_val(questions, question);
                }
            }
        }
    }
    return questions;
}

static Quiz *get_quiz(GtkWidget *box)
{
    return g_object_get_data(G_OBJECT(box), "quiz");
}

/* Its line is NULL when none is chosen. */
static Question get_chosen(const Quiz *quiz)
{
    g_autoptr(GArray) questions = find_questions(carom_player_get_state(quiz->player));
    const guint chosen = gtk_drop_down_get_selected(quiz->choice);
    return chosen < questions->len ? g_array_index(questions, Question, chosen) : (Question){0};
}

static void judge(GtkWidget *box)
{
    const Quiz *quiz = get_quiz(box);
    const Line *line = get_chosen(quiz).line;
    widgets_empty(quiz->answer);
    if (line == NULL) {
        return;
    }
    Vec2 typed = {0};
    if (quiz_read(GTK_EDITABLE(quiz->entry),
                  g_strcmp0(line->unit, "m/s") == 0 ? MEASURE_SPEED : MEASURE_PLAIN, &typed.x,
                  quiz->message)) {
        const char *verdict = value_verdict_get_text(guess_judge_value(line, typed));
        widgets_add(quiz->answer, widgets_paragraph(verdict, "name"));
        widgets_add(quiz->answer,
                    carom_maths_line_new(quiz->player, 0, line->maths, NO_QUANTITY, 0));
        widgets_announce(box, verdict);
    }
}

/* Shows what the step before has found, which is what the question needs. */
static void start_afresh(GtkWidget *box)
{
    const Quiz *quiz = get_quiz(box);
    const Question question = get_chosen(quiz);
    widgets_empty(quiz->given);
    widgets_empty(quiz->answer);
    gtk_editable_set_text(GTK_EDITABLE(quiz->entry), "");
    if (question.line != NULL) {
        const Run *run = carom_player_get_state(quiz->player)->runs[0];
        abridged_append_results(quiz->given, quiz->player, 0, run_get_step(run, question.step - 1));
    }
}

static void list_questions(GtkWidget *box, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    if (at->mode != MODE_GUESS) {
        return;
    }
    g_autoptr(GArray) questions = find_questions(at);
    g_autoptr(GtkStringList) texts = gtk_string_list_new(NULL);
    for (guint i = 0; i < questions->len; i++) {
        g_autoptr(Maths) maths = guess_dup_question(g_array_index(questions, Question, i).line);
        gtk_string_list_take(texts, maths_to_text(maths));
    }
    gtk_drop_down_set_model(get_quiz(box)->choice, G_LIST_MODEL(texts));
    gtk_widget_set_visible(box, questions->len > 0);
    start_afresh(box);
}

GtkWidget *quiz_new(CaromPlayer *player)
{
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "section quiz");
    Quiz *quiz = g_new0(Quiz, 1);
    g_object_set_data_full(G_OBJECT(box), "quiz", quiz, g_free);
    quiz->player = player;
    widgets_add(box, widgets_paragraph(_("Or work out one step"), "section-heading"));

    quiz->given = widgets_add(box, widgets_box(GTK_ORIENTATION_VERTICAL, NULL));
    GtkWidget *row = widgets_add(box, widgets_box(GTK_ORIENTATION_HORIZONTAL, "row"));
    quiz->choice = GTK_DROP_DOWN(widgets_add(row, gtk_drop_down_new(NULL, NULL)));
    widgets_name(GTK_WIDGET(quiz->choice), _("The value to work out"));
    widgets_name(gtk_widget_get_first_child(GTK_WIDGET(quiz->choice)), _("The value to work out"));
    quiz->entry = widgets_add(row, g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE,
                                                "placeholder-text", _("Your answer"), NULL));
    widgets_name(quiz->entry, _("Your answer"));
    widgets_keep_left_to_right(quiz->entry);
    GtkWidget *check = widgets_add(row, widgets_button(_("Mark It"), NULL, NULL));
    quiz->message = widgets_add(box, widgets_paragraph("", "error remark"));
    gtk_widget_set_visible(quiz->message, FALSE);
    quiz->answer = widgets_add(box, widgets_box(GTK_ORIENTATION_VERTICAL, NULL));

    g_signal_connect_swapped(quiz->entry, "activate", G_CALLBACK(judge), box);
    g_signal_connect_swapped(check, "clicked", G_CALLBACK(judge), box);
    g_signal_connect_swapped(quiz->choice, "notify::selected", G_CALLBACK(start_afresh), box);
    widgets_follow(box, player, list_questions);
    return box;
}
