#include "export/text/transcript.h"

#include "export/text/dialect.h"

#include <glib/gi18n.h>

static const Dialect *const DIALECTS[] = {
    [TRANSCRIPT_TEXT] = &TEXT_DIALECT,
    [TRANSCRIPT_LATEX] = &LATEX_DIALECT,
    [TRANSCRIPT_MARKDOWN] = &MARKDOWN_DIALECT,
};

char *dialect_dup_one_line(const char *text)
{
    GString *line = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, FALSE);
}

static void write_heading(GString *out, Level level, const char *text, const Dialect *dialect)
{
    if (text != NULL && *text != '\0') {
        g_autofree char *line = dialect_dup_one_line(text);
        dialect->heading(out, level, line);
    }
}

static void write_lines(GString *out, const GPtrArray *lines, const Dialect *dialect)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        dialect->maths(out, line->maths);
    }
}

static void write_step(GString *out, const Step *step, const char *title, const Dialect *dialect)
{
    write_heading(out, LEVEL_STEP, title, dialect);
    dialect->paragraph(out, step->text);
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        write_heading(out, LEVEL_SECTION, section->heading, dialect);
        if (section->remark != NULL) {
            dialect->paragraph(out, section->remark);
        }
        write_lines(out, section->lines, dialect);
    }
}

static char *dup_row_label(uint32_t ball, const char *const *names)
{
    if (ball == 0) {
        return g_strdup(_("Total"));
    }
    if (names == NULL || names[ball - 1] == NULL) {
        return g_strdup_printf(_("Ball %u"), ball);
    }
    g_autofree char *name = dialect_dup_one_line(names[ball - 1]);
    /* Translators: a ball's number, and the name that the user gave it. */
    return g_strdup_printf(_("Ball %u (%s)"), ball, name);
}

static void write_before_after(GString *out, const BeforeAfter *before_after,
                               const char *const *names, const Dialect *dialect)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(cells, g_strdup(""));
    g_ptr_array_add(cells, g_strdup(""));
    for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
        g_ptr_array_add(cells, g_strdup(before_after->headings[column]));
    }
    for (size_t i = 0; i < 2 * before_after->row_count; i++) {
        const BeforeAfterRow *row = &before_after->rows[i / 2];
        const bool after = i % 2 == 1;
        g_ptr_array_add(cells, after ? g_strdup("") : dup_row_label(row->ball, names));
        g_ptr_array_add(cells, g_strdup(after ? _("after") : _("before")));
        for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
            const char *text = (after ? row->after : row->before)[column].text;
            g_ptr_array_add(cells, g_strdup(text != NULL ? text : ""));
        }
    }
    dialect->table(out, cells, COLUMN_COUNT + 2);
    if (before_after->unlisted > 0) {
        g_autofree char *note =
            g_strdup_printf(ngettext("The totals include %zu more ball.",
                                     "The totals include %zu more balls.", before_after->unlisted),
                            before_after->unlisted);
        dialect->paragraph(out, note);
    }
}

static void write_givens(GString *out, const Working *working, const Dialect *dialect)
{
    g_autoptr(GPtrArray) givens = working_dup_givens(working);
    write_heading(out, LEVEL_SECTION, givens->len > 0 ? _("Given") : NULL, dialect);
    for (guint i = 0; i < givens->len; i++) {
        dialect->maths(out, g_ptr_array_index(givens, i));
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

char *transcript_of_working(const Working *working, const char *title, const char *const *names,
                            TranscriptFormat format)
{
    const Dialect *dialect = DIALECTS[format];
    GString *out = g_string_new(NULL);
    write_heading(out, LEVEL_TITLE, title, dialect);
    write_heading(out, LEVEL_TITLE, working->heading, dialect);
    write_givens(out, working, dialect);
    for (size_t i = 0; i < working->step_count; i++) {
        g_autofree char *numbered = g_strdup_printf("%zu. %s", i + 1, working->steps[i].title);
        write_step(out, &working->steps[i], numbered, dialect);
    }
    g_autoptr(BeforeAfter) before_after = before_after_new(working, false);
    write_heading(out, LEVEL_STEP, _("Before and after"), dialect);
    write_before_after(out, before_after, names, dialect);
    return finish(out, dialect, true);
}

static void write_figure(GString *out, const char *name, const char *value, const Dialect *dialect)
{
    if (value != NULL) {
        /* Translators: the name of a result, and its value. */
        g_autofree char *text = g_strdup_printf(C_("result", "%s: %s"), name, value);
        dialect->paragraph(out, text);
    }
}

char *transcript_of_comparison(const Comparison *comparison, const char *const titles[2],
                               TranscriptFormat format)
{
    const Dialect *dialect = DIALECTS[format];
    GString *out = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        const ComparisonSide *side = &comparison->sides[i];
        write_heading(out, LEVEL_TITLE, titles[i], dialect);
        dialect->paragraph(out, side->sentence);
        write_lines(out, side->lines, dialect);
        write_before_after(out, side->before_after, NULL, dialect);
        write_figure(out, _("Angle between the paths"), side->angle_text, dialect);
        write_figure(out, _("Energy passed"), side->energy_passed_text, dialect);
    }
    return finish(out, dialect, true);
}

char *transcript_of_step(const Step *step, TranscriptFormat format)
{
    GString *out = g_string_new(NULL);
    write_step(out, step, step->title, DIALECTS[format]);
    return finish(out, DIALECTS[format], false);
}
