/* A clicker meets every lesson once, each after what it needs. */
#include "document/course.h"
#include "problem/problem-lessons.h"
#include "scene/file/lessons.h"

static void test_every_lesson_has_its_place(void)
{
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_assert_true(g_strv_contains(course_get_ids(), *id));
    }
    for (const char *const *id = problem_lessons_get_ids(); *id != NULL; id++) {
        Content lesson = content_load_lesson(*id, NULL);
        g_assert_cmpstr(*course_find(lesson), ==, *id);
        content_clear(&lesson);
    }
    g_assert_cmpuint(g_strv_length((char **)course_get_ids()), ==,
                     g_strv_length((char **)lessons_get_ids()) +
                         g_strv_length((char **)problem_lessons_get_ids()));
}

static void test_follows_the_periods(void)
{
    g_autofree char *order = g_strjoinv(" ", (char **)course_get_ids());
    g_assert_true(g_regex_match_simple("^momentum .* cradle general-law three-spheres wall "
                                       "junction opening right-angle .* corner centre-of-mass ",
                                       order, 0, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/course/every-lesson-has-its-place", test_every_lesson_has_its_place);
    g_test_add_func("/course/follows-the-periods", test_follows_the_periods);
    return g_test_run();
}
