/* The working of one answer, as a mark scheme has it: the law, the givens put in, the algebra and
 * the answer. What the answer does not rest on comes after it. */
#pragma once

#include "problem/solver/search/search.h"

/* Adds the steps to the working, and returns the findings. `preferences` are untranslated
 * sentences. A scene's working ends at the answer, and keeps its heading. */
Findings *trail_write(const Search *search, const Trail *trail, const GPtrArray *preferences,
                      Working *working);

/* Whether the trail has found something worth stating, beyond what was given. */
bool trail_has_answer(const Search *search, const Trail *trail);

/* Plain text: the value that a formula comes to. */
char *trail_dup_text(const Trail *trail, const Formula *formula, Measure measure);
