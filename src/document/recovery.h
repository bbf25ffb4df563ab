/* Keeps a copy of a document's unsaved work, for the next run to find after a crash. */
#pragma once

#include "document/document.h"

typedef struct Recovery Recovery;

/* Called in the main loop when a copy cannot be kept, and not again until one has been. */
typedef void (*RecoveryFailed)(void *data);

Recovery *recovery_new(CaromDocument *document, const char *folder, RecoveryFailed failed,
                       void *data);

/* For an orderly end: the copy is deleted. */
void recovery_free(Recovery *recovery);

/* Whether a run that is no longer alive left work of the document's kind behind. It stays until it
 * is restored. */
bool recovery_is_waiting(const Recovery *recovery);

/* Opens such work in the document. False if there is none. */
bool recovery_restore(Recovery *recovery);

/* Puts a file's text in the folder as such work. `name` is its slot's. */
bool recovery_leave(const char *folder, const char *name, const char *text);
