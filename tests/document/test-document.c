#include "document/recovery.h"
#include "problem/problem-file.h"
#include "scene/file/file.h"

#include <glib/gstdio.h>
#ifdef __linux__
#include <sys/inotify.h>
#include <unistd.h>
#endif

static double first_mass(CaromDocument *document)
{
    return carom_document_get_scene(document)->world.balls[0].mass;
}

static void set_mass(CaromDocument *document, double mass, void (*edit)(CaromDocument *, void *))
{
    g_autoptr(Scene) scene = scene_copy(carom_document_get_scene(document));
    scene->world.balls[0].mass = mass;
    edit(document, scene);
}

static CaromDocument *new_document(void)
{
    g_autoptr(Scene) scene = scene_new_opening();
    return carom_document_new(CONTENT_SCENE, scene);
}

static void test_a_drag_is_one_entry(void)
{
    g_autoptr(CaromDocument) document = new_document();
    set_mass(document, 4, carom_document_continue_edit);
    set_mass(document, 5, carom_document_continue_edit);
    carom_document_end_edit(document);
    set_mass(document, 6, carom_document_continue_edit);
    carom_document_step(document, -1);
    g_assert_cmpfloat(first_mass(document), ==, 5);
    g_assert_true(carom_document_is_modified(document));
    carom_document_step(document, -1);
    g_assert_cmpfloat(first_mass(document), ==, 3);
    g_assert_false(carom_document_is_modified(document));
    carom_document_step(document, +1);
    g_assert_cmpfloat(first_mass(document), ==, 5);
}

static void test_saving(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "a.carom", NULL);
    g_autoptr(GFile) nowhere = g_file_new_build_filename(folder, "missing", "a.carom", NULL);
    g_autoptr(CaromDocument) document = new_document();
    DisplayOptions display = DEFAULT_DISPLAY;
    display.digits = 7;
    carom_document_set_display(document, display);
    set_mass(document, 4, carom_document_edit);
    g_assert_false(carom_document_save(document, nowhere, NULL));
    g_assert_true(carom_document_is_modified(document));
    g_assert_true(carom_document_save(document, file, NULL));
    g_assert_false(carom_document_is_modified(document));

    g_autoptr(Scene) saved = scene_load(file, NULL);
    g_assert_cmpint(saved->display.digits, ==, 7);
    carom_document_step(document, -1);
    g_assert_true(carom_document_is_modified(document));

    g_assert_false(carom_document_is_outdated(document));
    g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
    g_assert_true(carom_document_is_outdated(document));
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_assert_false(carom_document_is_outdated(document)); /* there is nothing to lose */
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static bool holds_copy(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *name = NULL;
    while ((name = g_dir_read_name(folder)) != NULL && !g_str_has_suffix(name, ".carom")) {
    }
    return name != NULL;
}

static void fail(void *data G_GNUC_UNUSED)
{
    g_assert_not_reached();
}

static void test_a_live_copy_is_not_taken(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autoptr(CaromDocument) document = new_document();
    g_autoptr(CaromDocument) other_document = new_document();
    Recovery *recovery = recovery_new(document, folder, fail, NULL);
    Recovery *other = recovery_new(other_document, folder, fail, NULL);
    set_mass(document, 4, carom_document_edit);
    while (!holds_copy(folder)) {
        g_main_context_iteration(NULL, FALSE);
        g_usleep(1000);
    }
    g_assert_false(recovery_is_waiting(other));
    g_assert_false(recovery_restore(other));
    recovery_free(other);
    g_assert_true(holds_copy(folder));
    recovery_free(recovery);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void put_file(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* The folder must end up empty, so half-written files have to be cleared too. */
static void test_what_a_crash_leaves(void)
{
    const char *const origins[] = {
        NULL,      "",     "\n",          "fil",         "fil\n",
        "file:\n", "x:\n", "\xff\xfe\n1", "file:///a/b", "file:///a/b.carom\n1"};
    g_autoptr(Scene) scene = scene_new_plain();
    g_autofree char *text = scene_to_text(scene);
    for (size_t i = 0; i < G_N_ELEMENTS(origins); i++) {
        g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
        put_file(folder, "a.carom", text);
        put_file(folder, "a.carom.X1Y2Z3", "{");
        put_file(folder, "b.carom.X1Y2Z3", "{");
        put_file(folder, "c", "\n");
        if (origins[i] != NULL) {
            put_file(folder, "a", origins[i]);
        }
        g_autoptr(CaromDocument) document = new_document();
        Recovery *recovery = recovery_new(document, folder, fail, NULL);
        g_assert_true(recovery_restore(recovery));
        g_assert_cmpfloat(first_mass(document), ==, 1);
        g_autofree char *title = carom_document_dup_title(document);
        g_assert_cmpstr(title, ==, i + 1 < G_N_ELEMENTS(origins) ? "Untitled scene" : "b.carom");
        g_assert_false(recovery_is_waiting(recovery));
        recovery_free(recovery);
        g_assert_cmpint(g_rmdir(folder), ==, 0);
    }
}

static void test_each_kind_recovers_its_own(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autoptr(Problem) blank = problem_new(1), lost = problem_new(3);
    lost->title = g_strdup("Week 3");
    lost->notes = g_strdup("My notes");
    g_autofree char *text = problem_to_text(lost);
    put_file(folder, "a.carom", text);
    put_file(folder, "a", "file:///a/b.carom\n1");
    g_autoptr(CaromDocument) scene = new_document();
    g_autoptr(CaromDocument) problem = carom_document_new(CONTENT_PROBLEM, blank);
    Recovery *of_scene = recovery_new(scene, folder, fail, NULL);
    Recovery *of_problem = recovery_new(problem, folder, fail, NULL);
    g_assert_false(recovery_restore(of_scene));
    g_assert_true(recovery_restore(of_problem));
    g_assert_true(carom_document_is_modified(problem));
    g_assert_cmpstr(carom_document_get_problem(problem)->title, ==, "Week 3");
    g_assert_cmpstr(carom_document_get_problem(problem)->notes, ==, "My notes");
    g_autofree char *name = g_file_get_basename(carom_document_get_file(problem));
    g_assert_cmpstr(name, ==, "b.carom");
    recovery_free(of_scene);
    recovery_free(of_problem);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

#ifdef __linux__
/* SMB refuses a second descriptor on a locked file. The lock's own is open for writing too. */
static void test_the_origin_is_read_through_its_lock(void)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *origin = g_build_filename(folder, "a", NULL);
    g_autoptr(Scene) scene = scene_new_plain();
    g_autofree char *text = scene_to_text(scene);
    put_file(folder, "a.carom", text);
    put_file(folder, "a", "file:///a/b.carom\n1");
    const int watch = inotify_init1(IN_NONBLOCK);
    g_assert_cmpint(inotify_add_watch(watch, origin, IN_ACCESS | IN_CLOSE_NOWRITE), >=, 0);

    g_autoptr(CaromDocument) document = new_document();
    Recovery *recovery = recovery_new(document, folder, fail, NULL);
    g_assert_true(recovery_restore(recovery));
    struct inotify_event event;
    uint32_t seen = 0;
    while (read(watch, &event, sizeof event) > 0) {
        seen |= event.mask;
    }
    g_assert_cmphex(seen, ==, IN_ACCESS);
    g_close(watch, NULL);
    recovery_free(recovery);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/a-drag-is-one-entry", test_a_drag_is_one_entry);
    g_test_add_func("/document/saving", test_saving);
    g_test_add_func("/document/a-live-copy-is-not-taken", test_a_live_copy_is_not_taken);
    g_test_add_func("/document/what-a-crash-leaves", test_what_a_crash_leaves);
    g_test_add_func("/document/each-kind-recovers-its-own", test_each_kind_recovers_its_own);
#ifdef __linux__
    g_test_add_func("/document/the-origin-is-read-through-its-lock",
                    test_the_origin_is_read_through_its_lock);
#endif
    return g_test_run();
}
