/* Finds all that a model's equations fix, by the smallest block of them first. Each root, and each
 * choice of a sign, starts a trail of its own. Nothing is found by trial. */
#pragma once

#include "problem/solver/search/trail.h"

/* Measured facts may break a law by this share, and are still worked. */
#define LAB_TOLERANCE 0.05

/* A smaller misfit is only the rounding of a program's numbers. */
#define NO_MISFIT 1e-9

typedef enum {
    DEAD_END_NONE,
    DEAD_END_CONDITION,
    DEAD_END_NO_ROOT,
    DEAD_END_UNDEFINED, /* a division by zero, or the root of a negative number */
    DEAD_END_MISFIT,
    DEAD_END_TOO_HARD,
} DeadEndKind;

/* Why a trail came to nothing. */
typedef struct {
    DeadEndKind kind;
    const Condition *condition;
    const Equation *equation;
    Trail *trail;
} DeadEnd;

typedef struct {
    Model *model;
    Algebra *algebra;
    Set sought;        /* what was asked or, if nothing was, the velocities and masses */
    Set required;      /* without which there is no answer */
    GPtrArray *trails; /* of Trail: those that went as far as they could */
    DeadEnd dead_end;  /* that of the trail that got furthest */
    Premises wanted;   /* with the assumptions that would take it further */
    bool wants_more;
} Search;

/* Takes the model over. The `freed` letters are left open from the start. */
Search *search_new(Model *model, Set freed);
void search_free(Search *search);

/* Ends a trail, and frees it unless it is the one to tell of. */
void search_end_trail(Search *search, DeadEnd dead_end);

/* An unknown that would fix what is sought, if it were given; or NO_VARIABLE. */
int search_suggest(const Search *search, const Trail *trail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
