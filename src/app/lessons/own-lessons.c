#include "app/lessons/own-lessons.h"

#include "app/widgets/settings.h"
#include "scene/file/file.h"

#define KEY "own-lessons"

enum { MOST_LESSONS = 24, MOST_BYTES = 1 << 20 };

char **own_lessons_dup_addresses(void)
{
    return g_settings_get_strv(settings_get(), KEY);
}

void own_lessons_note(GFile *file, const Scene *scene)
{
    if (!scene_is_lesson(scene) || !g_file_is_native(file)) {
        return;
    }
    g_autofree char *address = g_file_get_uri(file);
    g_auto(GStrv) old = own_lessons_dup_addresses();
    const char *kept[MOST_LESSONS + 1] = {address};
    size_t count = 1;
    for (char **other = old; *other != NULL && count < MOST_LESSONS; other++) {
        if (!g_str_equal(*other, address)) {
            kept[count++] = *other;
        }
    }
    g_settings_set_strv(settings_get(), KEY, kept);
}

/* A file that is missing stays on the list, since it may be on a stick that is not plugged in. */
Scene *own_lessons_load(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (info == NULL || g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR ||
        g_file_info_get_size(info) > MOST_BYTES) {
        return NULL;
    }
    g_autoptr(Scene) scene = scene_load(file, NULL);
    return scene != NULL && scene_is_lesson(scene) ? g_steal_pointer(&scene) : NULL;
}
