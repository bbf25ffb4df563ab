/* Inside the Impact: its stages as tabs, and the lines of the moment on show. */
#include "player/page/builders.h"
#include "working/outline.h"

#include <glib/gi18n.h>

static void replace_tabs(Page *page, const PlayerState *at)
{
    const Working *working = at->runs[0]->working;
    const ImpactStage current = inside_get_stage(working, at->inside.progress);
    const ImpactStage next = inside_find_stage(working, at->inside.progress, true);
    page->tab_count = 0;
    for (ImpactStage stage = 0; stage < IMPACT_STAGE_COUNT; stage++) {
        if (inside_has_stage(working, stage)) {
            page->current_tab = stage == current ? page->tab_count : page->current_tab;
            page->tabs[page->tab_count++] = (PageTab){inside_get_label(working, stage), stage};
        }
    }
    page->next = next != IMPACT_STAGE_COUNT ? inside_get_label(working, next)
                 : state_walks_impact(at)   ? _("Play On")
                                            : NULL;
}

static void add_setting(PageTable *table, const char *name, double time, const PlayerState *at)
{
    g_autofree char *text = inside_dup_time(time, at->inside.contact_time, at->style);
    page_table_add(table, name, CELL_VALUE, 0);
    page_table_add(table, text, CELL_NAME, 1);
}

void page_fill_impact(Page *page, const PlayerState *at)
{
    const Working *working = at->runs[0]->working;
    const Spring spring = spring_of(working->collision, at->inside.contact_time);
    replace_tabs(page, at);
    /* The figure needs the table's room. */
    g_clear_pointer(&page->before_after, before_after_free);

    PageTable *settings = page_table_new(2);
    page_add_section(page, SECTION_CONTROLS, NULL, NULL)->table = settings;
    add_setting(settings, _("Contact time"), spring.contact_time, at);
    add_setting(settings, _("Moment"), spring_at(&spring, at->inside.progress).time, at);

    Step step = inside_write_step(working, at->inside);
    page_fill_step(page, &step);
    step_clear(&step);
    page_add_section(page, SECTION_PLAIN, NULL, inside_get_caveat(&working->style));
}
