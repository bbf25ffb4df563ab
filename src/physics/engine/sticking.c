#include "physics/engine/sticking.h"

#include "physics/sets.h"

typedef struct {
    double mass;
    Vec2 velocity;
    GQueue touches; /* of Touch, that may yet stick */
    uint32_t seen;  /* the last round after which those were looked at */
} Clump;

typedef struct {
    const Group *group;
    uint32_t *sets; /* of places in the group */
    Clump *clumps;  /* of each set, at its least member */
    bool *chosen;
    GPtrArray *stuck; /* of Touch, round by round */
} Sticking;

bool touch_sticks(const Group *group, const Touch *touch)
{
    return touch->wall == WALL_NONE && world_law(group->bodies->world, group->members[touch->a],
                                                 group->members[touch->b]) == LAW_STICK;
}

static Clump *clump_of(const Sticking *sticking, uint32_t place)
{
    return &sticking->clumps[sets_find(sticking->sets, place)];
}

static void begin(Sticking *sticking)
{
    const Group *group = sticking->group;
    for (uint32_t i = 0; i < group->member_count; i++) {
        const uint32_t first = group->bodies->firsts[group->members[i]];
        sticking->sets[i] = group->places[first];
        sticking->clumps[i].mass = group->bodies->masses[first];
        sticking->clumps[i].velocity = group->flights[first].ball.velocity;
    }
    for (uint32_t i = 0; i < group->touch_count; i++) {
        Touch *touch = &group->touches[i];
        if (sticking->chosen[i]) {
            g_ptr_array_add(sticking->stuck, touch);
        } else if (touch_sticks(group, touch)) {
            g_queue_push_tail(&clump_of(sticking, touch->a)->touches, touch);
            g_queue_push_tail(&clump_of(sticking, touch->b)->touches, touch);
        }
    }
}

static void join(Sticking *sticking, const Touch *touch)
{
    Clump *a = clump_of(sticking, touch->a);
    Clump *b = clump_of(sticking, touch->b);
    if (!sets_join(sticking->sets, touch->a, touch->b)) {
        return;
    }
    Clump *longer = a->touches.length > b->touches.length ? a : b;
    Clump *shorter = longer == a ? b : a;
    while (shorter->touches.length > 0) {
        g_queue_push_tail_link(&longer->touches, g_queue_pop_head_link(&shorter->touches));
    }
    const double mass = a->mass + b->mass;
    const Clump both = {mass,
                        velocity_changed(vec2_scale(a->velocity, a->mass / mass),
                                         vec2_scale(b->velocity, b->mass / mass)),
                        longer->touches, 0};
    g_queue_init(&longer->touches);
    *clump_of(sticking, touch->a) = both;
}

static void choose_closing(Sticking *sticking, Clump *clump)
{
    for (guint left = clump->touches.length; left > 0; left--) {
        GList *link = g_queue_pop_head_link(&clump->touches);
        Touch *touch = link->data;
        const Clump *a = clump_of(sticking, touch->a);
        const Clump *b = clump_of(sticking, touch->b);
        bool *chosen = &sticking->chosen[touch - sticking->group->touches];
        if (!*chosen && is_closing(touch->apart, a->velocity, b->velocity)) {
            *chosen = true;
            g_ptr_array_add(sticking->stuck, touch);
        }
        if (*chosen || a == b) {
            g_list_free_1(link);
        } else {
            g_queue_push_tail_link(&clump->touches, link);
        }
    }
}

void sticking_follow(const Group *group, bool *chosen)
{
    uint32_t *sets = g_new(uint32_t, group->member_count);
    Clump *clumps = g_new0(Clump, group->member_count);
    g_autoptr(GPtrArray) stuck = g_ptr_array_new();
    Sticking sticking = {group, sets, clumps, NULL, stuck};
    sticking.chosen = chosen;
    begin(&sticking);
    for (guint done = 0, round = 1; done < stuck->len; round++) {
        const guint end = stuck->len;
        for (guint i = done; i < end; i++) {
            join(&sticking, stuck->pdata[i]);
        }
        for (; done < end; done++) {
            Clump *clump = clump_of(&sticking, ((const Touch *)stuck->pdata[done])->a);
            if (clump->seen < round) {
                clump->seen = round;
                choose_closing(&sticking, clump);
            }
        }
    }
    for (uint32_t i = 0; i < group->member_count; i++) {
        g_queue_clear(&clumps[i].touches);
    }
    g_free(sets);
    g_free(clumps);
}
