/* Tells on standard error how a long job is going: a line kept up to date on a terminal, and
 * elsewhere a new line each minute. A quick job says nothing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    gint64 due; /* on the monotonic clock */
    bool on_terminal;
    bool showing;
} ProgressMeter;

/* `printing` if the job writes as it goes, which on a terminal is sign enough of life. */
ProgressMeter meter_start(bool printing);

/* `share` is from 0 to 1. */
void meter_update(ProgressMeter *meter, double share);

/* Wipes the line. */
void meter_clear(ProgressMeter *meter);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProgressMeter, meter_clear)
