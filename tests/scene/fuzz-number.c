/* For libFuzzer: any text is a finite number or a cell, or gets a message. */
#include "formula/digits/digits.h"
#include "formula/typed/cell.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_outcome(bool parsed, double value, GError **error)
{
    g_assert_true(parsed ? isfinite(value) && *error == NULL
                         : g_utf8_validate((*error)->message, -1, NULL));
    g_clear_error(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
    const CommaRule comma = data[0] % (COMMA_IS_DECIMAL + 1);
    const Measure measure = (data[0] >> 2) % (MEASURE_STIFFNESS + 1);
    GError *error = NULL;
    double value = 0;
    bool parsed = number_parse(text, measure, comma, &value, &error);
    check_outcome(parsed, value, &error);
    g_autoptr(Cell) cell = cell_read(text, measure, size % (SHAPE_DIRECTION + 1), comma, &error);
    const double first = cell != NULL ? cell_get_value(cell, 0) : 0;
    check_outcome(cell != NULL, isnan(first) ? 0 : first, &error);
    if (cell != NULL) {
        maths_free(cell_to_maths(cell, DEFAULT_STYLE));
    }
    g_autoptr(GArray) constraints = constraints_read(text, comma, &error);
    check_outcome(constraints != NULL, 0, &error);
    return 0;
}
