/* The kinds of stage and of fact. */
#pragma once

#include "problem/problem.h"

enum { MOST_STAGE_FACTS = 12 };

typedef struct {
    const char *key; /* in files: "swing-up" */
    unsigned least_bodies, most_bodies;
    /* Its own facts, the usual ones first, ending in QUANTITY_NONE. */
    QuantityKind facts[MOST_STAGE_FACTS];
    unsigned usual_facts; /* how many of them a new stage shows */
    bool is_impact;       /* it takes no time to speak of, and its bodies have deflections */
    /* Untranslated: for a menu, "Two bodies bounce"; for a tab, "Bounce", with the context "step";
     * and with the bodies' names to put in, "{1} and {2} bounce". */
    const char *choice, *label, *heading;
} StageInfo;

const StageInfo *stage_get_info(StageKind kind);
bool stage_has_fact(StageKind stage, QuantityKind kind);

/* The number of that stage; or 0 if it has none. */
unsigned problem_find_first_impact(const Problem *problem);

/* Plain text: "P and Q bounce". Stages count from 1. */
char *problem_dup_stage_heading(const Problem *problem, unsigned stage);
/* For its tab: "Bounce". */
const char *problem_get_stage_label(const Problem *problem, unsigned stage);

typedef struct {
    const char *key;   /* in files: "energy-lost" */
    const char *label; /* untranslated, with the context "fact" */
    Measure measure;
    Shape shape;
    const char *glyph; /* of its symbol */
} FactInfo;

/* Its key is NULL for a quantity that is never a fact. */
const FactInfo *fact_get_info(QuantityKind kind);

/* Whether several stages have such a fact, or one with its symbol, so that it needs their numbers.
 */
bool problem_repeats_fact(const Problem *problem, QuantityKind kind);

/* Plain text: "Mass of Bullet", "Velocity of P after stage 2" or "Restitution". */
char *problem_dup_fact_label(const Problem *problem, QuantityId id);
/* The same for a fact of a body, with the name to call it by. */
char *problem_dup_body_fact_label(const Problem *problem, QuantityId id, const char *name);
