#include "app/export/question-row.h"

#include "app/widgets/widgets.h"
#include "exercise/exercise.h"
#include "problem/stages.h"
#include "scene/limits.h"
#include "working/prose.h"

#include <glib/gi18n.h>

struct _CaromQuestionRow {
    AdwExpanderRow parent_instance;
    Problem *problem;
    Style style;
    GtkTextBuffer *buffer;
    bool is_filled;
};

G_DEFINE_FINAL_TYPE(CaromQuestionRow, carom_question_row, ADW_TYPE_EXPANDER_ROW);

static void finalize(GObject *object)
{
    problem_unref(CAROM_QUESTION_ROW(object)->problem);
    G_OBJECT_CLASS(carom_question_row_parent_class)->finalize(object);
}

static void carom_question_row_class_init(CaromQuestionRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("rewritten", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("moved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void carom_question_row_init(CaromQuestionRow *self G_GNUC_UNUSED)
{
}

static void take_text(CaromQuestionRow *self)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &end, MAX_TEXT_LENGTH);
    g_autofree char *text = g_strstrip(gtk_text_iter_get_text(&start, &end));
    g_signal_emit_by_name(self, "rewritten", *text != '\0' ? text : NULL);
}

/* The statement takes a solving to word, so it waits until the row is opened. */
static void fill(CaromQuestionRow *self)
{
    if (self->is_filled) {
        return;
    }
    g_autoptr(Exercise) exercise = self->problem->statement == NULL
                                       ? exercise_new(self->problem, NULL, self->style, NULL)
                                       : NULL;
    g_autofree char *text =
        exercise != NULL ? prose_to_text(exercise->statement) : g_strdup(self->problem->statement);
    gtk_text_buffer_set_text(self->buffer, text != NULL ? text : "", -1);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(take_text), self,
                            G_CONNECT_SWAPPED);
    self->is_filled = true;
}

static void move_up(CaromQuestionRow *self)
{
    g_signal_emit_by_name(self, "moved", -1);
}

static void take_away(CaromQuestionRow *self)
{
    g_signal_emit_by_name(self, "moved", 0);
}

static GtkWidget *add_button(CaromQuestionRow *self, const char *icon, char *name,
                             GCallback callback)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    widgets_name(button, name);
    g_free(name);
    g_signal_connect_swapped(button, "clicked", callback, self);
    adw_expander_row_add_action(ADW_EXPANDER_ROW(self), button);
    return button;
}

GtkWidget *carom_question_row_new(Problem *problem, guint number, Style style, bool is_open)
{
    g_autofree char *title = g_strdup_printf(_("Problem %u"), number);
    g_autofree char *about = problem->title != NULL     ? input_dup_excerpt(problem->title)
                             : problem->stage_count > 0 ? problem_dup_stage_heading(problem, 1)
                                                        : g_strdup("");
    g_autofree char *subtitle = g_markup_escape_text(about, -1);
    CaromQuestionRow *self =
        g_object_new(carom_question_row_get_type(), "title", title, "subtitle", subtitle, NULL);
    self->problem = problem_ref(problem);
    self->style = style;
    add_button(self, "user-trash-symbolic", g_strdup_printf(_("Remove problem %u"), number),
               G_CALLBACK(take_away));
    gtk_widget_set_visible(add_button(self, "go-up-symbolic",
                                      g_strdup_printf(_("Move problem %u up"), number),
                                      G_CALLBACK(move_up)),
                           number > 1);

    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "left-margin", 10, "right-margin", 10,
                                   "top-margin", 8, "bottom-margin", 8, NULL);
    g_autofree char *name = g_strdup_printf(_("Statement of problem %u"), number);
    widgets_name(view, name);
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height", 150,
                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self),
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", scroller, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
    g_signal_connect(self, "notify::expanded", G_CALLBACK(fill), NULL);
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self), is_open);
    return GTK_WIDGET(self);
}
