#include "formula/tree/formula.h"

/* The quantities are a, b and c, and the vector v. */
static Quantity read_letter(const char **cursor, const void *context)
{
    const double *values = context;
    const char letter[] = {*(*cursor)++, '\0'};
    if (*letter == 'v') {
        return (Quantity){.symbol = maths_leaf(MATHS_VECTOR, letter),
                          .amount = amount_vector(3, -4, 0)};
    }
    return (Quantity){.symbol = maths_leaf(MATHS_VARIABLE, letter),
                      .amount = amount_scalar(values[*letter - 'a'], 0)};
}

static void test_forms(void)
{
    static const double values[] = {-2, 1.5e7, 0};
    static const struct {
        const char *source, *numbers, *calculator;
        double value;
    } cases[] = {
        {"1 - (a - 3)", "1 − (−2 − 3)", "1 - ((-2) - 3)", 6},
        {"½ b a²", "½ × (1.5 × 10⁷) × (−2)²", "0.5*1.5e7*(-2)^2", 3e7},
        {"4/a/(2 a)", "(4/−2)/(2 × (−2))", "(4/(-2))/(2*(-2))", 0.5},
        {"a (v · (1, 2))", "(−2) × (3 × 1 + (−4) × 2)", "(-2)*(3*1 + (-4)*2)", 10},
        {"|v|", "√(3² + (−4)²)", "sqrt(3^2 + (-4)^2)", 5},
        {"|a|", "√(−2)²", "sqrt((-2)^2)", 2},
        {"-c", "0", "0", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Formula) formula = formula_new(cases[i].source, read_letter, values);
        g_autoptr(Maths) numbers = formula_to_numbers(formula, DEFAULT_STYLE);
        g_autofree char *text = maths_to_text(numbers);
        g_autofree char *keys = formula_to_calculator(formula, DEFAULT_DIGITS);
        g_assert_cmpstr(text, ==, cases[i].numbers);
        g_assert_cmpstr(keys, ==, cases[i].calculator);
        g_assert_cmpfloat(formula_evaluate(formula).part[0].value, ==, cases[i].value);
    }
}

static double value_of(const char *source, const double *values)
{
    g_autoptr(Formula) formula = formula_new(source, read_letter, values);
    return formula_evaluate(formula).part[0].value;
}

static void test_noise(void)
{
    g_assert_cmpfloat(value_of("a + b - c", (double[]){0.1, 0.2, 0.3}), ==, 0);
    g_assert_cmpfloat(value_of("cos a", (double[]){90}), ==, 0);
    g_assert_cmpfloat(value_of("a - b", (double[]){1 + 0x1p-45, 1}), ==, 0x1p-45);
    g_assert_cmpfloat(value_of("a b", (double[]){1e-60, 1}), ==, 1e-60);
}

static void test_digits_carried(void)
{
    const double values[] = {1.23456789, 1.23450001};
    g_autoptr(Formula) product = formula_new("a b", read_letter, values);
    g_autoptr(Formula) difference = formula_new("a - b", read_letter, values);
    g_assert_cmpint(formula_choose_digits(product, 4), ==, 4); /* 1.235² is 1.525, for 1.524 */
    g_assert_cmpint(formula_choose_digits(product, 5), ==, 5);
    g_assert_cmpint(formula_choose_digits(difference, 4), ==, 9);

    /* 3.894 − 3.583 is 0.311, which is near enough to 0.3111 but not to 0.3117. */
    g_autoptr(Formula) near = formula_new("a - b", read_letter, (double[]){3.89441, 3.58333});
    g_assert_cmpint(formula_choose_digits(near, 4), ==, 4);
    g_autoptr(Formula) far = formula_new("a - b", read_letter, (double[]){3.89441, 3.58273});
    g_autofree char *keys = formula_to_calculator(far, formula_choose_digits(far, 4));
    g_assert_cmpstr(keys, ==, "3.8944 - 3.5827");
}

static void test_latex_and_speech(void)
{
    const double values[] = {-2.5, 3e-8};
    g_autoptr(Formula) formula = formula_new("√(b)/a²", read_letter, values);
    g_autoptr(Maths) numbers =
        formula_to_numbers(formula, (Style){.digits = 4, .decimal_comma = true});
    g_autofree char *latex = maths_to_latex(numbers), *speech = maths_to_speech(numbers);
    g_assert_cmpstr(latex, ==, "\\frac{\\sqrt{3 \\times 10^{-8}}}{{\\left(-2{,}5\\right)}^{2}}");
    g_assert_cmpstr(
        speech, ==,
        "the fraction the square root of 3 times 10 to the power negative 8, end of root "
        "over open bracket negative 2,5 close bracket squared, end of fraction");
}

static void test_inverse_tangent(void)
{
    static const struct {
        const char *source;
        double values[2];
        const char *numbers, *calculator;
    } cases[] = {
        {"atan2(b, a)", {2, -1}, "tan⁻¹(−1/2)", "atan2(-1, 2)"},
        {"atan2(b, a)", {-2, 0}, "tan⁻¹(0/−2) + 180°", "atan2(0, -2)"},
        {"atan2(b, a)", {-2, -1}, "tan⁻¹(−1/−2) − 180°", "atan2(-1, -2)"},
        {"atan2(-b, -a)", {2, -1}, "tan⁻¹(−1/2) + 180°", "atan2(-(-1), -2)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Formula) formula = formula_new(cases[i].source, read_letter, cases[i].values);
        g_autoptr(Maths) numbers = formula_to_numbers(formula, DEFAULT_STYLE);
        g_autofree char *text = maths_to_text(numbers);
        g_autofree char *keys = formula_to_calculator(formula, DEFAULT_DIGITS);
        g_assert_cmpstr(text, ==, cases[i].numbers);
        g_assert_cmpstr(keys, ==, cases[i].calculator);
    }
    g_autoptr(Formula) formula = formula_new("atan2(b, a)", read_letter, (double[]){2, 1});
    g_autoptr(Maths) symbols = formula_to_symbols(formula, DEFAULT_STYLE);
    g_autofree char *latex = maths_to_latex(symbols), *speech = maths_to_speech(symbols);
    g_assert_cmpstr(latex, ==, "\\operatorname{tan}^{-1}\\left(\\frac{b}{a}\\right)");
    g_assert_true(
        g_str_has_prefix(speech, "inverse tangent of open bracket the fraction b over a"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formula/forms", test_forms);
    g_test_add_func("/formula/noise", test_noise);
    g_test_add_func("/formula/digits-carried", test_digits_carried);
    g_test_add_func("/formula/latex-and-speech", test_latex_and_speech);
    g_test_add_func("/formula/inverse-tangent", test_inverse_tangent);
    return g_test_run();
}
