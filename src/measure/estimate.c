#include "measure/estimate.h"

#include "base/error.h"
#include "formula/digits/digits.h"
#include "formula/typed/plain.h"
#include "formula/typed/units.h"

#include <glib/gi18n.h>
#include <string.h>

/* The first unit in plain text. Its length is 0 if there is none. */
static Unit find_unit(const char *text, Measure measure)
{
    Unit unit = {0};
    for (const char *at = text; at != NULL && *at != '\0'; at = g_utf8_next_char(at)) {
        if ((at == text || !g_ascii_isalpha(at[-1])) && units_match(at, measure, &unit) > 0) {
            break;
        }
    }
    return unit;
}

/* The value, and then the uncertainty or NULL. One with no unit gets that of the other. */
static GStrv split(const char *text, Measure measure)
{
    g_autoptr(GString) whole = g_string_new(text);
    g_string_replace(whole, "+/-", "±", 0);
    g_string_replace(whole, "+-", "±", 0);
    GStrv parts = g_strsplit(whole->len > 0 ? whole->str : " ", "±", 2);
    if (parts[1] == NULL) {
        return parts;
    }
    g_autofree char *value = plain_dup_text(g_strstrip(parts[0]), NULL);
    g_autofree char *error = plain_dup_text(g_strstrip(parts[1]), NULL);
    const Unit units[2] = {find_unit(value, measure), find_unit(error, measure)};
    for (int i = 0; i < 2 && error != NULL && strchr(error, '%') == NULL; i++) {
        const Unit other = units[1 - i];
        if (units[i].length == 0 && other.times != other.over && !other.is_share) {
            g_autofree char *bare = parts[i];
            parts[i] = g_strdup_printf("%s %.*s", bare, (int)other.length, other.name);
        }
    }
    return parts;
}

bool estimate_check(Estimate estimate, GError **error)
{
    if (estimate.error < 0) {
        return input_refuse(error, _("An uncertainty cannot be negative."));
    }
    return fmax(fabs(estimate.value), estimate.error) <= LARGEST_READING ||
           input_refuse(error, _("The number is too large."));
}

static bool read_error(const char *text, Measure measure, CommaRule comma, double size,
                       double *spread, GError **error)
{
    const bool is_share = text != NULL && g_str_has_suffix(text, "%");
    if (text != NULL &&
        !number_parse(text, is_share ? MEASURE_PLAIN : measure, comma, spread, error)) {
        return false;
    }
    *spread *= is_share ? size : 1;
    return estimate_check((Estimate){size, *spread}, error);
}

bool estimate_parse(const char *text, Measure measure, CommaRule comma, Estimate *estimate,
                    GError **error)
{
    g_auto(GStrv) parts = split(text, measure);
    Estimate read = {0};
    if (!number_parse(parts[0], measure, comma, &read.value, error) ||
        !read_error(parts[1], measure, comma, fabs(read.value), &read.error, error)) {
        return false;
    }
    *estimate = read;
    return true;
}

Vec2 estimate_get_cell_vector(const Cell *cell)
{
    const double first = cell_get_value(cell, 0);
    const double second = cell->form == CELL_SINGLE ? 0 : cell_get_value(cell, 1);
    return cell->form == CELL_BOUND || isnan(first + second) ? vec2(NAN, 0)
           : cell->form == CELL_POLAR                        ? vec2_polar(first, second)
                                                             : vec2(first, second);
}

bool estimate_parse_velocity(const char *text, CommaRule comma, VectorEstimate *velocity,
                             GError **error)
{
    g_auto(GStrv) parts = split(text, MEASURE_SPEED);
    VectorEstimate read = {0};
    /* A reading such as 0,5 is one number, so a vector needs its brackets. */
    if (*parts[0] == '(' || !number_parse(parts[0], MEASURE_SPEED, comma, &read.value.x, NULL)) {
        g_autoptr(Cell) cell =
            cell_read_numbers(parts[0], MEASURE_SPEED, SHAPE_VECTOR, comma, error);
        if (cell == NULL) {
            return false;
        }
        read.value = estimate_get_cell_vector(cell);
    }
    if (isnan(read.value.x)) {
        return input_refuse(error, _("This cannot be left unknown. Enter a number."));
    }
    if (!read_error(parts[1], MEASURE_SPEED, comma, vec2_length(read.value), &read.error, error)) {
        return false;
    }
    *velocity = read;
    return true;
}

/* An uncertainty keeps one digit, or two where rounding to one would change it by a third. */
static double get_last_place(double error)
{
    return pow(10, floor(log10(error / 1.95)));
}

double estimate_round(Estimate estimate)
{
    return estimate.error > 0 && isfinite(estimate.value + estimate.error)
               ? number_round(estimate.value, get_last_place(estimate.error))
               : estimate.value;
}

static bool is_written_out(double value, double error)
{
    const double place = error > 0 ? get_last_place(error) : 0;
    return place >= 1e-9 && place <= 1 && fabs(value) < 1e7;
}

static char *dup_down_to(double value, double error, Style style)
{
    const double place = get_last_place(error);
    if (!is_written_out(value, error)) {
        return digits_to_text(value, style);
    }
    char format[16], digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%df", (int)lround(-log10(place)));
    const double rounded = number_round(value, place);
    g_ascii_formatd(digits, sizeof digits, format, fabs(rounded));
    g_strdelimit(digits, ".", style.decimal_comma ? ',' : '.');
    return g_strconcat(rounded < 0 ? "−" : "", digits, NULL);
}

char *estimate_dup_value_text(Estimate estimate, Style style)
{
    return estimate.error > 0 ? dup_down_to(estimate.value, estimate.error, style)
                              : digits_to_text(estimate.value, style);
}

char *estimate_dup_vector_value_text(VectorEstimate vector, bool in_plane, Style style)
{
    g_autofree char *x = estimate_dup_value_text((Estimate){vector.value.x, vector.error}, style);
    g_autofree char *y = estimate_dup_value_text((Estimate){vector.value.y, vector.error}, style);
    return in_plane ? g_strdup_printf("(%s%c %s)", x, style.decimal_comma ? ';' : ',', y)
                    : g_steal_pointer(&x);
}

char *estimate_dup_vector_text(VectorEstimate vector, bool in_plane, Style style)
{
    g_autofree char *value = estimate_dup_vector_value_text(vector, in_plane, style);
    if (vector.error == 0) {
        return g_steal_pointer(&value);
    }
    g_autofree char *error = dup_down_to(vector.error, vector.error, style);
    return g_strdup_printf("%s ± %s", value, error);
}

char *estimate_dup_text(Estimate estimate, Style style)
{
    return estimate_dup_vector_text((VectorEstimate){{estimate.value, 0}, estimate.error}, false,
                                    style);
}

static Maths *to_maths(double value, double error, Style style)
{
    if (!is_written_out(value, error)) {
        return digits_to_maths(value, style);
    }
    g_autofree char *text = dup_down_to(value, error, style);
    return maths_leaf(MATHS_NUMBER, text);
}

Maths *estimate_to_maths(Estimate estimate, Style style)
{
    Maths *value = to_maths(estimate.value, estimate.error, style);
    return estimate.error > 0 ? MATHS(MATHS_ROW, value, maths_leaf(MATHS_OPERATOR, "±"),
                                      to_maths(estimate.error, estimate.error, style))
                              : value;
}
