/* A diagram set in motion. It only follows the velocities before and after each stage, so it plays
 * what no engine could. Lengths are in radii of the largest body, with y down. */
#pragma once

#include "draw/diagram/course.h"

enum { MOST_LEGS = MOST_STAGES + 1 };

/* A stretch of time in which no impact happens. */
typedef struct {
    unsigned moment;     /* the one that it starts from */
    unsigned last_stage; /* that takes its time in it, or whose impact ends it; or `moment` */
    double seconds;      /* on the screen */
    double haste;        /* how many times faster it is played than the fastest motion */
} Leg;

typedef struct {
    const Diagram *diagram;
    unsigned leg_count;
    Leg legs[MOST_LEGS];
    Vec2 places[MOST_LEGS + 1][MOST_BODIES]; /* as each leg begins, and as the last ends */
    struct {
        bool is_played;
        unsigned leg;
        double span; /* of a stage that takes time */
    } stages[MOST_MOMENTS];
    double seconds; /* 0 if too little is known, or nothing moves */
} Playback;

/* As far as the velocities are known, and the stages happen. */
Playback playback_new(const Diagram *diagram);

/* Returns the leg that is playing after that many seconds, and how far it has gone. */
unsigned playback_find_leg(const Playback *playback, double seconds, double *share);

void playback_get_places(const Playback *playback, unsigned leg, double share,
                         Vec2 places[MOST_BODIES]);

/* Of a stage that is played: the course of one that takes time, and a point on a wall's face. */
Course playback_get_course(const Playback *playback, unsigned stage);
Vec2 playback_get_wall(const Playback *playback, unsigned stage);
