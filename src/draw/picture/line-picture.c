#include "draw/picture/line-picture.h"

#include "draw/diagram/diagram-draw.h"
#include "draw/inset/inset.h"
#include "draw/pen.h"
#include "draw/picture/scene-diagram.h"

/* In ems: of a figure that has an inset beside it, and more for each ball past two. */
#define LEAST_WIDTH 32.0
#define BALL_WIDTH 7.0

/* Returns the figure's area. The inset stands at its right, or is empty. The area has one size at
 * every step, so the check has an inset only where all the steps can spare the room. */
static Rect divide(const Picture *picture, const Diagram *diagram, const Appearance *appearance,
                   Rect *inset)
{
    Rect area = picture->clear;
    const Vec2 size = inset_get_size(false, area, appearance);
    const double margin = appearance->text_size / 2, taken = size.x + margin;
    const bool is_asked_for = picture->show & SHOW_MOMENTUM;
    const double least = LEAST_WIDTH + BALL_WIDTH * (MAX(diagram->body_count, 2) - 2);
    *inset = (Rect){0};
    if (size.x >= (picture->working->positive.x != 0 ? 0.4 : 0.3) * area.width ||
        size.y >= area.height ||
        (!is_asked_for && area.width - taken < least * appearance->text_size)) {
        return area;
    }
    area.width -= taken;
    if (is_asked_for || (picture_get_role(picture) == ROLE_CHECK && !picture->outcome_hidden)) {
        *inset = rect_around(vec2(area.x + area.width + size.x / 2, rect_centre(area).y), size);
    } else {
        area.x += taken / 2;
    }
    return area;
}

void line_picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots)
{
    colour_use(cr, appearance->palette->paper, 1);
    path_rect(cr, picture->bounds);
    cairo_fill(cr);
    Rect inset;
    g_autoptr(Diagram) diagram = scene_diagram_new(picture, appearance);
    const Rect area = divide(picture, diagram, appearance, &inset);
    diagram_draw(cr, diagram, area, picture->phase, appearance, hotspots);
    if (inset.width > 0) {
        inset_draw(cr, picture, inset, appearance, hotspots);
    }
}

GuessTrack line_picture_get_guess_track(const Picture *picture, uint32_t index,
                                        const Appearance *appearance)
{
    Rect inset;
    g_autoptr(Diagram) diagram = scene_diagram_new(picture, appearance);
    return diagram_get_guess_track(diagram, index, divide(picture, diagram, appearance, &inset),
                                   appearance);
}
