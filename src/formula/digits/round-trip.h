/* Numbers for programs to read: the fewest digits that read back to the same double, the same in
 * every locale, and never −0. */
#pragma once

#include <glib.h>

void round_trip_append(GString *text, double value);
