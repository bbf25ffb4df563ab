/* The blackboard: the quantities found so far, and the place where the next line goes.
 * Formulas are written as formula.h describes, with the names of name.h. A * in a name stands for
 * the board's `part`, so that one law serves v1n, v1∥X and v1∥Y. */
#pragma once

#include "derivation/working/name.h"
#include "derivation/working/working.h"
#include "formula/tree/formula.h"

struct Board {
    Scope scope;
    const char *part;
    Style style;
    double drift; /* the share of a given speed or radius that may be rounding from the run */
    bool nearly_elastic; /* a backward problem's e is short of 1 by what may be a book's rounding */
    Step *step;          /* where sections go */
    Section *section;    /* where lines go; NULL while the work is not shown */
    GArray *quantities;  /* of Known */
    GStringChunk *texts;
};

typedef struct {
    Name name;
    Amount amount;
} Known;

/* Borrows the collision. A copy knows the same quantities, and writes nowhere. */
Board *board_new(const Collision *collision, Style style);
Board *board_copy(const Board *board);
void board_free(Board *board);

/* Quantities. */
void board_give(Board *board, const char *name, Amount amount);
bool board_knows(const Board *board, const char *name);
const Known *board_find(const Board *board, QuantityId quantity);
Formula *board_parse(const Board *board, const char *source);
Amount board_amount(const Board *board, const char *source);
double board_value(const Board *board, const char *source);
Vec2 board_vector(const Board *board, const char *source);
bool board_is_zero(const Board *board, const char *source);

/* A value's digits, for a sentence. They last as long as the board. */
const char *board_text(Board *board, const char *source);

/* The same, to follow a symbol: "= 0.5" or "≈ 0.6667". */
const char *board_relation_text(Board *board, const char *source);

/* Lines. "v1n = v1 · n" finds a quantity; board_note() finds it without showing the line. */
void board_derive(Board *board, const char *equation);
void board_note(Board *board, const char *equation);

/* Finds the angle `name` of the vector with these components. Straight up or down there is no
 * ratio to take, so the angle is only stated. */
void board_derive_direction(Board *board, const char *name, const char *x, const char *y);

/* Works out a formula that has no name of its own, with the unit and colour of the name `like`. */
void board_work_out(Board *board, const char *source, const char *like);

/* States what is already known: a name, or the length of one, "|v1|". */
void board_state(Board *board, const char *name);

/* The same for several names, with spaces between, as one row that is written nowhere. */
Maths *board_dup_statement(const Board *board, const char *names);

/* Lines that find nothing, and so hold only maths: that row, and an equation in symbols. */
void board_state_together(Board *board, const char *names);
void board_state_law(Board *board, const char *equation);

/* A round of several contacts is worked for this many balls and contacts at most. */
enum { MOST_LISTED = 12 };

/* Takes each listed ball in hand in turn. */
#define FOR_EACH_BALL(board)                                                                       \
    for ((board)->scope.in_hand = 0;                                                               \
         (board)->scope.in_hand < MIN((board)->scope.collision->ball_count, MOST_LISTED);          \
         (board)->scope.in_hand++)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_free)
