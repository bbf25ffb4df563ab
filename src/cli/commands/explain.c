#include "cli/explanation.h"
#include "cli/search.h"

#include <glib/gi18n.h>

static Working *derive(const void *search, Style style, G_GNUC_UNUSED GError **error)
{
    return search_dup_working(search, style);
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    g_auto(Search) search = {0};
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !source_open(&source, arguments, 0, error) ||
        !search_run(&search, &source, arguments, error)) {
        return false;
    }
    const Explanation explanation = {derive, &search,
                                     .collision = engine_get_collision(search.engine),
                                     .title = source.scene->title, .names = source.names};
    return explanation_write(&explanation, writing, arguments, &source.display, error);
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .synopsis = "SCENE [OPTION…]",
    .summary = N_("Derive one collision of a scene, step by step"),
    .example = "lesson:opening --collision 2 --method both",
    .scenes = 1,
    .options = OPTIONS(SEARCH_OPTIONS, STYLE_OPTIONS, &FORMAT_OPTION),
    .run = run,
};
