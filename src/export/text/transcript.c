#include "export/text/transcript.h"

#include "base/printable.h"
#include "export/text/dialect.h"

#include <glib/gi18n.h>

static const Dialect *const DIALECTS[] = {
    [TRANSCRIPT_TEXT] = &TEXT_DIALECT,
    [TRANSCRIPT_LATEX] = &LATEX_DIALECT,
    [TRANSCRIPT_MARKDOWN] = &MARKDOWN_DIALECT,
};

static void write_heading(GString *out, Level level, const char *text, const Dialect *dialect)
{
    if (text != NULL && *text != '\0') {
        g_autofree char *line = printable_dup_line(text);
        dialect->heading(out, level, line);
    }
}

static void write_paragraph(GString *out, const char *prose, const Dialect *dialect)
{
    if (prose != NULL) {
        g_autofree char *line = printable_dup_line(prose);
        dialect->paragraph(out, line);
    }
}

static void write_line(GString *out, const Line *line, const Dialect *dialect)
{
    g_autoptr(Maths) row = line_dup_abridged(line, WHOLE_LINE);
    if (line->number > 0) {
        g_autofree char *number = g_strdup_printf("%d", line->number);
        maths_append(row, maths_leaf(MATHS_GAP, ""));
        maths_append(row, MATHS(MATHS_BRACKETS, maths_leaf(MATHS_NUMBER, number)));
    }
    dialect->maths(out, row);
}

static void write_table(GString *out, const PageTable *table, const Dialect *dialect)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < table->cells->len; i++) {
        const char *text = page_table_get_cell(table, i)->text;
        g_ptr_array_add(cells, printable_dup_line(text != NULL ? text : ""));
    }
    dialect->table(out, cells, table->columns);
    write_paragraph(out, table->note, dialect);
}

static void write_body(GString *out, const Page *page, const Dialect *dialect)
{
    write_heading(out, LEVEL_STEP, page->title, dialect);
    write_paragraph(out, page->text, dialect);
    for (guint i = 0; i < page->sections->len; i++) {
        const PageSection *section = page_get_section(page, i);
        write_heading(out, LEVEL_SECTION, section->heading, dialect);
        write_paragraph(out, section->remark, dialect);
        if (section->table != NULL) {
            write_table(out, section->table, dialect);
        }
        for (guint j = 0; j < section->lines->len; j++) {
            write_line(out, g_ptr_array_index(section->lines, j), dialect);
        }
    }
}

static char *finish(GString *out, const Dialect *dialect, bool whole)
{
    if (whole && dialect->enclose != NULL) {
        dialect->enclose(out);
    }
    g_autofree char *text = g_string_free(out, FALSE);
    return g_strconcat(g_strchomp(text + (*text == '\n')), "\n", NULL);
}

char *transcript_of_pages(const GPtrArray *pages, TranscriptFormat format)
{
    const Dialect *dialect = DIALECTS[format];
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = g_ptr_array_index(pages, i);
        write_heading(out, LEVEL_TITLE, page->subject, dialect);
        if (page->facts != NULL) {
            dialect->maths(out, page->facts);
        }
        write_heading(out, LEVEL_TITLE, page->heading, dialect);
        write_body(out, page, dialect);
        if (page->before_after != NULL) {
            g_autoptr(PageTable) table = page_dup_before_after(page, TABLE_STACKED);
            write_heading(out, LEVEL_STEP, _("Before and after"), dialect);
            write_table(out, table, dialect);
        }
    }
    return finish(out, dialect, true);
}

char *transcript_of_page(const Page *page, TranscriptFormat format)
{
    GString *out = g_string_new(NULL);
    write_body(out, page, DIALECTS[format]);
    return finish(out, DIALECTS[format], false);
}
