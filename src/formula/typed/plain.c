#include "formula/typed/plain.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MAX_TYPED_LENGTH = 200 }; /* in bytes */

/* Unicode's own normal forms will not do: they turn 2² into 22, and 1½ into 11/2. */
static gunichar plain_character(gunichar character)
{
    if (character >= U'！' && character <= U'～') {
        return character - U'！' + '!';
    }
    if (g_unichar_isdigit(character)) {
        return '0' + g_unichar_digit_value(character);
    }
    switch (character) {
    case U'−':
    case U'–':
    case U'—':
    case U'‐':
    case U'‑':
        return '-';
    case U'。':
    case U'｡':
    case U'٫':
        return '.';
    case U'×':
    case U'·':
    case U'⋅':
    case U'∙':
    case U'✕':
        return '*';
    case U'÷':
    case U'⁄':
    case U'∕':
        return '/';
    case U'∠':
        return '@';
    case U'⟨':
    case U'〈':
    case U'\u2329':
        return '<';
    case U'⟩':
    case U'〉':
    case U'\u232a':
        return '>';
    case U'µ':
        return U'μ';
    case U'ϕ':
        return U'φ';
    case U'ϑ':
        return U'θ';
    case U'’':
        return '\'';
    case U'î':
        return 'i';
    case U'ĵ':
        return 'j';
    default:
        return g_unichar_isspace(character) ? ' ' : character;
    }
}

/* What a superscript stands for, or '\0'. */
static char lowered(gunichar character)
{
    static const gunichar raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
    size_t i = 0;
    while (raised[i] != 0 && raised[i] != character) {
        i++;
    }
    return "0123456789-+"[i];
}

/* "1½" becomes "1 1/2", and "½u" becomes "(1/2)u". */
static void append_fraction(GString *plain, gunichar fraction)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const size_t count = g_unichar_fully_decompose(fraction, TRUE, parts, G_N_ELEMENTS(parts));
    size_t end = plain->len;
    while (end > 0 && plain->str[end - 1] == ' ') {
        end--;
    }
    const bool is_mixed = end > 0 && g_ascii_isdigit(plain->str[end - 1]);
    g_string_append_c(plain, is_mixed ? ' ' : '(');
    for (size_t i = 0; i < count; i++) {
        g_string_append_unichar(plain, plain_character(parts[i]));
    }
    g_string_append(plain, is_mixed ? "" : ")");
}

static bool is_subscript(gunichar character)
{
    return character >= U'₀' && character <= U'₉';
}

/* A letter in mathematical italics, as it is pasted from a paper, is the letter. */
static void append_character(GString *plain, gunichar character)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = {character};
    if ((character >= U'𝐀' && character <= U'𝟋') || character == U'ℎ') {
        g_unichar_fully_decompose(character, TRUE, parts, G_N_ELEMENTS(parts));
    }
    const bool is_less = character == U'≤' || character == U'⩽';
    if (is_less || character == U'≥' || character == U'⩾') {
        g_string_append(plain, is_less ? "<=" : ">=");
    } else {
        g_string_append_unichar(plain, plain_character(parts[0]));
    }
}

static bool is_fraction(gunichar character)
{
    return (character >= U'¼' && character <= U'¾') || (character >= U'⅐' && character <= U'⅞');
}

/* Marks that come with pasted text, and the hat of a unit vector. */
static bool is_ignored(gunichar character)
{
    return g_unichar_type(character) == G_UNICODE_FORMAT || character == U'\u0302';
}

char *plain_dup_text(const char *text, GError **error)
{
    if (strlen(text) > MAX_TYPED_LENGTH) {
        input_refuse(error, _("This is too long to be a number."));
        return NULL;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) plain = g_string_new(NULL);
    bool in_superscript = false, in_subscript = false;
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char low = lowered(character);
        if (low != '\0') {
            g_string_append_c(g_string_append(plain, in_superscript ? "" : "^"), low);
        } else if (is_subscript(character)) {
            g_string_append_printf(plain, "%s%u", in_subscript ? "" : "_", character - U'₀');
        } else if (is_fraction(character)) {
            append_fraction(plain, character);
        } else if (!is_ignored(character)) {
            g_string_append(plain, in_superscript ? " " : "");
            append_character(plain, character);
        }
        in_subscript = is_subscript(character);
        in_superscript = low != '\0';
    }
    if (*g_strstrip(plain->str) == '\0') {
        input_refuse(error, _("Enter a number."));
        return NULL;
    }
    return g_strdup(plain->str);
}
