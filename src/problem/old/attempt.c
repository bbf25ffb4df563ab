#include "problem/old/attempt.h"

#include "problem/old/words.h"

#include <glib/gi18n.h>

/* Less than this share is only the arithmetic's rounding. */
#define NO_DIFFERENCE 1e-9

/* As in the engine: slower than this share of the larger speed is not closing. */
#define LEAST_CLOSING 1e-12

/* 0 for a speed that is not known. */
static double speed_of(Model *model, const Trail *trail, unsigned body, bool after)
{
    return sqrt(fmax(old_trail_measure(model, trail, "V#^²", (Slot){body, after, 0}), 0));
}

static double scale_of(Model *model, const Trail *trail, const Equation *equation)
{
    double scale = 0;
    for (int after = 0; after < 2; after++) {
        const Slot slot = {equation->body, after, 0};
        double momentum = 0;
        switch (equation->rule->check) {
        case CHECK_MOMENTUM:
            for (unsigned body = 0; body < model->bodies; body++) {
                const double mass = old_trail_measure(model, trail, "m#", (Slot){.body = body});
                momentum += fmax(mass, 0) * speed_of(model, trail, body, after);
            }
            scale = fmax(scale, momentum);
            break;
        case CHECK_SPEED:
            scale = fmax(scale, speed_of(model, trail, equation->body, after));
            break;
        case CHECK_CLOSING:
            return fabs(old_trail_measure(model, trail, "w", slot));
        case CHECK_ENERGY:
            scale = fmax(scale, old_trail_measure(model, trail, "E^", slot));
            break;
        case CHECK_ANGLE:
            return old_trail_measure(model, trail, "δ#", slot);
        default:
            break;
        }
    }
    return scale;
}

static double measure_mismatch(Model *model, const Trail *trail, const Link *link)
{
    const Scalar left = term_evaluate(link->left, &trail->values).part[0];
    const Scalar right = term_evaluate(link->right, &trail->values).part[0];
    const bool is_angle = link->equation->rule->check == CHECK_ANGLE;
    const double gap = left.value - right.value;
    const double difference = fabs(is_angle ? remainder(gap, 360) : gap);
    if (difference <= 8 * (left.noise + right.noise)) {
        return 0;
    }
    const double sides = is_angle ? 1 : fmax(fabs(left.value), fabs(right.value));
    const double share = difference / fmax(sides, scale_of(model, trail, link->equation));
    return share > NO_DIFFERENCE ? share : 0;
}

/* Where measured momenta differ a little, the two balls' impulses differ too, and perhaps by a much
 * greater share. So an impulse is checked only if it was not found from them. For the same
 * reason a velocity's parts are checked only where there is no law of momentum. */
static bool is_checked(Model *model, const Trail *trail, const Rule *rule)
{
    if (rule->topic == TOPIC_SPLIT || rule->topic == TOPIC_DIRECTION) {
        return rule->check != CHECK_NOT && model_is(model, IF_ALONE);
    }
    const Deduction *impulse = trail_find(trail, old_model_find(model, "J", (Slot){0}));
    return rule->check != CHECK_NOT && (rule->topic != TOPIC_IMPULSE || impulse == NULL ||
                                        impulse->link.equation->rule->topic != TOPIC_IMPULSE);
}

Mismatch trail_find_mismatch(Model *model, const Trail *trail, TopicId topic)
{
    Mismatch worst = {0};
    for (guint i = 0; i < model->equations->len; i++) {
        const Equation *equation = &g_array_index(model->equations, Equation, i);
        if (equation->rule->topic != topic || !is_checked(model, trail, equation->rule)) {
            continue;
        }
        Mismatch best = {.share = INFINITY};
        for (size_t form = 0; form < equation->form_count; form++) {
            const Link link = link_new(model, equation, form, &trail->values);
            const double share = link.unknowns == 0 ? measure_mismatch(model, trail, &link) : 0;
            best = share < best.share ? (Mismatch){link, share} : best;
        }
        worst = best.share > worst.share && isfinite(best.share) ? best : worst;
    }
    return worst;
}

static const char *find_broken_law(Model *model, const Trail *trail)
{
    for (TopicId topic = 0; topic < TOPIC_COUNT; topic++) {
        const Mismatch mismatch = trail_find_mismatch(model, trail, topic);
        if (mismatch.share > LAB_TOLERANCE * (1 + NO_DIFFERENCE)) {
            return words_printf(
                model,
                _("The facts contradict the law “%s”. In %s, the left side is %s and the right "
                  "side is %s, and no more than 5 %% can be put down to measuring."),
                _(old_TOPICS[topic].title), words_for_law(model, &trail->values, &mismatch.link),
                words_for_number(model, term_get_value(mismatch.link.left, &trail->values)),
                words_for_number(model, term_get_value(mismatch.link.right, &trail->values)));
        }
    }
    return NULL;
}

static bool has_given_direction(const Model *model, int variable)
{
    const Name name = model->names[variable];
    return name_is_length(name) && model->quantities[variable].id.kind == QUANTITY_VELOCITY &&
           (model->velocity[MAX(name.ball, 1) - 1][name.after] & IF_BY_ANGLE);
}

static const char *find_wrong_sign(Model *model, const Trail *trail, bool of_directions)
{
    for (int variable = 0; variable < model->variable_count; variable++) {
        if (!trail_knows(trail, variable_set(variable))) {
            continue;
        }
        const double value = trail->values.of[variable].part[0].value * model->sign[variable];
        const bool directed =
            (model->directed & variable_set(variable)) || has_given_direction(model, variable);
        const bool is_mass = model->quantities[variable].id.kind == QUANTITY_MASS;
        if (of_directions && directed && value <= 0) {
            return _("The speed along the given direction would be zero or less.");
        }
        if (!of_directions && (model->sizes & variable_set(variable)) &&
            (value < 0 || (is_mass && value == 0))) {
            return words_printf(model, _("The facts give %s, but that must be more than zero."),
                                words_for_variable(model, &trail->values, variable));
        }
    }
    return NULL;
}

static const char *find_not_closing(Model *model, const Trail *trail)
{
    const double closing = old_trail_measure(model, trail, "w", (Slot){0});
    const double fastest = fmax(speed_of(model, trail, 0, false), speed_of(model, trail, 1, false));
    if ((model->conditions & (IF_BOUNCE | IF_STICK)) == 0 || !model_is(model, IF_AXIS) ||
        !(closing <= LEAST_CLOSING * fastest)) {
        return NULL;
    }
    return words_printf(
        model,
        model_is(model, IF_ALONE)
            ? _("There is no collision: the ball is not closing on the wall. Along the "
                "normal, at %s°, its closing speed is %s m/s.")
            : _("There is no collision: the balls are not closing. Along the line from "
                "ball 1 to ball 2, at %s°, their closing speed is %s m/s."),
        words_for_number(model, trail_get_normal(model, trail)), words_for_number(model, closing));
}

static Verdict judge_push(Model *model, const Trail *trail)
{
    bool changes = old_trail_measure(model, trail, "J", (Slot){0}) > 0, is_known = false;
    for (unsigned body = 0; body < model->bodies; body++) {
        const char *size = model->reading.on_a_line ? "Δv#²" : "Δv#x² + Δv#y²";
        const double change = old_trail_measure(model, trail, size, (Slot){.body = body});
        changes |= change > 0;
        is_known |= !isnan(change);
    }
    if (is_known && !changes) {
        return (Verdict){VERDICT_IMPOSSIBLE, _("There is no collision: no velocity changes, so "
                                               "nothing has been pushed.")};
    }
    const char *reason = find_not_closing(model, trail);
    if (reason == NULL && model_is(model, IF_AXIS) &&
        (old_trail_measure(model, trail, "[v1* - v1*']", (Slot){0}) < 0 ||
         old_trail_measure(model, trail, "[v2*' - v2*]", (Slot){0}) < 0)) {
        reason = words_printf(model,
                              _("There is no such collision: with the normal at %s°, it would "
                                "take a pull, not a push."),
                              words_for_number(model, trail_get_normal(model, trail)));
        if (model_is(model, IF_LINE | IF_EXPLODE)) {
            reason = _("The pieces would have to pass through each other.");
        }
        const bool has_sides = (model->conditions & (IF_BOUNCE | IF_STICK)) == 0 ||
                               isnan(old_trail_measure(model, trail, "w", (Slot){0}));
        return (Verdict){has_sides ? VERDICT_NOT_CLOSING : VERDICT_IMPOSSIBLE, reason};
    }
    return (Verdict){reason != NULL ? VERDICT_NOT_CLOSING : VERDICT_SOUND, reason};
}

static Verdict judge(Model *model, const Trail *trail)
{
    const char *reason = find_wrong_sign(model, trail, true);
    const Verdict push = judge_push(model, trail);
    if (reason == NULL && push.kind == VERDICT_NOT_CLOSING) {
        return push;
    }
    if (reason == NULL && trail->rootless != NULL) {
        reason = words_printf(model, _("With these facts, no real number satisfies the law “%s”."),
                              _(old_TOPICS[trail->rootless->rule->topic].title));
    }
    reason = reason != NULL ? reason : find_broken_law(model, trail);
    reason = reason != NULL ? reason : push.reason;
    reason = reason != NULL ? reason : find_wrong_sign(model, trail, false);
    return (Verdict){reason != NULL ? VERDICT_IMPOSSIBLE : VERDICT_SOUND, reason};
}

bool trail_passes_through(Model *model, const Trail *trail)
{
    return model_is(model, IF_BOUNCE) && old_trail_measure(model, trail, "w'", (Slot){0}) < 0;
}

/* Whether every mass and velocity is the same in both, once y is multiplied by `y_sign`. */
static bool are_alike(const Model *model, const Trail *a, const Trail *b, int y_sign)
{
    for (int variable = 0; variable < model->variable_count; variable++) {
        const Name name = model->names[variable];
        const QuantityKind kind = model->quantities[variable].id.kind;
        const Scalar p = a->values.of[variable].part[0], q = b->values.of[variable].part[0];
        const double gap = fabs(p.value - (name.axis == COMPONENT_Y ? y_sign : 1) * q.value);
        if ((kind == QUANTITY_VELOCITY || kind == QUANTITY_MASS) &&
            gap > NO_DIFFERENCE * fabs(p.value) + p.noise + q.noise) {
            return false;
        }
    }
    return true;
}

static const char *find_better(const Attempt *attempt, guint index)
{
    Model *model = attempt->model;
    const Trail *trail = g_ptr_array_index(attempt->trails, index);
    for (guint i = 0; i < attempt->trails->len; i++) {
        const Trail *other = g_ptr_array_index(attempt->trails, i);
        if (i == index || attempt->verdicts[i].kind != VERDICT_SOUND) {
            continue;
        }
        if (trail_passes_through(model, trail) && !trail_passes_through(model, other)) {
            return _("The bodies would have to pass through each other.");
        }
        if (i < index && are_alike(model, trail, other, 1)) {
            return _("It leads to the same answer.");
        }
        if (i < index && are_alike(model, trail, other, -1)) {
            return _("It gives the mirror image of this answer in the x axis.");
        }
    }
    return NULL;
}

Attempt *attempt_new(const Facts *facts, Reading reading, Style style)
{
    Attempt *attempt = g_new(Attempt, 1);
    attempt->model = old_model_new(facts, reading, style);
    attempt->trails = deduce(attempt->model);
    attempt->verdicts = g_new0(Verdict, attempt->trails->len);
    for (guint i = 0; i < attempt->trails->len; i++) {
        attempt->verdicts[i] = judge(attempt->model, g_ptr_array_index(attempt->trails, i));
    }
    for (guint i = 0; i < attempt->trails->len; i++) {
        const char *reason =
            attempt->verdicts[i].kind == VERDICT_SOUND ? find_better(attempt, i) : NULL;
        if (reason != NULL) {
            attempt->verdicts[i] = (Verdict){VERDICT_SPARE, reason};
        }
    }
    return attempt;
}

void attempt_free(Attempt *attempt)
{
    g_free(attempt->verdicts);
    g_ptr_array_unref(attempt->trails);
    old_model_free(attempt->model);
    g_free(attempt);
}
