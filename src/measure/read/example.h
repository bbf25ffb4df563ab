/* Measurements to try the program on. */
#pragma once

#include "measure/measurements.h"

/* Three runs of carts on a track and one of pucks on a table, titled as simulated. */
Measurements *measurements_new_example(void);
