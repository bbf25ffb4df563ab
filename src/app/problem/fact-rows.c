#include "app/problem/fact-rows.h"

#include "app/widgets/widgets.h"
#include "problem/problem-edit.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

GArray *fact_rows_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QuantityId));
}

bool fact_rows_have(const GArray *rows, QuantityId row)
{
    for (guint i = 0; i < rows->len; i++) {
        if (quantity_id_equal(g_array_index(rows, QuantityId, i), row)) {
            return true;
        }
    }
    return false;
}

unsigned fact_row_list_cells(const Problem *problem, QuantityId row,
                             QuantityId cells[MOST_STAGES + 1])
{
    unsigned count = 0;
    for (row.stage = 0; row.stage <= problem->stage_count; row.stage++) {
        if (problem_has_place(problem, row)) {
            cells[count++] = row;
        }
    }
    return count;
}

bool fact_row_is_usual(const Problem *problem, QuantityId row)
{
    for (unsigned i = 0; i < problem->stage_count; i++) {
        const StageInfo *info = stage_get_info(problem->stages[i].kind);
        for (unsigned j = 0; j < info->usual_facts; j++) {
            if (info->facts[j] == row.kind) {
                return true;
            }
        }
    }
    return false;
}

static void add_row(GArray *rows, QuantityKind kind, unsigned ball)
{
    const QuantityId row = quantity_id(kind, ball, 0);
    if (kind != QUANTITY_MASS && kind != QUANTITY_VELOCITY && !fact_rows_have(rows, row)) {
        g_array_append_val(rows, row);
    }
}

void fact_rows_remove(GArray *rows, QuantityId row)
{
    for (guint i = rows->len; i-- > 0;) {
        if (quantity_id_equal(g_array_index(rows, QuantityId, i), row)) {
            g_array_remove_index(rows, i);
        }
    }
}

void fact_rows_update(GArray *rows, const Problem *problem, const GArray *added)
{
    g_autoptr(GArray) needed = fact_rows_new();
    for (unsigned i = 0; i < problem->stage_count; i++) {
        const StageInfo *info = stage_get_info(problem->stages[i].kind);
        for (unsigned j = 0; j < info->usual_facts; j++) {
            add_row(needed, info->facts[j], 0);
        }
    }
    for (guint i = 0; i < problem->facts->len; i++) {
        const QuantityId id = g_array_index(problem->facts, Fact, i).id;
        add_row(needed, id.kind, id.ball);
    }
    g_array_append_vals(needed, added->data, added->len);
    for (guint i = 0; i < needed->len; i++) {
        const QuantityId row = g_array_index(needed, QuantityId, i);
        add_row(rows, row.kind, row.ball);
    }
    QuantityId cells[MOST_STAGES + 1];
    for (guint i = rows->len; i-- > 0;) {
        const QuantityId row = g_array_index(rows, QuantityId, i);
        if (!fact_rows_have(needed, row) || fact_row_list_cells(problem, row, cells) == 0) {
            g_array_remove_index(rows, i);
        }
    }
}

static const char *get_label(QuantityKind kind)
{
    return g_dpgettext2(NULL, "fact", fact_get_info(kind)->label);
}

char *fact_row_dup_label(const Problem *problem, QuantityId row)
{
    if (row.ball == 0) {
        return g_strdup(get_label(row.kind));
    }
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autofree char *name = ball_names_dup(names, row.ball - 1, IN_SENTENCE);
    return g_strdup_printf(_("%s of %s"), get_label(row.kind), name);
}

static void offer(GMenu *menu, const GArray *rows, const Problem *problem, QuantityId row,
                  const char *action)
{
    QuantityId cells[MOST_STAGES + 1];
    if (!fact_rows_have(rows, row) && fact_row_list_cells(problem, row, cells) > 0) {
        g_autofree char *text = fact_row_dup_label(problem, row);
        g_autofree char *label = widgets_dup_menu_label(text);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, action, "(uu)", row.kind, row.ball);
        g_menu_append_item(menu, item);
    }
}

GMenuModel *fact_rows_new_menu(const GArray *rows, const Problem *problem, const char *action)
{
    static const QuantityKind OF_A_BODY[] = {QUANTITY_MOMENTUM, QUANTITY_ENERGY,
                                             QUANTITY_DEFLECTION};
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) of_stages = g_menu_new();
    g_autoptr(GMenu) of_bodies = g_menu_new();
    g_autoptr(GArray) offered = g_array_copy((GArray *)rows);
    bool has_weight = false;
    for (const Stage *stage = problem->stages; stage < problem->stages + problem->stage_count;
         stage++) {
        const StageInfo *info = stage_get_info(stage->kind);
        has_weight |= !info->is_impact || stage->kind == STAGE_PUSH;
        for (const QuantityKind *kind = info->facts; *kind != QUANTITY_NONE; kind++) {
            offer(of_stages, offered, problem, quantity_id(*kind, 0, 0), action);
            add_row(offered, *kind, 0);
        }
    }
    if (has_weight) {
        offer(of_stages, rows, problem, quantity_id(QUANTITY_GRAVITY, 0, 0), action);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OF_A_BODY); i++) {
        g_autoptr(GMenu) bodies = g_menu_new();
        for (unsigned ball = 1; ball <= problem->body_count; ball++) {
            offer(bodies, rows, problem, quantity_id(OF_A_BODY[i], ball, 0), action);
        }
        if (g_menu_model_get_n_items(G_MENU_MODEL(bodies)) > 0) {
            g_menu_append_submenu(of_bodies, get_label(OF_A_BODY[i]), G_MENU_MODEL(bodies));
        }
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(of_stages));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(of_bodies));
    return G_MENU_MODEL(menu);
}
