#pragma once

#include "app/window/window.h"

/* The form for a textbook problem, with the values that it was last given. */
void problem_dialog_present(CaromWindow *window);
