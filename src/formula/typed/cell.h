/* A cell of a problem: arithmetic in numbers, units and letters, of which a plain number is the
 * simplest case. Its formulas come to SI units and degrees. */
#pragma once

#include "formula/tree/formula.h"
#include "formula/typed/number.h"

typedef enum {
    CELL_SINGLE,     /* "3", "-u/2" or "?": part[0] */
    CELL_COMPONENTS, /* "(k, 1)", "3i+4j": x and y */
    CELL_POLAR,      /* "2u@(θ+90)", "5 m/s west", "30°": the size, and degrees from +x */
    CELL_BOUND,      /* "< 0": `relation`, and part[0] */
} CellForm;

typedef enum {
    RELATION_EQUAL,
    RELATION_LESS,
    RELATION_AT_MOST,
    RELATION_MORE,
    RELATION_AT_LEAST,
} Relation;

typedef enum {
    SHAPE_NUMBER,    /* CELL_SINGLE or CELL_BOUND */
    SHAPE_VECTOR,    /* any form */
    SHAPE_DIRECTION, /* an angle, which is CELL_SINGLE, or CELL_COMPONENTS that are not both 0 */
} Shape;

/* A formula is NULL for "?". It is made of FORMULA_CONSTANT (formula_new_number), letters
 * (formula_new_letter), + − × /, negation, squares, powers, roots, sin, cos, tan, their inverses
 * and FORMULA_UNIT. An angle in π is given in degrees. A number divided by 0 or the root of a
 * negative one is refused, but that in letters is for the solver to find. */
typedef struct {
    CellForm form;
    Formula *part[2];
    Relation relation;
    bool is_share; /* an energy typed in per cent, so that "40%" comes to 0.4 */
    bool has_sign; /* a single value that begins with + or −, which gives a force a direction */
    bool is_measured; /* a number in it ends in a decimal zero, as 8.00 does */
    bool in_i_and_j;  /* its components were typed that way */
} Cell;

/* NULL on failure. Blank text is refused. */
Cell *cell_read(const char *text, Measure measure, Shape shape, CommaRule comma, GError **error);
/* The same where letters and bounds have no place. */
Cell *cell_read_numbers(const char *text, Measure measure, Shape shape, CommaRule comma,
                        GError **error);
void cell_free(Cell *cell);

/* The value of a part, free of the noise of converting its unit. NAN for "?" or for letters. */
double cell_get_value(const Cell *cell, int part);

/* The reading as it is typeset, with letters italic and units upright. */
Maths *cell_to_maths(const Cell *cell, Style style);

/* One relation between letters. */
typedef struct {
    Formula *left, *right;
    Relation relation;
} Constraint;

/* Of Constraint, which it frees: "tan α = 2/3" has one, and "0 < α < 90" has two. */
GArray *constraints_read(const char *text, CommaRule comma, GError **error);

/* One letter alone, as in a problem's `find`, under the name that formulas have for it. */
bool letter_read(const char *text, char name[LETTER_SIZE], GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cell, cell_free)
