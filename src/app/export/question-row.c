#include "app/export/question-row.h"

#include "app/widgets/widgets.h"
#include "exercise/exercise.h"
#include "exercise/statement.h"
#include "problem/stages.h"
#include "scene/limits.h"
#include "working/prose.h"

#include <glib/gi18n.h>

struct _CaromQuestionRow {
    AdwExpanderRow parent_instance;
    Problem *problem;
    Style style;
    Exercise *exercise; /* once the row has been opened, if the problem has an answer */
    GtkTextBuffer *buffer;
    GtkWidget *view, *up, *away, *mend;
    bool is_filled;
};

G_DEFINE_FINAL_TYPE(CaromQuestionRow, carom_question_row, ADW_TYPE_EXPANDER_ROW);

static void finalize(GObject *object)
{
    CaromQuestionRow *self = CAROM_QUESTION_ROW(object);
    problem_unref(self->problem);
    g_clear_pointer(&self->exercise, exercise_free);
    G_OBJECT_CLASS(carom_question_row_parent_class)->finalize(object);
}

static void carom_question_row_class_init(CaromQuestionRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("rewritten", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("moved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void carom_question_row_init(CaromQuestionRow *self G_GNUC_UNUSED)
{
}

static Mismatch *find_mismatch(const CaromQuestionRow *self)
{
    return self->exercise != NULL
               ? statement_find_mismatch(self->problem,
                                         exercise_get_working(self->exercise)->findings)
               : NULL;
}

static void offer_mend(CaromQuestionRow *self)
{
    g_autoptr(Mismatch) mismatch = find_mismatch(self);
    const bool can_mend = mismatch != NULL && mismatch->is_single;
    if (can_mend) {
        g_autofree char *label = g_strdup_printf(_("Work It with %s"), mismatch->stated);
        gtk_button_set_label(GTK_BUTTON(self->mend), label);
    }
    gtk_widget_set_visible(self->mend, can_mend);
}

/* Takes over the problem. */
static void replace(CaromQuestionRow *self, Problem *problem)
{
    problem_unref(self->problem);
    self->problem = problem;
    g_signal_emit_by_name(self, "rewritten", problem);
}

static void take_text(CaromQuestionRow *self)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &end, MAX_TEXT_LENGTH);
    g_autofree char *text = g_strstrip(gtk_text_iter_get_text(&start, &end));
    Problem *problem = problem_copy(self->problem);
    g_free(problem->statement);
    problem->statement = *text != '\0' ? g_steal_pointer(&text) : NULL;
    replace(self, problem);
    offer_mend(self);
}

static void mend(CaromQuestionRow *self)
{
    g_autoptr(Mismatch) mismatch = find_mismatch(self);
    Problem *problem = problem_copy(self->problem);
    mismatch_take_stated(mismatch, problem);
    replace(self, problem);
    Exercise *solved = exercise_new(problem, NULL, self->style, NULL);
    if (solved != NULL) {
        exercise_free(self->exercise);
        self->exercise = solved;
    }
    gtk_widget_grab_focus(self->view);
    offer_mend(self);
}

/* The statement takes a solving to word, so it waits until the row is opened. */
static void fill(CaromQuestionRow *self)
{
    if (self->is_filled) {
        return;
    }
    self->exercise = exercise_new(self->problem, NULL, self->style, NULL);
    g_autofree char *text = self->exercise != NULL && self->problem->statement == NULL
                                ? prose_to_text(self->exercise->statement)
                                : g_strdup(self->problem->statement);
    gtk_text_buffer_set_text(self->buffer, text != NULL ? text : "", -1);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(take_text), self,
                            G_CONNECT_SWAPPED);
    self->is_filled = true;
    offer_mend(self);
}

static void move_up(CaromQuestionRow *self)
{
    g_signal_emit_by_name(self, "moved", -1);
}

static void take_away(CaromQuestionRow *self)
{
    g_signal_emit_by_name(self, "moved", 0);
}

static GtkWidget *add_button(CaromQuestionRow *self, const char *icon, GCallback callback)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                     "has-frame", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", callback, self);
    adw_expander_row_add_action(ADW_EXPANDER_ROW(self), button);
    return button;
}

GtkWidget *carom_question_row_new(Problem *problem, Style style, bool is_open)
{
    g_autofree char *about = problem->title != NULL     ? input_dup_excerpt(problem->title)
                             : problem->stage_count > 0 ? problem_dup_stage_heading(problem, 1)
                                                        : g_strdup("");
    g_autofree char *subtitle = g_markup_escape_text(about, -1);
    CaromQuestionRow *self =
        g_object_new(carom_question_row_get_type(), "subtitle", subtitle, NULL);
    self->problem = problem_ref(problem);
    self->style = style;
    self->away = add_button(self, "user-trash-symbolic", G_CALLBACK(take_away));
    self->up = add_button(self, "go-up-symbolic", G_CALLBACK(move_up));

    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "left-margin", 10, "right-margin", 10,
                                   "top-margin", 8, "bottom-margin", 8, NULL);
    self->view = view;
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height", 150,
                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    self->mend = g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, "margin-start", 8, "margin-end", 8,
                              "margin-bottom", 8, NULL);
    g_signal_connect_swapped(self->mend, "clicked", G_CALLBACK(mend), self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    widgets_add(box, scroller);
    widgets_add(box, self->mend);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self),
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                          "focusable", FALSE, NULL));
    g_signal_connect(self, "notify::expanded", G_CALLBACK(fill), NULL);
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self), is_open);
    return GTK_WIDGET(self);
}

void carom_question_row_set_number(CaromQuestionRow *self, guint number)
{
    g_autofree char *title = g_strdup_printf(_("Problem %u"), number);
    g_autofree char *statement = g_strdup_printf(_("Statement of problem %u"), number);
    g_autofree char *away = g_strdup_printf(_("Remove problem %u"), number);
    g_autofree char *up = g_strdup_printf(_("Move problem %u up"), number);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), title);
    widgets_name(self->view, statement);
    widgets_name(self->away, away);
    widgets_name(self->up, up);
    gtk_widget_set_tooltip_text(self->away, away);
    gtk_widget_set_tooltip_text(self->up, up);
    gtk_widget_set_visible(self->up, number > 1);
}
