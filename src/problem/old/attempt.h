/* One reading of a problem, followed to the end of every trail, with a verdict on each. */
#pragma once

#include "problem/old/deduce.h"

typedef enum {
    VERDICT_SOUND,
    VERDICT_NOT_CLOSING, /* which the other side of a line might mend */
    VERDICT_IMPOSSIBLE,
    VERDICT_SPARE, /* it is possible, but another trail is the better answer */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    const char *reason; /* plain sentences, unless it is sound; the model's pool holds them */
} Verdict;

typedef struct {
    Model *model;
    GPtrArray *trails; /* of Trail */
    Verdict *verdicts; /* one for each trail */
} Attempt;

Attempt *attempt_new(const Facts *facts, Reading reading, Style style);
void attempt_free(Attempt *attempt);

/* A law whose quantities are all known, and whose sides differ by more than rounding. */
typedef struct {
    Link link;
    double share;
} Mismatch;

/* The greatest on a law of this topic. Its share is 0 if there is none. */
Mismatch trail_find_mismatch(Model *model, const Trail *trail, TopicId topic);

bool trail_passes_through(Model *model, const Trail *trail);

/* The limit that an impossible trail's facts are beyond, in a sentence; or NULL. */
const char *trail_find_bound(Model *model, const Trail *trail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)
