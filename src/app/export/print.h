/* The handout, on a printer. */
#pragma once

#include "app/window/window.h"

/* The player must have a working on show. */
void print_handout(CaromWindow *window);

/* Letter where the locale uses it, and else A4. */
Vec2 print_get_local_paper(void);
