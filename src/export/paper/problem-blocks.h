/* One problem of a worksheet, in each of the three places where it appears. The blocks borrow from
 * the exercise. */
#pragma once

#include "exercise/exercise.h"
#include "export/blocks/block.h"

/* Unless it is `solved`, it shows only what is given. It borrows from the exercise. */
Picture exercise_get_picture(const Exercise *exercise, bool solved);

/* The statement and its figure, with room to work. */
void column_add_problem(const Column *column, guint number, const Exercise *exercise);

/* The results in brief, for marking. */
void column_add_answer(const Column *column, guint number, const Exercise *exercise);

void column_add_solution(const Column *column, guint number, const Exercise *exercise);
