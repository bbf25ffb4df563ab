#include "scene/file/file.h"

#include "base/system.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static bool create(const char *path, const void *data, size_t length, GError **error)
{
    return g_file_set_contents_full(path, data, (gssize)length,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0666, error);
}

/* Writes the same bytes beside `path`, and removes them. */
static bool check_room(const char *path, const void *data, size_t length, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *trial = g_build_filename(folder, name, NULL);
    g_autoptr(GError) failure = NULL;
    g_file_set_contents_full(trial, data, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600, &failure);
    g_unlink(trial);
    if (failure == NULL) {
        return true;
    }
    const bool forbidden =
        failure->code == G_FILE_ERROR_ACCES || failure->code == G_FILE_ERROR_ROFS;
    return input_refuse(error, forbidden ? _("The folder is read-only.")
                                         : _("There is no room for the file. Is the disk full?"));
}

/* GIO keeps a file's owner, group, mode and links. Where a new file could not have them it writes
 * in place, and a failure would then cost the old contents, so the room is checked first. */
bool file_replace(GFile *file, const void *data, size_t length, GError **error)
{
    const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
    g_autofree char *existing = path != NULL ? system_dup_real_path(path) : NULL;
    if (path != NULL && existing == NULL && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        return create(path, data, length, error);
    }
    if (existing != NULL &&
        (!g_file_test(existing, G_FILE_TEST_IS_REGULAR) || g_access(existing, W_OK) != 0)) {
        return input_refuse(error, _("The file is read-only, or is not an ordinary file."));
    }
    g_autoptr(GFile) target = existing != NULL ? g_file_new_for_path(existing) : g_object_ref(file);
    return (existing == NULL || check_room(existing, data, length, error)) &&
           g_file_replace_contents(target, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                   NULL, error);
}
