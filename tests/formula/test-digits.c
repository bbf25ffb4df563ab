#include "formula/digits/digits.h"

#include <math.h>

static void test_forms(void)
{
    static const struct {
        double value;
        int digits;
        const char *text, *calculator;
    } cases[] = {
        {0, 4, "0", "0"},
        {-0.0, 4, "0", "0"},
        {2.5, 4, "2.5", "2.5"},
        {-2.0 / 3, 4, "−0.6667", "-0.6667"},
        {1200, 4, "1200", "1200"},
        {12345.6, 4, "12346", "12346"},
        {12345, 4, "12345", "12345"},
        {12344.5, 2, "12345", "12345"},
        {1234500, 4, "1.235 × 10⁶", "1.235e6"},
        {2.8125, 4, "2.813", "2.813"},
        {-2.8125, 4, "−2.813", "-2.813"},
        {1.0005, 4, "1.001", "1.001"},
        {2.8125 - 1e-14, 4, "2.813", "2.813"},
        {2.8124999, 4, "2.812", "2.812"},
        {9.99996, 4, "10", "10"},
        {999999, 4, "999999", "999999"},
        {999999.5, 4, "1 × 10⁶", "1e6"},
        {0.000123456, 4, "0.0001235", "0.0001235"},
        {-6.68e-27, 4, "−6.68 × 10⁻²⁷", "-6.68e-27"},
        {0.1, 17, "0.1", "0.1"},
        {0.1 + 0.2, 17, "0.30000000000000004", "0.30000000000000004"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = digits_to_text(cases[i].value, (Style){.digits = cases[i].digits});
        g_autofree char *typed = digits_to_calculator(cases[i].value, cases[i].digits);
        g_assert_cmpstr(text, ==, cases[i].text);
        g_assert_cmpstr(typed, ==, cases[i].calculator);
    }
}

static void test_decimal_comma(void)
{
    const Style style = {.digits = DEFAULT_DIGITS, .decimal_comma = true};
    g_autofree char *text = digits_pair_to_text(1.3, -0.9, style);
    g_assert_cmpstr(text, ==, "(1,3; −0,9)");
}

static void test_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        const double value =
            g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -9, 12));
        const int digits = g_rand_int_range(random, MIN_DIGITS, ALL_DIGITS + 1);
        g_autofree char *typed = digits_to_calculator(value, digits);
        g_assert_cmpfloat(g_ascii_strtod(typed, NULL), ==, digits_round(value, digits));
    }
}

static void test_every_half_goes_up(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        const int digits = g_rand_int_range(random, MIN_DIGITS, 15);
        const double figures = floor(pow(10, digits - g_rand_double_range(random, 0.01, 1)));
        const int exponent = g_rand_int_range(random, -30, 1);
        g_autofree char *half = g_strdup_printf("%.0f5e%d", figures, exponent - 1);
        g_autofree char *above = g_strdup_printf("%.0fe%d", figures + 1, exponent);
        g_assert_cmpfloat(digits_round(-g_ascii_strtod(half, NULL), digits), ==,
                          -g_ascii_strtod(above, NULL));
    }
    g_assert_cmpfloat(digits_round_noisy(2.8125 - 1e-10, 2e-10, 4), ==, 2.813);
    g_assert_cmpfloat(digits_round_noisy(2.8125 - 1e-10, 5e-11, 4), ==, 2.812);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/digits/forms", test_forms);
    g_test_add_func("/digits/decimal-comma", test_decimal_comma);
    g_test_add_func("/digits/reads-back", test_reads_back);
    g_test_add_func("/digits/halves", test_every_half_goes_up);
    return g_test_run();
}
