#include "derivation/collision-problem.h"

#include "formula/digits/digits.h"
#include "working/builder.h"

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

Problem *collision_problem_new(const Working *working, bool tidies)
{
    const Collision *collision = working->collision;
    const Contact *contact = collision->contacts;
    const StageKind kind = working->kind == WORKING_WALL ? STAGE_WALL
                           : contact->law == LAW_STICK   ? STAGE_STICK
                           : contact->law == LAW_EXPLODE ? STAGE_EXPLODE
                                                         : STAGE_BOUNCE;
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
    if (kind == STAGE_EXPLODE) {
        problem_give(problem, quantity_id(QUANTITY_ENERGY_RELEASED, 0, 1), contact->energy);
    } else if (kind != STAGE_STICK) {
        give(problem, quantity_id(QUANTITY_RESTITUTION, 0, 1), builder_amount(builder, "e"),
             tidies);
    }
    const double degrees =
        !working_is_on_a_line(working)
            ? vec2_degrees(vec2_without_noise(contact->normal, working->builder->drift))
        : vec2_dot(contact->normal, working->positive) < 0 ? 180
                                                           : 0;
    if (kind != STAGE_STICK) {
        give(problem, quantity_id(QUANTITY_NORMAL, 0, 1), amount_scalar(degrees, 0), false);
    }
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
