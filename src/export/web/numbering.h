/* Numbers texts as they come, so that each is written once however often it is used. */
#pragma once

#include <glib.h>

typedef struct {
    GPtrArray *texts; /* by number */
    GHashTable *numbers;
} Numbering;

Numbering numbering_new(void);
void numbering_clear(Numbering *numbering);

guint numbering_add(Numbering *numbering, const char *text);
