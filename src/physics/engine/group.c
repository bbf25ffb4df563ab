#include "physics/engine/group.h"

#include "physics/cushion.h"

#include <stdlib.h>

void group_init(Group *group, const Flight *flights, const Bodies *bodies)
{
    const uint32_t ball_count = bodies->world->ball_count;
    *group = (Group){
        .flights = flights,
        .bodies = bodies,
        .members = g_new(uint32_t, ball_count),
        .places = g_new0(uint32_t, ball_count),
    };
}

void group_clear(Group *group)
{
    g_free(group->members);
    g_free(group->places);
    g_free(group->touches);
}

static bool has_member(const Group *group, uint32_t ball)
{
    const uint32_t place = group->places[ball];
    return place < group->member_count && group->members[place] == ball;
}

static void add_body(Group *group, uint32_t ball)
{
    const Bodies *bodies = group->bodies;
    for (uint32_t i = bodies->firsts[ball]; i != NO_MEMBER; i = bodies->nexts[i]) {
        group->places[i] = group->member_count;
        group->members[group->member_count++] = i;
    }
}

static void add_touch(Group *group, Touch touch)
{
    if (group->touch_count == group->touch_room) {
        group->touch_room = 2 * group->touch_room + 8;
        group->touches = g_renew(Touch, group->touches, group->touch_room);
    }
    group->touches[group->touch_count++] = touch;
}

static void add_neighbours(Group *group, uint32_t ball, Grid *grid)
{
    const Flight *flights = group->flights;
    const uint32_t *firsts = group->bodies->firsts;
    const Ball here = flight_at(&flights[ball], group->time);
    const uint32_t count = grid_find_near(grid, ball);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = grid->found[i];
        if (firsts[other] == firsts[ball]) {
            continue;
        }
        const Ball there = flight_at(&flights[other], group->time);
        if (!pair_touches(here.position, there.position, here.radius + there.radius)) {
            continue;
        }
        if (!has_member(group, other)) {
            add_body(group, other);
        }
        if (ball < other) {
            add_touch(group,
                      (Touch){ball, other, WALL_NONE, vec2_sub(there.position, here.position)});
        }
    }
}

/* Returns a bit for each wall that the ball touches. */
static unsigned add_walls(Group *group, uint32_t ball, const Flight *flight, const Table *table)
{
    const Vec2 position = flight_position(flight, group->time);
    unsigned walls = 0;
    for (Wall wall = WALL_LEFT; wall <= WALL_TOP; wall++) {
        if (wall_touches(table, wall, position, flight->ball.radius)) {
            add_touch(group, (Touch){ball, ball, wall, wall_normal(wall)});
            walls |= 1U << wall;
        }
    }
    return walls;
}

/* Returns how many of them the ball touches. */
static uint32_t add_cushions(Group *group, uint32_t ball, CushionList near, const Table *table)
{
    const Ball here = flight_at(&group->flights[ball], group->time);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const Cushion *cushion = &table->cushions[near.cushions[i]];
        if (cushion_touches(cushion, here.position, here.radius)) {
            const Vec2 normal = cushion_get_clearance(cushion, here.position, here.radius).normal;
            add_touch(group, (Touch){ball, ball, WALL_CUSHION + near.cushions[i], normal});
            count++;
        }
    }
    return count;
}

static int compare_members(const void *left, const void *right)
{
    const uint32_t l = *(const uint32_t *)left;
    const uint32_t r = *(const uint32_t *)right;
    return (l > r) - (l < r);
}

static int compare_touches(const void *left, const void *right)
{
    const Touch *l = left;
    const Touch *r = right;
    if (l->a != r->a) {
        return compare_members(&l->a, &r->a);
    }
    return l->wall != r->wall ? (int)l->wall - (int)r->wall : compare_members(&l->b, &r->b);
}

/* The order of discovery depends on the grid, and the order of sums shows in their last bit. */
static void put_in_order(Group *group)
{
    uint32_t *members = group->members;
    qsort(members, group->member_count, sizeof *members, compare_members);
    if (group->touch_count > 1) {
        qsort(group->touches, group->touch_count, sizeof(Touch), compare_touches);
    }
    for (uint32_t i = 0; i < group->member_count; i++) {
        group->places[members[i]] = i;
    }
    for (uint32_t i = 0; i < group->touch_count; i++) {
        group->touches[i].a = group->places[group->touches[i].a];
        group->touches[i].b = group->places[group->touches[i].b];
    }
}

static bool has_both(unsigned walls, Wall one, Wall other)
{
    return (walls >> one & walls >> other & 1) != 0;
}

bool group_holds(const Group *group, uint32_t ball, Instant now)
{
    return instant_equal(group->time, now) && has_member(group, ball);
}

void group_gather(Group *group, uint32_t ball, Instant now, Grid *grid,
                  const CushionIndex *cushions)
{
    const Table *table = &group->bodies->world->table;
    group->time = now;
    group->member_count = group->touch_count = 0;
    add_body(group, ball);

    unsigned walls = 0;
    uint32_t at_cushions = 0;
    for (uint32_t i = 0; i < group->member_count; i++) {
        const uint32_t member = group->members[i];
        add_neighbours(group, member, grid);
        if (table->walls) {
            walls |= add_walls(group, member, &group->flights[member], table);
        }
        at_cushions += add_cushions(group, member,
                                    cushion_index_find(cushions, grid->places[member].cell), table);
    }
    group->hemmed_in = has_both(walls, WALL_LEFT, WALL_RIGHT) ||
                       has_both(walls, WALL_BOTTOM, WALL_TOP) || at_cushions + (walls != 0) > 1;
    put_in_order(group);
}

void group_forget(Group *group)
{
    group->member_count = 0;
}
