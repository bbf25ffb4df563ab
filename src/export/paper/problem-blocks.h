/* One problem of a worksheet, in each of the three places where it appears. The blocks borrow from
 * the exercise and from its picture. */
#pragma once

#include "exercise/exercise.h"
#include "export/blocks/block.h"

/* The statement and its figure, with room to work. */
void column_add_problem(const Column *column, guint number, const Exercise *exercise,
                        const Picture *picture);

/* The results on one line, for marking. */
void column_add_answer(const Column *column, guint number, const Exercise *exercise);

void column_add_solution(const Column *column, guint number, const Exercise *exercise,
                         const Picture *picture);
