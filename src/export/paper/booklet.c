#include "export/paper/booklet.h"

#include <glib/gi18n.h>

static const double MARGIN = 42;
static const double FOOT_HEIGHT = 20;
static const double GUTTER = 20;
static const double TEXT_SIZE = 9.2;

struct Booklet {
    char *title;
    Vec2 paper;
    Column column;
    GArray *head; /* the blocks above two columns; or NULL */
    double head_height;
    gpointer held;
    GDestroyNotify release; /* or NULL */
};

bool progress_step(const Progress *progress, double share_done, GError **error)
{
    if (progress == NULL) {
        return true;
    }
    if (progress->report != NULL) {
        progress->report(share_done, progress->data);
    }
    return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}

Booklet *booklet_new(const char *title, const Scene *scene, const Palette *palette, Vec2 paper)
{
    const Appearance appearance = {.palette = palette, .scene = scene, .text_size = TEXT_SIZE};
    Booklet *booklet = g_new(Booklet, 1);
    *booklet = (Booklet){.title = g_strdup(title),
                         .paper = paper,
                         .column = {.blocks = blocks_new(),
                                    .width = paper.x - 2 * MARGIN,
                                    .appearance = appearance,
                                    .unmarked = true}};
    return booklet;
}

void booklet_free(Booklet *booklet)
{
    g_array_unref(booklet->column.blocks);
    g_clear_pointer(&booklet->head, g_array_unref);
    if (booklet->release != NULL) {
        booklet->release(booklet->held);
    }
    g_free(booklet->title);
    g_free(booklet);
}

void booklet_hold(Booklet *booklet, gpointer held, GDestroyNotify release)
{
    booklet->held = held;
    booklet->release = release;
}

Column *booklet_get_column(Booklet *booklet)
{
    return &booklet->column;
}

void booklet_start_columns(Booklet *booklet)
{
    Column *column = &booklet->column;
    booklet->head = column->blocks;
    booklet->head_height = blocks_stack(booklet->head, INFINITY) + GUTTER * 0.7;
    column->blocks = blocks_new();
    column->width = (column->width - GUTTER) / 2;
    column->appearance.text_size *= 0.92;
}

/* To the blocks, each column is a page. */
static guint count_columns(const Booklet *booklet)
{
    return booklet->head != NULL ? 2 : 1;
}

void booklet_paginate(Booklet *booklet)
{
    blocks_stack_under(booklet->column.blocks, booklet->paper.y - 2 * MARGIN - FOOT_HEIGHT,
                       booklet->head_height, count_columns(booklet));
}

guint booklet_get_page_count(const Booklet *booklet)
{
    const GArray *blocks = booklet->column.blocks;
    const guint last = blocks->len > 0 ? g_array_index(blocks, Block, blocks->len - 1).page : 0;
    return last / count_columns(booklet) + 1;
}

static void draw_foot(cairo_t *cr, const Booklet *booklet, guint page)
{
    const double width = booklet->paper.x - 2 * MARGIN;
    const double size = 0.85 * TEXT_SIZE;
    const double y = booklet->paper.y - MARGIN - size;
    const Colour colour = booklet->column.appearance.palette->faint_ink;

    g_autoptr(PangoLayout) title = text_new(booklet->title, size, false, 0.85 * width);
    pango_layout_set_ellipsize(title, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(title, 0);
    text_draw(cr, title, vec2(MARGIN, y), colour);

    g_autofree char *words =
        g_strdup_printf(_("Page %u of %u"), page + 1, booklet_get_page_count(booklet));
    g_autoptr(PangoLayout) number = text_new(words, size, false, INFINITY);
    text_draw(cr, number, vec2(MARGIN + width - text_get_size(number).x, y), colour);
}

void booklet_draw_page(cairo_t *cr, const Booklet *booklet, guint page)
{
    const guint columns = count_columns(booklet);
    if (booklet->head != NULL) {
        blocks_draw(cr, booklet->head, page, vec2(MARGIN, MARGIN));
    }
    for (guint i = 0; i < columns; i++) {
        blocks_draw(cr, booklet->column.blocks, page * columns + i,
                    vec2(MARGIN + i * (booklet->column.width + GUTTER),
                         MARGIN + (page == 0 ? booklet->head_height : 0)));
    }
    draw_foot(cr, booklet, page);
}

static cairo_surface_t *record_page(const Booklet *booklet, guint page)
{
    cairo_surface_t *surface = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, booklet->paper.x, booklet->paper.y});
    cairo_t *cr = cairo_create(surface);
    booklet_draw_page(cr, booklet, page);
    cairo_destroy(cr);
    return surface;
}

GPtrArray *booklets_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)booklet_free);
}

GPtrArray *booklets_record(const GPtrArray *booklets)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    for (guint i = 0; i < booklets->len; i++) {
        for (guint page = 0; page < booklet_get_page_count(booklets->pdata[i]); page++) {
            g_ptr_array_add(pages, record_page(booklets->pdata[i], page));
        }
    }
    return pages;
}

bool booklet_save(const Booklet *booklet, const char *path, const Progress *progress,
                  GError **error)
{
    g_autoptr(Output) output = output_new(FORMAT_PDF, booklet->paper, booklet->title);
    const guint count = booklet_get_page_count(booklet);
    for (guint page = 0; page < count; page++) {
        booklet_draw_page(output->cr, booklet, page);
        cairo_show_page(output->cr);
        if (!progress_step(progress, (page + 1.0) / count, error)) {
            return false;
        }
    }
    return output_finish_into(output, path, error);
}

void column_add_name_and_date(const Column *column)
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
