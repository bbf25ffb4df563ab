#include "formula/typed/number.h"

#include "base/error.h"
#include "formula/digits/digits.h"
#include "formula/typed/cell.h"
#include "formula/typed/decimal.h"
#include "formula/typed/plain.h"

#include <float.h>
#include <glib/gi18n.h>
#include <string.h>

CommaRule number_get_comma_rule(void)
{
    return digits_local_style().decimal_comma ? COMMA_IS_DECIMAL : COMMA_IF_CLEAR;
}

bool number_check_argument(const char *text, bool decimal_comma, GError **error)
{
    g_autofree char *plain = plain_dup_text(text, NULL);
    if (plain == NULL || !decimal_comma) {
        return true;
    }
    const bool has_pair = strpbrk(plain, ";(<[") != NULL;
    for (const char *at = plain; (at = strpbrk(at, DIGITS)) != NULL; at += strspn(at, DIGITS ".")) {
        const char *mark = at + strspn(at, DIGITS);
        Reader reader = {0};
        if (decimal_is_grouped(at, '.')) {
            decimal_refuse_grouped(&reader, at);
            return reader_refuse(&reader, text, error);
        }
        if (!has_pair && *mark == ',' && g_ascii_isdigit(mark[1]) && strchr(plain, '.') == NULL) {
            return number_refuse_comma(error);
        }
    }
    return true;
}

bool number_refuse_comma(GError **error)
{
    return input_refuse(error, _("The comma is ambiguous: this could be one number or two. Write "
                                 "a decimal as 3.4, and a vector as (3; 4)."));
}

bool number_parse(const char *text, Measure measure, CommaRule comma, double *value, GError **error)
{
    g_autoptr(Cell) cell = cell_read_numbers(text, measure, SHAPE_NUMBER, comma, error);
    if (cell == NULL) {
        return false;
    }
    if (cell->part[0] == NULL) {
        return input_refuse(error, _("This cannot be left unknown. Enter a number."));
    }
    if (cell->is_share) {
        return input_refuse(error, _("This energy cannot be given in per cent."));
    }
    *value = cell_get_value(cell, 0);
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
