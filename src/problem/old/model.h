/* One reading of a problem's facts: its variables, those that are given, and the rules written out
 * as equations for its bodies. */
#pragma once

#include "problem/facts.h"
#include "problem/old/rules.h"
#include "problem/old/term.h"
#include "working/name.h"

/* What the facts leave to be chosen. */
typedef struct {
    bool on_a_line;
    int side;     /* on a line: 1 if ball 1 is on the left, and −1 if it is on the right */
    bool normal;  /* is assumed to be 0° */
    bool elastic; /* is assumed */
    bool at_rest; /* what explodes is assumed to be */
} Reading;

enum { MAX_FORMS = 6 };

typedef struct {
    const Rule *rule;
    unsigned body;
    const Term *left, *forms[MAX_FORMS]; /* of the right side */
    size_t form_count;
    VariableSet variables;
} Equation;

typedef struct {
    const Facts *facts;
    Style style;
    Reading reading;
    unsigned bodies;
    unsigned conditions;              /* of Condition, for the whole problem */
    unsigned velocity[MAX_BODIES][2]; /* and for each velocity, before and after */

    Name names[MAX_VARIABLES];
    Quantity quantities[MAX_VARIABLES];
    int variable_count;
    Values given;
    VariableSet marked;      /* as unknown */
    VariableSet assumed;     /* among the given */
    VariableSet sizes;       /* which cannot be negative */
    VariableSet directed;    /* along a given direction, so that their sign is that of `sign` */
    int sign[MAX_VARIABLES]; /* that a square root takes, or 0 if it may take either */

    GPtrArray *assumptions; /* of translated sentences */
    const char *doubt;      /* the assumption to repeat beside the answer, with its cure; or NULL */
    GArray *equations;      /* of Equation */
    Pool *pool;
    Participant balls[MAX_BODIES]; /* for names to be read against */
    Collision collision;
    Scope scope;
} Model;

/* Borrows the facts. */
Model *old_model_new(const Facts *facts, Reading reading, Style style);
void old_model_free(Model *model);

static inline bool model_is(const Model *model, unsigned conditions)
{
    return (model->conditions & conditions) == conditions;
}

/* Which of each choice in a rule's signs is meant. */
typedef struct {
    unsigned body;
    bool after;
    int axis;
} Slot;

/* One side of a law, in the notation of rules.h. */
const Term *model_parse(Model *model, const char *source, Slot slot);

/* The variable of that name, which is added if it is new. A wall's velocity has none. */
int old_model_find(Model *model, const char *name, Slot slot);

/* The variables that hold a fact: a number, or a velocity's components. Any other is NO_VARIABLE.
 */
void model_find_fact(Model *model, FactId id, int variables[2]);

/* Puts the facts on the model, with the assumptions of its reading. */
void model_read_facts(Model *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, old_model_free)
