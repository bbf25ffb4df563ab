#include "formula/digits/digits.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

/* Numbers from 0.0001 to 999999 are written out. */
enum { LEAST_PLAIN_EXPONENT = -4, GREATEST_PLAIN_EXPONENT = 5 };

/* The share of any computed value that may be rounding, where no more is known. */
#define LEAST_NOISE 1e-12

/* mantissa × 10^exponent, with an exponent of 0 for a number that is written out. */
typedef struct {
    char mantissa[G_ASCII_DTOSTR_BUF_SIZE];
    int exponent;
} Decimal;

static void print_scientific(char text[G_ASCII_DTOSTR_BUF_SIZE], double value, int digits)
{
    char format[sizeof "%.16e"];
    g_snprintf(format, sizeof format, "%%.%de", CLAMP(digits, 1, ALL_DIGITS) - 1);
    g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, format, value);
}

/* A number that is written out keeps all its whole figures: 12346, never 12350. */
static int figures_shown(double value, int digits)
{
    int whole = 0;
    while (whole <= GREATEST_PLAIN_EXPONENT + 1 && fabs(value) >= pow(10, whole)) {
        whole++;
    }
    return whole <= GREATEST_PLAIN_EXPONENT + 1 ? MAX(digits, whole) : digits;
}

double digits_last_place(double value, int digits)
{
    return pow(10, floor(log10(fabs(value))) + 1 - figures_shown(value, digits));
}

double digits_round_noisy(double value, double noise, int digits)
{
    if (value == 0 || !isfinite(value)) {
        return value + 0.0;
    }
    const int figures = figures_shown(value, digits);
    /* printf rounds the binary value, so first push a half, or what may be one, over the edge. The
     * push stays far below the last place. */
    const double share = fmin(fmax(noise / fabs(value), LEAST_NOISE), pow(10, -3 - figures));
    const double push = figures < DBL_DIG ? fmax(share, DBL_EPSILON) : 0;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    print_scientific(text, value + push * value, figures);
    return g_ascii_strtod(text, NULL);
}

double digits_round(double value, int digits)
{
    return digits_round_noisy(value, 0, digits);
}

bool digits_look_typed(double value)
{
    return digits_round(value, TYPED_DIGITS) == value;
}

Style digits_as_typed(double value, Style style)
{
    style.digits = digits_look_typed(value) ? MAX(style.digits, TYPED_DIGITS) : style.digits;
    return style;
}

/* Places the point after `whole` of the figures, padding with zeros on either side. */
static void place_point(char *out, const char *figures, int count, int whole)
{
    for (int place = MIN(whole - 1, 0); place < MAX(count, whole); place++) {
        if (place == whole) {
            *out++ = '.';
        }
        *out++ = (char)(place >= 0 && place < count ? figures[place] : '0');
    }
    *out = '\0';
}

static Decimal decimal_of(double value, int digits)
{
    if (!isfinite(value)) {
        return (Decimal){.mantissa = "?"};
    }
    /* All 17 digits would turn 0.1 into 0.10000000000000001. */
    while (digits > DBL_DIG && digits_round(value, digits - 1) == value) {
        digits--;
    }
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    print_scientific(text, fabs(digits_round(value, digits)), figures_shown(value, digits));

    char figures[ALL_DIGITS] = {0};
    int count = 0;
    const char *mark = text;
    for (; *mark != 'e'; mark++) {
        if (*mark != '.') {
            figures[count++] = *mark;
        }
    }
    while (count > 1 && figures[count - 1] == '0') {
        count--;
    }
    const int exponent = (int)strtol(mark + 1, NULL, 10);
    const bool plain = exponent >= LEAST_PLAIN_EXPONENT && exponent <= GREATEST_PLAIN_EXPONENT;
    Decimal decimal = {.mantissa = "-", .exponent = plain ? 0 : exponent};
    place_point(decimal.mantissa + (value < 0), figures, count, plain ? exponent + 1 : 1);
    return decimal;
}

char *digits_to_calculator(double value, int digits)
{
    const Decimal decimal = decimal_of(value, digits);
    return decimal.exponent == 0 ? g_strdup(decimal.mantissa)
                                 : g_strdup_printf("%se%d", decimal.mantissa, decimal.exponent);
}

static Maths *number_leaf(const char *ascii, Style style)
{
    g_autoptr(GString) text = g_string_new(ascii);
    g_string_replace(text, "-", "−", 1);
    g_string_replace(text, ".", style.decimal_comma ? "," : ".", 1);
    return maths_leaf(MATHS_NUMBER, text->str);
}

Maths *digits_to_maths(double value, Style style)
{
    const Decimal decimal = decimal_of(value, style.digits);
    Maths *mantissa = number_leaf(decimal.mantissa, style);
    if (decimal.exponent == 0) {
        return mantissa;
    }
    g_autofree char *exponent = g_strdup_printf("%d", decimal.exponent);
    return MATHS(
        MATHS_ROW, mantissa, maths_leaf(MATHS_OPERATOR, "×"),
        MATHS(MATHS_SCRIPTS, number_leaf("10", style), NULL, number_leaf(exponent, style)));
}

Maths *digits_join_pair(Maths *x, Maths *y, Style style)
{
    Maths *separator = maths_leaf(MATHS_PUNCTUATION, style.decimal_comma ? ";" : ",");
    return MATHS(MATHS_BRACKETS, MATHS(MATHS_ROW, x, separator, y));
}

Maths *digits_pair_to_maths(double x, double y, Style style)
{
    return digits_join_pair(digits_to_maths(x, style), digits_to_maths(y, style), style);
}

char *digits_to_text(double value, Style style)
{
    g_autoptr(Maths) maths = digits_to_maths(value, style);
    return maths_to_text(maths);
}

char *digits_pair_to_text(double x, double y, Style style)
{
    g_autoptr(Maths) maths = digits_pair_to_maths(x, y, style);
    return maths_to_text(maths);
}

Style digits_local_style(void)
{
    Style style = DEFAULT_STYLE;
    style.decimal_comma = g_str_equal(localeconv()->decimal_point, ",");
    return style;
}
