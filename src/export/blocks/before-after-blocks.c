#include "export/blocks/before-after-blocks.h"

#include "derivation/working/before-after.h"

#include <glib/gi18n.h>

/* In ems. */
static const double GUTTER = 1.6;
static const double ARROW_WIDTH = 1.9;
static const double MAX_NAME_WIDTH = 10;

typedef struct {
    const BeforeAfter *before_after;
    StepId step;
    Column column;
    double names;
    double before[COLUMN_COUNT], after[COLUMN_COUNT];
} Grid;

static PangoLayout *cell_new(const Grid *grid, const char *text, bool bold)
{
    return text_new(text, grid->column.appearance.text_size, bold, INFINITY);
}

static PangoLayout *name_new(const Grid *grid, const BeforeAfterRow *row)
{
    const Appearance *appearance = &grid->column.appearance;
    g_autofree char *name =
        row->ball > 0 ? appearance_dup_ball_name(appearance, row->ball - 1) : g_strdup(_("Total"));
    PangoLayout *layout =
        text_new(name, appearance->text_size, true, MAX_NAME_WIDTH * appearance->text_size);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static const char *cell_text(const Grid *grid, const BeforeAfterCell *cell)
{
    return cell->text == NULL ? "" : cell->known_at > grid->step ? "?" : cell->text;
}

/* Takes over the layout. */
static void widen(double *width, PangoLayout *layout, double less)
{
    *width = fmax(*width, text_get_size(layout).x - less);
    g_object_unref(layout);
}

static double measure(Grid *grid)
{
    const BeforeAfter *before_after = grid->before_after;
    const double em = grid->column.appearance.text_size;
    grid->names = 0;
    widen(&grid->names, cell_new(grid, _("Before and after"), true), 0);
    for (size_t r = 0; r < before_after->row_count; r++) {
        widen(&grid->names, name_new(grid, &before_after->rows[r]), 0);
    }
    double width = grid->names;
    for (int c = 0; c < COLUMN_COUNT; c++) {
        grid->before[c] = grid->after[c] = 0;
        for (size_t r = 0; r < before_after->row_count; r++) {
            const BeforeAfterRow *row = &before_after->rows[r];
            widen(&grid->before[c], cell_new(grid, cell_text(grid, &row->before[c]), false), 0);
            widen(&grid->after[c], cell_new(grid, cell_text(grid, &row->after[c]), false), 0);
        }
        widen(&grid->before[c], cell_new(grid, before_after->headings[c], false),
              ARROW_WIDTH * em + grid->after[c]);
        width += (GUTTER + ARROW_WIDTH) * em + grid->before[c] + grid->after[c];
    }
    return width;
}

/* `anchor` is the share of the text that lies to the left of `x`. */
static void add_cell(const Grid *grid, const char *text, Colour colour, double x, double anchor)
{
    const GArray *blocks = grid->column.blocks;
    PangoLayout *left = g_array_index(blocks, Block, blocks->len - 1).text;
    Block *block = column_add_text(&grid->column, cell_new(grid, text, false), colour, 0);
    block->place = PLACE_BESIDE;
    block->rect.x += x - anchor * block->rect.width;
    /* A character from a fallback font lowers the baseline. */
    block->space = pango_units_to_double(pango_layout_get_baseline(left) -
                                         pango_layout_get_baseline(block->text));
}

static void add_value(const Grid *grid, const BeforeAfterCell *cell, double x, double anchor)
{
    const Palette *palette = grid->column.appearance.palette;
    add_cell(grid, cell_text(grid, cell),
             cell->known_at > grid->step ? palette->faint_ink : palette->ink, x, anchor);
}

/* The headings, when `row` is NULL. */
static void add_cells(const Grid *grid, const BeforeAfterRow *row)
{
    const Colour faint = grid->column.appearance.palette->faint_ink;
    const double arrow = ARROW_WIDTH * grid->column.appearance.text_size;
    double x = grid->names;
    for (int c = 0; c < COLUMN_COUNT; c++) {
        x += GUTTER * grid->column.appearance.text_size;
        const double width = grid->before[c] + arrow + grid->after[c];
        if (row == NULL) {
            add_cell(grid, grid->before_after->headings[c], faint, x + width / 2, 0.5);
        } else if (row->before[c].text != NULL) {
            add_value(grid, &row->before[c], x + grid->before[c], 1);
            add_cell(grid, "→", faint, x + grid->before[c] + arrow / 2, 0.5);
            add_value(grid, &row->after[c], x + grid->before[c] + arrow, 0);
        }
        x += width;
    }
}

double column_add_before_after(const Column *column, const Picture *picture)
{

    g_autoptr(BeforeAfter) before_after =
        before_after_new(picture->working, (picture->show & SHOW_SPEED_AND_ANGLE) != 0);
    Grid grid = {.before_after = before_after, .step = picture->step, .column = *column};
    Appearance *appearance = &grid.column.appearance;
    appearance->text_size *= fmin(1, column->width / measure(&grid));
    grid.column.width = measure(&grid);

    column_add_text(&grid.column, cell_new(&grid, _("Before and after"), true),
                    appearance->palette->ink, 1.6)
        ->place = PLACE_BELOW_ALL;
    add_cells(&grid, NULL);
    for (size_t r = 0; r < before_after->row_count; r++) {
        const BeforeAfterRow *row = &before_after->rows[r];
        if (r == 0 || row->ball == 0) {
            column_add_rule(&grid.column, 0.2)->keep = true;
        }
        const Colour colour = row->ball > 0 ? appearance_ball_colour(appearance, row->ball - 1)
                                            : appearance->palette->ink;
        column_add_text(&grid.column, name_new(&grid, row), colour, 0.2)->keep = true;
        add_cells(&grid, row);
    }
    if (before_after->unlisted > 0) {
        g_autofree char *note =
            g_strdup_printf(ngettext("The totals include %zu more ball.",
                                     "The totals include %zu more balls.", before_after->unlisted),
                            before_after->unlisted);
        column_add_text(&grid.column, cell_new(&grid, note, false), appearance->palette->faint_ink,
                        0.4)
            ->keep = true;
    }
    return grid.column.width;
}
