/* Problem files. Cells are kept as they were typed, so one that cannot be read still opens, and it
 * is the solver that refuses it. An error is one line that names the place and the cause. */
#pragma once

#include "problem/problem.h"
#include "scene/file/json-reader.h"

/* `root` is a whole file's, with its "problem". */
Problem *problem_from_json(json_t *root, GError **error);
Problem *problem_parse(const char *text, size_t length, GError **error);

/* A whole file, the same in every locale. */
char *problem_to_text(const Problem *problem);
