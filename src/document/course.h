/* The order in which Carom's lessons are taught, scenes and problems alike. */
#pragma once

#include "document/content.h"

/* Ends with NULL. */
const char *const *course_get_ids(void);

/* The place among the IDs of the lesson that this is; or NULL. */
const char *const *course_find(Content content);
