/* The collisions of a run, as a CSV file. */
#pragma once

#include "app/export/task.h"

/* All that the timeline spans. */
void collision_log_export(const Exporter *exporter, const char *path);
