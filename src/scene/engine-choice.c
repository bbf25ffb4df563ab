#include "scene/engine-choice.h"

#include <glib/gi18n.h>

bool scene_check_display(const Scene *scene, const DisplayOptions *display, GError **error)
{
    const DisplayOptions fitted = scene_fit_display(scene, *display);
    return (fitted.engine.kind == display->engine.kind && fitted.contrast == display->contrast) ||
           input_refuse(
               error,
               scene->world.explosion_count > 0
                   ? _("Explosions need the exact engine: a frame-stepped engine can only bounce.")
                   : _("Balls that stick need the exact engine: a frame-stepped engine can only "
                       "bounce."));
}

DisplayOptions scene_fit_display(const Scene *scene, DisplayOptions display)
{
    const bool has_bodies = world_has_bodies(&scene->world);
    if (has_bodies && display.contrast == CONTRAST_ENGINE) {
        display.contrast = CONTRAST_NONE;
    }
    if (has_bodies || display.contrast == CONTRAST_STICK) {
        display.engine.kind = ENGINE_EXACT;
    }
    return display;
}
