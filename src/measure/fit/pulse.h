/* The pulse that a force sensor records in a collision. */
#pragma once

#include "measure/measurements.h"

typedef struct {
    double zero;      /* what the sensor reads with nothing on it */
    Estimate impulse; /* the area above that; unknown if the bands hold too few readings */
    double contact_time;
    double peak, peak_time;
} Pulse;

/* Puts a band on each side of the greatest pulse. False if none stands out from the noise. */
bool pulse_find(const Readings *readings, Band bands[2]);

Pulse pulse_measure(const Readings *readings, const Band bands[2]);
