/* What a teacher sets up and saves. A scene that is shared is valid and never changes: an edit
 * makes a new one. */
#pragma once

#include "base/ball-names.h"
#include "base/error.h"
#include "formula/brief.h"
#include "physics/timeline/timeline.h"
#include "scene/display-options.h"

/* How a ball is drawn in a scene on a line. It collides as a ball whatever its look. */
typedef enum { LOOK_BALL, LOOK_CART, LOOK_BLOCK } Look;

/* As in files, ending in NULL. */
extern const char *const LOOK_NAMES[];

typedef struct {
    char *name;   /* or NULL */
    char *colour; /* "#rrggbb", or NULL for the palette's */
    Look look;
} BallLabel;

/* A scene is a lesson when it has any of the three texts. */
typedef struct {
    char *aim;
    char *question; /* to ask first */
    char *point;    /* to take away */
    double ends_at; /* the time at which the point is made; or 0 */
    int ends_after; /* else the number of the collision that it follows; 0 for the first stop */
    char *id; /* of a translated lesson of Carom's, while the point is that lesson's; or NULL */
    GPtrArray *lead_in; /* of Scene: earlier parts, shared between copies; or NULL */
} Lesson;

void lesson_clear(Lesson *lesson);

typedef struct {
    World world;
    BallLabel *labels;   /* one a ball */
    char *title, *notes; /* or NULL */
    bool one_dimensional;
    bool has_display; /* else `display` is the default, and the user's own settings apply */
    DisplayOptions display;
    Lesson lesson;
    Brief brief;
} Scene;

/* The default table and settings, with that many zeroed balls to fill in and then validate. */
Scene *scene_new_draft(uint32_t ball_count);

/* The scene that Carom opens on. */
Scene *scene_new_opening(void);

/* What New gives: one ball heading for its equal. */
Scene *scene_new_plain(void);

/* The other side of Compare. For CONTRAST_ENGINE it differs only in `display.engine`. */
Scene *scene_new_contrast(const Scene *scene, Contrast contrast);

/* The scene as it stands at a later moment of its run, untitled. Fails when that is no legal
 * start: a frame-stepped engine leaves balls overlapping. */
Scene *scene_new_from_snapshot(const Scene *scene, const Snapshot *snapshot, GError **error);

/* Gives a draft the balls and bonds of that moment, and the explosions that are still to come. */
void scene_start_from(Scene *draft, const Snapshot *snapshot);

/* A private copy, to change and then validate. */
Scene *scene_copy(const Scene *scene);
Scene *scene_ref(Scene *scene);
void scene_unref(Scene *scene);

/* Takes a draft. Returns it if it is valid, or else frees it and returns NULL. */
Scene *scene_finish(Scene *draft, GError **error);

/* How its working is written: for its class, and in fractions if it was given any. */
Style scene_get_style(const Scene *scene, const DisplayOptions *display);

bool scene_is_lesson(const Scene *scene);

/* A lesson's parts are the scenes that lead in to it, and last the scene itself. */
guint scene_count_parts(const Scene *scene);
Scene *scene_get_part(Scene *scene, guint part);

bool scene_is_pair_on_a_line(const Scene *scene);

/* The ball's own name, or "Ball 3". */
char *scene_dup_ball_name(const Scene *scene, uint32_t index);

/* A name or NULL for each ball; or NULL without a scene. Free only the array. */
const char **scene_dup_names(const Scene *scene);

/* The names as a working or a figure shows them. `scene` may be NULL. */
BallNames *scene_new_ball_names(const Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_unref)
