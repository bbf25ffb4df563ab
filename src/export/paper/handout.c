#include "export/paper/handout.h"

#include "draw/figure/framed.h"
#include "export/blocks/before-after-blocks.h"
#include "export/blocks/step-blocks.h"

#include <glib/gi18n.h>

static void add_givens(const Column *column, const Working *working)
{
    g_autoptr(GPtrArray) givens = working_dup_givens(working);
    const double size = MATHS_SCALE * column->appearance.text_size;
    for (guint i = 0; i < givens->len; i++) {
        column_add_maths(column, typeset_new(g_ptr_array_index(givens, i), size, column->width, 0),
                         i == 0 ? 0.7 : 0.3);
    }
}

/* A photocopier turns a grid and trails into dirt. */
static Picture for_paper(const Picture *picture)
{
    Picture figure = *picture;
    figure.show &= SHOW_ARROWS | SHOW_SPEED_AND_ANGLE;
    figure.other_side = NULL;
    figure.guesses = NULL;
    figure.outcome_hidden = false;
    return figure;
}

/* With no subject, the working's heading is the title. */
static void add_opening(const Column *column, const char *subject, const Working *working,
                        BlockPlace place)
{
    column_add_heading(column, subject != NULL ? subject : working->heading, 1.9, 1.5)->place =
        place;
    if (subject != NULL) {
        column_add_heading(column, working->heading, 1.2, 0.2)->colour =
            column->appearance.palette->faint_ink;
    }
    add_givens(column, working);
    column_add_rule(column, 0.7);
}

static Column add_figure(const Column *column, const Picture *figure)
{
    return column_add_figure(column, figure, draw_framed_tightly,
                             vec2(0.42 * column->width, 0.33 * column->width));
}

static void add_steps(const Column *column, const Picture *picture)
{
    const Working *working = picture->working;
    Picture figure = for_paper(picture);
    for (size_t i = 0; i < working->step_count; i++) {
        const Step *step = &working->steps[i];
        /* Translators: a step's number and its title. */
        g_autofree char *heading = g_strdup_printf(_("%d. %s"), (int)i + 1, step->title);
        figure.step = step->id;
        column_add_step_opening(column, heading, step);
        const Column beside = add_figure(column, &figure);
        column_add_sections(&beside, step, false);
    }
    column_add_before_after(column, &figure);
}

Booklet *handout_new(const Picture *picture, const Scene *scene, Vec2 paper)
{
    const Working *working = picture->working;
    const char *subject = working->from_problem ? _("Textbook problem")
                          : scene != NULL       ? scene->title
                                                : NULL;
    Booklet *booklet = booklet_new(subject != NULL ? subject : working->heading, scene,
                                   palette_get(false, false), paper);
    Column *column = booklet_get_column(booklet);
    appearance_tell_apart(&column->appearance, working->collision);
    add_opening(column, subject, working, PLACE_BELOW_ALL);
    add_steps(column, picture);
    booklet_paginate(booklet);
    return booklet;
}

static Column column_for_side(Booklet *booklet, const HandoutSide *side)
{
    Column column = *booklet_get_column(booklet);
    column.appearance.scene = side->scene;
    appearance_tell_apart(&column.appearance, side->picture.working->collision);
    return column;
}

static void add_outcome(const Column *column, const HandoutSide *side, const Working *other_side)
{
    Picture figure = for_paper(&side->picture);
    figure.other_side = other_side;
    figure.step = STEP_RECOMBINE;
    add_opening(column, side->title, figure.working, PLACE_BELOW_ALL);
    Column beside = add_figure(column, &figure);
    beside.unmarked = false;
    column_add_text(&beside,
                    text_new_prose(side->outcome->sentence, &beside.appearance, beside.width),
                    beside.appearance.palette->ink, PARAGRAPH_SPACE);
    column_add_lines(&beside, side->outcome->lines);
    figure.step = STEP_CHECK;
    column_add_before_after(column, &figure);
}

Booklet *handout_new_for_comparison(const HandoutSide sides[2], Vec2 paper)
{
    /* Translators: the titles of the two sides of a comparison. */
    g_autofree char *title = g_strdup_printf(_("“%s” and “%s”"), sides[0].title, sides[1].title);
    Booklet *booklet = booklet_new(title, NULL, palette_get(false, false), paper);
    for (int i = 0; i < 2; i++) {
        const Column column = column_for_side(booklet, &sides[i]);
        add_outcome(&column, &sides[i], sides[1 - i].picture.working);
    }
    for (int i = 0; i < 2; i++) {
        const Column column = column_for_side(booklet, &sides[i]);
        add_opening(&column, sides[i].title, sides[i].picture.working, PLACE_NEW_PAGE);
        add_steps(&column, &sides[i].picture);
    }
    booklet_paginate(booklet);
    return booklet;
}
