#pragma once

#include "scene/display-options.h"

#include <gio/gio.h>

/* What Carom remembers between runs. The keys are in data/settings/. */
GSettings *settings_get(void);

/* The user's usual view, for a scene that brings none. What would surprise at the next start, such
 * as a faulty engine or a hidden outcome, is not kept. */
DisplayOptions settings_load_display(void);
void settings_store_display(DisplayOptions display);
