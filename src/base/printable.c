#include "base/printable.h"

#include <glib.h>
#include <stdbool.h>

static bool is_non_character(gunichar character)
{
    return (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
}

static bool is_blanked(gunichar character)
{
    const GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static char *dup_printable(const char *text, bool keep_lines)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    bool after_blank = false;
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool blanked = is_blanked(character);
        if (!blanked || (keep_lines && character == '\n')) {
            g_string_append_unichar(out, is_non_character(character) ? U'\ufffd' : character);
        } else if (!after_blank) {
            g_string_append_c(out, ' ');
        }
        after_blank = blanked;
    }
    return g_string_free(out, FALSE);
}

char *printable_dup_line(const char *text)
{
    return dup_printable(text, false);
}

char *printable_dup_lines(const char *text)
{
    return dup_printable(text, true);
}

int printable_get_width(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}
