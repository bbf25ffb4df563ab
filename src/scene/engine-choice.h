/* Only the exact engine can run balls that stick or explode. */
#pragma once

#include "scene/scene.h"

/* Whether the engines that `display` asks for can run the scene, and its other side in Compare. A
 * file must pass this. An edit need not, as the window can change the engine. */
bool scene_check_display(const Scene *scene, const DisplayOptions *display, GError **error);

/* The nearest options that pass scene_check_display(). */
DisplayOptions scene_fit_display(const Scene *scene, DisplayOptions display);

/* What cannot be shown, since it rests on an idea that the scene's class has not met. */
Show scene_get_barred(const Scene *scene);
