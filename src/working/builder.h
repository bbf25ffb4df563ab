/* The blackboard: the quantities found so far, and the place where the next line goes.
 * Formulas are written as formula.h describes, with the names of name.h. A * in a name stands for
 * the builder's `part`, so that one law serves v1n, v1∥X and v1∥Y. */
#pragma once

#include "formula/tree/formula.h"
#include "working/name.h"
#include "working/working.h"

struct WorkingBuilder {
    Scope scope;
    const char *part;
    Style style;
    double drift;     /* the share of a given speed or radius that may be rounding from the run */
    Step *step;       /* where sections go */
    Section *section; /* where lines go; NULL while the work is not shown */
    bool digits_explained;
    const Step *zero_explained; /* the last step to say why a calculator misses a zero */
    GArray *quantities;         /* of Known */
    GStringChunk *texts;
};

typedef struct {
    Name name;
    Amount amount;
} Known;

/* Borrows the collision, and the names that are then put in its scope. A copy knows the same
 * quantities, and writes nowhere. */
WorkingBuilder *builder_new(const Collision *collision, Style style);
WorkingBuilder *builder_copy(const WorkingBuilder *builder);
void builder_free(WorkingBuilder *builder);

/* Quantities. */
void builder_give(WorkingBuilder *builder, const char *name, Amount amount);
/* The same for a result that was found elsewhere. */
void builder_give_found(WorkingBuilder *builder, const char *name, Amount amount);
bool builder_knows(const WorkingBuilder *builder, const char *name);
const Known *builder_find(const WorkingBuilder *builder, QuantityId quantity);
Formula *builder_parse(const WorkingBuilder *builder, const char *source);
Amount builder_amount(const WorkingBuilder *builder, const char *source);
double builder_value(const WorkingBuilder *builder, const char *source);
Vec2 builder_vector(const WorkingBuilder *builder, const char *source);
bool builder_is_zero(const WorkingBuilder *builder, const char *source);

/* A value's digits, for a sentence. They last as long as the builder. */
const char *builder_text(WorkingBuilder *builder, const char *source);

/* The same, to follow a symbol: "= 0.5" or "≈ 0.6667". */
const char *builder_relation_text(WorkingBuilder *builder, const char *source);

/* Lines. "v1n = v1 · n" finds a quantity; builder_note() finds it without showing the line. */
void builder_derive(WorkingBuilder *builder, const char *equation);
void builder_note(WorkingBuilder *builder, const char *equation);

/* Finds the angle `name` of the vector with these components. Straight up or down there is no
 * ratio to take, so the angle is only stated. */
void builder_derive_direction(WorkingBuilder *builder, const char *name, const char *x,
                              const char *y);

/* Works out a formula that has no name of its own, with the unit and colour of the name `like`. */
void builder_work_out(WorkingBuilder *builder, const char *source, const char *like);

/* States what is already known: a name, or the length of one, "|v1|". */
void builder_state(WorkingBuilder *builder, const char *name);

/* The same for several names, with spaces between, as one row that is written nowhere. */
Maths *builder_dup_statement(const WorkingBuilder *builder, const char *names);

/* Lines that find nothing, and so hold only maths: that row, and an equation in symbols. */
void builder_state_together(WorkingBuilder *builder, const char *names);
void builder_state_law(WorkingBuilder *builder, const char *equation);

/* The line just written, to give it a number or to shorten it. */
Line *builder_get_last_line(const WorkingBuilder *builder);

/* A round of several contacts is worked for this many balls and contacts at most. */
enum { MOST_LISTED = 12 };

/* Takes each listed ball in hand in turn. */
#define FOR_EACH_BALL(builder)                                                                     \
    for ((builder)->scope.in_hand = 0;                                                             \
         (builder)->scope.in_hand < MIN((builder)->scope.collision->ball_count, MOST_LISTED);      \
         (builder)->scope.in_hand++)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkingBuilder, builder_free)
