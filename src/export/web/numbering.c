#include "export/web/numbering.h"

Numbering numbering_new(void)
{
    return (Numbering){g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new(g_str_hash, g_str_equal)};
}

void numbering_clear(Numbering *numbering)
{
    g_hash_table_unref(numbering->numbers);
    g_ptr_array_unref(numbering->texts);
}

guint numbering_add(Numbering *numbering, const char *text)
{
    gpointer number = NULL;
    if (!g_hash_table_lookup_extended(numbering->numbers, text, NULL, &number)) {
        char *copy = g_strdup(text);
        number = GUINT_TO_POINTER(numbering->texts->len);
        g_ptr_array_add(numbering->texts, copy);
        g_hash_table_insert(numbering->numbers, copy, number);
    }
    return GPOINTER_TO_UINT(number);
}
