/* Cells that hold vectors. */
#include "formula/typed/cell.h"

#include "base/vec2.h"

#include <string.h>

static Cell *read_velocity(const char *text, CommaRule comma, GError **error)
{
    g_test_message("%s", text);
    return cell_read_numbers(text, MEASURE_SPEED, SHAPE_VECTOR, comma, error);
}

static void assert_velocity(const char *text, CommaRule comma, Vec2 wanted)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Cell) cell = read_velocity(text, comma, &error);
    g_assert_no_error(error);
    const double first = cell_get_value(cell, 0),
                 second = cell->form != CELL_SINGLE ? cell_get_value(cell, 1) : 0;
    const Vec2 found = cell->form == CELL_POLAR ? vec2_polar(first, second) : vec2(first, second);
    g_assert_cmpfloat(vec2_distance(found, wanted), <, 1e-12);
}

static void assert_refused(const char *text, CommaRule comma, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_velocity(text, comma, &error));
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_forms(void)
{
    const struct {
        Vec2 velocity;
        const char *texts;
    } cases[] = {
        {{4, 0}, "4|4i|4 m/s east|4 m/s to the right|4米/秒向右"},
        {{3, -4}, "3,-4|（３，－４）|<3,-4>|⟨3, −4⟩|[3; -4]|(3 m/s, -4 m/s)|3i-4j|-4ĵ + 3î"},
        {{3, -4}, "(3i - 4j) m s⁻¹|(3 m/s)i − (4 m/s)j|3 m/s i + -4 m/s j"},
        {{10, 20}, "36, 72 km/h|(36, 72) km/h|36i+72j km/h|1000cm/s, 20m/s"},
        {{-1, 1}, "-i+j|√2 northwest|√2@135"},
        {{0, 2}, "2@90°|2j|2 m/s [N]|2 due north|2∠π/2"},
        {{-10, 0}, "36 km/h @ 180|36 km/h, west"},
        {{0.5, 0.25}, "(1/2),(1/4)|½i+¼j|0,5; 0,25"},
        {{sqrt(3), 1}, "2@30° north of east|2 m/s at 30 degrees|2 m/s, 30° N of E|2 m/s N60°E"},
        {{sqrt(3), -1}, "2 m/s 30° below the horizontal|2 m/s on a bearing of 120°|2，东偏南30度"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) texts = g_strsplit(cases[i].texts, "|", -1);
        for (char **text = texts; *text != NULL; text++) {
            assert_velocity(*text, COMMA_SEPARATES, cases[i].velocity);
        }
    }
}

static void test_refused(void)
{
    const char *const cases[][2] = {
        {"", "Enter"},
        {",", "not a number"},
        {"1,", "not a number"},
        {"1,2,3", "two"},
        {"@", "not a number"},
        {"-1@30", "negative"},
        {"1@π/6°", "radians"},
        {"1@1/2π", "brackets"},
        {"1@π2", "direction"},
        {"1@2@3", "not a number"},
        {"1,2@3", "not a number"},
        {"1kg", "unit of mass"},
        {"(3, 4 kg)", "mass"},
        {"3i+4i", "“i”"},
        {"5 m/s nroth", "direction"},
        {"5 furlongs", "unit"},
        {"(3, 4>", "not a number"},
        {"2u", "unit of mass"},
        {"1,200,000", "comma"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i][0], COMMA_SEPARATES, cases[i][1]);
    }
}

static void test_unknown_parts(void)
{
    const struct {
        const char *text;
        CellForm form;
        bool unknown[2];
    } cases[] = {
        {"?", CELL_SINGLE, {true, true}},          {"?@30", CELL_POLAR, {true, false}},
        {"5@?", CELL_POLAR, {false, true}},        {"? north", CELL_POLAR, {true, false}},
        {"?,2", CELL_COMPONENTS, {true, false}},   {"(?, ?)", CELL_COMPONENTS, {true, true}},
        {"2i+?j", CELL_COMPONENTS, {false, true}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Cell) cell = read_velocity(cases[i].text, COMMA_SEPARATES, NULL);
        g_assert_cmpint(cell->form, ==, cases[i].form);
        g_assert_cmpint(cell->part[0] == NULL, ==, cases[i].unknown[0]);
        g_assert_cmpint(cell->part[1] == NULL, ==, cases[i].unknown[1]);
    }
}

static void test_commas(void)
{
    assert_velocity("(3,4)", COMMA_IF_CLEAR, vec2(3, 4));
    assert_velocity("3, 4", COMMA_IF_CLEAR, vec2(3, 4));
    assert_velocity("3,4", COMMA_IS_DECIMAL, vec2(3.4, 0));
    assert_velocity("(3,5; 4)", COMMA_IS_DECIMAL, vec2(3.5, 4));
    assert_refused("3,4", COMMA_IF_CLEAR, "ambiguous");
    assert_refused("1,200 m/s", COMMA_IF_CLEAR, "Type 1200 or 1.2.");
    assert_refused("10.000 m/s", COMMA_IS_DECIMAL, "Type 10000 or 10.");
    assert_refused("(3,4)", COMMA_IS_DECIMAL, "ambiguous");

    assert_refused("1,200 m/s", COMMA_SEPARATES, "Type 1200 or 1.2.");
    assert_velocity("(1,200)", COMMA_SEPARATES, vec2(1, 200));
    assert_velocity("1, 200", COMMA_SEPARATES, vec2(1, 200));
    g_assert_false(number_check_argument("2,5", true, NULL));
    g_assert_false(number_check_argument("1.200 kg", true, NULL));
    g_assert_true(number_check_argument("2,5", false, NULL));
    g_assert_true(number_check_argument("(1,200)", true, NULL));
    g_assert_true(number_check_argument("0.125, 2", true, NULL));
}

static Cell *read_direction(const char *text, CommaRule comma)
{
    return cell_read_numbers(text, MEASURE_ANGLE, SHAPE_DIRECTION, comma, NULL);
}

static void test_directions(void)
{
    g_autoptr(Cell) angle = read_direction("30", COMMA_SEPARATES);
    g_autoptr(Cell) pair = read_direction("3,4", COMMA_SEPARATES);
    g_autoptr(Cell) units = read_direction("i+j", COMMA_IF_CLEAR);
    g_assert_true(angle->form == CELL_SINGLE && cell_get_value(angle, 0) == 30);
    g_assert_true(pair->form == CELL_COMPONENTS && cell_get_value(pair, 1) == 4);
    g_assert_nonnull(units);
    g_assert_null(read_direction("0,0", COMMA_SEPARATES));
}

static void test_every_form_agrees(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        const int x = g_rand_int_range(random, -99, 100), y = g_rand_int_range(random, -99, 100);
        g_autofree char *pairs = g_strdup_printf("%d,%d|<%d, %d> m/s|%di%+dj|(%d cm/s; %d mm/s)", x,
                                                 y, x, y, x, y, 100 * x, 1000 * y);
        const int angle = g_rand_int_range(random, 0, 91);
        g_autofree char *headings =
            g_strdup_printf("7@%d|7 m/s %d° north of west|7 N%dW|7@bearing %d|7 西偏北%d°",
                            180 - angle, angle, 90 - angle, 270 + angle, angle);
        g_auto(GStrv) texts = g_strsplit(i % 2 == 0 ? pairs : headings, "|", -1);
        for (char **text = texts; *text != NULL; text++) {
            assert_velocity(*text, COMMA_SEPARATES,
                            i % 2 == 0 ? vec2(x, y) : vec2_polar(7, 180 - angle));
        }
    }
}

/* Any jumble gives finite numbers or a message, and never both. */
static void test_jumbles(void)
{
    const char *const pieces[] = {"1", "200", "0", ".",  ",",     ";",  " ", "-", "/",  "(",
                                  ")", "<",   "^", "e",  "×10",   "√",  "π", "?", "@",  "i",
                                  "j", "m",   "s", "km", "north", "of", "°", "½", "偏", "\xff"};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        g_autoptr(GString) text = g_string_new("1");
        for (int count = g_rand_int_range(random, 0, 8); count > 0; count--) {
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(Cell) cell =
            i % 2 == 0 ? cell_read_numbers(text->str + i % 4 / 2, MEASURE_SPEED, SHAPE_VECTOR,
                                           i % 3, &error)
                       : cell_read_numbers(text->str, i % 10, SHAPE_NUMBER, i % 3, &error);
        g_assert_cmpint(cell != NULL, ==, error == NULL);
        for (int part = 0; part < 2 && cell != NULL; part++) {
            g_assert_true(cell->part[part] == NULL || isfinite(cell_get_value(cell, part)));
        }
        g_assert_true(cell != NULL || g_utf8_validate(error->message, -1, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/vector/forms", test_forms);
    g_test_add_func("/vector/refused", test_refused);
    g_test_add_func("/vector/unknown-parts", test_unknown_parts);
    g_test_add_func("/vector/commas", test_commas);
    g_test_add_func("/vector/directions", test_directions);
    g_test_add_func("/vector/every-form-agrees", test_every_form_agrees);
    g_test_add_func("/vector/jumbles", test_jumbles);
    return g_test_run();
}
