/* Recent scenes, kept in the desktop's own list. */
#pragma once

#include <gio/gio.h>

void recent_add(GFile *file);
void recent_remove(GFile *file);

/* Keeps the menu filled with items that activate win.open-recent with a file's address. */
void recent_fill_menu(GMenu *menu);
