/* Turns a sound trail into a solution: its steps, and then what it says in words. */
#pragma once

#include "problem/old/attempt.h"
#include "problem/solution.h"
#include "working/outline.h"

typedef struct {
    const Attempt *attempt;
    Model *model;
    const Trail *trail;
    Solution *solution;
    WorkingBuilder *builder; /* keeps the place where sections and lines go */
    bool sought[FACT_COUNT]; /* what the problem asks for; anything else is a further result */
    VariableSet written;
    size_t step_of[MAX_VARIABLES];
} Writer;

Solution *solution_new(const Attempt *attempt, const Trail *trail);
void solution_free(Solution *solution);

/* Starts a step. All four are as they are to be shown. */
void old_writer_begin_step(Writer *writer, const char *name, const char *label, const char *title,
                           const char *text);

/* The steps that find these variables, and whatever they rest on that is not yet written. */
void writer_work_out(Writer *writer, VariableSet goals);

/* The same as sections of one step, with no more than a heading for each law. */
void writer_list_results(Writer *writer, VariableSet goals);

/* The answer in words, and the notes on what is odd. */
char *old_writer_dup_answer(Writer *writer);
void writer_add_notes(Writer *writer);
