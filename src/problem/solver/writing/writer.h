/* What the parts of the writing share. */
#pragma once

#include "problem/solver/search/ranges.h"
#include "problem/solver/writing/write.h"
#include "working/line.h"

typedef struct {
    const Search *search;
    const Trail *trail;
    const Model *model;
    Style style;
    bool in_letters;       /* something is left in letters */
    bool turns_in_letters; /* some direction is */
    bool is_exact;         /* simple fractions and surds are kept */
    Set unwritten; /* the unknowns and letters whose values the working has not yet reached */

    Working *working;
    Findings *findings;
    Step *step;
    Section *section;
    TopicId step_topic, section_topic;
    bool is_past_answer;
    bool explained[TOPIC_COUNT];
    int cited;                    /* the last number given to an equation */
    Set shown;                    /* the variables that have had their lines */
    size_t steps[MOST_VARIABLES]; /* in which they had them */

    Set deciding[2 * MOST_LETTERS]; /* for a freed letter, the tests that give its range */
} Writer;

/* ---- values.c: formulas as they are shown ---- */

void writer_init(Writer *writer, const Trail *trail);

/* Whether the working so far has a value for all of the formula. */
bool writer_knows(const Writer *writer, const Formula *formula);

/* Whether its numbers are all small and whole. */
bool formula_is_readable(const Formula *formula);

/* A number that is rounded when it is shown. */
Formula *formula_new_amount(Amount amount, bool is_angle);
/* A number, or a factored formula. */
Formula *writer_new_expr(const Writer *writer, const Expr *value, bool keeps_surds);
Formula *writer_new_turn(const Writer *writer, Turn turn, bool keeps_surds);
Formula *writer_new_value(const Writer *writer, int variable, bool keeps_surds);

/* For the findings, which have no g that the problem did not. Takes the formula over. */
Formula *writer_settle_gravity(const Writer *writer, Formula *formula);

/* With its signs settled and, where a variable's value holds what is not yet known, that value. */
Formula *writer_new_symbols(const Writer *writer, const Formula *formula, bool opens_unknowns);

/* With all that is known put in. */
Formula *writer_put_in(const Writer *writer, const Formula *formula, bool keeps_surds);

/* These give the unit only to a number. */
Maths *writer_dup_maths(const Writer *writer, const Formula *value, Measure measure);
Maths *writer_dup_vector(const Writer *writer, const Vector *vector, bool is_polar,
                         bool *is_rounded);
bool writer_states_polar(const Writer *writer, const Vector *vector);

/* With a degree sign on each number that is an angle. */
Formula *formula_in_degrees(const Formula *angle);

/* ---- lines.c ---- */

bool maths_read_the_same(const Maths *a, const Maths *b);

/* Goes on in the section for that topic, and begins it, or a step, if need be. */
void writer_turn_to(Writer *writer, TopicId id, unsigned stage);
void writer_begin_step(Writer *writer, const char *name, const char *label, const char *title);
void writer_begin_section(Writer *writer, const char *heading);
void writer_remark(Writer *writer, const char *prose);

/* `relation` is NULL for = or ≈. A line that would repeat the last is left out. Takes over both. */
Line *writer_add_relation(Writer *writer, Formula *left, const char *relation, Formula *right);
Line *writer_add_law(Writer *writer, const Formula *left, const char *relation,
                     const Formula *right);

/* Takes the row over, and gives it a section, unless the last line has just said the same. */
void writer_conclude(Writer *writer, const char *heading, Maths *row);

/* Without the terms that are zero, unless nothing would be left. */
Formula *writer_drop_zeros(const Writer *writer, const Formula *formula);

/* x = how = numbers = value. `how` may be NULL, or have no symbols in it. */
void writer_add_result(Writer *writer, int variable, const Formula *how);

/* The same for a value that has no variable. Takes over the symbol. */
Line *writer_add_sum(Writer *writer, Maths *symbol, const Formula *how, Measure measure);

/* The lines of the defined variables among these that are known and have had none. */
void writer_define(Writer *writer, Set variables, unsigned stage);

/* ---- moves.c ---- */

/* The equation, set out by its unknowns. */
Line *writer_add_collected(Writer *writer, const Expr *form);
/* As writer_add_result(), but an angle in letters has its cosine and sine too. */
void writer_add_found(Writer *writer, int variable, const Formula *how);
/* `in_block` are the unknowns that the equation was written with, of which some are now known. */
void writer_add_solution(Writer *writer, const Move *move, Set in_block, bool is_shown);
/* As far as the `needed` variables. The block's equations are cited by these numbers. */
void writer_add_moves(Writer *writer, const Deduction *deduction, const int *numbers, Set needed);

/* ---- deductions.c ---- */

/* Writes those that the variables rest on and that are not yet written, stage by stage. */
void writer_deduce(Writer *writer, Set variables);

/* ---- given-step.c, range-step.c, answer.c and found-facts.c ---- */

void writer_add_givens(Writer *writer);

/* The variables that the ranges of the freed letters rest on. */
Set writer_list_range_variables(const Writer *writer);
void writer_add_letters(Writer *writer);
/* Returns the answer as prose, or NULL if no letter was freed. */
char *writer_add_ranges(Writer *writer);
void writer_add_provisos(Writer *writer);

bool trail_leaves_motion_open(const Trail *trail);

/* The variables that the answer states. */
Set writer_list_answers(const Writer *writer);
char *writer_dup_answer(const Writer *writer, Set answers);
char *writer_dup_heading(const Writer *writer, Set answers);

void writer_fill_findings(Writer *writer, Set answers);
