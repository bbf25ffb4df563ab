#include "export/paper/handout.h"

#include "draw/picture/framed.h"
#include "export/blocks/page-blocks.h"
#include "export/blocks/table-blocks.h"
#include "export/paper/short-handout.h"

#include <glib/gi18n.h>

static const char *get_subject(const Page *page)
{
    return page->subject != NULL ? page->subject : page->heading;
}

static void add_headings(const Column *column, const Page *page, double scale, BlockPlace place)
{
    column_add_heading(column, get_subject(page), scale, 1.5)->place = place;
    if (page->subject != NULL && page->heading != NULL) {
        Block *heading = column_add_heading(column, page->heading, 1.2, 0.2);
        heading->colour = column->appearance.palette->faint_ink;
        heading->keep = true;
    }
    if (page->facts != NULL) {
        const double size = MATHS_SCALE * column->appearance.text_size;
        column_add_maths(column, typeset_new(page->facts, size, column->width, 0), 0.5);
    }
}

void handout_add_page(Column column, const Page *page, bool in_lesson)
{
    Picture figure = page->figure;
    column.appearance.scene = page->scene;
    column.unmarked = figure.other_side == NULL;
    if (get_subject(page) != NULL) {
        add_headings(&column, page, in_lesson ? 1.35 : 1.9,
                     in_lesson || picture_has_working(&figure) ? PLACE_BELOW_ALL : PLACE_NEW_PAGE);
    }
    column_add_opening(&column, page);
    if (!picture_has_working(&figure)) {
        for (guint i = 0; i < page->sections->len; i++) {
            column_add_lines(
                &column, page_get_section(page, i)->lines); /* the givens speak for themselves */
        }
        column_add_rule(&column, 0.7)->keep = true;
        return;
    }
    figure.show &= SHOW_ARROWS | SHOW_SPEED_AND_ANGLE; /* a photocopier turns the rest into dirt */
    appearance_tell_apart(&column.appearance,
                          figure.working != NULL ? figure.working->collision : NULL);
    const Vec2 shares = figure.inside.contact_time > 0 ? vec2(0.55, 0.6) : vec2(0.42, 0.33);
    const Column beside =
        column_add_figure(&column, &figure, draw_framed_tightly, vec2_scale(shares, column.width));
    column_add_sections(&beside, page, false);
    if (page->before_after != NULL) {
        g_autoptr(PageTable) table = page_dup_before_after(page, TABLE_ARROWS);
        column_add_table(&column, table, 1.6, PLACE_BELOW_ALL);
    }
}

static char *dup_title(const GPtrArray *pages)
{
    const Page *first = g_ptr_array_index(pages, 0);
    if (first->figure.other_side == NULL) {
        return g_strdup(get_subject(first));
    }
    /* Translators: the titles of the two sides of a comparison. */
    return g_strdup_printf(_("“%s” and “%s”"), first->subject, get_subject(pages->pdata[1]));
}

static void fill_short(const ShortHandout *handout, gconstpointer pages)
{
    short_handout_add_pages(handout, pages, true);
}

Booklet *handout_new(const GPtrArray *pages, HandoutForm form, Vec2 paper)
{
    g_autofree char *title = dup_title(pages);
    if (form != HANDOUT_FULL) {
        return short_handout_new(title, form == HANDOUT_BLANKS, paper, fill_short, pages);
    }
    Booklet *booklet = booklet_new(title, NULL, palette_get(false, false), paper);
    for (guint i = 0; i < pages->len; i++) {
        handout_add_page(*booklet_get_column(booklet), g_ptr_array_index(pages, i), false);
    }
    booklet_paginate(booklet);
    return booklet;
}
