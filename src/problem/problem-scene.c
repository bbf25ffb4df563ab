#include "problem/problem-scene.h"

#include "formula/digits/digits.h"
#include "problem/later-stages.h"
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

/* Past the last stage if there is none. */
static unsigned find_first_impact(const Problem *problem)
{
    unsigned stage = 1;
    while (stage <= problem->stage_count && problem->stages[stage - 1].kind > STAGE_EXPLODE) {
        stage++;
    }
    return stage;
}

Scene *problem_scene_new(const Problem *problem, const Working *solved, const double *values,
                         const Collision *variant, DisplayOptions display, GError **error)
{
    const unsigned first = find_first_impact(problem);
    g_autoptr(Collision) own = problem_dup_stage_collision(problem, solved, first, values);
    const Collision *collision = variant != NULL ? variant : own;
    const bool goes_on = variant == NULL && own != NULL && first < problem->stage_count &&
                         problem->stages[first].kind < STAGE_EXPLODE;
    if (goes_on && own->ball_count == 1) {
        own->contacts->wall = WALL_CUSHION; /* the table's other walls would be in the way */
    }
    if (collision == NULL) {
        input_refuse(error,
                     _("A scene needs two bodies, or one that bounces off a wall, with every "
                       "mass and velocity known and a restitution from 0 to 1."));
        return NULL;
    }
    Scene *scene = scene_new_from_collision(collision, error);
    if (scene != NULL) {
        scene->title = dup_title(collision);
        /* A variant may be of any stage. */
        const bool has_names = variant == NULL || problem->stage_count == 1;
        for (uint32_t i = 0; has_names && i < collision->ball_count; i++) {
            scene->labels[i].name = g_strdup(problem->names[problem->stages[first - 1].bodies[i]]);
        }
        scene->has_display = true;
        scene->display = display;
        scene->display.pause_at = collision->ball_count == 1 ? PAUSE_AT_WALLS_TOO : PAUSE_AT_BALLS;
        scene->display.engine = DEFAULT_DISPLAY.engine;
        scene->display.contrast = CONTRAST_NONE;
        scene->display.show &= ~SHOW_CENTRE_FRAME; /* where the numbers would not be the book's */
    }
    return scene != NULL && goes_on ? scene_add_later_stages(scene, problem, solved, values, first)
                                    : scene;
}
