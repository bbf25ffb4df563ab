#include "app/problem/problem-form.h"

#include "app/problem/fact-cell.h"
#include "app/problem/fact-hints.h"
#include "app/problem/further-facts.h"
#include "app/problem/problem-table.h"
#include "app/problem/stage-button.h"
#include "app/problem/symbol-button.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MOST_TABLE 0.36 /* of the window's height */

G_DECLARE_FINAL_TYPE(CaromProblemForm, carom_problem_form, CAROM, PROBLEM_FORM, GtkBox)

struct _CaromProblemForm {
    GtkBox parent_instance;
    CaromDocument *document;
    CaromPlayer *player;
    GtkWidget *figure;
    CaromFaultNote *note;
    GSimpleActionGroup *actions;
    CaromProblemTable *table;
    GtkWidget *field; /* the one that last had the focus, held weakly; or NULL */
    bool goes_on;     /* Enter was pressed while the solver was at work */

    GtkScrolledWindow *scroller;
    GtkViewport *viewport;
    GtkMenuButton *then, *add_fact;
    GtkWidget *where_box;
    GtkEditable *find, *where;
    AdwBin *symbols;
    GtkInscription *hint;
};

G_DEFINE_FINAL_TYPE(CaromProblemForm, carom_problem_form, GTK_TYPE_BOX)

static void take_list(CaromProblemForm *self, GtkEditable *entry)
{
    g_autoptr(Problem) problem = problem_copy(carom_document_get_problem(self->document));
    GPtrArray *list = entry == self->find ? problem->find : problem->where;
    /* A comma with no space after it may be a decimal mark. */
    g_auto(GStrv) pieces =
        g_regex_split_simple(entry == self->find ? "[\\s,;，；、]+" : "[;，；]|,\\s",
                             gtk_editable_get_text(entry), 0, 0);
    g_ptr_array_set_size(list, 0);
    for (char **piece = pieces; *piece != NULL; piece++) {
        if (*g_strstrip(*piece) != '\0') {
            g_ptr_array_add(list, g_strdup(*piece));
        }
    }
    carom_problem_table_take_typing(self->table, entry, problem);
}

static void show_list(CaromProblemForm *self, GtkEditable *entry, const GPtrArray *list,
                      const char *between)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        g_string_append_printf(text, "%s%s", i > 0 ? between : "",
                               (const char *)g_ptr_array_index(list, i));
    }
    carom_problem_table_show_text(self->table, entry, text->str);
}

static bool has_focus(gpointer widget)
{
    return gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

static void follow_document(CaromProblemForm *self)
{
    const Problem *problem = carom_document_get_problem(self->document);
    show_list(self, self->find, problem->find, ", ");
    show_list(self, self->where, problem->where, "; ");
    if (problem->where->len > 0 || problem->facts->len == 0) {
        gtk_widget_set_visible(self->where_box,
                               problem->where->len > 0 || has_focus(self->where_box));
    }
}

static void open_where(CaromProblemForm *self)
{
    gtk_widget_set_visible(self->where_box, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->where));
}

static const char *get_hint(CaromProblemForm *self)
{
    GtkWidget *cell = self->field != NULL
                          ? gtk_widget_get_ancestor(self->field, carom_fact_cell_get_type())
                          : NULL;
    if (cell != NULL) {
        return fact_get_hint(carom_fact_cell_get_id(CAROM_FACT_CELL(cell)).kind);
    }
    return self->field == GTK_WIDGET(self->find)
               ? _("List the letters to solve for. One that the facts leave open gets its range.")
           : self->field == GTK_WIDGET(self->where)
               ? _("Type relations between letters, such as tan α = 3/4; e > 1/2.")
               : fact_get_hint(QUANTITY_NONE);
}

static void show_fault(CaromProblemForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const GError *error = at->problem->error;
    const char *fault = NULL;
    GtkWidget *field = carom_problem_table_get_refused(self->table, &fault);
    for (int i = 0; i < 2; i++) {
        GtkWidget *entry = GTK_WIDGET(i == 0 ? self->find : self->where);
        const bool is_refused = error != NULL && error->code != PROBLEM_ERROR_TOO_FEW &&
                                (i == 0 ? at->problem->blame.find : at->problem->blame.where) > 0;
        widgets_set_class(entry, "refused", is_refused);
        widgets_describe(entry, is_refused ? error->message : "");
        if (is_refused && field == NULL) {
            field = entry;
            fault = error->message;
        }
    }
    carom_fault_note_show(self->note, at->presenting ? NULL : field, fault);
}

static void follow_focus(CaromProblemForm *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *entry = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_ENTRY) : NULL;
    if (entry != NULL && gtk_widget_is_ancestor(entry, GTK_WIDGET(self))) {
        g_set_weak_pointer(&self->field, entry);
        gtk_inscription_set_text(self->hint, get_hint(self));
        carom_fault_note_follow(self->note);
    }
}

static void go_on(CaromProblemForm *self)
{
    self->goes_on = carom_player_is_solving(self->player);
    if (self->goes_on) {
        return;
    }
    if (state_get_answer(carom_player_get_state(self->player)) != NULL) {
        carom_player_next(self->player);
    } else {
        carom_problem_table_focus_next(self->table, self->field);
    }
}

/* Once the walk has left the givens, the arrow keys belong to it and not to an entry. */
static void follow_walk(CaromProblemForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const bool walks = at->mode != MODE_SOLUTION || at->step > 0;
    if (self->goes_on) {
        go_on(self);
    } else if (walks && has_focus(self)) {
        gtk_widget_grab_focus(self->figure);
    }
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromProblemForm *self = CAROM_PROBLEM_FORM(widget);
    /* The picture and the first step have all the facts, and large type needs the room. */
    gtk_widget_set_visible(widget, !carom_player_get_state(player)->presenting);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    const int height = window != NULL ? gtk_widget_get_height(window) : 0;
    gtk_scrolled_window_set_max_content_height(self->scroller,
                                               height > 0 ? (int)(MOST_TABLE * height) : -1);
    gtk_inscription_set_text(self->hint, get_hint(self));
}

static void fill_fact_menu(GtkMenuButton *button, gpointer form)
{
    g_autoptr(GMenuModel) menu = further_facts_new_menu(
        carom_document_get_problem(CAROM_PROBLEM_FORM(form)->document), "problem.add-fact");
    gtk_menu_button_set_menu_model(button, menu);
}

static void root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(carom_problem_form_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::focus-widget",
                            G_CALLBACK(follow_focus), widget, G_CONNECT_SWAPPED);
}

static void unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), follow_focus, widget);
    GTK_WIDGET_CLASS(carom_problem_form_parent_class)->unroot(widget);
}

static void dispose(GObject *object)
{
    CaromProblemForm *self = CAROM_PROBLEM_FORM(object);
    g_clear_weak_pointer(&self->field);
    G_OBJECT_CLASS(carom_problem_form_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->note);
    g_clear_object(&self->document);
}

static void carom_problem_form_class_init(CaromProblemFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->root = root;
    widget_class->unroot = unroot;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/problem/problem-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, viewport);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, then);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, add_fact);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, where_box);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, find);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, where);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, symbols);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, hint);
    gtk_widget_class_bind_template_callback(widget_class, take_list);
    gtk_widget_class_bind_template_callback(widget_class, open_where);
    gtk_widget_class_bind_template_callback(widget_class, go_on);
}

/* GTK does not name a menu button after a child of one's own. */
static void name_after_label(GtkMenuButton *button)
{
    const char *name = gtk_label_get_text(GTK_LABEL(gtk_menu_button_get_child(button)));
    widgets_name(GTK_WIDGET(button), name);
}

static void carom_problem_form_init(CaromProblemForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "problem", G_ACTION_GROUP(self->actions));
    name_after_label(self->then);
    name_after_label(self->add_fact);
    g_autoptr(GMenuModel) kinds = stage_menu_new_kinds("problem.add-stage");
    widgets_set_menu(self->then, kinds);
    gtk_menu_button_set_create_popup_func(self->add_fact, fill_fact_menu, self, NULL);
    adw_bin_set_child(self->symbols, symbol_button_new(&self->field));
    widgets_keep_left_to_right(GTK_WIDGET(self->find));
    widgets_keep_left_to_right(GTK_WIDGET(self->where));
}

GtkWidget *carom_problem_form_new(CaromDocument *document, CaromPlayer *player, GtkWidget *figure,
                                  CaromFaultNote *note)
{
    CaromProblemForm *self = g_object_new(carom_problem_form_get_type(), NULL);
    self->document = g_object_ref(document);
    self->player = widgets_hold(self, player);
    self->figure = figure;
    self->note = g_object_ref(note);
    self->table = carom_problem_table_new(document, player, G_ACTION_MAP(self->actions));
    gtk_viewport_set_child(self->viewport, GTK_WIDGET(self->table));
    g_signal_connect_object(self->table, "activated", G_CALLBACK(go_on), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->table, "shown", G_CALLBACK(show_fault), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "value-changed",
                            G_CALLBACK(carom_fault_note_follow), note, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "changed", G_CALLBACK(follow_walk), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    follow_document(self);
    show_fault(self);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
