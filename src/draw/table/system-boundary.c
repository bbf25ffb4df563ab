#include "draw/table/system-boundary.h"

#include "draw/labels/label.h"
#include "draw/pen.h"

#include <glib/gi18n.h>

/* In ems. It is narrow at the sides, where balls meet. */
static const Vec2 MARGIN = {0.25, 2.6};

static bool is_member(const Picture *picture, uint32_t ball)
{
    return picture->system >> ball & 1;
}

static Rect get_box(const Picture *picture, uint32_t index, double em)
{
    const Ball *ball = &picture->snapshot.balls[index];
    const double radius = ball->radius * picture->camera.scale;
    return rect_around(camera_to_page(&picture->camera, ball->position),
                       vec2(2 * (radius + MARGIN.x * em), 2 * (radius + MARGIN.y * em)));
}

static bool holds_outsider(const Picture *picture, Rect box)
{
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        const Vec2 centre = camera_to_page(&picture->camera, picture->snapshot.balls[i].position);
        if (!is_member(picture, i) && rect_contains(box, centre)) {
            return true;
        }
    }
    return false;
}

static void draw_box(cairo_t *cr, Rect box, const Picture *picture, const Appearance *appearance)
{
    const double em = appearance->text_size;
    Pen pen = pen_new(appearance->palette->ink, 1.6, appearance);
    pen.dash = DASH_LONG;
    box = rect_crop(box, rect_inset(picture->bounds, -em));
    path_rounded_rect(cr, box, 0.7 * em);
    pen_fill(cr, &pen, pen.colour, 0.05);
    label_write(cr, C_("of bodies", "system"), vec2(rect_centre(box).x, box.y - 0.2 * em),
                vec2(0.5, 1), pen.colour, appearance);
}

void system_boundary_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    if (picture->system == 0) {
        return;
    }
    /* Members share a boundary wherever that takes in no other ball. */
    Rect boxes[MOST_IN_SYSTEM];
    size_t count = 0;
    for (uint32_t i = 0; i < MIN(picture->snapshot.ball_count, MOST_IN_SYSTEM); i++) {
        if (is_member(picture, i)) {
            const Rect own = get_box(picture, i, appearance->text_size);
            size_t box = 0;
            while (box < count && holds_outsider(picture, rect_union(boxes[box], own))) {
                box++;
            }
            boxes[box] = box < count ? rect_union(boxes[box], own) : own;
            count = MAX(count, box + 1);
        }
    }
    for (size_t box = 0; box < count; box++) {
        draw_box(cr, boxes[box], picture, appearance);
    }
}
