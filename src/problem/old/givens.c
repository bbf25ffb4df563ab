/* From a problem's facts to a model's conditions, givens and assumptions. */
#include "problem/old/model.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const NAMES[FACT_COUNT] = {
    [FACT_NORMAL] = "θ",          [FACT_RESTITUTION] = "e",
    [FACT_IMPULSE] = "J",         [FACT_FORCE] = "F",
    [FACT_CONTACT_TIME] = "Δt",   [FACT_STOPPING_DISTANCE] = "d",
    [FACT_ENERGY_LOST] = "Elost", [FACT_ENERGY_RELEASED] = "Ereleased",
    [FACT_PARTING_SPEED] = "w'",  [FACT_DEFLECTION] = "δ1",
    [FACT_DEFLECTION_2] = "δ2",   [FACT_FALL] = "h",
    [FACT_RISE] = "h'",           [FACT_GRAVITY] = "g",
};

static Slot slot_of(FactId id)
{
    return (Slot){id % MAX_BODIES, id >= FACT_AFTER, 0};
}

void model_find_fact(Model *model, FactId id, int variables[2])
{
    const bool is_energy = id == FACT_ENERGY_LOST || id == FACT_ENERGY_RELEASED;
    Slot slot = slot_of(id);
    variables[1] = NO_VARIABLE;
    if (fact_is_velocity(id)) {
        for (; slot.axis < (model->reading.on_a_line ? 1 : 2); slot.axis++) {
            variables[slot.axis] = old_model_find(model, "v#_^", slot);
        }
    } else if (is_energy) {
        variables[0] =
            old_model_find(model, model_is(model, IF_GAIN) ? "Ereleased" : "Elost", slot);
    } else {
        variables[0] = old_model_find(model, id < FACT_BEFORE ? "m#" : NAMES[id], slot);
    }
}

static void give(Model *model, int variable, TypedNumber number)
{
    if (number.unknown) {
        model->marked |= variable_set(variable);
    } else if (variable != NO_VARIABLE) {
        model->given.known |= variable_set(variable);
        const Amount amount = amount_scalar(number.value, 0);
        model->given.of[variable] = amount_with_fractions(
            number.is_fraction ? amount_given_fraction(amount) : amount_given(amount));
    }
}

static void give_named(Model *model, const char *name, Slot slot, TypedNumber number)
{
    give(model, old_model_find(model, name, slot), number);
}

/* Takes over the sentence. */
static void assume(Model *model, FactId id, double value, char *sentence)
{
    int variables[2];
    model_find_fact(model, id, variables);
    for (int i = 0; i < 2; i++) {
        give(model, variables[i], (TypedNumber){.value = value});
        model->assumed |= variable_set(variables[i]);
    }
    if (sentence != NULL) {
        g_ptr_array_add(model->assumptions, sentence);
    }
}

static bool is_blank(const Model *model, FactId id)
{
    return facts_apply(model->facts, id) && model->facts->list[id].state == FACT_BLANK;
}

static bool is_stated(const Model *model, FactId id)
{
    return facts_apply(model->facts, id) && model->facts->list[id].state != FACT_BLANK;
}

static bool is_given(const Model *model, FactId id)
{
    return is_stated(model, id) && model->facts->list[id].state == FACT_GIVEN;
}

static void give_polar(Model *model, Slot slot, TypedNumber speed, TypedNumber angle)
{
    unsigned *conditions = &model->velocity[slot.body][slot.after];
    angle.value = fmod(angle.value, 360);
    if (!model->reading.on_a_line) {
        *conditions |= (angle.unknown ? 0 : IF_BY_ANGLE) | (speed.unknown ? 0 : IF_SPEED_GIVEN);
        give_named(model, "V#^", slot, speed);
        give_named(model, "φ#^", slot, angle);
        return;
    }
    const int variable = old_model_find(model, "v#^", slot);
    model->marked |= variable_set(variable);
    if (!speed.unknown) {
        *conditions |= IF_SPEED_GIVEN;
        give_named(model, "V#^", slot, speed);
    } else if (!angle.unknown) {
        model->directed |= variable_set(variable);
        model->sign[variable] = angle.value == 0 ? 1 : -1;
    }
}

static void give_velocity(Model *model, FactId id)
{
    const TypedVector typed = model->facts->list[id].typed;
    TypedNumber x = typed.part[0], y = typed.part[1];
    if (typed.form == VECTOR_POLAR) {
        const bool still = !x.unknown && x.value == 0;
        if (!still && (vector_has_unknown(typed) || fmod(y.value, 90) != 0)) {
            give_polar(model, slot_of(id), x, y);
            return;
        }
        /* Along an axis the components are plain without a line of working. */
        const Vec2 value = vector_get_value(typed);
        y = x;
        x.value = value.x;
        y.value = value.y;
    }
    y.unknown |= typed.form == VECTOR_SINGLE && x.unknown;
    int variables[2];
    model_find_fact(model, id, variables);
    give(model, variables[0], x);
    give(model, variables[1], y);
}

static void give_number(Model *model, FactId id)
{
    TypedNumber number = model->facts->list[id].typed.part[0];
    int variables[2];
    model_find_fact(model, id, variables);
    if (id == FACT_ENERGY_LOST && number.is_share) {
        variables[0] = old_model_find(model, "f", (Slot){0});
    } else if (id == FACT_ENERGY_LOST && model_is(model, IF_GAIN)) {
        number.value = -number.value;
    } else if (id == FACT_NORMAL) {
        number.value = fmod(number.value, 360);
    }
    const bool is_angle = model->quantities[variables[0]].is_angle;
    const bool has_use = id == FACT_NORMAL    ? model_is(model, IF_AXIS)
                         : id == FACT_GRAVITY ? model->conditions & (IF_FALL | IF_RISE)
                                              : true;
    if (has_use && !(is_angle && model->reading.on_a_line)) {
        give(model, variables[0], number);
    }
    const Vec2 push = facts_get_own_push(model->facts, id);
    for (int axis = 0; axis < 2 && vec2_length(push) > 0 && model_is(model, IF_PLANE); axis++) {
        give_named(model, id == FACT_IMPULSE ? "J1_" : "F1_", (Slot){.axis = axis},
                   (TypedNumber){.value = axis == 0 ? push.x : push.y});
    }
}

static double given_speed(const Model *model, FactId id)
{
    return is_given(model, id) ? vec2_length(vector_get_value(model->facts->list[id].typed)) : NAN;
}

static unsigned find_conditions(const Model *model)
{
    static const unsigned kinds[PROBLEM_KIND_COUNT] = {IF_BOUNCE, IF_STICK, IF_EXPLODE, 0};
    const Facts *facts = model->facts;
    const Reading reading = model->reading;
    const bool has_axis = model->bodies <= 2 && (reading.on_a_line || facts->kind != PROBLEM_STICK);
    const double before = given_speed(model, FACT_BEFORE);
    const bool speeds_up =
        facts->kind == PROBLEM_ONE_BODY && (before == 0 || given_speed(model, FACT_AFTER) > before);
    const bool elastic =
        reading.elastic || (is_given(model, FACT_RESTITUTION) &&
                            facts->list[FACT_RESTITUTION].typed.part[0].value == 1);
    const double m1 = facts->list[FACT_MASS].typed.part[0].value,
                 m2 = facts->list[FACT_MASS + 1].typed.part[0].value;
    const bool lopsided = is_given(model, FACT_MASS) && is_given(model, FACT_MASS + 1) &&
                          fmax(m1, m2) > MUCH_HEAVIER * fmin(m1, m2);
    const bool gains =
        facts->kind == PROBLEM_EXPLODE || speeds_up || is_stated(model, FACT_ENERGY_RELEASED);

    return kinds[facts->kind] | (reading.on_a_line ? IF_LINE : IF_PLANE) |
           (model->bodies == 1   ? IF_ALONE
            : model->bodies == 2 ? IF_PAIR
                                 : IF_CROWD) |
           (has_axis ? IF_AXIS : 0) |
           (has_axis && (reading.normal || is_given(model, FACT_NORMAL)) ? IF_NORMAL_GIVEN : 0) |
           (elastic ? IF_ELASTIC : 0) |
           (facts->list[FACT_ENERGY_LOST].typed.part[0].is_share ? IF_SHARE_GIVEN : 0) |
           (gains ? IF_GAIN : 0) | (lopsided ? IF_LOPSIDED : 0) |
           (is_given(model, FACT_PARTING_SPEED) ? IF_PARTING_GIVEN : 0) |
           (is_stated(model, FACT_FALL) ? IF_FALL : 0) |
           (is_stated(model, FACT_RISE) ? IF_RISE : 0) |
           (vec2_length(facts_get_push(facts)) > 0 ? IF_PUSH_GIVEN : 0) |
           (facts_find_riser(facts) == 1 ? IF_SECOND_RISES : 0) |
           (is_stated(model, FACT_STOPPING_DISTANCE) ? IF_DISTANCE : 0);
}

/* How many of the velocity's components are given. */
static int count_given(Model *model, FactId id, bool *all_zero)
{
    int variables[2], count = 0;
    model_find_fact(model, id, variables);
    *all_zero = true;
    for (int i = 0; i < 2 && variables[i] != NO_VARIABLE; i++) {
        const bool known = model->given.known & variable_set(variables[i]);
        count += known;
        *all_zero = *all_zero && known && amount_is_zero(model->given.of[variables[i]]);
    }
    return count;
}

static bool is_still(Model *model, FactId id)
{
    bool all_zero = false;
    return id % MAX_BODIES >= model->bodies || (count_given(model, id, &all_zero) > 0 && all_zero);
}

static bool lacks_direction(Model *model, FactId id)
{
    bool all_zero = false;
    return count_given(model, id, &all_zero) == 0 &&
           !(model->velocity[id % MAX_BODIES][id >= FACT_AFTER] & IF_BY_ANGLE);
}

static void assume_rest(Model *model)
{
    const Facts *facts = model->facts;
    for (unsigned body = 1; body < model->bodies; body++) {
        if (is_blank(model, FACT_BEFORE + body)) {
            assume(model, FACT_BEFORE + body, 0,
                   g_strdup_printf(_("Ball %u is taken to start at rest."), body + 1));
        }
    }
    if (model->reading.at_rest) {
        assume(model, FACT_BEFORE, 0, g_strdup(_("The whole is taken to start at rest.")));
    }
    const bool is_stopped = is_stated(model, FACT_STOPPING_DISTANCE) && !model_is(model, IF_GAIN) &&
                            !is_stated(model, FACT_RESTITUTION) && !model_is(model, IF_RISE);
    if (model->bodies == 1 && is_blank(model, FACT_AFTER) &&
        (facts->kind == PROBLEM_STICK || is_stopped)) {
        assume(model, FACT_AFTER, 0, g_strdup(_("The body is brought to rest.")));
    }
}

static void assume_push(Model *model, bool to_the_left)
{
    g_ptr_array_add(model->assumptions,
                    g_strdup(to_the_left ? _("The force is taken to act to the left.")
                                         : _("The force is taken to act to the right.")));
    if (is_given(model, FACT_IMPULSE) || is_given(model, FACT_FORCE)) {
        model->doubt = to_the_left ? _("The push is taken to be to the left. To reverse it, type + "
                                       "before the force or impulse.")
                                   : _("The push is taken to be to the right. To reverse it, type "
                                       "− before the force or impulse.");
    }
}

static void assume_normal(Model *model)
{
    if (model->facts->kind == PROBLEM_ONE_BODY) {
        assume(model, FACT_NORMAL, 0, NULL);
        assume_push(model, true);
    } else if (model->bodies == 1) {
        model->doubt = _("The wall is taken to be vertical, with its normal at 0°. For a floor, "
                         "give the normal as −90°.");
        assume(model, FACT_NORMAL, 0, g_strdup(model->doubt));
    } else {
        assume(model, FACT_NORMAL, 0, g_strdup(_("The normal is taken to be at 0°.")));
    }
}

/* On a line, says which way the push goes where the facts would allow either. */
static void assume_side(Model *model)
{
    const bool is_left = model->reading.side > 0;
    bool is_told = is_given(model, FACT_NORMAL) || model_is(model, IF_PUSH_GIVEN);
    if (!model_is(model, IF_LINE | IF_AXIS) || is_told) {
        return;
    }
    if (model->facts->kind == PROBLEM_ONE_BODY) {
        is_told = (is_given(model, FACT_BEFORE) || model_is(model, IF_FALL)) &&
                  (is_given(model, FACT_AFTER) || model_is(model, IF_RISE) || model->assumed != 0);
        if (!is_told && (model->conditions & (IF_FALL | IF_RISE)) == 0) {
            assume_push(model, is_left);
        }
        return;
    }
    const bool is_open = model_is(model, IF_EXPLODE) && !is_given(model, FACT_AFTER) &&
                         !is_given(model, FACT_AFTER + 1);
    if (is_open || (!is_left && !model_is(model, IF_EXPLODE))) {
        g_ptr_array_add(model->assumptions,
                        g_strdup(is_left ? _("Ball 1 is taken to be on the left.")
                                         : _("Ball 1 is taken to be on the right.")));
    }
}

/* A height gives only a speed. On a line the direction is plain, unless two bodies move. */
static void direct_heights(Model *model)
{
    const int side = model->reading.side;
    const unsigned riser = facts_find_riser(model->facts);
    if (model_is(model, IF_FALL | IF_LINE)) {
        int *sign = &model->sign[old_model_find(model, "v1", (Slot){0})];
        *sign = *sign != 0 ? *sign : side;
    }
    if (model_is(model, IF_RISE | IF_LINE | IF_SECOND_STILL) &&
        (riser == 1 || !model_is(model, IF_BOUNCE | IF_PAIR))) {
        int *sign = &model->sign[old_model_find(model, "v#'", (Slot){.body = riser})];
        *sign = *sign != 0 ? *sign : riser == 1 || model_is(model, IF_STICK) ? side : -side;
    }
    if (model_is(model, IF_RISE | IF_PAIR) && !model_is(model, IF_STICK)) {
        g_ptr_array_add(model->assumptions,
                        g_strdup_printf(_("It is ball %u that is taken to rise."), riser + 1));
    }
    if (!model_is(model, IF_PLANE)) {
        return;
    }
    if (is_given(model, FACT_FALL) && is_blank(model, FACT_BEFORE)) {
        const double normal = model->facts->list[FACT_NORMAL].typed.part[0].value;
        const bool down = model->bodies == 1 && vec2_polar(1, normal).y < 0;
        give_named(model, "φ1", (Slot){0}, (TypedNumber){.value = down ? -90 : 0});
        model->velocity[0][0] |= IF_BY_ANGLE;
        g_ptr_array_add(model->assumptions,
                        g_strdup(down ? _("Ball 1 is taken to fall straight down.")
                                      : _("Ball 1 is taken to arrive along the x axis.")));
    }
    model->velocity[0][0] |= is_given(model, FACT_FALL) ? IF_SPEED_GIVEN : 0;
    model->velocity[riser][1] |= is_given(model, FACT_RISE) ? IF_SPEED_GIVEN : 0;
}

/* On a line a ball goes on, or turns back. */
static void direct_on_a_line(Model *model, unsigned body)
{
    const int turn = model->facts->list[FACT_DEFLECTION + body].typed.part[0].value == 0 ? 1 : -1;
    for (int after = 0; after < 2; after++) {
        const int known = old_model_find(model, "v#^", (Slot){body, !after, 0});
        const int other = old_model_find(model, "v#^", (Slot){body, after, 0});
        if (model->given.known & variable_set(known)) {
            model->directed |= variable_set(other);
            model->sign[other] = model->given.of[known].part[0].value < 0 ? -turn : turn;
        }
    }
}

/* A deflection gives the direction after from the one before, or else the other way about. */
static void direct_deflections(Model *model)
{
    for (unsigned body = 0; body < 2; body++) {
        if (is_given(model, FACT_DEFLECTION + body) && model_is(model, IF_LINE)) {
            direct_on_a_line(model, body);
        } else if (is_given(model, FACT_DEFLECTION + body)) {
            unsigned *velocity = model->velocity[body];
            velocity[1] |= IF_TURN_GIVEN;
            if (lacks_direction(model, FACT_AFTER + body)) {
                velocity[1] |= IF_BY_ANGLE;
            } else if (lacks_direction(model, FACT_BEFORE + body)) {
                velocity[0] |= IF_BY_ANGLE;
            }
        }
    }
}

static void share_velocities(Model *model)
{
    const unsigned own = IF_TURN_GIVEN;
    for (int after = 0; after < 2; after++) {
        unsigned shared = 0;
        for (unsigned body = 0; body < model->bodies; body++) {
            shared |= model->velocity[body][after] & ~own;
        }
        for (unsigned body = 0; body < model->bodies; body++) {
            model->velocity[body][after] |=
                model_is(model, after ? IF_STICK : IF_EXPLODE) ? shared : 0;
        }
    }
}

/* A book that prints 8.00 or 17.0 is counting digits, and wants no fraction for an answer. */
static bool is_measured(const OldFact *fact)
{
    const char *mark = fact->comma == COMMA_IS_DECIMAL ? ".," : ".";
    for (const char *at = fact->text; (at = strpbrk(at, mark)) != NULL; at++) {
        if (at[strspn(at + 1, "0123456789")] == '0') {
            return true;
        }
    }
    return false;
}

static void give_fact(Model *model, FactId id)
{
    const VariableSet earlier = model->given.known;
    (fact_is_velocity(id) ? give_velocity : give_number)(model, id);
    const VariableSet measured =
        is_measured(&model->facts->list[id]) ? model->given.known & ~earlier : 0;
    for (int variable = 0; variable < model->variable_count; variable++) {
        model->given.of[variable].part[0].exact &= (measured & variable_set(variable)) == 0;
    }
}

void model_read_facts(Model *model)
{
    model->conditions = find_conditions(model);
    for (FactId id = 0; id < FACT_COUNT; id++) {
        if (is_stated(model, id)) {
            give_fact(model, id);
        }
    }
    assume_rest(model);
    assume_side(model);
    if (model->reading.normal) {
        assume_normal(model);
    }
    if (model->reading.elastic) {
        assume(model, FACT_RESTITUTION, 1, g_strdup(_("The collision is taken to be elastic.")));
    }
    if ((model->conditions & (IF_FALL | IF_RISE)) && is_blank(model, FACT_GRAVITY)) {
        assume(model, FACT_GRAVITY, DEFAULT_GRAVITY, NULL);
    }
    model->conditions |= (is_still(model, FACT_BEFORE) ? IF_FIRST_STILL : 0) |
                         (is_still(model, FACT_BEFORE + 1) ? IF_SECOND_STILL : 0);
    direct_heights(model);
    share_velocities(model);
    direct_deflections(model);
    share_velocities(model);
}
