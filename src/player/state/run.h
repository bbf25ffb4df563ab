/* One side of the player: a scene's timeline, a place in it, and the working on show. */
#pragma once

#include "draw/picture.h"
#include "draw/plot/plot.h"

typedef struct {
    Scene *scene;
    EngineOptions engine;
    Timeline *timeline;
    Moment moment;
    Entry *entry;          /* the collision on show, or NULL */
    Working *working;      /* of that entry, or of a problem */
    GPtrArray *paths;      /* lent to the latest picture */
    EnergyLog *energy_log; /* of energy and momentum, as far as it has been plotted */
} Run;

Run *run_new(Scene *scene, EngineOptions engine);
void run_free(Run *run);

/* Computes up to `time`, giving up when the monotonic clock passes `deadline`. Returns how far the
 * run can be shown, which a jam also cuts short. */
double run_reach(Run *run, double time, int64_t deadline);

/* Moves to `time`, or as near as is computed. */
void run_seek(Run *run, double time);
bool run_is_jammed(const Run *run);

/* Compare pairs its sides stop with stop, by this number, in which a collapse counts once. Stops at
 * walls have none, 0, unless the scene is about them: it has cushions, or only one ball. */
EntryFilter run_get_numbered(const Run *run);
uint64_t run_get_number(const Run *run, const Entry *entry);

/* The next entry by `until`, passing over those numbered up to `seen`. */
Entry *run_dup_next(Run *run, double until, EntryFilter filter, uint64_t seen);

/* The same, computing as far as it takes. NULL when a long search finds none. */
Entry *run_search_next(Run *run, double until, EntryFilter filter, uint64_t seen);

/* The entry that holds the collision with that number, ahead or behind. Puts away the one
 * on show. */
Entry *run_search_number(Run *run, uint64_t number);

/* Goes on to the entry that holds the round with that count among those that the filter lets
 * through, and shows it. Returns the count reached, which is less when there is no such round.
 * `report` hears the share that is done. */
uint64_t run_go_to_count(Run *run, uint64_t count, EntryFilter filter,
                         void (*report)(gpointer data, double share), gpointer data);

/* Takes over the entry, which may be NULL. The caller derives its working. */
void run_show(Run *run, Entry *entry);

void run_derive(Run *run, Style style, bool in_centre_frame);

/* Takes over a working that is not the entry's own. */
void run_set_working(Run *run, Working *working);

/* The balls as they are now. It has no camera or working yet, and is valid until the run moves. */
Picture run_get_picture(Run *run, Show show);

/* The balls as one: their total mass, and the place and velocity of their centre of mass. */
Ball run_get_centre(Run *run);
