/* Names for screen readers, where GTK's own are wrong. */
#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 reads a button with a mnemonic as "_Cancel Cancel", and newer GTK leaves a menu item with
 * no name. Once this is installed, each is named as it appears. */
void button_names_install(void);
