#pragma once

#include "app/window/window.h"

/* `what` is "figure", "formulas", "latex" or "table". */
void clipboard_copy(CaromWindow *window, const char *what);
