#include "base/printable.h"
#include "cli/drawing.h"
#include "export/web/lesson.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const Option STOPS = {"stops", "N",
                             .help = N_("The most collisions to stop at, up to 12 (default: a "
                                        "lesson’s own, or else 3)")};
static const Option VARY = {"vary", "WHAT", .choices = contrast_names + CONTRAST_MASSES,
                            .help = N_("Compare each scene with one that differs in this")};
static const Option PREDICT = {"predict", .help = N_("Ask for a guess at each collision")};

static bool add_scene(WebPage *page, const Arguments *arguments, unsigned index, GError **error)
{
    g_auto(Source) source = {0};
    uint64_t stops = 0;
    unsigned choice = 0;

    if (!arguments_read_count(arguments, &STOPS, 1, WEB_MOST_STOPS, &stops, error) ||
        !arguments_read_choice(arguments, &VARY, &choice, error) ||
        !source_open_either(&source, arguments, index, true, error)) {
        return false;
    }
    WebLesson lesson = {source.scene, source.display, .most_stops = (guint)stops,
                        .predict = arguments_have(arguments, &PREDICT),
                        .problem = source.problem != NULL ? source.problem->problem : NULL};
    if (arguments_have(arguments, &VARY)) {
        lesson.display.contrast = CONTRAST_MASSES + choice;
    }
    g_autofree char *file_name = g_filename_display_basename(source.name);
    const char *own = lesson.problem != NULL ? lesson.problem->title : source.scene->title;
    const char *title = own != NULL              ? own
                        : source.problem != NULL ? C_("title", "A problem from a book")
                                                 : file_name;
    Html *html = web_page_add_part(page, title);
    const guint fields = html->field_count;
    if (!html_add_lesson(html, &lesson, error)) {
        return fail_at(error, source.name);
    }
    if (lesson.predict && html->field_count == fields) {
        g_autofree char *name = printable_dup_line(source.name);
        fprintf(stderr, "carom-cli: %s: %s\n", name,
                _("Warning: --predict asks nothing here. A guess needs a stop at a single "
                  "contact, under the exact engine and outside a comparison."));
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error)
{
    if (!arguments_require(arguments, &OUTPUT_OPTION, error)) {
        return false;
    }
    const char *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    if (!path_is_web_page(path)) {
        fail(error, FAILURE_USAGE, _("The name of the file must end in .html."));
        return fail_at(error, path);
    }
    if (arguments_get_scene(arguments, WEB_MOST_PARTS) != NULL) {
        return fail(error, FAILURE_USAGE, _("A web page holds at most %d scenes."), WEB_MOST_PARTS);
    }
    g_autoptr(WebPage) page = web_page_new();
    for (unsigned i = 0; arguments_get_scene(arguments, i) != NULL; i++) {
        if (!add_scene(page, arguments, i, error)) {
            return false;
        }
    }
    return web_page_save(page, path, error);
}

const Command PAGE_COMMAND = {
    .name = "page",
    .synopsis = "SCENE… -o FILE.html [OPTION…]",
    .summary = N_("Write one web page that steps through the scenes"),
    .example = "lesson:opening lesson:right-angle -o homework.html",
    .scenes = G_MAXUINT,
    .options = OPTIONS(&OUTPUT_OPTION, &STOPS, &VARY, &PREDICT, ENGINE_OPTIONS, STYLE_OPTIONS),
    .run = run,
};
