#include "formula/typed/decimal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

enum { GROUP = 3 };

static size_t count_digits(const char *at)
{
    return strspn(at, DIGITS);
}

static size_t take_digits(Reader *reader, GString *out)
{
    const size_t count = count_digits(reader->at);
    g_string_append_len(out, reader->at, (gssize)count);
    reader->at += count;
    return count;
}

static bool is_at_group(const char *at, char mark)
{
    return *at == mark && count_digits(at + 1) == GROUP;
}

bool decimal_is_grouped(const char *at, char mark)
{
    const size_t count = count_digits(at);
    return count >= 1 && count <= GROUP && *at != '0' && is_at_group(at + count, mark);
}

/* A comma or a point marks thousands only where it cannot be the decimal mark, because it comes
 * twice or the other follows it: "1,200,000", "1.200,5". */
static bool marks_thousands(const Reader *reader, char mark)
{
    if (!decimal_is_grouped(reader->at, mark)) {
        return false;
    }
    const char *next = reader->at + count_digits(reader->at) + 1 + GROUP;
    return mark == ' ' || mark == '\'' ||
           (reader->comma != COMMA_SEPARATES && (*next == '.' || *next == ',') &&
            (*next == mark ? is_at_group(next, mark) : g_ascii_isdigit(next[1])));
}

/* Returns the mark between its groups, or '\0'. */
static char take_whole_part(Reader *reader, GString *out)
{
    const char *mark = " ',.";
    while (*mark != '\0' && !marks_thousands(reader, *mark)) {
        mark++;
    }
    take_digits(reader, out);
    while (*mark != '\0' && is_at_group(reader->at, *mark)) {
        reader->at++;
        take_digits(reader, out);
    }
    return *mark;
}

/* Long decimals are grouped by spaces too: "0.000 25". */
static size_t take_decimals(Reader *reader, GString *out)
{
    const size_t count = take_digits(reader, out);
    for (size_t last = count; last == GROUP && *reader->at == ' ';) {
        last = count_digits(reader->at + 1);
        if (last == 0 || last > GROUP || g_str_has_prefix(reader->at, " 10^")) {
            break;
        }
        reader->at++;
        take_digits(reader, out);
    }
    return count;
}

static bool take_exponent(Reader *reader, GString *out)
{
    const bool negative = *reader->at == '-';
    reader->at += negative || *reader->at == '+';
    if (!g_ascii_isdigit(*reader->at)) {
        return false;
    }
    take_digits(reader, g_string_append(out, negative ? "e-" : "e"));
    return true;
}

/* "10^-3", "10^(-3)", "10^{-3}" or "10**-3". */
static bool take_power_of_ten(Reader *reader, GString *out)
{
    if (!reader_take(reader, "10") || !(reader_take(reader, "^") || reader_take(reader, "**"))) {
        return false;
    }
    const char *closer = reader_take(reader, "(") ? ")" : reader_take(reader, "{") ? "}" : NULL;
    reader->at += strspn(reader->at, " ");
    return take_exponent(reader, out) && (closer == NULL || reader_take(reader, closer));
}

static bool take_times(Reader *reader)
{
    return reader_take(reader, "*") || reader_take(reader, "x") || reader_take(reader, "X");
}

/* Takes nothing unless the whole of "e-3" or "×10^-3" is there. */
static void take_scale(Reader *reader, GString *out, bool allow_times)
{
    Reader ahead = *reader;
    const size_t length = out->len;
    const bool by_letter = g_ascii_tolower(*ahead.at) == 'e';
    ahead.at += by_letter;
    if (by_letter ? take_exponent(&ahead, out)
                  : allow_times && take_times(&ahead) && take_power_of_ten(&ahead, out)) {
        *reader = ahead;
    } else {
        g_string_truncate(out, length);
    }
}

bool decimal_refuse_grouped(Reader *reader, const char *at)
{
    const size_t count = count_digits(at);
    const bool is_comma = at[count] == ',';
    g_autoptr(GString) decimal = g_string_new_len(at, (gssize)count + 1 + GROUP);
    g_autoptr(GString) whole = g_string_erase(g_string_new(decimal->str), (gssize)count, 1);
    decimal->str[count] = is_comma ? '.' : ',';
    while (decimal->len > count && strchr("0.,", decimal->str[decimal->len - 1]) != NULL) {
        g_string_truncate(decimal, decimal->len - 1);
    }
    /* Translators: the two meanings of 1,500, which are 1500 and 1.5. */
    g_autofree char *advice = g_strdup_printf(_("Type %s or %s."), whole->str, decimal->str);
    return reader_fail(reader, C_("two sentences", "%s %s"),
                       is_comma ? _("The comma is ambiguous: it could mark thousands or decimals.")
                                : _("The point is ambiguous: it could mark thousands or decimals."),
                       advice);
}

static bool take_mantissa(Reader *reader, GString *out)
{
    const char *start = reader->at;
    const char group_mark = take_whole_part(reader, out);
    const bool has_whole_part = reader->at > start;
    const bool is_in_pair = reader->comma == COMMA_SEPARATES && reader->depth > 0;
    if (group_mark == '\0' && !is_in_pair &&
        decimal_is_grouped(start, reader->comma == COMMA_IS_DECIMAL ? '.' : ',')) {
        return decimal_refuse_grouped(reader, start);
    }
    const char mark = *reader->at;
    const bool is_comma =
        mark == ',' && reader->comma != COMMA_SEPARATES && g_ascii_isdigit(reader->at[1]);
    if ((!is_comma && mark != '.') || mark == group_mark) {
        return has_whole_part;
    }
    reader->at++;
    const size_t decimals = take_decimals(reader, g_string_append_c(out, '.'));
    reader->has_final_zero |= decimals > 0 && reader->at[-1] == '0';
    return has_whole_part || decimals > 0;
}

static bool could_hold_letter_e(const char *at)
{
    at += count_digits(at);
    return at[0] == 'e' && (at[1] == '+' || at[1] == '-') && count_digits(at + 2) == 1;
}

bool decimal_take(Reader *reader, bool allow_times, double *value)
{
    g_autoptr(GString) text = g_string_new("1");
    reader->at += strspn(reader->at, " ");
    reader->e_at = could_hold_letter_e(reader->at) ? reader->at : reader->e_at;
    Reader ahead = *reader;
    if (take_power_of_ten(&ahead, text)) {
        *reader = ahead;
    } else if (take_mantissa(reader, g_string_truncate(text, 0))) {
        take_scale(reader, text, allow_times);
    } else {
        return false;
    }
    *value = g_ascii_strtod(text->str, NULL);
    if (errno == ERANGE) {
        return reader_fail(reader, *value > 1 ? _("The number is too large.")
                                              : _("The number is too close to zero."));
    }
    return true;
}
