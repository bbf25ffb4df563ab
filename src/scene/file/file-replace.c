#include "scene/file/file.h"

#include "base/system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* As far as this user may: only root can give a file away, so the group is set on its own. */
static void copy_permissions(const char *old_path, const char *new_path)
{
    static const char *const GROUPS[] = {G_FILE_ATTRIBUTE_UNIX_GID, G_FILE_ATTRIBUTE_UNIX_UID,
                                         G_FILE_ATTRIBUTE_UNIX_MODE ",xattr::*,xattr-sys::*"};
    g_autoptr(GFile) old = g_file_new_for_path(old_path);
    g_autoptr(GFile) new = g_file_new_for_path(new_path);
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++) {
        g_autoptr(GFileInfo) info =
            g_file_query_info(old, GROUPS[i], G_FILE_QUERY_INFO_NONE, NULL, NULL);
        if (info != NULL) {
            g_file_set_attributes_from_info(new, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
        }
    }
}

/* GIO would write in place where a new file cannot have the old one's owner, as in a shared folder,
 * and a crash would then cost the old contents. */
static bool replace_whole(const char *path, const void *data, size_t length, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *draft = g_build_filename(folder, name, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(draft, data, (gssize)length, G_FILE_SET_CONTENTS_DURABLE, 0600,
                                  &failure)) {
        g_unlink(draft);
        const bool forbidden =
            failure->code == G_FILE_ERROR_ACCES || failure->code == G_FILE_ERROR_ROFS;
        return input_refuse(error, forbidden
                                       ? _("The folder is read-only.")
                                       : _("There is no room for the file. Is the disk full?"));
    }
    copy_permissions(path, draft);
    if (g_rename(draft, path) != 0) {
        const char *cause = g_strerror(errno);
        g_unlink(draft);
        /* Translators: %s is the system's own account, such as "Operation not permitted". */
        return input_refuse(error, _("The file cannot be replaced (%s). Use another name."), cause);
    }
    return true;
}

bool file_replace(GFile *file, const void *data, size_t length, GError **error)
{
    const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
    g_autofree char *existing = path != NULL ? system_dup_real_path(path) : NULL;
    if (existing != NULL) {
        return g_file_test(existing, G_FILE_TEST_IS_REGULAR) && g_access(existing, W_OK) == 0
                   ? replace_whole(existing, data, length, error)
                   : input_refuse(error, _("The file is read-only, or is not an ordinary file."));
    }
    if (path != NULL && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        return g_file_set_contents_full(
            path, data, (gssize)length,
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
    }
    return g_file_replace_contents(file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                   error);
}
