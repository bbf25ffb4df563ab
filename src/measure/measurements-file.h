/* Measurements as a file of Carom's own, with their readings. */
#pragma once

#include "measure/measurements.h"
#include "scene/file/json-reader.h"

Measurements *measurements_from_json(json_t *root, GError **error);

/* The same bytes in every locale. */
char *measurements_to_text(const Measurements *measurements);
