/* Each fills in one kind of page. pages.c gives it its figure, heading, tabs and table. */
#pragma once

#include "player/page/pages.h"

void page_add_heading_and_table(Page *page, const Working *working, StepRole known);
void page_fill_step(Page *page, const Step *step);
void page_fill_numbered_step(Page *page, const Step *step, size_t index);
void page_number_title(Page *page, size_t index);
void page_fill_refusal(Page *page, const SolvedProblem *solved);
char *solved_problem_dup_heading(const SolvedProblem *solved, guint answer);
void page_fill_problem_step(Page *page, const Working *answer, size_t index);
void page_add_problem_tabs(Page *page, const PlayerState *at);
void page_fill_trial(Page *page, const PlayerState *at);
void page_fill_solution(Page *page, const PlayerState *at);
void page_fill_proof(Page *page, const PlayerState *at);
void page_fill_what_if(Page *page, const PlayerState *at);
void page_fill_impact(Page *page, const PlayerState *at);
void page_fill_guess(Page *page);
void page_fill_verdict(Page *page, const PlayerState *at);
void page_fill_comparison(Page *page, const PlayerState *at, size_t side);
