#include "physics/timeline/summary.h"

#include <stdlib.h>
#include <string.h>

struct Summary {
    double time;
    GHashTable *contacts, *balls, *riders; /* sets of Contact, Participant and Rider */
};

static guint hash_contact(gconstpointer key)
{
    const Contact *contact = key;
    return contact->a * 40503U + contact->b * 5U + contact->wall;
}

static int compare_contacts(const void *left, const void *right)
{
    const Contact *l = left;
    const Contact *r = right;
    if (l->a != r->a) {
        return l->a < r->a ? -1 : 1;
    }
    return l->wall != r->wall ? (int)l->wall - (int)r->wall : (l->b > r->b) - (l->b < r->b);
}

static gboolean same_contact(gconstpointer left, gconstpointer right)
{
    return compare_contacts(left, right) == 0;
}

/* Participants and riders both begin with their ball. */
G_STATIC_ASSERT(offsetof(Participant, ball) == 0 && offsetof(Rider, ball) == 0);

static int compare_balls(const void *left, const void *right)
{
    const uint32_t l = *(const uint32_t *)left;
    const uint32_t r = *(const uint32_t *)right;
    return (l > r) - (l < r);
}

Summary *summary_new(void)
{
    Summary *summary = g_new(Summary, 1);
    summary->time = INFINITY;
    summary->contacts = g_hash_table_new_full(hash_contact, same_contact, g_free, NULL);
    summary->balls = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    summary->riders = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    return summary;
}

void summary_free(Summary *summary)
{
    g_hash_table_unref(summary->contacts);
    g_hash_table_unref(summary->balls);
    g_hash_table_unref(summary->riders);
    g_free(summary);
}

void summary_add(Summary *summary, const Collision *round)
{
    summary->time = MIN(summary->time, round->time);
    for (uint32_t i = 0; i < round->contact_count; i++) {
        const Contact *contact = &round->contacts[i];
        Contact *total = g_hash_table_lookup(summary->contacts, contact);
        if (total == NULL) {
            g_hash_table_add(summary->contacts, g_memdup2(contact, sizeof *contact));
        } else {
            total->impulse += contact->impulse;
        }
    }
    for (uint32_t i = 0; i < round->ball_count; i++) {
        const Participant *ball = &round->balls[i];
        /* A body keeps the member that first stood for it. */
        const Rider *rider = g_hash_table_lookup(summary->riders, ball);
        Participant *total =
            g_hash_table_lookup(summary->balls, rider != NULL ? &rider->carrier : &ball->ball);
        if (total == NULL) {
            g_hash_table_add(summary->balls, g_memdup2(ball, sizeof *ball));
        } else {
            total->after = ball->after;
        }
    }
    for (uint32_t i = 0; i < round->rider_count; i++) {
        const Rider *rider = &round->riders[i];
        if (!g_hash_table_contains(summary->riders, rider) &&
            !g_hash_table_contains(summary->balls, rider)) {
            g_hash_table_add(summary->riders, g_memdup2(rider, sizeof *rider));
        }
    }
}

static void *dup_sorted(GHashTable *set, size_t size, GCompareFunc compare)
{
    guint count = 0;
    g_autofree gpointer *items = g_hash_table_get_keys_as_array(set, &count);
    char *sorted = g_malloc_n(count, size);
    for (guint i = 0; i < count; i++) {
        memcpy(sorted + i * size, items[i], size);
    }
    if (count > 0) {
        qsort(sorted, count, size, compare);
    }
    return sorted;
}

Collision *summary_dup_collision(const Summary *summary)
{
    Collision *collision = g_new(Collision, 1);
    *collision = (Collision){
        .time = summary->time,
        .settling = true,
        .contacts = dup_sorted(summary->contacts, sizeof(Contact), compare_contacts),
        .contact_count = g_hash_table_size(summary->contacts),
        .balls = dup_sorted(summary->balls, sizeof(Participant), compare_balls),
        .ball_count = g_hash_table_size(summary->balls),
        .riders = dup_sorted(summary->riders, sizeof(Rider), compare_balls),
        .rider_count = g_hash_table_size(summary->riders),
    };
    return collision;
}
