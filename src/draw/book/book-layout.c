#include "draw/book/book-layout.h"

/* In ems. */
#define LARGEST_RADIUS 4.2
#define LEAST_RADIUS 0.6
#define KEY_HEIGHT 2.0
#define SHORTEST_ARROW 0.8
#define CAPTION_WIDTH 4.5

/* Shares of the largest radius. */
#define SMALLEST_BALL 0.3
#define RING_BALL 0.75 /* of three or four pieces in a plane, which are drawn alike */
#define LONGEST_ARROW 2.1
#define PITCH 4.5 /* from one ball to the next on a line: two arrows that meet do not touch */

#define SHRINK 0.95

/* What stays the same while sizes are tried. */
typedef struct {
    const BookFigure *figure;
    double label_width, top_speed, largest;
} Plan;

/* The largest radius, and the same measure for lengths along the line, which may have more room. */
typedef struct {
    double radius, length;
} Size;

static Rect add_point(Rect extent, Vec2 point, Vec2 size)
{
    return rect_union(extent, rect_around(point, size));
}

static double get_radius(const Plan *plan, size_t body, Size size)
{
    const double share = plan->largest > 0 ? plan->figure->bodies[body].radius / plan->largest : 1;
    const bool in_a_ring = plan->figure->body_count > 2 && !book_figure_is_on_a_line(plan->figure);
    return size.radius * (in_a_ring ? RING_BALL : fmax(share, SMALLEST_BALL));
}

Vec2 book_layout_get_arrow(const BookLayout *layout, Vec2 velocity)
{
    return vec2_length(layout->line) > 0
               ? vec2_scale(layout->along, layout->arrow_scale * vec2_dot(velocity, layout->line))
               : vec2_scale(camera_flip(velocity), layout->arrow_scale);
}

static Vec2 get_arrow(const Plan *plan, const BookLayout *layout, size_t body, BookPanel panel)
{
    const BookMotion *motion = &plan->figure->bodies[body].motions[panel];
    const Vec2 velocity = motion->unknown
                              ? vec2_scale(vec2_unit(motion->velocity), 0.6 * plan->top_speed)
                              : motion->velocity;
    const Vec2 arrow = book_layout_get_arrow(layout, velocity);
    return vec2_scale(vec2_unit(arrow), fmax(vec2_length(arrow), SHORTEST_ARROW * layout->em));
}

/* Spaced evenly about the origin, or touching if they are joined. */
static void place_balls_on_line(const Plan *plan, const BookLayout *layout, PanelPlace *place,
                                bool joined, Size size)
{
    const size_t count = plan->figure->body_count;
    double distances[MOST_BOOK_BODIES] = {0};
    for (size_t i = 0; i < count; i++) {
        const double radius = place->bodies[i].radius = get_radius(plan, i, size);
        if (i > 0) {
            const double last = place->bodies[i - 1].radius;
            const double touching = layout->level ? 2 * sqrt(radius * last) : radius + last;
            distances[i] = distances[i - 1] + (joined ? touching : PITCH * size.length);
        }
    }
    for (size_t i = 0; i < count; i++) {
        BodyPlace *body = &place->bodies[i];
        const double drop = layout->level ? body->radius - size.radius : 0;
        body->centre = vec2_along(vec2_scale(layout->side, drop), layout->along,
                                  distances[i] - distances[count - 1] / 2);
    }
}

/* A ball that meets a floor or a ceiling is drawn touching it. */
static bool is_on_floor(const BookFigure *figure, bool level)
{
    return figure->wall && figure->body_count == 1 && !level;
}

/* Returns the extent of all that any velocity could need. */
static Rect place_on_line(const Plan *plan, const BookLayout *layout, PanelPlace *place,
                          BookPanel panel, Size size)
{
    const BookFigure *figure = plan->figure;
    const double em = layout->em;
    const bool joined = figure->joined[panel];
    const bool on_floor = is_on_floor(figure, layout->level);
    place_balls_on_line(plan, layout, place, joined, size);
    for (size_t i = 0; i < figure->body_count; i++) {
        BodyPlace *body = &place->bodies[i];
        body->tail = joined ? vec2_scale(layout->side, size.radius + BOOK_GAP * em)
                            : vec2_along(body->centre, layout->side, body->radius + BOOK_GAP * em);
        const Vec2 arrow = get_arrow(plan, layout, joined ? 0 : i, panel);
        if (on_floor && vec2_dot(arrow, layout->along) > 0) { /* it must not go through */
            body->tail = vec2_sub(body->tail, arrow);
        }
        body->tip = vec2_add(body->tail, arrow);
    }
    const double reach =
        ((double)(figure->body_count - 1) * PITCH / 2 + LONGEST_ARROW + 0.15) * size.length;
    const double over = layout->level ? BOOK_ROW * em : plan->label_width;
    const double under = (layout->level ? BOOK_ROW : CAPTION_WIDTH) * em;
    const double to_wall = on_floor ? size.radius : reach;
    const double half_wall = on_floor ? size.radius + 3 * em : size.radius;
    Vec2 corners[2];
    for (int end = 0; end < 2; end++) {
        const Vec2 point = vec2_scale(layout->along, end == 0   ? -reach
                                                     : on_floor ? to_wall + em
                                                                : reach);
        place->ground[end] = vec2_along(point, layout->side, -size.radius);
        place->wall[end] =
            vec2_along(vec2_scale(layout->along, to_wall), vec2_perpendicular(layout->along),
                       (end == 0 ? 1 : -1) * half_wall);
        corners[end] =
            vec2_along(point, layout->side,
                       end == 0 ? -size.radius - under : size.radius + 1.3 * BOOK_GAP * em + over);
    }
    return rect_between(corners[0], corners[1]);
}

/* The way that a piece lies from the middle of three or four: it flies out, or it came in. */
static double get_bearing(const BookFigure *figure, size_t body)
{
    const BookPanel apart = figure->joined[BOOK_BEFORE] ? BOOK_AFTER : BOOK_BEFORE;
    const Vec2 velocity = figure->bodies[body].motions[apart].velocity;
    return vec2_degrees(vec2_scale(camera_flip(velocity), apart == BOOK_AFTER ? 1 : -1));
}

/* Evenly round a ring, in the order of their bearings. Pieces with none come last. */
static Vec2 get_ring_direction(const BookFigure *figure, size_t body)
{
    double turns[MOST_BOOK_BODIES] = {0};
    int place = 0;
    for (size_t i = 0; i < figure->body_count; i++) {
        turns[i] = fmod(get_bearing(figure, i) - get_bearing(figure, 0) + 360, 360);
    }
    for (size_t i = 0; i < figure->body_count; i++) {
        place += turns[i] < turns[body] || (turns[i] == turns[body] && i < body);
    }
    return vec2_polar(1, get_bearing(figure, 0) + 360.0 * place / (double)figure->body_count);
}

/* Moves the body the least way that leaves a gap, or outwards if it is right on the other. */
static void keep_clear(BodyPlace *body, const BodyPlace *other, Vec2 outward, double gap)
{
    const Vec2 apart = vec2_sub(body->centre, other->centre);
    const double least = body->radius + other->radius + gap;
    if (vec2_length(apart) < least - gap) {
        body->centre =
            vec2_along(other->centre, vec2_length(apart) > 0 ? vec2_unit(apart) : outward, least);
    }
}

/* An arrow lies outside its ball, on the side away from what the ball meets. */
static Rect place_in_plane(const Plan *plan, const BookLayout *layout, PanelPlace *place,
                           BookPanel panel, Size size)
{
    const BookFigure *figure = plan->figure;
    const size_t count = figure->body_count;
    const bool joined = figure->joined[panel];
    const double spread = (count > 2 ? 1 / sin(G_PI / (double)count) : 1) * (joined ? 1 : 1.15);
    Rect extent = {0};
    double girth = 0; /* of joined bodies, the way that they move */
    const Vec2 heading = vec2_unit(get_arrow(plan, layout, 0, panel));
    for (size_t i = 0; i < count; i++) {
        BodyPlace *body = &place->bodies[i];
        const Vec2 outward =
            count > 2 ? get_ring_direction(figure, i) : vec2_scale(layout->along, i == 0 ? -1 : 1);
        const Vec2 arrow = get_arrow(plan, layout, i, panel);
        const bool arrives = panel == BOOK_BEFORE && vec2_dot(arrow, outward) <= 0;
        body->radius = get_radius(plan, i, size);
        body->centre = vec2_scale(outward, body->radius * (figure->wall ? 1 : spread));
        if (panel == BOOK_AFTER && !joined) {
            body->centre = vec2_along(body->centre, arrow, 0.6); /* they have begun to part */
        }
        if (panel == BOOK_AFTER && !joined && count == 2 &&
            figure->bodies[i].motions[panel].unknown) {
            /* Whatever its speed is, it keeps clear of the other. */
            const Vec2 lag = vec2_sub(get_arrow(plan, layout, 1 - i, panel), arrow);
            body->centre = vec2_along(body->centre, outward, 0.6 * fmax(0, vec2_dot(lag, outward)));
        }
        for (size_t j = 0; j < i && !joined; j++) {
            keep_clear(body, &place->bodies[j], outward, layout->em / 2);
        }
        const double rim = body->radius + layout->em / 4;
        body->tail =
            vec2_along(body->centre, vec2_unit(arrow), arrives ? -rim - vec2_length(arrow) : rim);
        body->tip = vec2_add(body->tail, arrow);
        girth = fmax(girth, vec2_dot(body->centre, heading) + rim);
        /* With no arrow to carry it, the label goes over or under the ball. */
        const double row = vec2_length(arrow) == 0 && !joined ? BOOK_ROW * layout->em : 0;
        extent = add_point(extent, body->centre, vec2(2 * rim, 2 * (rim + row)));
    }
    for (size_t i = 0; i < count; i++) {
        BodyPlace *body = &place->bodies[i];
        if (joined) {
            body->tail = vec2_scale(heading, girth);
            body->tip = vec2_add(body->tail, get_arrow(plan, layout, 0, panel));
        }
        const Vec2 label = vec2(plan->label_width, 2 * BOOK_ROW * layout->em);
        extent = add_point(add_point(extent, body->tail, label), body->tip, label);
    }
    for (int end = 0; figure->wall && end < 2; end++) {
        place->wall[end] =
            vec2_scale(vec2_perpendicular(layout->along), (end == 0 ? 2 : -2) * size.radius);
        extent = add_point(extent, place->wall[end], vec2(layout->em, layout->em));
    }
    return extent;
}

static void move_panel(PanelPlace *place, Vec2 shift)
{
    for (size_t i = 0; i < MOST_BOOK_BODIES; i++) {
        BodyPlace *body = &place->bodies[i];
        body->centre = vec2_add(body->centre, shift);
        body->tail = vec2_add(body->tail, shift);
        body->tip = vec2_add(body->tip, shift);
    }
    for (int end = 0; end < 2; end++) {
        place->ground[end] = vec2_add(place->ground[end], shift);
        place->wall[end] = vec2_add(place->wall[end], shift);
    }
}

/* Returns the size that the larger panel takes. */
static Vec2 place_panels(const Plan *plan, BookLayout *layout, Size size)
{
    Vec2 needed = {0};
    layout->arrow_scale = LONGEST_ARROW * size.length / plan->top_speed;
    for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
        PanelPlace *place = &layout->panels[panel];
        *place = (PanelPlace){.area = place->area, .title = place->title};
        const Rect extent = (book_figure_is_on_a_line(plan->figure)
                                 ? place_on_line
                                 : place_in_plane)(plan, layout, place, panel, size);
        move_panel(place, vec2_sub(rect_centre(place->area), rect_centre(extent)));
        needed = vec2(fmax(needed.x, extent.width), fmax(needed.y, extent.height));
    }
    return needed;
}

/* Shrinks the figure until it fits its panels, and returns how large it then is. */
static double fit(const Plan *plan, BookLayout *layout)
{
    const Rect room = layout->panels[0].area;
    Size size = {LARGEST_RADIUS * layout->em, LARGEST_RADIUS * layout->em};
    for (;;) {
        const Vec2 needed = place_panels(plan, layout, size);
        const bool too_wide = needed.x > room.width, too_tall = needed.y > room.height;
        if ((!too_wide && !too_tall) || size.radius < LEAST_RADIUS * layout->em) {
            return size.radius * size.length;
        }
        const bool upright = book_figure_is_on_a_line(plan->figure) && !layout->level;
        const bool too_long = layout->level ? too_wide : too_tall || !upright;
        const bool too_thick = layout->level ? too_tall : too_wide;
        size.length *= too_long ? SHRINK : 1;
        size.radius = fmin(size.length, size.radius * (too_thick ? SHRINK : 1));
    }
}

/* One above the other, the titles stand at the left. Side by side, they stand on top. */
static void divide(BookLayout *layout, Rect area, bool stacked, double title_width)
{
    const double em = layout->em;
    for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
        PanelPlace *place = &layout->panels[panel];
        if (stacked) {
            const double margin = title_width + em, height = area.height / 2;
            place->area =
                (Rect){area.x + margin, area.y + panel * height, area.width - margin, height};
            place->title = vec2(area.x, rect_centre(place->area).y + 0.6 * em);
        } else {
            const double width = area.width / 2 - em / 2, margin = BOOK_ROW * em;
            place->area =
                (Rect){area.x + panel * (width + em), area.y + margin, width, area.height - margin};
            place->title = vec2(rect_centre(place->area).x - title_width / 2, area.y + margin / 2);
        }
    }
}

BookLayout book_layout_new(const BookFigure *figure, Rect area, double em, double title_width,
                           double label_width)
{
    Plan plan = {figure, fmax(label_width, 8 * em), .top_speed = figure->top_speed};
    for (const BookBody *body = figure->bodies; body < figure->bodies + figure->body_count;
         body++) {
        plan.largest = fmax(plan.largest, body->radius);
        for (const BookMotion *motion = body->motions; motion < body->motions + BOOK_PANELS;
             motion++) {
            plan.top_speed =
                fmax(plan.top_speed, motion->unknown ? 0 : vec2_length(motion->velocity));
        }
    }
    plan.top_speed = plan.top_speed > 0 ? plan.top_speed : 1;

    const bool on_a_line = book_figure_is_on_a_line(figure);
    const Vec2 normal = vec2_length(figure->normal) > 0 ? figure->normal : vec2(1, 0);
    const bool level = on_a_line && figure->positive.x != 0;
    BookLayout stacked = {.em = em,
                          .line = on_a_line ? normal : vec2(0, 0),
                          .along = level ? vec2(copysign(1, normal.x), 0) : camera_flip(normal),
                          .side = on_a_line && !level ? vec2(1, 0) : vec2(0, -1),
                          .level = level};
    BookLayout abreast = stacked;
    const double key = book_figure_is_on_a_line(figure) ? KEY_HEIGHT * em : 0;
    const Rect room = {area.x + em, area.y + key, area.width - 2 * em, area.height - key};
    divide(&stacked, room, true, title_width);
    divide(&abreast, room, false, title_width);
    /* A book puts Before above After, so a level line gives that up only for much more room. */
    const double preference = level ? 2 : on_a_line && !is_on_floor(figure, level) ? 0 : 1;
    return fit(&plan, &abreast) > preference * fit(&plan, &stacked) ? abreast : stacked;
}
