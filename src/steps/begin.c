/* What every working of a collision starts from, and what it leaves in the collision. */
#include "steps/steps.h"
#include "working/line.h"

Scale working_measure(const Collision *collision)
{
    Scale scale = {0};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const double own = vec2_length(collision->balls[i].before);
        scale.speed = fmax(scale.speed, own);
        scale.momentum = fmax(scale.momentum, own * collision->balls[i].mass);
    }
    return scale;
}

Amount working_velocity_amount(const Working *working, uint32_t index, Vec2 velocity)
{
    const Collision *collision = working->collision;
    const double speed = scale_for_ball(working_measure(collision), &collision->balls[index]);
    return amount_vector(velocity.x, velocity.y, working->builder->drift * speed);
}

Working *working_begin(Collision *collision, BallNames *names, WorkingKind kind, double drift,
                       Style style)
{
    WorkingBuilder *builder = builder_new(collision, style);
    builder->drift = drift;
    builder->scope.names = names;
    Working *working = g_new(Working, 1);
    *working = (Working){
        .kind = kind,
        .style = style,
        .collision = collision,
        .names = ball_names_ref(names),
        .builder = builder,
    };
    FOR_EACH_BALL (builder) {
        const uint32_t index = builder->scope.in_hand;
        const Participant *ball = &collision->balls[index];
        builder_give(builder, "m#", amount_given(amount_scalar(ball->mass, 0)));
        builder_give(builder, "v#",
                     amount_given(working_velocity_amount(working, index, ball->before)));
    }
    builder_give(builder, "e", amount_given(amount_scalar(collision->contacts[0].restitution, 0)));
    return working;
}

Vec2 steps_get_vector(const Working *working, const char *source)
{
    const Vec2 value = builder_vector(working->builder, source);
    return working_is_on_a_line(working) ? vec2_along(vec2(0, 0), working->positive, value.x)
                                         : value;
}

void steps_keep_result(Working *working)
{
    const WorkingBuilder *builder = working->builder;
    working->collision->balls[builder->scope.in_hand].after = steps_get_vector(working, "v#'");
}

GPtrArray *steps_dup_outcome_lines(const Working *working, LawForm form)
{
    const Law law = working->collision->contacts->law;
    Section section = {.lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free)};
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    builder->section = &section;
    if (law == LAW_STICK) {
        builder_derive(builder, "v' = (m1 v1 + m2 v2)/(m1 + m2)");
    } else {
        FOR_EACH_BALL (builder) {
            if (law == LAW_EXPLODE) {
                builder_derive(builder, "v#' = v# + J#/m#");
            } else {
                law_apply(builder, form);
            }
        }
    }
    g_free(section.remark);
    return section.lines;
}
