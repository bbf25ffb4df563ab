#include "formula/typed/number.h"

#include "base/error.h"
#include "formula/digits/digits.h"
#include "formula/typed/direction.h"
#include "formula/typed/plain.h"
#include "formula/typed/vector.h"

#include <float.h>
#include <glib/gi18n.h>

CommaRule number_get_comma_rule(void)
{
    return digits_local_style().decimal_comma ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR;
}

static bool is_vector(const char *text, CommaRule comma)
{
    TypedVector vector;
    return vector_read_velocity(text, comma, &vector, NULL) && vector.form != VECTOR_SINGLE &&
           !(vector.form == VECTOR_POLAR && vector.part[0].unknown);
}

bool number_read(const char *text, Measure measure, CommaRule comma, TypedNumber *number,
                 GError **error)
{
    g_autofree char *plain = plain_dup_text(text, error);
    if (plain == NULL) {
        return false;
    }
    /* Brackets make "(3,4)" a pair even where "3,4" is a decimal. */
    const bool is_pair = *plain == '(' && is_vector(text, COMMA_SEPARATES);
    Reader reader = {.at = plain, .comma = comma};
    Reading reading = {0};
    const bool taken = measure == MEASURE_ANGLE ? direction_take(&reader, &reading)
                                                : reader_take_number(&reader, measure, &reading);
    if (!is_pair && taken && reader_is_done(&reader)) {
        return reading_convert(reading, number, error);
    }
    if (is_pair || (measure == MEASURE_SPEED && is_vector(text, COMMA_IS_DECIMAL))) {
        g_autofree char *excerpt = input_dup_excerpt(text);
        return input_refuse(error, _("“%s” looks like a vector, but one number is needed here."),
                            excerpt);
    }
    return reader_refuse(&reader, text, error);
}

bool number_parse(const char *text, Measure measure, CommaRule comma, double *value, GError **error)
{
    TypedNumber number = {0};
    if (!number_read(text, measure, comma, &number, error)) {
        return false;
    }
    if (number.unknown) {
        return input_refuse(error, _("This cannot be left unknown. Enter a number."));
    }
    if (number.is_share && measure != MEASURE_PLAIN) {
        return input_refuse(error, _("This energy cannot be given in per cent."));
    }
    *value = number.value;
    return true;
}

double number_tidy(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    const double tidy = g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.12g", value), NULL);
    return (fabs(tidy - value) <= 4 * DBL_EPSILON * fabs(value) ? tidy : value) + 0.0;
}

double number_round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double leading = number_tidy(least / power);
    return number_tidy(power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10));
}

double number_round(double value, double step)
{
    return number_tidy(round(value / step) * step);
}
