#include "formula/digits/digits.h"
#include "formula/digits/round-trip.h"
#include "formula/typed/cell.h"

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
        {"0x10", "power of ten"},
        {"1,000", "ambiguous"},
        {"1/2√3", "ambiguous"},
        {"1/0", "zero"},
        {"√(-1)", "negative"},
        {"2^99", "power"},
        {"1 00", "not a number"},
        {"1 3/2", "not a number"},
        {"1.2.3", "not a number"},
        {"--2", "not a number"},
        {"1/2/3", "ambiguous"},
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

static double parsed(const char *text, Measure measure, CommaRule comma)
{
    g_autoptr(GError) error = NULL;
    double value = NAN;
    g_test_message("%s", text);
    number_parse(text, measure, comma, &value, &error);
    g_assert_no_error(error);
    return value;
}

static void assert_refused(const char *text, Measure measure, CommaRule comma, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(number_parse(text, measure, comma, &(double){0}, &error));
    g_test_message("%s: %s", text, error->message);
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_as_books_print_them(void)
{
    const struct {
        Measure measure;
        double value;
        const char *texts;
    } cases[] = {
        {MEASURE_PLAIN, 2000, "2 X 10^3|2x10³|2*10**3|2·10^{3}|2 × 10^(+3)|2 000|2\u202f000|2'000"},
        {MEASURE_PLAIN, 0.001, "10^-3|10⁻³|10^(−3)|1/10^3|0.001 0|0.1 per cent|٠٫٠٠١"},
        {MEASURE_PLAIN, -1.5, "-1 1/2|−1½|-1 ½"},
        {MEASURE_PLAIN, 1200000.5, "1,200,000.5|1.200.000,5|1 200 000,5"},
        {MEASURE_MASS, 0.15, "150 grams|150 Grammes|0.150-kg|0.15 Kg|0.15 kilograms|150克"},
        {MEASURE_MASS, 1.36077711, "3 lbs|3 lb.|3 pounds|48 oz|48 ounces"},
        {MEASURE_MASS, 6.64215627568e-27, "4 u|4 amu|4 Da"},
        {MEASURE_LENGTH, 0.9144, "3 ft|3 feet|36 in|36 inches|1 yd|91.44 centimetres"},
        {MEASURE_TIME, 0.0025, "2.5ms|2500 µs|2500 us|2.5 milliseconds|0.0025 secs|2.5毫秒"},
        {MEASURE_SPEED, 5, "5ms-1|5 m s^(-1)|5 m.s-1|5 m/sec|5 metres per second|5000 mms-1"},
        {MEASURE_SPEED, 10, "36 km/hr|36千米每小时|36公里/时|36 kmh⁻¹|36 KM/H|600 m/min|36 kph"},
        {MEASURE_SPEED, 26.8224, "60 mi/h|60 MPH|60 miles per hour|88 ft/s|88 feet/second"},
        {MEASURE_ANGLE, 30, "30 degrees|30° north of east|60° E of N|N60°E|[E 30° N]|东偏北30°"},
        {MEASURE_ANGLE, -150, "30° south of west|30 deg below the -x axis|bearing 240|S60W"},
        {MEASURE_ANGLE, 180, "west|due West|to the left|向左|正西"},
        {MEASURE_ACCELERATION, 9.8, "9.8 m/s²|9.8 m s-2|9.8 m/s/s|9.8 N/kg|980 cm/s^2"},
        {MEASURE_FORCE, 2500, "2500 N|2.5 kN|2.5 kilonewtons|2500牛"},
        {MEASURE_IMPULSE, 6, "6 N s|6Ns|6 N·s|6 N-s|6 kg m/s|6 kg·m·s⁻¹|6 kgms-1|6 kN ms|6牛·秒"},
        {MEASURE_ENERGY, 1500, "1500 J|1.5 kJ|0.0015 MJ|1 500 000 mJ|1500 joules|1500 N m"},
        {MEASURE_ENERGY, 3.204353268e-13, "2 MeV|2000 keV"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) texts = g_strsplit(cases[i].texts, "|", -1);
        for (char **text = texts; *text != NULL; text++) {
            g_assert_cmpfloat(parsed(*text, cases[i].measure, COMMA_IF_CLEAR), ==, cases[i].value);
        }
    }
}

static void test_refusal_names_the_cause(void)
{
    assert_refused("5 N", MEASURE_MASS, COMMA_IF_CLEAR, "unit of force");
    assert_refused("5 ms", MEASURE_SPEED, COMMA_IF_CLEAR, "unit of time");
    assert_refused("5 Ns", MEASURE_TIME, COMMA_IF_CLEAR, "unit of impulse");
    assert_refused("5 m/s²", MEASURE_SPEED, COMMA_IF_CLEAR, "unit of acceleration");
    assert_refused("2 tons", MEASURE_MASS, COMMA_IF_CLEAR, "several sizes");
    assert_refused("0.5 kg", MEASURE_PLAIN, COMMA_IF_CLEAR, "No unit");
    assert_refused("2 x 10-3", MEASURE_MASS, COMMA_IF_CLEAR, "power of ten");
    assert_refused("1,200 kg", MEASURE_MASS, COMMA_SEPARATES, "comma");
    assert_refused("?", MEASURE_MASS, COMMA_IF_CLEAR, "unknown");
    assert_refused("40%", MEASURE_ENERGY, COMMA_IF_CLEAR, "per cent");
    assert_refused("30° north of south", MEASURE_ANGLE, COMMA_IF_CLEAR, "right angles");
    assert_refused("30° nroth of east", MEASURE_ANGLE, COMMA_IF_CLEAR, "direction");
}

static void test_doubt_is_named(void)
{
    assert_refused("1.200 kg", MEASURE_MASS, COMMA_IS_DECIMAL, "point is ambiguous");
    g_assert_cmpfloat(parsed("0.200 kg", MEASURE_MASS, COMMA_IS_DECIMAL), ==, 0.2);
    g_assert_cmpfloat(parsed("1.200,0 kg", MEASURE_MASS, COMMA_IS_DECIMAL), ==, 1200);
    g_assert_cmpfloat(parsed("1/(2,5)", MEASURE_SPEED, COMMA_IS_DECIMAL), ==, 0.4);
    const char *const vectors[] = {"(3,4)", "(3,4) m/s", "3, 4", "3;4", "3i+4j", "5@30"};
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        assert_refused(vectors[i], MEASURE_SPEED, COMMA_IF_CLEAR, "vector");
        assert_refused(vectors[i], MEASURE_SPEED, COMMA_IS_DECIMAL, "vector");
    }
}

static void test_what_only_a_problem_takes(void)
{
    g_autoptr(Cell) unknown = cell_read("？ kg", MEASURE_MASS, SHAPE_NUMBER, COMMA_IF_CLEAR, NULL);
    g_autoptr(Cell) share = cell_read("37.5%", MEASURE_ENERGY, SHAPE_NUMBER, COMMA_IF_CLEAR, NULL);
    g_autoptr(Cell) energy = cell_read("6J", MEASURE_ENERGY, SHAPE_NUMBER, COMMA_IF_CLEAR, NULL);
    g_assert_null(unknown->part[0]);
    g_assert_true(share->is_share && cell_get_value(share, 0) == 0.375);
    g_assert_true(!energy->is_share && cell_get_value(energy, 0) == 6);
    assert_refused("?", MEASURE_MASS, COMMA_IF_CLEAR, "unknown");
    assert_refused("37.5%", MEASURE_ENERGY, COMMA_IF_CLEAR, "per cent");
}

/* Whatever Carom shows can be typed back, with either decimal mark. */
static void test_shown_text_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 2000; i++) {
        const double value =
            ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -40, 40));
        const Style style = {.digits = g_rand_int_range(random, MIN_DIGITS, MAX_DIGITS + 1),
                             .decimal_comma = i % 2 == 0};
        g_autofree char *text = digits_to_text(value, style);
        double read = 0;
        g_assert_true(number_parse(text, MEASURE_MASS,
                                   style.decimal_comma ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR, &read,
                                   NULL));
        g_assert_cmpfloat(read, ==, digits_round(value, style.digits));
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
    g_test_add_func("/number/as-books-print-them", test_as_books_print_them);
    g_test_add_func("/number/refusal-names-the-cause", test_refusal_names_the_cause);
    g_test_add_func("/number/doubt-is-named", test_doubt_is_named);
    g_test_add_func("/number/what-only-a-problem-takes", test_what_only_a_problem_takes);
    g_test_add_func("/number/shown-text-reads-back", test_shown_text_reads_back);
    g_test_add_func("/number/exact-text-reads-back", test_exact_text_reads_back);
    g_test_add_func("/number/tidy", test_tidy);
    return g_test_run();
}
