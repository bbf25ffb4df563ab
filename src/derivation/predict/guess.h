/* Judges a student's prediction against a working. */
#pragma once

#include "working/working.h"

typedef enum {
    GUESS_PASSING,  /* the balls would pass through each other */
    GUESS_STICKING, /* balls that stick have two velocities */
    GUESS_TANGENT,  /* a tangent part has changed */
    GUESS_MOMENTUM, /* is not kept */
    GUESS_ENERGY,   /* is not what it should be */
    GUESS_REBOUND,  /* none of those shows, but the parting speed is wrong */
    GUESS_SIGN,     /* the arrows are near, but one points the wrong way */
    GUESS_LAW_COUNT,
} GuessLaw;

typedef struct {
    bool right; /* as near as an arrow can be dragged, with no law broken and no sign wrong */
    const char *headline;
    char *broken[GUESS_LAW_COUNT]; /* prose on how each law is broken; NULL where it is kept */
} Verdict;

/* Whether a guess asks for the velocity of the ball at that place in the collision. Bodies that
 * stick have only the first one's, and one that is given in order to find the other is not asked.
 */
bool guess_asks(const Working *working, uint32_t index);

/* `after` has a velocity for each ball of the working's collision, in its order. */
Verdict *guess_judge_velocities(const Working *working, const Vec2 *after);
void verdict_free(Verdict *verdict);

/* "v₁ₙ = ? m/s": a line with its working and its result hidden. */
Maths *guess_dup_question(const Line *line);

typedef enum { VALUE_RIGHT, VALUE_CLOSE, VALUE_WRONG_SIGN, VALUE_WRONG } ValueVerdict;

/* How far a typed number may be from the truth. */
typedef struct {
    double right, close;
} Tolerance;

/* `shown` is the truth as the working rounds it, which is always right. */
Tolerance guess_get_tolerance(double truth, double shown);

/* `typed` is read like the line's value: a scalar is its x. Each part is judged by its own size. */
ValueVerdict guess_judge_value(const Line *line, Vec2 typed);
const char *value_verdict_get_text(ValueVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)
