/* Rounds of several contacts, and collapses. No two-ball law gives their impulses, so those are the
 * engine's; what follows from them is worked, for the first few balls and contacts. */
#include "steps/steps.h"

#include <glib/gi18n.h>

/* The share of an impulse, or of a total, that solving a round may leave as noise. */
#define SOLVER_NOISE 1e-12

/* A longer sum does not fit on a line. */
enum { MOST_TERMS = 4 };

bool steps_is_corner(const Collision *collision)
{
    return collision->ball_count == 1 && collision->contact_count == 2 &&
           vec2_dot(collision->contacts[0].normal, collision->contacts[1].normal) == 0;
}

static void remark_on_unlisted(WorkingBuilder *builder, uint32_t count)
{
    if (count > MOST_LISTED) {
        outline_remark(builder, _("These are the first %d of %u."), MOST_LISTED, count);
    }
}

static void write_impulses(WorkingBuilder *builder, const char *heading)
{
    const Collision *collision = builder->scope.collision;
    outline_section(builder, "%s", heading);
    remark_on_unlisted(builder, collision->contact_count);
    for (uint32_t i = 0; i < MIN(collision->contact_count, MOST_LISTED); i++) {
        const double impulse = collision->contacts[i].impulse;
        g_autofree char *name = g_strdup_printf("J@%u", i + 1);
        builder_give(builder, name, amount_scalar(impulse, SOLVER_NOISE * fabs(impulse)));
        builder_state(builder, name);
    }
}

static void write_contacts(WorkingBuilder *builder)
{
    const Collision *collision = builder->scope.collision;
    outline_section(builder, "%s", _("The normal of each contact"));
    remark_on_unlisted(builder, collision->contact_count);
    for (uint32_t i = 0; i < MIN(collision->contact_count, MOST_LISTED); i++) {
        const Vec2 normal = collision->contacts[i].normal;
        g_autofree char *name = g_strdup_printf("n@%u", i + 1);
        builder_give(builder, name, amount_vector(normal.x, normal.y, SOLVER_NOISE));
        builder_state(builder, name);
    }
}

static void remark_on_bodies(WorkingBuilder *builder)
{
    FOR_EACH_BALL (builder) {
        steps_remark_on_body(builder);
    }
}

/* "J# = J@1 n@1 - J@2 n@2": the pushes on the ball in hand. */
static char *dup_net_impulse(const WorkingBuilder *builder)
{
    const Collision *collision = builder->scope.collision;
    const Participant *ball = &collision->balls[builder->scope.in_hand];
    GString *equation = g_string_new("J# = ");
    bool first = true;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        if (collision_find(collision, contact->a) == ball) {
            g_string_append(equation, first ? "-" : " - ");
        } else if (contact->wall == WALL_NONE && collision_find(collision, contact->b) == ball) {
            g_string_append(equation, first ? "" : " + ");
        } else {
            continue;
        }
        g_string_append_printf(equation, "J@%u n@%u", i + 1, i + 1);
        first = false;
    }
    g_string_append(equation, first ? "(0, 0)" : "");
    return g_string_free(equation, FALSE);
}

static void work_velocities(Working *working)
{
    WorkingBuilder *builder = working->builder;
    FOR_EACH_BALL (builder) {
        g_autofree char *net_impulse = dup_net_impulse(builder);
        outline_body_section(builder);
        builder_derive(builder, net_impulse);
        builder_derive(builder, "v#' = v# + J#/m#");
        builder_note(builder, "Δv# = J#/m#");
        if (builder->scope.in_hand > 0) {
            outline_summarize(builder, "v#'");
        }
        steps_keep_result(working);
    }
}

static void state_velocities(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const Collision *collision = working->collision;
    outline_section(builder, "%s", _("Velocities after"));
    remark_on_unlisted(builder, collision->ball_count);
    FOR_EACH_BALL (builder) {
        const uint32_t i = builder->scope.in_hand;
        builder_give(builder, "v#'",
                     working_velocity_amount(working, i, collision->balls[i].after));
        builder_state(builder, "v#'");
        builder_note(builder, "Δv# = v#' - v#");
        builder_note(builder, "J# = m# Δv#");
    }
}

static void give_totals(WorkingBuilder *builder, bool after)
{
    const Collision *collision = builder->scope.collision;
    Vec2 momentum = {0};
    double size = 0, energy = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const Vec2 velocity = after ? ball->after : ball->before;
        momentum = vec2_along(momentum, velocity, ball->mass);
        size += ball->mass * vec2_length(velocity);
        energy += ball->mass * vec2_dot(velocity, velocity) / 2;
    }
    builder_give(builder, after ? "p'" : "p",
                 amount_vector(momentum.x, momentum.y, SOLVER_NOISE * size));
    builder_give(builder, after ? "E'" : "E", amount_scalar(energy, SOLVER_NOISE * energy));
}

/* "m#1 v#1 + m#2 v#2 + m#3 v#3", from "m# v#". */
static char *dup_sum(const char *term, uint32_t count)
{
    GString *sum = g_string_new(NULL);
    for (uint32_t i = 1; i <= count; i++) {
        g_autofree char *whose = g_strdup_printf("#%u", i);
        g_autoptr(GString) own = g_string_new(term);
        g_string_replace(own, "#", whose, 0);
        g_string_append_printf(sum, "%s%s", i > 1 ? " + " : "", own->str);
    }
    return g_string_free(sum, FALSE);
}

static void write_total(WorkingBuilder *builder, const char *total, const char *term)
{
    const uint32_t count = builder->scope.collision->ball_count;
    if (count > MOST_TERMS) {
        builder_state(builder, total);
        return;
    }
    g_autofree char *sum = dup_sum(term, count), *equation = g_strconcat(total, " = ", sum, NULL);
    builder_derive(builder, equation);
}

static void write_check(Working *working)
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_CHECK, steps_get_check_title(&working->style));
    FOR_EACH_BALL (builder) {
        steps_write_ball_account(builder);
    }
    give_totals(builder, false);
    give_totals(builder, true);
    outline_section(builder, "%s", _("Totals, before and after"));
    write_total(builder, "p", "p#");
    write_total(builder, "p'", "p#'");
    const bool has_energy = style_has_met(&working->style, IDEA_ENERGY);
    if (!has_energy) {
        outline_aside(builder);
    }
    write_total(builder, "E", "E#");
    write_total(builder, "E'", "E#'");

    const bool wall = collision_has_wall(working->collision);
    if (!has_energy) {
        builder_note(builder, "Elost = E - E'");
        outline_explain(builder, "%s",
                        wall ? _("Any momentum that is missing went into the walls.")
                             : _("The total momentum is the same as before."));
        return;
    }
    if ((working->kind == WORKING_SEVERAL && builder_value(builder, "e") == 1) ||
        builder_value(builder, "E - E'") <= 0) {
        builder_note(builder, "Elost = 0");
        outline_explain(builder, "%s",
                        wall ? _("Kinetic energy is the same as before. Any momentum that is "
                                 "missing went into the walls.")
                             : _("Momentum and kinetic energy are the same as before."));
        return;
    }
    builder_derive(builder, "Elost = E - E'");
    outline_explain(builder,
                    wall ? _("Any momentum that is missing went into the walls. Of the kinetic "
                             "energy, %s J has gone into heat and sound.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    builder_text(builder, "Elost"));
}

static void explain_contacts(WorkingBuilder *builder)
{
    const uint32_t count = builder->scope.collision->contact_count;
    if (steps_is_corner(builder->scope.collision)) {
        outline_explain(builder, "%s", _("The ball meets two walls at the same instant."));
        return;
    }
    outline_explain(builder,
                    ngettext("%u contact closes at this instant.",
                             "%u contacts close at the same instant. They are solved together, so "
                             "that the numbering of the balls makes no difference.",
                             count),
                    count);
}

static bool shares_no_ball(const Collision *collision)
{
    uint32_t ends = 0;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        ends += collision->contacts[i].wall == WALL_NONE ? 2 : 1;
    }
    return ends == collision->ball_count;
}

static void explain_impulses(WorkingBuilder *builder)
{
    const Collision *collision = builder->scope.collision;
    const char *factor = builder_relation_text(builder, "1 + e");
    /* Translators: in these three, %s is a sign and a number, "= 2" or "≈ 1.667". */
    if (steps_is_corner(collision)) {
        outline_explain(
            builder,
            _("The walls are at right angles, so each bounces its own <n>normal</n> part as it "
              "would alone, with 1 + <i>e</i> %s times the push that would just stop it."),
            factor);
        return;
    }
    outline_explain(
        builder,
        shares_no_ball(collision)
            ? _("No ball is in two of these contacts, so each is an ordinary collision: find "
                "the push that would just stop its approach, and multiply it by 1 + <i>e</i> "
                "%s. Here <i>e</i> is the least of the contacts’ restitutions.")
            : _("The two-ball laws do not fix this answer, so Carom follows a convention: find "
                "the pushes that would just stop every approach, and multiply them by 1 + "
                "<i>e</i> %s. Here <i>e</i> is the least of the contacts’ restitutions."),
        factor);
}

static bool leave_as_one(const Collision *collision)
{
    for (uint32_t i = 1; i < collision->ball_count; i++) {
        if (vec2_distance(collision->balls[i].after, collision->balls->after) > 0) {
            return false;
        }
    }
    return true;
}

/* Sticking needs no convention: momentum alone gives each new body its velocity. */
static void write_sticking(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const uint32_t count = working->collision->ball_count;
    outline_named_step(working, ROLE_ANSWER, "solve", C_("step", "Solve"),
                       _("Divide by the total mass"));
    outline_explain(builder, "%s",
                    _("With no net external force, balls that stick share one velocity: their "
                      "total momentum over their total mass. The stuck body does not turn."));
    if (count > MOST_TERMS || !leave_as_one(working->collision)) {
        state_velocities(working);
        return;
    }
    g_autofree char *mass = dup_sum("m#", count);

    g_autofree char *velocity = g_strdup_printf("v' = p/(%s)", mass);
    outline_section(builder, "%s", _("The total before"));
    write_total(builder, "p", "m# v#");
    outline_section(builder, "%s", _("The velocity after"));
    builder_derive(builder, velocity);
    FOR_EACH_BALL (builder) {
        builder_note(builder, "v#' = v'");
        builder_note(builder, "Δv# = v#' - v#");
        builder_note(builder, "J# = m# Δv#");
        steps_keep_result(working);
    }
}

void steps_write_several(Working *working)
{
    WorkingBuilder *builder = working->builder;
    const uint32_t count = working->collision->contact_count;

    outline_step(working, STEP_CONTACT, _("Several contacts at once"));
    explain_contacts(builder);
    write_contacts(builder);
    remark_on_bodies(builder);
    if (working->collision->contacts->law == LAW_STICK) {
        write_sticking(working);
        write_check(working);
        return;
    }

    outline_step(working, STEP_EXCHANGE, _("Share out the impulses"));
    explain_impulses(builder);
    write_impulses(builder, _("The impulse at each contact"));

    outline_step(working, STEP_RECOMBINE, _("Add up the pushes on each ball"));
    outline_explain(builder, "%s",
                    _("Each impulse acts along its <n>normal</n>. A ball’s velocity changes by "
                      "the sum of its impulses, divided by its mass."));
    if (count <= MOST_LISTED && working->collision->ball_count <= MOST_LISTED) {
        work_velocities(working);
    } else {
        state_velocities(working);
    }
    write_check(working);
}

static const char *ending_text(const Collision *collision)
{
    bool stopped = true;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        stopped = stopped && vec2_length(collision->balls[i].after) == 0;
    }
    if (stopped) {
        return collision->ball_count > 1 ? _("The balls stop.") : _("The ball stops.");
    }
    return collision->ball_count > 1 && leave_as_one(collision)
               ? _("The balls move on together, at one velocity.")
               : _("The bouncing ends with no closing speed left at any contact.");
}

void steps_write_collapse(Working *working, uint64_t rounds)
{
    WorkingBuilder *builder = working->builder;
    const unsigned long count = rounds;

    outline_step(working, STEP_CONTACT, _("The bounces run together"));
    outline_explain(builder,
                    ngettext("This entry sums up %lu bounce. Ever smaller ones would follow "
                             "without end, so Carom goes straight to where they lead.",
                             "This entry sums up %lu bounces, ever smaller and closer together. "
                             "They would never end, so Carom goes straight to where they lead.",
                             count),
                    count);
    write_impulses(builder, _("The total impulse at each contact"));

    outline_step(working, STEP_RECOMBINE, _("The balls settle"));
    outline_explain(builder, "%s", ending_text(working->collision));
    state_velocities(working);
    write_check(working);
}
