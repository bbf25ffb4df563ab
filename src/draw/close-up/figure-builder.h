/* What the figure of each step holds: step-strokes.c chooses among these strokes. */
#pragma once

#include "draw/picture.h"
#include "draw/strokes/strokes.h"

/* An impulse's arrow ends inside its ball, or within this share of the largest radius. A unit
 * vector is no longer than that and these ems. */
#define IMPULSE_REACH 0.4
#define UNIT_VECTOR_EMS 2.0

/* Needs no camera. */
Strokes *step_strokes_new(const Picture *picture, StepId step, const Appearance *appearance);

typedef struct {
    Strokes *strokes;
    const Picture *picture;
    const Collision *collision;
    const Appearance *appearance;
} FigureBuilder;

typedef enum {
    SAY_NOTHING,
    SAY_SYMBOL_IF_ROOM,
    SAY_SYMBOL,
    SAY_VALUE,
} Say;

/* The note of a quantity, marked if the other side's differs. */
Note figure_note(const FigureBuilder *builder, QuantityId quantity, Say say, double share);

/* The arrow of a ball's velocity, or of its normal or tangent part, from the ball's centre. */
Stroke figure_velocity(const FigureBuilder *builder, const Participant *ball, QuantityKind kind,
                       bool after, Say say);

/* Each of these adds its strokes to the stroke list. */
void figure_balls(const FigureBuilder *builder);
void figure_contacts(const FigureBuilder *builder, bool named);
void figure_distance(const FigureBuilder *builder);
void figure_axes(const FigureBuilder *builder, Entrance entrance, bool named);
/* With the values that a guess may start from. */
void figure_given_axes(const FigureBuilder *builder);
void figure_normal_angle(const FigureBuilder *builder);
void figure_wall_angle(const FigureBuilder *builder, bool after);
void figure_unit_vectors(const FigureBuilder *builder);
void figure_slope_triangle(const FigureBuilder *builder);
void figure_rectangle(const FigureBuilder *builder, const Participant *ball, bool after,
                      Entrance entrance);
void figure_impulses(const FigureBuilder *builder);
void figure_velocity_change(const FigureBuilder *builder, const Participant *ball, Say say);
void figure_parting_angle(const FigureBuilder *builder);
void figure_common_velocity(const FigureBuilder *builder, Say say, Entrance entrance);
void figure_guesses(const FigureBuilder *builder);
void figure_centre_of_mass(const FigureBuilder *builder);

/* The least and the greatest. */
Vec2 figure_get_radii(const Collision *collision);

/* In degrees, between the paths of a pair after it has met; NAN if either stops. */
double figure_get_parting_angle(const Working *working);
