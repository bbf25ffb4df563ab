#include "export/blocks/page-blocks.h"

#include "export/blocks/table-blocks.h"

/* In ems. A page does not break among lines that take less than this together. */
static const double KEPT_HEIGHT = 9;
static const double PLOT_HEIGHT = 18;
static const double NUMBER_WIDTH = 2;

void column_add_opening(const Column *column, const Page *page)
{
    if (page->title != NULL) {
        const double size = 1.12 * column->appearance.text_size;
        column_add_text(column, text_new(page->title, size, true, column->width),
                        column->appearance.palette->ink, 1.3)
            ->place = PLACE_BELOW_ALL;
    }
    if (page->text != NULL) {
        column_add_prose(column, page->text, page->title != NULL ? 0.3 : 0.8)->keep = true;
    }
}

static Typeset *typeset_in(const Column *column, const Maths *maths, double relations_at)
{
    g_autoptr(Maths) copy = maths_copy(maths);
    if (column->unmarked) {
        maths_unmark(copy);
    }
    return typeset_new(copy, MATHS_SCALE * column->appearance.text_size, column->width,
                       relations_at);
}

/* Where the first relations line up. One long left side does not drag the others after it. */
static double find_relations_at(const Column *column, const GPtrArray *lines)
{
    double at = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        g_autoptr(Typeset) typeset = typeset_in(column, line->maths, 0);
        const double lead = typeset_get_extents(typeset).lead;
        at = lead < column->width / 6 ? fmax(at, lead) : at;
    }
    return at;
}

/* Returns the height of the line. */
static double add_line(const Column *column, const Line *line, double relations_at)
{
    const double em = column->appearance.text_size;
    Column narrow = *column;
    narrow.width -= line->number > 0 ? NUMBER_WIDTH * em : 0;
    const double height =
        column_add_maths(column, typeset_in(&narrow, line->maths, relations_at), 0.45)->rect.height;
    if (line->number > 0) {
        g_autofree char *text = g_strdup_printf("(%d)", line->number);
        Block *number = column_add_text(column, text_new(text, em, false, INFINITY),
                                        column->appearance.palette->faint_ink, 0);
        number->place = PLACE_BESIDE;
        number->space = (height - number->rect.height) / 2;
        number->rect.x += column->width - number->rect.width;
        number->rect.height = height - number->space; /* so that the next line clears this one */
    }
    return height;
}

void column_add_lines(const Column *column, const GPtrArray *lines)
{
    const double relations_at = find_relations_at(column, lines);
    const guint first = column->blocks->len;
    double height = 0;
    for (guint i = 0; i < lines->len; i++) {
        height += add_line(column, g_ptr_array_index(lines, i), relations_at);
    }
    for (guint i = first; i < column->blocks->len; i++) {
        g_array_index(column->blocks, Block, i).keep =
            i == first || height < KEPT_HEIGHT * column->appearance.text_size;
    }
}

static void add_section(const Column *column, const PageSection *section, bool folded)
{
    const Appearance *appearance = &column->appearance;
    const guint first = column->blocks->len;
    if (section->heading != NULL) {
        PangoLayout *heading =
            text_new(section->heading, 0.85 * appearance->text_size, true, column->width);
        column_add_text(column, heading, appearance->palette->faint_ink, 0);
    }
    if (folded && section->summary != NULL) {
        column_add_maths(column, typeset_in(column, section->summary, 0), 0.3);
    } else {
        if (section->remark != NULL) {
            column_add_prose(column, section->remark, 0.2)->keep = true;
        }
        if (section->table != NULL) {
            column_add_table(column, section->table, 0.3, PLACE_BELOW);
        }
        if (section->plot != NULL) {
            column_add_plot(
                column, plot_ref(section->plot),
                (plot_is_number_line(section->plot) ? NUMBER_LINE_HEIGHT : PLOT_HEIGHT) *
                    appearance->text_size,
                0.3);
        }
        column_add_lines(column, section->lines);
    }
    if (first < column->blocks->len) {
        Block *head = &g_array_index(column->blocks, Block, first);
        head->space = PARAGRAPH_SPACE * appearance->text_size;
        head->keep = false;
    }
}

void column_add_sections(const Column *column, const Page *page, bool folded)
{
    for (guint i = 0; i < page->sections->len; i++) {
        add_section(column, g_ptr_array_index(page->sections, i), folded);
    }
}
