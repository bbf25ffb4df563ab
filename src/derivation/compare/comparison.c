#include "derivation/compare/comparison.h"

#include "derivation/compare/differences.h"
#include "formula/digits/digits.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

/* Ratios and percentages are for talking about, not for calculating with. */
enum { SPOKEN_DIGITS = 3 };

/* A short form serves only where it holds on both sides. The swap would hide the masses. */
static LawForm shared_form(const Working *one, const Working *other)
{
    LawForm form = law_get_form(one->builder);
    const LawForm theirs = one->kind == other->kind && other->collision->contacts->law == LAW_BOUNCE
                               ? law_get_form(other->builder)
                               : form;
    form.elastic &= theirs.elastic;
    form.inelastic &= theirs.inelastic;
    form.still[0] &= theirs.still[0];
    form.still[1] &= theirs.still[1];
    form.equal_masses = false;
    return form;
}

static GPtrArray *dup_law_lines(const Working *one, const Working *other)
{
    /* A class that is told a velocity, or asked for more, has no use for the closed form. */
    const bool is_briefed = one->by_momentum && (one->brief.given | one->brief.sought) != 0;
    return working_has_one_contact(one) && !is_briefed
               ? steps_dup_outcome_lines(one, shared_form(one, other))
               : g_ptr_array_new();
}

static char *dup_number(double value, const char *suffix, Style style)
{
    g_autofree char *digits = digits_to_text(value, style);
    return isnan(value) ? NULL : g_strconcat(digits, suffix, NULL);
}

static char *dup_spoken(double value, const char *suffix, Style style)
{
    style.digits = MIN(style.digits, SPOKEN_DIGITS);
    return dup_number(value, suffix, style);
}

/* To a tenth of a degree, as in the figure. */
static char *dup_angle(double degrees, Style style)
{
    style.digits = DEFAULT_DIGITS;
    return dup_number(round(10 * degrees) / 10, "°", style);
}

static char *dup_percentage(double share, Style style)
{
    return dup_spoken(100 * share, "\u00a0%", style);
}

static char *describe_equal_masses(const WorkingBuilder *builder)
{
    const bool on_a_line = builder->scope.on_a_line;
    if (!builder_is_zero(builder, "v1") && !builder_is_zero(builder, "v2")) {
        return g_strdup(
            on_a_line ? _("The masses are equal, so the two swap their velocities.")
                      : _("The masses are equal, so the two swap their <n>normal</n> parts."));
    }
    return g_strdup(on_a_line || builder_is_zero(builder, "(v1t, v2t)")
                        ? _("The velocities swap: the moving one stops dead.")
                        : _("The <n>normal</n> parts swap, so the two leave at a right angle."));
}

static char *describe_unequal_masses(WorkingBuilder *builder, LawForm form)
{
    if (!form.still[0] && !form.still[1]) {
        const double ratio = builder_value(builder, "m1/m2");
        g_autofree char *times = dup_spoken(fmax(ratio, 1 / ratio), "", builder->style);
        return g_strdup_printf(
            _("Equal impulses change the light one’s velocity %s times as much."), times);
    }
    builder->scope.in_hand = form.still[0];
    const double kept = builder_value(builder, "v#*'/v#*");
    g_autofree char *share = dup_percentage(fabs(kept), builder->style);
    if (builder->scope.on_a_line) {
        /* Translators: %s is a percentage. */
        return g_strdup_printf(kept > 0
                                   ? _("The heavy one keeps %s of its speed and follows through.")
                                   : _("The light one bounces back with %s of its speed."),
                               share);
    }
    /* Translators: %s is a percentage. */
    return g_strdup_printf(
        kept > 0 ? _("The heavy one keeps %s of its <n>normal</n> part and follows through.")
                 : _("The light one bounces back with %s of its <n>normal</n> part."),
        share);
}

/* The same balls with the same velocities, though perhaps not at the same instant. */
static bool is_same_meeting(const Working *one, const Working *other)
{
    if (one->kind != WORKING_PAIR || other->kind != WORKING_PAIR) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        const Participant *mine = &one->collision->balls[i], *theirs = &other->collision->balls[i];
        if (mine->ball != theirs->ball ||
            comparison_differs(one, other, quantity_id(QUANTITY_VELOCITY, mine->ball + 1, false))) {
            return false;
        }
    }
    return true;
}

static char *describe_stepped(WorkingBuilder *builder, const Working *working, const Working *exact)
{
    const Vec2 normal = working->collision->contacts->normal;
    const Vec2 actual = exact->collision->contacts->normal;
    const double turn =
        fabs(vec2_degrees(vec2(vec2_dot(actual, normal), vec2_cross(actual, normal))));
    if (!is_same_meeting(working, exact) || round(10 * turn) == 0 ||
        builder_value(builder, "w") <= 0 || builder_is_zero(builder, "r1 + r2 - d")) {
        return g_strdup(working->steps[0].text);
    }
    const double overlap = builder_value(builder, "r1 + r2 - d");
    g_autofree char *length = dup_spoken(fabs(overlap), "", builder->style);
    g_autofree char *angle = dup_angle(turn, builder->style);
    /* Translators: a length, then an angle with its degree sign. */
    return g_strdup_printf(overlap > 0 ? _("Too late: the balls overlap by %s m, and "
                                           "the <n>line of centres</n> is %s off.")
                                       : _("Too early: the balls are %s m apart, and "
                                           "the <n>line of centres</n> is %s off."),
                           length, angle);
}

static const char *get_speed_after(WorkingBuilder *builder)
{
    return builder_text(builder, !builder->scope.on_a_line           ? "|v1'|"
                                 : builder_value(builder, "v1'") < 0 ? "-v1'"
                                                                     : "v1'");
}

static bool speaks_of_energy(const Working *working)
{
    const unsigned sought = working->brief.sought;
    return style_has_met(&working->style, IDEA_ENERGY) && (sought == 0 || sought & SOUGHT_ENERGY);
}

static char *describe_without_energy(WorkingBuilder *builder)
{
    const bool sticks = builder->scope.collision->contacts->law == LAW_STICK;
    if (!style_has_met(&builder->style, IDEA_IMPULSE)) {
        return sticks ? g_strdup_printf(_("They stick and move on at %s m/s."),
                                        get_speed_after(builder))
                      : g_strdup(_("They part, each with a new velocity."));
    }
    return g_strdup_printf(sticks ? _("They stick, and each gets an impulse of %s N·s.")
                                  : _("They part, and each gets an impulse of %s N·s."),
                           builder_text(builder, "J"));
}

static char *describe(const Working *working, const Working *other, Outcome outcome)
{
    if (!working_has_one_contact(working)) {
        return g_strdup(working->steps[working->step_count - 1].text);
    }
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    g_autofree char *lost = dup_percentage(outcome.energy_lost, builder->style);
    const bool lacks_normal = working->by_momentum && !working_is_on_a_line(working) &&
                              working->collision->contacts->law == LAW_BOUNCE;
    if (working->kind == WORKING_PAIR && (lacks_normal || !speaks_of_energy(working))) {
        return describe_without_energy(builder);
    }
    if (working->collision->contacts->law == LAW_STICK) {
        /* Translators: a speed, and then a percentage. */
        return builder_is_zero(builder, "v1'")
                   ? g_strdup(_("They stick and stop dead, so all the kinetic energy is lost."))
                   : g_strdup_printf(_("They stick and move on at %s m/s, and %s of the kinetic "
                                       "energy is lost."),
                                     get_speed_after(builder), lost);
    }
    if (working->collision->contacts->law == LAW_EXPLODE) {
        return g_strdup_printf(
            _("The explosion releases %s J, and gives each piece an impulse of %s N·s."),
            builder_text(builder, "Ereleased"), builder_text(builder, "J"));
    }
    if (working->collision->stepped != other->collision->stepped) {
        return working->collision->stepped
                   ? describe_stepped(builder, working, other)
                   : g_strdup(_("The bounce comes at the very instant of contact, with no overlap "
                                "and no gap."));
    }
    const LawForm form = law_get_form(builder);
    if (form.wall || builder_value(builder, "w") <= 0) {
        return g_strdup(working->by_momentum
                            ? working->findings->answer
                            : working->steps[working_find_step(working, ROLE_SOLVE)].text);
    }
    if (form.elastic && other->collision->contacts->restitution < 1) {
        return g_strdup(_("They part as fast as they closed, and no kinetic energy is lost."));
    }
    if (form.elastic) {
        return form.equal_masses ? describe_equal_masses(builder)
                                 : describe_unequal_masses(builder, form);
    }
    if (form.inelastic && builder->scope.on_a_line) {
        /* Translators: %s is a percentage. */
        return g_strdup_printf(_("With no rebound the two share one velocity, and %s of the "
                                 "kinetic energy is lost."),
                               lost);
    }
    g_autofree char *rebound = dup_percentage(builder_value(builder, "e"), builder->style);
    /* Translators: each %s is a percentage. */
    return form.inelastic
               ? g_strdup_printf(_("With no rebound the two share one <n>normal</n> part, "
                                   "and %s of the kinetic energy is lost."),
                                 lost)
               : g_strdup_printf(_("They part at %s of their closing speed, and %s of "
                                   "the kinetic energy is lost."),
                                 rebound, lost);
}

Comparison *comparison_new(Working *left, Working *right, bool speed_and_angle)
{
    Working *const workings[] = {left, right};
    Comparison *comparison = g_new(Comparison, 1);
    for (int i = 0; i < 2; i++) {
        const Working *one = workings[i], *other = workings[!i];
        const Outcome outcome = outcome_of(one->collision);
        comparison->sides[i] = (ComparisonSide){
            .sentence = describe(one, other, outcome),
            .lines = dup_law_lines(one, other),
            .before_after = before_after_new(one, speed_and_angle),
            .outcome = outcome,
            .angle_text = working_is_on_a_line(one) || one->collision->contacts->law == LAW_STICK
                              ? NULL
                              : dup_angle(outcome.angle, one->style),
            .energy_passed_text =
                speaks_of_energy(one) ? dup_percentage(outcome.energy_passed, one->style) : NULL,
        };
        differences_mark(&comparison->sides[i], one, other);
    }
    for (int i = 0; i < 2; i++) {
        ComparisonSide *side = &comparison->sides[i];
        const ComparisonSide *other_side = &comparison->sides[!i];
        side->angle_differs = g_strcmp0(side->angle_text, other_side->angle_text) != 0;
        side->energy_passed_differs =
            g_strcmp0(side->energy_passed_text, other_side->energy_passed_text) != 0;
    }
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    for (int i = 0; i < 2; i++) {
        ComparisonSide *side = &comparison->sides[i];
        g_free(side->sentence);
        g_ptr_array_unref(side->lines);
        before_after_free(side->before_after);
        g_free(side->angle_text);
        g_free(side->energy_passed_text);
    }
    g_free(comparison);
}
