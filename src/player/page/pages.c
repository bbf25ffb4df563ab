#include "player/page/pages.h"

#include "player/page/builders.h"
#include "player/page/trial-pages.h"
#include "player/state/sides.h"

#include <glib/gi18n.h>

void page_add_heading_and_table(Page *page, const Working *working, StepRole known)
{
    page->heading = g_strdup(working->heading);
    page->before_after = before_after_new(working, page->figure.show & SHOW_SPEED_AND_ANGLE);
    page->known = known;
}

void page_fill_step(Page *page, const Step *step)
{
    page->title = g_strdup(step->title);
    page->text = g_strdup(step->text);
    for (guint i = 0; i < step->sections->len; i++) {
        page_add_working(page, g_ptr_array_index(step->sections, i));
    }
}

void page_number_title(Page *page, size_t index)
{
    g_autofree char *title = page->title;
    /* Translators: a step's number and its title. */
    page->title = g_strdup_printf(_("%d. %s"), (int)index + 1, title);
}

void page_fill_numbered_step(Page *page, const Step *step, size_t index)
{
    page_fill_step(page, step);
    page_number_title(page, index);
}

static void add_tabs(Page *page, const PlayerState *at)
{
    page->next = at->mode == MODE_TRIAL      ? NULL
                 : at->problem == NULL       ? _("Play On")
                 : state_has_next_answer(at) ? _("Next Answer")
                 : state_can_watch(at)       ? _("Watch It Happen")
                                             : NULL;
    page->tab_count = (int)state_count_steps(at);
    page->current_tab = MIN((int)at->step, page->tab_count - 1);
    for (int i = 0; i < page->tab_count; i++) {
        page->tabs[i] = (PageTab){state_get_step(at, i)->label, i};
    }
    if (page->current_tab + 1 < page->tab_count) {
        const Step *next = state_get_step(at, at->step + 1);
        const bool proved = at->display.show & SHOW_PROOFS && at->run_count == 1 &&
                            step_get_proof(next) != PROOF_NONE;
        page->next = proved ? _("Prove It") : next->label;
    }
    page_add_problem_tabs(page, at);
}

Page *page_new_for_state(const PlayerState *at, size_t side)
{
    Page *page = page_new(state_get_picture(at, side), state_get_scene(at, side));
    const Working *working = at->runs[side]->working;
    add_tabs(page, at);
    if (working != NULL) {
        page_add_heading_and_table(page, working, state_get_role(at));
    }
    if (state_shows_system(at)) {
        g_clear_pointer(&page->before_after, before_after_free); /* its total is another one */
    }
    if (at->run_count == 2) {
        page_fill_comparison(page, at, side);
        return page;
    }
    switch (at->mode) {
    case MODE_TRIAL:
        page_fill_trial(page, at);
        break;
    case MODE_SOLUTION:
        page_fill_solution(page, at);
        break;
    case MODE_GUESS:
        page_fill_guess(page);
        break;
    case MODE_VERDICT:
        page_fill_verdict(page, at);
        break;
    case MODE_PROOF:
        page_fill_proof(page, at);
        break;
    case MODE_WHAT_IF:
        page_fill_what_if(page, at);
        break;
    case MODE_IMPACT:
        page_fill_impact(page, at);
        break;
    default:
        if (working != NULL) {
            page_fill_step(page, state_get_step(at, at->step));
            page->next = state_walks_impact(at) ? _("Inside the Impact") : page->next;
        }
    }
    return page;
}

void pages_add_working(GPtrArray *pages, Picture figure, const Scene *scene, const char *subject)
{
    const Working *working = figure.working;
    Page *opening = pages_add(pages, (Picture){0}, scene);
    opening->subject = g_strdup(subject);
    opening->heading = g_strdup(working->heading);
    g_autoptr(GPtrArray) givens = working_dup_givens(working);
    PageSection *section =
        givens->len > 0 ? page_add_section(opening, SECTION_PLAIN, _("Given"), NULL) : NULL;
    for (guint i = 0; section != NULL && i < givens->len; i++) {
        g_ptr_array_add(section->lines, line_new_bare(maths_copy(g_ptr_array_index(givens, i))));
    }

    figure.other_side = NULL;
    figure.guesses = NULL;
    figure.outcome_hidden = false;
    figure.inside = (Inside){0};
    for (size_t i = 0; i < working->step_count; i++) {
        figure.step = i;
        Page *page = pages_add(pages, figure, scene);
        page_fill_numbered_step(page, &working->steps[i], i);
        if (i + 1 == working->step_count) {
            page->before_after = before_after_new(working, figure.show & SHOW_SPEED_AND_ANGLE);
            page->known = ROLE_CHECK;
        }
    }
}

static Picture get_working_picture(const PlayerState *at, size_t side)
{
    Picture figure = state_get_picture(at, side);
    if (figure.working == NULL) {
        /* The balls have moved on from the collision that the panel shows. */
        figure.working = at->runs[side]->working;
        figure.snapshot = (Snapshot){0};
        figure.paths = NULL;
    }
    return figure;
}

GPtrArray *pages_new_for_state(const PlayerState *at, bool with_both_workings)
{
    if (at->trials != NULL) {
        return pages_new_for_trials(at->trials);
    }
    if (at->problem != NULL && at->mode != MODE_WHAT_IF) {
        return pages_new_for_problem(at->problem, at->display.show,
                                     (at->shows_more ? PROBLEM_MORE : 0) |
                                         (at->mode != MODE_SOLUTION ? PROBLEM_SIX_STEPS : 0));
    }
    GPtrArray *pages = pages_new();
    if (!state_compares_workings(at)) {
        const Scene *scene = state_get_scene(at, 0);
        pages_add_working(pages, get_working_picture(at, 0), scene,
                          scene != NULL ? scene->title : _("Textbook problem"));
        if (at->mode == MODE_IMPACT) {
            Page *page = page_new_for_state(at, 0);
            g_autofree char *title = page->title;
            /* Translators: the title of one moment of an impact, at the end of a handout. */
            page->title = g_strdup_printf(_("Inside the Impact: %s"), title);
            g_clear_pointer(&page->heading, g_free);
            g_ptr_array_add(pages, page);
        }
        return pages;
    }
    pages_add_outcomes(pages, at);
    for (size_t side = 0; with_both_workings && side < 2; side++) {
        pages_add_working(pages, get_working_picture(at, side), state_get_scene(at, side),
                          sides_get_title(at->runs[side], at->runs[1 - side]));
    }
    return pages;
}
