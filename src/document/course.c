#include "document/course.h"

#include "problem/problem-lessons.h"
#include "scene/file/lessons.h"

/* The ten periods of the guide's plan, and then the three for a computing class. */
static const char *const IDS[] = {
    "momentum",
    "light-and-heavy",
    "airbag",
    "system",
    "wagons",
    "bullet",
    "skaters",
    "bounce-or-stick",
    "one-dimension",
    "swap",
    "overtaking",
    "restitution",
    "cradle",
    "general-law",
    "three-spheres",
    "wall",
    "junction",
    "opening",
    "right-angle",
    "masses",
    "slanted-cushion",
    "corner",
    "centre-of-mass",
    "pi",
    "gas",
    "vertical-line",
    "one-hits-two",
    "sticking",
    NULL,
};

const char *const *course_get_ids(void)
{
    return IDS;
}

const char *const *course_find(Content content)
{
    const char *const *found =
        content.kind == CONTENT_SCENE     ? lessons_find(&((const Scene *)content.data)->lesson)
        : content.kind == CONTENT_PROBLEM ? problem_lessons_find(content.data)
                                          : NULL;
    for (const char *const *id = IDS; found != NULL && *id != NULL; id++) {
        if (g_str_equal(*id, *found)) {
            return id;
        }
    }
    return NULL;
}
