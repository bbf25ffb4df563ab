#include "app/problem/further-facts.h"

#include "app/widgets/widgets.h"
#include "problem/problem-edit.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

static const QuantityKind OF_A_BODY[] = {QUANTITY_MOMENTUM, QUANTITY_ENERGY, QUANTITY_IMPULSE,
                                         QUANTITY_DEFLECTION};

static const QuantityKind *get_own_facts(const Problem *problem, unsigned stage)
{
    static const QuantityKind AT_THE_START[] = {QUANTITY_MOMENTUM, QUANTITY_GRAVITY, QUANTITY_NONE};
    return stage > 0 ? stage_get_info(problem->stages[stage - 1].kind)->facts : AT_THE_START;
}

static bool uses_gravity(const Problem *problem)
{
    bool uses = false;
    for (unsigned i = 0; i < problem->stage_count; i++) {
        const StageKind kind = problem->stages[i].kind;
        uses |= !stage_get_info(kind)->is_impact && kind != STAGE_SPRING;
    }
    return uses;
}

static bool is_shown(const Problem *problem, QuantityId id)
{
    bool is_usual = id.kind == QUANTITY_GRAVITY && uses_gravity(problem);
    if (id.stage > 0 && id.ball == 0) {
        const StageInfo *info = stage_get_info(problem->stages[id.stage - 1].kind);
        for (unsigned i = 0; i < info->usual_facts; i++) {
            is_usual |= info->facts[i] == id.kind;
        }
    }
    return is_usual || problem_get_fact(problem, id) != NULL;
}

static void list_if_shown(GArray *ids, const Problem *problem, QuantityId id)
{
    if (is_shown(problem, id)) {
        g_array_append_val(ids, id);
    }
}

GArray *further_facts_list(const Problem *problem, unsigned stage)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(QuantityId));
    for (const QuantityKind *kind = get_own_facts(problem, stage); *kind != QUANTITY_NONE; kind++) {
        list_if_shown(ids, problem, quantity_id(*kind, 0, stage));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OF_A_BODY); i++) {
        for (unsigned ball = 1; ball <= problem->body_count; ball++) {
            list_if_shown(ids, problem, quantity_id(OF_A_BODY[i], ball, stage));
        }
    }
    return ids;
}

static const char *get_label(QuantityKind kind)
{
    return g_dpgettext2(NULL, "fact", fact_get_info(kind)->label);
}

char *further_fact_dup_caption(const Problem *problem, QuantityId id)
{
    if (id.ball == 0) {
        return g_strdup(id.kind == QUANTITY_MOMENTUM ? _("Total momentum") : get_label(id.kind));
    }
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autofree char *name = ball_names_dup(names, id.ball - 1, IN_SENTENCE);
    return id.kind == QUANTITY_IMPULSE ? g_strdup_printf(_("Impulse on %s"), name)
                                       : g_strdup_printf(_("%s of %s"), get_label(id.kind), name);
}

/* Where there is one body, its impulse is the stage's and its momentum is the total. */
static bool is_offered(const Problem *problem, QuantityId id)
{
    const unsigned bodies =
        id.stage > 0 ? problem->stages[id.stage - 1].body_count : problem->body_count;
    const bool needs_two = id.kind == (id.ball > 0 ? QUANTITY_IMPULSE : QUANTITY_MOMENTUM);
    return problem_has_place(problem, id) && !is_shown(problem, id) && (bodies > 1 || !needs_two) &&
           quantity_id_equal(id, problem_get_shared_id(problem, id));
}

static void offer(GMenu *menu, const Problem *problem, QuantityId id, const char *text,
                  const char *action)
{
    if (is_offered(problem, id)) {
        g_autofree char *label = widgets_dup_menu_label(text);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, action, "(uuu)", id.kind, id.ball, id.stage);
        g_menu_append_item(menu, item);
    }
}

static void add_submenu(GMenu *menu, const char *text, GMenu *items)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(items)) > 0) {
        g_autofree char *label = widgets_dup_menu_label(text);
        g_menu_append_submenu(menu, label, G_MENU_MODEL(items));
    }
}

static void offer_stage(GMenu *menu, const Problem *problem, unsigned stage, const char *action)
{
    g_autoptr(GMenu) items = problem->stage_count > 1 ? g_menu_new() : g_object_ref(menu);
    for (const QuantityKind *kind = get_own_facts(problem, stage); *kind != QUANTITY_NONE; kind++) {
        if (*kind != QUANTITY_MOMENTUM) {
            offer(items, problem, quantity_id(*kind, 0, stage), get_label(*kind), action);
        }
    }
    if (items != menu) {
        g_autofree char *heading = problem_dup_stage_heading(problem, stage);
        g_autofree char *text = g_strdup_printf("%u  %s", stage, heading);
        add_submenu(menu, text, items);
    }
}

static void offer_bodies(GMenu *menu, const Problem *problem, QuantityKind kind, const char *action)
{
    g_autoptr(GMenu) items = g_menu_new();
    for (unsigned stage = 0; stage <= problem->stage_count; stage++) {
        for (unsigned ball = kind != QUANTITY_MOMENTUM; ball <= problem->body_count; ball++) {
            const QuantityId id = quantity_id(kind, ball, stage);
            g_autofree char *text = problem_dup_fact_label(problem, id);
            offer(items, problem, id, text, action);
        }
    }
    add_submenu(menu, kind == QUANTITY_IMPULSE ? _("Impulse on one body") : get_label(kind), items);
}

GMenuModel *further_facts_new_menu(const Problem *problem, const char *action)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) of_stages = g_menu_new();
    g_autoptr(GMenu) of_bodies = g_menu_new();
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        offer_stage(of_stages, problem, stage, action);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OF_A_BODY); i++) {
        offer_bodies(of_bodies, problem, OF_A_BODY[i], action);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(of_stages));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(of_bodies));
    return G_MENU_MODEL(menu);
}
