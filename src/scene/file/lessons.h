/* The lessons that come with Carom: ordinary scene files, compiled in. */
#pragma once

#include "scene/scene.h"

#include <gio/gio.h>

/* By topic, ending with NULL. The first is the opening scene. */
const char *const *lessons_get_ids(void);

/* The title of the group that begins with this lesson, or NULL if none does. */
const char *lessons_get_heading(const char *id);

/* The place among the IDs of the lesson of Carom's that makes this point; or NULL. */
const char *const *lessons_find(const Lesson *lesson);

/* For an edit, after which Carom's own aim, question and point may be false. Each goes, unless a
 * teacher has rewritten it: their words are theirs to mend. */
void lessons_drop_stock_words(Lesson *lesson);

/* With its texts in the user's language. The error for an unknown ID lists the known ones. */
Scene *lessons_load(const char *id, GError **error);

/* For the lessons that are problems: a file that is known to be there, named without its ending;
 * and one of its texts, which may be NULL, put into the user's language. */
GInputStream *lessons_open(const char *name);
void lessons_translate(char **text);
