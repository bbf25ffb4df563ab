#include "problem/problem-edit.h"

#include "problem/stages.h"

#include <glib/gi18n.h>
#include <string.h>

static void type(Problem *problem, QuantityKind kind, unsigned ball, unsigned stage,
                 const char *text)
{
    problem_set_fact(problem, quantity_id(kind, ball, stage), text, COMMA_IF_CLEAR);
}

Problem *problem_new_example(bool in_letters)
{
    Problem *problem = problem_new(2);
    problem->names[0] = g_strdup(in_letters ? "P" : _("Bullet"));
    problem->names[1] = g_strdup(in_letters ? "Q" : _("Block"));
    type(problem, QUANTITY_MASS, 1, 0, in_letters ? "3m" : "10 g");
    type(problem, QUANTITY_MASS, 2, 0, in_letters ? "4m" : "2 kg");
    type(problem, QUANTITY_VELOCITY, 1, 0, in_letters ? "2u" : "?");
    type(problem, QUANTITY_VELOCITY, 2, 0, in_letters ? "-u" : "0");
    if (in_letters) {
        problem_append_stage(problem, STAGE_BOUNCE);
        problem_append_stage(problem, STAGE_WALL);
        problem_append_stage(problem, STAGE_BOUNCE);
        type(problem, QUANTITY_RESTITUTION, 0, 1, "e");
        type(problem, QUANTITY_RESTITUTION, 0, 2, "1/2");
        g_ptr_array_add(problem->find, g_strdup("e"));
    } else {
        problem_append_stage(problem, STAGE_STICK);
        problem_append_stage(problem, STAGE_SWING_UP);
        type(problem, QUANTITY_HEIGHT, 0, 2, "5 cm");
    }
    return problem;
}

bool problem_has_place(const Problem *problem, QuantityId id)
{
    if (id.ball > problem->body_count || id.stage > problem->stage_count) {
        return false;
    }
    const bool is_motion =
        id.kind == QUANTITY_VELOCITY || id.kind == QUANTITY_MOMENTUM || id.kind == QUANTITY_ENERGY;
    if (id.stage == 0) {
        return id.ball > 0 ? is_motion || id.kind == QUANTITY_MASS
                           : id.kind == QUANTITY_GRAVITY || id.kind == QUANTITY_MOMENTUM;
    }
    const StageKind kind = problem->stages[id.stage - 1].kind;
    return id.ball == 0
               ? stage_has_fact(kind, id.kind)
               : (is_motion || ((id.kind == QUANTITY_DEFLECTION || id.kind == QUANTITY_IMPULSE) &&
                                stage_get_info(kind)->is_impact)) &&
                     problem_involves(problem, id.stage, id.ball - 1);
}

QuantityId problem_get_shared_id(const Problem *problem, QuantityId id)
{
    if (id.ball > 0 && id.kind != QUANTITY_MASS && id.kind != QUANTITY_IMPULSE) {
        unsigned first[MOST_BODIES];
        problem_find_groups(problem, id.stage, first);
        id.ball = first[id.ball - 1] + 1;
    }
    return id;
}

static Fact *get_fact(Problem *problem, guint index)
{
    return &g_array_index(problem->facts, Fact, index);
}

static void drop_stray_facts(Problem *problem)
{
    for (guint i = problem->facts->len; i-- > 0;) {
        if (!problem_has_place(problem, get_fact(problem, i)->id)) {
            g_array_remove_index(problem->facts, i);
        }
    }
}

/* For a stage after the first `done`: the body last met goes on, to one that nothing has met. */
static Stage suggest_stage(Problem *problem, unsigned done, StageKind kind)
{
    const Stage *last = done > 0 ? &problem->stages[done - 1] : NULL;
    const unsigned latest = last != NULL ? last->bodies[last->body_count - 1] : 0;
    unsigned first[MOST_BODIES], met = 1;
    problem_find_groups(problem, done, first);
    for (unsigned i = 0; i < done; i++) {
        for (unsigned j = 0; j < problem->stages[i].body_count; j++) {
            met = MAX(met, problem->stages[i].bodies[j] + 1);
        }
    }
    if (stage_get_info(kind)->least_bodies == 1) {
        /* When two have parted and one has slid, the next to slide is the other. */
        const bool is_others_turn = done > 1 && last->kind == kind && last[-1].body_count == 2;
        const unsigned other = is_others_turn ? last[-1].bodies[0] : latest;
        return (Stage){kind, 1, {first[other]}, false};
    }
    const bool all_one = first[latest] == 0 && first[problem->body_count - 1] == 0;
    const bool needs_another = all_one && (kind != STAGE_EXPLODE || problem->body_count == 1);
    problem->body_count += needs_another && problem->body_count < MOST_BODIES;
    if (met < problem->body_count) {
        return (Stage){kind, 2, {first[latest], met}, false};
    }
    if (last == NULL || kind == STAGE_EXPLODE || first[latest] == 0) {
        unsigned other = MAX(1, latest);
        while (kind != STAGE_EXPLODE && other + 1 < problem->body_count && first[other] == 0) {
            other++;
        }
        return (Stage){kind, 2, {first[other - 1], other}, false};
    }
    /* Two that have just met cannot meet again, but the first may meet the one behind it, or else
     * the second the one ahead. */
    unsigned right = first[latest];
    if (last->body_count > 1 && first[last->bodies[0]] > 0) {
        right = first[last->bodies[0]];
    } else if (last->body_count > 1 && latest + 1 < problem->body_count &&
               first[latest + 1] > right) {
        right = latest + 1;
    }
    return (Stage){kind, 2, {first[right - 1], right}, false};
}

void problem_append_stage(Problem *problem, StageKind kind)
{
    problem_add_stage(problem, suggest_stage(problem, problem->stage_count, kind));
}

void problem_change_stage(Problem *problem, unsigned stage, Stage changed)
{
    Stage *own = &problem->stages[stage - 1];
    for (guint i = 0; i < problem->facts->len && own->body_count + changed.body_count == 2; i++) {
        QuantityId *id = &get_fact(problem, i)->id;
        id->ball = id->stage == stage && id->ball > 0 ? changed.bodies[0] + 1 : id->ball;
    }
    *own = changed;
    drop_stray_facts(problem);
}

void problem_change_kind(Problem *problem, unsigned stage, StageKind kind)
{
    const StageInfo *info = stage_get_info(kind);
    Stage changed = problem->stages[stage - 1];
    changed.kind = kind;
    changed.track = false;
    changed.body_count = MIN(changed.body_count, info->most_bodies);
    problem_change_stage(problem, stage,
                         changed.body_count >= info->least_bodies
                             ? changed
                             : suggest_stage(problem, stage - 1, kind));
}

static void exchange_with_next(Problem *problem, unsigned stage)
{
    const Stage moved = problem->stages[stage - 1];
    problem->stages[stage - 1] = problem->stages[stage];
    problem->stages[stage] = moved;
    for (guint i = 0; i < problem->facts->len; i++) {
        QuantityId *id = &get_fact(problem, i)->id;
        id->stage = id->stage == stage ? stage + 1 : id->stage == stage + 1 ? stage : id->stage;
    }
}

void problem_delay_stage(Problem *problem, unsigned stage)
{
    exchange_with_next(problem, stage);
    drop_stray_facts(problem);
}

void problem_remove_stage(Problem *problem, unsigned stage)
{
    while (stage < problem->stage_count) {
        exchange_with_next(problem, stage++);
    }
    problem->stage_count--;
    drop_stray_facts(problem);
}

void problem_add_body(Problem *problem)
{
    Stage *only = problem->stages;
    if (problem->stage_count == 1 && only->kind == STAGE_EXPLODE &&
        only->body_count == problem->body_count) {
        only->bodies[only->body_count++] = problem->body_count;
    }
    problem->body_count++;
}

void problem_remove_body(Problem *problem, unsigned body)
{
    for (unsigned stage = problem->stage_count; stage > 0; stage--) {
        const Stage *own = &problem->stages[stage - 1];
        if (stage_has_body(own, body) &&
            own->body_count == stage_get_info(own->kind)->least_bodies) {
            problem_remove_stage(problem, stage);
        }
    }
    for (Stage *stage = problem->stages; stage < problem->stages + problem->stage_count; stage++) {
        const Stage old = *stage;
        stage->body_count = 0;
        for (unsigned i = 0; i < old.body_count; i++) {
            if (old.bodies[i] != body) {
                stage->bodies[stage->body_count++] = old.bodies[i] - (old.bodies[i] > body);
            }
        }
    }
    for (guint i = problem->facts->len; i-- > 0;) {
        QuantityId *id = &get_fact(problem, i)->id;
        if (id->ball == body + 1) {
            g_array_remove_index(problem->facts, i);
        } else {
            id->ball -= id->ball > body;
        }
    }
    g_free(problem->names[body]);
    problem->body_count--;
    memmove(&problem->names[body], &problem->names[body + 1],
            (MOST_BODIES - 1 - body) * sizeof(char *));
    problem->names[MOST_BODIES - 1] = NULL;
    drop_stray_facts(problem);
}
