/* The settings being tried, the outcomes along one slider, and the law with these numbers. */
#include "player/page/builders.h"
#include "working/prose.h"

#include <glib/gi18n.h>

void page_fill_what_if(Page *page, const PlayerState *at)
{
    const Working *actual = at->what_if.actual;
    page->title = g_strdup(_("What if…"));
    page->known = ROLE_CHECK;
    page->next = _("Back to the Step");

    PageTable *settings = page_table_new(2);
    page_add_section(page, SECTION_CONTROLS, NULL, NULL)->table = settings;
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (what_if_has_parameter(actual, parameter)) {
            g_autofree char *value = what_if_dup_text(at->what_if.settings, parameter, at->style);
            page_table_add(settings, parameter_get_label(parameter), CELL_VALUE, 0);
            page_table_add(settings, value, CELL_NAME, 1);
        }
    }

    g_autofree char *explanation =
        prose_escape(parameter_dup_explanation(actual, at->what_if.plotted));
    const char *remark = what_if_get_remark(actual, at->what_if.settings);
    page_add_section(page, SECTION_PLAIN, NULL, remark != NULL ? remark : explanation)->plot =
        plot_new_outcomes(actual, at->what_if.settings, at->what_if.plotted);
    g_autoptr(GPtrArray) lines = what_if_list_lines(at->runs[0]->working);
    page_section_add_lines(page_add_section(page, SECTION_PLAIN, NULL, NULL), lines,
                           NUMBERS_AND_RESULT);
}
