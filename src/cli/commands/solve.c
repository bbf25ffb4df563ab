#include "cli/explanation.h"
#include "cli/options/problem-arguments.h"
#include "cli/output/json-writer.h"
#include "cli/output/standard-output.h"
#include "player/page/builders.h"
#include "player/page/pages.h"
#include "problem/solution.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static void append_finding(GString *text, const char *lead, const Solution *solution, FactId id)
{
    const OldFinding *finding = &solution->findings[id];
    if (finding->known && fact_is_velocity(id)) {
        json_append_vector(text, lead, finding->value);
    } else {
        json_append_number(text, lead, finding->known ? finding->value.x : NAN);
    }
}

static void append_each(GString *text, const char *lead, const Solution *solution, FactId first,
                        unsigned count)
{
    g_string_append(text, lead);
    for (unsigned body = 0; body < count; body++) {
        append_finding(text, body > 0 ? ", " : "[", solution, first + body);
    }
    g_string_append_c(text, ']');
}

static void append_prose(GString *text, const char *lead, const char *prose)
{
    g_autofree char *plain = prose_to_text(prose);
    json_append_string(text, lead, plain);
}

static void append_solution(GString *text, const Solution *solution)
{
    const unsigned bodies = facts_count_bodies(&solution->facts);
    append_each(text, "\n  {\"masses\": ", solution, FACT_MASS, bodies);
    append_each(text, ", \"before\": ", solution, FACT_BEFORE, bodies);
    append_each(text, ", \"after\": ", solution, FACT_AFTER, bodies);
    append_finding(text, ",\n   \"normal\": ", solution, FACT_NORMAL);
    append_finding(text, ", \"restitution\": ", solution, FACT_RESTITUTION);
    append_finding(text, ", \"impulse\": ", solution, FACT_IMPULSE);
    append_finding(text, ", \"force\": ", solution, FACT_FORCE);
    append_finding(text, ", \"contact_time\": ", solution, FACT_CONTACT_TIME);
    append_finding(text, ",\n   \"energy_lost\": ", solution, FACT_ENERGY_LOST);
    append_finding(text, ", \"parting_speed\": ", solution, FACT_PARTING_SPEED);
    append_each(text, ", \"deflections\": ", solution, FACT_DEFLECTION, MIN(bodies, 2));
    append_finding(text, ",\n   \"stopping_distance\": ", solution, FACT_STOPPING_DISTANCE);
    append_finding(text, ", \"fall\": ", solution, FACT_FALL);
    append_finding(text, ", \"rise\": ", solution, FACT_RISE);
    append_prose(text, ",\n   \"answer\": ", solution->answer);
    g_string_append(text, ",\n   \"notes\": [");
    for (guint i = 0; i < solution->notes->len; i++) {
        append_prose(text, i > 0 ? ", " : "", g_ptr_array_index(solution->notes, i));
    }
    explanation_append_steps(text, "],\n   \"steps\": ", solution->steps, solution->step_count);
    g_string_append_c(text, '}');
}

static Working *derive(const void *solution, Style style, GError **error)
{
    (void)error;
    return solution_new_working(solution, style);
}

/* `methods` holds the six steps, where the problem has one answer that they can work. */
static bool write_json(const GPtrArray *solutions, const Arguments *arguments, Style style,
                       GError **error)
{
    const Solution *first = g_ptr_array_index(solutions, 0);
    g_autoptr(Working) working = solutions->len == 1 ? solution_new_working(first, style) : NULL;
    g_autoptr(GString) text = g_string_new("{");
    if (working != NULL) {
        const Explanation explanation = {
            derive, first, .backwards = first->facts.list[FACT_AFTER].state == FACT_GIVEN};
        if (!explanation_append_json(text, &explanation, arguments, style, error)) {
            return false;
        }
        g_string_append(text, ",\n ");
    }
    for (guint i = 0; i < solutions->len; i++) {
        g_string_append(text, i > 0 ? "," : "\"solutions\": [");
        append_solution(text, g_ptr_array_index(solutions, i));
    }
    g_string_append(text, "]}\n");
    return print_text(text->str, error);
}

static void add_steps(GPtrArray *pages, const Solution *solution, guint number, guint count)
{
    Page *opening = page_new((Picture){0}, NULL);
    opening->heading =
        count > 1 ? g_strdup_printf(_("%s: answer %u of %u"), solution->heading, number, count)
                  : g_strdup(solution->heading);
    g_ptr_array_add(pages, opening);
    for (size_t i = 0; i < solution->step_count; i++) {
        Step step = solution->steps[i];
        g_autofree char *numbered = g_strdup_printf(_("%d. %s"), (int)i + 1, step.title);
        step.title = numbered;
        Page *page = page_new((Picture){0}, NULL);
        page_fill_step(page, &step);
        g_ptr_array_add(pages, page);
    }
}

/* The six steps are the working of an oblique problem that they answer alone. For any other they
 * follow if --method asks for them. */
static bool write_pages(const GPtrArray *solutions, const Arguments *arguments, Style style,
                        TranscriptFormat format, GError **error)
{
    g_autoptr(GPtrArray) workings = g_ptr_array_new_with_free_func((GDestroyNotify)working_free);
    g_autoptr(GPtrArray) pages = pages_new();
    style.fractions = true;
    for (guint i = 0; i < solutions->len; i++) {
        const Solution *solution = g_ptr_array_index(solutions, i);
        const bool suffice = facts_suit_six_steps(&solution->facts);
        const bool are_wanted =
            arguments_have(arguments, &METHOD_OPTION) || (suffice && !solution->on_a_line);
        Working *working = are_wanted ? solution_new_working(solution, style) : NULL;
        if (working == NULL || !suffice) {
            add_steps(pages, solution, i + 1, solutions->len);
        }
        if (working != NULL) {
            g_ptr_array_add(workings, working);
            pages_add_working(pages, (Picture){.working = working}, NULL, NULL);
        }
    }
    g_autofree char *text = transcript_of_pages(pages, format);
    return print_text(text, error);
}

static bool run(const Arguments *arguments, GError **error)
{
    DisplayOptions display = DEFAULT_DISPLAY;
    Facts facts;
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !arguments_read_facts(arguments, &facts, error) ||
        !settings_read(arguments, &display, error)) {
        return false;
    }
    Style style = display_get_style(&display);
    style.decimal_comma &= writing != WRITING_JSON;
    style.on_a_line = false;
    g_autoptr(GPtrArray) solutions = facts_solve(&facts, style, error);
    if (solutions == NULL) {
        arguments_blame_missing_facts(arguments, &facts, error);
        return false;
    }
    return writing == WRITING_JSON
               ? write_json(solutions, arguments, style, error)
               : write_pages(solutions, arguments, style, (TranscriptFormat)writing, error);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .synopsis = "[OPTION…]",
    .summary = N_("Work a textbook problem, with ? for what is sought"),
    .example = "--stick --m1 10g --m2 2 --v1 '?' --rise 5cm",
    .options = OPTIONS(PROBLEM_OPTIONS, STYLE_OPTIONS, &FORMAT_OPTION),
    .run = run,
};
