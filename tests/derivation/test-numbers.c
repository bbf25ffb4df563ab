/* How the numbers of a working are written: extra digits, notes on them, and fractions. */
#include "derivation/calculator.h"
#include "derivation/samples.h"
#include "working/before-after.h"
#include "working/builder.h"

static double draw_tenths(GRand *random, int least, int most)
{
    return g_rand_int_range(random, least, most + 1) / 10.0;
}

/* Values as a teacher types them, at any angle. */
static BookCollision draw_ordinary(GRand *random)
{
    BookCollision problem = {.normal = g_rand_int_range(random, -89, 90),
                             .restitution = g_rand_boolean(random) ? 1 : draw_tenths(random, 1, 9)};
    for (int i = 0; i < 2; i++) {
        problem.mass[i] = draw_tenths(random, 1, 50);
        problem.velocity[i].x = draw_tenths(random, -50, 50);
        problem.velocity[i].y = draw_tenths(random, -50, 50);
    }
    if (vec2_dot(vec2_sub(problem.velocity[0], problem.velocity[1]),
                 vec2_polar(1, problem.normal)) < 0) {
        problem.normal += 180;
    }
    return problem;
}

static GPtrArray *dup_worked_lines(const Working *working)
{
    GPtrArray *lines = g_ptr_array_new();
    for (size_t i = 0; i < working->step_count; i++) {
        const GPtrArray *sections = working->steps[i].sections;
        for (guint j = 0; j < sections->len; j++) {
            const Section *section = g_ptr_array_index(sections, j);
            for (guint k = 0; k < section->lines->len; k++) {
                Line *line = g_ptr_array_index(section->lines, k);
                if (line->numbers != NULL) {
                    g_ptr_array_add(lines, line);
                }
            }
        }
    }
    return lines;
}

static int count_in_text(const Working *working, const char *part)
{
    g_autofree char *text = transcript_of(working, NULL, NULL, TRANSCRIPT_TEXT);
    g_auto(GStrv) between = g_strsplit(text, part, -1);
    return (int)g_strv_length(between) - 1;
}

static void test_few_lines_are_longer(void)
{
    g_autoptr(GRegex) five_digits = g_regex_new("[1-9](\\.?[0-9]){4}", 0, 0, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double worked = 0, longer = 0;
    for (int i = 0; i < 150; i++) {
        g_autoptr(Working) working = scene_working(draw_ordinary(random), style_of(METHOD_BOTH));
        g_autoptr(GPtrArray) lines = dup_worked_lines(working);
        int count = 0;
        for (guint j = 0; j < lines->len; j++) {
            const Line *line = g_ptr_array_index(lines, j);
            count += g_regex_match(five_digits, line->numbers, 0, NULL);
        }
        assert_working_adds_up(working);
        g_assert_cmpint(count_in_text(working, "extra digits"), ==, count > 0);
        worked += lines->len;
        longer += count;
    }
    g_test_message("%.1f %% of %.0f lines", 100 * longer / worked, worked);
    g_assert_cmpfloat(longer / worked, <, 0.12);
}

static void test_zero_is_explained(void)
{
    const BookCollision problem = {
        {1500, 0.25}, {vec2_polar(5, -60), {-2, 0}}, .normal = 30, .restitution = 1};
    g_autoptr(Working) working = scene_working(problem, style_of(METHOD_SLOPE));
    g_assert_cmpint(count_in_text(working, "exactly 0"), >=, 1);
    g_autoptr(Working) plain = scene_working(opening_problem(), style_of(METHOD_BOTH));
    g_assert_cmpint(count_in_text(plain, "exactly 0"), ==, 0);
}

static void assert_column_adds_up(const BeforeAfterCell *const cells[3])
{
    Display shown[3];
    for (int i = 0; i < 3; i++) {
        g_autoptr(GString) keys = g_string_new(cells[i]->text);
        g_string_replace(keys, "−", "-", 0);
        shown[i] = calculate(keys->str);
    }
    const double complex sum = shown[0].value + shown[1].value;
    const double size = shown[0].size + shown[1].size;
    g_assert_true(is_shown_as(creal(sum), creal(shown[2].value), size, DEFAULT_DIGITS));
    g_assert_true(is_shown_as(cimag(sum), cimag(shown[2].value), size, DEFAULT_DIGITS));
}

static void test_columns_add_up(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 100; i++) {
        /* The first has momenta of 12.375 and −12.3375. */
        const BookCollision problem =
            i > 0 ? draw_ordinary(random)
                  : (BookCollision){{2.75, 3.525}, {{4.5, 1}, {-3.5, 0}}, .restitution = 1};
        g_autoptr(Working) working = scene_working(problem, DEFAULT_STYLE);
        g_autoptr(BeforeAfter) table = before_after_new(working, false);
        const BeforeAfterRow *rows = table->rows;
        for (BeforeAfterColumn column = COLUMN_MOMENTUM; column < COLUMN_COUNT; column++) {
            assert_column_adds_up((const BeforeAfterCell *[]){
                &rows[0].before[column], &rows[1].before[column], &rows[2].before[column]});
            assert_column_adds_up((const BeforeAfterCell *[]){
                &rows[0].after[column], &rows[1].after[column], &rows[2].after[column]});
        }
    }
}

static void test_fractions(void)
{
    Style style = style_of(METHOD_VECTOR);
    style.fractions = true;
    const BookCollision simple = {{3, 2}, {{3, 1}, {-0.5, 0}}, .restitution = 1.0 / 3};
    g_autoptr(Working) working = scene_working(simple, style);
    assert_says(working, "e = 1/3");
    assert_says(working,
                "((3 − 1/3 × 2) × 3 + (1 + 1/3) × 2 × (−0.5))/(3 + 2) = 17/15 ≈ 1.133 m/s");
    assert_says(working, "= (17/15, 1) ≈ (1.133, 1) m/s");
    assert_working_adds_up(working);

    const BookCollision measured = {{3.03, 2.02}, {{3, 1}, {-0.5, 0}}, .restitution = 1.0 / 3};
    g_autoptr(Working) decimal = scene_working(measured, style);
    assert_says(decimal, "e = 1/3");
    g_assert_cmpint(count_in_text(decimal, "17/15"), ==, 0);

    g_autoptr(Working) off = scene_working(simple, style_of(METHOD_VECTOR));
    g_assert_cmpint(count_in_text(off, "1/3") + count_in_text(off, "17/15"), ==, 0);
}

static void test_typed_fraction_stays(void)
{
    g_autofree char *half =
        amount_to_text(amount_given_fraction(amount_scalar(-0.5, 0)), DEFAULT_STYLE);
    g_autofree char *whole =
        amount_to_text(amount_given_fraction(amount_scalar(2, 0)), DEFAULT_STYLE);
    g_autofree char *root =
        amount_to_text(amount_given_fraction(amount_scalar(1 / sqrt(3), 0)), DEFAULT_STYLE);
    g_assert_cmpstr(half, ==, "−1/2");
    g_assert_cmpstr(whole, ==, "2");
    g_assert_cmpstr(root, ==, "0.5774");
}

static void test_fractions_are_exact(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int fractions = 0;
    for (int i = 0; i < 100; i++) {
        BookCollision problem = {.restitution = g_rand_int_range(random, 0, 7) / 6.0,
                                 .normal = i % 2 == 0 ? 0 : vec2_degrees(vec2(4, 3))};
        for (int ball = 0; ball < 2; ball++) {
            problem.mass[ball] = g_rand_int_range(random, 1, 12) / 3.0;
            problem.velocity[ball].x = (1 - 2 * ball) * g_rand_int_range(random, 1, 9);
        }
        const Style style = {METHOD_BOTH, .digits = g_rand_int_range(random, 2, 9),
                             .fractions = true};
        g_autoptr(Working) working = scene_working(problem, style);
        g_autoptr(GPtrArray) lines = dup_worked_lines(working);
        assert_working_adds_up(working);
        for (guint j = 0; j < lines->len; j++) {
            const Line *line = g_ptr_array_index(lines, j);
            if (line->fraction != NULL && !line->is_vector) {
                fractions++;
                g_assert_cmpfloat_with_epsilon(creal(calculate(line->fraction).value),
                                               line->value[0], 1e-10);
            }
        }
    }
    g_assert_cmpint(fractions, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers/few-lines-are-longer", test_few_lines_are_longer);
    g_test_add_func("/numbers/zero-is-explained", test_zero_is_explained);
    g_test_add_func("/numbers/columns-add-up", test_columns_add_up);
    g_test_add_func("/numbers/fractions", test_fractions);
    g_test_add_func("/numbers/typed-fraction-stays", test_typed_fraction_stays);
    g_test_add_func("/numbers/fractions-are-exact", test_fractions_are_exact);
    return g_test_run();
}
