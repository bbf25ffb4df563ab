/* A direction as books word it. East and right are +x, and north and up are +y. Private to this
 * folder. */
#pragma once

#include "formula/typed/reading.h"

/* "30°", "30° north of east", "N30°E", "west", "bearing 060" or "东偏北30°". The reading is an
 * angle anticlockwise from +x. It has a unit unless it was a bare number or letter. */
bool direction_take(Reader *reader, Reading *reading);

/* Whether the next word belongs to a direction, as in "u north", and is no product of letters. */
bool direction_is_next(const Reader *reader);

/* For text that should have been a direction. Returns false. */
bool direction_refuse(Reader *reader);
