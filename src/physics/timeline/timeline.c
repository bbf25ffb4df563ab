#include "physics/timeline/timeline.h"

#include "physics/timeline/collapses.h"
#include "physics/timeline/marks.h"

#define PATH_ROUNDS 2000

struct Timeline {
    History *history;
    Collapses *collapses;
    Marks marks;
    double reached;    /* by the leader */
    double last_round; /* its time */
    Collision *jam;
    Ball *balls; /* of the latest snapshot */
    Fault *faults;
};

Timeline *timeline_new(const World *world, EngineOptions options)
{
    Timeline *timeline = g_new0(Timeline, 1);
    timeline->history = history_new(world, options);
    timeline->collapses = collapses_new(world);
    marks_init(&timeline->marks);
    timeline->balls = g_new(Ball, world->ball_count);
    timeline->faults = options.kind == ENGINE_EXACT ? NULL : g_new(Fault, world->ball_count);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    history_free(timeline->history);
    collapses_free(timeline->collapses);
    marks_clear(&timeline->marks);
    g_clear_pointer(&timeline->jam, collision_free);
    g_free(timeline->balls);
    g_free(timeline->faults);
    g_free(timeline);
}

/* Rounds that may be part of a collapse stay out of sight until that is known, so that an entry
 * never changes and a collapse is never seen in part. */
static Tally frontier_of(const Timeline *timeline)
{
    double deadline = 0;
    const Tally *doubt = collapses_get_doubt(timeline->collapses, &deadline);
    if (doubt != NULL) {
        return *doubt;
    }
    Tally tally = history_get_leader(timeline->history)->progress.tally;
    tally.time = timeline->reached;
    return tally;
}

/* One round, or at most one frame. False when there is nothing to do by `until`. */
static bool extend_once(Timeline *timeline, double until)
{
    const Engine *leader = history_get_leader(timeline->history);
    const bool exact = leader->options.kind == ENGINE_EXACT;
    double deadline = 0;
    const Tally *doubt = collapses_get_doubt(timeline->collapses, &deadline);
    if (doubt != NULL && doubt->time > until) {
        return false;
    }
    double goal = doubt != NULL ? deadline : until;
    if (!exact) {
        goal = MIN(goal, leader->progress.tally.time + 1 / leader->options.fps);
    }

    const Record *record = NULL;
    const EngineStatus status = history_advance(timeline->history, goal, &record);
    timeline->reached = MAX(timeline->reached, leader->time);
    if (status == ENGINE_COLLIDED) {
        timeline->last_round = record->after.time;
        marks_add(&timeline->marks, &record->collision);
        if (exact) {
            collapses_add_round(timeline->collapses, record);
        }
        return true;
    }
    if (status == ENGINE_JAMMED) {
        timeline->jam = collision_copy(leader->collision);
    }
    if (doubt != NULL) {
        collapses_end_chain(timeline->collapses);
    }
    return goal < until;
}

bool timeline_extend(Timeline *timeline, double until, uint64_t effort)
{
    const Tally *tally = &history_get_leader(timeline->history)->progress.tally;
    const uint64_t start = tally->work;
    while (timeline->jam == NULL && extend_once(timeline, until)) {
        if (tally->work - start >= effort) {
            return timeline->jam != NULL;
        }
    }
    return true;
}

Moment timeline_get_frontier(const Timeline *timeline)
{
    const Tally frontier = frontier_of(timeline);
    return (Moment){frontier.time, frontier.rounds};
}

const Collision *timeline_get_jam(const Timeline *timeline)
{
    return timeline->jam;
}

static Moment clamp(const Timeline *timeline, Moment moment)
{
    const Moment frontier = timeline_get_frontier(timeline);
    return (Moment){CLAMP(moment.time, 0, frontier.time), MIN(moment.rounds, frontier.rounds)};
}

Moment timeline_moment_at(Timeline *timeline, double time)
{
    Moment moment = clamp(timeline, (Moment){time, UINT64_MAX});
    const Engine *leader = history_get_leader(timeline->history);
    const RunLimit limit = {engine_round_time(leader, moment.time), UINT64_MAX, UINT64_MAX};
    if (limit.time < timeline->last_round) {
        const Record *next = history_get_past(timeline->history, limit);
        moment.rounds = MIN(moment.rounds, next->before.rounds);
    }
    return moment;
}

Snapshot timeline_snapshot(Timeline *timeline, Moment moment)
{
    moment = clamp(timeline, moment);
    const Engine *engine = history_visit(timeline->history, moment.time, moment.rounds);
    for (uint32_t i = 0; i < engine->world.ball_count; i++) {
        timeline->balls[i] = engine_get_ball(engine, i);
        if (timeline->faults != NULL) {
            timeline->faults[i] = engine_get_fault(engine, i);
        }
    }
    return (Snapshot){
        .time = moment.time,
        .balls = timeline->balls,
        .faults = timeline->faults,
        .ball_count = engine->world.ball_count,
        .bonds = engine->bodies.bonds,
        .bond_count = engine->bodies.bond_count,
        .ball_contacts = engine->progress.tally.ball_contacts,
        .wall_contacts = engine->progress.tally.wall_contacts,
    };
}

typedef struct {
    Tally before, after;
    const Collision *collision;
} BorrowedEntry;

/* The entry that holds the first round past the limit. */
static BorrowedEntry span_past(Timeline *timeline, RunLimit limit)
{
    const Collapse *collapse = collapses_find(timeline->collapses, limit, timeline->history);
    if (collapse != NULL) {
        return (BorrowedEntry){collapse->before, collapse->after, collapse->summary};
    }
    const Record *record = history_get_past(timeline->history, limit);
    return (BorrowedEntry){record->before, record->after, &record->collision};
}

static Entry *entry_of(const BorrowedEntry *span)
{
    const bool joins_balls = span->after.ball_rounds > span->before.ball_rounds;
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){
        .before = {span->collision->time, span->before.rounds},
        .after = {span->after.time, span->after.rounds},
        .rounds = span->after.rounds - span->before.rounds,
        .number = joins_balls ? span->before.ball_rounds + 1 : 0,
        .last_number = joins_balls ? span->after.ball_rounds : 0,
        .collision = collision_copy(span->collision),
    };
    return entry;
}

uint64_t timeline_count_to(const Timeline *timeline, const Entry *entry, EntryFilter filter)
{
    const uint64_t rounds = filter == ENTRIES_ALL ? entry->before.rounds + 1 : entry->number;
    return rounds == 0 ? 0
                       : rounds - collapses_count_merged(timeline->collapses, entry->before.rounds,
                                                         filter == ENTRIES_OF_BALLS);
}

static uint64_t count_of(const Tally *tally, EntryFilter filter)
{
    return filter == ENTRIES_ALL ? tally->rounds : tally->ball_rounds;
}

static RunLimit limit_of_count(uint64_t count, EntryFilter filter)
{
    return filter == ENTRIES_ALL ? limit_of_rounds(count) : (RunLimit){INFINITY, UINT64_MAX, count};
}

/* How many of the rounds that pass the filter are in the entries that are over, or else begun,
 * once that many rounds are done. */
static uint64_t count_at(Timeline *timeline, uint64_t rounds, EntryFilter filter, bool begun)
{
    const Tally frontier = frontier_of(timeline);
    if (rounds >= frontier.rounds) {
        return count_of(&frontier, filter);
    }
    const BorrowedEntry span = span_past(timeline, limit_of_rounds(rounds));
    return count_of(begun && span.before.rounds < rounds ? &span.after : &span.before, filter);
}

Entry *timeline_dup_next(Timeline *timeline, Moment from, double until, EntryFilter filter)
{
    const Tally frontier = frontier_of(timeline);
    const uint64_t count = count_at(timeline, from.rounds, filter, true);
    if (count == count_of(&frontier, filter)) {
        return NULL;
    }
    const BorrowedEntry span = span_past(timeline, limit_of_count(count, filter));
    const double last = engine_round_time(history_get_leader(timeline->history), until);
    return span.collision->time <= last ? entry_of(&span) : NULL;
}

Entry *timeline_dup_previous(Timeline *timeline, Moment from, EntryFilter filter)
{
    const uint64_t count = count_at(timeline, from.rounds, filter, false);
    if (count == 0) {
        return NULL;
    }
    const BorrowedEntry span = span_past(timeline, limit_of_count(count - 1, filter));
    return entry_of(&span);
}

void entry_free(Entry *entry)
{
    collision_free(entry->collision);
    g_free(entry);
}

void timeline_mark(Timeline *timeline, double until, Mark *marks, size_t count)
{
    marks_slice(&timeline->marks, until, marks, count);
}

/* A path that is still empty first gets its old end, by going back along the velocity. */
static void add_waypoint(GArray *path, Waypoint point, Vec2 velocity, double since)
{
    if (path->len == 0) {
        const Waypoint start = {since, vec2_along(point.position, velocity, since - point.time)};
        g_array_append_val(path, start);
    }
    g_array_append_val(path, point);
}

GPtrArray *timeline_dup_paths(Timeline *timeline, double since, Moment moment)
{
    moment = clamp(timeline, moment);
    const Engine *leader = history_get_leader(timeline->history);
    const uint32_t ball_count = leader->world.ball_count;
    const double end = engine_round_time(leader, moment.time);
    since = CLAMP(since, 0, end);
    GPtrArray *paths = g_ptr_array_new_full(ball_count, (GDestroyNotify)g_array_unref);
    for (uint32_t i = 0; i < ball_count; i++) {
        g_ptr_array_add(paths, g_array_new(FALSE, FALSE, sizeof(Waypoint)));
    }

    const uint64_t first = moment.rounds - MIN(moment.rounds, PATH_ROUNDS);
    for (uint64_t index = first; index < moment.rounds; index++) {
        const Collision *round =
            &history_get_past(timeline->history, limit_of_rounds(index))->collision;
        if (index == first && first > 0) {
            since = MAX(since, round->time);
        }
        for (uint32_t i = 0; round->time >= since && i < round->ball_count; i++) {
            const Participant *ball = &round->balls[i];
            add_waypoint(paths->pdata[ball->ball], (Waypoint){round->time, ball->position},
                         ball->before, since);
        }
        for (uint32_t i = 0; round->time >= since && i < round->rider_count; i++) {
            const Rider *rider = &round->riders[i];
            add_waypoint(paths->pdata[rider->ball], (Waypoint){round->time, rider->position},
                         collision_find(round, rider->carrier)->before, since);
        }
    }
    const Engine *engine = history_visit(timeline->history, moment.time, moment.rounds);
    for (uint32_t i = 0; i < ball_count; i++) {
        const Ball ball = engine_get_ball(engine, i);
        add_waypoint(paths->pdata[i], (Waypoint){end, ball.position}, ball.velocity, since);
    }
    return paths;
}
