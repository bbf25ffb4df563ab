#include "base/language.h"

#include "base/data.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>

void language_init(void)
{
    g_autofree char *folder = data_dup_folder(DATA_TRANSLATIONS);

    setlocale(LC_ALL, "");
    /* Jansson aborts on a decimal mark of several bytes, such as Pashto's. */
    if (strlen(localeconv()->decimal_point) > 1) {
        setlocale(LC_NUMERIC, "C");
    }
    /* Not wbindtextdomain on Windows: gettext 0.21 confuses its catalogues with GLib's. */
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

static bool is_chinese(const char *character)
{
    const gunichar code = g_utf8_get_char_validated(character, -1);
    return g_unichar_validate(code) && g_unichar_iswide(code) &&
           (g_unichar_get_script(code) == G_UNICODE_SCRIPT_HAN || g_unichar_ispunct(code));
}

char *language_close_gaps(char *text)
{
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        const char *last = *next == ' ' ? g_utf8_find_prev_char(text, end) : NULL;
        if (last == NULL || !is_chinese(last) || !is_chinese(next + 1)) {
            *end++ = *next;
        }
    }
    *end = '\0';
    return text;
}
