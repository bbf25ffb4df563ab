#include "app/problem/fact-cell.h"

#include "app/widgets/widgets.h"
#include "problem/statement.h"

#include <glib/gi18n.h>

struct _CaromFactCell {
    AdwBin parent_instance;
    FactId id;
    bool is_worked_out; /* so that any typing takes the answer away by itself */
    GtkWidget *entry, *answer;
    GtkEventControllerFocus *focus;
};

G_DEFINE_FINAL_TYPE(CaromFactCell, carom_fact_cell, ADW_TYPE_BIN)

static void set_class(CaromFactCell *self, const char *name, bool on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), name);
}

/* The answer lies over the entry, and must not hide what is being typed. */
static void follow_focus(CaromFactCell *self)
{
    const bool shown =
        *gtk_label_get_text(GTK_LABEL(self->answer)) != '\0' &&
        (self->is_worked_out || !gtk_event_controller_focus_contains_focus(self->focus));
    gtk_widget_set_visible(self->answer, shown);
    set_class(self, "answered", shown);
}

static char *dup_answer(const OldFinding *finding)
{
    g_autofree char *text = g_strstrip(maths_to_text(finding->result));
    const char *value = g_str_has_prefix(text, "= ") ? text + 2 : text;
    /* Translators: %s is a value that the problem leaves out, such as "0 m/s". */
    return finding->assumed ? g_strdup_printf(_("%s, assumed"), value) : g_strdup(value);
}

void carom_fact_cell_refresh(CaromFactCell *self, const PlayerState *at)
{
    const WorkedProblem *problem = at->problem;
    const bool is_refused = problem->refused == self->id;
    const bool is_open = problem->facts.list[self->id].state != FACT_GIVEN && !is_refused;
    const OldFinding *finding = is_open ? state_get_finding(at, self->id) : NULL;
    g_autofree char *answer = finding != NULL ? dup_answer(finding) : g_strdup("");
    g_autofree char *label = statement_dup_label(&problem->facts, self->id);

    self->is_worked_out = finding != NULL && finding->step > 0;
    widgets_name(self->entry, label);
    widgets_describe(self->entry, is_refused ? problem->error->message : answer);
    gtk_label_set_text(GTK_LABEL(self->answer), answer);
    set_class(self, "refused", is_refused);
    set_class(self, "sought", is_open && !(finding != NULL && finding->assumed));
    follow_focus(self);
}

GtkEditable *carom_fact_cell_get_entry(CaromFactCell *self)
{
    return GTK_EDITABLE(self->entry);
}

static void carom_fact_cell_class_init(CaromFactCellClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "factcell");
}

static void carom_fact_cell_init(CaromFactCell *self)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "?", "xalign", 0.5F,
                               "width-chars", 4, "max-width-chars", 4, "max-length",
                               MOST_TYPED_CHARACTERS, "enable-undo", FALSE, NULL);
    widgets_keep_left_to_right(self->entry);
    self->answer =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "can-target", FALSE, NULL);
    gtk_widget_add_css_class(self->answer, "answer");
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->entry, NULL);
    gtk_overlay_add_overlay(overlay, self->answer);
    gtk_overlay_set_measure_overlay(overlay, self->answer, TRUE);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));

    self->focus = GTK_EVENT_CONTROLLER_FOCUS(gtk_event_controller_focus_new());
    g_signal_connect_object(self->focus, "notify::contains-focus", G_CALLBACK(follow_focus), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->entry, GTK_EVENT_CONTROLLER(self->focus));
}

CaromFactCell *carom_fact_cell_new(FactId id)
{
    CaromFactCell *self = g_object_new(carom_fact_cell_get_type(), NULL);
    self->id = id;
    return self;
}
