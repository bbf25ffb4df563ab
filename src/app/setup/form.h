/* A widget built from an interface file, with a plain struct for its state. */
#pragma once

#include <gtk/gtk.h>

/* Where in the struct the object with this id goes. */
typedef struct {
    const char *id;
    size_t offset;
} Part;

#define PART(Type, member)                                                                         \
    {                                                                                              \
#member, offsetof(Type, member)                                                            \
    }

/* Builds ui/NAME.ui, and returns the zeroed struct of `size` with its `parts` filled in, up to one
 * with no id. The first part is the root widget, which is floating and owns the struct. */
void *form_build(const char *name, size_t size, const Part *parts);

/* The struct of a root widget. */
void *form_get(void *root);
