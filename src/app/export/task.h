/* Long work on a thread of its own, with a dialog that shows its progress and can cancel it. */
#pragma once

#include "app/export/exporter.h"
#include "export/paper/booklet.h"

typedef bool (*ExportWork)(gconstpointer data, const char *path, const Progress *progress,
                           GError **error);

/* `error` is NULL for success. */
typedef void (*ExportEnd)(const Exporter *exporter, const char *path, const GError *error);

/* Takes over `data`. It calls `end` unless the window has closed. */
void export_task_start(const Exporter *exporter, const char *path, ExportWork work, gpointer data,
                       GDestroyNotify free_data, ExportEnd end);

/* Tells the user how it ended. */
void export_report(const Exporter *exporter, const char *path, const GError *error);
