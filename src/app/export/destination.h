/* Asks where an export should go. */
#pragma once

#include "app/window/window.h"

typedef void (*DestinationChosen)(GtkWindow *parent, const char *path, gconstpointer data);

/* Calls back only if the user goes ahead. `ending`, such as "pdf", is added to a name without one.
 */
void destination_ask(GtkWindow *parent, const char *name, const char *ending,
                     DestinationChosen chosen, gconstpointer data);
