/* The last step: momentum, energy and impulses, from the velocities just found. */
#include "steps/methods.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

static bool is_too_fine(const WorkingBuilder *builder, const char *difference)
{
    const Amount amount = builder_amount(builder, difference);
    return hypot(amount.part[0].value, amount.part[1].value) <
           TOO_FINE * hypot(amount.part[0].size, amount.part[1].size);
}

/* The square of a signed number needs no bars. */
static void derive_with_speeds(WorkingBuilder *builder, const char *equation)
{
    g_autoptr(GString) text = g_string_new(equation);
    if (builder->scope.on_a_line) {
        g_string_replace(text, "|", "", 0);
    }
    builder_derive(builder, text->str);
}

void steps_write_ball_account(WorkingBuilder *builder)
{
    builder_derive(builder, "p# = m# v#");
    builder_derive(builder, "p#' = m# v#'");
    derive_with_speeds(builder, "E# = ½ m# |v#|²");
    derive_with_speeds(builder, "E#' = ½ m# |v#'|²");
}

static void note_impulse_size(WorkingBuilder *builder)
{
    builder_note(builder, !builder->scope.on_a_line          ? "J = |J1|"
                          : builder_value(builder, "J1") < 0 ? "J = -J1"
                                                             : "J = J1");
}

static void write_energy_lost(WorkingBuilder *builder, const char *by_closing_speed)
{
    if (builder_value(builder, "e") == 1) {
        builder_note(builder, "Elost = 0");
    } else {
        derive_with_speeds(builder,
                           is_too_fine(builder, "E - E'") ? by_closing_speed : "Elost = E - E'");
    }
    if (builder->nearly_elastic) {
        outline_remark(builder, "%s",
                       _("So small a loss may be only the rounding of the given figures."));
    }
}

/* `change` is the formula for the change of the ball in hand's momentum. */
static void write_pair_impulses(WorkingBuilder *builder, const char *change)
{
    g_autofree char *impulse = g_strconcat("J# = ", change, NULL);
    outline_section(builder, "%s", _("Equal and opposite impulses"));
    builder->scope.in_hand = builder_value(builder, "m1") <= builder_value(builder, "m2");
    if (is_too_fine(builder, change)) {
        outline_remark(builder,
                       _("%s’s momentum changes too little to see in these digits, so its "
                         "impulse comes from Newton’s third law."),
                       outline_name(builder));
        builder->scope.in_hand = !builder->scope.in_hand;
        builder_derive(builder, impulse);
        builder_derive(builder, "J~ = -J#");
    } else {
        FOR_EACH_BALL (builder) {
            builder_derive(builder, impulse);
        }
    }
    outline_summarize(builder, "J1 J2");
}

static void explain_pair(WorkingBuilder *builder)
{
    const Law law = builder->scope.collision->contacts->law;
    if (law == LAW_EXPLODE) {
        outline_explain(builder,
                        _("Momentum is the same as before, since the impulses cancel. Kinetic "
                          "energy has grown by the %s J that was released."),
                        builder_text(builder, "Ereleased"));
        return;
    }
    const bool kept = builder_is_zero(builder, "Elost");
    outline_explain(builder,
                    kept ? _("Momentum and kinetic energy are the same as before. Whatever their "
                             "masses, each ball gets an impulse of the same size, %s N·s.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    builder_text(builder, kept ? "J" : "Elost"));
}

/* The momentum working goes straight to the totals. */
static void check_totals(WorkingBuilder *builder)
{
    const Law law = builder->scope.collision->contacts->law;
    FOR_EACH_BALL (builder) {
        steps_write_ball_account(builder);
    }
    outline_section(builder, "%s", _("The total momentum after"));
    builder_derive(builder, law == LAW_STICK ? "p' = (m1 + m2) v'" : "p' = m1 v1' + m2 v2'");
    outline_section(builder, "%s", _("Kinetic energy before and after"));
    derive_with_speeds(builder, "E = ½ m1 |v1|² + ½ m2 |v2|²");
    derive_with_speeds(builder, law == LAW_STICK ? "E' = ½ (m1 + m2) |v'|²"
                                                 : "E' = ½ m1 |v1'|² + ½ m2 |v2'|²");
    if (law == LAW_EXPLODE) {
        builder_note(builder, "Elost = -Ereleased");
        builder_work_out(builder, "E' - E", "Ereleased");
    } else {
        write_energy_lost(builder, law == LAW_STICK
                                       ? "Elost = m1 m2 |(v1 - v2)|²/(2 (m1 + m2))"
                                       : "Elost = (1 - e²) m1 m2 (v1 - v2)²/(2 (m1 + m2))");
    }
    write_pair_impulses(builder, "m# (v#' - v#)");
    note_impulse_size(builder);
    explain_pair(builder);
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
    write_pair_impulses(builder, "p#' - p#");
    builder_derive(builder, "J = |J2|");
    explain_pair(builder);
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
    write_energy_lost(builder, builder->scope.on_a_line ? "Elost = ½ m1 (1 - e²) v1²"
                                                        : "Elost = ½ m1 (1 - e²) w²");
    outline_section(builder, "%s", _("Impulse from the wall"));
    builder_derive(builder, "J1 = p1' - p1");
    note_impulse_size(builder);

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
    } else if (working->by_momentum) {
        check_totals(builder);
    } else {
        check_pair(builder);
    }
    FOR_EACH_BALL (builder) {
        builder_note(builder, "Δv# = J#/m#");
    }
    /* A frame-stepped engine may pull together balls that were parting. */
    const bool pulls = !working->by_momentum && builder_value(builder, "w") < 0;
    working->collision->contacts->impulse = builder_value(builder, pulls ? "-J" : "J");
    if (agreed != NULL) {
        write_agreement(builder, agreed);
    }
}
