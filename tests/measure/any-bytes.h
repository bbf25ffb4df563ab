/* Any bytes are trials that can be worked and that survive saving, or get a message of one line. */
#pragma once

#include "measure/measurements-file.h"
#include "measure/read/import.h"
#include "measure/work/worked-trials.h"

#include <string.h>

static inline Measurements *parse_saved(const char *text, size_t length, GError **error)
{
    g_autoptr(json_t) root = json_parse_file(text, length, error);
    return root != NULL ? measurements_from_json(root, error) : NULL;
}

static inline Measurements *import_text(const char *text, size_t length, ImportOptions options,
                                        GError **error)
{
    g_autoptr(GPtrArray) tables = data_file_parse(text, length, error);
    g_autoptr(Measurements) measurements = measurements_new();
    guint skipped = 0;
    return tables != NULL && import_trials(measurements, tables, &options, &skipped, error)
               ? g_steal_pointer(&measurements)
               : NULL;
}

/* Returns whether they were trials. */
static inline bool check_any_bytes(const char *text, size_t length)
{
    g_autoptr(GError) error = NULL;
    const ImportOptions options = {.mass = {{0.5, 0.001}, {0.25, 0}}};
    g_autoptr(Measurements) measurements = length > 0 && *text == '{'
                                               ? parse_saved(text, length, &error)
                                               : import_text(text, length, options, &error);
    if (measurements == NULL) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        g_assert_null(strchr(error->message, '\n'));
        return false;
    }
    worked_trials_free(worked_trials_new(measurements, 0, DEFAULT_STYLE));
    g_autofree char *saved = measurements_to_text(measurements);
    g_autoptr(Measurements) again = parse_saved(saved, strlen(saved), &error);
    g_assert_no_error(error);
    g_autofree char *saved_again = measurements_to_text(again);
    g_assert_cmpstr(saved, ==, saved_again);
    return true;
}
