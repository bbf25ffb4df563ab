/* Asks what kind of worksheet is wanted, and makes it. */
#pragma once

#include "app/window/window.h"

void worksheet_dialog_present(CaromWindow *window);
