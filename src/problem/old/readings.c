/* Tries the readings of a problem in turn, those that assume least first, until one is settled. */
#include "problem/old/words.h"
#include "problem/old/writer.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(carom - problem - error - quark, old_problem_error)

/* From the worst to the best. */
typedef enum { STATUS_OPEN, STATUS_IMPOSSIBLE, STATUS_PARTLY_FOUND, STATUS_SETTLED } Status;

static bool is_in_state(const Facts *facts, FactId id, FactState state)
{
    return facts_apply(facts, id) && facts->list[id].state == state;
}

/* Whether it takes a law to find any of these, and not only a way of writing what is given. */
static bool takes_a_law(const Trail *trail, VariableSet variables)
{
    for (size_t i = 0; i < trail->count; i++) {
        const Deduction *deduction = &trail->deductions[i];
        if ((variables & variable_set(deduction->link.variable)) && deduction->formula != NULL &&
            !old_TOPICS[deduction->link.equation->rule->topic].minor) {
            return true;
        }
    }
    return false;
}

static Status find_trail_status(Model *model, const Trail *trail)
{
    bool all_move = true;
    VariableSet answers = model->marked;
    for (FactId id = 0; id <= FACT_CONTACT_TIME; id++) {
        int variables[2] = {NO_VARIABLE, NO_VARIABLE};
        if (facts_apply(model->facts, id) && id != FACT_NORMAL) {
            model_find_fact(model, id, variables);
        }
        const VariableSet set = variable_set(variables[0]) | variable_set(variables[1]);

        all_move &= !fact_is_velocity(id) || trail_knows(trail, set);
        answers |= trail_knows(trail, set) ? set : 0;
    }
    /* A direction that is marked has no value where the speed comes out as 0. */
    VariableSet marked = model->marked;
    for (int variable = 0; variable < model->variable_count && all_move; variable++) {
        const bool is_direction = model->quantities[variable].is_angle &&
                                  model->quantities[variable].id.kind != QUANTITY_NORMAL;
        marked &= is_direction ? ~variable_set(variable) : G_MAXUINT64;
    }
    if (!trail_knows(trail, marked)) {
        return STATUS_OPEN;
    }
    if (all_move) {
        return STATUS_SETTLED;
    }
    return takes_a_law(trail, answers) ? STATUS_PARTLY_FOUND : STATUS_OPEN;
}

static Status find_status(const Attempt *attempt)
{
    Status status = STATUS_OPEN;
    bool any_sound = false;
    for (guint i = 0; attempt != NULL && i < attempt->trails->len; i++) {
        if (attempt->verdicts[i].kind == VERDICT_SOUND) {
            const Trail *trail = g_ptr_array_index(attempt->trails, i);
            status = MAX(status, find_trail_status(attempt->model, trail));
            any_sound = true;
        }
    }
    return any_sound || attempt == NULL ? status : STATUS_IMPOSSIBLE;
}

static bool is_not_closing(const Attempt *attempt)
{
    bool found = false;
    for (guint i = 0; i < attempt->trails->len; i++) {
        found |= attempt->verdicts[i].kind == VERDICT_NOT_CLOSING;
    }
    return found && find_status(attempt) == STATUS_IMPOSSIBLE;
}

/* That is possible, but a wall on the other side is the likelier meaning. */
static bool goes_through_wall(const Attempt *attempt)
{
    return model_is(attempt->model, IF_ALONE) && attempt->trails->len == 1 &&
           attempt->verdicts[0].kind == VERDICT_SOUND &&
           trail_passes_through(attempt->model, g_ptr_array_index(attempt->trails, 0));
}

/* A blow on one body is against its motion. If it starts at rest, the blow is forwards. */
static bool is_pushed_right(const Facts *facts)
{
    const OldFact *before = &facts->list[FACT_BEFORE], *after = &facts->list[FACT_AFTER];
    if (facts_get_push(facts).x != 0) {
        return facts_get_push(facts).x > 0;
    }
    if (before->state == FACT_GIVEN) {
        return vector_get_value(before->typed).x <= 0;
    }
    return facts->list[FACT_FALL].state == FACT_BLANK &&
           facts->list[FACT_RISE].state == FACT_BLANK &&
           (after->state != FACT_GIVEN || vector_get_value(after->typed).x > 0);
}

/* Ball 1 is on the left, unless the balls would then not close. */
static Attempt *attempt_either_side(const Facts *facts, Reading reading, Style style)
{
    const bool has_normal = is_in_state(facts, FACT_NORMAL, FACT_GIVEN);
    const bool is_right = has_normal
                              ? vec2_polar(1, facts->list[FACT_NORMAL].typed.part[0].value).x < 0
                              : facts->kind == PROBLEM_ONE_BODY && is_pushed_right(facts);
    reading.side = reading.on_a_line && is_right ? -1 : 1;
    g_autoptr(Attempt) first = attempt_new(facts, reading, style);
    if (!reading.on_a_line || has_normal || model_is(first->model, IF_PUSH_GIVEN) ||
        (find_status(first) != STATUS_IMPOSSIBLE && !goes_through_wall(first))) {
        return g_steal_pointer(&first);
    }
    reading.side = -reading.side;
    g_autoptr(Attempt) second = attempt_new(facts, reading, style);
    const bool is_better = (find_status(second) > STATUS_IMPOSSIBLE &&
                            (!goes_through_wall(second) || !goes_through_wall(first))) ||
                           (is_not_closing(first) && !is_not_closing(second));
    return is_better ? g_steal_pointer(&second) : g_steal_pointer(&first);
}

static bool leaves_the_axis(const Facts *facts, FactId id)
{
    const TypedVector typed = facts->list[id].typed;
    if (!facts_apply(facts, id) || facts->list[id].state == FACT_BLANK) {
        return false;
    }
    if (fact_is_velocity(id)) {
        const double y = typed.part[1].value;
        const bool moves = typed.part[0].unknown || typed.part[0].value != 0;
        return typed.form == VECTOR_POLAR ? moves && fmod(y, 180) != 0 : y != 0;
    }
    if (id == FACT_IMPULSE || id == FACT_FORCE) {
        return facts->list[id].push.y != 0;
    }
    if (id == FACT_NORMAL) {
        return facts->kind != PROBLEM_STICK && fmod(typed.part[0].value, 180) != 0;
    }
    return (id == FACT_DEFLECTION || id == FACT_DEFLECTION_2) &&
           fmod(typed.part[0].value, 180) != 0;
}

static bool asks_for_direction(const Facts *facts, FactId id)
{
    return is_in_state(facts, id, FACT_UNKNOWN) &&
           (id == FACT_NORMAL || facts->list[id].typed.part[1].unknown);
}

static bool any_fact(const Facts *facts, bool (*test)(const Facts *, FactId))
{
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (test(facts, id)) {
            return true;
        }
    }
    return false;
}

static bool may_assume(const Facts *facts, Reading reading)
{
    const bool has_normal = !reading.on_a_line && facts->kind != PROBLEM_STICK &&
                            vec2_length(facts_get_push(facts)) == 0;
    const bool has_energy = is_in_state(facts, FACT_ENERGY_LOST, FACT_GIVEN) ||
                            is_in_state(facts, FACT_ENERGY_RELEASED, FACT_GIVEN);
    return (!reading.normal || (has_normal && is_in_state(facts, FACT_NORMAL, FACT_BLANK))) &&
           (!reading.elastic ||
            (is_in_state(facts, FACT_RESTITUTION, FACT_BLANK) && !has_energy)) &&
           (!reading.at_rest ||
            (facts->kind == PROBLEM_EXPLODE && is_in_state(facts, FACT_BEFORE, FACT_BLANK)));
}

/* An impossible reading yields to a later impossible one, since a wrong guess at the normal says
 * less than the facts' own bound does. */
static void keep_better(Attempt **best, Attempt *next)
{
    const Status old = find_status(*best), new = find_status(next);
    if (*best == NULL || new > old || (new == old &&new == STATUS_IMPOSSIBLE)) {
        g_clear_pointer(best, attempt_free);
        *best = next;
    } else {
        attempt_free(next);
    }
}

static Attempt *attempt_assuming(const Facts *facts, bool on_a_line, Style style)
{
    static const Reading readings[] = {
        {0},
        {.at_rest = true},
        {.normal = true},
        {.at_rest = true, .normal = true},
        {.normal = true, .elastic = true},
        {.elastic = true},
    };
    Attempt *best = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
        Reading reading = readings[i];
        reading.on_a_line = on_a_line;
        if (may_assume(facts, reading)) {
            keep_better(&best, attempt_either_side(facts, reading, style));
        }
        const Status status = find_status(best);
        if (status == STATUS_SETTLED || (i == 0 && status == STATUS_IMPOSSIBLE)) {
            break;
        }
    }
    return best;
}

/* A direction that is asked for is sought in the plane, and on the line if that leaves it open. */
static Attempt *attempt_best(const Facts *facts, Style style)
{
    if (any_fact(facts, leaves_the_axis)) {
        return attempt_assuming(facts, false, style);
    }
    if (any_fact(facts, asks_for_direction)) {
        g_autoptr(Attempt) in_plane = attempt_new(facts, (Reading){.side = 1}, style);
        if (find_status(in_plane) != STATUS_OPEN) {
            return g_steal_pointer(&in_plane);
        }
        Attempt *best = attempt_assuming(facts, true, style);
        if (find_status(best) != STATUS_SETTLED) {
            keep_better(&best, attempt_assuming(facts, false, style));
        }
        return best;
    }
    return attempt_assuming(facts, true, style);
}

/* Tries each missing fact with a value that is nothing special. That the value may not suit the
 * others is no matter: the problem is no longer open. */
static const char *find_enough(Model *model)
{
    static const FactId others[] = {FACT_NORMAL,         FACT_RESTITUTION,  FACT_IMPULSE,
                                    FACT_FORCE,          FACT_CONTACT_TIME, FACT_ENERGY_LOST,
                                    FACT_ENERGY_RELEASED};
    const Facts *facts = model->facts;
    const bool in_plane = !model->reading.on_a_line;
    bool enough[FACT_COUNT] = {false};
    int marked = 0;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        marked += is_in_state(facts, id, FACT_UNKNOWN);
    }
    for (size_t i = 0; i < FACT_NORMAL + G_N_ELEMENTS(others); i++) {
        const FactId id = i < FACT_NORMAL ? (FactId)i : others[i - FACT_NORMAL];
        const bool is_at_rest = id > FACT_BEFORE && id < FACT_AFTER;
        const bool is_open = is_in_state(facts, id, FACT_BLANK)
                                 ? !is_at_rest
                                 : is_in_state(facts, id, FACT_UNKNOWN) && marked > 1;
        if (!is_open || (id == FACT_NORMAL && !in_plane) ||
            id == (model_is(model, IF_GAIN) ? FACT_ENERGY_LOST : FACT_ENERGY_RELEASED)) {
            continue;
        }
        Facts more = *facts;
        const double value = 0.37 + 0.013 * id;
        facts_give_vector(&more, id, vec2(value, in_plane && fact_is_velocity(id) ? 0.29 : 0));
        g_autoptr(Attempt) attempt = attempt_best(&more, model->style);
        for (guint j = 0; j < attempt->trails->len; j++) {
            const Trail *trail = g_ptr_array_index(attempt->trails, j);
            enough[id] |=
                trail->rootless != NULL || find_trail_status(attempt->model, trail) != STATUS_OPEN;
        }
    }
    return words_for_facts(model, enough, true);
}

static void refuse_open(Model *model, GError **error)
{
    const char *enough = find_enough(model);
    g_set_error_literal(
        error, OLD_PROBLEM_ERROR, OLD_PROBLEM_ERROR_TOO_FEW,
        enough != NULL
            ? words_printf(model, _("There are too few facts. It would be enough to know %s."),
                           enough)
            : _("There are too few facts, and one more would not be enough. Give more of the "
                "masses and velocities."));
}

static void refuse_impossible(const Attempt *attempt, GError **error)
{
    Model *model = attempt->model;
    const char *reason = NULL;
    for (guint i = 0; i < attempt->trails->len && reason == NULL; i++) {
        reason = trail_find_bound(model, g_ptr_array_index(attempt->trails, i));
    }
    reason = reason != NULL ? reason : attempt->verdicts[0].reason;
    for (guint i = 0; i < model->assumptions->len; i++) {
        reason = words_printf(model, C_("two sentences", "%s %s"), reason,
                              (const char *)g_ptr_array_index(model->assumptions, i));
    }
    g_set_error_literal(error, OLD_PROBLEM_ERROR, OLD_PROBLEM_ERROR_IMPOSSIBLE, reason);
}

/* What no equation would show to be wrong. */
static const char *find_misfit(const Facts *facts)
{
    if (facts->list[FACT_ENERGY_LOST].state == FACT_GIVEN &&
        facts->list[FACT_ENERGY_RELEASED].state == FACT_GIVEN) {
        return _("Give the energy lost or the energy released, but not both.");
    }
    const bool has_push =
        facts_apply(facts, FACT_IMPULSE) && vec2_length(facts_get_push(facts)) > 0;
    if (has_push &&
        (facts->kind != PROBLEM_ONE_BODY || is_in_state(facts, FACT_NORMAL, FACT_GIVEN))) {
        return _("Give only the size of the impulse or the force. It can have a sign or a "
                 "direction only where there is one body, and no normal is given.");
    }
    for (unsigned body = 0; body < 2; body++) {
        const FactId id = facts_apply(facts, FACT_BEFORE + body) ? FACT_BEFORE + body : FACT_BEFORE;
        const OldFact *before = &facts->list[id];
        const bool is_still = before->state == FACT_GIVEN
                                  ? vec2_length(vector_get_value(before->typed)) == 0
                                  : before->state == FACT_BLANK && id > FACT_BEFORE;
        if (is_still && is_in_state(facts, FACT_DEFLECTION + body, FACT_GIVEN)) {
            return _("A ball that starts at rest has no deflection. Give the direction of its "
                     "velocity after, as in ?@30.");
        }
    }
    return NULL;
}

GPtrArray *facts_solve(const Facts *facts, Style style, GError **error)
{
    const char *misfit = find_misfit(facts);
    if (misfit != NULL) {
        g_set_error_literal(error, OLD_PROBLEM_ERROR, OLD_PROBLEM_ERROR_IMPOSSIBLE, misfit);
        return NULL;
    }
    style.fractions = true;
    g_autoptr(Attempt) attempt = attempt_best(facts, style);
    const Status status = find_status(attempt);
    if (status == STATUS_OPEN) {
        refuse_open(attempt->model, error);
        return NULL;
    }
    if (status == STATUS_IMPOSSIBLE) {
        refuse_impossible(attempt, error);
        return NULL;
    }
    GPtrArray *solutions = g_ptr_array_new_with_free_func((GDestroyNotify)solution_free);
    for (guint i = 0; i < attempt->trails->len; i++) {
        const Trail *trail = g_ptr_array_index(attempt->trails, i);
        if (attempt->verdicts[i].kind == VERDICT_SOUND &&
            find_trail_status(attempt->model, trail) == status) {
            g_ptr_array_add(solutions, solution_new(attempt, trail));
        }
    }
    return solutions;
}
