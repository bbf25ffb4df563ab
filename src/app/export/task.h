/* Long work on a thread of its own, with a dialog that shows its progress and can cancel it. */
#pragma once

#include "app/export/exporter.h"
#include "export/paper/booklet.h"

typedef bool (*ExportWork)(gconstpointer data, const char *path, const Progress *progress,
                           GError **error);

/* Takes over `data`, and tells the user how it ended. */
void export_task_start(const Exporter *exporter, const char *path, ExportWork work, gpointer data,
                       GDestroyNotify free_data);

/* `error` is NULL for success. */
void export_report(const Exporter *exporter, const char *path, const GError *error);
