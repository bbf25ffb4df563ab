#include "physics/timeline/runner.h"

#include <string.h>

#define RECORDS 4096
#define LARGE_BYTES (8 << 20) /* for the rounds that do not fit in a slot */

/* An ordinary round fits in place, so that remembering it allocates nothing. */
typedef struct {
    Record record;
    Contact contact;
    Participant balls[2];
} KeptRound;

struct Runner {
    Engine *engine;
    Tally latest;     /* after the last round */
    KeptRound *slots; /* round n is in slot n % RECORDS */
    uint64_t first;
    size_t large_bytes;
};

Runner *runner_new(const World *world, EngineOptions options)
{
    Runner *runner = g_new0(Runner, 1);
    runner->engine = engine_new(world, options);
    runner->slots = g_new(KeptRound, RECORDS);
    return runner;
}

static bool is_large(const Collision *collision)
{
    return collision->contact_count > 1 || collision->rider_count > 0;
}

static void forget_first(Runner *runner)
{
    const Collision *collision = &runner->slots[runner->first++ % RECORDS].record.collision;
    if (is_large(collision)) {
        runner->large_bytes -= collision_size_of_lists(collision);
        g_free(collision->contacts);
        g_free(collision->balls);
        g_free(collision->riders);
    }
}

static void forget_all(Runner *runner)
{
    while (runner->first < runner->latest.rounds) {
        forget_first(runner);
    }
}

void runner_free(Runner *runner)
{
    forget_all(runner);
    engine_free(runner->engine);
    g_free(runner->slots);
    g_free(runner);
}

Engine *runner_get_engine(const Runner *runner)
{
    return runner->engine;
}

void runner_restore(Runner *runner, const Checkpoint *checkpoint)
{
    forget_all(runner);
    engine_restore(runner->engine, checkpoint);
    runner->latest = checkpoint->progress.tally;
    runner->first = runner->latest.rounds;
}

const Record *runner_collide(Runner *runner)
{
    if (!engine_collide(runner->engine)) {
        return NULL;
    }
    while (runner->latest.rounds - runner->first == RECORDS || runner->large_bytes > LARGE_BYTES) {
        forget_first(runner);
    }
    const Collision *played = runner->engine->collision;
    KeptRound *slot = &runner->slots[runner->latest.rounds % RECORDS];
    slot->record = (Record){runner->latest, runner->engine->progress.tally, *played};
    runner->latest = slot->record.after;

    Collision *kept = &slot->record.collision;
    if (is_large(played)) {
        kept->contacts = g_new(Contact, played->contact_count);
        kept->balls = g_new(Participant, played->ball_count);
        kept->riders = g_memdup2(played->riders, played->rider_count * sizeof(Rider));
        runner->large_bytes += collision_size_of_lists(played);
    } else {
        kept->contacts = &slot->contact;
        kept->balls = slot->balls;
        kept->riders = NULL;
    }
    memcpy(kept->contacts, played->contacts, played->contact_count * sizeof(Contact));
    memcpy(kept->balls, played->balls, played->ball_count * sizeof(Participant));
    return &slot->record;
}

const Record *runner_find_past(const Runner *runner, RunLimit limit)
{
    uint64_t low = runner->first;
    uint64_t high = runner->latest.rounds;
    if (low == high || tally_within(&runner->latest, limit) ||
        !tally_within(&runner->slots[low % RECORDS].record.before, limit)) {
        return NULL;
    }
    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        if (tally_within(&runner->slots[middle % RECORDS].record.after, limit)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &runner->slots[low % RECORDS].record;
}
