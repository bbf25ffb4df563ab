/* Newer GTK labels a menu item by a widget that it hides from screen readers, which leaves the item
 * with no name. Once this is installed, each item is named as it appears. */
#pragma once

void menu_names_install(void);
