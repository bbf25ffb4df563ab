#include "physics/engine/schedule.h"

#include "physics/cushion.h"

/* Each ball has one place in the queue: its first contact, or its leaving its cell if that is
 * sooner. Nothing is cancelled when a partner changes course. The contact is found to be stale when
 * its time comes, and the ball looks round again. */
typedef struct {
    Event contact;
    unsigned side : 3;     /* the Wall by which it first leaves its cell, or WALL_NONE */
    unsigned version : 29; /* how often the flight has changed */
    unsigned partner_version : 29;
} Plan;

G_STATIC_ASSERT(sizeof(Plan) == 32); /* half a cache line */

struct Schedule {
    const Table *table;
    const Flight *flights;
    uint32_t count;
    Plan *plans;
    double *delays; /* to each ball that one may meet */
    Grid *grid;
    CushionIndex cushions;
    Queue *queue;
    /* Balls that fly apart for ever wear out any grid, so this doubles with each new one until
     * there is a contact. In the end they all reach the outer cells, and nothing is left to do. */
    uint64_t patience;
};

static uint32_t partner_of(const Event *event, uint32_t ball)
{
    return event->a ^ event->b ^ ball;
}

/* Along one axis, of a table that is `size` across. */
static inline double time_to_wall(const Ball *ball, double position, double velocity, double size)
{
    const double distances[] = {position, size - position};
    const double gap = distances[velocity > 0] - ball->radius;
    if (velocity == 0) {
        return INFINITY;
    }
    return gap <= touching_gap(ball->radius, ball->position) ? 0 : gap / fabs(velocity);
}

static Event first_wall(const Schedule *schedule, uint32_t index)
{
    const Flight *flight = &schedule->flights[index];
    const Vec2 velocity = flight->ball.velocity;
    const Wall walls[] = {WALL_LEFT + (velocity.x > 0), WALL_BOTTOM + (velocity.y > 0)};
    const Vec2 position = flight->ball.position;
    const double across =
        time_to_wall(&flight->ball, position.x, velocity.x, schedule->table->width);
    const double up = time_to_wall(&flight->ball, position.y, velocity.y, schedule->table->height);
    return (Event){instant_after(flight->stamp, up < across ? up : across), index,
                   EVENT_WALL + walls[up < across]};
}

/* Keeps the earliest of the planned contact and those with these cushions. */
static void consider_cushions(Schedule *schedule, uint32_t index, CushionList near)
{
    const Flight *flight = &schedule->flights[index];
    Event *contact = &schedule->plans[index].contact;
    for (uint32_t i = 0; i < near.count; i++) {
        const Cushion *cushion = &schedule->table->cushions[near.cushions[i]];
        if (cushion_may_meet(cushion, &flight->ball)) {
            const Event event = {
                instant_after(flight->stamp, cushion_get_delay(cushion, &flight->ball)), index,
                EVENT_WALL + WALL_CUSHION + near.cushions[i]};
            *contact = event_before(&event, contact) ? event : *contact;
        }
    }
}

/* Keeps the earliest of the planned contact and those with the balls that the grid just found.
 * Returns how many of them it may touch. */
static uint32_t consider_found(Schedule *schedule, uint32_t ball, uint32_t count)
{
    const Flight *flights = schedule->flights;
    const Flight *flight = &flights[ball];
    uint32_t *found = schedule->grid->found;
    double *delays = schedule->delays;
    uint32_t likely = 0;
    uint32_t touching = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = found[i];
        const Course course = pair_course(flight, &flights[other]);
        found[likely] = other;
        /* Wasted on most, but under way while the processor finds out which are likely. */
        delays[likely] = course_get_delay(&course);
        likely += course_may_meet(&course);
        touching += course_may_touch(&course);
    }

    Plan *plan = &schedule->plans[ball];
    for (uint32_t i = 0; i < likely; i++) {
        const uint32_t other = found[i];
        const unsigned version = schedule->plans[other].version;
        const Event event = {pair_meeting(flight, &flights[other], delays[i]), MIN(ball, other),
                             MAX(ball, other)};
        if (event_before(&event, &plan->contact)) {
            plan->contact = event;
            plan->partner_version = version;
        }
    }
    return touching;
}

/* Events strike all over the table, so with many balls each one would wait for memory. GCC drops
 * calls to a function that only prefetches, unless it is inlined first. */
G_ALWAYS_INLINE static inline void prefetch(const Schedule *schedule, uint32_t ball)
{
    __builtin_prefetch(&schedule->flights[ball]);
    __builtin_prefetch(&schedule->plans[ball]);
    __builtin_prefetch(&schedule->grid->places[ball]);
}

/* Queues the first of: the planned contact, one with a ball that the grid just found or with a
 * wall, and leaving the cell. Returns how many of the balls found it may touch. */
static uint32_t plan_ahead(Schedule *schedule, uint32_t ball, uint32_t found)
{
    Plan *plan = &schedule->plans[ball];
    Wall side = WALL_NONE;
    const Event crossing = {.time =
                                grid_exit(schedule->grid, ball, &schedule->flights[ball], &side)};
    if (grid_is_outer(schedule->grid, ball) && schedule->table->walls) {
        const Event wall = first_wall(schedule, ball);
        if (event_before(&wall, &plan->contact)) {
            plan->contact = wall;
        }
    }
    const CushionList near =
        cushion_index_find(&schedule->cushions, schedule->grid->places[ball].cell);
    if (near.count > 0) {
        consider_cushions(schedule, ball, near);
    }
    const uint32_t touching = consider_found(schedule, ball, found);

    const Event *options[] = {&plan->contact, &crossing};
    const bool leaves = instant_before(crossing.time, plan->contact.time);
    plan->side = leaves * side;
    prefetch(schedule, queue_set(schedule->queue, ball, options[leaves]));
    return touching;
}

static uint32_t look_round(Schedule *schedule, uint32_t ball, uint32_t except)
{
    schedule->plans[ball].contact = (Event){NEVER, ball, EVENT_WALL};
    return plan_ahead(schedule, ball, grid_find_near(schedule->grid, ball, except));
}

static void rebuild(Schedule *schedule, Instant now)
{
    g_clear_pointer(&schedule->grid, grid_free);
    schedule->grid = grid_new(schedule->flights, schedule->count, now, 0);
    cushion_index_clear(&schedule->cushions);
    schedule->cushions = cushion_index_new(schedule->grid, schedule->table);
    for (uint32_t ball = 0; ball < schedule->count; ball++) {
        look_round(schedule, ball, ball);
    }
    schedule->grid->crowding = 0;
}

Schedule *schedule_new(const Table *table, const Flight *flights, uint32_t count, Instant now)
{
    Schedule *schedule = g_new(Schedule, 1);
    *schedule = (Schedule){
        .table = table,
        .flights = flights,
        .count = count,
        .plans = g_aligned_alloc0(count, sizeof(Plan), sizeof(Plan)),
        .delays = g_new(double, count),
        .queue = queue_new(count),
        .patience = 1,
    };
    rebuild(schedule, now);
    return schedule;
}

void schedule_free(Schedule *schedule)
{
    g_aligned_free(schedule->plans);
    g_free(schedule->delays);
    grid_free(schedule->grid);
    cushion_index_clear(&schedule->cushions);
    queue_free(schedule->queue);
    g_free(schedule);
}

const Event *schedule_get_next(Schedule *schedule, double until)
{
    for (;;) {
        uint32_t ball = 0;
        const Event *event = queue_get_first(schedule->queue, &ball);
        if (event->time.time > until || isinf(event->time.time)) {
            return NULL;
        }
        const Plan *plan = &schedule->plans[ball];
        const uint32_t other = partner_of(event, ball);
        const uint32_t partner = other < schedule->count ? other : ball;
        prefetch(schedule, partner);
        grid_prefetch_near(schedule->grid, ball);
        if (grid_is_worn(schedule->grid, schedule->patience)) {
            schedule->patience *= 2;
            rebuild(schedule, event->time);
        } else if (plan->side != WALL_NONE) {
            plan_ahead(schedule, ball, grid_cross(schedule->grid, ball, plan->side));
        } else if (event->b < EVENT_WALL &&
                   schedule->plans[partner].version != plan->partner_version) {
            look_round(schedule, ball, ball);
        } else {
            return event;
        }
    }
}

uint32_t schedule_update(Schedule *schedule, uint32_t ball)
{
    schedule->plans[ball].version++;
    schedule->patience = 1;
    return look_round(schedule, ball, ball);
}

bool schedule_update_pair(Schedule *schedule, uint32_t a, uint32_t b)
{
    const Course course = pair_course(&schedule->flights[a], &schedule->flights[b]);
    if (course.approach > 0) {
        const uint32_t touches = schedule_update(schedule, a);
        return touches + schedule_update(schedule, b) > 2;
    }
    /* Balls that are parting need not look at each other. */
    schedule->plans[a].version++;
    schedule->plans[b].version++;
    schedule->patience = 1;
    const uint32_t touches = look_round(schedule, a, b);
    return touches + look_round(schedule, b, a) > 0;
}

Grid *schedule_get_grid(Schedule *schedule)
{
    return schedule->grid;
}

const CushionIndex *schedule_get_cushions(const Schedule *schedule)
{
    return &schedule->cushions;
}
