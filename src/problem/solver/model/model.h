/* One way of taking a problem's facts: its variables, and the laws written out for its bodies. */
#pragma once

#include "formula/typed/units.h"
#include "problem/solver/model/givens.h"
#include "problem/solver/model/laws.h"

typedef enum {
    ASSUME_AT_REST, /* of a body; the others are of a stage. They are made in this order. */
    ASSUME_STOPS,
    ASSUME_PAUSES,  /* it stops, but has more stages to come */
    ASSUME_RETURNS, /* it comes down as far as it has just gone up */
    ASSUME_NORMAL,
    ASSUME_ELASTIC,
    ASSUME_COUNT,
} AssumptionKind;

/* What the facts leave to be chosen. */
typedef struct {
    Vec2 line; /* on a line, its positive direction, along which a single value lies */
    unsigned assumed[ASSUME_COUNT]; /* a bit for each body or stage, counting from 0 */
    bool on_a_line;
    bool singles_are_speeds; /* in a plane, after the start */

    bool leaves_normals; /* none is to be assumed */
} Premises;

typedef enum {
    AS_UNKNOWN,
    AS_GIVEN,   /* its value is a cell's formula */
    AS_DEFINED, /* its value is a formula in other variables */
    AS_LETTER,
    AS_SIGN,
    AS_SINE, /* the second number of the angle before it */
} Nature;

typedef enum {
    ASPECT_WHOLE,
    ASPECT_X,
    ASPECT_Y,
    ASPECT_N,
    ASPECT_T,
    ASPECT_SIZE,
    ASPECT_ANGLE
} Aspect;

typedef struct {
    Quantity leaf;
    Nature nature;
    Formula *value;
    Formula *expanded; /* the same in unknowns, letters and signs alone */
    TopicId topic;     /* of its definition */
    QuantityId fact; /* which it is, or is a part of; `leaf.id` has the scene's numbers for balls */
    Aspect aspect;
    Measure measure;
    Domain domain;
    unsigned stage;
    bool is_assumed;
    bool is_its_letter; /* its cell is one letter, which is then its symbol */
    bool is_extra;      /* nothing needs it, and it is only one more thing that follows */
} Variable;

/* The axes of a stage. */
typedef struct {
    int normal;   /* the variable of its angle where it is slanted; else NO_VARIABLE */
    bool upright; /* n is y, and t is x */
} Frame;

#define PLAIN_FRAME ((Frame){NO_VARIABLE, false})

enum { MOST_FRAMES = 4 };

/* A velocity, a momentum, an impulse or a force. Its variables are made as they are needed: the
 * first two are its own, and any others are defined by those. */
typedef struct {
    QuantityId id;
    unsigned members;     /* a bit for each body that has it */
    unsigned primes;      /* how many stages they have been through */
    const Cell *cell;     /* or NULL */
    bool is_assumed;      /* to be zero */
    bool is_polar;        /* its own variables are its size and its angle */
    bool keeps_direction; /* of the one before it, so that its own variable is its size */
    int size, angle;      /* or NO_VARIABLE */
    int parts[MOST_FRAMES][2], normals[MOST_FRAMES];
    unsigned frame_count;
} Vector;

typedef struct {
    TopicId topic;
    unsigned stage;
    Formula *left, *right;
    Formula *expanded; /* their difference, in unknowns, letters and signs alone */
    Formula *scale; /* the same law along the other axis, to judge a small difference by; or NULL */
    bool is_spare;
    Blame blame;
} Equation;

/* left > right */
typedef struct {
    Formula *left, *right, *expanded;
    bool may_be_equal;
    Use use;
    const char *fault; /* untranslated; or NULL */
    Blame blame;
    bool is_domain; /* it only says what such a quantity can be */
} Condition;

/* It would settle these formulas, one or two, by making them zero or a number. */
typedef struct {
    AssumptionKind kind;
    unsigned index;
    Formula *settled[2];
} Assumable;

/* A stage, with its bodies. Those that move as one have one velocity, and count once. */
typedef struct {
    unsigned number;
    Traits traits;
    Frame frame;
    Vector *bodies[2][MOST_BODIES]; /* their velocities, before and after */
    unsigned counts[2];
    int side, room;  /* σ and ρ; 0 where they are not known */
    bool is_head_on; /* by assumption */
    int signs[3];    /* the variables of σ, τ and ω, once they are needed */
    int facts[QUANTITY_KIND_COUNT];
} Episode;

typedef struct {
    const Givens *givens;
    Premises premises;
    Style style;
    GPtrArray *variables; /* of Variable */
    GPtrArray *vectors;   /* of Vector */
    GArray *equations, *conditions, *assumables;
    GPtrArray *assumptions;                           /* of prose */
    Episode episodes[1 + MOST_STAGES];                /* the first is the start */
    Vector *velocities[1 + MOST_STAGES][MOST_BODIES]; /* of each body at each moment */
    int masses[MOST_BODIES], gravity;
    Set asked;  /* the variables marked "?", and the letters in `find` */
    Set hinted; /* those marked "?" in a vector of which something is given */
    bool is_adding_extras, is_too_large;
} Model;

/* Borrows the givens. */
Model *model_new(const Givens *givens, Premises premises, Style style);
void model_free(Model *model);

static inline Variable *model_get(const Model *model, int variable)
{
    return g_ptr_array_index(model->variables, variable);
}

/* The angle whose sine it is, or else itself. */
static inline int model_get_owner(const Model *model, int variable)
{
    return variable - (model_get(model, variable)->nature == AS_SINE);
}

/* The direction that signed values are measured along, in the scene if there is one. */
static inline Vec2 model_get_positive(const Model *model)
{
    return model->givens->origin != NULL ? model->givens->origin->positive : model->premises.line;
}

Formula *model_new_leaf(const Model *model, int variable);

/* With what is given or defined put in, down to unknowns, letters and signs. */
Formula *model_expand(const Model *model, const Formula *formula);

/* The variables of the formula, and all those that they are defined or given by. */
Set model_trace(const Model *model, Set variables);

Set model_list(const Model *model, Nature nature);
Set model_list_masses(const Model *model);

/* A vector's own variables, or all of its variables. */
Set vector_get_own(const Vector *vector);
Set vector_get_all(const Vector *vector);

/* The variable of its x or y or, on a line, of the whole; NO_VARIABLE if there is none. */
int vector_find_plain_part(const Vector *vector, int axis);

/* NULL if the problem has no such vector. */
Vector *model_find_vector(const Model *model, QuantityId id);

/* The symbol of a vector's part, or of a number. */
Maths *model_new_symbol(const Model *model, QuantityId id, unsigned members, unsigned primes,
                        Aspect aspect);

/* The bodies' name, as plain text. */
char *model_dup_name(const Model *model, unsigned members, Casing casing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)
