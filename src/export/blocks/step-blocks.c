#include "export/blocks/step-blocks.h"

/* In ems. A page does not break among lines that take less than this together. */
static const double KEPT_HEIGHT = 9;

const Step *get_pictured_step(const Picture *picture)
{
    const Working *working = picture->working;
    size_t i = 0;
    while (i + 1 < working->step_count && working->steps[i].id < picture->step) {
        i++;
    }
    return &working->steps[i];
}

void column_add_step_opening(const Column *column, const char *title, const Step *step)
{
    column_add_heading(column, title, 1.12, 1.3)->place = PLACE_BELOW_ALL;
    column_add_text(column, text_new_prose(step->text, &column->appearance, column->width),
                    column->appearance.palette->ink, 0.3)
        ->keep = true;
}

void append_stated(Maths *row, const Working *working, QuantityId quantity, const char *unit)
{
    Maths *label = working_dup_label(working, quantity);
    if (label == NULL) {
        return;
    }
    if (maths_child_count(row) > 0) {
        maths_append(row, maths_leaf(MATHS_GAP, ""));
    }
    maths_append(row, label);
    if (unit != NULL) {
        maths_append(row, maths_leaf(MATHS_UNIT, unit));
    }
}

static void unmark(Maths *maths)
{
    maths->marked = false;
    for (guint i = 0; i < maths_child_count(maths); i++) {
        if (maths_child(maths, i) != NULL) {
            unmark(g_ptr_array_index(maths->children, i));
        }
    }
}

static Typeset *typeset_in(const Column *column, const Maths *maths, double relations_at)
{
    g_autoptr(Maths) copy = maths_copy(maths);
    if (column->unmarked) {
        unmark(copy);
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

void column_add_lines(const Column *column, const GPtrArray *lines)
{
    const double relations_at = find_relations_at(column, lines);
    const guint first = column->blocks->len;
    double height = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = g_ptr_array_index(lines, i);
        height += column_add_maths(column, typeset_in(column, line->maths, relations_at), 0.45)
                      ->rect.height;
    }
    for (guint i = 0; i < lines->len; i++) {
        g_array_index(column->blocks, Block, first + i).keep =
            i == 0 || height < KEPT_HEIGHT * column->appearance.text_size;
    }
}

static void add_section(const Column *column, const Section *section, bool folded)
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
            column_add_text(column, text_new_prose(section->remark, appearance, column->width),
                            appearance->palette->ink, 0.2)
                ->keep = true;
        }
        column_add_lines(column, section->lines);
    }
    if (first < column->blocks->len) {
        Block *head = &g_array_index(column->blocks, Block, first);
        head->space = PARAGRAPH_SPACE * appearance->text_size;
        head->keep = false;
    }
}

void column_add_sections(const Column *column, const Step *step, bool folded)
{
    for (guint i = 0; i < step->sections->len; i++) {
        add_section(column, g_ptr_array_index(step->sections, i), folded);
    }
}
