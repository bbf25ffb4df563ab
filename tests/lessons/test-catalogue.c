/* What holds for every lesson. */
#include "scene/file/file.h"
#include "scene/file/lessons.h"

#include <string.h>

#define LESSONS_DIR SOURCE_DIR "/data/lessons"

static Scene *load(const char *id)
{
    g_autoptr(GError) error = NULL;
    Scene *scene = lessons_load(id, &error);
    g_assert_no_error(error);
    return scene;
}

static void check_each_part(const char *id, void (*check)(const Scene *scene))
{
    g_autoptr(Scene) lesson = load(id);
    for (guint part = 0; part < scene_count_parts(lesson); part++) {
        check(scene_get_part(lesson, part));
    }
}

static void check_complete(const Scene *scene)
{
    g_assert_true(scene->has_display);
    g_assert_nonnull(scene->title);
    g_assert_nonnull(scene->lesson.aim);
    g_assert_true(g_str_has_suffix(scene->lesson.question, "?"));
    g_assert_nonnull(scene->lesson.point);
}

static void test_complete(gconstpointer id)
{
    check_each_part(id, check_complete);
}

/* A lesson is what a teacher would get by saving it. */
static void test_ordinary_file(gconstpointer id)
{
    g_autoptr(Scene) scene = load(id);
    g_autofree char *path = g_strdup_printf(LESSONS_DIR "/%s.carom", (const char *)id);
    g_autofree char *saved = scene_to_text(scene);
    g_autofree char *stored = NULL;

    g_assert_true(g_file_get_contents(path, &stored, NULL, NULL));
    g_assert_cmpstr(saved, ==, stored);
}

/* In seconds as the class waits them. */
static void check_pace(const Scene *scene)
{
    g_autoptr(Engine) engine = engine_new(&scene->world, scene->display.engine);
    const double end = scene->lesson.ends_at;
    int stops = 0;
    double last = 0;

    while (engine_advance(engine, end) == ENGINE_COLLIDED) {
        const double time = engine_get_time(engine);
        if (stops++ == 0) {
            g_assert_cmpfloat(time / scene->display.speed, <, 1.25);
        }
        last = time;
    }
    g_assert_cmpfloat(engine_get_time(engine), ==, end);
    g_assert_cmpint(stops, >, 0);
    g_assert_cmpfloat(end / scene->display.speed, <=, 12);
    if (scene->display.pause_at != PAUSE_NEVER) {
        g_assert_cmpint(stops, <=, 3);
        g_assert_cmpfloat((end - last) / scene->display.speed, >=, 0.5);
    }
}

static void test_pace(gconstpointer id)
{
    check_each_part(id, check_pace);
}

static void test_six_groups(void)
{
    int groups = 0;
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        groups += lessons_get_heading(*id) != NULL;
    }
    g_assert_cmpint(groups, ==, 6);
    g_assert_nonnull(lessons_get_heading(lessons_get_ids()[0]));
}

static void test_every_file_is_listed(void)
{
    g_autoptr(GDir) folder = g_dir_open(LESSONS_DIR, 0, NULL);
    guint count = 0;

    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder)) {
        if (g_str_has_suffix(name, ".carom")) {
            g_autofree char *id = g_strndup(name, strlen(name) - strlen(".carom"));
            g_assert_true(g_strv_contains(lessons_get_ids(), id));
            count++;
        }
    }
    g_assert_cmpuint(count, ==, g_strv_length((char **)lessons_get_ids()));
}

static void test_first_is_the_opening_scene(void)
{
    g_autoptr(Scene) lesson = load(lessons_get_ids()[0]);
    g_autoptr(Scene) opening = scene_new_opening();

    g_assert_cmpstr(lesson->title, ==, opening->title);
    g_assert_cmpfloat(lesson->world.table.width, ==, opening->world.table.width);
    g_assert_cmpfloat(lesson->world.table.height, ==, opening->world.table.height);
    g_assert_cmpmem(lesson->world.balls, lesson->world.ball_count * sizeof(Ball),
                    opening->world.balls, opening->world.ball_count * sizeof(Ball));
}

static void test_unknown_id(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(lessons_load("../opening", &error));
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_assert_nonnull(strstr(error->message, *id));
    }
}

static void add_for_each(const char *name, GTestDataFunc test)
{
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autofree char *path = g_strdup_printf("/lessons/%s/%s", name, *id);
        g_test_add_data_func(path, *id, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each("complete", test_complete);
    add_for_each("ordinary-file", test_ordinary_file);
    add_for_each("pace", test_pace);
    g_test_add_func("/lessons/six-groups", test_six_groups);
    g_test_add_func("/lessons/every-file-is-listed", test_every_file_is_listed);
    g_test_add_func("/lessons/first-is-the-opening-scene", test_first_is_the_opening_scene);
    g_test_add_func("/lessons/unknown-id", test_unknown_id);
    return g_test_run();
}
