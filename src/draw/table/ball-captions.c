#include "draw/table/ball-captions.h"

#include "draw/labels/label.h"
#include "draw/pen.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MOST_WITH_VALUES = 8 };

/* The heaviest ball's momentum arrow is this much longer than its velocity's, so both heads show.
 */
#define MOMENTUM_LEAD 1.35

/* Beside an arrow there are only two, since the others would be on it. */
typedef enum { TWO_SIDES = 2, FOUR_SIDES = 4 } Sides;

typedef struct {
    cairo_t *cr;
    const Picture *picture;
    const Appearance *appearance;
    Rect taken[2 * MOST_CAPTIONED];
    size_t taken_count;
} BallCaptions;

static Vec2 get_momentum_tip(const Picture *picture, uint32_t index)
{
    const Ball *balls = picture->snapshot.balls;
    double heaviest = 0;
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        heaviest = fmax(heaviest, balls[i].mass);
    }
    const double scale = MOMENTUM_LEAD * balls[index].mass / heaviest;
    return camera_arrow_tip(&picture->camera, balls[index].position,
                            vec2_scale(picture_get_velocity(picture, index), scale));
}

void ball_momenta_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots)
{
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Vec2 tail = camera_to_page(&picture->camera, picture->snapshot.balls[i].position);
        const Vec2 tip = get_momentum_tip(picture, i);
        Pen pen = pen_new(appearance_ball_colour(appearance, i), 1.4, appearance);
        pen.head = HEAD_BLOCK;
        if (vec2_distance(tail, tip) >= 1) {
            hotspots_add_line(hotspots, tail, pen_arrow_within(cr, &pen, tail, tip, picture->clear),
                              quantity_id(QUANTITY_MOMENTUM, i + 1, false));
        }
    }
}

static bool covers_disc(Rect box, const Camera *camera, Vec2 centre, double radius)
{
    return rect_distance(box, camera_to_page(camera, centre)) < radius * camera->scale;
}

static bool is_free(const BallCaptions *captions, Rect box)
{
    const Picture *picture = captions->picture;
    for (size_t i = 0; i < captions->taken_count; i++) {
        if (rect_overlaps(box, captions->taken[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        if (covers_disc(box, &picture->camera, ball->position, ball->radius)) {
            return false;
        }
    }
    for (uint32_t i = 0; picture->outlined != NULL && i < picture->outlined->ball_count; i++) {
        const Participant *ball = &picture->outlined->balls[i];
        if (covers_disc(box, &picture->camera, ball->position, ball->radius)) {
            return false;
        }
    }
    return true;
}

/* Writes the text clear of a disc, in the first of a few directions where there is room. The label
 * placer would do better, but its labels would leap about from frame to frame. */
static bool write_beside(BallCaptions *captions, const char *text, bool bold, uint32_t index,
                         Vec2 centre, double radius, Vec2 direction, Sides sides)
{
    const Appearance *appearance = captions->appearance;
    const Rect clear = captions->picture->clear;
    const double em = appearance->text_size;
    g_autoptr(Label) label =
        label_new_text(text, em, bold, appearance_ball_colour(appearance, index));
    const Vec2 size = label_get_size(label), across = vec2_perpendicular(direction);
    const Vec2 ways[] = {direction, direction, vec2_scale(direction, -1), across,
                         vec2_scale(across, -1)};
    for (size_t i = 0; i <= sides && rect_contains(clear, centre); i++) {
        const double reach = (fabs(ways[i].x) * size.x + fabs(ways[i].y) * size.y) / 2;
        const double gap = em / 5 + (i == 1 ? size.y : 0); /* the second try is a row further */
        const Vec2 place = vec2_along(centre, ways[i], radius + reach + gap);
        const Rect box = rect_keep_inside(rect_around(place, size), clear);
        if (is_free(captions, box)) {
            /* With a space at each end, so that neighbours do not read as one. */
            captions->taken[captions->taken_count++] =
                rect_around(rect_centre(box), vec2(size.x + em, size.y));
            label_draw(captions->cr, label, rect_centre(box), 0, BACKING_HALO, appearance);
            return true;
        }
    }
    return false;
}

static char *dup_title(const BallCaptions *captions, const BallNames *names, uint32_t index,
                       bool numbered)
{
    const Picture *picture = captions->picture;
    /* What stands in the ball is not said again. */
    const char *own = ball_names_is_letter(names, index) ? NULL : ball_names_get(names, index);
    g_autofree char *subscript = numbered ? NULL : ball_names_dup_subscript(names, index);
    const char *name = own != NULL ? own : subscript;
    if (picture->snapshot.ball_count > MOST_WITH_VALUES) {
        return g_strdup(name);
    }
    const double value = picture->snapshot.balls[index].mass;
    g_autofree char *mass = digits_to_text(value, digits_as_typed(value, picture->style));
    /* Translators: a ball's name or number, and its mass. */
    return name != NULL ? g_strdup_printf(_("%s: %s kg"), name, mass)
                        : g_strdup_printf(_("%s kg"), mass);
}

static void write_motion(BallCaptions *captions, uint32_t index, bool in_file)
{
    const Picture *picture = captions->picture;
    const Ball *ball = &picture->snapshot.balls[index];
    const Vec2 velocity = picture_get_velocity(picture, index);
    const Vec2 centre = camera_to_page(&picture->camera, ball->position);
    const double radius = ball->radius * picture->camera.scale;
    const double speed = vec2_length(velocity), em = captions->appearance->text_size;
    if (speed == 0 || !(picture->show & (SHOW_ARROWS | SHOW_MOMENTUM_ARROWS))) {
        return;
    }
    const bool of_momentum = picture->show & SHOW_MOMENTUM_ARROWS;
    g_autofree char *size =
        digits_to_text(of_momentum ? ball->mass * speed : speed, picture->style);
    g_autofree char *text =
        of_momentum ? g_strdup_printf(_("%s kg·m/s"), size) : g_strdup_printf(_("%s m/s"), size);
    const Vec2 tip = of_momentum ? get_momentum_tip(picture, index)
                                 : camera_arrow_tip(&picture->camera, ball->position, velocity);
    const Vec2 along = vec2_unit(camera_flip(velocity));
    if (in_file) {
        write_beside(captions, text, false, index, centre, radius, vec2(0, -1), FOUR_SIDES);
    } else if (vec2_distance(centre, tip) < radius + em) {
        write_beside(captions, text, false, index, centre, radius + em, along, FOUR_SIDES);
    } else {
        const Vec2 side =
            vec2_scale(vec2_perpendicular(along), vec2_perpendicular(along).y > 0 ? -1 : 1);
        const Vec2 end = rect_clamp(picture->clear, tip);
        const Vec2 middle = vec2_mix(vec2_along(centre, along, radius), end, 0.5);
        if (!write_beside(captions, text, false, index, end, em / 2, side, TWO_SIDES)) {
            write_beside(captions, text, false, index, middle, em / 2, side, TWO_SIDES);
        }
    }
}

void ball_captions_draw(cairo_t *cr, const Picture *picture, const BallNames *names,
                        const bool *numbered, const Appearance *appearance)
{
    const Snapshot *snapshot = &picture->snapshot;
    const bool in_file = balls_run_in_file(snapshot->balls, snapshot->ball_count);
    BallCaptions captions = {.cr = cr, .picture = picture, .appearance = appearance};
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        const Ball *ball = &snapshot->balls[i];
        g_autofree char *title = dup_title(&captions, names, i, numbered[i]);
        /* It keeps to the side that the arrow does not point to. */
        const bool heads_down = !in_file && picture_get_velocity(picture, i).y < 0;
        if (title != NULL) {
            write_beside(
                &captions, title, true, i, camera_to_page(&picture->camera, ball->position),
                ball->radius * picture->camera.scale, vec2(0, heads_down ? -1 : 1), FOUR_SIDES);
        }
    }
    for (uint32_t i = 0; snapshot->ball_count <= MOST_WITH_VALUES && i < snapshot->ball_count;
         i++) {
        write_motion(&captions, i, in_file);
    }
}
