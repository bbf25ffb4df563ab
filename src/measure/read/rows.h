/* Splits text into rows of cells, a piece at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The cells are trimmed, and need not be UTF-8. Lines count from 1. */
typedef void (*RowTaker)(char *const *cells, guint count, size_t line, void *context);

typedef struct RowSplitter RowSplitter;

/* With a space for the separator, several in a row count as one. */
RowSplitter *row_splitter_new(char separator, RowTaker take, void *context);
void row_splitter_free(RowSplitter *splitter);

/* False once a row has too many cells, or a cell is too long, to be a table's. */
bool row_splitter_feed(RowSplitter *splitter, const char *text, size_t length);
void row_splitter_finish(RowSplitter *splitter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowSplitter, row_splitter_free)
