#pragma once

#include "app/window/window.h"

/* The lessons, each with its picture and its aim. Choosing one opens it in the window. */
void gallery_present(CaromWindow *window);
