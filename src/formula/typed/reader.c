/* number   = (quotient | "?") [unit] | "(" number ")"
 * quotient = [sign] (mixed | term ["/" term])
 * term     = simple [["*"] factor] | factor
 * factor   = ("√" | "sqrt") simple | "π" | "pi"
 * simple   = decimal | "(" quotient ")"
 * Only an angle may hold π, and it is then in radians. */
#include "formula/typed/reader.h"

#include "base/error.h"
#include "formula/typed/decimal.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *after_spaces(const char *at)
{
    return at + strspn(at, " ");
}

bool reader_fail(Reader *reader, const char *cause)
{
    reader->cause = cause;
    reader->doubt = NULL;
    return false;
}

bool reader_take(Reader *reader, const char *token)
{
    const char *at = after_spaces(reader->at);
    if (!g_str_has_prefix(at, token)) {
        return false;
    }
    reader->at = at + strlen(token);
    return true;
}

bool reader_take_word(Reader *reader, const char *word)
{
    const char *at = after_spaces(reader->at);
    const size_t length = strlen(word);
    if (g_ascii_strncasecmp(at, word, length) != 0 ||
        (g_ascii_isalpha(word[length - 1]) && g_ascii_isalpha(at[length]))) {
        return false;
    }
    reader->at = at + length;
    return true;
}

bool reader_is_done(const Reader *reader)
{
    return *after_spaces(reader->at) == '\0';
}

static bool take_quotient(Reader *reader, double *value);

static bool take_simple(Reader *reader, bool allow_times, double *value)
{
    if (reader_take(reader, "(")) {
        return take_quotient(reader, value) && reader_take(reader, ")");
    }
    return decimal_take(reader, allow_times, value);
}

static bool take_root_sign(Reader *reader)
{
    return reader_take(reader, "√") || reader_take(reader, "sqrt") || reader_take(reader, "根号");
}

static bool take_pi(Reader *reader)
{
    const bool taken =
        reader->measure == MEASURE_ANGLE && (reader_take(reader, "π") || reader_take(reader, "pi"));
    reader->has_pi |= taken;
    return taken;
}

static bool take_radicand(Reader *reader, double *root)
{
    if (!take_simple(reader, false, root)) {
        return false;
    }
    if (*root < 0) {
        return reader_fail(reader, _("A negative number has no square root."));
    }
    *root = sqrt(*root);
    return true;
}

static bool is_at_factor(Reader ahead)
{
    return take_root_sign(&ahead) || take_pi(&ahead);
}

static bool take_factor(Reader *reader, double *value)
{
    *value = G_PI;
    return take_pi(reader) || (take_root_sign(reader) && take_radicand(reader, value));
}

/* A divisor is never a product, since readers differ on what 1/2√3 means. */
static bool take_term(Reader *reader, bool is_divisor, double *value)
{
    if (is_at_factor(*reader)) {
        return take_factor(reader, value);
    }
    if (!take_simple(reader, !is_divisor, value)) {
        return false;
    }
    Reader ahead = *reader;
    reader_take(&ahead, "*");
    if (!is_at_factor(ahead)) {
        return true;
    }
    if (is_divisor) {
        return reader_fail(reader, _("This is ambiguous. Use brackets, as in 1/(2√3)."));
    }
    *reader = ahead;
    double factor = 0;
    const bool taken = take_factor(reader, &factor);
    *value *= factor;
    return taken;
}

static bool take_whole_number(Reader *reader, double *value)
{
    const char *start = after_spaces(reader->at);
    *value = 0;
    for (reader->at = start; g_ascii_isdigit(*reader->at); reader->at++) {
        *value = 10 * *value + g_ascii_digit_value(*reader->at);
    }
    return reader->at > start;
}

/* "1 1/2" is 3/2. Takes nothing unless a whole number and a proper fraction are there. */
static bool take_mixed(Reader *reader, double *numerator, double *divisor)
{
    Reader ahead = *reader;
    double whole = 0, above = 0, below = 0;
    if (!take_whole_number(&ahead, &whole) || !take_whole_number(&ahead, &above) ||
        !reader_take(&ahead, "/") || !take_whole_number(&ahead, &below) || above >= below) {
        return false;
    }
    *reader = ahead;
    *numerator = whole * below + above;
    *divisor = below;
    return true;
}

static bool take_quotient(Reader *reader, double *value)
{
    const bool negative = !reader_take(reader, "+") && reader_take(reader, "-");
    double divisor = 1;
    if (!take_mixed(reader, value, &divisor) &&
        (!take_term(reader, false, value) ||
         (reader_take(reader, "/") && !take_term(reader, true, &divisor)))) {
        return false;
    }
    if (divisor == 0) {
        return reader_fail(reader, _("A number cannot be divided by zero."));
    }
    reader->has_slash |= divisor != 1;
    *value /= negative ? -divisor : divisor;
    return isfinite(*value) || reader_fail(reader, _("The number is too large."));
}

bool reader_take_unit(Reader *reader, Measure measure, Reading *reading)
{
    const char *at = after_spaces(reader->at);
    reader->measure = measure;
    reader->unit_at = at;
    const size_t length = strchr(".*^", *at) == NULL ? units_match(at, measure, &reading->unit) : 0;
    if (length > 0) {
        reader->at = at + length;
        reading->has_unit = true;
    }
    return length > 0;
}

static bool take_bare_number(Reader *reader, Measure measure, Reading *reading)
{
    *reader = (Reader){.at = reader->at, .comma = reader->comma, .measure = measure};
    *reading = (Reading){.number.unknown = reader_take(reader, "?"), .unit = SI_UNIT};
    if (!reading->number.unknown && !take_quotient(reader, &reading->number.value)) {
        return false;
    }
    reading->number.is_fraction = reader->has_slash;
    if (!reader_take_unit(reader, measure, reading) && reader->has_pi) {
        reading->unit = RADIAN;
        reading->has_unit = true;
    }
    return !reader->has_pi || reading->unit.times != reading->unit.over ||
           reader_fail(reader, _("An angle with π is in radians, not degrees."));
}

bool reader_take_number(Reader *reader, Measure measure, Reading *reading)
{
    Reader inside = *reader;
    if (take_bare_number(reader, measure, reading)) {
        return true;
    }
    if (!reader_take(&inside, "(") || !take_bare_number(&inside, measure, reading) ||
        !reader_take(&inside, ")")) {
        return false;
    }
    *reader = inside;
    return true;
}

static const char *find_cause(const Reader *reader)
{
    const char *rest = after_spaces(reader->at);
    if (*rest == ',' && reader->comma == COMMA_SEPARATES && g_ascii_isdigit(rest[1])) {
        return _("On the command line a comma only separates x from y. Write decimals with a "
                 "point, and thousands with no comma.");
    }
    if (*rest == '^' && rest == reader->unit_at) {
        return _("Only ten can be raised to a power, as in 2×10^3.");
    }
    Reader ahead = *reader;
    if ((reader_take(&ahead, "*") || reader_take(&ahead, "x") || reader_take(&ahead, "X")) &&
        reader_take(&ahead, "10")) {
        return _("Write a power of ten as in 2×10^-3 or 2e-3. Below a fraction's bar, put it in "
                 "brackets.");
    }
    return NULL;
}

static bool refuse_doubt(const Reader *reader, GError **error)
{
    const size_t at = strspn(reader->doubt, DIGITS);
    g_autoptr(GString) decimal = g_string_new_len(reader->doubt, (gssize)at + 4);
    g_autoptr(GString) whole = g_string_erase(g_string_new(decimal->str), (gssize)at, 1);
    decimal->str[at] = decimal->str[at] == ',' ? '.' : ',';
    while (decimal->len > at && strchr("0.,", decimal->str[decimal->len - 1]) != NULL) {
        g_string_truncate(decimal, decimal->len - 1);
    }
    /* Translators: the two meanings of 1,500, which are 1500 and 1.5. */
    g_autofree char *advice = g_strdup_printf(_("Type %s or %s."), whole->str, decimal->str);
    return input_refuse(error, C_("two sentences", "%s %s"), reader->cause, advice);
}

/* "2m" or "u", as an exam gives a mass or a speed. */
static bool is_algebra(const char *text, Measure measure)
{
    const char *letters = measure == MEASURE_MASS ? "mM" : measure == MEASURE_SPEED ? "uUvV" : "";
    const char *letter = text + strspn(text, DIGITS " .+-/");
    return strspn(letter, letters) == 1 && *after_spaces(letter + 1) == '\0';
}

bool reader_refuse(const Reader *reader, const char *text, GError **error)
{
    if (reader->doubt != NULL) {
        return refuse_doubt(reader, error);
    }
    const char *cause = reader->cause != NULL ? reader->cause : find_cause(reader);
    if (cause == NULL && is_algebra(text, reader->measure)) {
        cause = _("Carom works with numbers, not letters. Choose a number for the letter: for 2m "
                  "and 3m, type 2 and 3.");
    }
    if (cause != NULL) {
        return input_refuse(error, "%s", cause);
    }
    g_autofree char *excerpt = input_dup_excerpt(text);
    const char *unit = reader->unit_at;
    if (unit == NULL || strchr(DIGITS ".,;+-*/^()<>[]@", *unit) != NULL) {
        return input_refuse(error, _("“%s” is not a number. Try the form 2.5, 2/3 or 1e-3."),
                            excerpt);
    }
    if (reader->measure == MEASURE_PLAIN) {
        return input_refuse(error, _("“%s” is not a number alone. No unit fits here."), excerpt);
    }
    g_autofree char *name = g_strndup(unit, strcspn(unit, ",;@)>]"));
    return units_refuse(g_strchomp(name), reader->measure, error);
}

bool reading_convert(Reading reading, TypedNumber *number, GError **error)
{
    TypedNumber result = reading.number;
    if (reading.unit.times != reading.unit.over) {
        result.value = number_tidy(result.value * reading.unit.times / reading.unit.over);
        result.is_fraction = false;
        result.is_converted = !reading.unit.is_share && result.value != 0;
    }
    if (!isfinite(result.value)) {
        return input_refuse(error, _("The number is too large."));
    }
    result.value += 0.0; /* −0 + 0 = 0 */
    result.is_share = reading.unit.is_share;
    *number = result;
    return true;
}
