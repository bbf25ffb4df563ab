/* Two workings side by side: what differs, and what to say of each. */
#pragma once

#include "working/before-after.h"
#include "working/outcome.h"

typedef struct {
    char *sentence; /* prose on what sets this side apart, true of its numbers */
    /* Of Line: the one-dimensional law, in a form that fits both sides so that they can be read
     * term against term. Empty for a round of several contacts. */
    GPtrArray *lines;
    BeforeAfter *before_after;
    Outcome outcome;
    char *angle_text, *energy_passed_text;     /* "90°", "64 %"; NULL where there is none */
    bool angle_differs, energy_passed_differs; /* from the other side's text */
} ComparisonSide;

typedef struct {
    ComparisonSide sides[2];
} Comparison;

/* Numbers that differ are `marked`: in the comparison's lines and before-after tables, and also in
 * the steps of both workings. It keeps nothing of them. */
Comparison *comparison_new(Working *left, Working *right, bool speed_and_angle);
void comparison_free(Comparison *comparison);

/* Whether both workings have this quantity, and show it differently. For marking a figure. */
bool comparison_differs(const Working *one, const Working *other, QuantityId quantity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)
