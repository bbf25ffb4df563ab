/* Arithmetic in numbers, units and letters. Private to this folder. */
#pragma once

#include "formula/typed/reading.h"

/* Reads as far as it makes sense. `reading` starts empty, and is to be cleared even on failure. */
bool expression_take(Reader *reader, Reading *reading);

/* The same for "3, 4", once the first component and the comma are read. */
bool expression_take_second(Reader *reader, Reading *reading);

/* As expression_take, in another measure than the reader's, and never a vector. */
bool expression_take_in(Reader *reader, Measure measure, Reading *reading);
