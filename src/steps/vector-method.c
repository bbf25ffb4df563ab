/* Unit vectors along and across the line of centres, and dot products with them. */
#include "steps/methods.h"

void vector_find_axes(WorkingBuilder *builder)
{
    builder_derive(builder, builder_knows(builder, "θ") ? "n = (cos θ, sin θ)" : "n = (Δx, Δy)/d");
    builder_derive(builder, "t = (-ny, nx)");
}

void vector_split(WorkingBuilder *builder)
{
    builder_derive(builder, "v#n = v# · n");
    builder_derive(builder, "v#t = v# · t");
}

void vector_recombine(WorkingBuilder *builder)
{
    if (law_barely_moves(builder)) {
        law_add_change(builder, "(v1n - v2n) n");
    } else {
        builder_derive(builder, "v#' = v#n' n + v#t t");
    }
}

void vector_solve(Collision *collision)
{
    Contact *contact = collision->contacts;
    g_autoptr(WorkingBuilder) builder = builder_new(collision, DEFAULT_STYLE);
    builder_give(builder, "e", amount_scalar(contact->restitution, 0));
    builder_give(builder, "θ", amount_scalar(vec2_degrees(contact->normal), 0));
    vector_find_axes(builder);
    FOR_EACH_BALL (builder) {
        const Participant *ball = &collision->balls[builder->scope.in_hand];
        builder_give(builder, "m#", amount_scalar(ball->mass, 0));
        builder_give(builder, "v#", amount_vector(ball->before.x, ball->before.y, 0));
        vector_split(builder);
    }
    const LawForm form = law_get_form(builder);
    FOR_EACH_BALL (builder) {
        law_apply(builder, form);
        vector_recombine(builder);
        collision->balls[builder->scope.in_hand].after = builder_vector(builder, "v#'");
    }
    contact->impulse =
        builder_value(builder, collision->ball_count == 1 ? "(1 + e) m1 v1n"
                                                          : "(1 + e) m1 m2/(m1 + m2) (v1n - v2n)");
}
