#include "physics/engine/schedule.h"

#include "physics/cushion.h"

/* Each ball has one place in the queue: its first contact, or its leaving its cell if that is
 * sooner. Nothing is cancelled when a partner changes course. The contact is found to be stale when
 * its time comes, and the ball looks round again. */
typedef struct {
    Event contact;
    Instant exit;
    uint64_t planned; /* how many flights had changed when the contact was forecast */
    uint64_t changed; /* and how many with this one's latest change */
    Wall side;        /* of the exit */
} Plan;

G_STATIC_ASSERT(sizeof(Plan) == 64); /* a cache line */

/* Two balls that may meet. */
typedef struct {
    uint32_t ball, other;
    Course course;
} Prospect;

struct Schedule {
    const Table *table;
    const Flight *flights;
    uint32_t count;
    Plan *plans;
    uint64_t changes; /* of flights */
    Prospect *prospects;
    Grid *grid;
    CushionIndex cushions;
    Queue queue;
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

typedef struct {
    Prospect *end;
    uint32_t touching; /* how many of the pairs may touch */
} Sieve;

/* Whether a pair may meet cannot be predicted, so store first and count after. */
G_ALWAYS_INLINE static inline void sift(Sieve *sieve, uint32_t ball, uint32_t other, Course course)
{
    *sieve->end = (Prospect){ball, other, course};
    sieve->end += course_may_meet(&course);
    sieve->touching += course_may_touch(&course);
}

/* Keeps the earliest of each planned contact and those of the prospects. */
G_ALWAYS_INLINE static inline void consider_prospects(Schedule *schedule, const Prospect *end)
{
    const Flight *flights = schedule->flights;
    for (const Prospect *p = schedule->prospects; p < end; p++) {
        const Event event = {pair_meeting(&flights[p->ball], &flights[p->other], &p->course),
                             MIN(p->ball, p->other), MAX(p->ball, p->other)};
        Plan *plan = &schedule->plans[p->ball];
        if (event_before(&event, &plan->contact)) {
            plan->contact = event;
            plan->planned = schedule->changes;
        }
    }
}

static void consider_wall(Schedule *schedule, uint32_t ball)
{
    const Event wall = first_wall(schedule, ball);
    if (event_before(&wall, &schedule->plans[ball].contact)) {
        schedule->plans[ball].contact = wall;
    }
}

/* Plans the exit, and keeps the earliest of the planned contact and those with the table. */
G_ALWAYS_INLINE static inline void consider_table(Schedule *schedule, uint32_t ball)
{
    Plan *plan = &schedule->plans[ball];
    plan->exit = grid_exit(schedule->grid, ball, &schedule->flights[ball], &plan->side);
    if (G_UNLIKELY(grid_is_outer(schedule->grid, ball) && schedule->table->walls)) {
        consider_wall(schedule, ball);
    }
    const CushionList near =
        cushion_index_find(&schedule->cushions, schedule->grid->places[ball].cell);
    if (G_UNLIKELY(near.count > 0)) {
        consider_cushions(schedule, ball, near);
    }
}

/* Events strike all over the table, so with many balls each one would wait for memory. GCC drops
 * calls to a function that only prefetches, unless it is inlined first. */
G_ALWAYS_INLINE static inline void prefetch(const Schedule *schedule, uint32_t ball)
{
    __builtin_prefetch(&schedule->flights[ball]);
    __builtin_prefetch(&schedule->plans[ball]);
    __builtin_prefetch(&schedule->grid->places[ball]);
}

static bool leaves_first(const Plan *plan)
{
    return instant_before(plan->exit, plan->contact.time);
}

static Event get_queued(const void *plans, uint32_t ball)
{
    const Plan *plan = (const Plan *)plans + ball;
    return leaves_first(plan) ? (Event){.time = plan->exit} : plan->contact;
}

G_ALWAYS_INLINE static inline void enqueue(Schedule *schedule, uint32_t ball)
{
    const Plan *plan = &schedule->plans[ball];
    prefetch(schedule,
             queue_set(&schedule->queue, ball, smaller(plan->exit.time, plan->contact.time.time)));
}

/* Queues the first of: the planned contact, one with a ball that the grid just found or with a
 * wall, and leaving the cell. Returns how many of the balls found it may touch. */
static uint32_t plan_ahead(Schedule *schedule, uint32_t ball, uint32_t found)
{
    Sieve sieve = {.end = schedule->prospects};
    for (uint32_t i = 0; i < found; i++) {
        const uint32_t other = schedule->grid->found[i];
        sift(&sieve, ball, other, pair_course(&schedule->flights[ball], &schedule->flights[other]));
    }
    consider_table(schedule, ball);
    consider_prospects(schedule, sieve.end);
    enqueue(schedule, ball);
    return sieve.touching;
}

static void forget_contact(Schedule *schedule, uint32_t ball)
{
    schedule->plans[ball].contact = (Event){NEVER, ball, EVENT_WALL};
}

static uint32_t look_round(Schedule *schedule, uint32_t ball)
{
    forget_contact(schedule, ball);
    return plan_ahead(schedule, ball, grid_find_near(schedule->grid, ball));
}

static void rebuild(Schedule *schedule, Instant now)
{
    g_clear_pointer(&schedule->grid, grid_free);
    schedule->grid = grid_new(schedule->flights, schedule->count, now, 0);
    cushion_index_clear(&schedule->cushions);
    schedule->cushions = cushion_index_new(schedule->grid, schedule->table);
    for (uint32_t ball = 0; ball < schedule->count; ball++) {
        look_round(schedule, ball);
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
        .prospects = g_new(Prospect, 2 * (size_t)count),
        .patience = 1,
    };
    schedule->queue = queue_new(count, get_queued, schedule->plans);
    rebuild(schedule, now);
    return schedule;
}

void schedule_free(Schedule *schedule)
{
    g_aligned_free(schedule->plans);
    g_free(schedule->prospects);
    grid_free(schedule->grid);
    cushion_index_clear(&schedule->cushions);
    queue_clear(&schedule->queue);
    g_free(schedule);
}

const Event *schedule_get_next(Schedule *schedule, double until)
{
    until = smaller(until, DBL_MAX);
    for (;;) {
        const uint32_t ball = queue_get_first(&schedule->queue);
        const Plan *plan = &schedule->plans[ball];
        if (smaller(plan->exit.time, plan->contact.time.time) > until) {
            return NULL;
        }
        const uint32_t other = partner_of(&plan->contact, ball);
        prefetch(schedule, MIN(other, schedule->count - 1)); /* any will do for a wall */
        grid_prefetch_near(schedule->grid, ball);
        if (grid_is_worn(schedule->grid, schedule->patience)) {
            schedule->patience *= 2;
            rebuild(schedule, get_queued(schedule->plans, ball).time);
        } else if (leaves_first(plan)) {
            plan_ahead(schedule, ball, grid_cross(schedule->grid, ball, plan->side));
        } else if (other < EVENT_WALL && schedule->plans[other].changed > plan->planned) {
            look_round(schedule, ball);
        } else {
            return &plan->contact;
        }
    }
}

static void note_change(Schedule *schedule, uint32_t ball)
{
    schedule->plans[ball].changed = ++schedule->changes;
    schedule->patience = 1;
}

uint32_t schedule_update(Schedule *schedule, uint32_t ball)
{
    note_change(schedule, ball);
    return look_round(schedule, ball);
}

/* Looks round for two balls that are parting, and so need not look at each other. How long a loop
 * runs cannot be predicted, so they share theirs. Returns how many balls they may touch. */
static uint32_t look_round_both(Schedule *schedule, uint32_t a, uint32_t b)
{
    const Flight *flights = schedule->flights;
    const uint32_t both[] = {a, b};
    const uint32_t *found = schedule->grid->found;
    uint32_t near_a = 0;
    const uint32_t count = grid_find_near_pair(schedule->grid, a, b, &near_a);
    forget_contact(schedule, a);
    forget_contact(schedule, b);
    consider_table(schedule, a);
    Sieve sieve = {.end = schedule->prospects};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ball = both[i >= near_a];
        sift(&sieve, ball, found[i], fresh_course(&flights[ball], &flights[found[i]]));
    }
    consider_table(schedule, b);
    consider_prospects(schedule, sieve.end);
    enqueue(schedule, a);
    enqueue(schedule, b);
    return sieve.touching;
}

bool schedule_update_pair(Schedule *schedule, uint32_t a, uint32_t b)
{
    note_change(schedule, a);
    note_change(schedule, b);
    if (fresh_course(&schedule->flights[a], &schedule->flights[b]).approach > 0) {
        const uint32_t touches = look_round(schedule, a);
        return touches + look_round(schedule, b) > 2;
    }
    return look_round_both(schedule, a, b) > 0;
}

Grid *schedule_get_grid(Schedule *schedule)
{
    return schedule->grid;
}

const CushionIndex *schedule_get_cushions(const Schedule *schedule)
{
    return &schedule->cushions;
}
