/* The short way to give one collision, as a bag of facts: the options of `solve`, and format 2. */
#pragma once

#include "problem/problem.h"

enum { SHORT_BODIES = 4 };

typedef enum {
    /* Add a body's index to each of these three. */
    SHORT_MASS,
    SHORT_BEFORE = SHORT_MASS + SHORT_BODIES,
    SHORT_AFTER = SHORT_BEFORE + SHORT_BODIES,
    SHORT_NORMAL = SHORT_AFTER + SHORT_BODIES,
    SHORT_RESTITUTION,
    SHORT_IMPULSE,
    SHORT_FORCE,
    SHORT_CONTACT_TIME,
    SHORT_STOPPING_DISTANCE,
    SHORT_CRUSH,
    SHORT_ENERGY_LOST,
    SHORT_ENERGY_RELEASED,
    SHORT_PARTING_SPEED,
    SHORT_DEFLECTION, /* of body 1 */
    SHORT_DEFLECTION_2,
    SHORT_FALL,
    SHORT_RISE,
    SHORT_GRAVITY,
    SHORT_FACT_COUNT,
} ShortFact;

typedef struct {
    StageKind kind; /* a bounce, a sticking, an explosion, or the push of one body */
    bool wall;      /* in place of body 2 */
    unsigned body_count;
    const char *texts[SHORT_FACT_COUNT]; /* NULL where blank */
    CommaRule commas[SHORT_FACT_COUNT];
    /* Where it could be read in two ways it is not refused, but read as format 2 read it. */
    bool is_format_2;

    /* Filled in by short_form_build(). */
    QuantityId cells[SHORT_FACT_COUNT]; /* where each fact went */
    ShortFact refused;
} ShortForm;

#define SHORT_FORM_ERROR (short_form_error_quark())
GQuark short_form_error_quark(void);

typedef enum {
    SHORT_FORM_ERROR_MISPLACED, /* the fact does not belong to such a collision */
    SHORT_FORM_ERROR_AMBIGUOUS,
} ShortFormError;

/* The error is about `form->refused`, and does not name it. */
Problem *short_form_build(ShortForm *form, GError **error);

/* On a line a problem's first body is on the left, or below. The short form does not say where it
 * is, so this gives the finished problem the opposite normal if it can happen only with that. */
void short_form_choose_normal(const ShortForm *form, Problem *problem);
