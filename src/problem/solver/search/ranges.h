/* The values of a free letter at which some conditions hold. */
#pragma once

#include "problem/solver/search/trail.h"

typedef struct {
    Turn value; /* a number is the `cosine`, which is NULL at infinity */
    double at;  /* at the point that was given; in degrees for an angle */
    bool is_included;
    int serial; /* the same at any point */
} End;

typedef struct {
    End ends[2];
} Span;

enum { MOST_SPANS = 8 };

typedef struct {
    Span spans[MOST_SPANS];
    int count;
    bool is_decided;
} LetterRange;

/* The indices of the conditions whose tests hold the letter, with `alone` as their only one. A
 * preference is no condition here. */
Set trail_list_tests(const Trail *trail, int letter, bool alone);

/* Those that only say what such a letter can be, and what `where` says of it. */
Set trail_list_domain(const Trail *trail, int letter);

/* With the other letters at `point`. */
LetterRange range_find(const Trail *trail, int letter, Set tests, const double *point);

/* The same at the trail's point, but undecided if its ends are not the same at others. */
LetterRange range_find_generally(const Trail *trail, int letter, Set tests);

/* Moves the trail's point to where the fewest conditions fail. Returns one that fails there, a
 * necessary one if there is any, and counts those that are only desirable; or NULL. */
const Condition *trail_choose_point(Trail *trail, int *doubts);

/* The ends of the letter's own range, made finite. */
void trail_get_bounds(const Trail *trail, int letter, double bounds[2]);

/* The tests that fail at some values which the letters’ domains and relations allow. */
Set trail_list_doubtful_tests(const Trail *trail);
