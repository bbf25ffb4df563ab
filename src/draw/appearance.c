#include "draw/appearance.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex)&0xff) / 255.0                   \
    }

/* The hues differ in lightness too, which is what keeps them apart for colour-blind eyes. The four
 * of a two-ball figure are furthest apart. tests/draw/test-appearance.c holds the measures. */
static const Palette LIGHT = {
    .paper = RGB(0xffffff),
    .ink = RGB(0x1f1f1f),
    .faint_ink = RGB(0x686868),
    .grid = RGB(0xededed),
    .outside = RGB(0xf0efee),
    .highlight = RGB(0xffe680),
    .warning = RGB(0xc01c28),
    .normal = RGB(0xbb4092),
    .tangent = RGB(0x0d8662),
    .balls = {RGB(0x004eab), RGB(0xc45400), RGB(0x165207), RGB(0x8a2be2), RGB(0xc22a4f),
              RGB(0x056a71), RGB(0x80782f), RGB(0x41393b)},
    .least_contrast = 4.5,
};

static const Palette DARK = {
    .paper = RGB(0x1e1e1e),
    .ink = RGB(0xf2f2f2),
    .faint_ink = RGB(0xa8a8a8),
    .grid = RGB(0x2d2d2d),
    .outside = RGB(0x141414),
    .highlight = RGB(0x54450e),
    .warning = RGB(0xff7b63),
    .normal = RGB(0xfe9fcb),
    .tangent = RGB(0x60f1ac),
    .balls = {RGB(0x64b1f2), RGB(0xec8e3a), RGB(0x35aa1f), RGB(0xd169fe), RGB(0xf96775),
              RGB(0x0fd2d4), RGB(0xfde45a), RGB(0xf2e6e2)},
    .least_contrast = 4.5,
};

static const Palette STARK_LIGHT = {
    .paper = RGB(0xffffff),
    .ink = RGB(0x000000),
    .faint_ink = RGB(0x3d3d3d),
    .grid = RGB(0xd9d9d9),
    .outside = RGB(0xe4e4e4),
    .highlight = RGB(0xffe680),
    .warning = RGB(0xa50e1a),
    .normal = RGB(0xa61375),
    .tangent = RGB(0x026544),
    .balls = {RGB(0x0d243d), RGB(0x981b00), RGB(0x0000ff), RGB(0x491c28), RGB(0x2255aa),
              RGB(0x664b2b), RGB(0x223300), RGB(0x555555)},
    .least_contrast = 7,
};

static const Palette STARK_DARK = {
    .paper = RGB(0x000000),
    .ink = RGB(0xffffff),
    .faint_ink = RGB(0xd0d0d0),
    .grid = RGB(0x383838),
    .outside = RGB(0x1f1f1f),
    .highlight = RGB(0x4a3c00),
    .warning = RGB(0xff8f7a),
    .normal = RGB(0xfe9fcb),
    .tangent = RGB(0x60f1ac),
    .balls = {RGB(0x64b1f2), RGB(0xec8e3a), RGB(0x66a95e), RGB(0xbb7fd1), RGB(0xfe6a69),
              RGB(0x67f9fe), RGB(0xfdf83b), RGB(0xfaedeb)},
    .least_contrast = 7,
};

/* All that is left out is black. */
static const Palette PRINT = {
    .paper = RGB(0xffffff),
    .ink = RGB(0x000000),
    .faint_ink = RGB(0x505050),
    .grid = RGB(0xebebeb),
    .outside = RGB(0xf0f0f0),
    .highlight = RGB(0xd9d9d9),
    .warning = RGB(0x000000),
    .least_contrast = 21,
};

const Palette *palette_get(bool dark, bool high_contrast)
{
    if (high_contrast) {
        return dark ? &STARK_DARK : &STARK_LIGHT;
    }
    return dark ? &DARK : &LIGHT;
}

const Palette *palette_get_print(void)
{
    return &PRINT;
}

double colour_to_linear(double channel)
{
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double get_luminance(Colour colour)
{
    return 0.2126 * colour_to_linear(colour.red) + 0.7152 * colour_to_linear(colour.green) +
           0.0722 * colour_to_linear(colour.blue);
}

double colour_get_contrast(Colour a, Colour b)
{
    const double ratio = (get_luminance(a) + 0.05) / (get_luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* The colour also writes the ball's numbers, so it moves towards the ink until they can be read. */
static Colour make_readable(Colour colour, Colour ground, const Palette *palette)
{
    enum { SHADES = 10 };
    for (int shade = 0; shade < SHADES; shade++) {
        const Colour mixed = colour_mix(colour, palette->ink, (double)shade / SHADES);
        if (colour_get_contrast(mixed, ground) >= palette->least_contrast) {
            return mixed;
        }
    }
    return palette->ink;
}

char *appearance_dup_ball_name(const Appearance *appearance, uint32_t index)
{
    return appearance->scene != NULL && index < appearance->scene->world.ball_count
               ? scene_dup_ball_name(appearance->scene, index)
               : g_strdup_printf(_("Ball %u"), index + 1);
}

void appearance_tell_apart(Appearance *appearance, const Collision *collision)
{
    for (int i = 0; i < 2; i++) {
        appearance->pair[i] =
            collision != NULL && collision->ball_count == 2 ? collision->balls[i].ball : 0;
    }
}

Look appearance_ball_look(const Appearance *appearance, uint32_t index)
{
    const Scene *scene = appearance->scene;
    return scene != NULL && scene->one_dimensional && index < scene->world.ball_count
               ? scene->labels[index].look
               : LOOK_BALL;
}

Colour appearance_ball_colour(const Appearance *appearance, uint32_t index)
{
    const Scene *scene = appearance->scene;
    PangoColor own;
    if (scene != NULL && index < scene->world.ball_count && scene->labels[index].colour != NULL &&
        pango_color_parse(&own, scene->labels[index].colour)) {
        return make_readable((Colour){own.red / 65535.0, own.green / 65535.0, own.blue / 65535.0},
                             appearance->palette->paper, appearance->palette);
    }
    const bool borrows = index == appearance->pair[1] && index > appearance->pair[0] &&
                         (index - appearance->pair[0]) % BALL_COLOUR_COUNT == 0;
    return appearance->palette->balls[(index + borrows) % BALL_COLOUR_COUNT];
}

Colour appearance_quantity_colour(const Appearance *appearance, QuantityId quantity)
{
    switch (quantity.kind) {
    case QUANTITY_NORMAL:
    case QUANTITY_SLOPE:
    case QUANTITY_NORMAL_PART:
        return appearance->palette->normal;
    case QUANTITY_TANGENT:
    case QUANTITY_TANGENT_PART:
        return appearance->palette->tangent;
    default:
        return quantity.ball > 0 ? appearance_ball_colour(appearance, quantity.ball - 1)
                                 : appearance->palette->ink;
    }
}

Colour appearance_on_highlight(const Appearance *appearance, Colour colour)
{
    return make_readable(colour, appearance->palette->highlight, appearance->palette);
}

bool appearance_is_highlighted(const Appearance *appearance, QuantityId quantity)
{
    return quantity.kind != QUANTITY_NONE && quantity_id_equal(quantity, appearance->highlighted);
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
