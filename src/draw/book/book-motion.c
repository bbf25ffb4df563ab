#include "draw/book/book-motion.h"

#include "draw/labels/label.h"
#include "draw/pen.h"
#include "draw/table/table.h"
#include "formula/typed/number.h"

#include <glib/gi18n.h>

#define IMPACT_AT 0.4 /* of the way through the motion */

/* Of the whole time: the motion ends, its last frame is held, and that fades into the figure. */
#define MOTION_ENDS 0.75
#define FADE_BEGINS 0.9

#define TOO_SLOW 0.1 /* beside the top speed, to be seen to move */

/* All on the page, with the impact at the origin. */
typedef struct {
    double radius;
    Vec2 contact;
    Vec2 travel[BOOK_PANELS]; /* from the contact, at the start and at the end */
} Track;

static Vec2 flip(Vec2 vector)
{
    return vec2(vector.x, -vector.y);
}

static Vec2 get_velocity(const BookFigure *figure, size_t body, BookPanel panel)
{
    return flip(figure->bodies[figure->joined[panel] ? 0 : body].motions[panel].velocity);
}

/* The side of the whole that a piece leaves from, or arrives at. */
static Vec2 get_side(const BookFigure *figure, size_t body)
{
    const Vec2 change =
        vec2_sub(get_velocity(figure, body, BOOK_AFTER), get_velocity(figure, body, BOOK_BEFORE));
    return vec2_scale(change, 1 / fmax(vec2_length(change), G_MINDOUBLE));
}

static Vec2 find_contact(const BookFigure *figure, const Track *tracks, size_t body)
{
    if (figure->body_count <= 2) {
        return vec2_scale(flip(figure->normal), (body == 0 ? -1 : 1) * tracks[body].radius);
    }
    /* Pieces on the same side queue behind one another, the one that changes most outermost. */
    const Vec2 side = get_side(figure, body);
    const BookPanel apart = figure->joined[BOOK_BEFORE] ? BOOK_AFTER : BOOK_BEFORE;
    const Vec2 outwards = vec2_scale(side, apart == BOOK_AFTER ? 1 : -1);
    double distance = tracks[body].radius;
    for (size_t other = 0; other < figure->body_count; other++) {
        const Vec2 lead =
            vec2_sub(get_velocity(figure, body, apart), get_velocity(figure, other, apart));
        if (vec2_dot(get_side(figure, other), side) > 0.9 && vec2_dot(lead, outwards) > 0) {
            distance += 2 * tracks[other].radius;
        }
    }
    return vec2_scale(side, distance);
}

/* How many times faster a panel is played, as when a heavy block has stopped a bullet. */
static double get_haste(const BookFigure *figure, BookPanel panel)
{
    double share = 0;
    for (size_t i = 0; i < figure->body_count; i++) {
        share = fmax(share, vec2_length(get_velocity(figure, i, panel)) / figure->top_speed);
    }
    return share > 0 && share < TOO_SLOW ? number_round_step(0.2 / share) : 1;
}

/* Fills in the tracks, and returns where in `area` their origin goes. */
static Vec2 lay_out(const BookFigure *figure, Rect area, double em, Track *tracks)
{
    const double unit = fmin(3.2 * em, fmin(area.width, area.height) / 9);
    Rect reach = {0};
    for (size_t i = 0; i < figure->body_count; i++) {
        tracks[i].radius = unit * figure->bodies[i].radius;
        for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
            const double time = panel == BOOK_AFTER ? 1 - IMPACT_AT : -IMPACT_AT;
            tracks[i].travel[panel] =
                vec2_scale(get_velocity(figure, i, panel),
                           time * get_haste(figure, panel) / figure->top_speed);
            reach = rect_union(reach, rect_between(vec2(0, 0), tracks[i].travel[panel]));
        }
    }
    const Rect room = rect_inset(area, 2 * unit + em / 2);
    const double scale =
        fmax(0, fmin(room.width / fmax(reach.width, 1e-3), room.height / fmax(reach.height, 1e-3)));
    for (size_t i = 0; i < figure->body_count; i++) {
        tracks[i].contact = find_contact(figure, tracks, i);
        for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
            tracks[i].travel[panel] = vec2_scale(tracks[i].travel[panel], scale);
        }
    }
    return vec2_along(rect_centre(area), rect_centre(reach), -scale);
}

static void draw_motion(cairo_t *cr, const BookFigure *figure, Rect area, double progress,
                        const Appearance *appearance)
{
    const double em = appearance->text_size;
    const BookPanel panel = progress < IMPACT_AT ? BOOK_BEFORE : BOOK_AFTER;
    const double share =
        (progress - IMPACT_AT) / (panel == BOOK_AFTER ? 1 - IMPACT_AT : -IMPACT_AT);
    Track tracks[MOST_BOOK_BODIES] = {0};
    const Vec2 origin = lay_out(figure, area, em, tracks);
    if (figure->wall) {
        const Vec2 face = vec2_scale(vec2(figure->normal.y, figure->normal.x), area.height / 3);
        table_draw_wall(cr, vec2_add(origin, face), vec2_sub(origin, face), appearance);
    }
    if (get_haste(figure, panel) > 1) {
        g_autofree char *words =
            g_strdup_printf(_("Now played %.0f times as fast"), get_haste(figure, panel));
        label_write(cr, words, vec2(rect_centre(area).x, area.y + em), vec2(0.5, 0.5),
                    appearance->palette->faint_ink, appearance);
    }
    Vec2 centres[MOST_BOOK_BODIES];
    for (size_t i = 0; i < figure->body_count; i++) {
        const Vec2 contact = vec2_add(origin, tracks[i].contact);
        Pen trail = pen_new(appearance_ball_colour(appearance, i), 1.8, appearance);
        trail.dash = DASH_DOTS;
        centres[i] = vec2_along(contact, tracks[i].travel[panel], share);
        pen_line(cr, &trail, vec2_add(contact, tracks[i].travel[BOOK_BEFORE]),
                 panel == BOOK_AFTER ? contact : centres[i]);
        if (panel == BOOK_AFTER) {
            pen_line(cr, &trail, contact, centres[i]);
        }
    }
    for (size_t i = 0; i < figure->body_count; i++) {
        const Colour colour = appearance_ball_colour(appearance, i);
        g_autoptr(Label) mass = label_new_text(figure->bodies[i].mass, 0.9 * em, true, colour);
        const bool fits = vec2_length(label_get_size(mass)) < 1.9 * tracks[i].radius;
        path_circle(cr, centres[i], tracks[i].radius);
        colour_use(cr, appearance->palette->paper, 1);
        cairo_fill(cr); /* the ball is tinted, and its trail would show through */
        pen_ball(cr, centres[i], tracks[i].radius, colour, 0, appearance);
        label_draw(cr, mass, vec2_add(centres[i], vec2(0, fits ? 0 : tracks[i].radius + em)), 0,
                   BACKING_NONE, appearance);
    }
}

void book_motion_draw(cairo_t *cr, const BookFigure *figure, Rect area, double progress,
                      const Appearance *appearance)
{
    draw_motion(cr, figure, area, fmin(1, progress / MOTION_ENDS), appearance);
    if (progress > FADE_BEGINS) {
        cairo_push_group(cr);
        colour_use(cr, appearance->palette->paper, 1);
        cairo_paint(cr);
        book_figure_draw(cr, figure, area, 1, appearance, NULL);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, (progress - FADE_BEGINS) / (1 - FADE_BEGINS));
    }
}
