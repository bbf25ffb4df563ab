#include "draw/inset/inset.h"
#include "draw/labels/label.h"
#include "draw/pen.h"
#include "draw/typeset/text.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static double get_energy(const Participant *ball, bool after)
{
    const Vec2 velocity = after ? ball->after : ball->before;
    return ball->mass * vec2_dot(velocity, velocity) / 2;
}

static double get_total(const Collision *collision, bool after)
{
    double total = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        total += get_energy(&collision->balls[i], after);
    }
    return total;
}

static double get_most(const Working *working)
{
    return fmax(get_total(working->collision, false), get_total(working->collision, true));
}

/* Whose share it is, written in it when it fits. A bare number would be read as joules. */
static void draw_share(cairo_t *cr, Rect share, QuantityId quantity, const char *text,
                       const Appearance *appearance, Hotspots *hotspots)
{
    const Palette *palette = appearance->palette;
    const bool is_lost = quantity.kind == QUANTITY_ENERGY_LOST;
    Pen edge = pen_for_quantity(quantity, 1.4, appearance);
    edge.dash = is_lost ? DASH_SHORT : DASH_NONE;
    if (share.width < 0.25) {
        return;
    }
    path_rect(cr, share);
    pen_fill(cr, &edge,
             appearance_is_highlighted(appearance, quantity) ? palette->highlight
             : is_lost                                       ? palette->paper
                       : colour_mix(palette->paper, edge.colour, 0.3),
             1);
    g_autoptr(PangoLayout) name = text_new(text, 0.8 * appearance->text_size, !is_lost, INFINITY);
    const Rect box = rect_around(rect_centre(share), text_get_size(name));
    if (box.width + 2 < share.width) {
        text_draw(cr, name, rect_corner(box), palette->ink);
    }
    hotspots_add_box(hotspots, share, quantity);
}

static void draw_heading(cairo_t *cr, const Working *working, bool after, Rect bar,
                         const Appearance *appearance, Hotspots *hotspots)
{
    const Colour ink = appearance->palette->ink;
    const QuantityId quantity = quantity_id(QUANTITY_ENERGY, 0, after);
    const Rect title = label_write(cr, after ? _("Energy after") : _("Energy before"),
                                   rect_corner(bar), vec2(0, 1.1), ink, appearance);
    Maths *number = digits_to_maths(get_total(working->collision, after), working->style);
    g_autoptr(Maths) maths =
        maths_tag(MATHS(MATHS_ROW, number, maths_leaf(MATHS_UNIT, "J")), quantity);
    g_autoptr(Label) value = label_new_maths(maths, 1.1 * appearance->text_size);
    const Vec2 size = label_get_size(value);
    const Rect box = rect_around(vec2(bar.x + bar.width - size.x / 2, rect_centre(title).y), size);
    if (box.x > title.x + title.width) {
        label_draw(cr, value, rect_centre(box), 0, BACKING_NONE, appearance);
        hotspots_add_box(hotspots, box, quantity);
    }
}

void inset_draw_energy(cairo_t *cr, const Picture *picture, Rect area, double phase,
                       const Appearance *appearance, Hotspots *hotspots)
{
    const Working *working = picture->working;
    const Collision *collision = working->collision;
    const double own = get_most(working);
    const double most =
        picture->other_side != NULL ? fmax(own, get_most(picture->other_side)) : own;
    const double height = 1.05 * appearance->text_size;
    for (int after = 0; after < 2; after++) {
        const Rect bar = {area.x, area.y + area.height * (after + 1) / 2 - height, area.width,
                          height};
        draw_heading(cr, working, after, bar, appearance, hotspots);
        /* The line that the bar starts from is all that shows of one dwarfed by the other side. */
        const Pen base = pen_new(appearance->palette->faint_ink, 1.4, appearance);
        pen_line(cr, &base, rect_corner(bar), vec2(bar.x, bar.y + bar.height));
        Rect share = bar;
        for (uint32_t i = 0; most > 0 && i < collision->ball_count; i++) {
            const Participant *ball = &collision->balls[i];
            const double before = get_energy(ball, false);
            g_autofree char *name =
                working_dup_body_name(collision, working->names, ball->ball, AS_TITLE);
            share.width = bar.width * (before + phase * (get_energy(ball, after) - before)) / most;
            draw_share(cr, share, quantity_id(QUANTITY_ENERGY, ball->ball + 1, after), name,
                       appearance, hotspots);
            share.x += share.width;
        }
        share.width = most > 0 && after ? bar.x + bar.width * own / most - share.x : 0;
        /* Translators: written in the part of a bar that stands for kinetic energy that is gone. */
        draw_share(cr, share, quantity_id(QUANTITY_ENERGY_LOST, 0, false), _("lost"), appearance,
                   hotspots);
    }
}
