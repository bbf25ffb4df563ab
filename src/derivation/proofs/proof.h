/* The answers to "Why this formula?", one equation at a time. */
#pragma once

#include "working/working.h"

typedef struct {
    int number;         /* by which reasons cite it, from 1 */
    const char *reason; /* prose */
    Maths *symbols;     /* with the terms that have just changed `marked` */
    Maths *numbers;     /* the same with this collision's numbers, and what both sides come to */
    Vec2 sides[2];      /* their values; a scalar is x */
} ProofLine;

typedef struct {
    const char *title;
    const char *opening, *closing; /* prose, for before the first equation and after the last */
    GPtrArray *equations;          /* of ProofLine */
} Proof;

/* `id` is one that a section of this working offers. It keeps nothing of the working. */
Proof *proof_new(const Working *working, ProofId id);
void proof_free(Proof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_free)
