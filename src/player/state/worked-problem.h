/* A problem with all that can be shown of it: each answer's steps and figures, or why it has none.
 */
#pragma once

#include "draw/book/book-figure.h"
#include "problem/solution.h"

typedef struct {
    const Solution *solution;
    size_t
        step_count; /* of those that are shown: only the first, where the six steps do the rest */
    BookFigure *figures; /* one for each of the solution's steps */
    Working *six_steps;  /* of a bounce in a plane; or NULL */
} Answer;

typedef struct {
    Facts facts;
    Style style;
    Answer *answers;
    guint answer_count;
    GPtrArray *solutions; /* which the answers borrow; or NULL */

    /* These are for a problem that has no answer. */
    GError *error;
    FactId refused; /* the fact that cannot be read, or FACT_COUNT */
    BookFigure figure;
} WorkedProblem;

/* Of a scene that holds a problem. */
WorkedProblem *worked_problem_new(const Scene *scene, Style style);
void worked_problem_free(WorkedProblem *problem);

/* The figure with every velocity in it, or NULL if the facts leave one open. */
const BookFigure *answer_get_whole_figure(const Answer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkedProblem, worked_problem_free)
