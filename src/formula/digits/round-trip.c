#include "formula/digits/round-trip.h"

void round_trip_append(GString *text, double value)
{
    /* %g drops trailing zeros, so the first format also finds every shorter form. */
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(digits, sizeof digits, formats[i], value + 0.0); /* −0 + 0 = 0 */
        if (g_ascii_strtod(digits, NULL) == value) {
            break;
        }
    }
    g_string_append(text, digits);
}
