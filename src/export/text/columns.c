#include "export/text/columns.h"

#include "base/printable.h"

#include <string.h>

enum { GUTTER = 2 };

struct Columns {
    const char *alignment;
    size_t count;
    int *widths;
    GPtrArray *cells;
};

Columns *columns_new(const char *alignment)
{
    Columns *columns = g_new(Columns, 1);
    *columns = (Columns){.alignment = alignment,
                         .count = strlen(alignment),
                         .widths = g_new0(int, strlen(alignment)),
                         .cells = g_ptr_array_new_with_free_func(g_free)};
    return columns;
}

void columns_free(Columns *columns)
{
    g_ptr_array_unref(columns->cells);
    g_free(columns->widths);
    g_free(columns);
}

void columns_add(Columns *columns, const char *text)
{
    char *cell = printable_dup_line(text);
    const int width = printable_get_width(cell);
    int *widest = &columns->widths[columns->cells->len % columns->count];

    *widest = MAX(*widest, width);
    g_ptr_array_add(columns->cells, cell);
}

void columns_take(Columns *columns, char *text)
{
    columns_add(columns, text);
    g_free(text);
}

size_t columns_count_rows(const Columns *columns)
{
    return columns->cells->len / columns->count;
}

static void append_row(const Columns *columns, size_t row, GString *text)
{
    int owed = 0; /* spaces are put off, so that no line ends in them */

    for (size_t column = 0; column < columns->count; column++) {
        const char *cell = g_ptr_array_index(columns->cells, row * columns->count + column);
        const int slack = columns->widths[column] - printable_get_width(cell);
        const int before = columns->alignment[column] == 'r' ? slack : 0;

        owed += before;
        if (*cell != '\0') {
            g_string_append_printf(text, "%*s%s", owed, "", cell);
            owed = 0;
        }
        owed += slack - before + GUTTER;
    }
    g_string_append_c(text, '\n');
}

void columns_drain(Columns *columns, GString *text)
{
    for (size_t row = 0; row < columns_count_rows(columns); row++) {
        append_row(columns, row, text);
    }
    g_ptr_array_set_size(columns->cells, 0);
}
