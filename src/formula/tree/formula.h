/* A formula is one tree. It is evaluated for its result, and printed as symbols, as numbers and
 * in calculator notation, so what is shown cannot differ from what is computed. */
#pragma once

#include "formula/digits/amount.h"

enum { LETTER_SIZE = 16 };

/* A leaf of a formula. */
typedef struct {
    QuantityId id;
    Maths *symbol;
    Amount amount;
    bool is_angle;            /* in degrees */
    bool unknown;             /* it keeps its symbol among the numbers, as in 3v₁′ + 2v₂′ */
    char letter[LETTER_SIZE]; /* its name if it is a user's letter: "u", "θ" or "m_1" */
    int variable;             /* the solver's number for it, from 1; or 0 */
} Quantity;

typedef enum {
    FORMULA_CONSTANT,
    FORMULA_QUANTITY,
    FORMULA_SUM,
    FORMULA_DIFFERENCE,
    FORMULA_PRODUCT,
    FORMULA_QUOTIENT,
    FORMULA_DOT,
    FORMULA_PAIR,
    FORMULA_ATAN2,
    FORMULA_NEGATION,
    FORMULA_SQUARE,
    FORMULA_ROOT,
    FORMULA_LENGTH,
    FORMULA_SINE,
    FORMULA_COSINE,
    FORMULA_TANGENT,
    FORMULA_ARC_SINE,
    FORMULA_ARC_COSINE,
    FORMULA_ARC_TANGENT,
    FORMULA_POWER, /* the right is a whole constant, of 3 or more */
    FORMULA_UNIT,  /* a number in the unit `quantity.symbol`, which the right is worth in SI */
    FORMULA_PI,
} FormulaKind;

typedef struct Formula Formula;
struct Formula {
    FormulaKind kind;
    Formula *left, *right; /* a lone operand is on the left */
    Quantity quantity;     /* of a leaf */
    bool marked;
};

/* Reads the name at `*cursor` and moves past it. The formula takes over the symbol. */
typedef Quantity (*QuantityReader)(const char **cursor, const void *context);

/* Builds the tree of a formula written as on a blackboard: "(m1 - m2)/(m1 + m2) v1n".
 *
 *   a + b   a - b   -a   a b   a/b   a · b   a²   √(a)   |a|   (x, y)   ½   0 to 9
 *   sin a   cos a   tan a   atan2(y, x)      [a] marks a term
 *
 * atan2 is shown as a school calculator takes it, with tan⁻¹, so its x must not be 0 in a line.
 * The spaces are as shown. The source is the program's own, so a fault in it is fatal. */
Formula *formula_new(const char *source, QuantityReader read, const void *context);
void formula_free(Formula *formula);

/* These take over what they are given. */
Formula *formula_join(FormulaKind kind, Formula *left, Formula *right);
Formula *formula_new_leaf(FormulaKind kind, Quantity quantity);
/* A number that is always shown whole, and stands for its shortest decimal: 0.1 is exactly 1/10. */
Formula *formula_new_number(double value);
/* `name` is one Latin or Greek letter, and then perhaps _ and a subscript. */
Formula *formula_new_letter(const char *name);
Formula *formula_copy(const Formula *formula);

typedef struct {
    char name[LETTER_SIZE];
    double value; /* in SI units or degrees */
} LetterValue;

/* Its value with these put in for its letters. Any other letter makes it NAN. */
double formula_evaluate_at(const Formula *formula, const LetterValue *values, size_t count);

/* A component that has cancelled down to rounding noise is 0. If every quantity is exact, a simple
 * fraction comes out as one. */
Amount formula_evaluate(const Formula *formula);

/* Keeps a fraction that was found from standing among decimals. The numbers become fractions if
 * the result is exact, and decimals if it is not. The formula may be NULL. */
void formula_match_fractions(Formula *formula);

/* What a calculator makes of the quantities, each rounded to `digits`. */
Amount formula_calculate(const Formula *formula, int digits);

/* The fewest digits, `digits` or more, with which a calculator comes near the result as that is
 * shown to `digits`. See amount_comes_near(). */
int formula_choose_digits(const Formula *formula, int digits);

/* Whether any quantity loses something at these digits. */
bool formula_is_rounded(const Formula *formula, int digits);

Maths *formula_to_symbols(const Formula *formula, Style style);
Maths *formula_to_numbers(const Formula *formula, Style style);
char *formula_to_calculator(const Formula *formula, int digits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)
