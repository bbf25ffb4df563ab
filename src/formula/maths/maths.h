/* Maths as it is written down: what the typesetter, LaTeX, plain text and speech all read. */
#pragma once

#include "formula/quantity.h"

#include <glib.h>

typedef enum {
    /* Leaves, which hold text. */
    MATHS_VARIABLE,    /* italic: v, m, θ */
    MATHS_VECTOR,      /* bold */
    MATHS_NUMBER,      /* upright, with its true minus if it has one */
    MATHS_UPRIGHT,     /* no space around it: a sign, a prime, ∥, Δ, °, ?, a word */
    MATHS_FUNCTION,    /* sin, cos; tan, as the base of tan⁻¹ */
    MATHS_UNIT,        /* upright, after a space */
    MATHS_OPERATOR,    /* between two terms: + − × · */
    MATHS_RELATION,    /* = ≈ < > ≠, where a line may break */
    MATHS_PUNCTUATION, /* , or ; before a space */
    MATHS_GAP,         /* a wide space between two statements, where a line may break */
    /* Branches, which hold children. */
    MATHS_ROW,
    MATHS_FRACTION, /* numerator, denominator */
    MATHS_SCRIPTS,  /* base, subscript or NULL, superscript or NULL */
    MATHS_ROOT,     /* radicand */
    MATHS_BRACKETS, /* content, in round brackets */
    MATHS_BARS,     /* content, in |…| */
} MathsKind;

typedef struct {
    MathsKind kind;
    char *text;
    GPtrArray *children; /* of Maths, owned; NULL in a leaf */
    QuantityId quantity; /* holds for the children too, unless they have their own */
    bool marked;         /* to be noticed: it differs, or it has just changed */
} Maths;

/* All of these take over the nodes that they are given. */
Maths *maths_leaf(MathsKind kind, const char *text);
Maths *maths_branch(MathsKind kind, Maths *const *children, size_t count);
void maths_append(Maths *row, Maths *child);
/* Appends a plain row's children, and anything else whole. */
void maths_extend(Maths *row, Maths *more);
Maths *maths_tag(Maths *maths, QuantityId quantity);

/* MATHS(MATHS_FRACTION, numerator, denominator) */
#define MATHS(kind, ...)                                                                           \
    maths_branch(kind, (Maths *[]){__VA_ARGS__}, sizeof((Maths *[]){__VA_ARGS__}) / sizeof(Maths *))

void maths_unmark(Maths *maths);
Maths *maths_copy(const Maths *maths);
void maths_free(Maths *maths);

static inline guint maths_child_count(const Maths *maths)
{
    return maths->children != NULL ? maths->children->len : 0;
}

static inline const Maths *maths_child(const Maths *maths, guint index)
{
    return g_ptr_array_index(maths->children, index);
}

/* For reading: "v₁′ = (1.3, −0.9) m/s". */
char *maths_to_text(const Maths *maths);
/* For LaTeX's maths mode, without the delimiters. */
char *maths_to_latex(const Maths *maths);
/* For a screen reader, translated: "v 1 prime equals …". */
char *maths_to_speech(const Maths *maths);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maths, maths_free)
