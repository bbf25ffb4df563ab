#include "base/language.h"

#include "base/data.h"

#include <glib/gi18n.h>
#include <locale.h>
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
