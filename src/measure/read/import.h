/* Makes trials of the tables in a lab's file. */
#pragma once

#include "measure/measurements.h"
#include "measure/read/columns.h"

#define IMPORT_ERROR (import_error_quark())
GQuark import_error_quark(void);

/* What the user has to say before the file can be read. Other failures are INPUT_ERROR. */
typedef enum { IMPORT_ERROR_COLUMNS, IMPORT_ERROR_RATE, IMPORT_ERROR_UNIT } ImportError;

typedef struct {
    const char *name;           /* for a run that has none of its own; or NULL */
    const ColumnChoice *choice; /* in the largest table; or NULL to recognize the columns */
    double unit;                /* metres in one of a position with no unit; or 0 */
    double rate;                /* of rows or frames a second, where there is no time; or 0 */
    Estimate mass[2];           /* where the file has none */
    bool wall, needs_two;       /* one body is expected, or two; with neither, the file decides */
    bool flipped[2];
} ImportOptions;

#define DEFAULT_IMPORT ((ImportOptions){.mass = {NO_ESTIMATE, NO_ESTIMATE}})

const DataTable *import_get_largest_table(const GPtrArray *tables);

/* Adds the trials, at least one. `skipped` counts the runs that have no collision. After a failure
 * some may have been added. */
bool import_trials(Measurements *measurements, const GPtrArray *tables,
                   const ImportOptions *options, guint *skipped, GError **error);

/* Says that so many were left out. */
char *import_dup_skipped(guint skipped);

bool import_check_rate(double rate, GError **error);

/* A unit of length, or the length of one step such as a pixel: "mm" or "0.4 mm". */
bool import_parse_unit(const char *text, double *metres, GError **error);
