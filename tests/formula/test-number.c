#include "formula/digits/round-trip.h"
#include "formula/typed/number.h"

#include <string.h>

static void test_accepted(void)
{
    const struct {
        const char *text;
        Measure measure;
        double value;
    } cases[] = {
        {"2.5", MEASURE_PLAIN, 2.5},
        {"-2", MEASURE_PLAIN, -2},
        {"−2", MEASURE_PLAIN, -2},
        {"+3", MEASURE_PLAIN, 3},
        {".5", MEASURE_PLAIN, 0.5},
        {"5.", MEASURE_PLAIN, 5},
        {"1e-3", MEASURE_PLAIN, 1e-3},
        {"1E+3", MEASURE_PLAIN, 1e3},
        {"2/3", MEASURE_PLAIN, 2.0 / 3},
        {"-1 / 4", MEASURE_PLAIN, -0.25},
        {"1/√3", MEASURE_PLAIN, 1 / sqrt(3)},
        {"1/sqrt(3)", MEASURE_PLAIN, 1 / sqrt(3)},
        {"2√3/5", MEASURE_PLAIN, 2 * sqrt(3) / 5},
        {"1/(2*sqrt(3))", MEASURE_PLAIN, 1 / (2 * sqrt(3))},
        {"√(1/4)", MEASURE_PLAIN, 0.5},
        {"１．５", MEASURE_PLAIN, 1.5},
        {"1。5", MEASURE_PLAIN, 1.5},
        {"－２／５", MEASURE_PLAIN, -0.4},
        {"　 7\t", MEASURE_PLAIN, 7},
        {"\u200e7\u00a0", MEASURE_PLAIN, 7},
        {"2,5", MEASURE_PLAIN, 2.5},
        {"2，5", MEASURE_PLAIN, 2.5},
        {"0,125", MEASURE_PLAIN, 0.125},
        {"6.68×10^-27 kg", MEASURE_MASS, 6.68e-27},
        {"1.5 x 10⁷ m s⁻¹", MEASURE_SPEED, 1.5e7},
        {"15g", MEASURE_MASS, 0.015},
        {"2 t", MEASURE_MASS, 2000},
        {"0.7cm", MEASURE_LENGTH, 0.007},
        {"３０厘米", MEASURE_LENGTH, 0.3},
        {"30 cm/s", MEASURE_SPEED, 0.3},
        {"60 km/h", MEASURE_SPEED, 50.0 / 3},
        {"1/2 m/s", MEASURE_SPEED, 0.5},
        {"80%", MEASURE_PLAIN, 0.8},
        {"７ ％", MEASURE_PLAIN, 0.07},
        {"1.5 tonnes", MEASURE_MASS, 1500},
        {"1 tonne", MEASURE_MASS, 1000},
        {"pi/6", MEASURE_ANGLE, 30},
        {"π/6 rad", MEASURE_ANGLE, 30},
        {"-2π/3", MEASURE_ANGLE, -120},
        {"0.25*pi", MEASURE_ANGLE, 45},
        {"45°", MEASURE_ANGLE, 45},
        {"20ms", MEASURE_TIME, 0.02},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = NAN;
        number_parse(cases[i].text, cases[i].measure, COMMA_IF_CLEAR, &value, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat(value, ==, cases[i].value);
    }
}

static void test_refused(void)
{
    const char *const cases[][2] = {
        {"", "Enter"},
        {"  ", "Enter"},
        {"nan", "not a number"},
        {"inf", "not a number"},
        {"1e999", "large"},
        {"1e-999", "zero"},
        {"1e308/1e-9", "large"},
        {"1e308 t", "large"},
        {"1abc", "unit"},
        {"3 m/s", "kg"},
        {"1e", "unit"},
        {"0x10", "unit"},
        {"1½", "unit"},
        {"1,000", "ambiguous"},
        {"1/2√3", "ambiguous"},
        {"1/0", "zero"},
        {"√(-1)", "negative"},
        {"2²", "not a number"},
        {"1 000", "not a number"},
        {"1 1/2", "not a number"},
        {"1.2.3", "not a number"},
        {"--2", "not a number"},
        {"1/2/3", "not a number"},
        {"(1", "not a number"},
        {"1,", "not a number"},
        {"\xff", "not a number"},
        {"1|kg", "unit"},
        {"80%", "unit"},
        {"π", "not a number"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = 42;
        g_test_message("case %zu", i);
        g_assert_false(number_parse(cases[i][0], MEASURE_MASS, COMMA_IF_CLEAR, &value, &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
        g_assert_cmpfloat(value, ==, 42);
    }
}

static void test_comma_rules(void)
{
    double value = 0;
    g_assert_true(number_parse("1,000", MEASURE_PLAIN, COMMA_IS_DECIMAL, &value, NULL));
    g_assert_cmpfloat(value, ==, 1);
    g_assert_true(number_parse("1.5", MEASURE_PLAIN, COMMA_IS_DECIMAL, &value, NULL));
    g_assert_cmpfloat(value, ==, 1.5);
    g_assert_false(number_parse("2,5", MEASURE_PLAIN, COMMA_SEPARATES, &value, NULL));
}

static void test_velocities(void)
{
    const struct {
        const char *text;
        Vec2 velocity;
    } cases[] = {
        {"4", {4, 0}},
        {"3,-4", {3, -4}},
        {"（３，４）", {3, 4}},
        {"36, 72 km/h", {10, 20}},
        {"(36, 72) km/h", {10, 20}},
        {"50cm/s, 2m/s", {0.5, 2}},
        {"2@90°", {0, 2}},
        {"36 km/h @ 180", {-10, 0}},
        {"(1/2),(1/4)", {0.5, 0.25}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Vec2 velocity = {0};
        g_assert_true(
            number_parse_velocity(cases[i].text, COMMA_SEPARATES, &velocity, &(Polar){0}, NULL));
        g_assert_cmpmem(&velocity, sizeof velocity, &cases[i].velocity, sizeof velocity);
    }
    const char *const refused[] = {"",      ",",      "1,",        "1,2,3",  "@",
                                   "-1@30", "1@π/6°", "1@π/6 deg", "1@1/2π", "1@π2",
                                   "1@2@3", "1,2@3",  "1kg"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        Vec2 velocity = {7, 7};
        g_assert_false(
            number_parse_velocity(refused[i], COMMA_SEPARATES, &velocity, &(Polar){0}, NULL));
        g_assert_cmpfloat(velocity.x, ==, 7);
    }
}

static void test_exact_text_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        const double value =
            ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -200, 200));
        g_autoptr(GString) text = g_string_new(NULL);
        round_trip_append(text, value);
        double read = 0;
        g_assert_true(number_parse(text->str, MEASURE_PLAIN, COMMA_IF_CLEAR, &read, NULL));
        g_assert_cmpfloat(read, ==, value);
    }
}

static void test_tidy(void)
{
    g_assert_cmpfloat(number_tidy(0.1 + 0.2), ==, 0.3);
    g_assert_cmpfloat(number_tidy(1.0 / 3), ==, 1.0 / 3);
    g_assert_false(signbit(number_tidy(-0.0)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/number/accepted", test_accepted);
    g_test_add_func("/number/refused", test_refused);
    g_test_add_func("/number/comma-rules", test_comma_rules);
    g_test_add_func("/number/velocities", test_velocities);
    g_test_add_func("/number/exact-text-reads-back", test_exact_text_reads_back);
    g_test_add_func("/number/tidy", test_tidy);
    return g_test_run();
}
