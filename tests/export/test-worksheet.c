#include "draw/close-up/exercise-diagram.h"
#include "export/folder.h"
#include "export/paper/worksheet.h"
#include "problem/problem-working.h"

static char *dup_sheet_text(ExerciseKinds kinds, guint32 seed, const char *command)
{
    const Worksheet sheet = {kinds, 4, seed, DEFAULT_STYLE, PAPER_LETTER, 1};
    g_assert_true(worksheet_save(&sheet, "sheet.pdf", NULL, NULL, NULL));
    return dup_output(command);
}

static void test_problems_then_key(void)
{
    if (skip_without_poppler()) {
        return;
    }
    g_auto(Folder) folder G_GNUC_UNUSED = folder_enter();
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        g_autofree char *problems =
            dup_sheet_text(1U << kind, 7, "pdftotext -raw -l 1 sheet.pdf -");
        g_autofree char *key = dup_output("pdftotext -raw -f 2 sheet.pdf -");
        assert_holds(problems, "Problem 4");
        assert_holds(problems, "sheet 7");
        g_assert_null(strstr(problems, "Answer"));
        if (EXERCISES_MIXED & 1U << kind) { /* these give no velocity after */
            g_assert_false(g_regex_match_simple("′\\s*\\d?\\s*= [^?]", problems, 0, 0));
        }
        g_assert_true(g_str_has_prefix(key, "Answers and working"));
        assert_holds(key, "′");
    }
}

static void test_seed_repeats(void)
{
    if (skip_without_poppler()) {
        return;
    }
    g_auto(Folder) folder G_GNUC_UNUSED = folder_enter();
    g_autofree char *first = dup_sheet_text(EXERCISES_MIXED, 1, "pdftotext -raw sheet.pdf -");
    g_autofree char *again = dup_sheet_text(EXERCISES_MIXED, 1, "pdftotext -raw sheet.pdf -");
    g_autofree char *other = dup_sheet_text(EXERCISES_MIXED, 2, "pdftotext -raw sheet.pdf -");
    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(strstr(first, "Answers"), !=, strstr(other, "Answers"));
}

static GBytes *render_diagram(double restitution, StepId step)
{
    const BookCollision problem = {
        .mass = {3, 1}, .velocity = {{4, 0}, {-1, -2}}, .normal = 30, .restitution = restitution};
    const Appearance appearance = {.palette = palette_get_print(), .text_size = 12};
    g_autoptr(Working) working = working_new_for_problem(&problem, DEFAULT_STYLE, NULL);
    g_autoptr(Output) output = output_new(FORMAT_PNG, vec2(280, 210), NULL);
    problem_figure_draw(output->cr, &(Picture){.working = working, .step = step},
                        (Rect){0, 0, 280, 210}, &appearance);
    return output_finish(output, NULL);
}

static void test_diagram_ignores_the_outcome(void)
{
    for (int after = 0; after < 2; after++) {
        g_autoptr(GBytes) elastic = render_diagram(1, after ? STEP_RECOMBINE : STEP_CONTACT);
        g_autoptr(GBytes) inelastic = render_diagram(0, after ? STEP_RECOMBINE : STEP_CONTACT);
        g_assert_cmpint(g_bytes_equal(elastic, inelastic), ==, !after);
    }
}

typedef struct {
    GCancellable *cancellable;
    double done, patience;
} Watcher;

static void watch(double share_done, gpointer data)
{
    Watcher *watcher = data;
    g_assert_cmpfloat(share_done, >, watcher->done);
    watcher->done = share_done;
    if (share_done > watcher->patience) {
        g_cancellable_cancel(watcher->cancellable);
    }
}

static void test_progress_and_cancelling(void)
{
    g_auto(Folder) folder G_GNUC_UNUSED = folder_enter();
    const Worksheet sheet = {EXERCISES_MIXED, 4, 3, DEFAULT_STYLE, PAPER_A4, 2};
    const double patience[] = {0, 0.5, INFINITY};
    for (size_t i = 0; i < G_N_ELEMENTS(patience); i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Watcher watcher = {cancellable, 0, patience[i]};
        const bool saved = worksheet_save(&sheet, "sheet.pdf", NULL,
                                          &(Progress){cancellable, watch, &watcher}, NULL);
        g_assert_cmpint(saved, ==, patience[i] > 1);
        g_assert_cmpint(g_file_test("sheet.pdf", G_FILE_TEST_EXISTS), ==, saved);
        g_assert_cmpint(watcher.done > 0.999, ==, saved);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worksheet/problems-then-key", test_problems_then_key);
    g_test_add_func("/worksheet/seed-repeats", test_seed_repeats);
    g_test_add_func("/worksheet/diagram-ignores-the-outcome", test_diagram_ignores_the_outcome);
    g_test_add_func("/worksheet/progress-and-cancelling", test_progress_and_cancelling);
    return g_test_run();
}
