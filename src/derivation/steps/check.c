/* The last step: momentum, energy and impulses, from the velocities just found. */
#include "derivation/steps/methods.h"
#include "derivation/steps/steps.h"

#include <glib/gi18n.h>

static bool is_too_fine(const WorkingBuilder *builder, const char *difference)
{
    const Amount amount = builder_amount(builder, difference);
    return hypot(amount.part[0].value, amount.part[1].value) <
           TOO_FINE * hypot(amount.part[0].size, amount.part[1].size);
}

void steps_write_ball_account(WorkingBuilder *builder)
{
    builder_derive(builder, "p# = m# v#");
    builder_derive(builder, "p#' = m# v#'");
    builder_derive(builder, "E# = ½ m# |v#|²");
    builder_derive(builder, "E#' = ½ m# |v#'|²");
}

static void write_energy_lost(WorkingBuilder *builder, const char *by_closing_speed)
{
    if (builder_value(builder, "e") == 1) {
        builder_note(builder, "Elost = 0");
    } else {
        builder_derive(builder,
                       is_too_fine(builder, "E - E'") ? by_closing_speed : "Elost = E - E'");
    }
    if (builder->nearly_elastic) {
        outline_remark(builder, "%s",
                       _("So small a loss may be only the rounding of the given figures."));
    }
}

static void write_pair_impulses(WorkingBuilder *builder)
{
    const bool first_heavier = builder_value(builder, "m1") > builder_value(builder, "m2");
    outline_section(builder, "%s", _("Equal and opposite impulses"));
    if (is_too_fine(builder, first_heavier ? "p1' - p1" : "p2' - p2")) {
        builder->scope.in_hand = !first_heavier;
        outline_remark(builder,
                       _("Ball %u’s momentum changes too little to see in these digits, so its "
                         "impulse comes from Newton’s third law."),
                       outline_ball(builder));
        builder_derive(builder, first_heavier ? "J2 = p2' - p2" : "J1 = p1' - p1");
        builder_derive(builder, first_heavier ? "J1 = -J2" : "J2 = -J1");
    } else {
        builder_derive(builder, "J1 = p1' - p1");
        builder_derive(builder, "J2 = p2' - p2");
    }
    builder_derive(builder, "J = |J2|");
    outline_summarize(builder, "J1 J2");
}

static void check_pair(WorkingBuilder *builder)
{
    outline_section(builder, "%s", _("Each ball’s momentum and energy"));
    FOR_EACH_BALL (builder) {
        steps_write_ball_account(builder);
        outline_summarize(builder, "p#' E#'");
    }
    outline_section(builder, "%s", _("Totals, before and after"));
    builder_derive(builder, "p = p1 + p2");
    builder_derive(builder, "p' = p1' + p2'");
    builder_derive(builder, "E = E1 + E2");
    builder_derive(builder, "E' = E1' + E2'");
    write_energy_lost(builder, "Elost = (1 - e²) m1 m2 w²/(2 (m1 + m2))");
    write_pair_impulses(builder);

    const bool kept = builder_is_zero(builder, "Elost");
    outline_explain(builder,
                    kept ? _("Momentum and kinetic energy are the same as before. Whatever their "
                             "masses, each ball gets an impulse of the same size, %s N·s.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    builder_text(builder, kept ? "J" : "Elost"));
}

static void check_wall(WorkingBuilder *builder)
{
    builder->scope.in_hand = 0;
    outline_section(builder, "%s", _("Momentum and energy"));
    steps_write_ball_account(builder);
    builder_note(builder, "p = p1");
    builder_note(builder, "p' = p1'");
    builder_note(builder, "E = E1");
    builder_note(builder, "E' = E1'");
    write_energy_lost(builder, "Elost = ½ m1 (1 - e²) w²");
    outline_section(builder, "%s", _("Impulse from the wall"));
    builder_derive(builder, "J1 = p1' - p1");
    builder_note(builder, "J = |J1|");

    if (builder_is_zero(builder, "Elost")) {
        outline_explain(builder,
                        _("The ball keeps its kinetic energy but not its momentum. The wall took "
                          "the missing %s kg·m/s, and is too heavy to show it."),
                        builder_text(builder, "J"));
    } else {
        outline_explain(builder,
                        _("The wall took the missing momentum, %s kg·m/s. Of the kinetic energy, "
                          "%s J has gone into heat and sound."),
                        builder_text(builder, "J"), builder_text(builder, "Elost"));
    }
}

static void write_agreement(WorkingBuilder *builder, const Amount *by_vectors)
{
    g_autoptr(WorkingBuilder) other = builder_copy(builder);
    bool agree = true;
    FOR_EACH_BALL (other) {
        const Amount velocity = by_vectors[other->scope.in_hand];
        agree = agree && amount_agrees(velocity, builder_amount(other, "v#'"));
        builder_give(other, "v#'", velocity);
    }
    other->step = builder->step;
    outline_section(other, "%s", agree ? _("The two methods agree") : _("The vector method gives"));
    FOR_EACH_BALL (other) {
        builder_state(other, "v#'");
        outline_summarize(other, "v#'");
    }
}

void steps_write_check(Working *working, const Amount *agreed)
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_CHECK, _("Check momentum and energy"));
    if (working->kind == WORKING_WALL) {
        check_wall(builder);
    } else {
        check_pair(builder);
    }
    FOR_EACH_BALL (builder) {
        builder_note(builder, "Δv# = J#/m#");
    }
    working->collision->contacts->impulse =
        copysign(builder_value(builder, "J"), builder_value(builder, "w"));
    if (agreed != NULL) {
        write_agreement(builder, agreed);
    }
}
