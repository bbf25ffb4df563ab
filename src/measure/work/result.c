#include "measure/work/result.h"

/* Readings with no scatter at all are still not known better than this share of a speed. */
#define FINEST 2e-4

/* Bodies that stuck may seem to move apart, or to close, by this share of their approach. */
#define MOST_SLIP 0.1

static VectorEstimate round_as_shown(VectorEstimate velocity, double top_speed)
{
    velocity.error = fmax(velocity.error, FINEST * top_speed);
    velocity.value = vec2(estimate_round((Estimate){velocity.value.x, velocity.error}),
                          estimate_round((Estimate){velocity.value.y, velocity.error}));
    return velocity;
}

static void fit_velocities(const Trial *trial, TrialResult *result)
{
    const unsigned count = 2 * trial_count_bodies(trial);
    result->contact = trial_has_force(trial) && !isnan(result->pulse.impulse.value)
                          ? result->pulse.peak_time
                          : fit_contact_time(trial);
    double top_speed = 0;
    for (unsigned i = 0; i < count; i++) {
        const FittedMotion *motion = &result->motion[i % 2][i / 2];
        result->motion[i % 2][i / 2] = fit_motion(trial, i % 2, i / 2, result->contact);
        const double speed = vec2_length(motion->velocity.value);
        const double drift = vec2_distance(motion->velocity.value, motion->at_contact.value);
        result->read_at_contact |=
            trial->wall && drift > 0.05 * speed && drift > 3 * motion->at_contact.error;
        top_speed = fmax(top_speed, speed);
    }
    for (unsigned i = 0; i < count; i++) {
        const FittedMotion *motion = &result->motion[i % 2][i / 2];
        result->velocity[i % 2][i / 2] = round_as_shown(
            result->read_at_contact ? motion->at_contact : motion->velocity, top_speed);
    }
}

static Vec2 get_change(const TrialResult *result, unsigned body)
{
    return vec2_sub(result->velocity[AFTER][body].value, result->velocity[BEFORE][body].value);
}

static double get_change_error(const TrialResult *result, unsigned body)
{
    return hypot(result->velocity[AFTER][body].error, result->velocity[BEFORE][body].error);
}

static void find_bounce(const Trial *trial, TrialResult *result)
{
    const Vec2 first = get_change(result, 0), second = get_change(result, 1);
    const double sizes[2] = {vec2_length(first), vec2_length(second)};
    const bool both_change =
        sizes[0] > 2 * get_change_error(result, 0) && sizes[1] > 2 * get_change_error(result, 1);
    result->same_way = both_change && vec2_dot(first, second) > 0.5 * sizes[0] * sizes[1];
    result->mass_ratio = both_change && !result->same_way ? sizes[0] / sizes[1] : NAN;
    result->normal = vec2_unit(vec2_sub(second, first));
    double along[2], errors[2];
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        const VectorEstimate *velocity = result->velocity[phase];
        along[phase] = vec2_dot(vec2_sub(velocity[0].value, velocity[1].value), result->normal);
        errors[phase] = hypot(velocity[0].error, velocity[1].error);
    }
    /* Bodies that spring apart from rest have no speed of approach. */
    if (along[BEFORE] > 2 * errors[BEFORE] && along[BEFORE] > -0.2 * along[AFTER] &&
        (trial->wall || !result->same_way)) {
        const double e = -along[AFTER] / along[BEFORE] + 0.0;
        const double error = hypot(errors[AFTER], e * errors[BEFORE]) / along[BEFORE];
        const VectorEstimate *after = result->velocity[AFTER];
        const double apart = vec2_distance(after[0].value, after[1].value) / along[BEFORE];
        /* Nothing goes on closing, so a little of that is an error of the sensors. */
        result->stuck = apart <= fmax(fmin(2.5 * error, MOST_SLIP), e < 0 ? MOST_SLIP : 0.01);
        result->restitution = (Estimate){result->stuck ? 0 : e, error};
    }
}

static void add_up(const Trial *trial, TrialResult *result)
{
    double sizes[2] = {0};
    result->change = (VectorEstimate){0};
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        VectorEstimate *momentum = &result->momentum[phase];
        Estimate *energy = &result->energy[phase];
        *momentum = (VectorEstimate){0};
        *energy = (Estimate){0};
        for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
            const Estimate m = trial->mass[body];
            const VectorEstimate v = result->velocity[phase][body];
            const double speed = vec2_length(v.value);
            momentum->value = vec2_along(momentum->value, v.value, m.value);
            momentum->error = hypot(momentum->error, hypot(m.value * v.error, m.error * speed));
            energy->value += m.value * speed * speed / 2;
            energy->error =
                hypot(energy->error, speed * hypot(m.value * v.error, m.error * speed / 2));
            sizes[phase] += m.value * speed;
        }
    }
    /* A mass is the same before and after, so its error counts once. */
    for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
        const Estimate m = trial->mass[body];
        result->change.error =
            hypot(result->change.error, hypot(m.value * get_change_error(result, body),
                                              m.error * vec2_length(get_change(result, body))));
    }
    result->size = sizes[BEFORE] < 0.1 * sizes[AFTER] ? sizes[AFTER] : sizes[BEFORE];
    result->change.value = vec2_sub(result->momentum[AFTER].value, result->momentum[BEFORE].value);
    if (vec2_length(result->change.value) <= 1e-12 * result->size) {
        result->change.value = vec2(0, 0);
    }
}

static bool is_within(VectorEstimate difference, bool in_plane)
{
    return vec2_length(difference.value) <= (in_plane ? 2.45 : 2) * difference.error;
}

/* The change of momentum, had the velocities been read at the contact itself. */
static VectorEstimate find_change_at_contact(const Trial *trial, const TrialResult *result)
{
    TrialResult at_contact = *result;
    for (unsigned i = 0; i < 4; i++) {
        at_contact.velocity[i % 2][i / 2] = result->motion[i % 2][i / 2].at_contact;
    }
    add_up(trial, &at_contact);
    return at_contact.change;
}

static void judge_momentum(const Trial *trial, TrialResult *result)
{
    const VectorEstimate change = result->change;
    const double length = vec2_length(change.value);
    result->share = (Estimate){(result->in_plane ? length : change.value.x) / result->size,
                               change.error / result->size};
    result->agreement = change.error == 0                     ? AGREEMENT_UNJUDGED
                        : is_within(change, result->in_plane) ? AGREEMENT_WITHIN
                                                              : AGREEMENT_BEYOND;
    if (trial_has_tracks(trial) && length > 0) {
        const VectorEstimate left = find_change_at_contact(trial, result);
        /* A slowing that is itself hardly known explains nothing. */
        const double share = 1 - vec2_dot(left.value, change.value) / (length * length);
        result->slowing_share = left.error < 1.5 * length ? CLAMP(share, 0, 1) : NAN;
        if (result->agreement == AGREEMENT_BEYOND && result->slowing_share > 0.4 &&
            is_within(left, result->in_plane)) {
            result->agreement = AGREEMENT_BUT_FOR_SLOWING;
        }
    }
}

static void judge_impulse(TrialResult *result)
{
    const Estimate impulse = result->pulse.impulse;
    const double change = vec2_length(result->change.value);
    result->share = (Estimate){fabs(impulse.value) / change - 1,
                               hypot(impulse.error, result->change.error) / change};
    result->agreement = result->change.error == 0                              ? AGREEMENT_UNJUDGED
                        : fabs(result->share.value) <= 2 * result->share.error ? AGREEMENT_WITHIN
                                                                               : AGREEMENT_BEYOND;
}

TrialResult trial_get_result(const Trial *trial)
{
    TrialResult result = {
        .in_plane = trial_is_in_plane(trial),
        .has_velocities = true,
        .has_masses = true,
        .contact = NAN,
        .momentum = {NO_VECTOR_ESTIMATE, NO_VECTOR_ESTIMATE},
        .change = NO_VECTOR_ESTIMATE,
        .share = NO_ESTIMATE,
        .slowing_share = NAN,
        .mass_ratio = NAN,
        .energy = {NO_ESTIMATE, NO_ESTIMATE},
        .restitution = NO_ESTIMATE,
        .pulse.impulse = NO_ESTIMATE,
    };
    if (trial_has_force(trial)) {
        result.pulse = pulse_measure(trial->readings, trial->bands);
    }
    if (trial_has_tracks(trial)) {
        fit_velocities(trial, &result);
    }
    for (unsigned i = 0; i < 2 * trial_count_bodies(trial); i++) {
        VectorEstimate *velocity = &result.velocity[i % 2][i / 2];
        *velocity = trial_has_tracks(trial) ? *velocity : trial->velocity[i % 2][i / 2];
        if (!(vec2_length(velocity->value) + velocity->error <= 2 * LARGEST_READING)) {
            *velocity = NO_VECTOR_ESTIMATE;
            result.has_velocities = false;
        }
        result.has_masses &= !isnan(trial->mass[i / 2].value);
    }
    if (result.has_velocities) {
        find_bounce(trial, &result);
    }
    if (trial_result_has_momentum(&result)) {
        add_up(trial, &result);
        if (!trial->wall && result.size > 0) {
            judge_momentum(trial, &result);
        } else if (!isnan(result.pulse.impulse.value) && vec2_length(result.change.value) > 0) {
            judge_impulse(&result);
        }
    }
    return result;
}
