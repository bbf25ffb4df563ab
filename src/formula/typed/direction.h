/* A direction as books word it. East and right are +x, and north and up are +y. Private to this
 * folder. */
#pragma once

#include "formula/typed/reader.h"

/* "30°", "30° north of east", "N30°E", "west", "bearing 060" or "东偏北30°". The reading is an
 * angle anticlockwise from +x. It has a unit unless it was a bare number. */
bool direction_take(Reader *reader, Reading *reading);

/* For text that should have been a direction. */
const char *direction_get_advice(void);
