/* The momentum working: a head-on collision, a sticking or an explosion as a school book works it,
 * with no tangent and no choice of method. The solver writes it. */
#pragma once

#include "working/working.h"

/* Whether it is a bounce head on, which either this working or the six steps can explain. */
bool working_is_head_on(const Working *working);

/* Writes all the steps of a working that has only been begun, if it is to be of this kind. The
 * contact time is 0 unless the force is to be found. */
bool working_write_by_momentum(Working *working, double contact_time);
