/* One window, with three views of a scene, one of a problem and one of measurements. */
#pragma once

#include "app/files/files.h"

G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

CaromWindow *carom_window_new(GtkApplication *application);

Files *carom_window_get_files(CaromWindow *self);
