/* The usual slips in JSON that is written by hand or pasted from a word processor. */
#pragma once

#include <stddef.h>

/* A translated sentence on why a parser stopped after `stop` bytes, which is at the end of the
 * token that it could not use. NULL if the cause is none of the usual ones. */
const char *json_hints_explain(const char *text, size_t length, size_t stop);
