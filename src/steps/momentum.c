/* Which collisions get the momentum working, and the steps that all of them share. */
#include "steps/momentum.h"

#include "steps/steps.h"

#include <float.h>
#include <glib/gi18n.h>

/* A velocity that strays from the line of centres by less than this share is on it. */
#define STRAY 1e-10

/* Right, or else up. Zero unless all the motion is along the line of centres. */
static Vec2 find_positive(const Collision *collision)
{
    const Vec2 normal = vec2_unit(vec2_without_noise(collision->contacts->normal, STRAY));
    const Scale scale = working_measure(collision);
    for (const Participant *ball = collision->balls;
         ball < collision->balls + collision->ball_count; ball++) {
        if (fabs(vec2_cross(normal, ball->before)) > STRAY * scale_for_ball(scale, ball)) {
            return vec2(0, 0);
        }
    }
    return normal.x > 0 || (normal.x == 0 && normal.y > 0) ? normal : vec2_sub(vec2(0, 0), normal);
}

/* A frame-stepped engine's collision is about its contact, which only the six steps show. */
bool momentum_is_optional(const Working *working)
{
    const Collision *collision = working->collision;
    return working_has_one_contact(working) && !collision->stepped &&
           collision->contacts->law == LAW_BOUNCE && vec2_length(find_positive(collision)) > 0;
}

bool momentum_applies(const Working *working)
{
    return working->collision->contacts->law != LAW_BOUNCE
               ? working_has_one_contact(working)
               : working->style.on_a_line && momentum_is_optional(working);
}

static void put_on_line(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Collision *collision = working->collision;
    const bool slanted = working->positive.x != 0 && working->positive.y != 0;
    builder->scope.on_a_line = true;
    builder->scope.second_behind = vec2_dot(collision->contacts->normal, working->positive) < 0;
    FOR_EACH_BALL (builder) {
        const Vec2 velocity = builder_vector(builder, "v#");
        const double noise = builder_amount(builder, "v#").part[0].noise +
                             (slanted ? 4 * DBL_EPSILON * vec2_length(velocity) : 0);
        builder_give(builder, "v#",
                     amount_given(amount_scalar(vec2_dot(velocity, working->positive), noise)));
    }
}

static const char *get_before_title(const Working *working)
{
    const Vec2 positive = working->positive;
    if (!working_is_on_a_line(working)) {
        return _("Find each momentum");
    }
    return positive.y == 0   ? _("Take right as positive")
           : positive.x == 0 ? _("Take up as positive")
           : positive.y > 0  ? _("Take up and to the right as positive")
                             : _("Take down and to the right as positive");
}

static void explain_before(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Vec2 positive = working->positive;
    if (!working_is_on_a_line(working)) {
        outline_explain(builder, "%s",
                        _("Momentum is mass times velocity. It is a vector, with a part in "
                          "<i>x</i> and a part in <i>y</i>."));
    } else if (positive.x == 0 || positive.y == 0) {
        outline_explain(builder, "%s",
                        _("All the motion is along one line, so a sign is enough to give a "
                          "direction. Momentum is mass times velocity."));
    } else {
        builder_give(builder, "θ", amount_scalar(vec2_degrees(positive), 0));
        outline_explain(builder,
                        _("All the motion is along one line, at %s° to the <i>x</i> axis, so a "
                          "sign is enough to give a direction. Momentum is mass times velocity."),
                        builder_text(builder, "θ"));
    }
}

static void write_before(Working *working)
{
    WorkingBuilder *builder = working->builder;
    outline_named_step(working, ROLE_GIVEN, "before", C_("step", "Before"),
                       get_before_title(working));
    explain_before(working);
    FOR_EACH_BALL (builder) {
        outline_body_section(builder);
        steps_remark_on_body(builder);
        builder_state_together(builder, "m# v#");
        builder_derive(builder, "p# = m# v#");
    }
    const Contact *contact = working->collision->contacts;
    if (contact->law == LAW_EXPLODE) {
        builder_give(builder, "Ereleased", amount_given(amount_scalar(contact->energy, 0)));
        outline_section(builder, "%s", _("The explosion"));
        builder_state(builder, "Ereleased");
    } else if (contact->law == LAW_BOUNCE && contact->restitution < 1) {
        outline_section(builder, "%s", _("Restitution"));
        builder_state(builder, "e");
    }
}

void momentum_write(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Law law = working->collision->contacts->law;
    working->by_momentum = true;
    working->positive = find_positive(working->collision);
    builder->part = "";
    if (working_is_on_a_line(working)) {
        put_on_line(working);
    }
    /* The laws speak of the velocities after before they are found. */
    FOR_EACH_BALL (builder) {
        builder_note(builder, "v#' = v#");
    }

    write_before(working);
    if (working->kind == WORKING_WALL) {
        momentum_write_wall(working);
    } else if (law == LAW_STICK) {
        momentum_write_sticking(working);
    } else if (law == LAW_EXPLODE) {
        momentum_write_explosion(working);
    } else {
        momentum_write_bounce(working);
    }
    steps_write_check(working, NULL);
}

Working *momentum_new_working(const Working *working)
{
    Style style = working->style;
    style.on_a_line = true;
    g_autoptr(Working) other = working_begin(collision_copy(working->collision), working->names,
                                             working->kind, working->builder->drift, style);
    other->number = working->number;
    other->heading = g_strdup(working->heading);
    if (!momentum_applies(other)) {
        return NULL;
    }
    momentum_write(other);
    return g_steal_pointer(&other);
}

void momentum_write_law(Working *working, const char *after)
{
    WorkingBuilder *builder = working->builder;
    outline_named_step(working, ROLE_LAW, "momentum", C_("step", "Momentum"),
                       _("Momentum is conserved"));
    outline_section(builder, "%s", _("The total before equals the total after"));
    g_autofree char *law = g_strconcat("m1 v1 + m2 v2 = ", after, NULL);
    builder_state_law(builder, law);

    outline_section(builder, "%s", _("The total before"));
    if (working_is_on_a_line(working)) {
        builder_derive(builder, "p = m1 v1 + m2 v2");
    } else {
        builder_derive(builder, "px = m1 v1x + m2 v2x");
        builder_derive(builder, "py = m1 v1y + m2 v2y");
    }
}
