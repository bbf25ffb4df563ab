#include "derivation/working/prose.h"
#include "export/text/dialect.h"

#include <string.h>

/* The colon and the at sign would start an emoji or a link in GitHub's dialect. */
static void write_escaped(GString *out, const char *text)
{
    for (; *text != '\0'; text++) {
        if (strchr("\\`*_[]<>&#|$~^!@{}", *text) != NULL || (*text == ':' && text[1] != ' ')) {
            g_string_append_c(out, '\\');
        }
        g_string_append_c(out, *text);
    }
}

static void write_heading(GString *out, Level level, const char *text)
{
    g_string_append_printf(out, "\n%.*s ", (int)level + 1, "###");
    write_escaped(out, text);
    g_string_append_c(out, '\n');
}

static void write_paragraph(GString *out, const char *prose)
{
    static const ProseTags tags = {
        .normal = {"**", "**"},
        .tangent = {"**", "**"},
        .italic = {"*", "*"},
        .bold = {"**", "**"},
        .subscript = {"<sub>", "</sub>"},
    };
    g_autofree char *text = prose_translate(prose, &tags, write_escaped);
    g_string_append_printf(out, "\n%s\n", text);
}

static void write_maths(GString *out, const Maths *line)
{
    g_autofree char *display = latex_dup_display(line);
    g_string_append_printf(out, "\n$$\n%s\n$$\n", display);
}

static void write_table(GString *out, const GPtrArray *cells, guint columns)
{
    g_string_append_c(out, '\n');
    for (guint i = 0; i < cells->len; i++) {
        g_string_append(out, "| ");
        write_escaped(out, cells->pdata[i]);
        g_string_append(out, i % columns == columns - 1 ? " |\n" : " ");
        for (guint rule = 0; i == columns - 1 && rule < columns; rule++) {
            g_string_append(out, rule + 1 < columns ? "|---" : "|---|\n");
        }
    }
}

const Dialect MARKDOWN_DIALECT = {write_heading, write_paragraph, write_maths, write_table, NULL};
