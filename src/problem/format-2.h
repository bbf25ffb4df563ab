/* Problems as format 2 saved them. */
#pragma once

#include "problem/problem.h"
#include "scene/file/json-reader.h"

/* `object` is what a file has under "problem". The form kept what was typed for other kinds of
 * problem, out of sight, and that is listed in the notes. */
Problem *problem_from_format_2(json_t *object, GError **error);
