/* What the facts of a problem are called, and where they lie. */
#pragma once

#include "problem/facts.h"

/* "Mass of Bullet", or "Contact time". */
char *statement_dup_label(const Facts *facts, FactId id);

/* Whether it was chosen to be, or any of its facts takes it there. */
bool statement_is_in_plane(const Facts *facts);
