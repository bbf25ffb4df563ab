/* Problems written in brief, as the members of a file with single quotes. */
#pragma once

#include "problem/problem-file.h"

#include <string.h>

#define PAIR(m1, v1, m2, v2)                                                                       \
    "'bodies': [{'mass': '" m1 "', 'velocity': '" v1 "'}, {'mass': '" m2 "', 'velocity': '" v2     \
    "'}], "
#define AGAIN(e, f)                                                                                \
    "'stages': [{'kind': 'bounce', 'bodies': [1, 2], 'restitution': '" e "'}, "                    \
    "{'kind': 'wall', 'bodies': [2], 'restitution': '" f                                           \
    "'}, {'kind': 'bounce', 'bodies': [1, 2]}], "
#define BOUNCE(facts) "'stages': [{'kind': 'bounce', 'bodies': [1, 2], " facts "}], "

static inline Problem *parse(const char *members)
{
    g_autofree char *text = g_strdup_printf("{'format': 3, 'problem': {%s}}", members);
    g_autoptr(GError) error = NULL;
    Problem *problem = problem_parse(g_strdelimit(text, "'", '"'), strlen(text), &error);
    g_assert_no_error(error);
    return problem;
}
