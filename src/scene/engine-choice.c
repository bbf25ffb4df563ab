#include "scene/engine-choice.h"

#include <glib/gi18n.h>

bool scene_check_display(const Scene *scene, const DisplayOptions *display, GError **error)
{
    const DisplayOptions fitted = scene_fit_display(scene, *display);
    if (fitted.engine.kind == display->engine.kind && fitted.contrast == display->contrast) {
        return true;
    }
    return input_refuse(
        error,
        scene->world.explosion_count > 0
            ? _("Explosions need the exact engine: a frame-stepped engine can only bounce.")
        : scene->world.table.cushion_count > 0
            ? _("Cushions need the exact engine: a frame-stepped engine knows only the four walls.")
            : _("Balls that stick need the exact engine: a frame-stepped engine can only bounce."));
}

Show scene_get_barred(const Scene *scene)
{
    const unsigned unmet = scene->brief.unmet;
    return (unmet & IDEA_IMPULSE ? SHOW_IMPULSES | SHOW_IMPACT : 0) |
           (unmet & IDEA_ENERGY ? SHOW_PLOTS | SHOW_CIRCLE : 0) |
           (unmet & IDEA_CENTRE_OF_MASS ? SHOW_CENTRE_OF_MASS | SHOW_CENTRE_FRAME : 0);
}

DisplayOptions scene_fit_display(const Scene *scene, DisplayOptions display)
{
    const uint32_t count = scene->world.ball_count;
    display.show &= ~scene_get_barred(scene);
    display.system &= count <= MOST_IN_SYSTEM ? (1U << count) - 1 : 0;
    const bool only_exact = world_needs_exact_engine(&scene->world);
    if (only_exact && display.contrast == CONTRAST_ENGINE) {
        display.contrast = CONTRAST_NONE;
    }
    if (only_exact || display.contrast == CONTRAST_STICK) {
        display.engine.kind = ENGINE_EXACT;
    }
    return display;
}
