#include "app/problem/problem-table.h"

#include "app/problem/fact-rows.h"
#include "app/problem/stage-button.h"
#include "app/problem/table-private.h"
#include "app/widgets/actions.h"
#include "app/widgets/widgets.h"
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
    const bool is_asked = reading != NULL && is_open(reading);
    const Finding *finding = fact == NULL || is_asked ? state_get_finding(at, id) : NULL;
    if (finding != NULL && finding->known_as != KNOWN_GIVEN && entry != self->typing) {
        carom_fact_cell_show(cell, finding->known_as == KNOWN_ASSUMED ? LOOK_ASSUMED : LOOK_FOUND,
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

static void show(CaromProblemTable *self)
{
    if (self->build_source != 0) {
        return;
    }
    const Problem *problem = self->problem;
    const SolvedProblem *solved = carom_player_get_state(self->player)->problem;
    const Appearance appearance = widgets_get_appearance(self->player, 0);
    for (unsigned body = 0; body < problem->body_count; body++) {
        set_colour(self->names[body], appearance_ball_colour(&appearance, body));
    }
    for (unsigned i = 0; i < problem->stage_count; i++) {
        const bool is_blamed =
            solved->error != NULL &&
            quantity_id_equal(solved->blame.fact, quantity_id(QUANTITY_NONE, 0, i + 1));
        stage_button_refresh(self->heads[i], problem);
        widgets_set_class(self->heads[i], "refused", is_blamed);
    }
    for (guint i = 0; i < self->rows->len; i++) {
        g_autofree char *label =
            fact_row_dup_label(problem, g_array_index(self->rows, QuantityId, i));
        gtk_label_set_text(g_ptr_array_index(self->row_labels, i), label);
    }
    for (guint i = 0; i < self->cells->len; i++) {
        show_cell(self, g_ptr_array_index(self->cells, i));
    }
    actions_enable(self->actions, "add-body", problem->body_count < MOST_BODIES);
    actions_enable(self->actions, "add-stage", problem->stage_count < MOST_STAGES);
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
        problem_set_fact(problem, carom_fact_cell_get_id(CAROM_FACT_CELL(cell)), text,
                         number_get_comma_rule());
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
        gtk_root_set_focus(gtk_widget_get_root(table), NULL);
    }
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
    self->to_focus = NO_QUANTITY;
    if (focus != NULL) {
        gtk_widget_grab_focus(GTK_WIDGET(focus));
    }
    return G_SOURCE_REMOVE;
}

static void forget_rows(CaromProblemTable *self)
{
    g_array_set_size(self->added, 0);
}

static void follow_document(CaromProblemTable *self)
{
    g_autoptr(Problem) last = self->problem;
    self->problem = problem_ref(carom_document_get_problem(self->document));
    if (self->typing == NULL) {
        if (last->facts->len > 1 && self->problem->facts->len == 0) { /* it has been cleared */
            forget_rows(self);
        }
        fact_rows_update(self->rows, self->problem, self->added);
        g_autofree char *old = self->shape;
        self->shape = table_dup_shape(self, self->problem);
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
        forget_rows(self);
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

static QuantityId read_row(GVariant *parameter)
{
    guint32 kind = 0, ball = 0;
    g_variant_get(parameter, "(uu)", &kind, &ball);
    return quantity_id(kind, ball, 0);
}

/* A fact with one cell starts as a question, which is typed over if the book gives it. */
static void add_fact(CaromProblemTable *self, GVariant *parameter)
{
    const QuantityId row = read_row(parameter);
    g_autoptr(Problem) problem = problem_copy(self->problem);
    QuantityId cells[MOST_STAGES + 1];
    const unsigned count = fact_row_list_cells(problem, row, cells);
    if (count == 0 || fact_rows_have(self->rows, row)) {
        return;
    }
    g_array_append_val(self->added, row);
    self->to_focus = cells[0];
    if (count == 1 && row.kind != QUANTITY_GRAVITY) {
        problem_set_fact(problem, cells[0], "?", COMMA_IF_CLEAR);
        carom_document_edit(self->document, problem);
    }
    follow_document(self);
}

static void remove_fact(CaromProblemTable *self, GVariant *parameter)
{
    const QuantityId row = read_row(parameter);
    g_autoptr(Problem) problem = problem_copy(self->problem);
    QuantityId cells[MOST_STAGES + 1];
    for (unsigned i = fact_row_list_cells(problem, row, cells); i-- > 0;) {
        problem_set_fact(problem, cells[i], NULL, COMMA_IF_CLEAR);
    }
    fact_rows_remove(self->added, row);
    if (problem->facts->len != self->problem->facts->len) {
        carom_document_edit(self->document, problem);
    }
    follow_document(self);
}

GMenuModel *carom_problem_table_new_fact_menu(CaromProblemTable *self)
{
    return fact_rows_new_menu(self->rows, self->problem, "problem.add-fact");
}

static void dispose(GObject *object)
{
    CaromProblemTable *self = CAROM_PROBLEM_TABLE(object);
    if (self->document != NULL) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(self->player, self);
    }
    g_clear_handle_id(&self->build_source, g_source_remove);
    G_OBJECT_CLASS(carom_problem_table_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_pointer(&self->problem, problem_unref);
    g_clear_pointer(&self->rows, g_array_unref);
    g_clear_pointer(&self->added, g_array_unref);
    g_clear_pointer(&self->cells, g_ptr_array_unref);
    g_clear_pointer(&self->row_labels, g_ptr_array_unref);
    g_clear_pointer(&self->shape, g_free);
}

static void carom_problem_table_class_init(CaromProblemTableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("activated", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void carom_problem_table_init(CaromProblemTable *self)
{
    self->rows = fact_rows_new();
    self->added = fact_rows_new();
    self->cells = g_ptr_array_new();
    self->row_labels = g_ptr_array_new();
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
    actions_add_with_parameter(actions, "add-fact", "(uu)", G_CALLBACK(add_fact), self);
    actions_add_with_parameter(actions, "remove-fact", "(uu)", G_CALLBACK(remove_fact), self);
    g_signal_connect_swapped(document, "opened", G_CALLBACK(forget_rows), self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(follow_document), self);
    g_signal_connect_swapped(player, "changed", G_CALLBACK(show), self);
    g_signal_connect_swapped(player, "restyled", G_CALLBACK(show), self);
    fact_rows_update(self->rows, self->problem, self->added);
    self->shape = table_dup_shape(self, self->problem);
    build(self);
    return self;
}
