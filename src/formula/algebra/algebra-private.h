#pragma once

#include "formula/algebra/algebra.h"

/* FLINT declares its conversions only if it finds these already included. */
#include <gmp.h>
#include <mpfr.h>

#include <flint/fmpq.h>
#include <flint/fmpz.h>
#include <flint/fmpz_mpoly.h>
#include <flint/fmpz_mpoly_factor.h>
#include <flint/fmpz_vec.h>

enum { EXACT = G_MAXINT };

/* In products of two small terms. It is spent in about a quarter of a second. */
enum { MOST_WORK = 6000000 };

struct Expr {
    Algebra *algebra;
    fmpz_mpoly_t above, below;
    Set used;      /* the variables that it is written in, roots included */
    Set variables; /* the declared ones that it depends on */
    int trusted;   /* bits, or EXACT */
};

typedef struct {
    Domain domain;
    const Quantity *leaf; /* of one that was declared; an angle's two share it */
    const Expr *radicand; /* of a root */
    const Expr *degrees;  /* of the cosine or sine of a given angle */
    bool is_cosine, is_sine;
} Symbol;

struct Algebra {
    fmpz_mpoly_ctx_t ring;
    Exactness exactness;
    int bits;            /* of an inexact number, of which half are trusted when a sum cancels */
    int declared, count; /* the roots and given angles come after those that are declared */
    Symbol *symbols;
    Set roots, cosines;
    GPtrArray *exprs, *memory;
    GHashTable *factored, *signs; /* from an Expr to its Factors, and to the sign that was proved */
    long work;
    bool is_exhausted;
};

/* A zero, for FLINT to fill in before expr_finish() puts it in lowest terms. */
Expr *expr_begin(Algebra *algebra, int trusted);
const Expr *expr_finish(Expr *a);

const Expr *expr_from_polynomial(const Expr *like, const fmpz_mpoly_t polynomial);
const Expr *expr_from_fraction(Algebra *algebra, const fmpq_t value, int trusted);
const Expr *expr_from_real(Algebra *algebra, const mpfr_t value, int trusted);
const Expr *expr_get_above(const Expr *a);
const Expr *expr_get_below(const Expr *a);

/* What a product of two terms of this polynomial costs, beside one of small numbers. */
long polynomial_weigh(const fmpz_mpoly_t polynomial);

/* NULL, and the algebra is exhausted. */
const Expr *algebra_give_up(Algebra *algebra);

/* The polynomial with `square` put for each square of the variable. */
const Expr *expr_replace_square(const Expr *a, int variable, const Expr *square);

/* To the precision of `value`. */
void expr_evaluate_finely(mpfr_t value, const Expr *a, const double *point);

/* A number as an inexact fraction. */
const Expr *expr_approximate(const Expr *a);

/* Of a number of degrees. */
Turn turn_from_degrees(const Expr *degrees);
