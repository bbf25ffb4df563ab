/* A scene named on the command line. */
#pragma once

#include "cli/options/display-arguments.h"
#include "document/content.h"
#include "player/state/solved-problem.h"

typedef struct {
    const char *name; /* for errors */
    Scene *scene;
    const char **names;     /* the balls' own, each of which may be NULL */
    DisplayOptions display; /* the scene's, as the options change it */
    SolvedProblem *problem; /* if the file holds one, which then has an answer; or NULL */
} Source;

/* `word` is a path, "-" or "lesson:ID". An error does not name it. */
Content source_load(const char *word, GError **error);
const char *source_get_name(const char *word);

/* A problem becomes the scene that plays it. */
bool source_open(Source *source, const Arguments *arguments, unsigned index, GError **error);

/* With `keeps_problem` it stays a problem, and then there is no scene. */
bool source_open_either(Source *source, const Arguments *arguments, unsigned index,
                        bool keeps_problem, GError **error);
void source_clear(Source *source);

/* Reports the contacts that have jammed, and returns false. */
bool source_fail_jammed(const Source *source, const Collision *jam, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)
