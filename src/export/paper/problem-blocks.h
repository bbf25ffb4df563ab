/* One problem of a worksheet, in each of the three places where it appears. */
#pragma once

#include "export/blocks/block.h"

typedef struct {
    guint number;
    const char *statement;
    const Working *working;
} Item;

/* The statement and its diagram, with room to work. */
void column_add_problem(const Column *column, const Item *item);

/* The results on one line, for marking. */
void column_add_answer(const Column *column, const Item *item);

void column_add_solution(const Column *column, const Item *item);
