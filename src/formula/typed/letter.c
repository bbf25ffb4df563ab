#include "formula/typed/letter.h"

#include <glib/gi18n.h>
#include <string.h>

enum { LONGEST_SUBSCRIPT = 8 };

/* The last two need a backslash, since they are also n × u and x i. */
static const char *const GREEK[][2] = {
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"},
    {"zeta", "ζ"},  {"eta", "η"},  {"theta", "θ"}, {"kappa", "κ"}, {"lambda", "λ"},
    {"mu", "μ"},    {"rho", "ρ"},  {"sigma", "σ"}, {"tau", "τ"},   {"phi", "φ"},
    {"chi", "χ"},   {"psi", "ψ"},  {"omega", "ω"}, {"nu", "ν"},    {"xi", "ξ"},
};
enum { BARE_NAMES = G_N_ELEMENTS(GREEK) - 2 };

/* "mu" is the μ of friction, but a momentum of 3mu is 3 × m × u. */
static bool is_mu(Reader *reader, const char *at)
{
    if (reader->measure == MEASURE_IMPULSE || (reader->measure == MEASURE_ENERGY && at[2] == '^')) {
        return false;
    }
    const bool follows_number = at > reader->start && g_ascii_isdigit(at[-1]);
    return reader->measure == MEASURE_PLAIN || (reader->takes_any_unit && !follows_number) ||
           reader_fail(reader, _("“mu” could be m × u or μ. Type m*u or \\mu."));
}

static bool take_greek_name(Reader *reader, char name[LETTER_SIZE])
{
    const bool has_backslash = *reader_peek(reader) == '\\';
    const char *at = reader_peek(reader) + has_backslash;
    for (size_t i = 0; i < (has_backslash ? G_N_ELEMENTS(GREEK) : BARE_NAMES); i++) {
        if (g_str_has_prefix(at, GREEK[i][0]) &&
            (has_backslash || !g_str_equal(GREEK[i][0], "mu") || is_mu(reader, at))) {
            g_strlcpy(name, GREEK[i][1], LETTER_SIZE);
            reader->at = at + strlen(GREEK[i][0]);
            return true;
        }
    }
    return false;
}

static bool take_glyph(Reader *reader, char name[LETTER_SIZE])
{
    const char *at = reader_peek(reader);
    const gunichar glyph = g_utf8_get_char(at);
    const bool is_greek = (glyph >= U'α' && glyph <= U'ω') || (glyph >= U'Α' && glyph <= U'Ω');
    if ((!g_ascii_isalpha(*at) && !is_greek) || *at == 'i' || *at == 'j' || glyph == U'π' ||
        glyph == U'Δ') {
        return false;
    }
    name[g_unichar_to_utf8(glyph, name)] = '\0';
    reader->at = g_utf8_next_char(at);
    return true;
}

static bool take_subscript(Reader *reader, char name[LETTER_SIZE])
{
    const bool is_marked = *reader->at == '_', is_braced = is_marked && reader->at[1] == '{';
    const char *at = reader->at + is_marked + is_braced;
    size_t length = strspn(at, DIGITS);
    if (is_marked && length == 0) {
        while (g_ascii_isalpha(at[length])) {
            length++;
        }
        length -= length > 1 && at[length] == '_'; /* m_Au_A */
    }
    if (length == 0 || length > LONGEST_SUBSCRIPT || (is_braced && at[length] != '}')) {
        return !is_marked && length == 0;
    }
    const size_t used = strlen(name);
    g_snprintf(name + used, LETTER_SIZE - used, "_%.*s", (int)length, at);
    reader->at = at + length + is_braced;
    return true;
}

bool letter_take(Reader *reader, char name[LETTER_SIZE])
{
    if (!take_greek_name(reader, name) &&
        (reader_has_failed(reader) || !take_glyph(reader, name))) {
        return false;
    }
    reader->has_letter = true;
    return take_subscript(reader, name) ||
           reader_fail(reader, _("Write a subscript as in m1, m_1 or v_A."));
}
