#include "player/page/page.h"

static void section_free(PageSection *section)
{
    g_free(section->heading);
    g_free(section->remark);
    g_clear_pointer(&section->table, page_table_free);
    g_clear_pointer(&section->plot, plot_unref);
    g_ptr_array_unref(section->lines);
    maths_free(section->summary);
    g_free(section);
}

Page *page_new(Picture figure, const Scene *scene)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.scene = scene,
                   .figure = figure,
                   .sections = g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
                   .current_tab = -1};
    return page;
}

void page_free(Page *page)
{
    g_clear_pointer(&page->kept, working_free);
    g_free(page->subject);
    maths_free(page->facts);
    g_free(page->heading);
    g_free(page->title);
    g_free(page->text);
    g_ptr_array_unref(page->sections);
    g_clear_pointer(&page->before_after, before_after_free);
    g_free(page);
}

PageSection *page_add_section(Page *page, SectionRole role, const char *heading, const char *remark)
{
    PageSection *section = g_new(PageSection, 1);
    *section = (PageSection){.role = role,
                             .heading = g_strdup(heading),
                             .remark = g_strdup(remark),
                             .lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free)};
    g_ptr_array_add(page->sections, section);
    return section;
}

PageSection *page_add_working(Page *page, const Section *section)
{
    PageSection *shown = page_add_section(page, SECTION_PLAIN, section->heading, section->remark);
    g_ptr_array_unref(shown->lines);
    shown->lines = g_ptr_array_ref(section->lines);
    shown->summary = section->summary != NULL ? maths_copy(section->summary) : NULL;
    shown->is_folded = section->is_folded;
    shown->has_proof = section->proof != PROOF_NONE;
    return shown;
}

void page_section_add_lines(PageSection *section, const GPtrArray *lines, Abridgement form)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        Line *copy = line_new_bare(line_dup_abridged(line, form));
        copy->subject = line->subject;
        copy->number = line->number;
        g_ptr_array_add(section->lines, copy);
    }
}

PageTable *page_dup_before_after(const Page *page, TableForm form)
{
    return page_table_arrange(page->before_after, page->scene, page->known, form, false);
}

GPtrArray *pages_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)page_free);
}

Page *pages_add(GPtrArray *pages, Picture figure, const Scene *scene)
{
    Page *page = page_new(figure, scene);
    g_ptr_array_add(pages, page);
    return page;
}

Maths *step_dup_results(const Step *step)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        for (guint j = 0; !section->repeats && j < section->lines->len; j++) {
            const Line *line = g_ptr_array_index(section->lines, j);
            if (step->role == ROLE_CHECK && line->subject.ball != 0) {
                continue;
            }
            if (maths_child_count(row) > 0) {
                maths_append(row, maths_leaf(MATHS_GAP, " "));
            }
            maths_extend(row, line_dup_abridged(line, RESULT_ALONE));
        }
    }
    return row;
}
