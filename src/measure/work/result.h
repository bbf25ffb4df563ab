/* What one trial shows. Whatever cannot be told from it is NAN. */
#pragma once

#include "measure/fit/fit.h"
#include "measure/fit/pulse.h"

/* Of the momentum of two bodies, or of a force's impulse against the change of momentum. */
typedef enum {
    AGREEMENT_UNKNOWN,  /* a mass or a velocity is missing, or there is nothing to compare */
    AGREEMENT_UNJUDGED, /* no uncertainty was stated */
    AGREEMENT_WITHIN,   /* as chance would leave it 19 times in 20 */
    AGREEMENT_BUT_FOR_SLOWING,
    AGREEMENT_BEYOND,
} Agreement;

typedef struct {
    bool in_plane, has_velocities, has_masses;
    double contact;                /* its time */
    FittedMotion motion[2][2];     /* by phase and body, if there are tracks */
    bool read_at_contact;          /* the body is falling, so a band's velocity would not do */
    VectorEstimate velocity[2][2]; /* a wall's is 0. A fitted one is rounded as it is shown. */

    VectorEstimate momentum[2], change;
    double size; /* Σ|p| before, or after an explosion: the net momentum may be next to nothing */
    Estimate share; /* the change over that, or its length in a plane; for a force, J/|Δp| − 1 */
    double slowing_share; /* how much of the change the slowing between the bands explains */
    Agreement agreement;
    bool same_way;     /* both velocities changed the same way, as no collision makes them */
    double mass_ratio; /* m₂/m₁, were momentum kept */

    Estimate energy[2], restitution;
    bool stuck;     /* they did not part, as far as can be told, and the restitution is 0 */
    Vec2 normal;    /* of the push on body 2 */
    Vec2 smooth[2]; /* the velocities after of smooth discs, once the working has that step */
    Pulse pulse;
} TrialResult;

TrialResult trial_get_result(const Trial *trial);

static inline bool trial_result_has_momentum(const TrialResult *result)
{
    return result->has_velocities && result->has_masses;
}
