/* A problem as a book tells it: bodies, the stages that they go through, and facts as they were
 * typed. One that is shared never changes, so an edit works on a copy. */
#pragma once

#include "base/ball-names.h"
#include "formula/typed/cell.h"

enum { MOST_BODIES = 8, MOST_STAGES = 12, MOST_LETTERS = 12 };

#define DEFAULT_GRAVITY 9.8

typedef enum {
    STAGE_BOUNCE,
    STAGE_WALL,
    STAGE_STICK,
    STAGE_EXPLODE,
    STAGE_PUSH,
    STAGE_SLIDE,
    STAGE_FALL,
    STAGE_RISE,
    STAGE_SWING_DOWN,
    STAGE_SWING_UP,
    STAGE_SPRING,
    STAGE_KIND_COUNT,
} StageKind;

typedef struct {
    StageKind kind;
    unsigned body_count;
    unsigned bodies[MOST_BODIES]; /* their indices */
    bool track;                   /* a sticking keeps only the x momentum */
} Stage;

/* A fact's `id` counts bodies and stages from 1:
 *
 *   {MASS, body, 0}   {GRAVITY, 0, 0}   {VELOCITY, MOMENTUM or ENERGY, body, 0} at the start
 *   {VELOCITY, MOMENTUM, ENERGY or DEFLECTION, body, stage} after that stage
 *   {RESTITUTION, 0, stage}, and so on for the facts of the stage's kind */
typedef struct {
    QuantityId id;
    char *text; /* never blank; it is kept even if it cannot be read */
    CommaRule comma;
} Fact;

typedef struct {
    char *title, *notes; /* or NULL */
    char *statement;     /* the question in the teacher's words, for a sheet; or NULL */
    unsigned body_count, stage_count;
    char *names[MOST_BODIES];  /* each may be NULL */
    Stage stages[MOST_STAGES]; /* stage k is stages[k − 1] */
    GArray *facts;             /* of Fact */
    GPtrArray *where;          /* of text: relations between letters */
    GPtrArray *find;           /* of text: a letter each */
} Problem;

Problem *problem_new(unsigned body_count);
Problem *problem_copy(const Problem *problem);
Problem *problem_ref(Problem *problem);
void problem_unref(Problem *problem);

/* NULL where the cell is blank. */
const Fact *problem_get_fact(const Problem *problem, QuantityId id);
/* Text that is NULL or blank empties the cell. */
void problem_set_fact(Problem *problem, QuantityId id, const char *text, CommaRule comma);
/* For problems that a program makes. A vector along x is written as one number. */
void problem_give(Problem *problem, QuantityId id, double value);
void problem_give_vector(Problem *problem, QuantityId id, Vec2 value);

/* Returns the number of the new stage. There must be room for it. */
unsigned problem_add_stage(Problem *problem, Stage stage);

/* NULL if it cannot be read, or is no value for such a fact. The error does not name the fact. */
Cell *fact_read(const Fact *fact, GError **error);

bool stage_has_body(const Stage *stage, unsigned body);

/* Which bodies move as one just after that stage, or at the start for 0: each body gets the index
 * of the first member of its group. */
void problem_find_groups(const Problem *problem, unsigned stage, unsigned first[MOST_BODIES]);

/* Whether the stage acts on the body, itself or as a member of a stuck one. */
bool problem_involves(const Problem *problem, unsigned stage, unsigned body);

/* The body's next stage after that one or, with a step of −1, its last before it; 0 for none. */
unsigned problem_find_stage(const Problem *problem, unsigned from, unsigned body, int step);

BallNames *problem_new_ball_names(const Problem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_unref)
