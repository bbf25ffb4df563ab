#include "scene/file/lessons.h"

#include "scene/file/file.h"
#include "scene/lesson-files.h"

#include <glib/gi18n.h>

static const char *const IDS[] = {
    "opening",
    "swap",
    "one-dimension",
    "light-and-heavy",
    "overtaking",
    "right-angle",
    "masses",
    "vertical-line",
    "restitution",
    "wall",
    "centre-of-mass",
    "cradle",
    "one-hits-two",
    "sticking",
    "pi",
    "gas",
    NULL,
};

const char *const *lessons_get_ids(void)
{
    return IDS;
}

static void translate(char **text)
{
    g_autofree char *english = *text;
    *text = g_strdup(_(english));
}

Scene *lessons_load(const char *id, GError **error)
{
    if (!g_strv_contains(IDS, id)) {
        g_autofree char *list = g_strjoinv(", ", (char **)IDS);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("There is no such lesson; the lessons are: %s."), list);
        return NULL;
    }
    g_autofree char *path = g_strdup_printf("/org/carom/Carom/lessons/%s.carom", id);
    g_autoptr(GInputStream) stream =
        g_resource_open_stream(lessons_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    Scene *scene = stream != NULL ? scene_read(stream, error) : NULL;

    if (scene != NULL) {
        /* English is known by its text in every language, so such a file can stay in format 1. */
        scene->lesson.id =
            g_str_equal(_(scene->lesson.point), scene->lesson.point) ? NULL : g_strdup(id);
        translate(&scene->title);
        translate(&scene->lesson.aim);
        translate(&scene->lesson.question);
        translate(&scene->lesson.point);
    }
    return scene;
}
