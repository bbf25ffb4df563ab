#include "problem/problem-scene.h"

#include "formula/digits/digits.h"
#include "scene/edit/edit.h"

#include <glib/gi18n.h>

static char *dup_title(const Collision *collision)
{
    g_autofree char *first = digits_to_text(collision->balls[0].mass, digits_local_style());
    if (collision->ball_count == 1) {
        /* Translators: the title of a scene. */
        return g_strdup_printf(_("%s kg meets a wall"), first);
    }
    g_autofree char *second = digits_to_text(collision->balls[1].mass, digits_local_style());
    /* Translators: the title of a scene. */
    return g_strdup_printf(_("%s kg meets %s kg"), first, second);
}

Scene *problem_scene_new(const Collision *collision, DisplayOptions display, GError **error)
{
    Scene *scene = scene_new_from_collision(collision, error);
    if (scene != NULL) {
        scene->title = dup_title(collision);
        scene->has_display = true;
        scene->display = display;
        scene->display.pause_at = collision->ball_count == 1 ? PAUSE_AT_WALLS_TOO : PAUSE_AT_BALLS;
        scene->display.engine = DEFAULT_DISPLAY.engine;
        scene->display.contrast = CONTRAST_NONE;
        scene->display.show &= ~SHOW_CENTRE_FRAME; /* where the numbers would not be the book's */
    }
    return scene;
}
