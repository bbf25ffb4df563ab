/* The derivation of one collision, step by step, ready to be shown in any medium. */
#pragma once

#include "base/ball-names.h"
#include "formula/brief.h"
#include "formula/maths/maths.h"
#include "formula/style.h"
#include "physics/timeline/timeline.h"
#include "working/findings.h"

/* The six steps of an oblique bounce. Each has a close-up figure, which other steps borrow. */
typedef enum {
    STEP_CONTACT,
    STEP_AXES,
    STEP_SPLIT,
    STEP_EXCHANGE,
    STEP_RECOMBINE,
    STEP_CHECK,
    STEP_COUNT,
} StepId;

/* What a step is for, in the order in which a working has them. It may have several of one, or
 * none. What comes after the answer is folded behind More in a problem. */
typedef enum { ROLE_GIVEN, ROLE_LAW, ROLE_SOLVE, ROLE_ANSWER, ROLE_MORE, ROLE_CHECK } StepRole;

enum { MOST_STEPS = 24 };

typedef enum { PROOF_NONE, PROOF_LAW, PROOF_PROJECTION, PROOF_PARTING } ProofId;

/* What about a line's numbers may puzzle a reader who keys them in. */
typedef enum {
    ROUNDING_PLAIN,
    ROUNDING_LONGER,    /* they carry extra digits, without which a calculator would miss */
    ROUNDING_NEAR_ZERO, /* the result is truly 0, but a calculator gives a little more or less */
} Rounding;

typedef struct {
    Maths *maths; /* a row: symbols = numbers = result, and the unit */
    /* The children of that row at which each part begins, with its relation. The subject's symbol
     * comes before them. A part that the line lacks begins where the next does. */
    guint formula_at, numbers_at, result_at;
    QuantityId subject; /* what the line finds */
    double value[2];    /* the result in full; a scalar is value[0] */
    bool is_vector;
    int number; /* by which later lines cite it, as in (1); or 0 */
    /* The same line in calculator notation. `numbers` is NULL where there is no arithmetic, and so
     * is `result` in a line that finds nothing, such as an equation with unknowns. */
    char *symbols, *numbers, *result;
    char *fraction; /* the result as "17/15" where it is written so, or NULL */
    const char *unit;
    Rounding rounding;
} Line;

typedef struct {
    char *heading;    /* "Vector method · ball 1" */
    char *remark;     /* prose to go before the lines, or NULL */
    ProofId proof;    /* the answer to "Why this formula?" */
    GPtrArray *lines; /* of Line */
    Maths *summary;   /* the results alone, for a section that may be shown folded; or NULL */
    bool repeats;     /* it only brings earlier lines back into sight, so a printed key skips it */
    bool is_folded;   /* on screen its summary stands for it, even where there is room */
    bool is_answer;   /* its remark is the answer in words */
    const FreeLetter *number_line; /* whose range is drawn under the lines; or NULL */
} Section;

typedef struct {
    StepRole role;
    StepId figure;
    unsigned stage;           /* of a problem, that it is about, from 1; or 0 */
    const char *name, *label; /* untranslated, "split"; and short and translated, "Split" */
    char *title;
    char *text;          /* prose that says why */
    GPtrArray *sections; /* of Section */
} Step;

typedef enum {
    WORKING_PAIR,
    WORKING_WALL,
    WORKING_SEVERAL, /* a round of several contacts */
    WORKING_COLLAPSE,
    WORKING_PROBLEM, /* it has findings, and no collision or builder */
} WorkingKind;

typedef struct WorkingBuilder WorkingBuilder;

typedef struct {
    WorkingKind kind;
    Style style;
    Brief brief;     /* what it takes as given, and what it finds */
    uint64_t number; /* of the collision, or 0 */
    char *heading;   /* "Collision 1: balls 1 and 2" */
    /* With `after` as derived here. A problem's balls are given sizes and places for drawing. */
    Collision *collision;
    BallNames *names;
    bool from_problem;
    bool by_momentum; /* it is the momentum working, which has no tangent and no choice of method */
    Vec2 positive;    /* the direction that signed numbers are measured along; zero in a plane */
    Step steps[MOST_STEPS];
    size_t step_count;
    Findings *findings;      /* of a problem; else NULL */
    WorkingBuilder *builder; /* private: every quantity, by name */
} Working;

void working_free(Working *working);

/* The steps up to the answer, without what else follows and the check. */
size_t working_count_main_steps(const Working *working);

/* Appends a step with no sections, and the figure that suits its role. It keeps `name` and `label`
 * themselves. */
Step *working_add_step(Working *working, StepRole role, const char *name, const char *label,
                       const char *title);

/* The index of the last step with that role or, where there is none, of the one before. */
size_t working_find_step(const Working *working, StepRole role);

/* The role of the step from which a collision's velocity, momentum or energy may be shown. */
StepRole working_get_finder(const Working *working, QuantityId quantity);

static inline bool working_has_six_steps(const Working *working)
{
    return (working->kind == WORKING_PAIR || working->kind == WORKING_WALL) &&
           !working->by_momentum;
}

/* The first that its sections offer. */
ProofId step_get_proof(const Step *step);

static inline bool working_has_one_contact(const Working *working)
{
    return working->kind == WORKING_PAIR || working->kind == WORKING_WALL;
}

static inline bool working_is_on_a_line(const Working *working)
{
    return vec2_length(working->positive) > 0;
}

/* For labels: "v₁ₙ", "2", and "v₁ₙ = 2" (or ≈), as the lines write them. Under METHOD_BOTH the
 * vector method's form is given. NULL for a quantity that this working does not have. */
Maths *working_dup_symbol(const Working *working, QuantityId quantity);
Maths *working_dup_value(const Working *working, QuantityId quantity);
Maths *working_dup_label(const Working *working, QuantityId quantity);

/* "(3, 4)" or, on a line, the signed number. */
char *working_dup_vector_text(const Working *working, Vec2 vector, Style style);

/* Of Maths: what the working starts from, a row for each listed ball and one for the restitution.
 * On screen the figure shows these. Empty where the first step states them. */
GPtrArray *working_dup_givens(const Working *working);

/* "Ball 2", its own name or, for the stuck balls that it stands for, "Body 2+3". `ball` is its
 * index. */
char *working_dup_body_name(const Collision *collision, const BallNames *names, uint32_t ball,
                            Casing casing);

/* "Balls 1 and 2", "A and B+C": the bodies that meet at a contact of balls. */
char *working_dup_pair_names(const Working *working, const Contact *contact, Casing casing);

/* "Collision 2: balls 1 and 3", "Ball 2 and the left wall": a heading without the working. */
char *working_dup_heading(const Collision *collision, const BallNames *names, uint64_t number,
                          uint64_t rounds);

/* The same, but a collapse is headed with all its numbers: "Collisions 5 to 1812: …". */
char *working_dup_entry_heading(const Entry *entry, const BallNames *names);

/* "Balls 1 to 4 are jammed between the left and right walls, …" */
char *working_dup_jam_message(const Collision *jam, const BallNames *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Working, working_free)
