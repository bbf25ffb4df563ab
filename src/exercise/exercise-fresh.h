/* Keeps a sheet from repeating itself. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { TRIES_FOR_A_NEW_ONE = 20 };

/* `used` owns the sheet's statements and answers so far, and takes over `answer`. A long sheet can
 * run out of new answers, and then a new statement will do, and in the end any. */
static inline bool exercise_will_do(GHashTable *used, const char *statement, char *answer,
                                    int tries)
{
    const bool will_do = g_hash_table_add(used, answer) || tries == 2 * TRIES_FOR_A_NEW_ONE ||
                         (tries > TRIES_FOR_A_NEW_ONE && !g_hash_table_contains(used, statement));
    if (will_do) {
        g_hash_table_add(used, g_strdup(statement));
    }
    return will_do;
}
