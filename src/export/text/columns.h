/* Text in aligned columns. It can be written a batch of rows at a time: columns then only widen. */
#pragma once

#include <glib.h>

typedef struct Columns Columns;

/* `alignment` has a letter a column: 'l' for left, 'r' for right. */
Columns *columns_new(const char *alignment);
void columns_free(Columns *columns);

/* Each fills the next cell, row by row. */
void columns_add(Columns *columns, const char *text);
void columns_take(Columns *columns, char *text);

size_t columns_count_rows(const Columns *columns);

/* Appends the rows so far, and forgets them. */
void columns_drain(Columns *columns, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Columns, columns_free)
