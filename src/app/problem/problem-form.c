#include "app/problem/problem-form.h"

#include "app/problem/fact-cell.h"
#include "app/widgets/actions.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"
#include "problem/statement.h"

#include <glib/gi18n.h>

#define FACT_EMS 21.0 /* the width that one further fact needs */

G_DECLARE_FINAL_TYPE(CaromProblemForm, carom_problem_form, CAROM, PROBLEM_FORM, GtkBox)

struct _CaromProblemForm {
    GtkBox parent_instance;
    CaromDocument *document;
    CaromPlayer *player;
    GtkWidget *figure;
    GSimpleActionGroup *actions;
    bool refreshing;
    GtkEditable *typing; /* the entry whose edit is being made, or NULL */
    GtkEditable *typed;  /* and the last such, whose row stays although it is emptied */

    GtkWidget *choices, *kinds, *spaces, *tools, *wall, *more, *fewer, *hint;
    GtkGrid *table, *others;
    GtkMenuButton *add;
    GMenu *digits;
    GtkEditable *names[MAX_BODIES];
    CaromFactCell *cells[FACT_COUNT];
    GtkWidget *rows[FACT_COUNT]; /* from FACT_NORMAL on: a label, the cell and its remove button */
};

G_DEFINE_FINAL_TYPE(CaromProblemForm, carom_problem_form, GTK_TYPE_BOX)

/* ---- Editing ---- */

static Facts get_facts(CaromProblemForm *self)
{
    return carom_player_get_state(self->player)->problem->facts;
}

/* What is typed into one entry is one step of undo. */
static void edit(CaromProblemForm *self, const Facts *facts, GtkEditable *entry)
{
    const Scene *old = carom_document_get_scene(self->document);
    g_autoptr(Scene) scene = statement_new_scene(facts, old);
    if (entry != self->typed) {
        carom_document_end_edit(self->document);
    }
    self->typing = self->typed = entry;
    if (!g_str_equal(scene->problem, old->problem)) {
        (entry != NULL ? carom_document_continue_edit : carom_document_edit)(self->document, scene);
    }
    self->typing = NULL;
}

static void take_text(CaromProblemForm *self, GtkEditable *entry)
{
    if (self->refreshing) {
        return;
    }
    Facts facts = get_facts(self);
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (entry == carom_fact_cell_get_entry(self->cells[id])) {
            statement_type(&facts, id, gtk_editable_get_text(entry), number_get_comma_rule());
        } else if (id < FACT_BEFORE && entry == self->names[id]) {
            facts_set_name(&facts, id, gtk_editable_get_text(entry));
        }
    }
    edit(self, &facts, entry);
}

static void go_on(CaromProblemForm *self)
{
    if (carom_player_get_state(self->player)->problem->answer_count > 0) {
        carom_player_next(self->player);
    } else {
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
    }
}

static void choose_kind(CaromProblemForm *self, GVariant *name)
{
    Facts facts = get_facts(self);
    facts.kind = names_find(problem_kind_names, g_variant_get_string(name, NULL), NULL);
    edit(self, &facts, NULL);
}

static void choose_space(CaromProblemForm *self, GVariant *name)
{
    Facts facts = get_facts(self);
    facts.in_plane = g_str_equal(g_variant_get_string(name, NULL), "plane");
    for (FactId id = 0; id < FACT_COUNT && !facts.in_plane; id++) {
        if (statement_leaves_line(&facts, id)) {
            facts.list[id] = (OldFact){0};
        }
    }
    edit(self, &facts, NULL);
}

static void toggle_wall(CaromProblemForm *self)
{
    Facts facts = get_facts(self);
    facts.wall = !facts.wall;
    edit(self, &facts, NULL);
}

static void add_body(CaromProblemForm *self)
{
    Facts facts = get_facts(self);
    facts.extra_bodies++;
    edit(self, &facts, NULL);
}

static void remove_body(CaromProblemForm *self)
{
    Facts facts = get_facts(self);
    facts.extra_bodies--;
    edit(self, &facts, NULL);
}

static gboolean focus_typed(gpointer form)
{
    CaromProblemForm *self = form;
    if (self->typed != NULL && gtk_widget_get_root(form) != NULL) {
        gtk_widget_grab_focus(GTK_WIDGET(self->typed));
    }
    return G_SOURCE_REMOVE;
}

/* A new fact starts as a question, which is typed over if the book gives it. */
static void add_fact(CaromProblemForm *self, GVariant *parameter)
{
    const FactId id = CLAMP(g_variant_get_int32(parameter), FACT_NORMAL, FACT_COUNT - 1);
    Facts facts = get_facts(self);
    facts_mark_unknown(&facts, id);
    edit(self, &facts, NULL);
    self->typed = carom_fact_cell_get_entry(self->cells[id]);
    /* After the menu, which takes the focus back as it closes. */
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, focus_typed, g_object_ref(self), g_object_unref);
}

static void remove_fact(CaromProblemForm *self, GVariant *parameter)
{
    Facts facts = get_facts(self);
    facts.list[CLAMP(g_variant_get_int32(parameter), FACT_NORMAL, FACT_COUNT - 1)] = (OldFact){0};
    gtk_widget_grab_focus(GTK_WIDGET(self->add));
    edit(self, &facts, NULL);
    carom_player_restyle(self->player); /* an empty row goes with no change to the problem */
}

/* ---- Showing ---- */

/* Whether the fact has a row even when it is blank. */
static bool is_usual(const Facts *facts, FactId id)
{
    const bool has_height = *facts->list[FACT_FALL].text || *facts->list[FACT_RISE].text;
    return id == FACT_RESTITUTION || (id == FACT_GRAVITY && has_height) ||
           (id == FACT_NORMAL && statement_is_in_plane(facts) && facts->kind == PROBLEM_BOUNCE);
}

static void fill_menu(GtkMenuButton *button, gpointer form)
{
    CaromProblemForm *self = form;
    const Facts facts = get_facts(self);
    g_autoptr(GMenu) menu = g_menu_new();
    for (FactId id = FACT_NORMAL; id < FACT_GRAVITY; id++) {
        if (facts_apply(&facts, id) && !gtk_widget_get_visible(self->rows[id])) {
            g_autofree char *action = g_strdup_printf("problem.add-fact(%d)", id);
            g_menu_append(menu, fact_get_label(id), action);
        }
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_text(CaromProblemForm *self, GtkEditable *entry, const char *text)
{
    if (entry != self->typing && !g_str_equal(gtk_editable_get_text(entry), text)) {
        gtk_editable_set_text(entry, text);
    }
}

static void place(GtkGrid *grid, GtkWidget *child, int column, int row, int rows)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(grid));
    g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", column, "row", row,
                 "row-span", rows, NULL);
}

static void set_colour(GtkEditable *entry, Colour colour)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_foreground_new((guint16)(colour.red * G_MAXUINT16),
                                                     (guint16)(colour.green * G_MAXUINT16),
                                                     (guint16)(colour.blue * G_MAXUINT16)));
    gtk_entry_set_attributes(GTK_ENTRY(entry), attributes);
}

static void show_table(CaromProblemForm *self, const Facts *facts)
{
    const unsigned bodies = facts_count_bodies(facts);
    const Appearance appearance = widgets_get_appearance(self->player, 0);
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        set_colour(self->names[body], appearance_ball_colour(&appearance, body));
        gtk_widget_set_visible(GTK_WIDGET(self->names[body]), body < bodies);
        show_text(self, self->names[body], facts->names[body]);
    }
    for (FactId id = 0; id < FACT_NORMAL; id++) {
        const bool is_shared = id % MAX_BODIES == 0 && !facts_apply(facts, id + 1);
        gtk_widget_set_visible(GTK_WIDGET(self->cells[id]), facts_apply(facts, id));
        place(self->table, GTK_WIDGET(self->cells[id]), 1 + (int)id / MAX_BODIES,
              1 + (int)id % MAX_BODIES, is_shared ? (int)bodies : 1);
    }
}

static void show_others(CaromProblemForm *self, const Facts *facts, int columns, bool editable)
{
    int count = 0;
    for (FactId id = FACT_NORMAL; id < FACT_COUNT; id++) {
        const bool shown =
            facts_apply(facts, id) && (*facts->list[id].text != '\0' || is_usual(facts, id) ||
                                       self->typed == carom_fact_cell_get_entry(self->cells[id]));
        GtkWidget *remove = gtk_widget_get_last_child(self->rows[id]);
        gtk_widget_set_visible(self->rows[id], shown);
        gtk_widget_set_visible(remove, editable);
        /* It keeps its room, so that the cells line up. */
        gtk_widget_set_child_visible(remove, !is_usual(facts, id));
        place(self->others, self->rows[id], count % columns, count / columns, 1);
        count += shown;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->others), count > 0);
    gtk_widget_set_halign(GTK_WIDGET(self->others), count > 1 ? GTK_ALIGN_FILL : GTK_ALIGN_START);
}

static void set_state(CaromProblemForm *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), state);
}

static void show_tools(CaromProblemForm *self, const Facts *facts, int room)
{
    const unsigned bodies = facts_count_bodies(facts);
    const bool can_be_many = bodies > 1 && facts->kind != PROBLEM_BOUNCE;
    const bool in_plane = statement_is_in_plane(facts);
    set_state(self, "kind", g_variant_new_string(problem_kind_names[facts->kind]));
    set_state(self, "space", g_variant_new_string(in_plane ? "plane" : "line"));
    set_state(self, "wall", g_variant_new_boolean(facts->wall));
    actions_enable(self->actions, "add-body", bodies < MAX_BODIES);
    actions_enable(self->actions, "remove-body", bodies > 2);
    gtk_widget_set_visible(self->more, can_be_many);
    gtk_widget_set_visible(self->fewer, can_be_many && bodies > 2);
    gtk_widget_set_visible(self->wall, facts->kind <= PROBLEM_STICK && bodies <= 2);
    gtk_label_set_text(
        GTK_LABEL(self->hint),
        in_plane ? _("Leave blank what you do not know. Type a velocity as (3; 4), as 5 at 30°, or "
                     "as ? at 30° if only its direction is known.")
                 : _("Leave blank what you do not know. Numbers are in SI units unless you type a "
                     "unit, and a velocity to the left is negative."));
    const int needed = widgets_measure_width(self->kinds) + widgets_measure_width(self->spaces);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->choices), needed <= room
                                                                      ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL);
}

/* Once the walk has left the givens, the arrow keys belong to it and not to an entry. */
static void give_up_focus(CaromProblemForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const bool walks = at->mode != MODE_SOLUTION || at->solution_step > 0;
    if (walks && gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN) {
        gtk_widget_grab_focus(self->figure);
    }
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromProblemForm *self = CAROM_PROBLEM_FORM(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Facts *facts = &at->problem->facts;
    CaromPanelLayout *layout = CAROM_PANEL_LAYOUT(gtk_widget_get_parent(widget));
    const double em = widgets_get_appearance(player, 0).text_size;
    const int room = layout != NULL ? carom_panel_layout_get_room(layout) - (int)(2.5 * em) : 0;
    /* Large type and the six steps' figure both need the room. */
    gtk_widget_set_visible(self->tools, !at->presenting);
    (at->presenting ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "compact");
    gtk_widget_set_visible(self->choices, !at->presenting && at->mode == MODE_SOLUTION);
    gtk_widget_set_visible(self->hint, gtk_widget_get_visible(self->choices));

    self->refreshing = true;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        show_text(self, carom_fact_cell_get_entry(self->cells[id]), facts->list[id].text);
        carom_fact_cell_refresh(self->cells[id], at);
    }
    show_table(self, facts);
    show_others(self, facts, room >= 2 * FACT_EMS * em ? 2 : 1, !at->presenting);
    show_tools(self, facts, room);
    self->refreshing = false;
}

/* ---- Building ---- */

static void listen_to(CaromProblemForm *self, GtkEditable *entry)
{
    g_signal_connect_object(entry, "changed", G_CALLBACK(take_text), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(go_on), self, G_CONNECT_SWAPPED);
}

static GtkEditable *name_entry_new(unsigned body)
{
    g_autofree char *usual = facts_dup_name(&(Facts){0}, body);
    g_autofree char *label = g_strdup_printf(_("Name of body %u"), body + 1);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", usual, "width-chars", 6,
                                    "max-width-chars", 8, "max-length", MOST_TYPED_CHARACTERS,
                                    "enable-undo", FALSE, "tooltip-text", label, NULL);
    gtk_widget_add_css_class(entry, "name");
    widgets_name(entry, label);
    return GTK_EDITABLE(entry);
}

static GtkWidget *row_new(CaromFactCell *cell, FactId id)
{
    GtkWidget *row = widgets_box(GTK_ORIENTATION_HORIZONTAL, "fact");
    /* Translators: %s is a fact, such as "Contact time". */
    g_autofree char *label = g_strdup_printf(_("Remove “%s”"), fact_get_label(id));
    widgets_add(row, g_object_new(GTK_TYPE_LABEL, "label", fact_get_label(id), "xalign", 1.0F,
                                  "hexpand", TRUE, NULL));
    widgets_add(row, GTK_WIDGET(cell));
    if (id == FACT_NORMAL) {
        gtk_widget_set_tooltip_text(
            row, _("The angle from the first body’s centre to the second’s, or into the wall"));
    }
    GtkWidget *remove = widgets_add(row, gtk_button_new_from_icon_name("window-close-symbolic"));
    gtk_widget_add_css_class(remove, "flat");
    gtk_widget_set_tooltip_text(remove, label);
    widgets_name(remove, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(remove), "i", id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(remove), "problem.remove-fact");
    return row;
}

static void add_fields(CaromProblemForm *self)
{
    for (FactId id = 0; id < FACT_COUNT; id++) {
        self->cells[id] = carom_fact_cell_new(id);
        GtkWidget *cell = GTK_WIDGET(self->cells[id]);
        gtk_widget_set_hexpand(cell, id < FACT_NORMAL);
        listen_to(self, carom_fact_cell_get_entry(self->cells[id]));
        if (id >= FACT_NORMAL) {
            self->rows[id] = row_new(self->cells[id], id);
            gtk_grid_attach(self->others, self->rows[id], 0, (int)id, 1, 1);
            continue;
        }
        gtk_grid_attach(self->table, cell, 0, 0, 1, 1);
        if (id % MAX_BODIES == 0) {
            GtkWidget *heading = gtk_label_new(fact_get_label(id));
            gtk_widget_add_css_class(heading, "column");
            gtk_grid_attach(self->table, heading, 1 + (int)id / MAX_BODIES, 0, 1, 1);
        }
    }
    for (unsigned body = 0; body < MAX_BODIES; body++) {
        self->names[body] = name_entry_new(body);
        listen_to(self, self->names[body]);
        gtk_grid_attach(self->table, GTK_WIDGET(self->names[body]), 0, 1 + (int)body, 1, 1);
    }
}

static void add_choice(CaromProblemForm *self, const char *name, GVariant *state, GCallback choose)
{
    const bool is_flag = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, is_flag ? NULL : G_VARIANT_TYPE_STRING, state);
    g_signal_connect_swapped(action, "activate", choose, self);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

static void carom_problem_form_init(CaromProblemForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    add_choice(self, "kind", g_variant_new_string(""), G_CALLBACK(choose_kind));
    add_choice(self, "space", g_variant_new_string(""), G_CALLBACK(choose_space));
    add_choice(self, "wall", g_variant_new_boolean(FALSE), G_CALLBACK(toggle_wall));
    actions_add(self->actions, "add-body", G_CALLBACK(add_body), self);
    actions_add(self->actions, "remove-body", G_CALLBACK(remove_body), self);
    actions_add_with_parameter(self->actions, "add-fact", "i", G_CALLBACK(add_fact), self);
    actions_add_with_parameter(self->actions, "remove-fact", "i", G_CALLBACK(remove_fact), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "problem", G_ACTION_GROUP(self->actions));
    add_fields(self);
    gtk_menu_button_set_create_popup_func(self->add, fill_menu, self, NULL);
    for (int digits = MIN_DIGITS; digits <= MAX_DIGITS; digits++) {
        g_autofree char *label = g_strdup_printf("%d", digits);
        g_autofree char *action = g_strdup_printf("win.digits(%d)", digits);
        g_menu_append(self->digits, label, action);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(CAROM_PROBLEM_FORM(object)->actions);
    g_object_unref(CAROM_PROBLEM_FORM(object)->document);
    G_OBJECT_CLASS(carom_problem_form_parent_class)->finalize(object);
}

static void carom_problem_form_class_init(CaromProblemFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/problem/problem-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, choices);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, kinds);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, spaces);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, table);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, others);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, tools);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, add);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, wall);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, more);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, fewer);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, hint);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemForm, digits);
}

static void forget_typed(CaromProblemForm *self)
{
    self->typed = self->typing;
}

GtkWidget *carom_problem_form_new(CaromDocument *document, CaromPlayer *player, GtkWidget *figure)
{
    CaromProblemForm *self = g_object_new(carom_problem_form_get_type(), NULL);
    self->document = g_object_ref(document);
    self->player = widgets_hold(self, player);
    self->figure = figure;
    g_signal_connect_object(player, "loaded", G_CALLBACK(forget_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "changed", G_CALLBACK(give_up_focus), self, G_CONNECT_SWAPPED);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
