#include "draw/appearance.h"

enum { HUE_COUNT = 2 + BALL_COLOUR_COUNT };

/* On linear RGB: usual sight, then protanopia, deuteranopia and tritanopia as simulated by Machado,
 * Oliveira and Fernandes (2009). */
static const double SIGHTS[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
};

/* To XYZ, as shares of white. */
static const double TO_XYZ[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static void transform(const double matrix[3][3], double values[3])
{
    const double old[] = {values[0], values[1], values[2]};
    for (int i = 0; i < 3; i++) {
        values[i] =
            CLAMP(matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2], 0, 1);
    }
}

static void to_lab(Colour colour, const double sight[3][3], double lab[3])
{
    double v[] = {colour_to_linear(colour.red), colour_to_linear(colour.green),
                  colour_to_linear(colour.blue)};
    transform(sight, v);
    transform(TO_XYZ, v);
    for (int i = 0; i < 3; i++) {
        v[i] = v[i] > 0.008856 ? cbrt(v[i]) : 7.787 * v[i] + 16.0 / 116;
    }
    lab[0] = 116 * v[1] - 16;
    lab[1] = 500 * (v[0] - v[1]);
    lab[2] = 200 * (v[1] - v[2]);
}

/* CIE76, for the sight that tells them apart least. About 2.3 is just noticeable. */
static double get_difference(Colour a, Colour b)
{
    double least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(SIGHTS); i++) {
        double labs[2][3];
        to_lab(a, SIGHTS[i], labs[0]);
        to_lab(b, SIGHTS[i], labs[1]);
        least = fmin(least, hypot(labs[0][0] - labs[1][0],
                                  hypot(labs[0][1] - labs[1][1], labs[0][2] - labs[1][2])));
    }
    return least;
}

static Colour get_hue(const Palette *palette, int index)
{
    return index == 0 ? palette->normal : index == 1 ? palette->tangent : palette->balls[index - 2];
}

static void test_colour_blind(void)
{
    for (int kind = 0; kind < 4; kind++) {
        const Palette *palette = palette_get(kind & 1, kind & 2);
        for (int j = 0; j < HUE_COUNT; j++) {
            const double least = j < 4 ? 20 : j < 6 ? 12 : 8;
            for (int i = 0; i < j; i++) {
                g_assert_cmpfloat(get_difference(get_hue(palette, i), get_hue(palette, j)), >,
                                  least);
            }
        }
    }
}

/* CIE76 overrates differences between vivid colours, and in a thin stroke lightness tells little,
 * so this compresses chroma as DIN99 does, and weighs lightness less. */
static void to_stroke_space(Colour colour, double lab[3])
{
    to_lab(colour, SIGHTS[0], lab);
    const double chroma = fmax(1e-9, hypot(lab[1], lab[2]));
    lab[0] *= 0.6;
    lab[1] *= log1p(0.045 * chroma) / (0.045 * chroma);
    lab[2] *= log1p(0.045 * chroma) / (0.045 * chroma);
}

static void test_usual_sight(void)
{
    for (int kind = 0; kind < 4; kind++) {
        const Palette *palette = palette_get(kind & 1, kind & 2);
        double labs[HUE_COUNT][3];
        for (int j = 0; j < HUE_COUNT; j++) {
            to_stroke_space(get_hue(palette, j), labs[j]);
            for (int i = 0; i < j; i++) {
                /* The normal is drawn over every ball, and most of all over the first three. */
                const double least = i == 0 && j < 5 ? 25 : 16;
                g_assert_cmpfloat(hypot(labs[i][0] - labs[j][0],
                                        hypot(labs[i][1] - labs[j][1], labs[i][2] - labs[j][2])),
                                  >, least);
            }
        }
    }
}

/* Two shades of one hue are one colour to a class, however far apart they measure. */
static void test_balls_differ_in_hue(void)
{
    for (int dark = 0; dark < 2; dark++) {
        Vec2 hues[BALL_COLOUR_COUNT];
        for (int j = 0; j < BALL_COLOUR_COUNT - 1; j++) { /* the last is grey */
            double lab[3];
            to_lab(palette_get(dark, false)->balls[j], SIGHTS[0], lab);
            hues[j] = vec2_unit(vec2(lab[1], lab[2]));
            for (int i = 0; i < j; i++) {
                g_assert_cmpfloat(vec2_dot(hues[i], hues[j]), <, cos(G_PI / 8));
            }
        }
    }
}

static void test_contrast(void)
{
    g_assert_cmpfloat_with_epsilon(colour_get_contrast((Colour){0}, (Colour){1, 1, 1}), 21, 1e-9);
    for (int kind = 0; kind < 4; kind++) {
        const Palette *palette = palette_get(kind & 1, kind & 2);
        const double least = kind & 2 ? 7 : 4.5;
        g_assert_cmpfloat(colour_get_contrast(palette->ink, palette->highlight), >=, least);
        g_assert_cmpfloat(colour_get_contrast(palette->faint_ink, palette->paper), >=, least);
        g_assert_cmpfloat(colour_get_contrast(palette->warning, palette->paper), >=, least);
        for (int i = 0; i < HUE_COUNT; i++) {
            g_assert_cmpfloat(colour_get_contrast(get_hue(palette, i), palette->paper), >=, least);
            g_assert_cmpfloat(colour_get_contrast(get_hue(palette, i), palette->highlight), >=, 3);
            const Colour marked =
                appearance_on_highlight(&(Appearance){.palette = palette}, get_hue(palette, i));
            g_assert_cmpfloat(colour_get_contrast(marked, palette->highlight), >=, least);
        }
    }
}

static void assert_own_colour(const char *own, const Palette *palette, const char *expected)
{
    g_autoptr(Scene) scene = scene_new_opening();
    scene->labels[0].colour = g_strdup(own);
    const Colour colour = appearance_ball_colour(&(Appearance){palette, .scene = scene}, 0);
    g_autofree char *hex = colour_to_hex(colour);
    g_assert_cmpfloat(colour_get_contrast(colour, palette->paper), >=, 4.5);
    g_assert_cmpstr(hex, ==, expected);
}

static void test_own_colour(void)
{
    assert_own_colour("#800000", palette_get(false, false), "#800000");
    assert_own_colour("#ffff00", palette_get(true, false), "#ffff00");
    assert_own_colour("#ffff00", palette_get(false, false), "#797913");
    assert_own_colour("#000000", palette_get(true, false), "#919191");
    assert_own_colour("#ff0000", palette_get_print(), "#000000");
}

static void test_pair_differs(void)
{
    const Appearance plain = {.palette = palette_get(false, false)};
    for (uint32_t first = 0; first < BALL_COLOUR_COUNT; first++) {
        for (uint32_t second = first + 1; second < 4 * BALL_COLOUR_COUNT; second++) {
            Participant balls[] = {{.ball = first}, {.ball = second}};
            Appearance appearance = plain;
            appearance_tell_apart(&appearance, &(Collision){.balls = balls, .ball_count = 2});
            const Colour kept = appearance_ball_colour(&appearance, first);
            g_assert_cmpfloat(get_difference(kept, appearance_ball_colour(&plain, first)), ==, 0);
            g_assert_cmpfloat(get_difference(kept, appearance_ball_colour(&appearance, second)), >,
                              8);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/look/colour-blind", test_colour_blind);
    g_test_add_func("/look/usual-sight", test_usual_sight);
    g_test_add_func("/look/hues", test_balls_differ_in_hue);
    g_test_add_func("/look/contrast", test_contrast);
    g_test_add_func("/look/own-colour", test_own_colour);
    g_test_add_func("/look/pair-differs", test_pair_differs);
    return g_test_run();
}
