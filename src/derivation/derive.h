/* Makes the working of a collision. */
#pragma once

#include "working/working.h"

/* For balls with no names. `number` is for the heading, 0 for none. `rounds` is more than 1 for a
 * summed-up collapse. */
Working *working_new(const Collision *collision, uint64_t number, uint64_t rounds, Style style);

/* `seen` is the entry's collision, in whatever frame it is to be worked. The brief holds for a
 * single contact, and the contact time, which may be 0, for one that asks for a force. */
Working *working_new_for_entry(const Entry *entry, const Collision *seen, BallNames *names,
                               Style style, Brief brief, double contact_time);
