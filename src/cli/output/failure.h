/* The errors of carom-cli. Each code is an exit status; an error of any other domain exits with 1.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { FAILURE_INPUT = 1, FAILURE_USAGE = 2, FAILURE_JAM = 3 } Failure;

/* Sets the error, and returns false. */
bool fail(GError **error, Failure failure, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Puts the file or option at fault before an error's message, and returns false. */
bool fail_at(GError **error, const char *place);

/* Gives a library's error another status than 1. */
void failure_classify(GError **error, Failure failure);

/* Prints the error as one line, and returns the exit status. */
int failure_report(const GError *error);
