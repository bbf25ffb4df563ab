/* A problem's steps and refusals as pages, and all of them as a document. */
#include "player/page/builders.h"
#include "working/prose.h"

#include <glib/gi18n.h>

char *solved_problem_dup_heading(const SolvedProblem *solved, guint answer)
{
    const guint count = solved->answers->len;
    if (count == 0) {
        return g_strdup(C_("title", "A problem from a book"));
    }
    const char *heading = ((const Working *)g_ptr_array_index(solved->answers, answer))->heading;
    return count > 1 ? g_strdup_printf(_("%s: answer %u of %u"), heading, answer + 1, count)
                     : g_strdup(heading);
}

void page_fill_refusal(Page *page, const SolvedProblem *solved)
{
    static const char *const TITLES[] = {
        [PROBLEM_ERROR_UNREADABLE] = N_("A fact cannot be read"),
        [PROBLEM_ERROR_TOO_FEW] = N_("More facts are needed"),
        [PROBLEM_ERROR_IMPOSSIBLE] = N_("These facts cannot all be true"),
        [PROBLEM_ERROR_BROKEN_LAW] = N_("These numbers break a law"),
        [PROBLEM_ERROR_TOO_HARD] = N_("This is beyond Carom’s algebra"),
    };
    const GError *error = solved->error;
    if (error == NULL) {
        page->title = g_strdup(_("Working it out…"));
        return;
    }
    page->title = g_strdup(
        _(TITLES[error->domain == PROBLEM_ERROR ? error->code : PROBLEM_ERROR_UNREADABLE]));
    page->text = prose_escape(g_strdup(error->message));
}

void page_fill_problem_step(Page *page, const Working *answer, size_t index)
{
    const Step *step = &answer->steps[index];
    page->title = g_strdup(step->title);
    page->text = g_strdup(step->text);
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        page_add_working(page, section)->role = section->is_answer ? SECTION_ANSWER : SECTION_PLAIN;
        if (section->number_line != NULL) {
            page_add_section(page, SECTION_PLAIN, NULL, NULL)->plot =
                plot_new_number_line(answer->findings, section->number_line, NULL, answer->style);
        }
    }
}

static void add_six_steps(GPtrArray *pages, const SolvedProblem *solved, guint answer, Show show)
{
    for (unsigned stage = solved_problem_find_six_steps(solved, answer, 1, NULL); stage > 0;
         stage = solved_problem_find_six_steps(solved, answer, stage + 1, NULL)) {
        Working *six =
            problem_new_six_steps(solved->problem, g_ptr_array_index(solved->answers, answer),
                                  stage, NULL, solved->style);
        if (six != NULL) {
            const guint first = pages->len;
            pages_add_working(pages, (Picture){.working = six, .show = show, .style = six->style},
                              NULL, _("Six Steps"));
            ((Page *)g_ptr_array_index(pages, first))->kept = six;
        }
    }
}

GPtrArray *pages_new_for_problem(const SolvedProblem *solved, Show show, ProblemParts parts)
{
    GPtrArray *pages = pages_new();
    for (guint i = 0; i < MAX(solved->answers->len, 1); i++) {
        Page *opening = pages_add(pages, (Picture){0}, NULL);
        opening->subject = g_strdup(solved->problem->title);
        opening->heading = solved_problem_dup_heading(solved, i);
        opening->text = solved->problem->statement != NULL && i == 0
                            ? prose_escape(g_strdup(solved->problem->statement))
                            : NULL;
        if (solved->answers->len == 0) {
            page_fill_refusal(pages_add(pages, solved_problem_get_picture(solved, 0, 0), NULL),
                              solved);
            break;
        }
        const Working *answer = g_ptr_array_index(solved->answers, i);
        const size_t count =
            parts & PROBLEM_MORE ? answer->step_count : working_count_main_steps(answer);
        for (size_t step = 0; step < count; step++) {
            Page *page = pages_add(pages, solved_problem_get_picture(solved, i, step), NULL);
            page_fill_problem_step(page, answer, step);
            page_number_title(page, step);
        }
        if (parts & PROBLEM_SIX_STEPS) {
            add_six_steps(pages, solved, i, show);
        }
    }
    return pages;
}
