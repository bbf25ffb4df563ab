#pragma once

#include "problem/solver/search/search.h"

/* Leaves the search with one trail for each answer: the soundest, those that are preferred, and of
 * mirror images or of those that agree in all that is sought, the first. `assumptions` gets an
 * untranslated sentence for each preference that decided something. */
void search_judge(Search *search, GPtrArray *assumptions);
