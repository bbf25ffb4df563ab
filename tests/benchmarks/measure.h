/* Measures, and prints a figure beside its target. A benchmark fails if it misses one. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

/* Other programs that share the machine barely show in it. */
static inline double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline double peak_mebibytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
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
