/* How a scene is to be shown. It is saved with the scene, and that is what makes a lesson. */
#pragma once

#include "formula/style.h"
#include "physics/engine/engine.h"

typedef enum { PAUSE_AT_BALLS, PAUSE_AT_WALLS_TOO, PAUSE_NEVER } PauseAt;

typedef enum {
    SHOW_ARROWS = 1 << 0,
    SHOW_TRAILS = 1 << 1,
    SHOW_GRID = 1 << 2,
    SHOW_SPEED_AND_ANGLE = 1 << 3, /* in the table, in place of components */
    SHOW_CENTRE_OF_MASS = 1 << 4,
    SHOW_CENTRE_FRAME = 1 << 5, /* ride along with the centre of mass */
    SHOW_MOMENTUM = 1 << 6,     /* arrows tip to tail */
    SHOW_IMPULSES = 1 << 7,     /* beside the changes of velocity */
    SHOW_PLOTS = 1 << 8,        /* energy and momentum over time */
    SHOW_HISTOGRAM = 1 << 9,
    SHOW_COUNTS = 1 << 10, /* of collisions so far */
    SHOW_CIRCLE = 1 << 11, /* of constant energy, for two balls on a line */
    SHOW_PROOFS = 1 << 12, /* as part of the walk through the steps */
    /* From here on they need format 2. */
    SHOW_IMPACT = 1 << 13,          /* the walk goes inside the impact after the last step */
    SHOW_GRAPHS = 1 << 14,          /* of velocity and position against time */
    SHOW_MOMENTUM_ARROWS = 1 << 15, /* on the balls */
    SHOW_TWO_DIMENSIONS = 1 << 16,  /* a head-on collision gets the six steps too */
} Show;

/* What the scene is set against in Compare. */
typedef enum {
    CONTRAST_NONE,
    CONTRAST_MASSES,
    CONTRAST_RESTITUTION,
    CONTRAST_ENGINE,
    CONTRAST_STICK,
} Contrast;

typedef struct {
    Method method;
    Notation notation;
    int digits;
    PauseAt pause_at;
    double speed; /* of the clock, 0.1 to 4 */
    EngineOptions engine;
    Show show;
    Contrast contrast;   /* unless none, the scene opens in Compare */
    bool predict;        /* the outcome stays hidden until it has been guessed */
    double contact_time; /* that Inside the Impact opens with; 0 to suit the balls */
    uint32_t system;     /* a bit for each ball of the system that is watched; 0 for none */
} DisplayOptions;

enum { MOST_IN_SYSTEM = 6 }; /* balls, in a scene whose system can be chosen */

#define DEFAULT_DISPLAY                                                                            \
    ((DisplayOptions){.digits = DEFAULT_DIGITS,                                                    \
                      .speed = 1,                                                                  \
                      .engine = {ENGINE_EXACT, DEFAULT_FPS},                                       \
                      .show = SHOW_ARROWS | SHOW_TRAILS | SHOW_GRID})

/* With the locale's decimal mark. */
Style display_get_style(const DisplayOptions *display);

/* What files and options call each value, in the order of its enum and ending in NULL. Those of
 * Show go by bit. */
extern const char *const method_names[];
extern const char *const notation_names[];
extern const char *const pause_at_names[];
extern const char *const engine_names[];
extern const char *const show_names[];
extern const char *const contrast_names[];

/* Those of a Brief's three sets, by bit. */
extern const char *const idea_names[];
extern const char *const told_names[];
extern const char *const sought_names[];

/* The index of `name` among `names`, or −1 and an error that lists them. */
int names_find(const char *const *names, const char *name, GError **error);
