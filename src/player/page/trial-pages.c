#include "player/page/trial-pages.h"

#include "measure/work/verdict.h"
#include "player/page/builders.h"

#include <glib/gi18n.h>

/* Takes over the text, which may be NULL. */
static void add_value(PageTable *table, char *text)
{
    page_table_add(table, text != NULL ? text : "–", CELL_VALUE, 1);
    g_free(text);
}

PageTable *page_table_new_for_trials(const WorkedTrials *worked)
{
    const char *const headings[] = {_("Trial"), _("momentum before, kg·m/s"),
                                    _("momentum after, kg·m/s"), C_("of momentum", "change")};
    PageTable *table = page_table_new(G_N_ELEMENTS(headings));
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        page_table_add(table, headings[i], CELL_FAINT, i > 0 ? 1.0F : 0.0F);
    }
    for (guint i = 0; i < worked->measurements->trials->len; i++) {
        const Trial *trial = measurements_get_trial(worked->measurements, i);
        const TrialResult *result = &worked->results[i];
        page_table_add(table, trial->name, CELL_NAME, 0);
        for (Phase phase = BEFORE; phase <= AFTER; phase++) {
            add_value(table, trial_result_has_momentum(result)
                                 ? estimate_dup_vector_text(result->momentum[phase],
                                                            result->in_plane, worked->style)
                                 : NULL);
        }
        add_value(table, trial->wall || isnan(result->share.value)
                             ? NULL
                             : verdict_dup_percent(result->share.value, worked->style));
    }
    return table;
}

void page_fill_trial(Page *page, const PlayerState *at)
{
    if (at->trials->working == NULL) {
        page->heading = g_strdup(_("Measurements"));
        page->title = g_strdup(_("Bring in a trial"));
        page->text = g_strdup(_("Open or drop a file of positions or of force against time, paste "
                                "cells from a spreadsheet, or type a trial."));
    } else {
        page->heading = g_strdup(at->trials->working->heading);
        page_fill_problem_step(page, at->trials->working, state_get_index(at, 0, at->step));
    }
}

GPtrArray *pages_new_for_trials(const WorkedTrials *worked)
{
    const guint count = worked->measurements->trials->len;
    GPtrArray *pages = pages_new();
    Page *opening = pages_add(pages, (Picture){0}, NULL);
    opening->subject = g_strdup(worked->measurements->title);
    opening->heading = count == 0 ? g_strdup(_("Measurements")) : NULL;
    /* It shares all but the working, whose lines the pages keep. */
    WorkedTrials each = *worked;
    each.working = NULL;
    for (guint trial = 0; trial < count; trial++) {
        worked_trials_choose(&each, trial);
        Page *headed = trial == 0 ? opening : pages_add(pages, (Picture){0}, NULL);
        headed->heading = g_strdup(each.working->heading);
        for (size_t i = 0; i < each.working->step_count; i++) {
            const Step *step = &each.working->steps[i];
            const Picture figure = {
                .kind = PICTURE_TRIAL,
                .style = worked->style,
                .trial = {.worked = worked, .trial = trial, .step = each.steps[i]}};
            if (each.steps[i] != TRIAL_STEP_ALL) {
                page_fill_numbered_step(pages_add(pages, figure, NULL), step, i);
            } else if (trial + 1 == count && count > 1) {
                Page *all = pages_add(pages, figure, NULL);
                page_add_section(all, SECTION_PLAIN, NULL, NULL)->table =
                    page_table_new_for_trials(worked);
                page_fill_step(all, step);
            }
        }
    }
    g_clear_pointer(&each.working, working_free);
    return pages;
}
