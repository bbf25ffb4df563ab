/* Prints two collisions side by side. */
#pragma once

#include "cli/explanation.h"

typedef struct {
    const char *title; /* one line */
    Working *working;
} Side;

/* The sides must be in one style. */
char *sides_dup_report(const Side sides[2], Writing writing);
