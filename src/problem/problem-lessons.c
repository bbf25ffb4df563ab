#include "problem/problem-lessons.h"

#include "problem/problem-file.h"
#include "scene/file/lessons.h"

static const char *const IDS[] = {"general-law", "three-spheres", NULL};

const char *const *problem_lessons_get_ids(void)
{
    return IDS;
}

Problem *problem_lessons_load(const char *id)
{
    if (!g_strv_contains(IDS, id)) {
        return NULL;
    }
    g_autofree char *name = g_strconcat("problems/", id, NULL);
    g_autoptr(GInputStream) stream = lessons_open(name);
    g_autoptr(json_t) root = json_read_file(stream, NULL);
    Problem *problem = problem_from_json(root, NULL);
    lessons_translate(&problem->title);
    lessons_translate(&problem->statement);
    return problem;
}

const char *const *problem_lessons_find(const Problem *problem)
{
    for (const char *const *id = IDS; *id != NULL; id++) {
        g_autoptr(Problem) stock = problem_lessons_load(*id);
        if (g_strcmp0(stock->statement, problem->statement) == 0) {
            return id;
        }
    }
    return NULL;
}
