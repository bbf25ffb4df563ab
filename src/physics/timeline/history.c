#include "physics/timeline/history.h"

#define CHECKPOINT_BYTES (96 << 20)

/* Three runners, so that the three things a window asks for each frame do not undo each other's
 * place. The last two are made when they are first needed. */
struct History {
    Runner *leader; /* computes on */
    Runner *viewer; /* shows the balls at a moment */
    Runner *reader; /* looks up rounds that none of the three remembers */
    GPtrArray *checkpoints;
    uint64_t spacing; /* the work between checkpoints */
};

static const Tally *tally_of(const Runner *runner)
{
    return &runner_get_engine(runner)->progress.tally;
}

static const Checkpoint *checkpoint_at(const History *history, guint index)
{
    return g_ptr_array_index(history->checkpoints, index);
}

/* Drops every second one. */
static void thin_checkpoints(History *history)
{
    gpointer *all = history->checkpoints->pdata;
    guint kept = 0;
    for (guint i = 0; i < history->checkpoints->len; i += 2) {
        gpointer dropped = all[kept];
        all[kept++] = all[i];
        all[i] = dropped;
    }
    g_ptr_array_set_size(history->checkpoints, (gint)kept);
    history->spacing *= 2;
}

static void add_checkpoint(History *history)
{
    const Engine *engine = runner_get_engine(history->leader);
    if ((history->checkpoints->len + 1) * engine_get_checkpoint_size(engine) > CHECKPOINT_BYTES) {
        thin_checkpoints(history);
    }
    g_ptr_array_add(history->checkpoints, engine_dup_checkpoint(engine));
}

History *history_new(const World *world, EngineOptions options)
{
    History *history = g_new0(History, 1);
    history->leader = runner_new(world, options);
    history->checkpoints = g_ptr_array_new_with_free_func(g_free);
    history->spacing = 512 + 2 * (uint64_t)world->ball_count;
    add_checkpoint(history);
    return history;
}

void history_free(History *history)
{
    runner_free(history->leader);
    g_clear_pointer(&history->viewer, runner_free);
    g_clear_pointer(&history->reader, runner_free);
    g_ptr_array_unref(history->checkpoints);
    g_free(history);
}

const Engine *history_get_leader(const History *history)
{
    return runner_get_engine(history->leader);
}

EngineStatus history_advance(History *history, double until, const Record **record)
{
    const Checkpoint *last = checkpoint_at(history, history->checkpoints->len - 1);
    if (tally_of(history->leader)->work - last->progress.tally.work >= history->spacing) {
        add_checkpoint(history);
    }
    if (!engine_approach(runner_get_engine(history->leader), until)) {
        return ENGINE_REACHED;
    }
    *record = runner_collide(history->leader);
    return *record != NULL ? ENGINE_COLLIDED : ENGINE_JAMMED;
}

static const Checkpoint *last_checkpoint_within(const History *history, RunLimit limit)
{
    guint low = 0;
    for (guint count = history->checkpoints->len; count > 1; count -= count / 2) {
        if (tally_within(&checkpoint_at(history, low + count / 2)->progress.tally, limit)) {
            low += count / 2;
        }
    }
    return checkpoint_at(history, low);
}

/* Puts a runner at the best place from which to go on to the limit. */
static Runner *rewind_to(History *history, Runner **runner, RunLimit limit)
{
    if (*runner == NULL) {
        const Engine *leader = history_get_leader(history);
        *runner = runner_new(&leader->world, leader->options);
    }
    const Checkpoint *checkpoint = last_checkpoint_within(history, limit);
    const Tally *tally = tally_of(*runner);
    /* Restoring costs about one collision a ball. */
    const uint64_t restoring = runner_get_engine(*runner)->world.ball_count;
    if (!tally_within(tally, limit) || tally->work + restoring < checkpoint->progress.tally.work) {
        runner_restore(*runner, checkpoint);
    }
    return *runner;
}

static const Record *replay_one(const History *history, Runner *runner)
{
    const bool computed =
        engine_approach(runner_get_engine(runner), tally_of(history->leader)->time);
    g_assert(computed);
    return runner_collide(runner);
}

const Record *history_get_past(History *history, RunLimit limit)
{
    const Runner *runners[] = {history->leader, history->viewer, history->reader};
    for (size_t i = 0; i < G_N_ELEMENTS(runners); i++) {
        const Record *record = runners[i] != NULL ? runner_find_past(runners[i], limit) : NULL;
        if (record != NULL) {
            return record;
        }
    }
    Runner *reader = rewind_to(history, &history->reader, limit);
    for (;;) {
        const Record *record = replay_one(history, reader);
        if (!tally_within(&record->after, limit)) {
            return record;
        }
    }
}

const Engine *history_visit(History *history, double time, uint64_t rounds)
{
    Runner *runner = history->leader;
    const RunLimit limit = {engine_round_time(runner_get_engine(runner), time), rounds, UINT64_MAX};
    if (!tally_within(tally_of(runner), limit)) {
        runner = rewind_to(history, &history->viewer, limit);
        while (tally_of(runner)->rounds < rounds) {
            replay_one(history, runner);
        }
    }
    engine_approach(runner_get_engine(runner), time);
    return runner_get_engine(runner);
}
