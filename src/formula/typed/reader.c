#include "formula/typed/reader.h"

#include "base/error.h"
#include "formula/typed/units.h"

#include <glib/gi18n.h>
#include <string.h>

const char *reader_peek(const Reader *reader)
{
    return reader->at + strspn(reader->at, " ");
}

bool reader_is_done(const Reader *reader)
{
    return *reader_peek(reader) == '\0';
}

bool reader_take(Reader *reader, const char *token)
{
    const char *at = reader_peek(reader);
    if (!g_str_has_prefix(at, token)) {
        return false;
    }
    reader->at = at + strlen(token);
    return true;
}

bool reader_take_word(Reader *reader, const char *word)
{
    const char *at = reader_peek(reader);
    const size_t length = strlen(word);
    if (g_ascii_strncasecmp(at, word, length) != 0 ||
        (g_ascii_isalpha(word[length - 1]) && g_ascii_isalpha(at[length]))) {
        return false;
    }
    reader->at = at + length;
    return true;
}

bool reader_fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(reader->cause, sizeof reader->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool reader_finish(Reader *reader)
{
    if (reader_has_failed(reader) || !reader_is_done(reader)) {
        return false;
    }
    if (reader->e_at == NULL || !reader->has_letter) {
        return true;
    }
    const char *e = strchr(reader->e_at, 'e');
    g_autofree char *factor = g_strndup(reader->e_at, e - reader->e_at);
    g_autofree char *sum = g_strdup_printf("%s*%.3s", factor, e);
    g_autofree char *power = g_strdup_printf("%s*10^%.2s", factor, e + 1);
    return reader_fail(reader, _("The e could be a letter or a power of ten. Type %s or %s."), sum,
                       power);
}

bool reader_refuse(const Reader *reader, const char *text, GError **error)
{
    if (reader_has_failed(reader)) {
        g_autofree char *cause = g_utf8_make_valid(reader->cause, -1);
        return input_refuse(error, "%s", cause);
    }
    g_autofree char *excerpt = input_dup_excerpt(text);
    const char *unit = reader->unit_at;
    if (unit == NULL || strchr(DIGITS ".,;+-*/^()<>=[]@", *unit) != NULL) {
        return input_refuse(
            error,
            reader->takes_letters
                ? _("“%s” is not a number or a formula. Try the form 2.5, 2/3 or 2u.")
                : _("“%s” is not a number. Try the form 2.5, 2/3 or 1e-3."),
            excerpt);
    }
    if (reader->measure == MEASURE_PLAIN || reader->takes_any_unit) {
        return input_refuse(error, _("“%s” is not a number alone. No unit fits here."), excerpt);
    }
    g_autofree char *name = g_strndup(unit, strcspn(unit, ",;@)>]+"));
    units_refuse(g_strchomp(name), reader->measure, error);
    if (error != NULL && reader->takes_letters && strlen(name) <= 2 && g_ascii_isalpha(*name)) {
        g_autofree char *refusal = (*error)->message;
        g_autofree char *advice = g_strdup_printf(_("For letters, type 2*%s."), name);
        (*error)->message = g_strdup_printf(C_("two sentences", "%s %s"), refusal, advice);
    }
    return false;
}
