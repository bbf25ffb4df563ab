/* Only the exact engine can run balls that stick or explode. */
#pragma once

#include "scene/scene.h"

/* The nearest options that pass scene_check_display(). */
DisplayOptions scene_fit_display(const Scene *scene, DisplayOptions display);
