/* The list that the web page's reader is held to as well. */
#include "formula/typed/cell.h"

static Measure find_measure(const char *unit)
{
    g_autofree char *one = g_strconcat("1 ", unit, NULL);
    double size = 0;
    Measure measure = MEASURE_PLAIN;
    while (!number_parse(one, measure, COMMA_IF_CLEAR, &size, NULL) || size != 1) {
        g_assert_cmpint(++measure, <=, MEASURE_ENERGY);
    }
    return measure;
}

/* NAN if it is refused. */
static double read_along_x(const char *text, Measure measure, CommaRule comma)
{
    double value = NAN;
    if (number_parse(text, measure, comma, &value, NULL) || measure != MEASURE_SPEED) {
        return value;
    }
    g_autoptr(Cell) cell = cell_read(text, measure, SHAPE_VECTOR, comma, NULL);
    if (cell == NULL || cell->form != CELL_POLAR) {
        return NAN;
    }
    return vec2_polar(formula_evaluate_at(cell->part[0], NULL, 0),
                      formula_evaluate_at(cell->part[1], NULL, 0))
        .x;
}

static void test_list(void)
{
    g_autofree char *list = NULL;
    g_assert_true(
        g_file_get_contents(SOURCE_DIR "/tests/formula/typed-numbers.tsv", &list, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(list), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 80);
    for (char **row = rows; *row != NULL; row++) {
        if (**row == '#') {
            continue;
        }
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        const double got = read_along_x(cells[0], find_measure(cells[1]),
                                        *cells[2] == ',' ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR);
        const double wanted = g_ascii_strtod(cells[3], NULL);
        if (g_str_equal(cells[3], "none") ? !isnan(got)
                                          : !(fabs(got - wanted) <= 1e-9 * fabs(wanted) + 1e-14)) {
            g_test_message("%s: wanted %s, got %g", cells[0], cells[3], got);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/typed/list", test_list);
    return g_test_run();
}
