#include "cli/explanation.h"
#include "cli/output/standard-output.h"
#include "cli/search.h"
#include "derivation/derive.h"
#include "player/page/pages.h"

#include <glib/gi18n.h>

typedef struct {
    const Entry *entry;
    BallNames *names;
    const Scene *scene;
} Subject;

static Working *derive(const void *data, Style style, G_GNUC_UNUSED GError **error)
{
    const Subject *subject = data;
    return working_new_for_entry(subject->entry, subject->entry->collision, subject->names, style,
                                 subject->scene->brief, subject->scene->display.contact_time);
}

static bool run(const Arguments *arguments, GError **error)
{
    g_auto(Source) source = {0};
    g_auto(PlayerState) state = {0};
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !source_open_either(&source, arguments, 0, writing != WRITING_JSON, error)) {
        return false;
    }
    if (source.problem != NULL) {
        g_autoptr(GPtrArray) pages = pages_new_for_problem(source.problem, 0, PROBLEM_SIX_STEPS);
        g_autofree char *text = transcript_of_pages(pages, (TranscriptFormat)writing);
        return print_text(text, error);
    }
    if (!search_add_side(&state, &source, arguments, error)) {
        return false;
    }
    const Entry *entry = state.runs[0]->entry;
    /* Programs read the symbols, so in JSON a ball always goes by its number. */
    const Subject subject = {entry, writing == WRITING_JSON ? NULL : state.runs[0]->working->names,
                             source.scene};
    const Explanation explanation = {derive, &subject, .collision = entry->collision,
                                     .scene = source.scene};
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
