#include "export/paper/short-handout.h"

#include "draw/picture/framed.h"
#include "export/blocks/page-blocks.h"
#include "export/blocks/table-blocks.h"

enum { MOST_PAGES = 2 };

static const double FIGURE_SHAPE = 0.68;
static const double WRITING_HEIGHT = 2.1; /* in ems */

Booklet *short_handout_new(const char *title, bool has_blanks, Vec2 paper,
                           void (*fill)(const ShortHandout *handout, gconstpointer data),
                           gconstpointer data)
{
    for (Detail detail = DETAIL_ALL;; detail++) {
        Booklet *booklet = booklet_new(title, NULL, palette_get(false, false), paper);
        column_add_heading(booklet_get_column(booklet), title, 1.7, 0);
        if (has_blanks) {
            column_add_name_and_date(booklet_get_column(booklet));
        }
        booklet_start_columns(booklet);
        fill(&(ShortHandout){booklet_get_column(booklet), has_blanks, detail, title}, data);
        booklet_paginate(booklet);
        if (booklet_get_page_count(booklet) <= MOST_PAGES || detail == DETAIL_RESULTS) {
            return booklet;
        }
        booklet_free(booklet);
    }
}

void column_add_blank_lines(const Column *column, int count)
{
    for (int i = 0; i < count; i++) {
        column_add_rule(column, WRITING_HEIGHT)->keep = true;
    }
}

static StepRole get_role(const Page *page)
{
    const Picture *figure = &page->figure;
    const Working *solved = figure->kind == PICTURE_PROBLEM ? figure->problem.solved : NULL;
    return solved != NULL ? solved->steps[MIN(figure->problem.step, solved->step_count - 1)].role
                          : picture_get_role(figure);
}

/* A law in symbols has none, but for its subscripts and powers. */
static bool has_numbers(const Maths *maths)
{
    const guint count = maths->kind == MATHS_SCRIPTS ? 1 : maths_child_count(maths);
    bool has = maths->kind == MATHS_NUMBER && !g_str_equal(maths->text, "½");
    for (guint i = 0; i < count; i++) {
        has |= has_numbers(maths_child(maths, i));
    }
    return has;
}

/* Leaves what the line finds and its formula, and a rule for the numbers. */
static void add_blanked(const ShortHandout *handout, const Line *line)
{
    const Column *column = handout->column;
    const double em = column->appearance.text_size;
    const guint kept = handout->detail < DETAIL_NO_FORMULAS ? line->numbers_at : line->formula_at;
    if (kept == 0 || line->result_at >= maths_child_count(line->maths)) {
        if (has_numbers(line->maths)) {
            column_add_rule(column, WRITING_HEIGHT);
        } else {
            column_add_maths(column, typeset_new(line->maths, MATHS_SCALE * em, column->width, 0),
                             0.6);
        }
        return;
    }
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    for (guint i = 0; i < kept; i++) {
        maths_append(row, maths_copy(maths_child(line->maths, i)));
    }
    maths_append(row, line_relation(false));
    maths_unmark(row);
    Typeset *typeset = typeset_new(row, MATHS_SCALE * em, column->width, 0);
    const TypesetExtents extents = typeset_get_extents(typeset);
    column_add_maths(column, typeset, 0.8);
    if (extents.width > 0.62 * column->width) {
        column_add_blank_lines(column, 1);
        return;
    }
    Column rest = *column;
    rest.x += extents.width + em / 2;
    rest.width -= extents.width + em / 2;
    column_add_rule(&rest, extents.height / em)->place = PLACE_BESIDE;
}

static void add_filled(const ShortHandout *handout, const GPtrArray *lines)
{
    g_autoptr(Page) page = page_new((Picture){0}, NULL);
    PageSection *section = page_add_section(page, SECTION_PLAIN, NULL, NULL);
    page_section_add_lines(section, lines,
                           handout->detail == DETAIL_RESULTS       ? RESULT_ALONE
                           : handout->detail == DETAIL_NO_FORMULAS ? NUMBERS_AND_RESULT
                                                                   : WHOLE_LINE);
    column_add_lines(handout->column, section->lines);
}

static void add_section(const ShortHandout *handout, const PageSection *section, bool is_told)
{
    const Column *column = handout->column;
    const bool is_blank = handout->has_blanks && !is_told;
    const bool has_remark = section->remark != NULL && (section->role == SECTION_ANSWER || is_told);
    if (has_remark && is_blank) {
        column_add_blank_lines(column, 2);
    } else if (has_remark) {
        column_add_prose(column, section->remark, 0.3)->keep = true;
    }
    if (section->table != NULL && !handout->has_blanks) {
        column_add_table(column, section->table, 0.5, PLACE_BELOW);
    }
    if (section->is_folded) {
        if (!is_blank && section->summary != NULL) {
            const double size = MATHS_SCALE * column->appearance.text_size;
            column_add_maths(column, typeset_new(section->summary, size, column->width, 0), 0.45);
        }
        return;
    }
    if (is_told) {
        column_add_lines(column, section->lines);
    } else if (!is_blank) {
        add_filled(handout, section->lines);
    }
    for (guint i = 0; is_blank && i < section->lines->len; i++) {
        add_blanked(handout, g_ptr_array_index(section->lines, i));
    }
}

static void add_step(const ShortHandout *handout, const Page *page)
{
    const Column *column = handout->column;
    const StepRole role = get_role(page);
    if ((role > ROLE_ANSWER && handout->detail > DETAIL_ALL) ||
        (handout->detail == DETAIL_RESULTS && role == ROLE_LAW)) {
        return;
    }
    const guint first = column->blocks->len;
    const Working *working = page->figure.working;
    /* The first of the six steps finds the normal, and is for the class to work too. */
    const bool is_told = role == ROLE_GIVEN && (working == NULL || !working_has_six_steps(working));
    if (page->title != NULL) {
        column_add_heading(column, page->title, 1, 1);
    }
    for (guint i = 0; i < page->sections->len; i++) {
        const PageSection *section = page_get_section(page, i);
        if (section->heading != NULL && working != NULL && working_has_six_steps(working) &&
            working->style.method == METHOD_BOTH) {
            column_add_heading(column, section->heading, 0.85, 0.6)->colour =
                column->appearance.palette->faint_ink;
        }
        add_section(handout, section, is_told);
    }
    if (first + 1 < column->blocks->len) {
        g_array_index(column->blocks, Block, first + 1).keep = true;
    } else if (page->title != NULL) {
        g_array_set_size(column->blocks, first);
    }
}

/* With blanks, that of the first step. Otherwise that of the answer. */
static void add_figure(const ShortHandout *handout, const GPtrArray *pages, guint first)
{
    const Page *chosen = NULL;
    for (guint i = first; i < pages->len; i++) {
        const Page *page = g_ptr_array_index(pages, i);
        if (i > first && page->heading != NULL && page->title == NULL) {
            break;
        }
        if (picture_has_working(&page->figure) &&
            (chosen == NULL || (!handout->has_blanks && get_role(page) <= ROLE_ANSWER))) {
            chosen = page;
        }
    }
    if (chosen != NULL) {
        Picture figure = chosen->figure;
        Column column = *handout->column;
        figure.show &= SHOW_ARROWS | SHOW_SPEED_AND_ANGLE;
        figure.outcome_hidden = handout->has_blanks;
        appearance_tell_apart(&column.appearance,
                              figure.working != NULL ? figure.working->collision : NULL);
        const double shape = FIGURE_SHAPE * (handout->detail == DETAIL_RESULTS ? 0.7 : 1);
        column_add_figure(&column, &figure, draw_framed_tightly,
                          vec2_scale(vec2(1, shape), column.width));
        column_add_rule(&column, 0)->place = PLACE_BELOW_ALL; /* what follows goes under it */
    }
}

static void add_table(const ShortHandout *handout, const Page *page)
{
    if (page->before_after != NULL && !handout->has_blanks && handout->detail <= DETAIL_NO_CHECK) {
        g_autoptr(PageTable) table = page_dup_before_after(page, TABLE_ARROWS);
        column_add_table(handout->column, table, 1.2, PLACE_BELOW_ALL);
    }
}

void short_handout_add_pages(const ShortHandout *handout, const GPtrArray *pages, bool has_figure)
{
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = g_ptr_array_index(pages, i);
        /* The two workings that follow say all that a comparison's outcomes would. */
        if (page->figure.other_side != NULL) {
            continue;
        }
        Column column = *handout->column;
        column.appearance.scene = page->scene;
        ShortHandout own = *handout;
        own.column = &column;
        const bool opens = !picture_has_working(&page->figure);
        const bool is_side = ((const Page *)pages->pdata[0])->figure.other_side != NULL;
        const char *heading = is_side ? page->subject : page->heading;
        if (opens && heading != NULL && g_strcmp0(heading, handout->title) != 0) {
            column_add_heading(&column, heading, 1.2, 1.3);
        }
        if (opens && page->text != NULL) {
            column_add_prose(&column, page->text, 0.3)->keep = true;
        }
        if (opens && has_figure) {
            add_figure(&own, pages, i);
        }
        add_step(&own, page);
        add_table(&own, page);
    }
}
