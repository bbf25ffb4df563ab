#include "exercise/sheet.h"

#include "exercise/statement.h"

#include <glib/gi18n.h>

/* Short enough to copy from a printed sheet. */
enum { LARGEST_NEW_NUMBER = 9999 };

Sheet *sheet_new(void)
{
    Sheet *sheet = g_atomic_rc_box_new(Sheet);
    *sheet = (Sheet){.problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_unref),
                     .kinds = EXERCISES_MIXED,
                     .fresh_count = DEFAULT_PROBLEM_COUNT,
                     .number = g_random_int_range(1, LARGEST_NEW_NUMBER + 1),
                     .variants = 1};
    return sheet;
}

static gpointer share_problem(gconstpointer problem, gpointer data G_GNUC_UNUSED)
{
    return problem_ref((Problem *)problem);
}

Sheet *sheet_copy(const Sheet *sheet)
{
    Sheet *copy = g_atomic_rc_box_new(Sheet);
    *copy = *sheet;
    copy->title = g_strdup(sheet->title);
    copy->version = g_strdup(sheet->version);
    copy->problems = g_ptr_array_copy(sheet->problems, share_problem, NULL);
    return copy;
}

Sheet *sheet_ref(Sheet *sheet)
{
    return g_atomic_rc_box_acquire(sheet);
}

static void clear(gpointer data)
{
    Sheet *sheet = data;
    g_free(sheet->title);
    g_free(sheet->version);
    g_ptr_array_unref(sheet->problems);
}

void sheet_unref(Sheet *sheet)
{
    g_atomic_rc_box_release_full(sheet, clear);
}

void sheet_add_problem(Sheet *sheet, const Problem *problem)
{
    Problem *copy = problem_copy(problem);
    g_clear_pointer(&copy->notes, g_free);
    g_ptr_array_add(sheet->problems, copy);
}

guint sheet_count_problems(const Sheet *sheet)
{
    return sheet->problems->len + sheet->fresh_count;
}

guint sheet_get_place(const Sheet *sheet, guint own)
{
    return own * sheet_count_problems(sheet) / sheet->problems->len;
}

bool sheet_validate(const Sheet *sheet, GError **error)
{
    if (sheet_count_problems(sheet) == 0) {
        return input_refuse(error, _("Add a problem of your own, or ask for fresh ones."));
    }
    if (sheet->fresh_count > 0 && (sheet->kinds & EXERCISES_ALL) == 0) {
        return input_refuse(error, _("Tick at least one kind of problem."));
    }
    if (sheet->fresh_count == 0 && sheet->variants > 1) {
        return input_refuse(error, _("The sheets of a class set differ in their fresh problems, so "
                                     "ask for some."));
    }
    return sheet_count_problems(sheet) * sheet->variants <= MAX_PROBLEMS_IN_SET ||
           input_refuse(
               error,
               _("A class set can have at most %d problems in all. Ask for fewer sheets, or "
                 "for shorter ones."),
               MAX_PROBLEMS_IN_SET);
}

char *sheet_dup_title(const Sheet *sheet, guint32 number)
{
    const bool is_one_kind =
        sheet->problems->len == 0 && sheet->kinds != 0 && (sheet->kinds & (sheet->kinds - 1)) == 0;
    const char *title = sheet->title != NULL ? sheet->title : C_("a sheet's title", "Collisions");
    if (sheet->fresh_count == 0) {
        return g_strdup(title);
    }
    if (sheet->title != NULL || !is_one_kind) {
        /* Translators: %s is a title; %u tells one sheet from another. */
        return g_strdup_printf(_("%s · sheet %u"), title, number);
    }
    /* Translators: %s is a kind of problem, such as "Head-on"; %u tells one sheet from another. */
    return g_strdup_printf(_("Collisions · %s · sheet %u"),
                           exercise_kind_get_label(g_bit_nth_lsf(sheet->kinds, -1)), number);
}

GPtrArray *sheet_dup_exercises(const Sheet *sheet, guint32 number, Style style,
                               GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) exercises = g_ptr_array_new_with_free_func((GDestroyNotify)exercise_free);
    g_autoptr(Fresh) fresh = fresh_new(sheet->kinds, number, style);
    for (guint i = 0, own = 0; i < sheet_count_problems(sheet); i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error)) {
            return NULL;
        }
        g_autoptr(GError) cause = NULL;
        Exercise *exercise = own < sheet->problems->len && i == sheet_get_place(sheet, own)
                                 ? exercise_new(sheet->problems->pdata[own++], NULL, style, &cause)
                                 : fresh_next(fresh, &cause);
        if (exercise == NULL) {
            input_refuse(error, _("Problem %u has no answer. %s"), i + 1, cause->message);
            return NULL;
        }
        g_ptr_array_add(exercises, exercise);
        g_autoptr(Mismatch) mismatch =
            statement_find_mismatch(exercise->problem, exercise_get_working(exercise)->findings);
        if (mismatch != NULL) {
            input_refuse(error,
                         _("The statement of problem %u says “%s”, but its figure and its key "
                           "have %s. Make them agree."),
                         i + 1, mismatch->stated, mismatch->given);
            return NULL;
        }
    }
    return g_steal_pointer(&exercises);
}
