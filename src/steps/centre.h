#pragma once

#include "working/working.h"

/* Ends the check of two balls with the velocity of their centre of mass, before and after. */
void working_add_centre(Working *working);
