#include "export/web/practice.h"

#include "export/paper/problem-blocks.h"
#include "export/web/answers.h"
#include "export/web/page-html.h"
#include "export/web/svg.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

static const Vec2 DIAGRAM_SIZE = {440, 330};

static void add_diagram(Html *html, const Exercise *exercise, bool solved)
{
    const Picture picture = exercise_get_picture(exercise, solved);
    const double rows = MAX(exercise->problem->stage_count + 2, 3);
    const Vec2 size = vec2(DIAGRAM_SIZE.x, DIAGRAM_SIZE.y * rows / 3);
    svg_add(html, &(Drawing){web_paint_figure, &picture, size, web_get_appearance(&(Page){0})},
            solved ? _("A diagram of the answer.") : _("A diagram of what the problem gives."));
}

static void add_key(Html *html, const Exercise *exercise)
{
    g_autoptr(Page) page = page_new((Picture){0}, NULL);
    for (guint i = 0; i < exercise->steps->len; i++) {
        const KeyStep *step = &g_array_index(exercise->steps, KeyStep, i);
        page_section_add_lines(page_add_section(page, SECTION_PLAIN, step->title, NULL),
                               step->lines, WHOLE_LINE);
    }
    page_add_section(page, SECTION_PLAIN, C_("to a problem", "Answer"), exercise->answer);
    html_add_working(html, page);
}

static void add_exercise(Html *html, const Exercise *exercise, guint number, guint count)
{
    g_autoptr(GString) marks = g_string_new(NULL);
    g_autofree char *heading = g_strdup_printf(_("Problem %u of %u"), number, count);
    html_add(html, "<section id=\"problem-%u\"><h2>%s</h2>", number, heading);

    const bool is_marked = exercise_is_marked(exercise);
    html_add(html, "<div class=\"frame asking\" data-next=\"%s\"><div class=\"side\">",
             is_marked ? _("Mark My Answers") : _("Show the Working"));
    add_diagram(html, exercise, false);
    html_add(html, "<div class=\"working\">");
    html_add_prose(html, "statement", exercise->statement);
    html_add_answer_form(html, exercise, marks);
    html_add(html, "</div></div></div>\n");

    /* Without the script, the reader opens the working by hand. */
    html_add(html, "<details><summary>%s</summary><div class=\"frame\" data-next=\"%s\">",
             _("Answers and working"), number == count ? _("See My Score") : _("Next Problem"));
    g_string_append_printf(html->body, "<div class=\"side\"><div class=\"working\">%s", marks->str);
    html_add_prose(html, "faint scripted", exercise->statement);
    add_key(html, exercise);
    html_add(html, "</div>");
    add_diagram(html, exercise, true);
    html_add(html, "</div></div></details></section>\n");
}

static void add_links(Html *html, guint count)
{
    html_add(html, "<nav class=\"tabs scripted\" aria-label=\"%s\">", _("Problems"));
    for (guint number = 1; number <= count; number++) {
        html_add(html, "<a href=\"#problem-%u\">%u</a>", number, number);
    }
    html_add(html, "</nav>\n");
}

/* The script puts the score for the "#". */
static void add_tally(Html *html, const GPtrArray *exercises)
{
    guint count = 0;
    for (guint i = 0; i < exercises->len; i++) {
        count += exercise_is_marked(exercises->pdata[i]);
    }
    /* Translators: a score, as in "Problems right: 5 of 8". */
    g_autofree char *score = g_strdup_printf(_("Problems right: %s of %u"), "#", count);
    html_add(html,
             "<div class=\"frame scripted\"><div class=\"tally\">"
             "<p class=\"question\" data-words=\"%s\"></p><table>",
             score);
    for (guint number = 1; number <= exercises->len; number++) {
        g_autofree char *name = g_strdup_printf(_("Problem %u"), number);
        html_add(html, "<tr><th scope=\"row\"><a href=\"#problem-%u\">%s</a></th>", number, name);
        if (exercise_is_marked(exercises->pdata[number - 1])) {
            html_add(html, "<td><output for=\"problem-%u\"></output></td></tr>", number);
        } else {
            html_add(html, "<td class=\"faint\">%s</td></tr>", _("Not marked"));
        }
    }
    html_add(html, "</table></div></div>\n");
}

bool practice_save(const Worksheet *worksheet, const char *path, const Progress *progress,
                   GError **error)
{
    const Sheet *sheet = worksheet->sheet;
    g_autoptr(GPtrArray) exercises =
        sheet_validate(sheet, error)
            ? sheet_dup_exercises(sheet, sheet->number, worksheet->style,
                                  progress != NULL ? progress->cancellable : NULL, error)
            : NULL;
    if (exercises == NULL) {
        return false;
    }
    g_autofree char *title = sheet_dup_title(sheet, sheet->number);
    g_autoptr(WebPage) page = web_page_new();
    Html *html = web_page_add_part(page, title);
    html_add_text(html, "p", "note faint",
                  _("This page is for practice, and not for tests: the answers are in the file."));
    add_links(html, exercises->len);
    for (guint i = 0; i < exercises->len; i++) {
        add_exercise(html, exercises->pdata[i], i + 1, exercises->len);
        if (!progress_step(progress, (i + 1.0) / exercises->len, error)) {
            return false;
        }
    }
    add_tally(html, exercises);
    return web_page_save(page, path, error);
}
