/* What the figure of each step holds: steps.c chooses, from the strokes that draft.c knows. */
#pragma once

#include "draw/picture.h"
#include "draw/strokes/strokes.h"

/* An impulse's arrow ends inside its ball, or within this share of the largest radius. A unit
 * vector is no longer than that and these ems. */
#define IMPULSE_REACH 0.4
#define UNIT_VECTOR_EMS 2.0

/* Needs no camera. */
Sketch *steps_new_sketch(const Picture *picture, StepId step, const Look *look);

typedef struct {
    Sketch *sketch;
    const Picture *picture;
    const Collision *collision;
    const Look *look;
} Draft;

typedef enum {
    SAY_NOTHING,
    SAY_SYMBOL_IF_ROOM,
    SAY_SYMBOL,
    SAY_VALUE,
} Say;

/* The note of a quantity, marked if the rival's differs. */
Note draft_note(const Draft *draft, QuantityId quantity, Say say, double share);

/* The arrow of a ball's velocity, or of its normal or tangent part, from the ball's centre. */
Stroke draft_velocity(const Draft *draft, const Participant *ball, QuantityKind kind, bool after,
                      Say say);

/* Each of these adds its strokes to the sketch. */
void draft_balls(const Draft *draft);
void draft_contacts(const Draft *draft, bool named);
void draft_distance(const Draft *draft);
void draft_axes(const Draft *draft, Entrance entrance, bool named);
void draft_given_axes(const Draft *draft); /* with the values that a guess may start from */
void draft_normal_angle(const Draft *draft);
void draft_unit_vectors(const Draft *draft);
void draft_slope_triangle(const Draft *draft);
void draft_rectangle(const Draft *draft, const Participant *ball, bool after, Entrance entrance);
void draft_impulses(const Draft *draft);
void draft_velocity_change(const Draft *draft, const Participant *ball, Say say);
void draft_parting_angle(const Draft *draft);
void draft_guesses(const Draft *draft);
void draft_centre_of_mass(const Draft *draft);

/* Where the normal leaves the rim of the contact's first ball. */
Vec2 draft_get_touch(const Collision *collision, const Contact *contact);

/* The least and the greatest. */
Vec2 draft_get_radii(const Collision *collision);

/* In degrees, between the paths of a pair after it has met; NAN if either stops. */
double draft_get_parting_angle(const Working *working);
