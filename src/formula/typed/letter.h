/* The letters of a cell. Private to this folder. */
#pragma once

#include "formula/tree/formula.h"
#include "formula/typed/reader.h"

/* "u", "θ", "theta", "m1" or "v_A", but not i, j or π. It takes nothing if none is there. */
bool letter_take(Reader *reader, char name[LETTER_SIZE]);
