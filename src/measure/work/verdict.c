#include "measure/work/verdict.h"

#include "formula/digits/digits.h"
#include "working/prose.h"

#include <glib/gi18n.h>

/* A change beyond this share is more than friction and a sloping track give. */
#define LARGE_CHANGE 0.12

char *verdict_dup_percent(double share, Style style)
{
    const double percent = 100 * share;
    g_autofree char *number =
        digits_to_text(number_round(percent, fabs(percent) < 9.95 ? 0.1 : 1), style);
    /* Translators: a number in per cent, with a space that does not break. */
    return g_strdup_printf(_("%s\u00a0%%"), number);
}

static char *dup_lack(const Trial *trial, const TrialResult *result)
{
    if (trial_has_force(trial) ? isnan(result->pulse.impulse.value)
                               : trial_has_tracks(trial) && !result->has_velocities) {
        return g_strdup(_("A band holds too few readings. Widen it."));
    }
    return g_strdup(!result->has_velocities ? _("Enter the velocities before and after.")
                    : result->has_masses    ? _("Nothing moved.")
                    : trial->wall           ? _("Enter the mass.")
                                            : _("Enter the two masses."));
}

static char *dup_impulse_headline(const Trial *trial, const TrialResult *result, Style style)
{
    const bool has_force = trial_has_force(trial);
    const Estimate impulse =
        has_force ? result->pulse.impulse
                  : (Estimate){vec2_length(result->change.value), result->change.error};
    if (isnan(impulse.value)) {
        return dup_lack(trial, result);
    }
    g_autofree char *size =
        estimate_dup_text((Estimate){fabs(impulse.value), impulse.error}, style);
    if (result->agreement == AGREEMENT_UNKNOWN) {
        return g_strdup_printf(has_force ? _("The impulse was %s N·s.")
                                         : _("The wall changed the momentum by %s kg·m/s."),
                               size);
    }
    g_autofree char *percent = verdict_dup_percent(fabs(result->share.value), style);
    return g_strdup_printf(
        result->agreement == AGREEMENT_WITHIN
            ? _("The impulse equals the change of momentum, within the uncertainty: they differ "
                "by %s.")
            : _("The impulse and the change of momentum differ by %s."),
        percent);
}

char *verdict_dup_headline(const Trial *trial, const TrialResult *result, Style style)
{
    if (trial->wall) {
        return dup_impulse_headline(trial, result, style);
    }
    if (result->same_way) {
        return g_strdup(_("Both velocities changed the same way, which no collision does."));
    }
    if (result->agreement == AGREEMENT_UNKNOWN) {
        return dup_lack(trial, result);
    }
    g_autofree char *percent = verdict_dup_percent(fabs(result->share.value), style);
    /* Where the momenta nearly cancel, their total has no size to rise or fall. */
    const Vec2 before = result->momentum[BEFORE].value, change = result->change.value;
    const bool fell = vec2_length(before) > vec2_length(change) &&
                      vec2_dot(before, change) < -0.9 * vec2_length(before) * vec2_length(change);
    switch (result->agreement) {
    case AGREEMENT_WITHIN:
        return g_strdup_printf(_("Momentum was kept: the change of %s is within the uncertainty."),
                               percent);
    case AGREEMENT_BUT_FOR_SLOWING:
        return g_strdup_printf(_("Momentum was kept in the collision: the slowing between the "
                                 "bands explains the change of %s."),
                               percent);
    case AGREEMENT_BEYOND:
        return g_strdup_printf(fell ? _("Momentum fell by %s, more than the uncertainty explains.")
                                    : _("Momentum changed by %s, more than the uncertainty "
                                        "explains."),
                               percent);
    default:
        return result->share.value == 0
                   ? g_strdup(_("Momentum was kept."))
                   : g_strdup_printf(
                         fell ? _("Momentum fell by %s.") : _("Momentum changed by %s."), percent);
    }
}

static char *dup_slowing(const TrialResult *result, Style style)
{
    if (isnan(result->slowing_share)) {
        return g_strdup(_("Friction or a sloping track would change it between the readings."));
    }
    if (result->slowing_share < 0.05) {
        return g_strdup(_("The slowing seen in the readings explains none of that."));
    }
    if (result->slowing_share > 0.95) {
        return g_strdup(_("The slowing seen in the readings is enough to explain all of that."));
    }
    g_autofree char *percent = verdict_dup_percent(number_round(result->slowing_share, 0.1), style);
    return g_strdup_printf(_("The slowing seen in the readings explains about %s of that."),
                           percent);
}

/* NULL where the change is small. */
static char *dup_mass_ratio(const Trial *trial, const TrialResult *result, Style style)
{
    if (isnan(result->mass_ratio) || fabs(result->share.value) < LARGE_CHANGE) {
        return NULL;
    }
    style.digits = 3;
    g_autofree char *implied = digits_to_text(result->mass_ratio, style);
    if (!result->has_masses) {
        return g_strdup_printf(_("If momentum was kept, body 2 has %s times the mass of body 1."),
                               implied);
    }
    g_autofree char *stated = digits_to_text(trial->mass[1].value / trial->mass[0].value, style);
    return g_strdup_printf(_("Check the masses: the velocities fit a body 2 with %s times the "
                             "mass of body 1, and not %s times."),
                           implied, stated);
}

char *verdict_dup_columns(const Trial *trial)
{
    char *const *names = trial->readings != NULL ? trial->readings->names : NULL;
    return names != NULL && names[0] != NULL && names[1] != NULL
               ? g_strdup_printf(_("In the file, body 1 is “%s”, and body 2 is “%s”."), names[0],
                                 names[1])
               : NULL;
}

char *verdict_dup_reason(const Trial *trial, const TrialResult *result, Style style)
{
    if (trial_has_force(trial)) {
        return g_strdup(result->agreement == AGREEMENT_UNKNOWN
                            ? _("With the mass and its velocities, this can be set against the "
                                "change of momentum.")
                        : result->agreement == AGREEMENT_BEYOND
                            ? _("That is more than the scatter explains. Check the mass and the "
                                "sensor’s calibration.")
                            : NULL);
    }
    if (trial->wall) {
        return g_strdup(trial_result_has_momentum(result)
                            ? _("One body’s momentum is not kept, since the wall pushes from "
                                "outside.")
                            : NULL);
    }
    if (result->same_way) {
        return g_strdup(trial_has_tracks(trial)
                            ? _("The sensors probably face each other. Flip one of them.")
                            : _("A velocity may lack its minus sign."));
    }
    g_autofree char *ratio = dup_mass_ratio(trial, result, style);
    switch (result->agreement) {
    case AGREEMENT_UNKNOWN: {
        g_autofree char *columns = verdict_dup_columns(trial);
        return columns != NULL ? prose_dup_joined(columns, ratio) : g_steal_pointer(&ratio);
    }
    case AGREEMENT_UNJUDGED:
        return prose_dup_joined(_("To judge a difference, give uncertainties, as in 0.48 ± 0.01."),
                                ratio);
    case AGREEMENT_BEYOND: {
        g_autofree char *slowing = dup_slowing(result, style);
        return prose_dup_joined(slowing, ratio);
    }
    default:
        return NULL;
    }
}

char *verdict_dup_energy(const TrialResult *result, Style style)
{
    const Estimate before = result->energy[BEFORE], after = result->energy[AFTER];
    const double change = after.value - before.value;
    if (fabs(change) <= 2 * hypot(before.error, after.error) + 1e-12 * before.value) {
        return g_strdup(_("As far as these readings can tell, kinetic energy was kept."));
    }
    if (change > 0) {
        return g_strdup(_("Kinetic energy rose. Unless a spring was let go, check the readings."));
    }
    g_autofree char *percent = verdict_dup_percent(-change / before.value, style);
    return g_strdup_printf(_("%s of the kinetic energy went into other forms."), percent);
}

const char *verdict_get_parting(const Trial *trial, const TrialResult *result)
{
    if (result->stuck) {
        return trial->wall ? _("The body did not bounce.")
                           : _("The bodies stuck: they move on together.");
    }
    return result->restitution.value < -2 * result->restitution.error
               ? _("By these readings the bodies are still closing afterwards, so one passed "
                   "through the other. Check the readings.")
               : NULL;
}

bool verdict_counts(const Trial *trial, const TrialResult *result)
{
    return !trial->wall && !result->same_way && result->agreement != AGREEMENT_UNKNOWN;
}

/* The first few trials that do not count, each with the cause; or NULL. */
static char *dup_left_out(const Measurements *measurements, const TrialResult *results)
{
    enum { MOST_NAMED = 3 };
    g_autoptr(GString) list = g_string_new(NULL);
    unsigned count = 0;
    for (guint i = 0; i < measurements->trials->len; i++) {
        const Trial *trial = measurements_get_trial(measurements, i);
        if (verdict_counts(trial, &results[i]) || ++count > MOST_NAMED + 1) {
            continue;
        }
        g_autofree char *entry = g_strdup_printf(trial->wall              ? _("%s (one body)")
                                                 : results[i].same_way    ? _("%s (a wrong sign)")
                                                 : !results[i].has_masses ? _("%s (no masses)")
                                                                          : _("%s (no velocities)"),
                                                 trial->name);
        g_string_append_printf(list, "%s%s", count > 1 ? C_("between names", ", ") : "",
                               count > MOST_NAMED ? "…" : entry);
    }
    return count > 0 ? g_strdup_printf(ngettext("%u trial is left out: %s.",
                                                "%u trials are left out: %s.", count),
                                       count, list->str)
                     : NULL;
}

char *verdict_dup_summary(const Measurements *measurements, const TrialResult *results, Style style)
{
    unsigned count = 0, kept = 0, judged = 0;
    double sum = 0;
    for (guint i = 0; i < measurements->trials->len; i++) {
        const Agreement agreement = results[i].agreement;
        if (verdict_counts(measurements_get_trial(measurements, i), &results[i])) {
            count++;
            sum += fabs(results[i].share.value);
            judged += agreement != AGREEMENT_UNJUDGED;
            kept += agreement == AGREEMENT_WITHIN || agreement == AGREEMENT_BUT_FOR_SLOWING;
        }
    }
    if (count == 0) {
        return NULL;
    }
    g_autofree char *percent = verdict_dup_percent(sum / count, style);
    g_autofree char *mean = g_strdup_printf(_("On average the momentum changed by %s."), percent);
    g_autofree char *tally = g_strdup_printf(
        _("The uncertainty or the slowing explains the change in %u of %u."), kept, judged);
    g_autofree char *counted = prose_dup_joined(mean, judged > 0 ? tally : NULL);
    g_autofree char *left_out = dup_left_out(measurements, results);
    return prose_dup_joined(counted, left_out);
}
