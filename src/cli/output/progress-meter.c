#include "cli/output/progress-meter.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

static const gint64 FIRST_DELAY = G_TIME_SPAN_SECOND / 2;
static const gint64 TERMINAL_INTERVAL = G_TIME_SPAN_SECOND / 5;
static const gint64 LOG_INTERVAL = G_TIME_SPAN_MINUTE;

ProgressMeter meter_start(bool printing)
{
    if (printing && isatty(STDOUT_FILENO)) {
        return (ProgressMeter){.due = G_MAXINT64};
    }
    const bool on_terminal = isatty(STDERR_FILENO);
    return (ProgressMeter){.due =
                               g_get_monotonic_time() + (on_terminal ? FIRST_DELAY : LOG_INTERVAL),
                           .on_terminal = on_terminal};
}

void meter_update(ProgressMeter *meter, double share)
{
    const gint64 now = g_get_monotonic_time();
    if (now < meter->due) {
        return;
    }
    /* Translators: the progress of a long job. */
    g_autofree char *line =
        g_strdup_printf(_("%.1f %% done; Ctrl+C stops"), floor(1000 * share) / 10);
    if (meter->on_terminal) {
        fprintf(stderr, WIPE_LINE "%s", line);
    } else {
        fprintf(stderr, "carom-cli: %s\n", line);
    }
    meter->showing = meter->on_terminal;
    meter->due = now + (meter->on_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL);
}

void meter_clear(ProgressMeter *meter)
{
    if (meter->showing) {
        fputs(WIPE_LINE, stderr);
    }
    meter->showing = false;
}
