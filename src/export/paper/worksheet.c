#include "export/paper/worksheet.h"

#include "export/paper/problem-blocks.h"
#include "player/scene-problem.h"

#include <glib/gi18n.h>

enum { TRIES_FOR_A_NEW_VARIANT = 20 };

/* How much of the time is spent when the problems have been made, and when the questions are drawn.
 */
static const double MADE_SHARE = 0.3, ASKED_SHARE = 0.5;

typedef struct {
    guint32 number;
    GPtrArray *exercises;
} Variant;

/* Where booklets go: onto a PDF, or else into a list. */
typedef struct {
    cairo_t *cr;
    GPtrArray *booklets;
} Tray;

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

static void variant_clear(void *variant)
{
    g_ptr_array_unref(((Variant *)variant)->exercises);
}

static char *dup_statements(const GPtrArray *exercises)
{
    GString *statements = g_string_new(NULL);
    for (guint i = 0; i < exercises->len; i++) {
        g_string_append(statements, ((const Exercise *)g_ptr_array_index(exercises, i))->statement);
    }
    return g_string_free(statements, FALSE);
}

/* Two numbers can give the same very short sheet, and then the second is passed over. */
static GArray *make_variants(const Worksheet *worksheet, Stretch stretch, GError **error)
{
    const Sheet *sheet = worksheet->sheet;
    GCancellable *cancellable = stretch.progress != NULL ? stretch.progress->cancellable : NULL;
    g_autoptr(GArray) variants = g_array_new(FALSE, FALSE, sizeof(Variant));
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(variants, variant_clear);
    for (guint32 number = sheet->number, tries = 0; variants->len < sheet->variants; number++) {
        Variant variant = {
            number, sheet_dup_exercises(sheet, number, worksheet->style, cancellable, error)};
        if (variant.exercises == NULL) {
            return NULL;
        }
        if (!g_hash_table_add(used, dup_statements(variant.exercises)) &&
            ++tries < TRIES_FOR_A_NEW_VARIANT) {
            variant_clear(&variant);
            continue;
        }
        tries = 0;
        g_array_append_val(variants, variant);
        if (!report_done(divide(stretch, variants->len - 1, sheet->variants), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&variants);
}

/* Takes over the title. */
static char *name_part(char *title, bool is_key)
{
    g_autofree char *own = title;
    /* Translators: %s is the title of a sheet. */
    return is_key ? g_strdup_printf(_("Key to %s"), own) : g_steal_pointer(&own);
}

char *worksheet_dup_title(const Worksheet *worksheet)
{
    return name_part(sheet_dup_title(worksheet->sheet, worksheet->sheet->number),
                     worksheet->parts == SHEET_KEY);
}

/* It takes the version and the kinds to make fresh problems again. */
static char *dup_foot(const Sheet *sheet, const char *title)
{
    GString *foot = g_string_new(title);
    if (sheet->fresh_count == 0) {
        return g_string_free(foot, FALSE);
    }
    g_string_append(foot, " · Carom " VERSION);
    if (sheet->kinds == EXERCISES_ALL) {
        g_string_append_printf(foot, " · %s", C_("problems", "All kinds"));
    }
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT && sheet->kinds != EXERCISES_ALL;
         kind++) {
        if ((sheet->kinds & 1U << kind) && strstr(title, exercise_kind_get_label(kind)) == NULL) {
            g_string_append_printf(foot, " · %s", exercise_kind_get_label(kind));
        }
    }
    return g_string_free(foot, FALSE);
}

static void add_opening(const Column *column, const Variant *variant, const char *title,
                        bool is_key)
{
    if (!is_key) {
        column_add_heading(column, title, 1.7, 0);
        column_add_name_and_date(column);
        return;
    }
    column_add_heading(column, _("Answers and working"), 1.7, 0);
    column_add_heading(column, title, 1.12, 0.2)->colour = column->appearance.palette->faint_ink;
    for (guint i = 0; i < variant->exercises->len; i++) {
        column_add_answer(column, i + 1, g_ptr_array_index(variant->exercises, i));
    }
}

/* Its questions, or its key. */
static bool draw_variant(Tray tray, const Worksheet *worksheet, const Variant *variant, bool is_key,
                         Stretch stretch, GError **error)
{
    g_autofree char *title = sheet_dup_title(worksheet->sheet, variant->number);
    g_autofree char *foot = name_part(dup_foot(worksheet->sheet, title), is_key);
    g_autoptr(Booklet) booklet = booklet_new(foot, NULL, palette_get_print(), worksheet->paper);
    const Column *column = booklet_get_column(booklet);

    add_opening(column, variant, title, is_key);
    for (guint i = 0; i < variant->exercises->len; i++) {
        (is_key ? column_add_solution : column_add_problem)(column, i + 1,
                                                            variant->exercises->pdata[i]);
        if (!report_done(divide(divide(stretch, 0, 2), i, variant->exercises->len), error)) {
            return false;
        }
    }
    booklet_paginate(booklet);
    if (tray.cr == NULL) {
        booklet_hold(booklet, g_ptr_array_ref(variant->exercises),
                     (GDestroyNotify)g_ptr_array_unref);
        g_ptr_array_add(tray.booklets, g_steal_pointer(&booklet));
        return true;
    }

    const guint count = booklet_get_page_count(booklet);
    for (guint page = 0; page < count; page++) {
        booklet_draw_page(tray.cr, booklet, page);
        cairo_show_page(tray.cr);
        if (!report_done(divide(divide(stretch, 1, 2), page, count), error)) {
            return false;
        }
    }
    return true;
}

static bool draw_all(const Worksheet *worksheet, Tray questions, Tray key, const Progress *progress,
                     GError **error)
{
    const Stretch stretches[] = {{progress, MADE_SHARE, ASKED_SHARE - MADE_SHARE},
                                 {progress, ASKED_SHARE, 1 - ASKED_SHARE}};
    g_autoptr(GArray) variants =
        sheet_validate(worksheet->sheet, error)
            ? make_variants(worksheet, (Stretch){progress, 0, MADE_SHARE}, error)
            : NULL;
    for (guint i = 0; variants != NULL && i < 2 * variants->len; i++) {
        const bool is_key = i >= variants->len;
        const guint index = is_key ? i - variants->len : i;
        if ((worksheet->parts & (is_key ? SHEET_KEY : SHEET_QUESTIONS)) &&
            !draw_variant(is_key ? key : questions, worksheet,
                          &g_array_index(variants, Variant, index), is_key,
                          divide(stretches[is_key], index, variants->len), error)) {
            return false;
        }
    }
    return variants != NULL;
}

static bool check_apart(const char *path, const char *key_path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path), key = g_file_new_for_path(key_path);
    return !g_file_equal(file, key) ||
           input_refuse(error, _("The questions and the key need files with different names."));
}

bool worksheet_save(const Worksheet *worksheet, const char *path, const char *key_path,
                    const Progress *progress, GError **error)
{
    if (key_path != NULL && !check_apart(path, key_path, error)) {
        return false;
    }
    g_autofree char *title = worksheet_dup_title(worksheet);
    g_autofree char *key_title = name_part(g_strdup(title), true);
    g_autoptr(Output) questions = output_new(FORMAT_PDF, worksheet->paper, title);
    g_autoptr(Output) key =
        key_path != NULL ? output_new(FORMAT_PDF, worksheet->paper, key_title) : NULL;
    return draw_all(worksheet, (Tray){.cr = questions->cr},
                    (Tray){.cr = (key != NULL ? key : questions)->cr}, progress, error) &&
           (key == NULL || output_finish_into(key, key_path, error)) &&
           output_finish_into(questions, path, error);
}

GPtrArray *worksheet_lay_out(const Worksheet *worksheet, const Progress *progress, GError **error)
{
    g_autoptr(GPtrArray) booklets = booklets_new();
    const Tray tray = {.booklets = booklets};
    return draw_all(worksheet, tray, tray, progress, error) ? g_steal_pointer(&booklets) : NULL;
}

bool sheet_add_collisions(Sheet *sheet, CaromPlayer *player, GError **error)
{
    const PlayerState *at = carom_player_get_state(player);
    if (at->runs[0]->working == NULL) {
        carom_player_next_collision(player);
    }
    g_autoptr(Problem) problem = scene_problem_new(at->runs[0], error);
    if (problem != NULL) {
        sheet_add_problem(sheet, problem);
    }
    return problem != NULL;
}

bool sheet_add_scene(Sheet *sheet, Scene *scene, GError **error)
{
    g_autoptr(CaromPlayer) player = carom_player_new(scene, scene->display);
    return sheet_add_collisions(sheet, player, error);
}
