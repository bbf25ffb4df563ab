#include "draw/page/handout.h"

#include "draw/page/framed.h"
#include "draw/page/ledger-blocks.h"
#include "draw/page/step-blocks.h"

#include <glib/gi18n.h>

/* What the working starts from. A problem's first step says it, and a crowd's is left to the table.
 */
static void add_given(const Column *column, const Working *working)
{
    const Collision *collision = working->collision;
    if (collision->ball_count > 2 || working->from_problem) {
        return;
    }
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const uint32_t ball = collision->balls[i].ball + 1;
        append_stated(row, working, quantity_id(QUANTITY_MASS, ball, false), "kg");
        append_stated(row, working, quantity_id(QUANTITY_VELOCITY, ball, false), "m/s");
    }
    append_stated(row, working, quantity_id(QUANTITY_RESTITUTION, 0, false), NULL);
    column_add_maths(column,
                     typeset_new(row, MATHS_SCALE * column->look.text_size, column->width, 0), 0.7);
}

Booklet *handout_new(const Picture *picture, const Scene *scene, Vec2 paper)
{
    const Working *working = picture->working;
    const bool titled = scene != NULL && scene->title != NULL;
    const char *title = titled ? scene->title : working->heading;
    Booklet *booklet = booklet_new(title, scene, palette_get(false, false), paper);
    Column *column = booklet_get_column(booklet);

    look_tell_apart(&column->look, working->collision);
    column_add_heading(column, title, 1.9, 0);
    if (titled) {
        column_add_heading(column, working->heading, 1.2, 0.2)->colour =
            column->look.palette->faint_ink;
    }
    add_given(column, working);
    column_add_rule(column, 0.7);

    /* A photocopier turns a grid and trails into dirt. */
    Picture figure = *picture;
    figure.show &= SHOW_ARROWS | SHOW_SPEED_AND_ANGLE;
    figure.rival = NULL;
    figure.guesses = NULL;
    figure.outcome_hidden = false;
    for (size_t i = 0; i < working->step_count; i++) {
        const Step *step = &working->steps[i];
        /* Translators: a step's number and its title. */
        g_autofree char *heading = g_strdup_printf(_("%d. %s"), (int)i + 1, step->title);
        figure.step = step->id;
        column_add_step_opening(column, heading, step);
        const Column beside = column_add_figure(column, &figure, draw_framed_tightly,
                                                vec2(0.42 * column->width, 0.35 * column->width));
        column_add_sections(&beside, step, false);
    }
    column_add_ledger(column, &figure);
    booklet_paginate(booklet);
    return booklet;
}
