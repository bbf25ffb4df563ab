#include "base/data.h"

#include "base/system.h"

static const struct {
    const char *built, *installed;
} FOLDERS[] = {
    [DATA_TRANSLATIONS] = {"po", LOCALE_DIR},
    [DATA_SCHEMAS] = {"data/settings", DATA_DIR "/glib-2.0/schemas"},
};

char *data_dup_folder(DataKind kind)
{
    g_autofree char *home = system_dup_program_folder();
    g_autofree char *built = g_canonicalize_filename(FOLDERS[kind].built, home);
    return g_file_test(built, G_FILE_TEST_IS_DIR)
               ? g_steal_pointer(&built)
               : g_canonicalize_filename(FOLDERS[kind].installed, home);
}
