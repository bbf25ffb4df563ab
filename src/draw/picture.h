/* What is drawn: the table with its balls and, at a collision, the figure of one step over it. */
#pragma once

#include "derivation/inside/inside.h"
#include "draw/appearance.h"
#include "draw/camera.h"
#include "draw/hotspots.h"
#include "measure/work/worked-trials.h"
#include "problem/problem.h"

typedef struct {
    const Problem *problem;
    const Working *solved; /* or NULL, for the cells as they were typed */
    size_t step;           /* the index of the step on show; or SIZE_MAX for all that is found */
    const double *values;  /* of the free letters; or NULL for the usual ones */
    double watched;        /* how far it has been played, to 1; or 0 while it is still */
    bool is_question;      /* not even the scale of the arrows hints at the answer */
} ProblemPicture;

typedef struct {
    const WorkedTrials *worked;
    guint trial; /* past the last if there are none */
    TrialStep step;
    Band window;    /* of the graph's time; or empty, for trial_get_window() */
    double watched; /* how far the tracks have been replayed, to 1; or 0 while they are still */
} TrialPicture;

typedef enum {
    PICTURE_SCENE, /* the table, or the figure of a collision's step */
    PICTURE_PROBLEM,
    PICTURE_TRIAL,
} PictureKind;

typedef struct {
    PictureKind kind;
    Rect bounds; /* all that is painted */
    Rect clear;  /* the part that no panel covers, where labels and insets stay */
    Camera camera;
    const Camera *resting; /* where an easing camera will stop, to place labels for; or NULL */
    double pixel_scale;    /* pixels a unit where Cairo cannot tell, as in a widget; else 0 */
    Show show;
    Style style;
    uint32_t system; /* a bit for each ball inside the boundary of a system */

    union {
        struct {
            const Table *table; /* NULL for a textbook problem, which has only a working */
            Snapshot snapshot;
            const GPtrArray *paths; /* for the trails; or NULL */
            Vec2 frame_velocity;    /* of the observer: arrows and trails are as seen from there */
            uint32_t chosen;        /* the number of a ball to ring in a crowd; or 0 */
            const Collision *jam;   /* to be pointed out; or NULL */
            const Collision
                *outlined; /* to be drawn over the picture, so captions avoid it; or NULL */
        };
        ProblemPicture problem;
        TrialPicture trial;
    };

    const Working *working; /* NULL while the balls move */
    size_t step;            /* the index of one of its steps */
    double phase;           /* of the step's animation, from 0 to 1 */
    Inside inside; /* if it has a contact time, it is drawn in place of the step and the table */

    const Working *other_side; /* the other side of a comparison, to mark what differs; or NULL */
    const Vec2 *guesses; /* of the velocity after, one for each ball of the working; or NULL */
    bool outcome_hidden; /* nothing that comes after the collision is drawn or described */
} Picture;

/* Of a ball of the snapshot, as the observer sees it. */
static inline Vec2 picture_get_velocity(const Picture *picture, uint32_t index)
{
    return velocity_changed(picture->snapshot.balls[index].velocity,
                            vec2_scale(picture->frame_velocity, -1));
}

/* Whether it is the figure of some working, and not just the table. */
static inline bool picture_has_working(const Picture *picture)
{
    return picture->kind != PICTURE_SCENE || picture->working != NULL;
}

/* The role of the step on show, and which close-up figure it has. */
static inline StepRole picture_get_role(const Picture *picture)
{
    return picture->working != NULL ? picture->working->steps[picture->step].role : ROLE_GIVEN;
}

static inline StepId picture_get_figure(const Picture *picture)
{
    return picture->working != NULL ? picture->working->steps[picture->step].figure : STEP_CONTACT;
}
