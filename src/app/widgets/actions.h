/* Actions that call a plain function. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Adds to a GActionMap an action that calls `callback(target)`. */
void actions_add(void *map, const char *name, GCallback callback, void *target);

/* The same for `callback(target, parameter)`, with a GVariant of that type. */
void actions_add_with_parameter(void *map, const char *name, const char *type, GCallback callback,
                                void *target);

void actions_enable(void *map, const char *name, bool enabled);

/* For an action whose state is a string. */
bool actions_is_set_to(void *map, const char *name, const char *value);
