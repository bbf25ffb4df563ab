#include "export/text/dialect.h"
#include "working/prose.h"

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
    /* A sentence may begin with a ball's name, which must not start a list. */
    g_autoptr(GRegex) marker = g_regex_new("^(\\d+(?=[.)] )|(?=[-+] ))", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace(marker, text, -1, 0, "\\1\\\\", 0, NULL);
    g_string_append_printf(out, "\n%s\n", plain);
}

/* GitHub reads the text as Markdown before it looks for maths. So the maths has no backslash before
 * punctuation, which would be dropped, and no underscore that could start emphasis. */
static void write_display(GString *out, const Maths *maths)
{
    g_autofree char *latex = maths_to_latex(maths);
    g_autoptr(GString) text = g_string_new(g_strstrip(latex));
    g_string_replace(text, "\\,", "\\hspace{2pt}", 0);
    g_string_replace(text, "\\%", "\\text{％}", 0);
    g_string_replace(text, "_", " _ ", 0);
    g_string_append_printf(out, "\n$$\n%s\n$$\n", text->str);
}

/* For the same reason a long line cannot be broken by \\, so it becomes several displays. */
static void write_maths(GString *out, const Maths *line)
{
    if (!latex_is_too_wide(line)) {
        write_display(out, line);
        return;
    }
    g_autoptr(Maths) clause = maths_branch(MATHS_ROW, NULL, 0);
    for (guint i = 0, relations = 0; i < maths_child_count(line); i++) {
        const Maths *child = maths_child(line, i);
        if (child->kind == MATHS_RELATION && ++relations > 1) {
            write_display(out, clause);
            g_ptr_array_set_size(clause->children, 0);
        }
        maths_append(clause, maths_copy(child));
    }
    write_display(out, clause);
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
