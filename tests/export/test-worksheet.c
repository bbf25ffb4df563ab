#include "export/folder.h"
#include "export/paper/worksheet.h"

static Sheet *new_sheet(ExerciseKinds kinds, guint32 number)
{
    Sheet *sheet = sheet_new();
    sheet->kinds = kinds;
    sheet->fresh_count = 4;
    sheet->number = number;
    return sheet;
}

static char *dup_sheet_text(ExerciseKinds kinds, guint32 seed, const char *command)
{
    g_autoptr(Sheet) questions = new_sheet(kinds, seed);
    const Worksheet sheet = {questions, DEFAULT_STYLE, PAPER_LETTER, SHEET_QUESTIONS | SHEET_KEY};
    g_assert_true(worksheet_save(&sheet, "sheet.pdf", NULL, NULL, NULL));
    return dup_output(command);
}

static void test_problems_then_key(void)
{
    if (skip_without_poppler()) {
        return;
    }
    g_auto(Folder) folder G_GNUC_UNUSED = folder_enter();
    for (ExerciseKind kind = 0; kind < EXERCISE_STAGES; kind++) {
        g_autofree char *problems =
            dup_sheet_text(1U << kind, 7, "pdftotext -raw -l 1 sheet.pdf -");
        g_autofree char *key = dup_output("pdftotext -raw -f 2 sheet.pdf -");
        assert_holds(problems, "Problem 4");
        assert_holds(problems, "sheet 7");
        g_assert_null(strstr(problems, "Answer"));
        if (kind <= EXERCISE_OBLIQUE) { /* these give no velocity after */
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
    g_assert_cmpstr(strstr(first, "Problem 1"), !=, strstr(other, "Problem 1"));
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
    g_autoptr(Sheet) questions = new_sheet(EXERCISES_MIXED, 3);
    const Worksheet sheet = {questions, DEFAULT_STYLE, PAPER_A4, SHEET_QUESTIONS | SHEET_KEY};
    questions->variants = 2;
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
    g_test_add_func("/worksheet/progress-and-cancelling", test_progress_and_cancelling);
    return g_test_run();
}
