#include "export/paper/worksheet.h"

#include "export/paper/problem-blocks.h"

#include <glib/gi18n.h>

/* Laying out takes about this share of the time, and drawing the rest. */
static const double LAYOUT_SHARE = 0.3;

static void add_name_and_date(const Column *column)
{
    const char *const fields[] = {C_("on a worksheet", "Name"), C_("on a worksheet", "Date")};
    const double edges[] = {0, 0.66, 1};
    const double em = column->appearance.text_size;
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        Column field = *column;
        field.x = edges[i] * column->width + (i > 0 ? em : 0);
        Block *block = column_add_text(&field, text_new(fields[i], em, false, INFINITY),
                                       column->appearance.palette->ink, i == 0 ? 1.2 : -1.2);
        block->place = i == 0 ? PLACE_BELOW : PLACE_BESIDE;
        field.x += block->rect.width + em / 2;
        field.width = edges[i + 1] * column->width - field.x;
        block = column_add_rule(&field, 1.2);
        block->place = PLACE_BESIDE;
        block->colour = column->appearance.palette->ink;
    }
}

static void report_drawing(double share_done, gpointer progress)
{
    progress_step(progress, LAYOUT_SHARE + (1 - LAYOUT_SHARE) * share_done, NULL);
}

bool worksheet_save(const Worksheet *worksheet, const char *path, const Progress *progress,
                    GError **error)
{
    g_autoptr(GPtrArray) exercises =
        exercises_new(worksheet->kind, worksheet->count, worksheet->seed, worksheet->style);
    g_autoptr(GPtrArray) workings = g_ptr_array_new_with_free_func((GDestroyNotify)working_free);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    /* Translators: %s is a kind of problem, such as "Head-on"; %u tells one sheet from another. */
    g_autofree char *title = g_strdup_printf(
        _("Collisions · %s · sheet %u"), exercise_kind_get_label(worksheet->kind), worksheet->seed);
    g_autoptr(Booklet) booklet = booklet_new(title, NULL, palette_get_print(), worksheet->paper);
    const Column *column = booklet_get_column(booklet);

    booklet_hide_page_count(booklet); /* students do not get the key's pages */
    column_add_heading(column, title, 1.7, 0);
    add_name_and_date(column);
    for (guint i = 0; i < exercises->len; i++) {
        const Exercise *exercise = g_ptr_array_index(exercises, i);
        Working *working = exercise_solve(exercise, worksheet->style);
        g_ptr_array_add(workings, working);
        const Item item = {i + 1, exercise->statement, working};
        g_array_append_val(items, item);
        column_add_problem(column, &item);
    }

    column_add_heading(column, _("Answers and working"), 1.7, 0)->place = PLACE_NEW_PAGE;
    for (guint i = 0; i < items->len; i++) {
        column_add_answer(column, &g_array_index(items, Item, i));
    }
    for (guint i = 0; i < items->len; i++) {
        column_add_solution(column, &g_array_index(items, Item, i));
        if (!progress_step(progress, LAYOUT_SHARE * (i + 1) / items->len, error)) {
            return false;
        }
    }
    booklet_paginate(booklet);

    const Progress drawing = {progress != NULL ? progress->cancellable : NULL, report_drawing,
                              (gpointer)progress};
    return booklet_save(booklet, path, &drawing, error);
}
