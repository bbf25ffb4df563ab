/* For libFuzzer: any text is a finite number, or gets a message. */
#include "formula/typed/vector.h"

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
    const Measure measure = (data[0] >> 2) % (MEASURE_ENERGY + 1);
    GError *error = NULL;
    double value = 0;
    bool parsed = number_parse(text, measure, comma, &value, &error);
    check_outcome(parsed, value, &error);
    TypedVector velocity = {0};
    parsed = vector_read_velocity(text, comma, &velocity, &error);
    check_outcome(parsed, velocity.part[0].value / 2 + velocity.part[1].value / 2, &error);
    return 0;
}
