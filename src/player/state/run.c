#include "player/state/run.h"

#include "derivation/derive.h"
#include "steps/stuck-mass.h"

enum {
    EFFORT = 2000,          /* rounds between looks at the clock */
    SEARCH_LIMIT = 1000000, /* rounds */
    MOST_TRAILS = 50,
    MOST_IN_SUBSCRIPT = 3,
};

#define TRAIL_SECONDS 2.5
#define SEARCH_HORIZON 1e18 /* seconds */

Run *run_new(Scene *scene, EngineOptions engine)
{
    Run *run = g_new(Run, 1);
    *run = (Run){
        .scene = scene_ref(scene),
        .engine = engine,
        .timeline = timeline_new(&scene->world, engine),
        .energy_log = energy_log_new(),
    };
    return run;
}

void run_free(Run *run)
{
    run_show(run, NULL);
    g_clear_pointer(&run->paths, g_ptr_array_unref);
    energy_log_free(run->energy_log);
    timeline_free(run->timeline);
    scene_unref(run->scene);
    g_free(run);
}

double run_reach(Run *run, double time, int64_t deadline)
{
    while (!timeline_extend(run->timeline, time, EFFORT) && g_get_monotonic_time() < deadline) {
    }
    return MIN(time, timeline_get_frontier(run->timeline).time);
}

void run_seek(Run *run, double time)
{
    const Moment frontier = timeline_get_frontier(run->timeline);
    run->moment = time < frontier.time ? timeline_moment_at(run->timeline, time) : frontier;
}

bool run_is_jammed(const Run *run)
{
    const Moment frontier = timeline_get_frontier(run->timeline);
    return timeline_get_jam(run->timeline) != NULL && run->moment.time >= frontier.time &&
           run->moment.rounds >= frontier.rounds;
}

/* Past the collision that the run is stopped at, if it is at one. */
static Moment get_start_of_search(const Run *run)
{
    const bool at_entry = run->entry != NULL && run->entry->after.rounds > run->moment.rounds;
    return at_entry ? run->entry->after : run->moment;
}

EntryFilter run_get_numbered(const Run *run)
{
    const World *world = &run->scene->world;
    return world->ball_count == 1 || world->table.cushion_count > 0 ? ENTRIES_ALL
                                                                    : ENTRIES_OF_BALLS;
}

uint64_t run_get_number(const Run *run, const Entry *entry)
{
    return timeline_count_to(run->timeline, entry, run_get_numbered(run));
}

static Entry *dup_next_unseen(Run *run, Moment *from, double until, EntryFilter filter,
                              uint64_t seen)
{
    Entry *entry = timeline_dup_next(run->timeline, *from, until, filter);
    while (entry != NULL && run_get_number(run, entry) != 0 && run_get_number(run, entry) <= seen) {
        *from = entry->after;
        entry_free(entry);
        entry = timeline_dup_next(run->timeline, *from, until, filter);
    }
    return entry;
}

Entry *run_dup_next(Run *run, double until, EntryFilter filter, uint64_t seen)
{
    Moment from = get_start_of_search(run);
    return dup_next_unseen(run, &from, until, filter, seen);
}

Entry *run_search_next(Run *run, double until, EntryFilter filter, uint64_t seen)
{
    /* A frame-stepped engine works for every frame, even one in which nothing happens. */
    const double frames = MAX(1e5, 1e7 / run->scene->world.ball_count);
    const double horizon = run->engine.kind == ENGINE_EXACT
                               ? SEARCH_HORIZON
                               : run->moment.time + frames / run->engine.fps;
    const double last = MIN(until, horizon);
    Moment from = get_start_of_search(run);
    double reach = MIN(last, from.time + 1);
    for (;;) {
        const bool done = timeline_extend(run->timeline, reach, EFFORT);
        Entry *entry = dup_next_unseen(run, &from, last, filter, seen);
        const Moment frontier = timeline_get_frontier(run->timeline);
        if (entry != NULL || (done && reach >= last) || timeline_get_jam(run->timeline) != NULL ||
            frontier.rounds > run->moment.rounds + SEARCH_LIMIT) {
            return entry;
        }
        reach = done ? MIN(last, 2 * reach) : reach;
    }
}

Entry *run_search_number(Run *run, uint64_t number)
{
    const EntryFilter filter = run_get_numbered(run);
    run_show(run, NULL);
    Entry *entry = timeline_dup_previous(run->timeline, run->moment, filter);
    if (entry == NULL || run_get_number(run, entry) < number) {
        g_clear_pointer(&entry, entry_free);
        return run_search_next(run, INFINITY, filter, number - 1);
    }
    while (entry != NULL && run_get_number(run, entry) > number) {
        const Moment from = entry->before;
        entry_free(entry);
        entry = timeline_dup_previous(run->timeline, from, filter);
    }
    return entry;
}

uint64_t run_go_to_count(Run *run, uint64_t count, EntryFilter filter,
                         void (*report)(gpointer data, double share), gpointer data)
{
    uint64_t reached = 0;
    while (reached < count) {
        Entry *entry = run_search_next(run, INFINITY, filter, 0);
        if (entry == NULL) {
            break;
        }
        run_show(run, entry);
        run->moment = entry->before;
        reached = filter == ENTRIES_ALL ? entry->after.rounds : entry->last_number;
        report(data, (double)reached / (double)count);
    }
    return reached;
}

void run_set_working(Run *run, Working *working)
{
    g_clear_pointer(&run->working, working_free);
    run->working = working;
}

void run_show(Run *run, Entry *entry)
{
    run_set_working(run, NULL);
    g_clear_pointer(&run->entry, entry_free);
    run->entry = entry;
}

Ball run_get_centre(Run *run)
{
    const Snapshot snapshot = timeline_snapshot(run->timeline, run->moment);
    return balls_as_one(snapshot.balls, snapshot.ball_count);
}

/* A stuck body's mass is not that of the ball that stands for it, so neither is its symbol. */
static BallNames *new_names(const Scene *scene, const Collision *collision)
{
    BallNames *names = scene_new_ball_names(scene);
    for (uint32_t i = 0; i < collision->ball_count && collision->ball_count <= 2; i++) {
        const uint32_t carrier = collision->balls[i].ball;
        const uint32_t count = collision_count_members(collision, carrier);
        uint32_t members[MOST_IN_SUBSCRIPT];
        if (count == 1 || count > MOST_IN_SUBSCRIPT) {
            continue;
        }
        for (uint32_t ball = 0, found = 0; found < count; ball++) {
            if (collision_find(collision, ball) == &collision->balls[i]) {
                members[found++] = ball;
            }
        }
        g_autoptr(BallNames) earlier = names;
        names = ball_names_new_with_body(earlier, carrier, members, count);
    }
    return names;
}

void run_derive(Run *run, Style style, bool in_centre_frame)
{
    g_autoptr(Collision) seen = collision_copy(run->entry->collision);
    /* The working of a wall holds only in the frame where the wall stands still. */
    if (in_centre_frame && !collision_has_wall(seen)) {
        collision_boost(seen, run_get_centre(run).velocity);
    }
    g_autoptr(BallNames) names = new_names(run->scene, seen);
    run_set_working(run, working_new_for_entry(run->entry, seen, names, style, run->scene->brief,
                                               run->scene->display.contact_time));
    if (seen->rider_count > 0) {
        const Snapshot before = timeline_snapshot(run->timeline, run->entry->before);
        g_autoptr(BallNames) own = scene_new_ball_names(run->scene);
        working_add_stuck_masses(run->working, &before, own);
    }
}

Picture run_get_picture(Run *run, Show show)
{
    const World *world = &run->scene->world;
    g_clear_pointer(&run->paths, g_ptr_array_unref);
    if (show & SHOW_TRAILS && world->ball_count <= MOST_TRAILS) {
        const double since = MAX(0, run->moment.time - TRAIL_SECONDS);
        run->paths = timeline_dup_paths(run->timeline, since, run->moment);
    }
    const Vec2 frame_velocity =
        show & SHOW_CENTRE_FRAME ? run_get_centre(run).velocity : vec2(0, 0);
    return (Picture){
        .show = show,
        .table = &world->table,
        .snapshot = timeline_snapshot(run->timeline, run->moment),
        .paths = run->paths,
        .frame_velocity = frame_velocity,
        .jam = run_is_jammed(run) ? timeline_get_jam(run->timeline) : NULL,
    };
}
