#include "physics/timeline/collapses.h"

#include "physics/timeline/summary.h"

#include <stdlib.h>

#define SHOWN_ROUNDS 3

/* In the time that the fastest starting speed takes to cover a ball's radius. */
#define LONGEST_PAUSE 0.1
#define LONGEST_CHAIN 2.0

/* Once a chain has settled, a change of this share of the top speed is a new blow from outside. */
#define NEW_BLOW 1e-3

#define MAX_COLLAPSES 100000
#define SUMMARY_BYTES (16 << 20)

typedef struct {
    uint64_t first_round; /* from 1 */
    double deadline, cutoff;
    bool settled;
    Collapse tail;
    Summary *summary; /* of the tail; NULL until that begins */
} Chain;

struct Collapses {
    double top_speed;
    Chain chain;
    uint64_t *last_rounds; /* of each ball, from 1 */
    GArray *list;          /* of Collapse, in order */
    uint64_t shortest;     /* that is listed */
    size_t summary_bytes;
};

Collapses *collapses_new(const World *world)
{
    Collapses *collapses = g_new(Collapses, 1);
    *collapses = (Collapses){
        .top_speed = world_top_speed(world),
        .chain.deadline = -INFINITY,
        .last_rounds = g_new0(uint64_t, world->ball_count),
        .list = g_array_new(FALSE, FALSE, sizeof(Collapse)),
        .shortest = 2,
    };
    return collapses;
}

static Collapse *collapse_at(const Collapses *collapses, guint index)
{
    return &g_array_index(collapses->list, Collapse, index);
}

static void forget_summaries(Collapses *collapses)
{
    for (guint i = 0; i < collapses->list->len; i++) {
        g_clear_pointer(&collapse_at(collapses, i)->summary, collision_free);
    }
    collapses->summary_bytes = 0;
}

void collapses_free(Collapses *collapses)
{
    forget_summaries(collapses);
    g_clear_pointer(&collapses->chain.summary, summary_free);
    g_array_unref(collapses->list);
    g_free(collapses->last_rounds);
    g_free(collapses);
}

static void keep_summary(Collapses *collapses, Collapse *collapse, const Summary *summary)
{
    if (collapses->summary_bytes > SUMMARY_BYTES) {
        forget_summaries(collapses);
    }
    collapse->summary = summary_dup_collision(summary);
    collapses->summary_bytes += sizeof(Collision) + collision_size_of_lists(collapse->summary);
}

static bool is_listed(const Collapses *collapses, const Collapse *collapse)
{
    return collapse->after.rounds - collapse->before.rounds >= collapses->shortest;
}

/* The rounds of a forgotten collapse are entries of their own. */
static void forget_short_collapses(Collapses *collapses)
{
    forget_summaries(collapses);
    collapses->shortest *= 2;
    guint kept = 0;
    for (guint i = 0; i < collapses->list->len; i++) {
        if (is_listed(collapses, collapse_at(collapses, i))) {
            *collapse_at(collapses, kept++) = *collapse_at(collapses, i);
        }
    }
    g_array_set_size(collapses->list, kept);
}

void collapses_end_chain(Collapses *collapses)
{
    Chain *chain = &collapses->chain;
    if (chain->settled && is_listed(collapses, &chain->tail)) {
        keep_summary(collapses, &chain->tail, chain->summary);
        g_array_append_val(collapses->list, chain->tail);
        if (collapses->list->len >= MAX_COLLAPSES) {
            forget_short_collapses(collapses);
        }
    }
    g_clear_pointer(&chain->summary, summary_free);
    chain->settled = false;
    chain->deadline = -INFINITY;
}

static bool continues_chain(const Collapses *collapses, const Collision *round)
{
    const Chain *chain = &collapses->chain;
    if (round->time > chain->deadline) {
        return false;
    }
    bool shares_ball = false;
    bool gentle = true;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        const Participant *ball = &round->balls[i];
        const Vec2 change = vec2_sub(ball->after, ball->before);
        shares_ball |= collapses->last_rounds[ball->ball] >= chain->first_round;
        gentle &= fabs(change.x) + fabs(change.y) < NEW_BLOW * collapses->top_speed;
    }
    return chain->settled ? gentle || round->settling : shares_ball;
}

void collapses_add_round(Collapses *collapses, const Record *record)
{
    const Collision *round = &record->collision;
    Chain *chain = &collapses->chain;
    if (round->contacts->law != LAW_BOUNCE) {
        collapses_end_chain(collapses);
        return;
    }
    double radius = 0;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        radius = MAX(radius, round->balls[i].radius);
    }
    const double pace = radius / collapses->top_speed;
    if (!continues_chain(collapses, round)) {
        collapses_end_chain(collapses);
        chain->first_round = record->after.rounds;
        chain->cutoff = round->time + LONGEST_CHAIN * pace;
    }
    chain->deadline = MIN(round->time + LONGEST_PAUSE * pace, chain->cutoff);
    chain->settled |= round->settling;
    for (uint32_t i = 0; i < round->ball_count; i++) {
        collapses->last_rounds[round->balls[i].ball] = record->after.rounds;
    }
    for (uint32_t i = 0; i < round->rider_count; i++) {
        collapses->last_rounds[round->riders[i].ball] = record->after.rounds;
    }

    const bool shown = record->after.rounds - chain->first_round < SHOWN_ROUNDS;
    if (chain->summary == NULL &&
        (round->settling || (!shown && round->contacts->restitution < 1))) {
        chain->summary = summary_new();
        chain->tail = (Collapse){.before = record->before};
        chain->tail.before.time = round->time;
    }
    if (chain->summary != NULL) {
        summary_add(chain->summary, round);
        chain->tail.after = record->after;
    }
}

const Tally *collapses_get_doubt(const Collapses *collapses, double *deadline)
{
    *deadline = collapses->chain.deadline;
    return collapses->chain.summary != NULL ? &collapses->chain.tail.before : NULL;
}

static int compare_limit_to_collapse(const void *key, const void *item)
{
    const RunLimit limit = *(const RunLimit *)key;
    const Collapse *collapse = item;
    return tally_within(&collapse->after, limit) - !tally_within(&collapse->before, limit);
}

uint64_t collapses_count_merged(const Collapses *collapses, uint64_t rounds, bool of_balls)
{
    uint64_t merged = 0;
    for (guint i = 0; i < collapses->list->len && collapse_at(collapses, i)->after.rounds <= rounds;
         i++) {
        const Tally *before = &collapse_at(collapses, i)->before,
                    *after = &collapse_at(collapses, i)->after;
        const uint64_t own =
            of_balls ? after->ball_rounds - before->ball_rounds : after->rounds - before->rounds;
        merged += MAX(own, 1) - 1;
    }
    return merged;
}

const Collapse *collapses_find(Collapses *collapses, RunLimit limit, History *history)
{
    if (collapses->list->len == 0) {
        return NULL;
    }
    Collapse *collapse = bsearch(&limit, collapses->list->data, collapses->list->len,
                                 sizeof(Collapse), compare_limit_to_collapse);
    if (collapse != NULL && collapse->summary == NULL) {
        g_autoptr(Summary) summary = summary_new();
        for (uint64_t i = collapse->before.rounds; i < collapse->after.rounds; i++) {
            summary_add(summary, &history_get_past(history, limit_of_rounds(i))->collision);
        }
        keep_summary(collapses, collapse, summary);
    }
    return collapse;
}
