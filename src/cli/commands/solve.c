#include "cli/explanation.h"
#include "cli/options/problem-arguments.h"
#include "cli/output/standard-output.h"
#include "cli/solution-json.h"
#include "cli/source.h"
#include "player/page/pages.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

static const Option MORE_OPTION = {
    "more", .help = N_("Go on past the answer, to what follows and the check")};

static Working *derive(const void *subject, Style style)
{
    const SolvedProblem *solved = subject;
    return problem_new_six_steps(solved->problem, g_ptr_array_index(solved->answers, 0),
                                 problem_find_first_impact(solved->problem), NULL, style);
}

/* Only one answer, in numbers, has them. */
static bool has_six_steps(const SolvedProblem *solved)
{
    const Working *first = g_ptr_array_index(solved->answers, 0);
    if (solved->answers->len > 1 || first->findings->letters->len > 0) {
        return false;
    }
    g_autoptr(Working) working = derive(solved, solved->style);
    return working != NULL;
}

static bool write_json(const SolvedProblem *solved, const Arguments *arguments, GError **error)
{
    g_autoptr(GString) text = g_string_new("{");
    if (has_six_steps(solved)) {
        explanation_append_methods(text, derive, solved, arguments, solved->style);
        g_string_append(text, ",\n ");
    }
    for (guint i = 0; i < solved->answers->len; i++) {
        g_string_append(text, i > 0 ? "," : "\"solutions\": [");
        json_append_solution(text, solved->problem, g_ptr_array_index(solved->answers, i));
    }
    return print_text(g_string_append(text, "]}\n")->str, error);
}

static bool write_pages(const SolvedProblem *solved, const Arguments *arguments,
                        TranscriptFormat format, GError **error)
{
    const ProblemParts parts = (arguments_have(arguments, &MORE_OPTION) ? PROBLEM_MORE : 0) |
                               (arguments_have(arguments, &METHOD_OPTION) ? PROBLEM_SIX_STEPS : 0);
    g_autoptr(GPtrArray) pages = pages_new_for_problem(solved, 0, parts);
    g_autofree char *text = transcript_of_pages(pages, format);
    return print_text(text, error);
}

static Problem *read_file(const char *word, const Arguments *arguments, GError **error)
{
    if (!arguments_check_no_facts(arguments, error)) {
        return NULL;
    }
    g_auto(Content) content = source_load(word, error);
    if (content.data != NULL && content.kind == CONTENT_PROBLEM) {
        return problem_copy(content.data);
    }
    if (content.data != NULL) {
        fail(error, FAILURE_INPUT, _("This is no problem file. For a scene, use “explain”."));
    }
    fail_at(error, source_get_name(word));
    return NULL;
}

/* Names the file or the option that the refusal is about, if there is one. */
static bool refuse(const SolvedProblem *solved, const char *word, const ShortForm *form,
                   GError **error)
{
    fail(error, FAILURE_INPUT, "%s", solved->error->message);
    if (word != NULL) {
        return fail_at(error, source_get_name(word));
    }
    for (ShortFact fact = 0; fact < SHORT_FACT_COUNT; fact++) {
        if (form->texts[fact] != NULL && solved->blame.fact.kind != QUANTITY_NONE &&
            quantity_id_equal(form->cells[fact], solved->blame.fact)) {
            return fail_at_option(error, &FACT_OPTIONS[fact]);
        }
    }
    if (solved->blame.where > 0 || solved->blame.find > 0) {
        fail_at_option(error, solved->blame.where > 0 ? &WHERE_OPTION : &FIND_OPTION);
    }
    return false;
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *word = arguments_get_scene(arguments, 0);
    DisplayOptions display = DEFAULT_DISPLAY;
    unsigned writing = WRITING_TEXT;
    ShortForm form = {0};
    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !arguments_read_display(arguments, &display, error)) {
        return false;
    }
    g_autoptr(Problem) problem = word != NULL ? read_file(word, arguments, error)
                                              : arguments_read_problem(arguments, &form, error);
    if (problem == NULL) {
        return false;
    }
    arguments_add_letters(arguments, problem);
    if (word == NULL) {
        short_form_choose_normal(&form, problem);
    }
    Style style = display_get_style(&display);
    style.decimal_comma &= writing != WRITING_JSON;
    g_autoptr(SolvedProblem) solved = solved_problem_new(problem, style);
    if (solved->error != NULL) {
        return refuse(solved, word, &form, error);
    }
    return writing == WRITING_JSON
               ? write_json(solved, arguments, error)
               : write_pages(solved, arguments, (TranscriptFormat)writing, error);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .synopsis = "[FILE] [OPTION…]",
    .summary = N_("Work a textbook problem, with ? for what is sought"),
    .example = "--stick --m1 10g --m2 2 --v1 '?' --rise 5cm",
    .scenes = 1,
    .file_help = N_("FILE is a problem file, or - for standard input. Any fact may have letters."),
    .file_is_optional = true,
    .options = OPTIONS(PROBLEM_OPTIONS, &MORE_OPTION, STYLE_OPTIONS, &FORMAT_OPTION),
    .run = run,
};
