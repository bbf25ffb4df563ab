/* What a teacher sets up and saves. A scene that is shared is valid and never changes: an edit
 * makes a new one. */
#pragma once

#include "scene/view.h"

typedef struct {
    char *name;   /* or NULL */
    char *colour; /* "#rrggbb", or NULL for the palette's */
} BallLabel;

/* A scene is a lesson when it has any of the three texts. */
typedef struct {
    char *aim;
    char *question; /* to ask first */
    char *point;    /* to take away */
    double ends_at; /* the time at which the point is made */
} Lesson;

typedef struct {
    World world;
    BallLabel *labels;   /* one a ball */
    char *title, *notes; /* or NULL */
    bool one_dimensional;
    bool has_view; /* else `view` is the default, and the user's own settings apply */
    View view;
    Lesson lesson;
} Scene;

/* The scene that Carom opens on. */
Scene *scene_new_opening(void);

/* A private copy, to change and then validate. */
Scene *scene_copy(const Scene *scene);
Scene *scene_ref(Scene *scene);
void scene_unref(Scene *scene);

bool scene_is_lesson(const Scene *scene);

/* The ball's own name, or "Ball 3". */
char *scene_dup_ball_name(const Scene *scene, uint32_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_unref)
