/* Exact algebra, on FLINT. An Expr is a ratio of polynomials in lowest terms, in which a square
 * root, or the cosine of a given angle, stands as one more variable. So a typed decimal is a
 * fraction, and nothing cancels to noise.
 *
 * A root or a cosine that is not worth keeping becomes a fraction of 60 digits or more. What
 * follows from it is marked as inexact, and a sum of such things that cancels far enough is zero.
 *
 * Expressions never change, and last as long as their algebra. NULL is no value: a division by
 * zero, the root of a negative number, or too much work. Anything made from NULL is NULL. */
#pragma once

#include "formula/algebra/variable-set.h"
#include "formula/tree/formula.h"

typedef struct Algebra Algebra;
typedef struct Expr Expr;

typedef enum {
    DOMAIN_ANY,
    DOMAIN_SIGN,     /* 1 or −1 */
    DOMAIN_POSITIVE, /* this and the next are taken without their ends */
    DOMAIN_SHARE,    /* from 0 to 1 */
} Domain;

/* How much of a number's form is kept. */
typedef enum {
    KEEP_FRACTIONS,
    KEEP_SURDS,   /* and the sines and cosines that are surds */
    KEEP_COSINES, /* of any angle */
} Exactness;

enum { MOST_ROOTS = 40 };

/* Room for that many variables, MOST_VARIABLES − MOST_ROOTS at most. `spread` is the greatest given
 * number over the least, which says how far a true difference may cancel. */
Algebra *algebra_new(int variable_count, Exactness exactness, double spread);
void algebra_free(Algebra *algebra);

/* `leaf` is how it is written, and is borrowed. An angle takes two numbers: its own stands for its
 * cosine, and the next for its sine. */
void algebra_declare(Algebra *algebra, int variable, const Quantity *leaf, Domain domain);

/* Whether something has come out as NULL for being too large, or the work in all too long. */
bool algebra_is_exhausted(const Algebra *algebra);

/* Whether it is the work that has run out, so that nothing more has a value until it is renewed. */
bool algebra_is_spent(const Algebra *algebra);
void algebra_renew(Algebra *algebra);

/* Memory that is freed with the algebra. */
void *algebra_keep(Algebra *algebra, const void *data, size_t size);

const Expr *expr_integer(Algebra *algebra, long value);
const Expr *expr_variable(Algebra *algebra, int variable);

const Expr *expr_add(const Expr *a, const Expr *b);
const Expr *expr_subtract(const Expr *a, const Expr *b);
const Expr *expr_multiply(const Expr *a, const Expr *b);
const Expr *expr_divide(const Expr *a, const Expr *b);
const Expr *expr_negate(const Expr *a);
const Expr *expr_power(const Expr *a, int exponent);

/* With `either_sign` the result may be the negative root, which lets √(a − b)² be a − b. */
const Expr *expr_root(const Expr *a, bool either_sign);

const Expr *expr_substitute(const Expr *a, int variable, const Expr *value);

/* The shortest of the forms that cos² + sin² = 1 allows. */
const Expr *expr_tidy(const Expr *a);

/* A number with too many surds to read becomes inexact, and what is inexact loses its spare digits.
 */
const Expr *expr_shorten(const Expr *a);

/* Those that were declared, under roots too. A number has none. */
Set expr_get_variables(const Expr *a);
bool expr_is_number(const Expr *a);
bool expr_is_zero(const Expr *a);
bool expr_is_exact(const Expr *a);
int expr_count_terms(const Expr *a);

/* False unless it is exactly a fraction whose parts are below 10¹⁵. */
bool expr_get_fraction(const Expr *a, double *numerator, double *denominator);

/* `point` has a value for each variable, and may be NULL for a number. NAN for no value. */
double expr_evaluate(const Expr *a, const double *point);

/* 1 or −1 if the variables' domains prove that sign; else 0. */
int expr_prove_sign(const Expr *a);

/* ---- Equations, of which an expression is the side that equals zero ---- */

/* The same equation as a polynomial, with none of the `unknowns` under a root. Squaring a root away
 * can add solutions. */
const Expr *expr_clear(const Expr *a, Set unknowns);

/* These take a polynomial. */
int expr_get_degree(const Expr *a, int variable);
const Expr *expr_get_coefficient(const Expr *a, int variable, int power);

typedef struct {
    const Expr *base;
    int power; /* negative below the bar */
} Factor;

enum { MOST_FACTORS = 32 };

typedef struct {
    const Expr *number;
    Factor list[MOST_FACTORS];
    int count;
} Factors;

Factors expr_factor(const Expr *a);

/* What is under each root in it, as a factor of power 1. */
Factors expr_list_radicands(const Expr *a);

enum { MOST_SOLUTIONS = 24, CANNOT_SOLVE = -1 };

/* The real values of the variable that make the polynomial zero. With other variables in it, its
 * degree must be 2 at most. Returns how many there are. */
int expr_solve(const Expr *a, int variable, const Expr *solutions[MOST_SOLUTIONS]);

typedef struct {
    const Expr *cosine, *sine;
} Turn;

/* The same for an angle. */
int expr_solve_angle(const Expr *a, int angle, Turn solutions[MOST_SOLUTIONS]);

/* The direction of the vector (x, y). */
Turn turn_towards(const Expr *x, const Expr *y);

/* ---- Formulas ---- */

/* A leaf with a `variable` stands for values[variable − 1] or, where that is NULL, for itself. A
 * constant's noise makes it inexact. */
const Expr *expr_from_formula(Algebra *algebra, const Formula *formula, const Expr *const *values);

/* The same for an angle in degrees: whole multiples of variables, numbers and inverse functions. */
Turn turn_from_formula(Algebra *algebra, const Formula *degrees, const Expr *const *values);

/* Factored, as u(1 + e)/4. What is inexact or unwieldy has decimals. */
Formula *expr_to_formula(const Expr *a);

/* In degrees, by an inverse function. Its quadrant is the one that it has at `point`. */
Formula *turn_to_formula(Turn turn, const double *point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Algebra, algebra_free)
