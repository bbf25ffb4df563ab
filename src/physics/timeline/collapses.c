#include "physics/timeline/collapses.h"

#include "physics/timeline/summary.h"

#include <stdlib.h>

#define SHOWN_ROUNDS 3

/* In the time that the fastest starting speed takes to cover a ball's radius. */
#define LONGEST_PAUSE 0.1
#define LONGEST_CHAIN 2.0

/* Once a chain has settled, a change of this share of the top speed is a new blow from outside. */
#define NEW_BLOW 1e-3

#define MAX_BURSTS 100000
#define SUMMARY_BYTES (16 << 20)

typedef struct {
    uint64_t first_round; /* from 1 */
    double deadline, cutoff;
    bool settled;
    Burst tail;
    Summary *summary; /* of the tail; NULL until that begins */
} Chain;

struct Bursts {
    double top_speed;
    Chain chain;
    uint64_t *last_rounds; /* of each ball, from 1 */
    GArray *list;          /* of Burst, in order */
    uint64_t shortest;     /* that is listed */
    size_t summary_bytes;
};

Bursts *bursts_new(const World *world)
{
    Bursts *bursts = g_new(Bursts, 1);
    *bursts = (Bursts){
        .top_speed = world_top_speed(world),
        .chain.deadline = -INFINITY,
        .last_rounds = g_new0(uint64_t, world->ball_count),
        .list = g_array_new(FALSE, FALSE, sizeof(Burst)),
        .shortest = 2,
    };
    return bursts;
}

static Burst *burst_at(const Bursts *bursts, guint index)
{
    return &g_array_index(bursts->list, Burst, index);
}

static void forget_summaries(Bursts *bursts)
{
    for (guint i = 0; i < bursts->list->len; i++) {
        g_clear_pointer(&burst_at(bursts, i)->summary, collision_free);
    }
    bursts->summary_bytes = 0;
}

void bursts_free(Bursts *bursts)
{
    forget_summaries(bursts);
    g_clear_pointer(&bursts->chain.summary, summary_free);
    g_array_unref(bursts->list);
    g_free(bursts->last_rounds);
    g_free(bursts);
}

static void keep_summary(Bursts *bursts, Burst *burst, const Summary *summary)
{
    if (bursts->summary_bytes > SUMMARY_BYTES) {
        forget_summaries(bursts);
    }
    burst->summary = summary_dup_collision(summary);
    bursts->summary_bytes += sizeof(Collision) + collision_size_of_lists(burst->summary);
}

static bool is_listed(const Bursts *bursts, const Burst *burst)
{
    return burst->after.rounds - burst->before.rounds >= bursts->shortest;
}

/* The rounds of a forgotten burst are entries of their own. */
static void forget_short_bursts(Bursts *bursts)
{
    forget_summaries(bursts);
    bursts->shortest *= 2;
    guint kept = 0;
    for (guint i = 0; i < bursts->list->len; i++) {
        if (is_listed(bursts, burst_at(bursts, i))) {
            *burst_at(bursts, kept++) = *burst_at(bursts, i);
        }
    }
    g_array_set_size(bursts->list, kept);
}

void bursts_end_chain(Bursts *bursts)
{
    Chain *chain = &bursts->chain;
    if (chain->settled && is_listed(bursts, &chain->tail)) {
        keep_summary(bursts, &chain->tail, chain->summary);
        g_array_append_val(bursts->list, chain->tail);
        if (bursts->list->len >= MAX_BURSTS) {
            forget_short_bursts(bursts);
        }
    }
    g_clear_pointer(&chain->summary, summary_free);
    chain->settled = false;
    chain->deadline = -INFINITY;
}

static bool continues_chain(const Bursts *bursts, const Collision *round)
{
    const Chain *chain = &bursts->chain;
    if (round->time > chain->deadline) {
        return false;
    }
    bool shares_ball = false;
    bool gentle = true;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        const Participant *ball = &round->balls[i];
        const Vec2 change = vec2_sub(ball->after, ball->before);
        shares_ball |= bursts->last_rounds[ball->ball] >= chain->first_round;
        gentle &= fabs(change.x) + fabs(change.y) < NEW_BLOW * bursts->top_speed;
    }
    return chain->settled ? gentle || round->settling : shares_ball;
}

void bursts_add_round(Bursts *bursts, const Record *record)
{
    const Collision *round = &record->collision;
    Chain *chain = &bursts->chain;
    double radius = 0;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        radius = MAX(radius, round->balls[i].radius);
    }
    const double pace = radius / bursts->top_speed;
    if (!continues_chain(bursts, round)) {
        bursts_end_chain(bursts);
        chain->first_round = record->after.rounds;
        chain->cutoff = round->time + LONGEST_CHAIN * pace;
    }
    chain->deadline = MIN(round->time + LONGEST_PAUSE * pace, chain->cutoff);
    chain->settled |= round->settling;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        bursts->last_rounds[round->balls[i].ball] = record->after.rounds;
    }

    const bool shown = record->after.rounds - chain->first_round < SHOWN_ROUNDS;
    if (chain->summary == NULL &&
        (round->settling || (!shown && round->contacts->restitution < 1))) {
        chain->summary = summary_new();
        chain->tail = (Burst){.before = record->before};
        chain->tail.before.time = round->time;
    }
    if (chain->summary != NULL) {
        summary_add(chain->summary, round);
        chain->tail.after = record->after;
    }
}

const Tally *bursts_get_doubt(const Bursts *bursts, double *deadline)
{
    *deadline = bursts->chain.deadline;
    return bursts->chain.summary != NULL ? &bursts->chain.tail.before : NULL;
}

static int compare_limit_to_burst(const void *key, const void *item)
{
    const Limit limit = *(const Limit *)key;
    const Burst *burst = item;
    return tally_within(&burst->after, limit) - !tally_within(&burst->before, limit);
}

const Burst *bursts_find(Bursts *bursts, Limit limit, History *history)
{
    if (bursts->list->len == 0) {
        return NULL;
    }
    Burst *burst = bsearch(&limit, bursts->list->data, bursts->list->len, sizeof(Burst),
                           compare_limit_to_burst);
    if (burst != NULL && burst->summary == NULL) {
        g_autoptr(Summary) summary = summary_new();
        for (uint64_t i = burst->before.rounds; i < burst->after.rounds; i++) {
            summary_add(summary, &history_get_past(history, limit_of_rounds(i))->collision);
        }
        keep_summary(bursts, burst, summary);
    }
    return burst;
}
