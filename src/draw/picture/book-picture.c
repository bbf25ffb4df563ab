#include "draw/picture/book-picture.h"

#include "derivation/compare/comparison.h"
#include "draw/inset/inset.h"
#include "draw/pen.h"
#include "working/builder.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 32.0 /* ems of a figure that has an inset beside it */

static bool has_reached(const Picture *picture, StepRole role)
{
    return picture_get_role(picture) >= role && !picture->outcome_hidden;
}

static bool differs(const Picture *picture, QuantityId quantity)
{
    return picture->other_side != NULL &&
           comparison_differs(picture->working, picture->other_side, quantity);
}

static Maths *dup_stated(const Working *working, QuantityId quantity, const char *unit)
{
    return maths_tag(
        MATHS(MATHS_ROW, working_dup_label(working, quantity), maths_leaf(MATHS_UNIT, unit)),
        quantity);
}

static BookMotion new_motion(const Picture *picture, const Participant *ball, bool after,
                             bool joined)
{
    const Working *working = picture->working;
    const QuantityId quantity =
        quantity_id(QUANTITY_VELOCITY, after && joined ? 0 : ball->ball + 1, after);
    BookMotion motion = {.quantity = quantity};
    if (after && !has_reached(picture, ROLE_ANSWER)) {
        motion.label =
            maths_tag(MATHS(MATHS_ROW, working_dup_symbol(working, quantity),
                            maths_leaf(MATHS_RELATION, "="), maths_leaf(MATHS_UPRIGHT, "?")),
                      quantity);
        return motion;
    }
    motion.velocity = after ? ball->after : ball->before;
    motion.label = dup_stated(working, quantity, "m/s");
    motion.marked = differs(picture, quantity_id(QUANTITY_VELOCITY, ball->ball + 1, after));
    /* Joined bodies have one momentum, the total, which the first of them shows. */
    if ((!joined || ball == working->collision->balls) && working->positive.x != 0 &&
        (picture_get_figure(picture) == STEP_SPLIT || picture_get_role(picture) == ROLE_CHECK) &&
        !picture->outcome_hidden) {
        motion.footnote = dup_stated(
            working, quantity_id(QUANTITY_MOMENTUM, joined ? 0 : ball->ball + 1, after), "kg·m/s");
    }
    return motion;
}

/* The subscripts tell plain balls apart, so only a name of its own is written. */
static char *dup_name(const Working *working, uint32_t ball)
{
    return collision_count_members(working->collision, ball) > 1
               ? working_dup_body_name(working->collision, working->names, ball, AS_TITLE)
               : g_strdup(ball_names_get(working->names, ball));
}

static double get_top_speed(const Working *working)
{
    double speed = 0;
    for (uint32_t i = 0; working != NULL && i < working->collision->ball_count; i++) {
        const Participant *ball = &working->collision->balls[i];
        speed = fmax(speed, fmax(vec2_length(ball->before), vec2_length(ball->after)));
    }
    return speed;
}

static void add_remarks(BookFigure *figure, const Working *working)
{
    g_autoptr(WorkingBuilder) builder = builder_copy(working->builder);
    if (builder_knows(builder, "w")) {
        figure->remarks[BOOK_BEFORE] =
            g_strdup_printf(_("closing at %s m/s"), builder_text(builder, "w"));
    }
    figure->remarks[BOOK_AFTER] =
        g_strdup_printf(_("parting at %s m/s"), builder_text(builder, "s"));
}

BookFigure book_picture_new_figure(const Picture *picture)
{
    const Working *working = picture->working;
    const Collision *collision = working->collision;
    const Contact *contact = collision->contacts;
    BookFigure figure = {
        .body_count = collision->ball_count,
        .normal = vec2_scale(working->positive,
                             copysign(1, vec2_dot(contact->normal, working->positive))),
        .positive = working->positive,
        .wall = contact->wall != WALL_NONE,
        .joined = {contact->law == LAW_EXPLODE,
                   contact->law == LAW_STICK && !picture->outcome_hidden},
        .top_speed = fmax(get_top_speed(working), get_top_speed(picture->other_side)),
        .entering = picture->step == 0                         ? BOOK_ENTER_BEFORE
                    : picture_get_role(picture) == ROLE_ANSWER ? BOOK_ENTER_AFTER
                                                               : BOOK_ENTER_NOTES,
        .guesses = picture->guesses == NULL  ? BOOK_NO_GUESSES
                   : picture->outcome_hidden ? BOOK_GUESSING
                                             : BOOK_GUESSED,
    };
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const QuantityId mass = quantity_id(QUANTITY_MASS, ball->ball + 1, false);
        g_autoptr(Maths) stated =
            MATHS(MATHS_ROW, working_dup_value(working, mass), maths_leaf(MATHS_UNIT, "kg"));
        figure.bodies[i] = (BookBody){
            .ball = ball->ball,
            .radius = ball->radius,
            .name = dup_name(working, ball->ball),
            .mass = maths_to_text(stated),
            .marked = differs(picture, mass),
            .motions = {new_motion(picture, ball, false, figure.joined[BOOK_BEFORE]),
                        new_motion(picture, ball, true, figure.joined[BOOK_AFTER])},
            .guess = picture->guesses != NULL ? picture->guesses[i] : vec2(0, 0),
        };
    }
    if (picture_get_figure(picture) == STEP_EXCHANGE && !picture->outcome_hidden) {
        add_remarks(&figure, working);
    }
    if (figure.joined[BOOK_BEFORE]) {
        BookMotion *shared = &figure.bodies[0].motions[BOOK_BEFORE];
        maths_free(shared->label);
        shared->label = MATHS(MATHS_ROW, working_dup_symbol(working, shared->quantity),
                              maths_leaf(MATHS_RELATION, "="),
                              g_steal_pointer(&figure.bodies[1].motions[BOOK_BEFORE].label));
        shared->quantity = NO_QUANTITY;
    }
    return figure;
}

/* Returns the figure's area. The inset stands at its right, or is empty. The area has one size at
 * every step, so the check has an inset only where all the steps can spare the room. */
static Rect divide(const Picture *picture, const Appearance *appearance, Rect *inset)
{
    Rect area = picture->clear;
    const Vec2 size = inset_get_size(false, area, appearance);
    const double margin = appearance->text_size / 2, taken = size.x + margin;
    const bool is_asked_for = picture->show & SHOW_MOMENTUM;
    *inset = (Rect){0};
    if (size.x >= (picture->working->positive.x != 0 ? 0.4 : 0.3) * area.width ||
        size.y >= area.height ||
        (!is_asked_for && area.width - taken < LEAST_WIDTH * appearance->text_size)) {
        return area;
    }
    area.width -= taken;
    if (is_asked_for || has_reached(picture, ROLE_CHECK)) {
        *inset = rect_around(vec2(area.x + area.width + size.x / 2, rect_centre(area).y), size);
    } else {
        area.x += taken / 2;
    }
    return area;
}

void book_picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots)
{
    colour_use(cr, appearance->palette->paper, 1);
    path_rect(cr, picture->bounds);
    cairo_fill(cr);
    Rect inset;
    const Rect area = divide(picture, appearance, &inset);
    g_auto(BookFigure) figure = book_picture_new_figure(picture);
    book_figure_draw(cr, &figure, area, picture->phase, appearance, hotspots);
    if (inset.width > 0) {
        inset_draw(cr, picture, inset, appearance, hotspots);
    }
}

GuessTrack book_picture_get_guess_track(const Picture *picture, uint32_t index,
                                        const Appearance *appearance)
{
    Rect inset;
    g_auto(BookFigure) figure = book_picture_new_figure(picture);
    return book_figure_get_guess_track(&figure, index, divide(picture, appearance, &inset),
                                       appearance);
}
