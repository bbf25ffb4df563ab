#include "derivation/collision-problem.h"

#include "formula/digits/digits.h"
#include "steps/steps.h"

static void give(Problem *problem, QuantityId id, Amount amount, bool tidies)
{
    char *parts[2];
    for (int axis = 0; axis < 2; axis++) {
        const Scalar part = amount.part[axis];
        const double tidy = digits_round(part.value, TYPED_DIGITS);
        Amount own =
            amount_scalar(tidies && fabs(tidy - part.value) <= part.noise ? tidy : part.value, 0);
        own.part[0].noise = part.noise;
        parts[axis] = amount_to_calculator(tidies ? amount_with_fractions(own) : own, ALL_DIGITS);
    }
    g_autofree char *pair = g_strdup_printf("(%s; %s)", parts[0], parts[1]);
    problem_set_fact(problem, id, amount.is_vector ? pair : parts[0], COMMA_IF_CLEAR);
    g_free(parts[0]);
    g_free(parts[1]);
}

bool collision_problem_tells(const Working *working, uint32_t index)
{
    const unsigned given = working->brief.given;
    return working->collision->contacts->law == LAW_STICK
               ? given != 0
               : given & (index == 0 ? TOLD_FIRST_AFTER : TOLD_SECOND_AFTER) &&
                     index < working->collision->ball_count;
}

static void ask(Problem *problem, QuantityKind kind, uint32_t body, uint32_t stage)
{
    problem_set_fact(problem, quantity_id(kind, body, stage), "?", COMMA_IF_CLEAR);
}

static Amount get_velocity_after(const Working *working, uint32_t index)
{
    const Vec2 after = working->collision->balls[index].after;
    const Vec2 parts =
        working_is_on_a_line(working) ? vec2(vec2_dot(after, working->positive), 0) : after;
    Amount amount = working_velocity_amount(working, index, parts);
    amount.is_vector = !working_is_on_a_line(working);
    return amount;
}

/* Gives the cells that the class is told, and asks for those that it must find. */
static void follow_brief(Problem *problem, const Working *working, double contact_time, bool tidies)
{
    const Collision *collision = working->collision;
    const Law law = collision->contacts->law;
    const unsigned sought = working->brief.sought;
    for (uint32_t body = 1; body <= collision->ball_count; body++) {
        const bool has_own = law != LAW_STICK || body == 1;
        if (has_own && collision_problem_tells(working, body - 1)) {
            give(problem, quantity_id(QUANTITY_VELOCITY, body, 1),
                 get_velocity_after(working, body - 1), tidies);
        } else if (has_own && (sought | working->brief.given) != 0) {
            ask(problem, QUANTITY_VELOCITY, body, 1);
        }
        for (uint32_t stage = 0; stage < 2 && sought & SOUGHT_MOMENTUM; stage++) {
            if (law != (stage == 0 ? LAW_EXPLODE : LAW_STICK)) { /* one body has only the total */
                ask(problem, QUANTITY_MOMENTUM, body, stage);
            }
            if (collision->ball_count > 1) {
                ask(problem, QUANTITY_MOMENTUM, 0, stage);
            }
        }
        if (sought & SOUGHT_IMPULSE && !(sought & SOUGHT_FORCE)) {
            ask(problem, QUANTITY_IMPULSE, body, 1);
        }
    }
    if (sought & SOUGHT_FORCE) {
        problem_give(problem, quantity_id(QUANTITY_TIME, 0, 1), contact_time);
        ask(problem, QUANTITY_IMPULSE, 0, 1);
        ask(problem, QUANTITY_FORCE, 0, 1);
    }
    const QuantityKind energy =
        law == LAW_EXPLODE ? QUANTITY_ENERGY_RELEASED : QUANTITY_ENERGY_LOST;
    if (sought & SOUGHT_ENERGY && problem_get_fact(problem, quantity_id(energy, 0, 1)) == NULL) {
        ask(problem, energy, 0, 1);
    }
}

StageKind contact_get_stage_kind(const Contact *contact)
{
    return contact->wall != WALL_NONE    ? STAGE_WALL
           : contact->law == LAW_STICK   ? STAGE_STICK
           : contact->law == LAW_EXPLODE ? STAGE_EXPLODE
                                         : STAGE_BOUNCE;
}

Problem *collision_problem_new(const Working *working, double contact_time, bool tidies)
{
    const Collision *collision = working->collision;
    const Contact *contact = collision->contacts;
    const StageKind kind = contact_get_stage_kind(contact);
    Problem *problem = problem_new(collision->ball_count);
    problem_add_stage(problem, (Stage){kind, collision->ball_count, {0, 1}, false});

    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    FOR_EACH_BALL (builder) {
        const uint32_t body = builder->scope.in_hand + 1;
        give(problem, quantity_id(QUANTITY_MASS, body, 0), builder_amount(builder, "m#"), tidies);
        if (kind != STAGE_EXPLODE || body == 1) {
            give(problem, quantity_id(QUANTITY_VELOCITY, body, 0), builder_amount(builder, "v#"),
                 tidies);
        }
    }
    const bool tells = collision_problem_tells(working, 0) || collision_problem_tells(working, 1);
    if (kind == STAGE_EXPLODE && !tells) {
        problem_give(problem, quantity_id(QUANTITY_ENERGY_RELEASED, 0, 1), contact->energy);
    } else if (kind != STAGE_STICK && !tells) {
        give(problem, quantity_id(QUANTITY_RESTITUTION, 0, 1), builder_amount(builder, "e"),
             tidies);
    }
    const double degrees =
        !working_is_on_a_line(working)
            ? vec2_degrees(vec2_without_noise(contact->normal, working->builder->drift))
        : vec2_dot(contact->normal, working->positive) < 0 ? 180
                                                           : 0;
    /* In a plane, a velocity that is told says which way the push was. */
    if (kind != STAGE_STICK && (!tells || working_is_on_a_line(working))) {
        give(problem, quantity_id(QUANTITY_NORMAL, 0, 1), amount_scalar(degrees, 0), false);
    }
    follow_brief(problem, working, contact_time, tidies);
    return problem;
}

Origin collision_problem_get_origin(const Working *working)
{
    const Collision *collision = working->collision;
    Origin origin = {working->names, .positive = working->positive,
                     .drift = working->builder->drift};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        origin.balls[i] = collision->balls[i].ball;
        for (Casing casing = AS_TITLE; casing <= IN_SENTENCE; casing++) {
            origin.titles[i][casing] =
                working_dup_body_name(collision, working->names, origin.balls[i], casing);
        }
    }
    return origin;
}

void origin_clear(Origin *origin)
{
    for (int body = 0; body < MOST_BODIES; body++) {
        g_free(origin->titles[body][AS_TITLE]);
        g_free(origin->titles[body][IN_SENTENCE]);
    }
}
