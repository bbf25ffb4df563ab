/* The figure that a book gives a problem: its bodies at the start, and again after each stage.
 * Directions are those of the page, with y down. */
#pragma once

#include "base/vec2.h"
#include "problem/problem.h"
#include "scene/scene.h"

enum { MOST_MOMENTS = MOST_STAGES + 1, MOST_NOTES = 4 };

#define LEAST_BODY_RADIUS 0.3

typedef enum { DIAGRAM_LEVEL, DIAGRAM_UPRIGHT, DIAGRAM_PLANE } DiagramKind;

/* Something written on the diagram. There is none if `value` is NULL. */
typedef struct {
    const Maths *symbol; /* or NULL */
    const Maths *value;
    QuantityId quantity; /* lights it up, and gives it its colour */
    bool is_hidden;      /* its step is still to come, so it reads "?" */
    bool is_rounded;
    bool is_marked;        /* it differs from the other side of a comparison */
    Vec2 size, brief_size; /* in type of size 1, with the symbol and without; hidden or not */
} DiagramFact;

/* How a body moves at one moment. The members of a stuck body all have that of the whole. */
typedef struct {
    unsigned first; /* of the bodies that move as one */
    bool is_known, is_hidden;
    Vec2 velocity;
    Vec2 heading; /* a direction that was given, to show while the speed is not; or zero */
    DiagramFact fact, footnote;
    DiagramFact angle; /* to +x, if it was given that way */
} DiagramMotion;

typedef struct {
    uint32_t ball; /* its index in a scene, for its colour and its look */
    double radius; /* the largest has 1 */
    Look look;
    char *name; /* or NULL */
    double name_width;
    DiagramFact mass;
    bool has_guess;
    Vec2 guess; /* of its velocity after */
} DiagramBody;

typedef struct {
    Stage stage;
    bool involves[MOST_BODIES];
    char *heading;
    Vec2 normal;        /* from the first body to the second, into the wall, or of the push */
    Vec2 before, after; /* its first body's velocity or, if that is open, a likely one */
    double scale;       /* its height or distance, beside the problem's greatest */
    double swing;       /* in degrees */
    bool has_string, is_rough;
    bool only_meets;          /* a last bounce of which the problem asks only whether it happens */
    DiagramFact span, string; /* a height or a distance, and the length of the string */
    DiagramFact angles[2];    /* to a wall before and after; or of the normal, or of a swing */
    DiagramFact notes[MOST_NOTES]; /* its other facts */
} DiagramStage;

typedef struct {
    DiagramKind kind;
    Vec2 positive; /* on a line; one that is slanted is drawn level */
    unsigned body_count, stage_count;
    DiagramBody bodies[MOST_BODIES];
    unsigned order[MOST_BODIES];       /* of the bodies, from the left or from below */
    DiagramStage stages[MOST_MOMENTS]; /* from 1 */
    DiagramMotion motions[MOST_MOMENTS][MOST_BODIES];
    unsigned focus;   /* the stage to keep in sight; or 0 for the start */
    unsigned missed;  /* the first stage that does not happen; or 0 */
    double top_speed; /* it gets the longest arrow */
    GPtrArray *kept;  /* of Maths: all that the facts point to */

    /* Only for a scene's collision. */
    char *remarks[2]; /* under a level line: "closing at 5 m/s"; or NULL */
    enum { ENTER_NOTHING, ENTER_BEFORE, ENTER_AFTER, ENTER_NOTES } entering;
    enum { NO_GUESSES, GUESSING, GUESSED } guesses;
} Diagram;

void diagram_free(Diagram *diagram);

/* Takes over the maths, of which the symbol may be NULL. */
DiagramFact diagram_keep_fact(Diagram *diagram, Maths *symbol, Maths *value, QuantityId quantity);

/* "v₁′ = 2 m/s" or, in brief, "2 m/s". */
Maths *diagram_fact_to_maths(const DiagramFact *fact, bool brief);

/* "At the start", "After the bounce". */
char *diagram_dup_title(const Diagram *diagram, unsigned moment);

/* The sentence that stands in place of the first stage that does not happen. */
char *diagram_dup_missed_text(const Diagram *diagram);

/* The stage nearest to `from`, in that direction, which the body takes part in; or 0. */
unsigned diagram_find_stage(const Diagram *diagram, unsigned body, unsigned from, int way);

/* A level line has, unless a pendulum is all that happens on it. */
bool diagram_has_ground(const Diagram *diagram);

/* Whether the two bodies move as one. */
static inline bool diagram_joins(const Diagram *diagram, unsigned moment, unsigned a, unsigned b)
{
    return diagram->motions[moment][a].first == diagram->motions[moment][b].first;
}

/* The way in which a line's bodies are ordered. */
static inline Vec2 diagram_get_axis(const Diagram *diagram)
{
    return diagram->kind == DIAGRAM_UPRIGHT ? vec2(0, -1) : vec2(1, 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)
