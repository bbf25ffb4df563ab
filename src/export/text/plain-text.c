#include "base/printable.h"
#include "export/text/columns.h"
#include "export/text/dialect.h"
#include "working/prose.h"

static void write_heading(GString *out, Level level, const char *text)
{
    g_string_append_printf(out, "\n%s\n", text);
    if (level != LEVEL_SECTION) {
        g_autofree char *rule =
            g_strnfill((gsize)printable_get_width(text), level == LEVEL_TITLE ? '=' : '-');
        g_string_append_printf(out, "%s\n", rule);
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
    g_autofree char *alignment = g_strnfill(columns, 'l');
    g_autoptr(Columns) table = columns_new(alignment);
    for (guint i = 0; i < cells->len; i++) {
        columns_add(table, cells->pdata[i]);
    }
    columns_drain(table, g_string_append_c(out, '\n'));
}

const Dialect TEXT_DIALECT = {write_heading, write_paragraph, write_maths, write_table, NULL};
