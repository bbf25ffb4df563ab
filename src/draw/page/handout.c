#include "draw/page/handout.h"

#include "draw/page/framed.h"
#include "draw/page/ledger-blocks.h"
#include "draw/page/step-blocks.h"

#include <glib/gi18n.h>

static void add_givens(const Column *column, const Working *working)
{
    g_autoptr(GPtrArray) givens = working_dup_givens(working);
    const double size = MATHS_SCALE * column->look.text_size;
    for (guint i = 0; i < givens->len; i++) {
        column_add_maths(column, typeset_new(g_ptr_array_index(givens, i), size, column->width, 0),
                         i == 0 ? 0.7 : 0.3);
    }
}

Booklet *handout_new(const Picture *picture, const Scene *scene, Vec2 paper)
{
    const Working *working = picture->working;
    const char *subject = working->from_problem ? _("Textbook problem")
                          : scene != NULL       ? scene->title
                                                : NULL;
    const char *title = subject != NULL ? subject : working->heading;
    Booklet *booklet = booklet_new(title, scene, palette_get(false, false), paper);
    Column *column = booklet_get_column(booklet);

    look_tell_apart(&column->look, working->collision);
    column_add_heading(column, title, 1.9, 0);
    if (subject != NULL) {
        column_add_heading(column, working->heading, 1.2, 0.2)->colour =
            column->look.palette->faint_ink;
    }
    add_givens(column, working);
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
                                                vec2(0.42 * column->width, 0.33 * column->width));
        column_add_sections(&beside, step, false);
    }
    column_add_ledger(column, &figure);
    booklet_paginate(booklet);
    return booklet;
}
