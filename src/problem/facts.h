/* A problem as a book states it: a list of facts, any of which may be missing. It is a plain
 * value, which is copied by assignment, and all zeros is an empty problem. */
#pragma once

#include "formula/typed/vector.h"

enum { MAX_BODIES = 4, FACT_TEXT_SIZE = 128 };

typedef enum {
    PROBLEM_BOUNCE,
    PROBLEM_STICK,    /* the bodies share the first one's velocity after */
    PROBLEM_EXPLODE,  /* the bodies share the first one's velocity before */
    PROBLEM_ONE_BODY, /* it takes a blow from something that the problem leaves out */
    PROBLEM_KIND_COUNT,
} ProblemKind;

typedef enum {
    /* Add a body's index to each of these three. */
    FACT_MASS,
    FACT_BEFORE = FACT_MASS + MAX_BODIES,
    FACT_AFTER = FACT_BEFORE + MAX_BODIES,
    FACT_NORMAL = FACT_AFTER + MAX_BODIES, /* from body 1 towards body 2, or into the wall */
    FACT_RESTITUTION,
    FACT_IMPULSE,
    FACT_FORCE, /* the mean */
    FACT_CONTACT_TIME,
    FACT_STOPPING_DISTANCE,
    FACT_ENERGY_LOST, /* negative for a gain */
    FACT_ENERGY_RELEASED,
    FACT_PARTING_SPEED,
    FACT_DEFLECTION, /* of body 1 */
    FACT_DEFLECTION_2,
    FACT_FALL, /* of body 1, before */
    FACT_RISE, /* after, of the body that facts_find_riser() gives */
    FACT_GRAVITY,
    FACT_COUNT,
} FactId;

#define DEFAULT_GRAVITY 9.8

/* Measured facts may break a law by this share, and are still worked. */
#define LAB_TOLERANCE 0.05

typedef enum {
    FACT_BLANK,   /* found if the other facts fix it, and assumed if there is a usual value */
    FACT_UNKNOWN, /* marked "?", in whole or in part: it must be found, and is never assumed */
    FACT_GIVEN,
} FactState;

typedef struct {
    FactState state;
    TypedVector typed;         /* a number is part[0], and so is the normal, as an angle */
    char text[FACT_TEXT_SIZE]; /* as typed, in the way that `comma` says */
    CommaRule comma;
    Vec2 push; /* an impulse or a force that was typed with a direction; or else 0 */
} OldFact;

typedef struct {
    ProblemKind kind;
    bool wall;             /* in place of body 2, in a bounce or a sticking */
    bool in_plane;         /* for a form to remember: the solver goes by what the facts say */
    unsigned extra_bodies; /* beyond two, where they stick or fly apart */
    char names[MAX_BODIES][FACT_TEXT_SIZE]; /* each may be empty */
    OldFact list[FACT_COUNT];
} Facts;

/* Reads a fact as it is typed: "" is blank, "?" is unknown, and a velocity may be partly known, as
 * in "?@30" or "?,2". On failure the facts are left as they were. */
bool facts_set(Facts *facts, FactId id, const char *text, CommaRule comma, GError **error);

/* For problems that a program makes. The value must be within the limits of that fact. */
void facts_give(Facts *facts, FactId id, double value);
void facts_give_vector(Facts *facts, FactId id, Vec2 velocity);
void facts_mark_unknown(Facts *facts, FactId id);

/* A name that is too long is cut short. */
void facts_set_name(Facts *facts, unsigned body, const char *name);

/* The body's name, or else "Ball 1". */
char *facts_dup_name(const Facts *facts, unsigned body);

/* A wall is not counted. */
unsigned facts_count_bodies(const Facts *facts);

/* The impulse or the force that has a direction; or else 0. */
Vec2 facts_get_push(const Facts *facts);
Vec2 facts_get_own_push(const Facts *facts, FactId id);

/* Whose the height risen is. It is ball 1's, unless that ball's velocity after is given in a bounce
 * of two, as for a bullet that goes through a hanging block. */
unsigned facts_find_riser(const Facts *facts);

/* Whether a problem of this kind and size has such a fact. The solver ignores any other. */
bool facts_apply(const Facts *facts, FactId id);

/* The untranslated key, "v1-after", which is also the option of `solve`. */
const char *fact_get_key(FactId id);

/* Translated: "Contact time". Those of the bodies do not say whose they are: "Mass". */
const char *fact_get_label(FactId id);

static inline bool fact_is_velocity(FactId id)
{
    return id >= FACT_BEFORE && id < FACT_NORMAL;
}
