#include "derivation/comparison.h"

#include "derivation/board/line.h"
#include "derivation/differences.h"
#include "derivation/steps/methods.h"
#include "formula/digits.h"

#include <glib/gi18n.h>

/* Ratios and percentages are for talking about, not for calculating with. */
enum { SPOKEN_DIGITS = 3 };

static bool has_one_contact(const Working *working)
{
    return working->kind == WORKING_PAIR || working->kind == WORKING_WALL;
}

/* A short form serves only where it holds on both sides. The swap would hide the masses. */
static LawForm shared_form(const Working *one, const Working *other)
{
    LawForm form = law_get_form(one->board);
    const LawForm theirs = one->kind == other->kind ? law_get_form(other->board) : form;
    form.elastic &= theirs.elastic;
    form.dead &= theirs.dead;
    form.still[0] &= theirs.still[0];
    form.still[1] &= theirs.still[1];
    form.equal_masses = false;
    return form;
}

static GPtrArray *dup_law_lines(const Working *one, const Working *other)
{
    Section section = {.lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free)};
    if (has_one_contact(one)) {
        g_autoptr(Board) board = board_copy(one->board);
        board->section = &section;
        FOR_EACH_BALL (board) {
            law_apply(board, shared_form(one, other));
        }
    }
    return section.lines;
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

static char *describe_equal_masses(const Board *board)
{
    if (!board_is_zero(board, "v1") && !board_is_zero(board, "v2")) {
        return g_strdup(_("The masses are equal, so the balls swap their <n>normal</n> parts."));
    }
    return g_strdup(board_is_zero(board, "(v1t, v2t)")
                        ? _("The velocities swap: the moving ball stops dead.")
                        : _("The <n>normal</n> parts swap, so the balls leave at a right angle."));
}

static char *describe_unequal_masses(Board *board, LawForm form)
{
    if (!form.still[0] && !form.still[1]) {
        const double ratio = board_value(board, "m1/m2");
        g_autofree char *times = dup_spoken(fmax(ratio, 1 / ratio), "", board->style);
        return g_strdup_printf(
            _("Equal impulses change the light ball’s velocity %s times as much."), times);
    }
    board->scope.in_hand = form.still[0];
    const double kept = board_value(board, "v#n'/v#n");
    g_autofree char *share = dup_percentage(fabs(kept), board->style);
    /* Translators: %s is a percentage. */
    return g_strdup_printf(
        kept > 0 ? _("The heavy ball keeps %s of its <n>normal</n> part and follows through.")
                 : _("The light ball bounces back with %s of its <n>normal</n> part."),
        share);
}

static char *describe(const Working *working, Outcome outcome)
{
    if (!has_one_contact(working)) {
        return g_strdup(working->steps[working->step_count - 1].text);
    }
    g_autoptr(Board) board = board_copy(working->board);
    const LawForm form = law_get_form(board);
    if (form.wall || board_value(board, "w") <= 0) {
        return g_strdup(working->steps[STEP_EXCHANGE].text);
    }
    if (form.elastic) {
        return form.equal_masses ? describe_equal_masses(board)
                                 : describe_unequal_masses(board, form);
    }
    g_autofree char *lost = dup_percentage(outcome.energy_lost, board->style);
    g_autofree char *rebound = dup_percentage(board_value(board, "e"), board->style);
    /* Translators: each %s is a percentage. */
    return form.dead ? g_strdup_printf(_("With no rebound the balls share one <n>normal</n> part, "
                                         "and %s of the kinetic energy is lost."),
                                       lost)
                     : g_strdup_printf(_("The balls part at %s of their closing speed, and %s of "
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
            .sentence = describe(one, outcome),
            .lines = dup_law_lines(one, other),
            .ledger = ledger_new(one, speed_and_angle),
            .outcome = outcome,
            .angle_text = dup_angle(outcome.angle, one->style),
            .energy_passed_text = dup_percentage(outcome.energy_passed, one->style),
        };
        differences_mark(&comparison->sides[i], one, other);
    }
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    for (int i = 0; i < 2; i++) {
        ComparisonSide *side = &comparison->sides[i];
        g_free(side->sentence);
        g_ptr_array_unref(side->lines);
        ledger_free(side->ledger);
        g_free(side->angle_text);
        g_free(side->energy_passed_text);
    }
    g_free(comparison);
}
