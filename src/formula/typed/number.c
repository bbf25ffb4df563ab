/* number = [sign] term ["/" term] [unit]
 * term   = simple [["*"] factor] | factor
 * factor = ("√" | "sqrt") simple | "π" | "pi"
 * simple = decimal | "(" number ")"
 * Only an angle may hold π, and it is then in radians. */
#include "formula/typed/number.h"

#include "base/error.h"
#include "formula/typed/units.h"

#include <errno.h>
#include <float.h>
#include <glib/gi18n.h>
#include <string.h>

enum { MAX_TYPED_LENGTH = 200 }; /* which also bounds the depth of brackets */

#define DIGITS "0123456789"

typedef struct {
    const char *at;
    CommaRule comma;
    bool is_angle, has_pi;
    const char *cause; /* of a failure, where there is more to say than "not a number" */
} Parser;

static bool fail(Parser *parser, const char *cause)
{
    parser->cause = cause;
    return false;
}

static bool take(Parser *parser, const char *token)
{
    const char *at = parser->at + strspn(parser->at, " ");
    if (!g_str_has_prefix(at, token)) {
        return false;
    }
    parser->at = at + strlen(token);
    return true;
}

static size_t take_digits(Parser *parser, GString *out)
{
    const size_t count = strspn(parser->at, DIGITS);
    g_string_append_len(out, parser->at, (gssize)count);
    parser->at += count;
    return count;
}

/* "e-3", or "×10^-3" as books print it. Takes nothing unless the whole of one is there. */
static void take_exponent(Parser *parser, GString *out, bool allow_times)
{
    Parser ahead = *parser;
    if (g_ascii_tolower(*ahead.at) == 'e') {
        ahead.at++;
    } else if (!allow_times || !(take(&ahead, "*") || take(&ahead, "x")) || !take(&ahead, "10^")) {
        return;
    }
    const bool negative = *ahead.at == '-';
    ahead.at += negative || *ahead.at == '+';
    if (g_ascii_isdigit(*ahead.at)) {
        take_digits(&ahead, g_string_append(out, negative ? "e-" : "e"));
        *parser = ahead;
    }
}

static bool parse_decimal(Parser *parser, bool allow_times, double *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    parser->at += strspn(parser->at, " ");
    const size_t whole = take_digits(parser, text);
    const bool comma = *parser->at == ',' && parser->comma != COMMA_SEPARATES;
    size_t decimals = 0;
    if (comma || *parser->at == '.') {
        parser->at++;
        decimals = take_digits(parser, g_string_append_c(text, '.'));
    }
    if (whole + decimals == 0 || (comma && decimals == 0)) {
        return false;
    }
    if (comma && parser->comma == COMMA_IF_CLEAR && decimals == 3 && whole >= 1 && whole <= 3 &&
        text->str[0] != '0') {
        return fail(parser, _("The comma is ambiguous: it could mark thousands or decimals. Leave "
                              "it out, or use a point."));
    }
    take_exponent(parser, text, allow_times);
    *value = g_ascii_strtod(text->str, NULL);
    if (errno == ERANGE) {
        return fail(parser, *value > 1 ? _("The number is too large.")
                                       : _("The number is too close to zero."));
    }
    return true;
}

static bool parse_quotient(Parser *parser, double *value);

static bool parse_simple(Parser *parser, bool allow_times, double *value)
{
    if (take(parser, "(")) {
        return parse_quotient(parser, value) && take(parser, ")");
    }
    return parse_decimal(parser, allow_times, value);
}

static bool take_root_sign(Parser *parser)
{
    return take(parser, "√") || take(parser, "sqrt");
}

static bool take_pi(Parser *parser)
{
    const bool taken = parser->is_angle && (take(parser, "π") || take(parser, "pi"));
    parser->has_pi |= taken;
    return taken;
}

static bool parse_radicand(Parser *parser, double *root)
{
    if (!parse_simple(parser, false, root)) {
        return false;
    }
    if (*root < 0) {
        return fail(parser, _("A negative number has no square root."));
    }
    *root = sqrt(*root);
    return true;
}

static bool is_at_factor(Parser ahead)
{
    return take_root_sign(&ahead) || take_pi(&ahead);
}

static bool parse_factor(Parser *parser, double *value)
{
    *value = G_PI;
    return take_pi(parser) || (take_root_sign(parser) && parse_radicand(parser, value));
}

/* A divisor is never a product, since readers differ on what 1/2√3 means. */
static bool parse_term(Parser *parser, bool is_divisor, double *value)
{
    if (is_at_factor(*parser)) {
        return parse_factor(parser, value);
    }
    if (!parse_simple(parser, !is_divisor, value)) {
        return false;
    }
    Parser ahead = *parser;
    take(&ahead, "*");
    if (!is_at_factor(ahead)) {
        return true;
    }
    if (is_divisor) {
        return fail(parser, _("This is ambiguous. Use brackets, as in 1/(2√3)."));
    }
    *parser = ahead;
    double factor = 0;
    const bool parsed = parse_factor(parser, &factor);
    *value *= factor;
    return parsed;
}

static bool parse_quotient(Parser *parser, double *value)
{
    const bool negative = !take(parser, "+") && take(parser, "-");
    double divisor = 1;
    if (!parse_term(parser, false, value) ||
        (take(parser, "/") && !parse_term(parser, true, &divisor))) {
        return false;
    }
    if (divisor == 0) {
        return fail(parser, _("A number cannot be divided by zero."));
    }
    *value /= negative ? -divisor : divisor;
    return isfinite(*value) || fail(parser, _("The number is too large."));
}

static bool refuse_text(const char *text, const char *cause, GError **error)
{
    g_autofree char *excerpt = input_dup_excerpt(text);
    return cause != NULL
               ? input_refuse(error, "%s", cause)
               : input_refuse(error, _("“%s” is not a number. Try the form 2.5, 2/3 or 1e-3."),
                              excerpt);
}

/* Converts by the unit in `rest`, which is what follows the number in `text`. */
static bool apply_unit(const char *text, const char *rest, Measure measure, double *value,
                       GError **error)
{
    rest += strspn(rest, " ");
    const Unit *unit = units_find(rest, measure);
    if (unit == NULL) {
        const bool is_word = *rest == '\0' || strchr(DIGITS ".,+-*/^()", *rest) == NULL;
        if (!is_word || measure == MEASURE_PLAIN) {
            return refuse_text(text, NULL, error);
        }
        g_autofree char *excerpt = input_dup_excerpt(rest);
        return input_refuse(error, _("“%s” is not a unit that fits here (%s, …)."), excerpt,
                            units_get_usual(measure));
    }
    if (unit->times != unit->over) {
        *value = number_tidy(*value * unit->times / unit->over);
    }
    *value += 0.0; /* −0 + 0 = 0 */
    return isfinite(*value) || input_refuse(error, _("The number is too large."));
}

static char *dup_plain_text(const char *text, GError **error)
{
    if (strlen(text) > MAX_TYPED_LENGTH) {
        input_refuse(error, _("This is too long to be a number."));
        return NULL;
    }
    g_autofree char *plain = typed_dup_plain(text);
    if (*plain == '\0') {
        input_refuse(error, _("Enter a number."));
        return NULL;
    }
    return g_steal_pointer(&plain);
}

bool number_parse(const char *text, Measure measure, CommaRule comma, double *value, GError **error)
{
    g_autofree char *plain = dup_plain_text(text, error);
    if (plain == NULL) {
        return false;
    }
    Parser parser = {.at = plain, .comma = comma, .is_angle = measure == MEASURE_ANGLE};
    double result = 0;
    if (!parse_quotient(&parser, &result)) {
        return refuse_text(text, parser.cause, error);
    }
    const char *unit = parser.has_pi && *parser.at == '\0' ? "rad" : parser.at;
    if (parser.has_pi && units_find(unit, measure) == units_find("°", measure)) {
        return input_refuse(error, _("An angle with π is in radians, not degrees."));
    }
    if (!apply_unit(text, unit, measure, &result, error)) {
        return false;
    }
    *value = result;
    return true;
}

static bool parse_polar(const char *speed_text, const char *angle_text, CommaRule comma,
                        Vec2 *velocity, Polar *polar, GError **error)
{
    double speed = 0;
    double angle = 0;
    if (!number_parse(speed_text, MEASURE_SPEED, comma, &speed, error) ||
        !number_parse(angle_text, MEASURE_ANGLE, comma, &angle, error)) {
        return false;
    }
    if (speed < 0) {
        return input_refuse(error, _("A speed cannot be negative. The angle gives the direction."));
    }
    *velocity = vec2_polar(speed, angle);
    *polar = (Polar){speed, angle};
    return true;
}

/* "3,4 km/h" and "(3, 4) km/h": a unit at the end alone serves both components. */
static bool parse_shared_unit(const char *plain, const char *separator, bool bracketed,
                              CommaRule comma, Vec2 *velocity)
{
    Parser parser = {.at = plain, .comma = comma};
    Vec2 result = {0};
    const bool parsed = (!bracketed || take(&parser, "(")) && parse_quotient(&parser, &result.x) &&
                        take(&parser, separator) && parse_quotient(&parser, &result.y) &&
                        (!bracketed || take(&parser, ")")) &&
                        apply_unit(plain, parser.at, MEASURE_SPEED, &result.x, NULL) &&
                        apply_unit(plain, parser.at, MEASURE_SPEED, &result.y, NULL);
    if (parsed) {
        *velocity = result;
    }
    return parsed;
}

bool number_parse_velocity(const char *text, CommaRule comma, Vec2 *velocity, Polar *polar,
                           GError **error)
{
    g_autofree char *plain = dup_plain_text(text, error);
    if (plain == NULL) {
        return false;
    }
    const bool by_angle = strchr(plain, '@') != NULL;
    const bool by_comma = comma == COMMA_SEPARATES && strchr(plain, ';') == NULL;
    const char *separator = by_angle ? "@" : by_comma ? "," : ";";
    g_auto(GStrv) parts = g_strsplit(plain, separator, -1);
    if (g_strv_length(parts) > 2) {
        return input_refuse(error, _("A velocity is one number, two components, or speed@angle."));
    }
    if (by_angle) {
        return parse_polar(parts[0], parts[1], comma, velocity, polar, error);
    }
    if (parse_shared_unit(plain, separator, true, comma, velocity) ||
        parse_shared_unit(plain, separator, false, comma, velocity)) {
        return true;
    }
    Vec2 result = {0};
    if (!number_parse(parts[0], MEASURE_SPEED, comma, &result.x, error) ||
        (parts[1] != NULL && !number_parse(parts[1], MEASURE_SPEED, comma, &result.y, error))) {
        return false;
    }
    *velocity = result;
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
