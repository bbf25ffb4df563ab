#include "cli/explanation.h"
#include "cli/output/json-writer.h"
#include "cli/output/standard-output.h"
#include "cli/search.h"
#include "derivation/derive.h"
#include "player/page/pages.h"

#include <glib/gi18n.h>

static Working *derive_with_names(const Run *at, BallNames *names, Style style)
{
    return working_new_for_entry(at->entry, at->entry->collision, names, style, at->scene->brief,
                                 at->scene->display.contact_time);
}

/* Programs read the symbols, so in JSON a ball always goes by its number. */
static Working *derive(const void *at, Style style)
{
    return derive_with_names(at, NULL, style);
}

static char *dup_json(const Run *at, const Arguments *arguments, Style style)
{
    style.method = arguments_have(arguments, &METHOD_OPTION) ? style.method : METHOD_BOTH;
    style.decimal_comma = false;
    style.on_a_line = true;
    g_autoptr(Working) working = derive(at, style);
    GString *text = g_string_new(NULL);
    json_append_collision(text, "{\"collision\": ", at->entry->collision);
    g_string_append(text, ",\n ");
    const bool bounces = working->collision->contacts->law == LAW_BOUNCE;
    if (bounces) {
        explanation_append_methods(text, derive, at, arguments, style);
    }
    if (working->by_momentum || !bounces) {
        g_string_append(text, bounces ? "," : "");
        explanation_append_working(text, "momentum", working);
    }
    return g_string_free(g_string_append(text, "}\n"), FALSE);
}

static char *dup_transcript(const Run *at, Style style, TranscriptFormat format)
{
    g_autoptr(Working) working = derive_with_names(at, at->working->names, style);
    g_autoptr(GPtrArray) pages = pages_new();
    pages_add_working(pages, (Picture){.working = working}, at->scene, at->scene->title);
    return transcript_of_pages(pages, format);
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
    g_autofree char *text =
        writing == WRITING_JSON
            ? dup_json(state.runs[0], arguments, state.style)
            : dup_transcript(state.runs[0], state.style, (TranscriptFormat)writing);
    return print_text(text, error);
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
