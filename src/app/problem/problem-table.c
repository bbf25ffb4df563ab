#include "app/problem/problem-table.h"

#include "app/problem/further-facts.h"
#include "app/problem/stage-button.h"
#include "app/problem/table-private.h"
#include "app/widgets/actions.h"
#include "app/widgets/widgets.h"
#include "exercise/statement.h"
#include "problem/problem-edit.h"
#include "problem/stages.h"

G_DEFINE_FINAL_TYPE(CaromProblemTable, carom_problem_table, ADW_TYPE_BIN)

/* ---- Showing ---- */

void carom_problem_table_show_text(CaromProblemTable *self, GtkEditable *entry, const char *text)
{
    text = text != NULL ? text : "";
    if (self->typing == NULL && !g_str_equal(gtk_editable_get_text(entry), text)) {
        self->showing = true;
        gtk_editable_set_text(entry, text);
        self->showing = false;
    }
}

static bool is_open(const Cell *cell)
{
    return cell->part[0] == NULL ||
           (cell->part[1] == NULL && (cell->form == CELL_POLAR || cell->form == CELL_COMPONENTS));
}

static bool is_to_blame(const PlayerState *at, QuantityId id)
{
    const SolvedProblem *solved = at->problem;
    const QuantityId blamed = solved->blame.fact;
    return solved->error != NULL && solved->error->code != PROBLEM_ERROR_TOO_FEW &&
           blamed.kind != QUANTITY_NONE &&
           (quantity_id_equal(blamed, id) ||
            (id.kind == QUANTITY_VELOCITY && problem_has_place(solved->problem, blamed) &&
             problem_has_place(solved->problem, id) &&
             problem_get_fact(solved->problem, blamed) == NULL &&
             quantity_id_equal(problem_get_shared_id(solved->problem, blamed),
                               problem_get_shared_id(solved->problem, id))));
}

static void note_fault(CaromProblemTable *self, gpointer widget, const char *fault)
{
    if (self->refused == NULL && fault != NULL) {
        self->refused = widget;
        g_free(self->fault);
        self->fault = g_strdup(fault);
    }
}

GtkWidget *carom_problem_table_get_refused(CaromProblemTable *self, const char **fault)
{
    *fault = self->fault;
    return self->refused;
}

static void show_cell(CaromProblemTable *self, CaromFactCell *cell)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const QuantityId id = carom_fact_cell_get_id(cell);
    const Fact *fact = problem_get_fact(self->problem, id);
    GtkEditable *entry = carom_fact_cell_get_entry(cell);
    g_autofree char *label = problem_dup_fact_label(self->problem, id);
    widgets_name(GTK_WIDGET(entry), label);

    g_autoptr(GError) error = NULL;
    g_autoptr(Cell) reading = fact != NULL ? fact_read(fact, &error) : NULL;
    const char *fault = error != NULL         ? error->message
                        : is_to_blame(at, id) ? at->problem->error->message
                                              : NULL;
    note_fault(self, cell, fault);
    const bool is_asked = reading != NULL && is_open(reading);
    const Finding *finding = fact == NULL || is_asked ? state_get_finding(at, id) : NULL;
    if (finding != NULL && entry != self->typing &&
        (finding->known_as != KNOWN_GIVEN || id.kind == QUANTITY_GRAVITY)) {
        carom_fact_cell_show(cell, finding->known_as == KNOWN_FOUND ? LOOK_FOUND : LOOK_ASSUMED,
                             finding->value, fault);
        return;
    }
    g_autoptr(Maths) maths = reading != NULL ? cell_to_maths(reading, at->style) : NULL;
    carom_fact_cell_show(cell,
                         is_asked       ? LOOK_SOUGHT
                         : fact != NULL ? LOOK_GIVEN
                                        : LOOK_BLANK,
                         maths, fault);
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

static void emit_shown(CaromProblemTable *self)
{
    g_signal_emit_by_name(self, "shown");
}

static void show(CaromProblemTable *self)
{
    if (self->build_source != 0) {
        return;
    }
    const Problem *problem = self->problem;
    const SolvedProblem *solved = carom_player_get_state(self->player)->problem;
    const Appearance appearance = widgets_get_appearance(self->player, 0);
    self->refused = NULL;
    for (unsigned body = 0; body < problem->body_count; body++) {
        set_colour(self->names[body], appearance_ball_colour(&appearance, body));
    }
    for (unsigned i = 0; i < problem->stage_count; i++) {
        const bool is_blamed =
            solved->error != NULL &&
            quantity_id_equal(solved->blame.fact, quantity_id(QUANTITY_NONE, 0, i + 1));
        stage_button_refresh(self->heads[i], problem);
        widgets_set_class(self->heads[i], "refused", is_blamed);
        if (is_blamed && solved->error->code != PROBLEM_ERROR_TOO_FEW) {
            note_fault(self, self->heads[i], solved->error->message);
        }
    }
    for (guint i = 0; i < self->cells->len; i++) {
        CaromFactCell *cell = g_ptr_array_index(self->cells, i);
        show_cell(self, cell);
        if (g_ptr_array_index(self->captions, i) != NULL) {
            g_autofree char *text = further_fact_dup_caption(problem, carom_fact_cell_get_id(cell));
            gtk_inscription_set_text(g_ptr_array_index(self->captions, i), text);
        }
    }
    actions_enable(self->actions, "add-body", problem->body_count < MOST_BODIES);
    actions_enable(self->actions, "add-stage", problem->stage_count < MOST_STAGES);
    emit_shown(self);
}

static gboolean scroll_to_stage(gpointer table)
{
    CaromProblemTable *self = table;
    const unsigned stage = self->stage_in_view;
    graphene_rect_t box;
    self->scroll_source = 0;
    if (self->build_source == 0 && stage > 0 && stage <= self->problem->stage_count &&
        gtk_widget_compute_bounds(self->heads[stage - 1],
                                  gtk_widget_get_parent(self->heads[stage - 1]), &box)) {
        gtk_adjustment_clamp_page(self->across, box.origin.x, box.origin.x + box.size.width + 4);
    }
    return G_SOURCE_REMOVE;
}

/* This may be called during layout, when a scroll would go unheeded. */
static void scroll_to_stage_soon(CaromProblemTable *self)
{
    if (self->scroll_source == 0) {
        self->scroll_source = g_idle_add(scroll_to_stage, self);
    }
}

/* The stage that is being worked stays in sight. */
static void follow_player(CaromProblemTable *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    show(self);
    if (at->mode == MODE_SOLUTION && state_get_answer(at) != NULL && at->step > 0) {
        self->stage_in_view = state_get_step(at, at->step)->stage;
        scroll_to_stage_soon(self);
    }
}

static void show_texts(CaromProblemTable *self)
{
    const Problem *problem = self->problem;
    for (unsigned body = 0; body < problem->body_count; body++) {
        carom_problem_table_show_text(self, self->names[body], problem->names[body]);
    }
    for (guint i = 0; i < self->cells->len; i++) {
        CaromFactCell *cell = g_ptr_array_index(self->cells, i);
        const Fact *fact = problem_get_fact(problem, carom_fact_cell_get_id(cell));
        carom_problem_table_show_text(self, carom_fact_cell_get_entry(cell),
                                      fact != NULL ? fact->text : NULL);
    }
}

/* ---- Typing ---- */

void carom_problem_table_take_typing(CaromProblemTable *self, GtkEditable *entry, Problem *problem)
{
    if (self->showing || self->build_source != 0) {
        return;
    }
    if (entry != self->typed) {
        carom_document_end_edit(self->document);
    }
    self->typed = self->typing = entry;
    carom_document_continue_edit(self->document, problem);
    self->typing = NULL;
}

static void take_text(CaromProblemTable *self, GtkEditable *entry)
{
    g_autoptr(Problem) problem = problem_copy(self->problem);
    const char *text = gtk_editable_get_text(entry);
    GtkWidget *cell = gtk_widget_get_ancestor(GTK_WIDGET(entry), carom_fact_cell_get_type());
    if (cell != NULL) {
        const QuantityId id = carom_fact_cell_get_id(CAROM_FACT_CELL(cell));
        problem_set_fact(problem, id, text, number_get_comma_rule());
        statement_follow(problem, id);
    }
    for (unsigned body = 0; body < problem->body_count; body++) {
        if (entry == self->names[body]) {
            g_free(problem->names[body]);
            problem->names[body] = *text != '\0' ? g_strdup(text) : NULL;
        }
    }
    carom_problem_table_take_typing(self, entry, problem);
}

void carom_problem_table_focus_next(CaromProblemTable *self, const GtkWidget *field)
{
    guint next = 0;
    for (guint i = 0; i < self->cells->len; i++) {
        if (GTK_WIDGET(carom_fact_cell_get_entry(g_ptr_array_index(self->cells, i))) == field) {
            next = (i + 1) % self->cells->len;
        }
    }
    gtk_widget_grab_focus(
        GTK_WIDGET(carom_fact_cell_get_entry(g_ptr_array_index(self->cells, next))));
}

static void pass_on_enter(CaromProblemTable *self)
{
    g_signal_emit_by_name(self, "activated");
}

static void listen_to(CaromProblemTable *self, GtkEditable *entry)
{
    g_signal_connect_object(entry, "changed", G_CALLBACK(take_text), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(pass_on_enter), self, G_CONNECT_SWAPPED);
}

/* ---- Building ---- */

static gboolean build(gpointer table)
{
    CaromProblemTable *self = table;
    const Problem *problem = self->problem;
    const bool had_focus =
        gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    if (had_focus) {
        GtkWidget *cell = gtk_widget_get_ancestor(gtk_root_get_focus(gtk_widget_get_root(table)),
                                                  carom_fact_cell_get_type());
        if (cell != NULL && self->to_focus.kind == QUANTITY_NONE) {
            self->to_focus = carom_fact_cell_get_id(CAROM_FACT_CELL(cell));
        }
        gtk_root_set_focus(gtk_widget_get_root(table), NULL);
    }
    self->refused = NULL;
    adw_bin_set_child(ADW_BIN(self), table_new_grid(self, problem));
    self->build_source = 0;
    self->typed = NULL;
    show_texts(self);
    show(self);
    GtkEditable *focus = had_focus ? self->names[0] : NULL;
    for (unsigned body = 0; body < problem->body_count; body++) {
        listen_to(self, self->names[body]);
    }
    for (guint i = 0; i < self->cells->len; i++) {
        CaromFactCell *cell = g_ptr_array_index(self->cells, i);
        listen_to(self, carom_fact_cell_get_entry(cell));
        if (quantity_id_equal(carom_fact_cell_get_id(cell), self->to_focus)) {
            focus = carom_fact_cell_get_entry(cell);
        }
    }
    self->stage_in_view = self->to_focus.stage;
    self->to_focus = NO_QUANTITY;
    if (focus != NULL) {
        gtk_widget_grab_focus(GTK_WIDGET(focus));
    }
    return G_SOURCE_REMOVE;
}

static void follow_document(CaromProblemTable *self)
{
    g_autoptr(Problem) last = self->problem;
    self->problem = problem_ref(carom_document_get_problem(self->document));
    if (self->typing == NULL && self->problem != last) {
        g_autofree char *old = self->shape;
        self->shape = table_dup_shape(self->problem);
        /* Later, since the change may come from a menu of the grid that is still closing. */
        if (g_strcmp0(old, self->shape) != 0 && self->build_source == 0) {
            self->build_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, build, self, NULL);
        }
    }
    if (self->build_source == 0) {
        show_texts(self);
        show(self);
    }
}

/* ---- Actions ---- */

static void add_body(CaromProblemTable *self)
{
    g_autoptr(Problem) problem = problem_copy(self->problem);
    if (problem->body_count < MOST_BODIES) {
        problem_add_body(problem);
        self->to_focus = quantity_id(QUANTITY_MASS, problem->body_count, 0);
        carom_document_edit(self->document, problem);
    }
}

static void remove_body(CaromProblemTable *self, GVariant *body)
{
    g_autoptr(Problem) problem = problem_copy(self->problem);
    if (problem->body_count > MAX(1, g_variant_get_uint32(body))) {
        problem_remove_body(problem, g_variant_get_uint32(body));
        carom_document_edit(self->document, problem);
    }
}

static void add_stage(CaromProblemTable *self, GVariant *kind)
{
    g_autoptr(Problem) problem = problem_copy(self->problem);
    if (problem->stage_count < MOST_STAGES) {
        problem_append_stage(problem, g_variant_get_int32(kind));
        const Stage *stage = &problem->stages[problem->stage_count - 1];
        const StageInfo *info = stage_get_info(stage->kind);
        self->to_focus = info->usual_facts > 0
                             ? quantity_id(info->facts[0], 0, problem->stage_count)
                             : problem_get_shared_id(problem, quantity_id(QUANTITY_VELOCITY,
                                                                          stage->bodies[0] + 1,
                                                                          problem->stage_count));
        carom_document_edit(self->document, problem);
    }
}

/* It starts as a question, which is typed over if the book gives it. */
static void add_fact(CaromProblemTable *self, GVariant *parameter)
{
    guint32 kind = 0, ball = 0, stage = 0;
    g_variant_get(parameter, "(uuu)", &kind, &ball, &stage);
    const QuantityId id = quantity_id(kind, ball, stage);
    if (problem_has_place(self->problem, id) && problem_get_fact(self->problem, id) == NULL) {
        g_autoptr(Problem) problem = problem_copy(self->problem);
        problem_set_fact(problem, id, "?", COMMA_IF_CLEAR);
        self->to_focus = id;
        g_clear_pointer(&self->shape, g_free); /* its cell may still be there, emptied */
        carom_document_edit(self->document, problem);
    }
}

static void dispose(GObject *object)
{
    CaromProblemTable *self = CAROM_PROBLEM_TABLE(object);
    if (self->document != NULL) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(self->player, self);
        g_signal_handlers_disconnect_by_data(self->across, self);
    }
    g_clear_handle_id(&self->build_source, g_source_remove);
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    self->refused = NULL;
    G_OBJECT_CLASS(carom_problem_table_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_pointer(&self->problem, problem_unref);
    g_clear_object(&self->across);
    g_clear_pointer(&self->fault, g_free);
    g_clear_pointer(&self->cells, g_ptr_array_unref);
    g_clear_pointer(&self->captions, g_ptr_array_unref);
    g_clear_pointer(&self->shape, g_free);
}

static void carom_problem_table_class_init(CaromProblemTableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("activated", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("shown", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void carom_problem_table_init(CaromProblemTable *self)
{
    self->across = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_swapped(self->across, "changed", G_CALLBACK(scroll_to_stage_soon), self);
    g_signal_connect_swapped(self->across, "value-changed", G_CALLBACK(emit_shown), self);
    self->cells = g_ptr_array_new();
    self->captions = g_ptr_array_new();
}

CaromProblemTable *carom_problem_table_new(CaromDocument *document, CaromPlayer *player,
                                           GActionMap *actions)
{
    CaromProblemTable *self = g_object_new(carom_problem_table_get_type(), NULL);
    self->document = g_object_ref(document);
    self->player = widgets_hold(self, player);
    self->actions = actions;
    self->problem = problem_ref(carom_document_get_problem(document));
    actions_add(actions, "add-body", G_CALLBACK(add_body), self);
    actions_add_with_parameter(actions, "remove-body", "u", G_CALLBACK(remove_body), self);
    actions_add_with_parameter(actions, "add-stage", "i", G_CALLBACK(add_stage), self);
    actions_add_with_parameter(actions, "add-fact", "(uuu)", G_CALLBACK(add_fact), self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(follow_document), self);
    g_signal_connect_swapped(player, "changed", G_CALLBACK(follow_player), self);
    g_signal_connect_swapped(player, "restyled", G_CALLBACK(show), self);
    self->shape = table_dup_shape(self->problem);
    build(self);
    return self;
}
