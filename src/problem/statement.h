/* A problem as it is typed and saved. Text that cannot be read is kept too, as a blank fact, so
 * that nothing typed is lost. */
#pragma once

#include "problem/facts.h"
#include "scene/scene.h"

/* What a file calls each kind, ending in NULL. */
extern const char *const problem_kind_names[];

void statement_type(Facts *facts, FactId id, const char *text, CommaRule comma);

/* The first fact that cannot be read, with an error that names it; or else FACT_COUNT. */
FactId statement_find_refusal(const Facts *facts, GError **error);

/* "Mass of Bullet", or "Contact time". */
char *statement_dup_label(const Facts *facts, FactId id);

/* Whether the fact, as typed, takes the problem off the x axis. */
bool statement_leaves_line(const Facts *facts, FactId id);

/* Whether it was chosen to be, or any of its facts takes it there. */
bool statement_is_in_plane(const Facts *facts);

/* A bullet and a ballistic pendulum. */
Facts statement_get_example(void);

/* To and from the JSON that a file has under "problem". On failure the problem is empty. */
char *statement_to_json(const Facts *facts);
bool statement_from_json(const char *json, Facts *facts, GError **error);

/* A scene that holds this problem, with the title and notes of `old`, which may be NULL. */
Scene *statement_new_scene(const Facts *facts, const Scene *old);
