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

/* What the class has not met is worked out unseen. Returns the section, to be put back. */
static Section *hide_unless_met(WorkingBuilder *builder, Idea idea)
{
    Section *section = builder->section;
    builder->section = style_has_met(&builder->style, idea) ? section : NULL;
    return section;
}

static void derive_if_met(WorkingBuilder *builder, Idea idea, const char *equation)
{
    Section *section = hide_unless_met(builder, idea);
    derive_with_speeds(builder, equation);
    builder->section = section;
}

static void begin_section_if_met(WorkingBuilder *builder, Idea idea, const char *heading)
{
    if (style_has_met(&builder->style, idea)) {
        outline_section(builder, "%s", heading);
    } else {
        outline_aside(builder);
    }
}

void steps_write_ball_account(WorkingBuilder *builder)
{
    builder_derive(builder, "p# = m# v#");
    builder_derive(builder, "p#' = m# v#'");
    derive_if_met(builder, IDEA_ENERGY, "E# = ½ m# |v#|²");
    derive_if_met(builder, IDEA_ENERGY, "E#' = ½ m# |v#'|²");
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
        derive_if_met(builder, IDEA_ENERGY,
                      is_too_fine(builder, "E - E'") ? by_closing_speed : "Elost = E - E'");
    }
}

/* `change` is the formula for the change of the ball in hand's momentum. */
static void write_pair_impulses(WorkingBuilder *builder, const char *change)
{
    g_autofree char *impulse = g_strconcat("J# = ", change, NULL);
    Section *section = hide_unless_met(builder, IDEA_IMPULSE);
    builder->scope.in_hand = builder_value(builder, "m1") <= builder_value(builder, "m2");
    if (is_too_fine(builder, change)) {
        if (builder->section != NULL) {
            outline_remark(builder,
                           _("%s’s momentum changes too little to see in these digits, so its "
                             "impulse comes from Newton’s third law."),
                           outline_name(builder));
        }
        builder->scope.in_hand = !builder->scope.in_hand;
        builder_derive(builder, impulse);
        builder_derive(builder, "J~ = -J#");
    } else {
        FOR_EACH_BALL (builder) {
            builder_derive(builder, impulse);
        }
    }
    builder->section = section;
    outline_summarize(builder, style_has_met(&builder->style, IDEA_IMPULSE) ? "J1 J2" : "p1' p2'");
}

static void explain_pair(WorkingBuilder *builder)
{
    const Law law = builder->scope.collision->contacts->law;
    if (!style_has_met(&builder->style, IDEA_ENERGY) ||
        !style_has_met(&builder->style, IDEA_IMPULSE)) {
        outline_explain(builder, "%s", _("The total momentum is the same as before."));
        return;
    }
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
                             "masses, each gets an impulse of the same size, %s N·s.")
                         : _("Momentum is the same as before, since the impulses cancel. Kinetic "
                             "energy is not: %s J has gone into heat and sound."),
                    builder_text(builder, kept ? "J" : "Elost"));
}

/* So that a check can be read from the back, its longer working waits behind its results. */
static void fold(WorkingBuilder *builder)
{
    if (builder->section != NULL) {
        builder->section->is_folded = true;
    }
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
    begin_section_if_met(builder, IDEA_ENERGY, _("Kinetic energy before and after"));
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
    if (!builder->scope.on_a_line) {
        outline_summarize(builder, "E E'");
        fold(builder);
    }
    begin_section_if_met(builder, IDEA_IMPULSE, _("Equal and opposite impulses"));
    write_pair_impulses(builder, "m# (v#' - v#)");
    fold(builder);
    note_impulse_size(builder);
    explain_pair(builder);
}

static void state_totals(WorkingBuilder *builder)
{
    outline_section(builder, "%s", _("Totals, before and after"));
    builder->section->repeats = true;
    builder_state_together(builder, "p p'");
    if (style_has_met(&builder->style, IDEA_ENERGY)) {
        builder_state_together(builder, "E E'");
    }
}

static void check_pair(WorkingBuilder *builder)
{
    outline_section(builder, "%s", _("One by one"));
    fold(builder);
    FOR_EACH_BALL (builder) {
        steps_write_ball_account(builder);
    }
    builder_derive(builder, "p = p1 + p2");
    builder_derive(builder, "p' = p1' + p2'");
    derive_if_met(builder, IDEA_ENERGY, "E = E1 + E2");
    derive_if_met(builder, IDEA_ENERGY, "E' = E1' + E2'");
    write_energy_lost(builder, "Elost = (1 - e²) m1 m2 w²/(2 (m1 + m2))");
    write_pair_impulses(builder, "p#' - p#");
    derive_if_met(builder, IDEA_IMPULSE, "J = |J2|");
    state_totals(builder);
    explain_pair(builder);
}

static void check_wall(WorkingBuilder *builder)
{
    const bool has_energy = style_has_met(&builder->style, IDEA_ENERGY);
    builder->scope.in_hand = 0;
    outline_section(builder, "%s", has_energy ? _("Momentum and energy") : _("Momentum"));
    steps_write_ball_account(builder);
    if (!builder->scope.on_a_line) {
        outline_summarize(builder, has_energy ? "p1 p1' E1 E1'" : "p1 p1'");
        fold(builder);
    }
    builder_note(builder, "p = p1");
    builder_note(builder, "p' = p1'");
    builder_note(builder, "E = E1");
    builder_note(builder, "E' = E1'");
    write_energy_lost(builder, builder->scope.on_a_line ? "Elost = ½ m1 (1 - e²) v1²"
                                                        : "Elost = ½ m1 (1 - e²) w²");
    begin_section_if_met(builder, IDEA_IMPULSE, _("Impulse from the wall"));
    builder_derive(builder, "J1 = p1' - p1");
    note_impulse_size(builder);

    if (!has_energy) {
        outline_explain(builder,
                        _("The wall’s push is an external force, so the body’s momentum is not "
                          "kept. It changes by %s kg·m/s."),
                        builder_text(builder, "J"));
    } else if (builder_is_zero(builder, "Elost")) {
        outline_explain(builder,
                        _("The body keeps its kinetic energy but not its momentum, since the "
                          "wall’s push is an external force. The wall took the missing %s kg·m/s."),
                        builder_text(builder, "J"));
    } else {
        outline_explain(
            builder,
            _("The wall’s push is an external force, and took %s kg·m/s of momentum. Of "
              "the kinetic energy, %s J has gone into heat and sound."),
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

const char *steps_get_check_title(const Style *style)
{
    return style_has_met(style, IDEA_ENERGY) ? _("Check momentum and energy")
                                             : _("Check the momentum");
}

void steps_write_check(Working *working, const Amount *agreed)
{
    WorkingBuilder *builder = working->builder;
    outline_step(working, STEP_CHECK, steps_get_check_title(&working->style));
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
