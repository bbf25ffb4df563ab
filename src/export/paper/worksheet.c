#include "export/paper/worksheet.h"

#include "draw/picture/exercise-figure.h"
#include "export/paper/problem-blocks.h"

#include <glib/gi18n.h>

enum { TRIES_FOR_A_NEW_SHEET = 20 };

/* How much of the time is spent when the problems have been made, and when the questions are drawn.
 */
static const double MADE_SHARE = 0.1, ASKED_SHARE = 0.3;

typedef struct {
    guint32 seed;
    GPtrArray *exercises;
} Sheet;

/* The part of the whole work that one stage is. */
typedef struct {
    const Progress *progress;
    double start, length;
} Stretch;

static Stretch divide(Stretch stretch, guint index, guint count)
{
    const double length = stretch.length / count;
    return (Stretch){stretch.progress, stretch.start + index * length, length};
}

static bool report_done(Stretch stretch, GError **error)
{
    return progress_step(stretch.progress, stretch.start + stretch.length, error);
}

static void sheet_clear(void *sheet)
{
    g_ptr_array_unref(((Sheet *)sheet)->exercises);
}

static char *dup_statements(const GPtrArray *exercises)
{
    GString *statements = g_string_new(NULL);
    for (guint i = 0; i < exercises->len; i++) {
        g_string_append(statements, ((const Exercise *)g_ptr_array_index(exercises, i))->statement);
    }
    return g_string_free(statements, FALSE);
}

/* Two seeds can give the same very short sheet, and then the second is passed over. */
static GArray *make_sheets(const Worksheet *worksheet, Stretch stretch, GError **error)
{
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(sheets, sheet_clear);
    for (guint32 seed = worksheet->seed, tries = 0; sheets->len < worksheet->sheets; seed++) {
        Sheet sheet = {seed,
                       exercises_new(worksheet->kinds, worksheet->count, seed, worksheet->style)};
        if (!g_hash_table_add(used, dup_statements(sheet.exercises)) &&
            ++tries < TRIES_FOR_A_NEW_SHEET) {
            sheet_clear(&sheet);
            continue;
        }
        tries = 0;
        g_array_append_val(sheets, sheet);
        if (!report_done(divide(stretch, sheets->len - 1, worksheet->sheets), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&sheets);
}

char *worksheet_dup_title(ExerciseKinds kinds, guint32 seed)
{
    const char *label = exercise_kinds_get_label(kinds);
    if (label == NULL) {
        return g_strdup_printf(_("Collisions · sheet %u"), seed);
    }
    /* Translators: %s is a kind of problem, such as "Head-on"; %u tells one sheet from another. */
    return g_strdup_printf(_("Collisions · %s · sheet %u"), label, seed);
}

/* It takes the kinds to make a sheet again, so the foot lists those that the title cannot. */
static char *dup_foot(ExerciseKinds kinds, const char *title)
{
    GString *foot = g_string_new(title);
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        if ((kinds & 1U << kind) && exercise_kinds_get_label(kinds) == NULL) {
            g_string_append_printf(foot, " · %s", exercise_kind_get_label(kind));
        }
    }
    return g_string_free(foot, FALSE);
}

static void add_opening(const Column *column, const Sheet *sheet, const char *title, bool is_key)
{
    if (!is_key) {
        column_add_heading(column, title, 1.7, 0);
        column_add_name_and_date(column);
        return;
    }
    column_add_heading(column, _("Answers and working"), 1.7, 0);
    column_add_heading(column, title, 1.12, 0.2)->colour = column->appearance.palette->faint_ink;
    for (guint i = 0; i < sheet->exercises->len; i++) {
        column_add_answer(column, i + 1, g_ptr_array_index(sheet->exercises, i));
    }
}

/* Its questions, or its key. */
static bool draw_sheet(cairo_t *cr, const Worksheet *worksheet, const Sheet *sheet, bool is_key,
                       Stretch stretch, GError **error)
{
    g_autofree char *title = worksheet_dup_title(worksheet->kinds, sheet->seed);
    g_autofree char *foot = dup_foot(worksheet->kinds, title);
    g_autoptr(GPtrArray) pictures =
        g_ptr_array_new_with_free_func((GDestroyNotify)exercise_picture_free);
    g_autoptr(Booklet) booklet = booklet_new(foot, NULL, palette_get_print(), worksheet->paper);
    const Column *column = booklet_get_column(booklet);

    add_opening(column, sheet, title, is_key);
    for (guint i = 0; i < sheet->exercises->len; i++) {
        const Exercise *exercise = g_ptr_array_index(sheet->exercises, i);
        Picture *picture = exercise_picture_new(exercise, is_key);
        g_ptr_array_add(pictures, picture);
        (is_key ? column_add_solution : column_add_problem)(column, i + 1, exercise, picture);
        if (!report_done(divide(divide(stretch, 0, 2), i, sheet->exercises->len), error)) {
            return false;
        }
    }
    booklet_paginate(booklet);

    const guint count = booklet_get_page_count(booklet);
    for (guint page = 0; page < count; page++) {
        booklet_draw_page(cr, booklet, page);
        cairo_show_page(cr);
        if (!report_done(divide(divide(stretch, 1, 2), page, count), error)) {
            return false;
        }
    }
    return true;
}

static bool draw_sheets(cairo_t *cr, const Worksheet *worksheet, const GArray *sheets, bool is_key,
                        Stretch stretch, GError **error)
{
    for (guint i = 0; i < sheets->len; i++) {
        if (!draw_sheet(cr, worksheet, &g_array_index(sheets, Sheet, i), is_key,
                        divide(stretch, i, sheets->len), error)) {
            return false;
        }
    }
    return true;
}

static bool save(Output *output, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = output_finish(output, error);
    return bytes != NULL && output_save(bytes, path, error);
}

bool worksheet_validate(const Worksheet *worksheet, GError **error)
{
    if (worksheet->kinds == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                            _("Tick at least one kind of problem."));
        return false;
    }
    if (worksheet->count * worksheet->sheets > MAX_PROBLEMS_IN_SET) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("A class set can have at most %d problems in all. Ask for fewer sheets, or "
                      "for shorter ones."),
                    MAX_PROBLEMS_IN_SET);
        return false;
    }
    return true;
}

static bool check_apart(const char *path, const char *key_path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path), key = g_file_new_for_path(key_path);
    if (g_file_equal(file, key)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                            _("The questions and the key need files with different names."));
        return false;
    }
    return true;
}

bool worksheet_save(const Worksheet *worksheet, const char *path, const char *key_path,
                    const Progress *progress, GError **error)
{
    if (!worksheet_validate(worksheet, error) ||
        (key_path != NULL && !check_apart(path, key_path, error))) {
        return false;
    }
    g_autoptr(GArray) sheets = make_sheets(worksheet, (Stretch){progress, 0, MADE_SHARE}, error);
    g_autofree char *title = worksheet_dup_title(worksheet->kinds, worksheet->seed);
    g_autoptr(Output) questions = output_new(FORMAT_PDF, worksheet->paper, title);
    g_autoptr(Output) key =
        key_path != NULL ? output_new(FORMAT_PDF, worksheet->paper, title) : NULL;
    return sheets != NULL &&
           draw_sheets(questions->cr, worksheet, sheets, false,
                       (Stretch){progress, MADE_SHARE, ASKED_SHARE - MADE_SHARE}, error) &&
           draw_sheets((key != NULL ? key : questions)->cr, worksheet, sheets, true,
                       (Stretch){progress, ASKED_SHARE, 1 - ASKED_SHARE}, error) &&
           (key == NULL || save(key, key_path, error)) && save(questions, path, error);
}
