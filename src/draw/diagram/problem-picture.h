/* The picture of a problem: its diagram at one step, or Watch It Happen. */
#pragma once

#include "draw/appearance.h"
#include "draw/diagram/diagram.h"
#include "draw/hotspots.h"
#include "working/working.h"

/* Of `watched`. The last frame is then held, and fades into the diagram. */
#define PROBLEM_MOTION_ENDS 0.85

typedef struct {
    const Problem *problem;
    const Working *solved; /* or NULL, for the cells as they were typed */
    size_t step;           /* the index of the step on show; or SIZE_MAX for all that is found */
    const double *values;  /* of the free letters; or NULL for the usual ones */
    double watched;        /* how far it has been played, to 1; or 0 while it is still */
    bool is_question;      /* not even the scale of the arrows hints at the answer */
} ProblemPicture;

Diagram *problem_picture_new_diagram(const ProblemPicture *picture, Style style);

/* How long it takes to watch; 0 if too little is known, or nothing moves. */
double problem_picture_get_seconds(const ProblemPicture *picture);

/* It paints no background. */
void problem_picture_draw(cairo_t *cr, const ProblemPicture *picture, Style style, Rect area,
                          const Appearance *appearance, Hotspots *hotspots);
