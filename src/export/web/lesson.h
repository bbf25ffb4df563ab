/* A scene, a comparison or a problem as part of a web page, got by walking a player as a clicker
 * would. */
#pragma once

#include "export/web/html.h"
#include "problem/problem.h"
#include "scene/scene.h"

enum {
    WEB_DEFAULT_STOPS = 3, /* where no lesson's point ends the run */
    WEB_MOST_STOPS = 12,
    WEB_MOST_BALLS = 500,
    WEB_MOST_ROUNDS = 50000, /* of the motion, with those at walls */
};

typedef struct {
    Scene *scene;
    DisplayOptions display;
    Scene *other; /* to compare with, in place of what the display asks for; or NULL */
    EngineOptions other_engine;
    guint most_stops; /* 0 for the usual number; any other stops even a lesson that only plays */
    bool predict;     /* in every part, whatever its own display says */
    Problem *problem; /* in place of the scene; or NULL */
} WebLesson;

/* Fails for a scene that is past a limit. */
bool html_add_lesson(Html *html, const WebLesson *lesson, GError **error);
