/* A scene named on the command line. */
#pragma once

#include "cli/display-arguments.h"
#include "scene/scene.h"

typedef struct {
    const char *name; /* for errors */
    Scene *scene;
    const char **names;     /* the balls' own, each of which may be NULL */
    DisplayOptions display; /* the scene's, as the options change it */
} Source;

bool source_open(Source *source, const Arguments *arguments, unsigned index, GError **error);
void source_clear(Source *source);

/* Reports the contacts that have jammed, and returns false. */
bool source_fail_jammed(const Source *source, const Collision *jam, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)
