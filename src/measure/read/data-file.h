/* The one reader of a lab's files and of pasted cells. Rows of numbers are the data, and the rows
 * above them name the columns and their units. */
#pragma once

#include "measure/estimate.h"

#include <gio/gio.h>

enum { MOST_DATA_ROWS = 1000000, MOST_DATA_COLUMNS = 2000 };

typedef struct {
    char *name;      /* all that stands above it; never NULL */
    GPtrArray *own;  /* of text: its cell in each row of names, from the top */
    char *group;     /* a name that spans several columns, such as a track's; or NULL */
    char *odd_unit;  /* one that Carom does not know, such as px; or NULL */
    Measure measure; /* of its unit, from which the values were made SI; or MEASURE_PLAIN */
    GArray *values;  /* of double, with NAN for a gap. It may end before its table does. */
    GArray *errors;  /* likewise, where a cell had ±; else NULL */
    size_t numbers;  /* how many values are not gaps */
    char *complaint; /* about its first cell that has digits and is no number; or NULL */
} DataColumn;

/* A line of text that stands before a row, or at its start. */
typedef struct {
    size_t row;
    char *text;
} DataLabel;

/* Runs that are stacked under the same names make one table. */
typedef struct {
    GArray *columns; /* of DataColumn */
    GArray *labels;  /* of DataLabel, in order */
    size_t rows;
    double rate; /* of rows a second, if a line above the table states it; else 0 */
} DataTable;

/* Of DataTable, and never empty. */
GPtrArray *data_file_read(GInputStream *stream, GCancellable *cancellable, GError **error);
GPtrArray *data_file_parse(const char *text, size_t length, GError **error);

/* And not one of Carom's own files. It takes nothing from the stream. */
bool data_file_is_table(GBufferedInputStream *stream);

static inline DataColumn *data_table_get_column(const DataTable *table, guint index)
{
    return &g_array_index(table->columns, DataColumn, index);
}

static inline double data_column_get(const DataColumn *column, size_t row)
{
    return row < column->values->len ? g_array_index(column->values, double, row) : NAN;
}

/* NULL if that row has none. */
const char *data_table_get_label(const DataTable *table, size_t row);
