#pragma once

#include "app/files/files.h"

/* The form for a textbook problem, with the values that it was last given. */
void problem_dialog_present(GtkWindow *parent, CaromPlayer *player, Files *files);
