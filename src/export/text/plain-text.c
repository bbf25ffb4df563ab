#include "base/printable.h"
#include "export/text/dialect.h"
#include "working/prose.h"

static void repeat(GString *out, char character, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_string_append_c(out, character);
    }
}

static void write_heading(GString *out, Level level, const char *text)
{
    g_string_append_printf(out, "\n%s\n", text);
    if (level != LEVEL_SECTION) {
        repeat(out, level == LEVEL_TITLE ? '=' : '-', (gsize)printable_get_width(text));
        g_string_append_c(out, '\n');
    }
}

static void write_paragraph(GString *out, const char *prose)
{
    g_autofree char *text = prose_to_text(prose);
    g_string_append_printf(out, "%s\n", text);
}

static void write_maths(GString *out, const Maths *line)
{
    g_autofree char *text = maths_to_text(line);
    g_string_append_printf(out, "    %s\n", text);
}

static void write_table(GString *out, const GPtrArray *cells, guint columns)
{
    gsize *widths = g_new0(gsize, columns);
    for (guint i = 0; i < cells->len; i++) {
        widths[i % columns] = MAX(widths[i % columns], (gsize)printable_get_width(cells->pdata[i]));
    }
    g_string_append_c(out, '\n');
    for (guint i = 0; i < cells->len; i++) {
        g_string_append(out, cells->pdata[i]);
        if (i % columns == columns - 1) {
            g_string_append_c(out, '\n');
        } else {
            repeat(out, ' ', widths[i % columns] - (gsize)printable_get_width(cells->pdata[i]) + 2);
        }
    }
    g_free(widths);
}

const Dialect TEXT_DIALECT = {write_heading, write_paragraph, write_maths, write_table, NULL};
