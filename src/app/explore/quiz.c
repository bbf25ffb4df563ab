#include "app/explore/quiz.h"

#include "app/page/maths-line.h"
#include "app/widgets/widgets.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromQuiz, carom_quiz, CAROM, QUIZ, GtkBox)

struct _CaromQuiz {
    GtkBox parent_instance;
    CaromPlayer *player;
    bool showing; /* the state, so that a control's signal is not the user's doing */
    GtkDropDown *choice;
    GtkWidget *given, *entry, *message, *verdict;
};

G_DEFINE_FINAL_TYPE(CaromQuiz, carom_quiz, GTK_TYPE_BOX)

bool quiz_read(GtkEditable *entry, Measure measure, double *value, GtkWidget *message)
{
    g_autoptr(GError) error = NULL;
    const bool read =
        number_parse(gtk_editable_get_text(entry), measure, number_get_comma_rule(), value, &error);
    widgets_set_class(GTK_WIDGET(entry), "error", !read);
    gtk_label_set_text(GTK_LABEL(message), read ? "" : error->message);
    gtk_widget_set_visible(message, !read);
    return read;
}

typedef struct {
    const Line *line; /* borrowed from the working */
    size_t step;
} QuizLine;

/* The lines whose result is one number, from the axes to the exchange. The momentum working
 * is asked from its second law to its answer, since the table gives its total away. */
static GArray *find_questions(const PlayerState *at)
{
    GArray *questions = g_array_new(FALSE, FALSE, sizeof(QuizLine));
    const Working *working = at->runs[0]->working;
    if (working == NULL) {
        return questions;
    }
    const size_t last = working_find_step(working, working->by_momentum ? ROLE_ANSWER : ROLE_SOLVE);
    for (size_t index = working->by_momentum ? MIN(2, last) : 1; index <= last; index++) {
        const Step *step = &working->steps[index];
        for (guint i = 0; i < step->sections->len; i++) {
            const Section *section = g_ptr_array_index(step->sections, i);
            for (guint j = 0; j < section->lines->len; j++) {
                const QuizLine question = {g_ptr_array_index(section->lines, j), index};
                if (!question.line->is_vector && question.line->result != NULL) {
                    g_array_append_val(questions, question);
                }
            }
        }
    }
    return questions;
}

static void show_verdict(CaromQuiz *self, const Line *line)
{
    const Measure measure = g_strcmp0(line->unit, "m/s") == 0 ? MEASURE_SPEED : MEASURE_PLAIN;
    Vec2 typed = {0};
    if (quiz_read(GTK_EDITABLE(self->entry), measure, &typed.x, self->message)) {
        const char *words = value_verdict_get_text(guess_judge_value(line, typed));
        widgets_add(self->verdict, widgets_paragraph(words, "name"));
        widgets_add(self->verdict,
                    carom_maths_line_new(self->player, 0, line->maths, NO_QUANTITY, 0));
        widgets_announce(GTK_WIDGET(self), words);
    }
}

/* With what the step before has found, which is what the question needs. */
static void show_question(CaromQuiz *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    g_autoptr(GArray) questions = find_questions(at);
    widgets_empty(self->given);
    widgets_empty(self->verdict);
    if (at->guess.question < questions->len) {
        const QuizLine *question = &g_array_index(questions, QuizLine, at->guess.question);
        const Working *working = at->runs[0]->working;
        g_autoptr(Maths) given =
            step_dup_results(&working->steps[working->by_momentum ? 0 : question->step - 1]);
        widgets_add(self->given, carom_maths_line_new(self->player, 0, given, NO_QUANTITY, 0));
        if (at->guess.marked) {
            show_verdict(self, question->line);
        }
    }
}

static void store(CaromQuiz *self, bool marked)
{
    if (!self->showing) {
        carom_player_answer_quiz(self->player, gtk_drop_down_get_selected(self->choice),
                                 gtk_editable_get_text(GTK_EDITABLE(self->entry)), marked);
        show_question(self);
    }
}

static void take_typing(CaromQuiz *self)
{
    store(self, false);
}

static void mark(CaromQuiz *self)
{
    store(self, true);
}

static void choose(CaromQuiz *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    store(self, false);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromQuiz *self = CAROM_QUIZ(widget);
    const PlayerState *at = carom_player_get_state(player);
    if (at->mode != MODE_GUESS) {
        return;
    }
    g_autoptr(GArray) questions = find_questions(at);
    g_autoptr(GtkStringList) texts = gtk_string_list_new(NULL);
    for (guint i = 0; i < questions->len; i++) {
        g_autoptr(Maths) maths = guess_dup_question(g_array_index(questions, QuizLine, i).line);
        gtk_string_list_take(texts, maths_to_text(maths));
    }
    self->showing = true;
    gtk_drop_down_set_model(self->choice, G_LIST_MODEL(texts));
    gtk_drop_down_set_selected(self->choice,
                               at->guess.question < questions->len ? at->guess.question : 0);
    gtk_editable_set_text(GTK_EDITABLE(self->entry),
                          at->guess.answer != NULL ? at->guess.answer : "");
    self->showing = false;
    gtk_widget_set_visible(widget, questions->len > 0);
    store(self, at->guess.marked && at->guess.question < questions->len);
}

static void carom_quiz_class_init(CaromQuizClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/quiz.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromQuiz, given);
    gtk_widget_class_bind_template_child(widget_class, CaromQuiz, choice);
    gtk_widget_class_bind_template_child(widget_class, CaromQuiz, entry);
    gtk_widget_class_bind_template_child(widget_class, CaromQuiz, message);
    gtk_widget_class_bind_template_child(widget_class, CaromQuiz, verdict);
    gtk_widget_class_bind_template_callback(widget_class, take_typing);
    gtk_widget_class_bind_template_callback(widget_class, mark);
    gtk_widget_class_bind_template_callback(widget_class, choose);
}

static void carom_quiz_init(CaromQuiz *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_name(GTK_WIDGET(self->choice), _("The value to work out"));
    widgets_keep_left_to_right(self->entry);
}

GtkWidget *carom_quiz_new(CaromPlayer *player)
{
    CaromQuiz *self = g_object_new(carom_quiz_get_type(), NULL);
    self->player = widgets_hold(self, player);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
