/* The first step in a scene: do they touch, and are they closing? */
#include "steps/steps.h"
#include "working/prose.h"

#include <float.h>
#include <glib/gi18n.h>

/* However far from the origin, no more than this share of a radius is put down to rounding. */
#define MOST_POSITION_NOISE 1e-11

static void give_places(WorkingBuilder *builder)
{
    const Collision *collision = builder->scope.collision;
    FOR_EACH_BALL (builder) {
        const Participant *ball = &collision->balls[builder->scope.in_hand];
        const double reach =
            vec2_length(ball->position) + vec2_length(ball->before) * collision->time;
        const double noise = builder->drift * ball->radius +
                             fmin(2 * DBL_EPSILON * reach, MOST_POSITION_NOISE * ball->radius);
        builder_give(builder, "r#", amount_given(amount_scalar(ball->radius, 0)));
        builder_give(builder, "x#", amount_scalar(ball->position.x, noise));
        builder_give(builder, "y#", amount_scalar(ball->position.y, noise));
    }
}

static void write_angle(WorkingBuilder *builder)
{
    builder_give(builder, "θ",
                 amount_scalar(vec2_degrees(builder->scope.collision->contacts->normal), 0));
    builder_state(builder, "θ");
}

void steps_write_closing(WorkingBuilder *builder)
{
    outline_section(builder, "%s", _("Closing speed"));
    if (builder->scope.collision->ball_count == 1) {
        builder_derive(builder, "w = v1 · (cos θ, sin θ)");
    } else if (builder_knows(builder, "θ")) {
        builder_derive(builder, "w = (v1 - v2) · (cos θ, sin θ)");
    } else {
        builder_derive(builder, "w = (v1 - v2) · (Δx, Δy)/d");
    }
}

const char *steps_get_limit_text(void)
{
    return _("Ever smaller bounces would follow without end, so Carom goes straight to where "
             "they lead: no rebound, <i>e</i> = 0.");
}

void steps_remark_on_body(WorkingBuilder *builder)
{
    if (collision_count_members(builder->scope.collision, outline_ball(builder)) == 1) {
        return;
    }
    g_autofree char *subscript =
        ball_names_dup_subscript(builder->scope.names, outline_ball(builder));
    /* Translators: a name such as "Body 2+3", then the number or letter of one of its balls. */
    g_autofree char *remark = g_strdup_printf(
        _("%s is stuck together: it moves as one and does not turn. The subscript %s stands for "
          "all of it."),
        outline_name(builder), subscript);
    prose_append(&builder->section->remark, remark);
}

static void write_wall_contact(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Collision *collision = working->collision;
    const bool at_cushion = collision->contacts->wall >= WALL_CUSHION;
    outline_step(working, STEP_CONTACT,
                 collision->stepped ? _("The frame finds a wall")
                 : at_cushion       ? _("Contact with the cushion")
                                    : _("Contact with the wall"));
    outline_section(builder, "%s", _("Direction into the wall"));
    write_angle(builder);
    if (at_cushion) {
        outline_remark(builder, "%s",
                       _("The cushion is a smooth wall. This is the direction from the body’s "
                         "centre to the point where they touch."));
    }
    steps_write_closing(builder);

    if (collision->stepped && builder_value(builder, "w") <= 0) {
        outline_explain(builder, "%s",
                        _("The ball is past the wall but is not moving further in. This engine "
                          "does not ask, and bounces it all the same."));
    } else if (collision->stepped) {
        outline_explain(builder, "%s",
                        _("This engine looks only once a frame, so it bounces the ball where it "
                          "is now, not where it touches the wall."));
    } else if (collision_is_limit(collision)) {
        outline_explain(builder, "%s", steps_get_limit_text());
    } else {
        outline_explain(
            builder,
            _("The body touches the wall and is closing on it at %s m/s, so it must bounce."),
            builder_text(builder, "w"));
    }
}

static void explain_stepped(WorkingBuilder *builder)
{
    const double overlap = builder_value(builder, "r1 + r2 - d"),
                 closing = builder_value(builder, "w");
    if (overlap < 0) {
        outline_explain(builder,
                        _("The balls are still %s m apart. This engine sees that they would "
                          "overlap in the next frame, and bounces them early."),
                        builder_text(builder, "d - (r1 + r2)"));
    } else if (closing < 0) {
        outline_explain(builder,
                        _("The balls overlap by %s m but are already parting. This engine does "
                          "not ask, and applies the collision formula all the same."),
                        builder_text(builder, "r1 + r2 - d"));
    } else if (overlap > 0) {
        outline_explain(builder,
                        _("The balls overlap by %s m: this engine looks only once a frame, and "
                          "has missed the instant of contact."),
                        builder_text(builder, "r1 + r2 - d"));
    } else {
        outline_explain(
            builder, "%s",
            _("By luck, this frame falls on the very instant at which the balls touch."));
    }
}

static void write_pair_contact(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Collision *collision = working->collision;
    const bool named = ball_names_get(working->names, collision->balls[0].ball) != NULL ||
                       ball_names_get(working->names, collision->balls[1].ball) != NULL;
    outline_step(working, STEP_CONTACT,
                 collision->stepped ? _("The frame finds a collision")
                 : named            ? _("They touch")
                                    : _("The balls touch"));
    outline_section(builder, "%s", _("Distance between the centres"));
    builder_derive(builder, "Δx = x2 - x1");
    builder_derive(builder, "Δy = y2 - y1");
    builder_derive(builder, "d = √(Δx² + Δy²)");
    builder_work_out(builder, "r1 + r2", "d");
    if (builder_is_zero(builder, "d")) {
        outline_remark(builder, "%s",
                       _("The centres coincide, so they give no direction. The engine picks one."));
        write_angle(builder);
    }
    steps_write_closing(builder);

    if (collision->stepped) {
        explain_stepped(builder);
    } else if (collision_is_limit(collision)) {
        outline_explain(builder, "%s", steps_get_limit_text());
    } else {
        outline_explain(builder,
                        _("The centres are as far apart as the two radii together, so they touch. "
                          "They are closing at %s m/s, so they collide."),
                        builder_text(builder, "w"));
    }
}

void steps_write_contact(Working *working)
{
    give_places(working->builder);
    if (working->kind == WORKING_WALL) {
        write_wall_contact(working);
    } else {
        write_pair_contact(working);
    }
    FOR_EACH_BALL (working->builder) {
        steps_remark_on_body(working->builder);
    }
}
