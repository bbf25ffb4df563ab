#include "export/blocks/table-blocks.h"

/* In ems. */
static const double GUTTER = 1.6;
static const double JOINED_GUTTER = 0.45;
static const double MAX_NAME_WIDTH = 10;

static PangoLayout *cell_new(const TableCell *cell, double em)
{
    const bool is_name = cell->role == CELL_NAME;
    PangoLayout *layout = text_new(cell->text != NULL ? cell->text : "", em, is_name,
                                   is_name ? MAX_NAME_WIDTH * em : INFINITY);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

/* The last row is never one of headings, which may span columns. */
static double get_gutter(const PageTable *table, guint column, double em)
{
    const TableCell *cell = page_table_get_cell(table, table->cells->len - table->columns + column);
    return em * (column == 0 ? 0 : cell->joined ? JOINED_GUTTER : GUTTER);
}

/* Where each column ends. Free the array. */
static double *dup_edges(const PageTable *table, double em)
{
    double *edges = g_new0(double, table->columns);
    for (guint column = 0; column < table->columns; column++) {
        const double start = (column > 0 ? edges[column - 1] : 0) + get_gutter(table, column, em);
        for (guint i = column; i < table->cells->len; i += table->columns) {
            const TableCell *cell = page_table_get_cell(table, i);
            g_autoptr(PangoLayout) layout = cell_new(cell, em);
            double *edge = &edges[column + cell->extra_columns];
            *edge = fmax(*edge, start + text_get_size(layout).x);
        }
    }
    return edges;
}

static Colour get_colour(const TableCell *cell, const Appearance *appearance)
{
    return cell->role == CELL_FAINT ? appearance->palette->faint_ink
                                    : appearance_quantity_colour(appearance, cell->quantity);
}

static void add_row(const Column *column, const PageTable *table, guint first, const double *edges)
{
    const double em = column->appearance.text_size;
    double baseline = 0;
    for (guint c = 0; c < table->columns; c++) {
        const TableCell *cell = page_table_get_cell(table, first + c);
        const double start = (c > 0 ? edges[c - 1] : 0) + get_gutter(table, c, em);
        Block *block =
            column_add_text(column, cell_new(cell, em), get_colour(cell, &column->appearance), 0.2);
        block->rect.x +=
            start + cell->align * (edges[c + cell->extra_columns] - start - block->rect.width);
        block->keep = true;
        if (c > 0) {
            /* A character from a fallback font lowers the baseline. */
            block->place = PLACE_BESIDE;
            block->space = baseline - text_get_baseline(block->text);
        }
        baseline = text_get_baseline(block->text);
    }
}

double column_add_table(const Column *column, const PageTable *table, double space,
                        BlockPlace place)
{
    Column fitted = *column;
    double *full = dup_edges(table, column->appearance.text_size);
    fitted.appearance.text_size *= fmin(1, column->width / full[table->columns - 1]);
    g_free(full);
    const double em = fitted.appearance.text_size;
    double *edges = dup_edges(table, em);
    fitted.width = edges[table->columns - 1];

    const guint top = column->blocks->len;
    for (guint first = 0; first < table->cells->len; first += table->columns) {
        if (page_table_get_cell(table, first)->ruled) {
            column_add_rule(&fitted, 0.2)->keep = true;
        }
        add_row(&fitted, table, first, edges);
    }
    g_free(edges);
    if (table->note != NULL) {
        column_add_text(&fitted, text_new(table->note, em, false, INFINITY),
                        column->appearance.palette->faint_ink, 0.4)
            ->keep = true;
    }
    Block *corner = &g_array_index(column->blocks, Block, top);
    corner->place = place;
    corner->space = space * em;
    corner->keep = false;
    return fitted.width;
}
