/* The page of a problem that is on show: a step of one of its answers, or why it has none. */
#include "player/page/builders.h"
#include "working/prose.h"

#include <glib/gi18n.h>

static void add_tab(Page *page, const char *label, int place)
{
    page->tabs[page->tab_count++] = (PageTab){label, place};
}

void page_add_problem_tabs(Page *page, const PlayerState *at)
{
    const Working *answer = state_get_answer(at);
    if (answer == NULL) {
        return;
    }
    if (at->mode != MODE_SOLUTION) {
        add_tab(page, C_("step", "Problem"), TAB_WORKING);
        return;
    }
    if (state_count_steps(at) < answer->step_count) {
        add_tab(page, C_("step", "More"), TAB_MORE);
    }
    if (at->problem->answers->len > 1) {
        add_tab(page, _("Next Answer"), TAB_NEXT_ANSWER);
    }
    if (state_find_six_steps(at) > 0) {
        add_tab(page, _("Six Steps"), TAB_SIX_STEPS);
    }
}

void page_fill_solution(Page *page, const PlayerState *at)
{
    page->heading = solved_problem_dup_heading(at->problem, at->answer);
    if (state_get_answer(at) == NULL) {
        page_fill_refusal(page, at->problem);
        return;
    }
    if (at->step == 0 && at->problem->problem->statement != NULL) {
        g_autofree char *statement = prose_escape(g_strdup(at->problem->problem->statement));
        page_add_section(page, SECTION_PLAIN, _("The question"), statement);
    }
    page_fill_problem_step(page, state_get_answer(at), state_get_index(at, 0, at->step));
    if (at->step == 0 && at->problem->answers->len > 1) {
        page_add_section(page, SECTION_PLAIN, _("There is more than one answer"),
                         _("Each of them fits all the facts, so each is worked in turn."));
    }
}
