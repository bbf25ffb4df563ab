/* Makes the working of a collision. */
#pragma once

#include "working/working.h"

/* `seen` is the entry's collision, in whatever frame it is to be worked. The contact time,
 * which may be 0, is for a brief that asks for a force. */
Working *working_new_for_entry(const Entry *entry, const Collision *seen, BallNames *names,
                               Style style, Brief brief, double contact_time);
