/* Solves a few equations together, as by hand: one unknown is written in terms of the others and
 * put into the rest, until an equation has only one. */
#pragma once

#include "problem/solver/model/model.h"
#include "problem/solver/search/matching.h"

/* One for each variable; NULL where it is not known. */
typedef const Expr *const *Values;

/* The solutions of one equation, with what became of each. */
typedef struct {
    int count;
    Turn roots[MOST_SOLUTIONS]; /* a number is the `cosine` */
    const Condition *faults[MOST_SOLUTIONS];
    bool kept[MOST_SOLUTIONS];
} Choice;

typedef enum {
    MOVE_PUT,     /* equation `by`, solved for the variable, is put into `equation` */
    MOVE_COMBINE, /* a multiple of `by` is taken from it */
    MOVE_FACTOR,  /* one of its factors is taken as zero */
    MOVE_SOLVE,
} MoveKind;

/* A block's equations are numbered from 0, and each move but the last kind makes the next. */
typedef struct Move Move;
struct Move {
    const Move *earlier;
    MoveKind kind;
    int variable, equation, by, made;
    const Expr *start;  /* the equation, before the values found in the block are put in */
    const Expr *result; /* what it becomes */
    const Expr *put;    /* for the variable */
    Choice *choice;
    int chosen;
    Values before, after;
};

enum { CIRCLE = -1 /* the number of cos² + sin² = 1 */ };

typedef struct {
    GPtrArray *ends; /* of Move: the last of each way through */
    int needless;    /* the equation that the others leave with no unknown; or −1 */
    bool contradicts, is_too_hard;
} BlockResult;

/* The factors of an equation that can be zero, as its `list`. */
Factors equation_list_factors(const Expr *equation);

/* `forms` are polynomials. `freed` are letters that may be fixed after all, if the equations have
 * no solution otherwise: those ways come last. */
BlockResult block_solve(const Model *model, Algebra *algebra, const Expr *const *forms, int count,
                        Set unknown, Set freed, Values values);
