/* The teacher's own lessons: the files with a lesson that were last opened or saved. The desktop's
 * recent files would not do, since it forgets them within a school year. */
#pragma once

#include "scene/scene.h"

#include <gio/gio.h>

/* Call this for every file that is opened or saved. */
void own_lessons_note(GFile *file, const Scene *scene);

/* Their addresses, newest first. */
char **own_lessons_dup_addresses(void);

/* NULL for a file that is missing, damaged, no longer a lesson, or too large to read at a glance.
 */
Scene *own_lessons_load(GFile *file);
