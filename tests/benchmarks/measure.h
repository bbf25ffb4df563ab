/* Measures, and prints a figure beside its target. A benchmark fails if it misses one. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* Other programs that share the machine barely show in it. */
static inline double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Linux's figure for this program. That of getrusage starts at the size of whatever launched it. */
static inline double peak_mebibytes(void)
{
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    const char *line = status != NULL ? strstr(status, "VmHWM:") : NULL;
    return line != NULL ? g_ascii_strtod(line + strlen("VmHWM:"), NULL) / 1024 : NAN;
}

static inline void report(const char *what, double value)
{
    printf("%-64s %10.4g\n", what, value);
    fflush(stdout);
}

static inline bool report_target(const char *what, double value, const char *relation,
                                 double target, bool met)
{
    printf("%-64s %10.4g  (%s %g: %s)\n", what, value, relation, target, met ? "met" : "MISSED");
    fflush(stdout);
    return met;
}

static inline bool report_at_most(const char *what, double value, double target)
{
    return report_target(what, value, "at most", target, value <= target);
}

static inline bool report_at_least(const char *what, double value, double target)
{
    return report_target(what, value, "at least", target, value >= target);
}
