#include "steps/system.h"

#include "steps/steps.h"
#include "working/prose.h"

#include <glib/gi18n.h>

enum { MOST_MEMBERS = 32 };

/* The members as a collision of their own, in which those that are not hit keep their velocity. */
static uint32_t list_members(const Collision *collision, const Snapshot *before, uint32_t members,
                             Participant balls[MOST_MEMBERS])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < MIN(before->ball_count, MOST_MEMBERS); i++) {
        const Ball *ball = &before->balls[i];
        const Participant *hit = collision_find(collision, i);
        if (members >> i & 1) {
            balls[count++] = (Participant){.ball = i,
                                           .mass = ball->mass,
                                           .before = ball->velocity,
                                           .after = hit != NULL ? hit->after : ball->velocity};
        }
    }
    return count;
}

static bool keeps_to_line(const Working *working, const Collision *system)
{
    bool keeps = working_is_on_a_line(working);
    for (uint32_t i = 0; i < system->ball_count; i++) {
        const Vec2 velocity = system->balls[i].before;
        keeps = keeps && fabs(vec2_cross(velocity, working->positive)) <=
                             working->builder->drift * vec2_length(velocity);
    }
    return keeps;
}

static void write_total(WorkingBuilder *builder, const Working *working, bool after)
{
    const char *prime = after ? "'" : "";
    g_autoptr(GString) equation = g_string_new(NULL);
    g_string_printf(equation, "p%s", prime);
    FOR_EACH_BALL (builder) {
        const uint32_t i = builder->scope.in_hand;
        const Participant *ball = &builder->scope.collision->balls[i];
        const Vec2 velocity = after ? ball->after : ball->before;
        const double noise = working->builder->drift * working_measure(working->collision).speed;
        builder_give(builder, "m#", amount_given(amount_scalar(ball->mass, 0)));
        builder_give(builder, after ? "v#'" : "v#",
                     amount_given(builder->scope.on_a_line
                                      ? amount_scalar(vec2_dot(velocity, working->positive), noise)
                                      : amount_vector(velocity.x, velocity.y, noise)));
        g_string_append_printf(equation, " %c m%u v%u%s", i == 0 ? '=' : '+', i + 1, i + 1, prime);
    }
    builder_derive(builder, equation->str);
}

/* The name of what pushes on the system from outside, as prose; or NULL. */
static char *dup_outsider(const Working *working, uint32_t ball_count, uint32_t members)
{
    if (collision_has_wall(working->collision)) {
        return g_strdup(C_("start of a sentence", "The wall"));
    }
    for (uint32_t i = 0; i < MIN(ball_count, MOST_MEMBERS); i++) {
        if (!(members >> i & 1) && collision_find(working->collision, i) != NULL) {
            return prose_escape(ball_names_dup(working->names, i, AS_TITLE));
        }
    }
    return NULL;
}

void working_add_system(Working *working, const Snapshot *before, BallNames *names,
                        uint32_t members)
{
    Participant balls[MOST_MEMBERS];
    const Collision system = {
        .balls = balls, .ball_count = list_members(working->collision, before, members, balls)};
    bool is_hit = false;
    for (uint32_t i = 0; i < system.ball_count; i++) {
        is_hit = is_hit || collision_find(working->collision, balls[i].ball) != NULL;
    }
    g_autofree char *outsider = is_hit ? dup_outsider(working, before->ball_count, members) : NULL;

    g_autoptr(WorkingBuilder) builder = builder_new(&system, working->style);
    builder->scope.names = names;
    builder->scope.on_a_line = keeps_to_line(working, &system);
    builder->step = working_add_step(working, ROLE_CHECK, "system", C_("step", "System"),
                                     outsider != NULL ? _("An external force changes the total")
                                                      : _("The system keeps its momentum"));
    outline_section(builder, "%s", _("The system’s momentum, before and after"));
    write_total(builder, working, false);
    write_total(builder, working, true);
    if (outsider == NULL) {
        outline_explain(builder, "%s",
                        is_hit ? _("The pushes are between members of the system, so they are "
                                   "internal, and cancel. No net external force acts.")
                               : _("This collision is outside the system, and pushes on none of "
                                   "its members."));
        return;
    }
    outline_section(builder, "%s", _("The change is the impulse from outside"));
    builder_work_out(builder, "p' - p", "p");
    /* Translators: a name such as "Ball 3" or "The wall", and then an impulse. */
    outline_explain(builder,
                    _("%s is outside the system, so its push is an external force. The total "
                      "changes by exactly that impulse, %s N·s."),
                    outsider, builder_text(builder, "p' - p"));
}
