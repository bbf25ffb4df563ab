#include "draw/table/balls.h"

#include "draw/labels/label.h"
#include "draw/pen.h"
#include "draw/table/ball-captions.h"
#include "draw/table/disc-raster.h"
#include "draw/table/joints.h"

/* With more balls than these in sight, such things only hide one another. */
enum { MAX_ARROWS = 150, MAX_NUMBERS = 100, MAX_TRAILS = 60 };
enum { MAX_TRAIL_CORNERS = 48 };

static bool is_in_sight(const Picture *picture, const Ball *ball)
{
    const Vec2 centre = camera_to_page(&picture->camera, ball->position);
    return rect_distance(picture->bounds, centre) <= ball->radius * picture->camera.scale;
}

/* Stops counting at the point where nothing more is dropped. */
static uint32_t count_in_sight(const Picture *picture)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < picture->snapshot.ball_count && count <= MAX_ARROWS; i++) {
        count += is_in_sight(picture, &picture->snapshot.balls[i]);
    }
    return count;
}

void balls_draw_discs(cairo_t *cr, const Picture *picture, double fade,
                      const Appearance *appearance)
{
    const bool small_are_drawn = disc_raster_draw(cr, picture, fade, appearance);
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const double radius = ball->radius * picture->camera.scale;
        const Collision *worked = picture->working != NULL ? picture->working->collision : NULL;
        const Participant *carrier = worked != NULL ? collision_find(worked, i) : NULL;
        if ((small_are_drawn && radius <= RASTER_MAX_RADIUS) || !is_in_sight(picture, ball) ||
            (carrier != NULL && carrier->ball == i)) {
            continue;
        }
        pen_body(cr, appearance_ball_look(appearance, i),
                 camera_to_page(&picture->camera, ball->position), radius,
                 appearance_ball_colour(appearance, i), carrier != NULL ? 0 : fade, appearance);
    }
    joints_draw_glue(cr, picture, fade, appearance);
}

/* An observer who moves sees each past place carried along with them. */
static Vec2 waypoint_to_page(const Picture *picture, const Waypoint *waypoint)
{
    const double age = picture->snapshot.time - waypoint->time;
    return camera_to_page(&picture->camera,
                          vec2_along(waypoint->position, picture->frame_velocity, age));
}

static void draw_trail(cairo_t *cr, const Picture *picture, const GArray *path, Colour colour)
{
    const guint first = path->len > MAX_TRAIL_CORNERS ? path->len - MAX_TRAIL_CORNERS : 0;
    const Waypoint *points = &g_array_index(path, Waypoint, 0);
    const double span = picture->snapshot.time - points[first].time;
    const Rect view = path_get_view(cr);
    for (guint i = first; span > 0 && i + 1 < path->len; i++) {
        const Vec2 ends[] = {waypoint_to_page(picture, &points[i]),
                             waypoint_to_page(picture, &points[i + 1])};
        const double length = vec2_distance(ends[0], ends[1]);
        Vec2 seen[] = {ends[0], ends[1]};
        if (length < 0.1 || !rect_clip_segment(view, &seen[0], &seen[1])) {
            continue;
        }
        cairo_pattern_t *fading =
            cairo_pattern_create_linear(seen[0].x, seen[0].y, seen[1].x, seen[1].y);
        for (int end = 0; end < 2; end++) {
            const double share = vec2_distance(ends[0], seen[end]) / length;
            const double time = points[i].time + share * (points[i + 1].time - points[i].time);
            cairo_pattern_add_color_stop_rgba(fading, end, colour.red, colour.green, colour.blue,
                                              0.5 * (time - points[first].time) / span);
            cairo_line_to(cr, seen[end].x, seen[end].y);
        }
        cairo_set_source(cr, fading);
        cairo_stroke(cr);
        cairo_pattern_destroy(fading);
    }
}

void balls_draw_trails(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    if (!(picture->show & SHOW_TRAILS) || picture->paths == NULL) {
        return;
    }
    /* In a crowd one ball keeps its trail, to show a random walk. */
    const guint count = picture->paths->len > MAX_TRAILS ? 1 : picture->paths->len;
    const Pen pen = pen_new(appearance->palette->ink, 2.2, appearance);
    pen_use(cr, &pen);
    for (guint i = 0; i < count; i++) {
        const GArray *path = g_ptr_array_index(picture->paths, i);
        if (path->len > 1) {
            draw_trail(cr, picture, path, appearance_ball_colour(appearance, i));
        }
    }
}

bool balls_have_arrows(const Picture *picture)
{
    return (picture->show & SHOW_ARROWS) && count_in_sight(picture) <= MAX_ARROWS;
}

Vec2 balls_get_tip(const Picture *picture, uint32_t index)
{
    const Ball *ball = &picture->snapshot.balls[index];
    return camera_arrow_tip(&picture->camera, ball->position, picture_get_velocity(picture, index));
}

static void draw_arrow(cairo_t *cr, const Picture *picture, uint32_t index,
                       const Appearance *appearance, Hotspots *hotspots)
{
    const Ball *ball = &picture->snapshot.balls[index];
    const Vec2 tail = camera_to_page(&picture->camera, ball->position);
    const Vec2 tip = balls_get_tip(picture, index);
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY, index + 1, false);
    Pen pen = pen_for_velocity(appearance_ball_colour(appearance, index), appearance);
    pen.width *=
        CLAMP(ball->radius * picture->camera.scale / (1.6 * appearance->text_size), 0.4, 0.85);
    if (vec2_distance(tail, tip) < 1) {
        return;
    }
    const Vec2 end = pen_arrow_within(cr, &pen, tail, tip, picture->clear);
    cairo_new_path(cr);
    path_circle(cr, tail, 0.9 * pen.width);
    colour_use(cr, pen.colour, 1);
    cairo_fill(cr);
    hotspots_add_line(hotspots, tail, end, quantity);
}

/* Whether the rim or the arrow of another ball runs through the box. */
static bool is_crossed(const Picture *picture, uint32_t index, Rect box)
{
    for (uint32_t i = 0; i < picture->snapshot.ball_count && i < MAX_ARROWS; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        Vec2 tail = camera_to_page(&picture->camera, ball->position);
        Vec2 tip = picture->show & SHOW_ARROWS ? balls_get_tip(picture, i) : tail;
        if (i != index && (rect_distance(box, tail) < ball->radius * picture->camera.scale ||
                           rect_clip_segment(box, &tail, &tip))) {
            return true;
        }
    }
    return false;
}

/* The number keeps behind the arrow's root, or above a line of arrows. False if it does not fit. */
static bool draw_number(cairo_t *cr, const Picture *picture, const BallNames *names, uint32_t index,
                        const Appearance *appearance)
{
    const Ball *ball = &picture->snapshot.balls[index];
    const Vec2 centre = camera_to_page(&picture->camera, ball->position);
    const double radius = ball->radius * picture->camera.scale;
    const double em = appearance->text_size;
    const Vec2 velocity = picture_get_velocity(picture, index);
    const Vec2 arrow = vec2_scale(camera_flip(velocity),
                                  picture->show & SHOW_ARROWS ? picture->camera.arrow_scale : 0);
    const Colour colour = appearance_ball_colour(appearance, index);
    g_autofree char *number = ball_names_dup_subscript(names, index);

    /* Sized for the longest number, so that equal balls all have theirs or none does. */
    const double digits = 1 + floor(log10(picture->snapshot.ball_count));
    const double size = CLAMP(1.5 * radius / (1 + digits), 0.72 * em, 1.1 * em);
    const bool fits = 2.6 * radius / (1 + digits) >= size;
    if (fits) {
        g_autoptr(Label) label = label_new_text(number, size, true, colour);
        const Vec2 extent = label_get_size(label);
        const bool above = vec2_length(arrow) > 0 &&
                           balls_run_in_file(picture->snapshot.balls, picture->snapshot.ball_count);
        const double wanted =
            above ? 0.85 * size : fmin(4 * vec2_length(arrow), 0.5 * size + extent.x / 2);
        const double back = fmin(wanted, fmax(0, radius - 0.34 * vec2_length(extent)));
        const Vec2 place = vec2_along(centre, above ? vec2(0, 1) : vec2_unit(arrow), -back);
        const bool crossed =
            back < 0.7 * wanted ||
            is_crossed(picture, index, rect_around(place, vec2_scale(extent, 0.7)));
        label_draw(cr, label, place, 0, crossed ? BACKING_HALO : BACKING_NONE, appearance);
    }
    return fits;
}

void balls_draw_details(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                        Hotspots *hotspots)
{
    const uint32_t count = count_in_sight(picture);
    const bool arrows = balls_have_arrows(picture);
    if (picture->show & SHOW_MOMENTUM_ARROWS && picture->snapshot.ball_count <= MAX_ARROWS) {
        ball_momenta_draw(cr, picture, appearance, hotspots);
    }
    for (uint32_t i = 0; arrows && i < picture->snapshot.ball_count; i++) {
        if (is_in_sight(picture, &picture->snapshot.balls[i])) {
            draw_arrow(cr, picture, i, appearance, hotspots);
        }
    }
    joints_draw_sparks(cr, picture, appearance);
    g_autoptr(BallNames) names =
        count <= MAX_NUMBERS ? scene_new_ball_names(appearance->scene) : NULL;
    bool numbered[MOST_CAPTIONED] = {false};
    for (uint32_t i = 0; count <= MAX_NUMBERS && i < picture->snapshot.ball_count; i++) {
        if (is_in_sight(picture, &picture->snapshot.balls[i])) {
            numbered[i % MOST_CAPTIONED] = draw_number(cr, picture, names, i, appearance);
        }
    }
    if (picture->snapshot.ball_count <= MOST_CAPTIONED) {
        ball_captions_draw(cr, picture, names, numbered, appearance);
    }
    if (picture->chosen > 0) {
        const Ball *ball = &picture->snapshot.balls[picture->chosen - 1];
        const Pen ring = pen_new(appearance->palette->ink, 2.5, appearance);
        pen_circle(cr, &ring, camera_to_page(&picture->camera, ball->position),
                   ball->radius * picture->camera.scale + appearance->text_size / 3);
    }
}
