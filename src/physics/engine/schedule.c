#include "physics/engine/schedule.h"

#include "physics/cushion.h"

#define BALLS_IN_CACHE 2000 /* so few fit in a processor's second cache */

/* Each ball has one place in the queue: its first contact, or its leaving its cell if that is
 * sooner. Nothing is cancelled when a partner changes course. The contact is found to be stale when
 * its time comes, and the ball looks round again. */
typedef struct {
    Event contact;
    Instant exit;
    uint64_t planned; /* how many flights had changed when the contact was forecast */
    uint64_t changed; /* and how many with this one's latest change */
    int32_t step;     /* to the next cell */
} Plan;

G_STATIC_ASSERT(sizeof(Plan) == 64); /* a cache line */

/* Two balls that may meet. */
typedef struct {
    uint32_t ball, other;
    PairCourse course;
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
    uint32_t coming[2]; /* balls whose events are likely to come soon, the latest first */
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
    return (Event){instant_after(flight->stamp, smaller(up, across)), index,
                   EVENT_WALL + walls[up < across]};
}

/* Keeps the earliest of the planned contact and those with these cushions. True if it touches one.
 */
static bool consider_cushions(Schedule *schedule, uint32_t index, CushionList near)
{
    const Flight *flight = &schedule->flights[index];
    Event *contact = &schedule->plans[index].contact;
    bool touches = false;
    for (uint32_t i = 0; i < near.count; i++) {
        const Cushion *cushion = &schedule->table->cushions[near.cushions[i]];
        touches |= cushion_touches(cushion, flight->ball.position, flight->ball.radius);
        if (cushion_may_meet(cushion, &flight->ball)) {
            const Event event = {
                instant_after(flight->stamp, cushion_get_delay(cushion, &flight->ball)), index,
                EVENT_WALL + WALL_CUSHION + near.cushions[i]};
            *contact = event_before(&event, contact) ? event : *contact;
        }
    }
    return touches;
}

typedef struct {
    Prospect *end;
    uint32_t touching; /* how many of the pairs may touch */
} Sieve;

/* Whether a pair may meet cannot be predicted, so store first and count after. */
G_ALWAYS_INLINE static inline void sift(Sieve *sieve, uint32_t ball, uint32_t other,
                                        PairCourse course)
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

static bool consider_wall(Schedule *schedule, uint32_t ball)
{
    const Event wall = first_wall(schedule, ball);
    if (event_before(&wall, &schedule->plans[ball].contact)) {
        schedule->plans[ball].contact = wall;
    }
    const Ball *start = &schedule->flights[ball].ball;
    return touches_any_wall(schedule->table, start->position, start->radius);
}

/* Plans the exit, and keeps the earliest of the planned contact and those with the table. True if
 * the flight starts at a wall or a cushion. */
G_ALWAYS_INLINE static inline bool consider_table(Schedule *schedule, uint32_t ball)
{
    Plan *plan = &schedule->plans[ball];
    plan->exit = grid_exit(schedule->grid, ball, &schedule->flights[ball], &plan->step);
    bool touches = false;
    if (G_UNLIKELY(grid_is_outer(schedule->grid, ball) && schedule->table->walls)) {
        touches = consider_wall(schedule, ball);
    }
    const CushionList near =
        cushion_index_find(&schedule->cushions, schedule->grid->places[ball].cell);
    if (G_UNLIKELY(near.count > 0)) {
        touches |= consider_cushions(schedule, ball, near);
    }
    return touches;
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
    queue_set(&schedule->queue, ball, smaller(plan->exit.time, plan->contact.time.time));
}

/* Queues the first of: the planned contact, one with a ball that the grid just found or with a
 * wall, and leaving the cell. */
static void plan_ahead(Schedule *schedule, uint32_t ball, uint32_t found)
{
    Sieve sieve = {.end = schedule->prospects};
    for (uint32_t i = 0; i < found; i++) {
        const uint32_t other = schedule->grid->found[i];
        sift(&sieve, ball, other, pair_course(&schedule->flights[ball], &schedule->flights[other]));
    }
    consider_table(schedule, ball);
    consider_prospects(schedule, sieve.end);
    enqueue(schedule, ball);
}

static void forget_contact(Schedule *schedule, uint32_t ball)
{
    schedule->plans[ball].contact = (Event){NEVER, ball, EVENT_WALL};
}

static void look_round(Schedule *schedule, uint32_t ball)
{
    forget_contact(schedule, ball);
    plan_ahead(schedule, ball, grid_find_near(schedule->grid, ball));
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

/* GCC drops calls to a function that only prefetches, unless it is inlined first. */
G_ALWAYS_INLINE static inline void load_ball(const Schedule *schedule, uint32_t ball)
{
    __builtin_prefetch(&schedule->flights[ball]);
    __builtin_prefetch(&schedule->plans[ball]);
    __builtin_prefetch(&schedule->grid->places[ball]);
    queue_prefetch(&schedule->queue, ball);
}

/* Events strike all over the table, so each would wait for memory. What a coming one needs is
 * loaded over three events, since each part says where the next is: its ball, then its partner and
 * its cells, and then the balls in those. */
G_ALWAYS_INLINE static inline void load_ahead(Schedule *schedule)
{
    uint32_t *coming = schedule->coming;
    if (schedule->count > BALLS_IN_CACHE) {
        const Plan *plan = &schedule->plans[coming[1]];
        const bool leaves = plan->exit.time < plan->contact.time.time;
        grid_prefetch_flights(schedule->grid, coming[1], leaves * plan->step, schedule->flights);

        const uint32_t other = partner_of(&schedule->plans[coming[0]].contact, coming[0]);
        load_ball(schedule, MIN(other, schedule->count - 1)); /* any will do for a wall */
        grid_prefetch_heads(schedule->grid, coming[0]);
        coming[1] = coming[0];
    }
    coming[0] = queue_get_contender(&schedule->queue);
    load_ball(schedule, coming[0]);
}

/* Whether the ball's contact was forecast from its partner's present flight. */
static bool is_fresh(const Schedule *schedule, uint32_t ball, uint32_t other)
{
    return schedule->plans[other].changed <= schedule->plans[ball].planned;
}

/* After a stale contact. One that a neighbour has planned is left to it, as a tie is slow to
 * settle. */
static void look_again(Schedule *schedule, uint32_t ball)
{
    uint32_t *found = schedule->grid->found;
    const uint32_t count = grid_find_near(schedule->grid, ball);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = found[kept] = found[i];
        const bool is_stale = !is_fresh(schedule, other, ball);
        kept += partner_of(&schedule->plans[other].contact, other) != ball || is_stale;
    }
    forget_contact(schedule, ball);
    plan_ahead(schedule, ball, kept);
}

const Event *schedule_get_next(Schedule *schedule, double until)
{
    until = smaller(until, DBL_MAX);
    for (;;) {
        load_ahead(schedule);
        const uint32_t ball = queue_get_first(&schedule->queue);
        const Plan *plan = &schedule->plans[ball];
        if (smaller(plan->exit.time, plan->contact.time.time) > until) {
            return NULL;
        }
        const uint32_t other = partner_of(&plan->contact, ball);
        if (grid_is_worn(schedule->grid, schedule->patience)) {
            schedule->patience *= 2;
            rebuild(schedule, get_queued(schedule->plans, ball).time);
        } else if (leaves_first(plan)) {
            plan_ahead(schedule, ball, grid_cross(schedule->grid, ball, plan->step));
        } else if (other < EVENT_WALL && !is_fresh(schedule, ball, other)) {
            look_again(schedule, ball);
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

void schedule_update(Schedule *schedule, uint32_t ball)
{
    note_change(schedule, ball);
    look_round(schedule, ball);
}

/* Looks round for two balls that are parting, and so need not look at each other. How long a loop
 * runs cannot be predicted, so they share theirs. Returns how many other things they may touch. */
static uint32_t look_round_both(Schedule *schedule, uint32_t a, uint32_t b)
{
    const Flight *flights = schedule->flights;
    const uint32_t both[] = {a, b};
    const uint32_t *found = schedule->grid->found;
    uint32_t near_a = 0;
    const uint32_t count = grid_find_near_pair(schedule->grid, a, b, &near_a);
    forget_contact(schedule, a);
    forget_contact(schedule, b);
    Sieve sieve = {.end = schedule->prospects};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ball = both[i >= near_a];
        sift(&sieve, ball, found[i], fresh_course(&flights[ball], &flights[found[i]]));
    }
    sieve.touching += consider_table(schedule, a);
    sieve.touching += consider_table(schedule, b);
    consider_prospects(schedule, sieve.end);
    const uint32_t first = both[schedule->queue.first == b]; /* see queue_get_first() */
    enqueue(schedule, first);
    enqueue(schedule, a ^ b ^ first);
    return sieve.touching;
}

bool schedule_update_pair(Schedule *schedule, uint32_t a, uint32_t b)
{
    note_change(schedule, a);
    note_change(schedule, b);
    const bool touching = look_round_both(schedule, a, b) > 0;
    const Ball *one = &schedule->flights[a].ball;
    const Ball *other = &schedule->flights[b].ball;
    if (is_closing(vec2_sub(other->position, one->position), one->velocity, other->velocity)) {
        look_round(schedule, a); /* rounding can leave them so, if they do not bounce */
    }
    return touching;
}

Grid *schedule_get_grid(Schedule *schedule)
{
    return schedule->grid;
}

const CushionIndex *schedule_get_cushions(const Schedule *schedule)
{
    return &schedule->cushions;
}
