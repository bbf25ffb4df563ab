/* Cuts maths into the pieces between which a line may break. */
#pragma once

#include "draw/typeset/box.h"
#include "formula/maths/maths.h"

/* How bad a break before a piece is. Each level of nesting adds COST_NESTED. */
enum {
    COST_STATEMENT,
    COST_RELATION,
    COST_COMMA,
    COST_SUM,
    COST_PRODUCT,
    COST_NESTED,
    COST_LAST_RESORT = 1000 * COST_NESTED,
};

typedef struct {
    Box box;
    double space; /* before it, unless it starts a line */
    int cost;
} Piece;

/* An array of Piece. What is wider than `limit` ems is taken apart if it can be, and a root is then
 * written with brackets. A fraction stays stacked, with its parts broken into lines; it takes a
 * slash only where even that is too wide. */
GArray *pieces_new(const Maths *maths, double limit);
