/* Time to twice the precision of a double. One double cannot place a fast ball late in a run: at
 * t = 4 s and 1e7 m/s, its last digit is already worth more than the tolerance for touching. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    double time; /* the nearest double */
    double rest; /* what that leaves out */
} Instant;

#define NEVER ((Instant){INFINITY, 0})

static inline Instant instant_after(Instant start, double delay)
{
    const double sum = start.time + delay;
    const double added = sum - start.time;
    double lost = delay - added;
    if (G_UNLIKELY(!(fabs(delay) <= start.time))) { /* then the start may have lost digits too */
        if (!(sum < 1e300)) {
            return NEVER;
        }
        lost += start.time - (sum - added);
    }
    lost += start.rest;
    const double time = sum + lost;
    return (Instant){time, lost - (time - sum)};
}

static inline double instant_since(Instant end, Instant start)
{
    return (end.time - start.time) + (end.rest - start.rest);
}

static inline bool instant_before(Instant a, Instant b)
{
    return G_LIKELY(a.time != b.time) ? a.time < b.time : a.rest < b.rest;
}

static inline bool instant_equal(Instant a, Instant b)
{
    return a.time == b.time && a.rest == b.rest;
}
