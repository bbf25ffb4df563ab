/* Says why a problem has no answer. */
#pragma once

#include "problem/solver/search/search.h"

void refuse_as_too_hard(const Search *search, const Blame *blame, GError **error);

/* Of a search that has no trails. */
void refuse_dead_end(const Search *search, Blame *blame, GError **error);

/* Whether the trail leaves open what was asked, and if so says what would be enough. */
bool refuse_if_open(const Search *search, const Trail *trail, GError **error);
