/* A run that can be visited at any time or collision, forwards or back. */
#pragma once

#include "physics/engine/engine.h"

/* A place in a run. Rounds can share a time, so the time alone does not say. */
typedef struct {
    double time;
    uint64_t rounds; /* how many are done */
} Moment;

/* A line of the collision list: one round, or a whole collapse. */
typedef struct {
    Moment before, after;
    uint64_t rounds;      /* more than 1 in a collapse */
    uint64_t number;      /* of its first round among those where balls meet, from 1; 0 for walls */
    uint64_t last_number; /* of its last such round */
    /* A collapse is summed up as one settling collision: its contacts with their total impulses,
     * and its balls with their velocities before the first round and after the last. */
    Collision *collision;
} Entry;

typedef enum { ENTRIES_OF_BALLS, ENTRIES_ALL } EntryFilter;

/* Borrowed from the timeline, until its next call. */
typedef struct {
    double time;
    const Ball *balls;
    const Fault *faults; /* NULL under the exact engine */
    uint32_t ball_count;
    const Bond *bonds; /* between the balls that are stuck together */
    uint32_t bond_count;
    uint64_t ball_contacts, wall_contacts; /* so far */
} Snapshot;

typedef enum { MARK_NONE, MARK_WALL, MARK_BALLS } Mark;

typedef struct Timeline Timeline;

/* Computes nothing yet. */
Timeline *timeline_new(const World *world, EngineOptions options);
void timeline_free(Timeline *timeline);

/* Computes on towards `until`, for about `effort` rounds at most, so that a caller can stay
 * responsive. True when nothing is left to do: it got there, or it jammed. All that follows looks
 * only at what is computed. */
bool timeline_extend(Timeline *timeline, double until, uint64_t effort);
Moment timeline_get_frontier(const Timeline *timeline);

/* The contacts that jammed at the frontier, or NULL. */
const Collision *timeline_get_jam(const Timeline *timeline);

/* With every round up to and including that time done. */
Moment timeline_moment_at(Timeline *timeline, double time);
Snapshot timeline_snapshot(Timeline *timeline, Moment moment);

/* The first entry not yet begun at `from` that starts by `until`, and the last one that is over at
 * `from`. NULL when there is none. */
Entry *timeline_dup_next(Timeline *timeline, Moment from, double until, EntryFilter filter);
Entry *timeline_dup_previous(Timeline *timeline, Moment from, EntryFilter filter);
void entry_free(Entry *entry);

/* The entry's place among those that the filter lets through, from 1; or 0 if it is not one. */
uint64_t timeline_count_to(const Timeline *timeline, const Entry *entry, EntryFilter filter);

/* What happens in each of `count` equal slices of the time from 0 to `until`. Cheap however long
 * the run is. */
void timeline_mark(Timeline *timeline, double until, Mark *marks, size_t count);

typedef struct {
    double time;
    Vec2 position;
} Waypoint;

/* The corners of each ball's path from the time `since` up to `moment`, ends included: a GArray of
 * Waypoint a ball. A path through very many collisions is cut short at its old end. */
GPtrArray *timeline_dup_paths(Timeline *timeline, double since, Moment moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_free)
