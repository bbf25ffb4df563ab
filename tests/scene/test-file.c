#include "document/content.h"
#include "scene/file/file.h"
#include "scene/limits.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#define GERMAN "de_DE.UTF-8"
#else
#define GERMAN "German"
#endif

#define FIXTURE SOURCE_DIR "/tests/scene/fixtures/format-1.carom"
#define TABLE "'table': {'width': 6, 'height': 4}"
#define BALL "{'mass': 1, 'radius': 0.5, 'position': [1, 1]"
#define TWO_BALLS TABLE ", 'balls': [" BALL "}, {'mass': 1, 'radius': 0.5, 'position': [3, 2]}]"

/* With apostrophes for quotes. */
static Scene *parse(const char *text, GError **error)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    return scene_parse(json, strlen(json), error);
}

static void assert_refused(const char *text, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(text, &error));
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, words));
    g_assert_null(strchr(error->message, '\n'));
}

static bool save(Scene *scene, GFile *file, GError **error)
{
    return content_save((Content){CONTENT_SCENE, scene}, file, error);
}

static void assert_file_holds(const char *path, const Scene *scene)
{
    g_autofree char *expected = scene_to_text(scene);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static Scene *load_fixture(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(FIXTURE);
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_load(file, &error);
    g_assert_no_error(error);
    return scene;
}

static void test_every_key(void)
{
    g_autoptr(Scene) scene = load_fixture();
    g_assert_cmpstr(scene->title, ==, "Every key: 斜碰 <b>&");
    g_assert_cmpfloat(scene->world.balls[1].mass, ==, 6.68e-27);
    g_assert_cmpfloat(world_restitution(&scene->world, 1, 0), ==, 0.6);
    g_assert_cmpfloat(world_restitution(&scene->world, 0, 2), ==, 2.0 / 3);
    g_assert_cmpint(scene->display.method, ==, METHOD_SLOPE);
    g_assert_cmpint(scene->display.notation, ==, NOTATION_IF);
    g_assert_cmpint(scene->display.pause_at, ==, PAUSE_AT_WALLS_TOO);
    g_assert_cmpint(scene->display.engine.kind, ==, ENGINE_LOOK_AHEAD);
    g_assert_cmpint(scene->display.contrast, ==, CONTRAST_RESTITUTION);
    g_assert_cmpint(scene->display.show & (2 * SHOW_COUNTS - 1), ==, 2 * SHOW_COUNTS - 1);
    g_assert_true(scene_is_lesson(scene));
    g_autoptr(Scene) copy = scene_copy(scene);
    g_autofree char *stored = NULL, *written = scene_to_text(copy);
    g_assert_true(g_file_get_contents(FIXTURE, &stored, NULL, NULL));
    g_assert_true(g_str_has_prefix(written, "{\n  \"format\": 3,"));
    g_assert_cmpstr(strchr(written, ','), ==, strchr(stored, ','));
}

static void test_comma_locale(void)
{
    g_assert_nonnull(setlocale(LC_NUMERIC, GERMAN));
    test_every_key();
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

static void test_defaults(void)
{
    g_autoptr(Scene) scene =
        parse("\xEF\xBB\xBF{\r\n" TABLE ",\r\n'balls': [" BALL "}]}\r\n", NULL);
    g_assert_true(scene->world.table.walls);
    g_assert_cmpfloat(scene->world.restitution, ==, 1);
    g_assert_cmpfloat(scene->world.wall_restitution, ==, 1);
    g_assert_cmpfloat(vec2_length(scene->world.balls[0].velocity), ==, 0);
    g_assert_null(scene->title);
    g_assert_false(scene->has_display || scene_is_lesson(scene));
}

static void test_refusals(void)
{
    const char *const cases[][2] = {
        {"", "empty"},
        {"[]", "object"},
        {"{\n'a': 1\n'b': 2}", "Line 3"},
        {"{" TABLE, "ends"},
        {"\xFF\xFE{", "UTF-8"},
        {"{'format': 4, 'spin': 1}", "newer"},
        {"{'format': '1'}", "format"},
        {"{" TABLE "}", "“balls” is missing"},
        {"{" TABLE ", 'balls': []}", "from 1 to 100,000"},
        {"{" TABLE ", 'balls': [3]}", "Ball 1: This must be an object"},
        {"{" TABLE ", 'balls': [" BALL ", 'velo\\ncty': [1, 0]}]}", "Ball 1: The key “velo cty”"},
        {"{" TABLE ", 'balls': [" BALL ", 'velocity': [1]}]}", "Ball 1: “velocity”"},
        {"{" TABLE ", 'balls': [" BALL ", 'velocity': [3e8, 1e7]}]}", "speed"},
        {"{" TABLE ", 'balls': [" BALL ", 'mass': 2}]}", "given twice"},
        {"{" TABLE ", 'balls': [" BALL ", 'colour': 'red'}]}", "colour"},
        {"{" TWO_BALLS ", 'restitution': '0.5'}", "“restitution”: This must be a number"},
        {"{" TWO_BALLS ", 'restitution': 1e999}", "too large"},
        {"{" TABLE ", 'balls': [" BALL "}, " BALL "}]}", "Ball 1 and ball 2 overlap by 1 m."},
        {"{" TWO_BALLS ", 'wall_restitution': 1.1}", "wall_restitution"},
        {"{" TWO_BALLS ", 'one_dimensional': true}", "Ball 2: In one dimension"},
        {"{" TWO_BALLS ", 'view': {'method': 'guess'}}", "vector, slope, both"},
        {"{" TWO_BALLS ", 'view': {'digits': 1e20}}", "from 2 to 8"},
        {"{" TWO_BALLS ", 'view': {'show': [1]}}", "“show”"},
        {"{" TWO_BALLS ", 'pair_restitution': [{'balls': [0, 1], 'restitution': 1}]}", "no ball 0"},
        {"{" TWO_BALLS ", 'pair_restitution': [{'balls': [1, 1], 'restitution': 1}]}", "different"},
        {"{" TWO_BALLS ", 'pair_restitution': [{'balls': [1, 2], 'restitution': 1},"
         "{'balls': [2, 1], 'restitution': 0}]}",
         "twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

static void test_slips(void)
{
    const char *const cases[][2] = {
        {"{'a': 0,5}", "not 0,5"},
        {"{'a': 0,05, 'b': 1}", "not 0,5"},
        {"{" TABLE ", 'balls': [" BALL ", 'velocity': [2,5, 0]}]}", "points for decimals"},
        {"{'a': 2/3}", "no fraction"},
        {"{'a': [1, 3 kg]}", "or unit"},
        {"{'a': 3千克}", "or unit"},
        {"{'a': 80%}", "or unit"},
        {"{'a': .5}", "plain decimal"},
        {"{'a': 5.}", "plain decimal"},
        {"{'a': −2}", "plain decimal"},
        {"{'a': 1,\n}", "Line 2, column 1: There is a comma before"},
        {"{'a': [1, 2, ]}", "comma before"},
        {"{'a': 1\n 'b': 2}", "comma is missing"},
        {"[{}\n {}]", "comma is missing"},
        {"{'a': 1 // kg\n}", "comments"},
        {"/* mine */ {}", "comments"},
        {"{# mine\n}", "comments"},
        {"{mass: 1}", "key needs double quotes"},
        {"{“a”: 1}", "straight"},
        {"{'a”: 1, 'b': 2}", "straight"},
        {"{'a': 'b”,\n'c': 1}", "straight"},
        {"{'a'： 1}", "full-width"},
        {"{'a': 1，'b': 2}", "full-width"},
        {"{'a': 1。5}", "full-width"},
        {"\xEF\xBB\xBF{'题':\u00A0 1}", "no-break"},
        {"{'a': 1\u202F}", "no-break"},
        {"{'a': 'It’s 0,5 // “so”', 'b': yes}", "not valid JSON"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(scene_parse("{'a': 1}", 8, &error));
    g_assert_nonnull(strstr(error->message, "single quotes"));
}

static void test_hostile_sizes(void)
{
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_refused(deep, "depth");
    g_autofree char *large = g_strnfill(MAX_FILE_SIZE + 1, ' ');
    assert_refused(large, "32 MiB");
    g_autoptr(GString) bloated = g_string_new("{'balls': [");
    while (bloated->len < MAX_FILE_SIZE / 4) {
        g_string_append(bloated, "{},");
    }
    assert_refused(bloated->str, "100,000 balls");
}

static void test_most_balls(void)
{
    g_autoptr(Scene) scene = scene_new_draft(MAX_BALLS);
    scene->world.table = (Table){1, MAX_BALLS, .walls = true};
    for (uint32_t i = 0; i < MAX_BALLS; i++) {
        scene->world.balls[i] = (Ball){1, 0.5, {0.5, i + 0.5}, {0, 1}};
        scene->labels[i] =
            (BallLabel){g_strdup("One of a column"), g_strdup("#000000"), LOOK_BLOCK};
    }
    g_autofree char *text = scene_to_text(scene);
    g_autoptr(Scene) read = parse(text, NULL);
    g_assert_cmpmem(read->world.balls, read->world.ball_count * sizeof(Ball), scene->world.balls,
                    MAX_BALLS * sizeof(Ball));
}

static void test_saving(void)
{
    g_autofree char *home = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(home, "碰撞 1.carom", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(Scene) opening = scene_new_opening();
    g_autoptr(Scene) longer = load_fixture();
    g_assert_true(save(longer, file, NULL));
    g_assert_true(save(opening, file, NULL));
    assert_file_holds(path, opening);
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_assert_cmpint(g_rmdir(home), ==, 0);
}

#ifdef G_OS_UNIX
enum { NOBODY = 65534 };

static void test_a_failed_save_harms_nothing(void)
{
    g_autofree char *home = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(home, "scene.carom", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) link = g_file_new_build_filename(home, "link.carom", NULL);
    g_autoptr(Scene) small = scene_new_opening();
    g_autoptr(Scene) large = load_fixture();
    g_assert_true(save(large, file, NULL));
    g_assert_true(g_file_make_symbolic_link(link, path, NULL, NULL));
    g_assert_true(save(small, link, NULL));
    assert_file_holds(path, small);

    /* A limit on the size of files stands in for a full disk. */
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max});
    const bool saved = save(large, file, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(saved);
    assert_file_holds(path, small);

    /* In a read-only folder even a writable file is left alone. Root would not be stopped. */
    const uid_t user = geteuid();
    g_assert_true(g_chmod(path, 0666) == 0 && g_chmod(home, 0555) == 0);
    g_assert_cmpint(seteuid(user == 0 ? NOBODY : user), ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_false(save(large, file, &error));
    g_assert_true(seteuid(user) == 0 && g_chmod(home, 0700) == 0);
    g_assert_nonnull(error);
    assert_file_holds(path, small);

    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_assert_false(save(small, folder, NULL));
    g_assert_true(g_file_delete(link, NULL, NULL) && g_file_delete(file, NULL, NULL));
    g_assert_true(g_file_delete(folder, NULL, NULL)); /* so no failed save left anything behind */
}

static void test_a_shared_file_stays_shared(void)
{
    g_autofree char *home = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(home, "scene.carom", NULL);
    g_autoptr(GFile) dangling = g_file_new_build_filename(home, "link.carom", NULL);
    g_autoptr(Scene) small = scene_new_opening();
    g_autoptr(Scene) large = load_fixture();
    g_assert_true(g_file_make_symbolic_link(dangling, path, NULL, NULL));
    g_assert_true(save(large, dangling, NULL));
    assert_file_holds(path, large);

    /* Only root can give the file another group. */
    const gid_t group = geteuid() == 0 ? 100 : getegid();
    g_assert_true(chown(path, (uid_t)-1, group) == 0 && g_chmod(path, 0664) == 0);
    const mode_t usual_mask = umask(022);
    g_assert_true(save(small, dangling, NULL));
    umask(usual_mask);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0664);
    g_assert_cmpint(status.st_gid, ==, group);

    /* A colleague saves over it. Whoever has the old file open still reads it whole, so it was
     * never written in place, where a crash would have cut it short. */
    g_autoptr(GFileInputStream) reader = g_file_read(dangling, NULL, NULL);
    const uid_t user = geteuid();
    const gid_t usual_group = getegid();
    g_assert_true(g_chmod(home, 0777) == 0 && setegid(group) == 0);
    g_assert_cmpint(seteuid(user == 0 ? NOBODY : user), ==, 0);
    const bool saved = save(large, dangling, NULL);
    g_assert_true(seteuid(user) == 0 && setegid(usual_group) == 0 && saved);
    assert_file_holds(path, large);
    g_autoptr(Scene) old = scene_read(G_INPUT_STREAM(reader), NULL);
    g_assert_cmpstr(old->title, ==, small->title);
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0664);
    g_assert_cmpint(status.st_gid, ==, group);
    g_assert_true(g_file_delete(dangling, NULL, NULL) && g_unlink(path) == 0);
    g_assert_cmpint(g_rmdir(home), ==, 0);
}
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/every-key", test_every_key);
    g_test_add_func("/file/comma-locale", test_comma_locale);
    g_test_add_func("/file/defaults", test_defaults);
    g_test_add_func("/file/refusals", test_refusals);
    g_test_add_func("/file/slips", test_slips);
    g_test_add_func("/file/hostile-sizes", test_hostile_sizes);
    g_test_add_func("/file/most-balls", test_most_balls);
    g_test_add_func("/file/saving", test_saving);
#ifdef G_OS_UNIX
    g_test_add_func("/file/a-failed-save-harms-nothing", test_a_failed_save_harms_nothing);
    g_test_add_func("/file/a-shared-file-stays-shared", test_a_shared_file_stays_shared);
#endif
    return g_test_run();
}
