#include "scene/engine-choice.h"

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
