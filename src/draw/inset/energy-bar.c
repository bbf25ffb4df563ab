#include "draw/inset/energy-bar.h"

#include "draw/labels/label.h"
#include "draw/pen.h"

#include <glib/gi18n.h>

static double get_energy(const Ball *ball, Vec2 frame_velocity)
{
    const Vec2 velocity = vec2_sub(ball->velocity, frame_velocity);
    return ball->mass * vec2_dot(velocity, velocity) / 2;
}

static void write_if_room(cairo_t *cr, const char *text, Rect share, Colour colour,
                          const Appearance *appearance)
{
    g_autoptr(Label) label =
        label_new_text(text, CAPTION_SCALE * appearance->text_size, true, colour);
    if (label_get_size(label).x + 4 < share.width) {
        label_draw(cr, label, rect_centre(share), 0, BACKING_NONE, appearance);
    }
}

void energy_bar_draw(cairo_t *cr, const Picture *picture, Rect area, const Appearance *appearance)
{
    const Palette *palette = appearance->palette;
    const Snapshot *snapshot = &picture->snapshot;
    double start = 0, now = 0;
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        start += get_energy(&appearance->scene->world.balls[i], picture->frame_velocity);
        now += get_energy(&snapshot->balls[i], picture->frame_velocity);
    }
    area = rect_inset(area, 1);
    const Pen outline = {palette->faint_ink, .width = 1, .dash = DASH_SHORT};
    path_rect(cr, area);
    pen_use(cr, &outline);
    cairo_stroke(cr);

    Rect share = {area.x, area.y, 0, area.height};
    for (uint32_t i = 0; now > 0 && i < snapshot->ball_count; i++) {
        const Colour colour = appearance_ball_colour(appearance, i);
        const Pen edge = {colour, .width = 1.5};
        share.width = area.width * get_energy(&snapshot->balls[i], picture->frame_velocity) /
                      fmax(start, now);
        if (share.width > 0) {
            path_rect(cr, share);
            pen_fill(cr, &edge, colour_mix(palette->paper, colour, 0.16), 1);
            g_autofree char *name = appearance_dup_ball_name(appearance, i);
            write_if_room(cr, name, share, colour, appearance);
        }
        share.x += share.width;
    }
    share.width = start > 0 ? area.x + area.width - share.x : 0;
    /* Translators: written on the share of the kinetic energy that collisions have taken. */
    write_if_room(cr, C_("energy", "lost"), share, palette->faint_ink, appearance);
}
