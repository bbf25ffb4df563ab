/* Lays out a problem's table. It is two grids whose rows are all one height: the bodies, which stay
 * in sight, and the stages, which scroll. */
#include "app/problem/further-facts.h"
#include "app/problem/stage-button.h"
#include "app/problem/table-private.h"
#include "app/widgets/widgets.h"
#include "base/printable.h"

#include <glib/gi18n.h>

enum { AT_REMOVE, AT_NAME, AT_MASS, AT_START };
enum { SHORT_CAPTION = 11 }; /* characters, past which it takes two lines */
enum { ANSWER_CHARACTERS = 15 };

/* A stage has two of its grid's columns: one for its facts' captions, and one for their cells. */
typedef struct {
    CaromProblemTable *table;
    const Problem *problem;
    GtkGrid *grid;
    GtkSizeGroup *heights;
    unsigned stage;
    int left, width;
} StageColumn;

static CaromFactCell *add_cell(const StageColumn *column, QuantityId id, GtkWidget *caption)
{
    CaromFactCell *cell = carom_fact_cell_new(id);
    if (caption != NULL) { /* where there is room, it has enough for an answer in letters */
        gtk_editable_set_max_width_chars(carom_fact_cell_get_entry(cell), ANSWER_CHARACTERS);
    }
    g_ptr_array_add(column->table->cells, cell);
    g_ptr_array_add(column->table->captions, caption);
    return cell;
}

static void attach(const StageColumn *column, gpointer widget, int left, int row, int width)
{
    gtk_grid_attach(column->grid, widget, left, row, width, 1);
    gtk_size_group_add_widget(column->heights, widget);
}

/* Its width does not follow its text, so that a name in it moves no column. */
static GtkWidget *caption_new(const char *text, int characters, float align)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "text", text, "xalign", align, "min-chars",
                        characters, "css-classes", (const char *[]){"caption", NULL}, NULL);
}

static GtkWidget *remove_button_new(unsigned body)
{
    g_autofree char *label = g_strdup_printf(_("Remove body %u"), body + 1);
    GtkWidget *button = gtk_button_new_from_icon_name("window-close-symbolic");
    gtk_widget_set_css_classes(button, (const char *[]){"flat", "remove", NULL});
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_tooltip_text(button, label);
    widgets_name(button, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", body);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "problem.remove-body");
    return button;
}

static void add_body(const StageColumn *column, unsigned body)
{
    const int row = 1 + (int)body;
    g_autofree char *usual = ball_names_dup(NULL, body, AS_TITLE);
    g_autofree char *label = g_strdup_printf(_("Name of body %u"), body + 1);
    GtkWidget *name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", usual, "width-chars", 7,
                                   "max-width-chars", 7, "max-length", MOST_TYPED_CHARACTERS,
                                   "enable-undo", FALSE, "tooltip-text", label, NULL);
    gtk_widget_add_css_class(name, "name");
    widgets_name(name, label);
    column->table->names[body] = GTK_EDITABLE(name);
    if (column->problem->body_count > 1) {
        attach(column, remove_button_new(body), AT_REMOVE, row, 1);
    }
    attach(column, name, AT_NAME, row, 1);
    attach(column, add_cell(column, quantity_id(QUANTITY_MASS, body + 1, 0), NULL), AT_MASS, row,
           1);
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

static void add_velocities(const StageColumn *column)
{
    const Problem *problem = column->problem;
    const unsigned stage = column->stage;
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
        GtkWidget *widget =
            moves && owner != MOST_BODIES
                ? GTK_WIDGET(
                      add_cell(column, quantity_id(QUANTITY_VELOCITY, owner + 1, stage), NULL))
                : caption_new(moves ? _("moves with the rest") : _("unchanged"), 1, 0.5F);
        gtk_grid_attach(column->grid, widget, column->left, 1 + (int)top, column->width,
                        (int)(end - top));
    }
}

/* The width in which it takes two lines at most. */
static int count_characters(const char *caption)
{
    const int whole = printable_get_width(caption);
    int least = whole;
    for (const char *space = caption; whole > SHORT_CAPTION && (space = strchr(space, ' ')) != NULL;
         space++) {
        const int first = whole - printable_get_width(space);
        least = MIN(least, MAX(first, whole - first - 1));
    }
    return MIN(least, 2 * SHORT_CAPTION);
}

static void add_further_facts(const StageColumn *column)
{
    g_autoptr(GArray) ids = further_facts_list(column->problem, column->stage);
    const int right = column->left + column->width - 1;
    const int left = column->stage > 0 ? column->left : AT_NAME;
    for (guint i = 0; i < ids->len; i++) {
        const QuantityId id = g_array_index(ids, QuantityId, i);
        const int row = 1 + (int)(column->problem->body_count + i);
        g_autofree char *text = further_fact_dup_caption(column->problem, id);
        const int characters = count_characters(text);
        GtkWidget *caption = caption_new(text, characters, 1);
        gtk_inscription_set_min_lines(GTK_INSCRIPTION(caption),
                                      characters < printable_get_width(text) ? 2 : 1);
        GtkWidget *cell = GTK_WIDGET(add_cell(column, id, caption));
        gtk_widget_set_hexpand(cell, TRUE);
        attach(column, caption, left, row, right - left);
        attach(column, cell, right, row, 1);
    }
}

static GtkGrid *grid_new(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-homogeneous", TRUE, "valign", GTK_ALIGN_START,
                        "hexpand", FALSE, NULL);
}

static void add_head(const StageColumn *column, const char *text, int left)
{
    GtkWidget *label = widgets_label(text, "column");
    gtk_label_set_xalign(GTK_LABEL(label), 0.5F);
    attach(column, label, left, 0, 1);
}

GtkWidget *table_new_grid(CaromProblemTable *self, const Problem *problem)
{
    g_autoptr(GtkSizeGroup) heights = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    StageColumn column = {self, problem, grid_new(), heights, .left = AT_START, .width = 1};
    GtkWidget *box = widgets_box(GTK_ORIENTATION_HORIZONTAL, "grids");
    g_ptr_array_set_size(self->cells, 0);
    g_ptr_array_set_size(self->captions, 0);
    widgets_add(box, GTK_WIDGET(column.grid));
    add_head(&column, C_("fact", "Mass"), AT_MASS);
    add_head(&column, _("Velocity at the start"), AT_START);
    for (unsigned body = 0; body < problem->body_count; body++) {
        add_body(&column, body);
    }
    add_velocities(&column);
    add_further_facts(&column);

    column.grid = grid_new();
    column.width = 2;
    for (column.stage = 1; column.stage <= problem->stage_count; column.stage++) {
        column.left = 2 * (int)column.stage;
        self->heads[column.stage - 1] = stage_button_new(self->document, column.stage);
        attach(&column, self->heads[column.stage - 1], column.left, 0, column.width);
        add_velocities(&column);
        add_further_facts(&column);
    }
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", column.grid, "scroll-to-focus", TRUE, NULL);
    widgets_add(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hadjustment", self->across, "child",
                                  viewport, "vscrollbar-policy", GTK_POLICY_NEVER,
                                  "propagate-natural-width", TRUE, "visible",
                                  problem->stage_count > 0, NULL));
    return box;
}

char *table_dup_shape(const Problem *problem)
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
        g_autoptr(GArray) ids = further_facts_list(problem, stage);
        for (guint i = 0; i < ids->len; i++) {
            const QuantityId id = g_array_index(ids, QuantityId, i);
            g_string_append_printf(shape, " %d.%u", id.kind, id.ball);
        }
    }
    for (unsigned body = 0; body < problem->body_count; body++) { /* names widen the headings */
        g_string_append_printf(shape, " %zu",
                               problem->names[body] != NULL ? strlen(problem->names[body]) : 0);
    }
    return g_string_free(shape, FALSE);
}
