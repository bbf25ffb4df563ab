#include "draw/ink.h"
#include "draw/typeset/pieces.h"
#include "draw/typeset/typeset.h"

#define ROW(...) MATHS(MATHS_ROW, __VA_ARGS__)
#define NUMBER(text) maths_leaf(MATHS_NUMBER, text)
#define LETTER(text) maths_leaf(MATHS_VARIABLE, text)
#define PLUS maths_leaf(MATHS_OPERATOR, "+")
#define EQUALS maths_leaf(MATHS_RELATION, "=")
#define MASS(ball) quantity_id(QUANTITY_MASS, ball, false)

static const double SIZE = 40;

static Appearance plain_appearance(void)
{
    return (Appearance){.palette = palette_get(false, false), .text_size = DEFAULT_TEXT_SIZE};
}

static TypesetExtents measure(const Maths *maths, double max_width, double column)
{
    g_autoptr(Typeset) typeset = typeset_new(maths, SIZE, max_width, column);
    return typeset_get_extents(typeset);
}

static Rect find(const Maths *maths, double max_width, double column, const Appearance *appearance,
                 const Colour *colour)
{
    g_autoptr(Typeset) typeset = typeset_new(maths, SIZE, max_width, column);
    g_autoptr(cairo_t) cr = canvas_new(700, 400);
    typeset_draw(cr, typeset, vec2(0, 0), appearance);
    return canvas_find(cr, colour);
}

static Maths *random_term(GRand *dice, int depth)
{
    switch (g_rand_int_range(dice, 0, depth > 0 ? 9 : 2)) {
    case 0:
        return NUMBER("−12.34");
    case 1:
        return MATHS(MATHS_SCRIPTS, LETTER("v"), NUMBER("1"), maths_leaf(MATHS_UPRIGHT, "′"));
    case 2:
        return MATHS(MATHS_FRACTION, random_term(dice, depth - 1), random_term(dice, depth - 1));
    case 3:
        return MATHS(MATHS_ROOT, random_term(dice, depth - 1));
    case 4:
        return MATHS(MATHS_BARS, random_term(dice, depth - 1));
    case 5:
        return MATHS(MATHS_SCRIPTS, MATHS(MATHS_BRACKETS, random_term(dice, depth - 1)), NULL,
                     NUMBER("2"));
    default:
        return ROW(random_term(dice, depth - 1), PLUS, random_term(dice, depth - 1));
    }
}

static void test_never_clipped(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    const Appearance appearance = plain_appearance();
    for (int i = 0; i < 400; i++) {
        g_autoptr(Maths) maths = ROW(random_term(dice, 1), EQUALS, random_term(dice, 5), EQUALS,
                                     random_term(dice, 3), maths_leaf(MATHS_UNIT, "m/s"));
        const double max_width = g_rand_double_range(dice, 160, 500);
        g_autoptr(Typeset) typeset =
            typeset_new(maths, 20, max_width, g_rand_double_range(dice, 0, 200));
        const TypesetExtents extents = typeset_get_extents(typeset);
        g_assert_cmpfloat(extents.width, <=, max_width + 0.001);
        if (i % 10 == 0) {
            g_autoptr(cairo_t) cr = canvas_new((int)max_width + 20, (int)extents.height + 20);
            typeset_draw(cr, typeset, vec2(10, 10), &appearance);
            const Rect ink = canvas_find(cr, NULL);
            g_assert_cmpfloat(fmin(ink.x, ink.y), >=, 9);
            g_assert_cmpfloat(ink.x + ink.width, <=, extents.width + 12);
            g_assert_cmpfloat(ink.y + ink.height, <=, extents.height + 12);
        }
    }
}

static void test_fits_its_own_width(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 100; i++) {
        g_autoptr(Maths) maths = ROW(LETTER("x"), EQUALS, random_term(dice, 3));
        const TypesetExtents natural = measure(maths, INFINITY, 0);
        g_assert_cmpfloat(measure(maths, natural.width, 0).height, ==, natural.height);
    }
}

static void test_relations_align(void)
{
    const Appearance appearance = plain_appearance();
    g_autoptr(Maths) maths = ROW(LETTER("x"), maths_tag(EQUALS, MASS(1)), NUMBER("1234"), PLUS,
                                 NUMBER("5678"), maths_tag(EQUALS, MASS(2)), NUMBER("6912"));
    const Rect first = find(maths, 380, 60, &appearance, &appearance.palette->balls[0]);
    const Rect second = find(maths, 380, 60, &appearance, &appearance.palette->balls[1]);
    g_assert_cmpfloat_with_epsilon(first.x, 60 + SIZE / 3, 4);
    g_assert_cmpfloat(second.x, ==, first.x);
    g_assert_cmpfloat_with_epsilon(second.y - first.y, 1.5 * SIZE, 0.2 * SIZE);
}

static char *spell(const Maths *maths, double limit)
{
    g_autoptr(GArray) pieces = pieces_new(maths, limit);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++) {
        const GArray *imprints = g_array_index(pieces, Piece, i).box.imprints;
        for (guint j = 0; j < imprints->len; j++) {
            const Glyph *glyph = g_array_index(imprints, Imprint, j).glyph;
            g_string_append(text, glyph != NULL ? glyph->text : "_");
        }
    }
    return g_string_free(text, FALSE);
}

static void test_wide_fraction_keeps_its_meaning(void)
{
    g_autoptr(Maths) maths = ROW(MATHS(MATHS_FRACTION, ROW(NUMBER("1234"), PLUS, NUMBER("5678")),
                                       ROW(NUMBER("2"), LETTER("m"))),
                                 LETTER("v"));
    g_autofree char *stacked = spell(maths, 10);
    g_autofree char *slashed = spell(maths, 3);
    g_assert_cmpstr(stacked, ==, "1234+5678_2mv");
    g_assert_cmpstr(slashed, ==, "((1234+5678)/(2m))v");
}

static void test_wide_fraction_stays_stacked(void)
{
    Maths *term = ROW(NUMBER("3.8"), maths_leaf(MATHS_OPERATOR, "×"), NUMBER("0.7649"));
    g_autoptr(Maths) maths = MATHS(
        MATHS_FRACTION, ROW(maths_copy(term), PLUS, maths_copy(term), PLUS, term), NUMBER("4"));
    g_autofree char *narrow = spell(maths, 9);
    g_assert_cmpstr(narrow, ==, "3.8×0.7649+3.8×0.7649+3.8×0.7649_4");
    const TypesetExtents extents = measure(maths, 11 * SIZE, 0);
    g_assert_cmpfloat(extents.width, <=, 11 * SIZE);
    g_assert_cmpfloat(extents.height, >, measure(maths, INFINITY, 0).height + SIZE);
}

static void test_brackets_grow(void)
{
    const Appearance appearance = plain_appearance();
    g_autoptr(Maths) maths = maths_tag(
        MATHS(MATHS_BRACKETS, maths_tag(MATHS(MATHS_FRACTION, NUMBER("3"), NUMBER("4")), MASS(2))),
        MASS(1));
    const Rect brackets = find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[0]);
    const Rect fraction = find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[1]);
    g_assert_cmpfloat(fraction.height, >, 1.8 * SIZE);
    g_assert_cmpfloat(brackets.height, >, 0.75 * fraction.height);
}

static void test_pointing_and_grounds(void)
{
    Appearance appearance = plain_appearance();
    const Colour *ground = &appearance.palette->highlight;
    Maths *last = NUMBER("7");
    g_autoptr(Maths) maths = ROW(
        maths_tag(MATHS(MATHS_BRACKETS, ROW(NUMBER("10"), PLUS, maths_tag(LETTER("m"), MASS(2)))),
                  MASS(1)),
        EQUALS, last);
    g_autoptr(Typeset) typeset = typeset_new(maths, SIZE, INFINITY, 0);
    const TypesetExtents extents = typeset_get_extents(typeset);
    const Vec2 inner =
        rect_centre(find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[1]));
    g_assert_cmpuint(typeset_quantity_at(typeset, inner).ball, ==, 2);
    g_assert_cmpuint(typeset_quantity_at(typeset, vec2(20, inner.y)).ball, ==, 1);
    g_assert_cmpint(typeset_quantity_at(typeset, vec2(extents.width - 5, inner.y)).kind, ==,
                    QUANTITY_NONE);

    g_assert_cmpfloat(find(maths, INFINITY, 0, &appearance, ground).width, ==, 0);
    appearance.highlighted = MASS(2);
    g_assert_true(rect_contains(find(maths, INFINITY, 0, &appearance, ground), inner));
    appearance.highlighted = NO_QUANTITY;
    last->marked = true;
    g_assert_cmpfloat(find(maths, INFINITY, 0, &appearance, ground).x, >, extents.lead);
}

static void test_faces_and_fallback(void)
{
    const Glyph *upright = font_get_glyph('v', FACE_UPRIGHT, false);
    for (Face face = FACE_ITALIC; face <= FACE_BOLD; face++) {
        const Glyph *other = font_get_glyph('v', face, false);
        g_assert_true(other->index != upright->index || other->font != upright->font);
        g_assert_cmpstr(other->text, ==, "v");
    }
    /* Index 0 is the box that stands for a missing glyph. */
    for (const char *at = "hθΔ∥⊥′°−×≈"; *at != '\0'; at = g_utf8_next_char(at)) {
        g_assert_cmpuint(font_get_glyph(g_utf8_get_char(at), FACE_ITALIC, true)->index, !=, 0);
    }
}

static void assert_scripts_are_shifted(void)
{
    const Appearance appearance = plain_appearance();
    g_autoptr(Maths) maths =
        ROW(MATHS(MATHS_SCRIPTS, LETTER("v"), maths_tag(NUMBER("1"), MASS(1)),
                  maths_tag(maths_leaf(MATHS_UPRIGHT, "′"), MASS(2))),
            MATHS(MATHS_SCRIPTS, NUMBER("3"), NULL, maths_tag(NUMBER("2"), MASS(3))));
    const double baseline = measure(maths, INFINITY, 0).baseline;
    const Rect below = find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[0]);
    const Rect prime = find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[1]);
    const Rect above = find(maths, INFINITY, 0, &appearance, &appearance.palette->balls[2]);
    g_assert_cmpfloat(below.y + below.height, >, baseline + 0.1 * SIZE);
    g_assert_cmpfloat(above.y + above.height, <, baseline - 0.25 * SIZE);
    g_assert_cmpfloat(prime.y + prime.height, <, below.y);
    g_assert_cmpfloat_with_epsilon(prime.y + prime.height, baseline - 0.4 * SIZE, 0.15 * SIZE);
}

static void test_without_a_maths_font(void)
{
    if (g_test_subprocess()) {
        g_setenv("FONTCONFIG_FILE", SOURCE_DIR "/tests/draw/no-maths-font.conf", TRUE);
        g_assert_false(font_get_glyph('v', FACE_ITALIC, false)->thin);
        assert_scripts_are_shifted();
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
}

static gpointer draw_many(gpointer width)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    const Appearance appearance = plain_appearance();
    for (int i = 0; i < 10; i++) {
        g_autoptr(Maths) maths = random_term(dice, 3);
        *(double *)width += find(maths, INFINITY, 0, &appearance, NULL).width;
    }
    return NULL;
}

static void test_threads_agree(void)
{
    double here = 0;
    double there = 0;
    GThread *thread = g_thread_new("typesetter", draw_many, &there);
    draw_many(&here);
    g_thread_join(thread);
    g_assert_cmpfloat(here, >, 0);
    g_assert_cmpfloat(here, ==, there);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/typeset/threads-agree", test_threads_agree);
    g_test_add_func("/typeset/never-clipped", test_never_clipped);
    g_test_add_func("/typeset/fits-its-own-width", test_fits_its_own_width);
    g_test_add_func("/typeset/relations-align", test_relations_align);
    g_test_add_func("/typeset/wide-fraction", test_wide_fraction_keeps_its_meaning);
    g_test_add_func("/typeset/stays-stacked", test_wide_fraction_stays_stacked);
    g_test_add_func("/typeset/brackets-grow", test_brackets_grow);
    g_test_add_func("/typeset/pointing-and-grounds", test_pointing_and_grounds);
    g_test_add_func("/typeset/faces-and-fallback", test_faces_and_fallback);
    g_test_add_func("/typeset/scripts", assert_scripts_are_shifted);
    g_test_add_func("/typeset/without-a-maths-font", test_without_a_maths_font);
    return g_test_run();
}
