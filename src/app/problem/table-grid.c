/* Lays out a problem's table: a row for each body and each further fact, and a column for each
 * stage. */
#include "app/problem/fact-rows.h"
#include "app/problem/stage-button.h"
#include "app/problem/table-private.h"
#include "app/widgets/widgets.h"
#include "problem/problem-edit.h"

#include <glib/gi18n.h>

/* Stage k is in column AT_START + k. */
enum { AT_REMOVE, AT_NAME, AT_MASS, AT_START };

static void add_cell(CaromProblemTable *self, GtkGrid *grid, QuantityId id, int row, int rows)
{
    CaromFactCell *cell = carom_fact_cell_new(id);
    g_ptr_array_add(self->cells, cell);
    gtk_grid_attach(grid, GTK_WIDGET(cell),
                    id.kind == QUANTITY_MASS ? AT_MASS : AT_START + (int)id.stage, row, 1, rows);
}

/* Its own width counts for nothing, so that a name in it moves no column. */
static GtkWidget *caption_new(const char *text, float align)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", align, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, "column");
    return label;
}

static GtkWidget *remove_button_new(const char *label, const char *action, GVariant *target)
{
    GtkWidget *button = gtk_button_new_from_icon_name("window-close-symbolic");
    gtk_widget_set_css_classes(button, (const char *[]){"flat", "remove", NULL});
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_tooltip_text(button, label);
    widgets_name(button, label);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static void add_body(CaromProblemTable *self, GtkGrid *grid, const Problem *problem, unsigned body)
{
    const int row = 1 + (int)body;
    g_autofree char *usual = ball_names_dup(NULL, body, AS_TITLE);
    g_autofree char *label = g_strdup_printf(_("Name of body %u"), body + 1);
    g_autofree char *removal = g_strdup_printf(_("Remove body %u"), body + 1);
    GtkWidget *name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", usual, "width-chars", 7,
                                   "max-width-chars", 7, "max-length", MOST_TYPED_CHARACTERS,
                                   "enable-undo", FALSE, "tooltip-text", label, NULL);
    gtk_widget_add_css_class(name, "name");
    widgets_name(name, label);
    self->names[body] = GTK_EDITABLE(name);
    if (problem->body_count > 1) {
        gtk_grid_attach(
            grid, remove_button_new(removal, "problem.remove-body", g_variant_new_uint32(body)),
            AT_REMOVE, row, 1, 1);
    }
    gtk_grid_attach(grid, name, AT_NAME, row, 1, 1);
    add_cell(self, grid, quantity_id(QUANTITY_MASS, body + 1, 0), row, 1);
}

/* Bodies that move as one share a cell: that of whichever has been typed in, or else the first's.
 */
static bool has_own_cell(const Problem *problem, const unsigned *first, unsigned stage,
                         unsigned body)
{
    bool has = first[body] == body;
    for (unsigned other = 0; other < problem->body_count; other++) {
        if (first[other] == first[body] &&
            problem_get_fact(problem, quantity_id(QUANTITY_VELOCITY, other + 1, stage)) != NULL) {
            if (other == body) {
                return true;
            }
            has = false;
        }
    }
    return has;
}

static void add_velocities(CaromProblemTable *self, GtkGrid *grid, const Problem *problem,
                           unsigned stage)
{
    const int column = AT_START + (int)stage;
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, stage, first);
    for (unsigned top = 0, end = 0; top < problem->body_count; top = end) {
        unsigned owner = MOST_BODIES;
        for (end = top; end < problem->body_count && first[end] == first[top]; end++) {
            if (has_own_cell(problem, first, stage, end) && owner != MOST_BODIES) {
                break;
            }
            owner = has_own_cell(problem, first, stage, end) ? end : owner;
        }
        const bool moves = stage == 0 || problem_involves(problem, stage, top);
        if (moves && owner != MOST_BODIES) {
            add_cell(self, grid, quantity_id(QUANTITY_VELOCITY, owner + 1, stage), 1 + (int)top,
                     (int)(end - top));
        } else {
            gtk_grid_attach(grid,
                            caption_new(moves ? _("moves with the rest") : _("unchanged"), 0.5F),
                            column, 1 + (int)top, 1, (int)(end - top));
        }
    }
}

static void add_fact_row(CaromProblemTable *self, GtkGrid *grid, const Problem *problem,
                         QuantityId id, int row)
{
    QuantityId cells[MOST_STAGES + 1];
    const unsigned count = fact_row_list_cells(problem, id, cells);
    if (!fact_row_is_usual(problem, id)) {
        g_autofree char *name = fact_row_dup_label(problem, id);
        /* Translators: %s is a fact, such as "Contact time". */
        g_autofree char *label = g_strdup_printf(_("Remove “%s”"), name);
        gtk_grid_attach(grid,
                        remove_button_new(label, "problem.remove-fact",
                                          g_variant_new("(uu)", id.kind, id.ball)),
                        AT_REMOVE, row, 1, 1);
    }
    /* The label stands next to its first cell. */
    GtkWidget *label = caption_new(NULL, 1);
    g_ptr_array_add(self->row_labels, label);
    gtk_grid_attach(grid, label, AT_NAME, row, AT_START + (int)cells[0].stage - AT_NAME, 1);
    for (unsigned i = 0; i < count; i++) {
        add_cell(self, grid, cells[i], row, 1);
    }
}

GtkWidget *table_new_grid(CaromProblemTable *self, const Problem *problem)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
    g_ptr_array_set_size(self->cells, 0);
    g_ptr_array_set_size(self->row_labels, 0);
    gtk_grid_attach(grid, widgets_label(C_("fact", "Mass"), "column head"), AT_MASS, 0, 1, 1);
    gtk_grid_attach(grid, widgets_label(_("Velocity at the start"), "column head"), AT_START, 0, 1,
                    1);
    for (int column = AT_MASS; column <= AT_START; column++) {
        gtk_label_set_xalign(GTK_LABEL(gtk_grid_get_child_at(grid, column, 0)), 0.5F);
    }
    for (unsigned body = 0; body < problem->body_count; body++) {
        add_body(self, grid, problem, body);
    }
    add_velocities(self, grid, problem, 0);
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        self->heads[stage - 1] = stage_button_new(self->document, stage);
        gtk_grid_attach(grid, self->heads[stage - 1], AT_START + (int)stage, 0, 1, 1);
        add_velocities(self, grid, problem, stage);
    }
    for (guint i = 0; i < self->rows->len; i++) {
        add_fact_row(self, grid, problem, g_array_index(self->rows, QuantityId, i),
                     1 + (int)(problem->body_count + i));
    }
    return GTK_WIDGET(grid);
}

char *table_dup_shape(const CaromProblemTable *self, const Problem *problem)
{
    GString *shape = g_string_new(NULL);
    for (unsigned stage = 0; stage <= problem->stage_count; stage++) {
        unsigned first[MOST_BODIES];
        problem_find_groups(problem, stage, first);
        g_string_append_printf(shape,
                               "/%d:", stage > 0 ? (int)problem->stages[stage - 1].kind : -1);
        for (unsigned body = 0; body < problem->body_count; body++) {
            g_string_append_printf(shape, "%u%d%d", first[body],
                                   stage > 0 && problem_involves(problem, stage, body),
                                   has_own_cell(problem, first, stage, body));
        }
    }
    for (guint i = 0; i < self->rows->len; i++) {
        const QuantityId row = g_array_index(self->rows, QuantityId, i);
        g_string_append_printf(shape, " %d.%u", row.kind, row.ball);
    }
    return g_string_free(shape, FALSE);
}
