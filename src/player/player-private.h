/* Shared by the player's own files. */
#pragma once

#include "player/player.h"

#define FIRST_SPAN 10.0 /* seconds */

struct _CaromPlayer {
    GObject parent_instance;
    PlayerState at;
    Page *pages[2]; /* built when first asked for */
    bool animated;
    DisplayOptions own_display; /* of the whole lesson, while an earlier part has its own */

    /* Compare shows the sides at different times, and plays on from the earlier. The later side
     * then meets its collision again, and must not stop for it. */
    uint64_t seen;
    bool stop_once;    /* at the next collision, although the view says never */
    bool looked_ahead; /* as far as is worth it */
    double goal;       /* a time that was sought and is still being computed; or 0 */
    double latest_age; /* seconds since the latest collision's working was renewed */

    Problem *wanted; /* while what is on show is not its working; or NULL */
    bool is_solving; /* another thread is at work, perhaps on a problem that is no longer wanted */
    guint patience_source;
    size_t left_step; /* of the problem, for the six steps */
};

void player_emit_changed(CaromPlayer *self);
void player_emit_moved(CaromPlayer *self);
void player_tell(CaromPlayer *self, const char *message);

/* Starts one scene afresh, within what is loaded. */
void player_start(CaromPlayer *self, Scene *scene, DisplayOptions display);

/* Goes on to the next part's question, or back to the last part's point. */
void player_turn_part(CaromPlayer *self, bool forwards);

/* Works out what the runs have on show, in the view's style. */
void player_derive(CaromPlayer *self);

/* Stops at an entry of one side, which it takes over, and brings the other side into line. */
void player_arrive(CaromPlayer *self, size_t side, Entry *entry, size_t step);

/* Opens the working on show at a step or, in Predict First, at the guess. */
void player_open_collision(CaromPlayer *self, size_t step);
void player_leave_side_page(CaromPlayer *self);

/* For when the steps have changed under the cursor, which was at one with that role. */
void player_keep_role(CaromPlayer *self, StepRole role);

/* Inside the Impact: false when there are no more stages that way; and how long the animation is.
 */
bool player_turn_stage(CaromPlayer *self, bool forwards);
double player_get_impact_seconds(CaromPlayer *self);

/* Takes it over, and shows it. */
void player_take_problem(CaromPlayer *self, SolvedProblem *solved);
void player_stop_solving(CaromPlayer *self);
void player_restart_problem(CaromPlayer *self);
void player_derive_six_steps(CaromPlayer *self);
void player_pass_problem_end(CaromPlayer *self);
/* False unless going back from here leaves the working on show. */
bool player_turn_problem_back(CaromPlayer *self);

/* Where the clock never stops, keeps the latest collision's working on show. True when that
 * is a new one. */
bool player_follow_latest(CaromPlayer *self);

/* Puts away the card, the collision and all that goes with them, and leaves the sides at one time.
 * `past` says which side of a collision they are left on. */
void player_depart(CaromPlayer *self, bool past);

/* Moves every side to `time`. What cannot be computed at once is left to the ticks. */
void player_move(CaromPlayer *self, double time);

/* When the lesson's point is due, or INFINITY when none lies ahead. */
double player_get_lesson_end(CaromPlayer *self);
void player_end_lesson(CaromPlayer *self);

typedef Entry *(*EntryFinder)(Run *run, double until, EntryFilter filter, uint64_t seen);

/* Stops at whichever side's next collision comes first. False when there is none by `until`. */
bool player_arrive_at_next(CaromPlayer *self, EntryFinder find, double until);
