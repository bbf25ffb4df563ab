#include "draw/ink.h"
#include "draw/labels/label.h"
#include "draw/typeset/text.h"

static void test_markup_stays_text(void)
{
    g_autoptr(PangoLayout) layout = text_new("<b>&%$_", 16, false, INFINITY);
    g_assert_cmpstr(pango_layout_get_text(layout), ==, "<b>&%$_");
}

static void test_a_label_is_fitted(void)
{
    g_autofree char *whole = label_dup_fitted("Car", 16, true, 100);
    g_autofree char *cut = label_dup_fitted("The red wagon on the left", 16, true, 100);
    g_autoptr(Label) label = label_new_text(cut, 16, true, (Colour){0});
    g_assert_cmpstr(whole, ==, "Car");
    g_assert_true(g_str_has_prefix(cut, "The r") && g_str_has_suffix(cut, "…"));
    g_assert_cmpfloat(label_get_size(label).x, <=, 100);
}

static void test_width_scales_with_size(void)
{
    g_autoptr(PangoLayout) small = text_new("The line of centres", 7, false, INFINITY);
    g_autoptr(PangoLayout) large = text_new("The line of centres", 70, false, INFINITY);
    g_assert_cmpfloat_with_epsilon(text_get_size(small).x, text_get_size(large).x / 10, 0.1);
}

static void test_long_word_wraps(void)
{
    g_autofree char *word = g_strnfill(100, 'm');
    g_autoptr(PangoLayout) layout = text_new(word, 16, true, 100);
    g_assert_cmpfloat(text_get_size(layout).x, <=, 100);
}

static void test_prose_is_coloured_in_order(void)
{
    const Appearance appearance = {.palette = palette_get(false, false), .text_size = 30};
    g_autoptr(PangoLayout) layout =
        text_new_prose("كرة <n>normal</n> <t>tangent</t>", &appearance, 600);
    g_autoptr(PangoLayout) plain =
        text_new_prose("<n>normal</n> and <t>tangent</t>", &appearance, 600);
    g_autoptr(cairo_t) cr = canvas_new(600, 60);
    text_draw(cr, plain, vec2(0, 0), appearance.palette->ink);
    const Rect normal = canvas_find(cr, &appearance.palette->normal);
    g_assert_cmpfloat(normal.width, >, 60);
    g_assert_cmpfloat(canvas_find(cr, &appearance.palette->tangent).x, >, normal.x + normal.width);
    g_assert_cmpuint(pango_layout_get_line_readonly(layout, 0)->resolved_dir, ==,
                     PANGO_DIRECTION_LTR);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/markup-stays-text", test_markup_stays_text);
    g_test_add_func("/text/width-scales-with-size", test_width_scales_with_size);
    g_test_add_func("/text/long-word-wraps", test_long_word_wraps);
    g_test_add_func("/text/prose-is-coloured-in-order", test_prose_is_coloured_in_order);
    g_test_add_func("/text/fitted-label", test_a_label_is_fitted);
    return g_test_run();
}
