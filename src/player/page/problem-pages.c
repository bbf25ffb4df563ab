/* The pages of a problem: a step of one of its answers, or why it has none. */
#include "player/page/builders.h"
#include "player/page/pages.h"

#include <glib/gi18n.h>

static char *dup_heading(const WorkedProblem *problem, guint answer)
{
    const char *heading = problem->answers[answer].solution->heading;
    return problem->answer_count > 1 ? g_strdup_printf(_("%s: answer %u of %u"), heading,
                                                       answer + 1, problem->answer_count)
                                     : g_strdup(heading);
}

static void fill_refusal(Page *page, const WorkedProblem *problem)
{
    const GError *error = problem->error;
    /* The message may quote a name, and a word joiner keeps that from being read as a tag. */
    GString *text = g_string_new(error->message);
    g_string_replace(text, "<", "<\u2060", 0);
    page->text = g_string_free(text, FALSE);
    page->title = g_strdup(g_error_matches(error, OLD_PROBLEM_ERROR, OLD_PROBLEM_ERROR_TOO_FEW)
                               ? _("More facts are needed")
                           : error->domain == OLD_PROBLEM_ERROR ? _("No collision fits these facts")
                                                                : _("A fact cannot be read"));
}

static void add_tabs(Page *page, const PlayerState *at)
{
    const Answer *answer = state_get_answer(at);
    const char *labels[2] = {at->answer + 1 < at->problem->answer_count ? _("Next Answer") : NULL,
                             answer->six_steps != NULL ? _("Six Steps") : NULL};
    for (size_t i = 0; i < answer->step_count + 2 && page->tab_count < MOST_TABS; i++) {
        const char *label = i < answer->step_count ? answer->solution->steps[i].label
                                                   : labels[i - answer->step_count];
        if (label != NULL) {
            page->tabs[page->tab_count++] = (PageTab){label, (int)i};
        }
    }
    page->current_tab = (int)at->solution_step;
    if (page->current_tab + 1 < page->tab_count) {
        page->next = page->tabs[page->current_tab + 1].label;
    }
}

static void add_answer_count(Page *page, const WorkedProblem *problem)
{
    if (problem->answer_count > 1) {
        page_add_section(page, SECTION_PLAIN, _("There is more than one answer"),
                         _("Each of them fits all the facts, so each is worked in turn."));
    }
}

void page_fill_solution(Page *page, const PlayerState *at)
{
    const Answer *answer = state_get_answer(at);
    if (answer == NULL) {
        page->heading = g_strdup(C_("title", "A problem from a book"));
        fill_refusal(page, at->problem);
        return;
    }
    page->heading = dup_heading(at->problem, at->answer);
    page_fill_step(page, &answer->solution->steps[at->solution_step]);
    for (guint i = 0; i < page->sections->len; i++) {
        PageSection *section = page_get_section(page, i);
        if (((Section *)answer->solution->steps[at->solution_step].sections->pdata[i])->is_answer) {
            section->role = SECTION_ANSWER;
        }
    }
    if (at->solution_step == 0) {
        add_answer_count(page, at->problem);
    }
    add_tabs(page, at);
}

static Page *add_page(GPtrArray *pages, const BookFigure *figure)
{
    Page *page = page_new((Picture){.book = figure}, NULL);
    g_ptr_array_add(pages, page);
    return page;
}

GPtrArray *pages_new_for_old_problem(const WorkedProblem *problem, Show show, const char *subject)
{
    GPtrArray *pages = pages_new();
    if (problem->answer_count == 0) {
        add_page(pages, NULL)->heading =
            g_strdup(subject != NULL ? subject : C_("title", "A problem from a book"));
        fill_refusal(add_page(pages, &problem->figure), problem);
    }
    for (guint i = 0; i < problem->answer_count; i++) {
        const Answer *answer = &problem->answers[i];
        Page *opening = add_page(pages, NULL);
        opening->subject = g_strdup(subject);
        opening->heading = dup_heading(problem, i);
        for (size_t j = 0; j < answer->step_count; j++) {
            page_fill_numbered_step(add_page(pages, &answer->figures[j]),
                                    &answer->solution->steps[j], j);
        }
        if (answer->six_steps != NULL) {
            const Picture figure = {
                .working = answer->six_steps, .show = show, .style = problem->style};
            pages_add_working(pages, figure, NULL, _("Six Steps"));
        }
    }
    return pages;
}
