#include "base/language.h"

#include "base/data.h"

#include <glib/gi18n.h>
#include <locale.h>

void language_init(void)
{
    g_autofree char *folder = data_dup_folder(DATA_TRANSLATIONS);

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
