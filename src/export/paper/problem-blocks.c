#include "export/paper/problem-blocks.h"

#include "draw/picture/framed.h"
#include "export/blocks/page-blocks.h"

#include <glib/gi18n.h>

/* Four problems of one stage fill a page of either size, with room to work beside each figure. */
static const double FIGURE_WIDTH = 225, MOMENT_HEIGHT = 63, TALLEST_FIGURE = 420;

Picture exercise_get_picture(const Exercise *exercise, bool solved)
{
    return (Picture){.kind = PICTURE_PROBLEM,
                     .show = SHOW_ARROWS,
                     .style = exercise->style,
                     .problem = {.problem = exercise->problem,
                                 .solved = exercise_get_working(exercise),
                                 .step = solved ? SIZE_MAX : 0,
                                 .is_question = !solved}};
}

static Column add_figure(const Column *column, const Exercise *exercise, bool solved)
{
    const Problem *problem = exercise->problem;
    const Picture picture = exercise_get_picture(exercise, solved);
    const double height = MOMENT_HEIGHT * MAX(problem->stage_count + 1, 2) * (solved ? 1.15 : 1);
    return column_add_figure(
        column, &picture, draw_framed_tightly,
        vec2(FIGURE_WIDTH * (problem->body_count > 2 ? 1.25 : 1), fmin(height, TALLEST_FIGURE)));
}

static Block *add_number(const Column *column, guint number, double space)
{
    g_autofree char *heading = g_strdup_printf(_("Problem %u"), number);
    Block *block = column_add_heading(column, heading, 1.12, space);
    block->place = PLACE_BELOW_ALL;
    return block;
}

/* A teacher's own statement keeps its lines. */
static void add_statement(const Column *column, const Exercise *exercise, double space)
{
    if (exercise->problem->statement != NULL) {
        column_add_words(column, exercise->problem->statement, column->appearance.palette->ink,
                         space, PLACE_BELOW);
    } else {
        column_add_prose(column, exercise->statement, space)->keep = true;
    }
}

void column_add_problem(const Column *column, guint number, const Exercise *exercise)
{
    add_number(column, number, 1.3);
    Column beside = add_figure(column, exercise, false);
    beside.appearance.text_size *= 1.12;
    add_statement(&beside, exercise, PARAGRAPH_SPACE);
}

void column_add_answer(const Column *column, guint number, const Exercise *exercise)
{
    const double em = column->appearance.text_size;
    add_number(column, number, 0.5);
    Column beside = *column;
    beside.x += 8 * em;
    beside.width -= 8 * em;
    column_add_prose(&beside, exercise->answer, 0.1)->place = PLACE_BESIDE;
}

static Block *add_step_title(const Column *column, const char *title)
{
    Block *block = column_add_heading(column, title, 0.85, PARAGRAPH_SPACE);
    block->colour = column->appearance.palette->faint_ink;
    return block;
}

void column_add_solution(const Column *column, guint number, const Exercise *exercise)
{
    column_add_rule(column, 1.6)->place = PLACE_BELOW_ALL;
    add_number(column, number, 0.8)->keep = true;
    add_statement(column, exercise, 0.3);
    const Column beside = add_figure(column, exercise, true);
    for (guint i = 0; i < exercise->steps->len; i++) {
        const KeyStep *step = &g_array_index(exercise->steps, KeyStep, i);
        add_step_title(&beside, step->title);
        column_add_lines(&beside, step->lines);
    }
    add_step_title(&beside, C_("to a problem", "Answer"))->keep = true;
    column_add_prose(&beside, exercise->answer, 0.3)->keep = true;
}
