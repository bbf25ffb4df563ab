#include "draw/look.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex)&0xff) / 255.0                   \
    }

static const Palette LIGHT = {
    .paper = RGB(0xffffff),
    .ink = RGB(0x1f1f1f),
    .faint_ink = RGB(0x686868),
    .grid = RGB(0xededed),
    .outside = RGB(0xf0efee),
    .highlight = RGB(0xffe066),
    .warning = RGB(0xc01c28),
    .normal = RGB(0xad2b87),
    .tangent = RGB(0x007f5c),
    .balls = {RGB(0x0072b2), RGB(0xc45400), RGB(0x5b4bc4), RGB(0x8a6d00), RGB(0x3d5a66),
              RGB(0x8c4a2f), RGB(0x1b3a8c), RGB(0x5f7300)},
};

static const Palette DARK = {
    .paper = RGB(0x1e1e1e),
    .ink = RGB(0xf2f2f2),
    .faint_ink = RGB(0xa8a8a8),
    .grid = RGB(0x2d2d2d),
    .outside = RGB(0x141414),
    .highlight = RGB(0x665412),
    .warning = RGB(0xff7b63),
    .normal = RGB(0xf58bd3),
    .tangent = RGB(0x3fd6a4),
    .balls = {RGB(0x62b8f0), RGB(0xffa04d), RGB(0xb3a6ff), RGB(0xe8d24a), RGB(0xb4ccd6),
              RGB(0xdda487), RGB(0x8fa8ff), RGB(0xbcd45a)},
};

const Palette *palette_get(bool dark, bool high_contrast G_GNUC_UNUSED)
{
    return dark ? &DARK : &LIGHT;
}

char *look_dup_ball_name(const Look *look, uint32_t index)
{
    return look->scene != NULL && index < look->scene->world.ball_count
               ? scene_dup_ball_name(look->scene, index)
               : g_strdup_printf(_("Ball %u"), index + 1);
}

Colour look_ball_colour(const Look *look, uint32_t index)
{
    const Scene *scene = look->scene;
    PangoColor own;
    if (scene != NULL && index < scene->world.ball_count && scene->labels[index].colour != NULL &&
        pango_color_parse(&own, scene->labels[index].colour)) {
        return (Colour){own.red / 65535.0, own.green / 65535.0, own.blue / 65535.0};
    }
    return look->palette->balls[index % BALL_COLOUR_COUNT];
}

Colour look_quantity_colour(const Look *look, QuantityId quantity)
{
    switch (quantity.kind) {
    case QUANTITY_NORMAL:
    case QUANTITY_SLOPE:
    case QUANTITY_NORMAL_PART:
        return look->palette->normal;
    case QUANTITY_TANGENT:
    case QUANTITY_TANGENT_PART:
        return look->palette->tangent;
    default:
        return quantity.ball > 0 ? look_ball_colour(look, quantity.ball - 1) : look->palette->ink;
    }
}

bool look_is_highlighted(const Look *look, QuantityId quantity)
{
    return quantity.kind != QUANTITY_NONE && quantity_id_equal(quantity, look->highlighted);
}

Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){from.red + (to.red - from.red) * share,
                    from.green + (to.green - from.green) * share,
                    from.blue + (to.blue - from.blue) * share};
}

void colour_use(cairo_t *cr, Colour colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

char *colour_to_hex(Colour colour)
{
    return g_strdup_printf("#%02lx%02lx%02lx", lround(colour.red * 255), lround(colour.green * 255),
                           lround(colour.blue * 255));
}
