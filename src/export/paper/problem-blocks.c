#include "export/paper/problem-blocks.h"

#include "draw/picture/exercise-figure.h"
#include "export/blocks/page-blocks.h"

#include <glib/gi18n.h>

/* Four problems fill a page of either size, with room to work beside each figure. */
static const Vec2 PROBLEM_FIGURE_SIZE = {200, 126};
static const Vec2 KEY_DIAGRAM_SIZE = {164, 126};
static const Vec2 KEY_BOOK_SIZE = {200, 150};

static Block *add_number(const Column *column, guint number, double space)
{
    g_autofree char *heading = g_strdup_printf(_("Problem %u"), number);
    Block *block = column_add_heading(column, heading, 1.12, space);
    block->place = PLACE_BELOW_ALL;
    return block;
}

static Block *add_prose(const Column *column, const char *prose, double space)
{
    return column_add_text(column, text_new_prose(prose, &column->appearance, column->width),
                           column->appearance.palette->ink, space);
}

void column_add_problem(const Column *column, guint number, const Exercise *exercise,
                        const Picture *picture)
{
    add_number(column, number, 1.3);
    Column beside = column_add_figure(column, picture, exercise_picture_draw, PROBLEM_FIGURE_SIZE);
    beside.appearance.text_size *= 1.12;
    add_prose(&beside, exercise->statement, PARAGRAPH_SPACE)->keep = true;
}

void column_add_answer(const Column *column, guint number, const Exercise *exercise)
{
    const double em = column->appearance.text_size;
    add_number(column, number, 0.5);
    Column beside = *column;
    beside.x += 8 * em;
    beside.width -= 8 * em;
    if (exercise->answer != NULL) {
        add_prose(&beside, exercise->answer, 0.1)->place = PLACE_BESIDE;
        return;
    }
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    for (size_t i = 0; i < exercise->asked_count; i++) {
        if (i > 0) {
            maths_append(row, maths_leaf(MATHS_GAP, ""));
        }
        maths_extend(row, maths_copy(exercise->asked[i].stated));
    }
    column_add_maths(&beside, typeset_new(row, MATHS_SCALE * em, beside.width, 0), 0.1)->place =
        PLACE_BESIDE;
}

static Block *add_step_title(const Column *column, const char *title)
{
    Block *block = column_add_heading(column, title, 0.85, PARAGRAPH_SPACE);
    block->colour = column->appearance.palette->faint_ink;
    return block;
}

void column_add_solution(const Column *column, guint number, const Exercise *exercise,
                         const Picture *picture)
{
    column_add_rule(column, 1.6)->place = PLACE_BELOW_ALL;
    add_number(column, number, 0.8)->keep = true;
    add_prose(column, exercise->statement, 0.3)->keep = true;
    const Column beside =
        column_add_figure(column, picture, exercise_picture_draw,
                          picture->book != NULL ? KEY_BOOK_SIZE : KEY_DIAGRAM_SIZE);
    for (guint i = 0; i < exercise->steps->len; i++) {
        const KeyStep *step = &g_array_index(exercise->steps, KeyStep, i);
        add_step_title(&beside, step->title);
        column_add_lines(&beside, step->lines);
    }
    if (exercise->answer != NULL) {
        add_step_title(&beside, C_("to a problem", "Answer"))->keep = true;
        add_prose(&beside, exercise->answer, 0.3)->keep = true;
    }
}
