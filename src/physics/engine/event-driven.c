/* The event-driven engine: it jumps from one contact to the next, and plays a round there. */
#include "physics/cushion.h"
#include "physics/engine/engine-private.h"
#include "physics/engine/round.h"
#include "physics/engine/schedule.h"
#include "physics/impact/impact.h"
#include "physics/impact/together.h"

/* A round slower than this share of the top starting speed is too slow to matter. */
#define SETTLING_SHARE 1e-6

/* A group that has lost this much, plus so much a contact, at one instant is surely collapsing. */
#define COLLAPSE_LOSS 1e4
#define COLLAPSE_LOSS_PER_CONTACT 100
#define LEAST_LOSS_PER_CONTACT 30

typedef struct {
    Engine engine;
    double top_speed, settling_speed;
    bool elastic; /* every restitution is 1 */
    bool has_bodies;
    double next_explosion; /* its time, or INFINITY */
    bool exploding;        /* that is the next round */
    Schedule *schedule;
    Group group;
    Round round;
    struct {
        bool pending;
        Collision collision;
        Contact contact;
        Participant balls[2];
    } pair; /* the next round, if it looks like two balls on their own */
} Exact;

static int compare_times(const void *left, const void *right, void *data G_GNUC_UNUSED)
{
    const Explosion *l = left;
    const Explosion *r = right;
    return (l->time > r->time) - (l->time < r->time);
}

static void find_next_explosion(Exact *exact)
{
    const World *world = &exact->engine.world;
    const uint32_t done = exact->engine.progress.exact.explosions;
    exact->next_explosion = done < world->explosion_count ? world->explosions[done].time : INFINITY;
    exact->exploding = false;
}

static void start(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    const World *world = &engine->world;
    exact->top_speed = world_top_speed(world);
    exact->settling_speed = SETTLING_SHARE * exact->top_speed;
    exact->elastic = world_is_elastic(world);
    exact->has_bodies = world_has_bodies(world);
    g_qsort_with_data(world->explosions, (gint)world->explosion_count, sizeof(Explosion),
                      compare_times, NULL); /* stable */
    find_next_explosion(exact);
    exact->schedule =
        schedule_new(&world->table, engine->flights, world->ball_count, engine->progress.exact.now);
    round_init(&exact->round, &exact->group);
    exact->pair.contact = (Contact){.restitution = world->restitution};
    exact->pair.collision = (Collision){.contacts = &exact->pair.contact,
                                        .contact_count = 1,
                                        .balls = exact->pair.balls,
                                        .ball_count = 2};
    group_init(&exact->group, engine->flights, &engine->bodies);
}

static void stop(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    schedule_free(exact->schedule);
    group_clear(&exact->group);
    round_clear(&exact->round);
}

static Flight *restamp(Engine *engine, uint32_t ball)
{
    const Instant now = engine->progress.exact.now;
    Flight *flight = &engine->flights[ball];
    *flight = (Flight){flight_at(flight, now), now};
    return flight;
}

/* However slow its drift, a body must not leave the table. */
static void stop_drift(Exact *exact, uint32_t ball, Vec2 normal)
{
    const Bodies *bodies = &exact->engine.bodies;
    for (uint32_t i = bodies->firsts[ball]; i != NO_MEMBER; i = bodies->nexts[i]) {
        Vec2 *velocity = &restamp(&exact->engine, i)->ball.velocity;
        *velocity = vec2_along(*velocity, normal, -vec2_dot(*velocity, normal));
    }
    for (uint32_t i = bodies->firsts[ball]; i != NO_MEMBER; i = bodies->nexts[i]) {
        schedule_update(exact->schedule, i);
    }
}

/* A forecast contact can prove too slow to count as closing, or fall short by rounding. The next
 * forecast starts from here. */
static void pass_by(Exact *exact, Event event)
{
    const Ball *ball = &restamp(&exact->engine, event.a)->ball;
    const Wall wall = event.b - EVENT_WALL;
    if (event.b < EVENT_WALL) {
        restamp(&exact->engine, event.b);
        schedule_update(exact->schedule, event.b);
    } else if (wall <= WALL_TOP && !is_closing(wall_normal(wall), ball->velocity, vec2(0, 0))) {
        stop_drift(exact, event.a, wall_normal(wall));
        return;
    }
    schedule_update(exact->schedule, event.a);
}

/* Nearly every round of a gas is two balls that meet briskly, with nothing else touching them. */
static bool list_pair(Exact *exact, const Event *event)
{
    const Engine *engine = &exact->engine;
    const Instant now = engine->progress.exact.now;
    if (event->b >= EVENT_WALL || exact->has_bodies) {
        return false;
    }
    const Ball a = flight_at(&engine->flights[event->a], now);
    const Ball b = flight_at(&engine->flights[event->b], now);
    const Vec2 apart = vec2_sub(b.position, a.position);
    const double distance2 = vec2_dot(apart, apart);
    const double approach = vec2_dot(vec2_sub(a.velocity, b.velocity), apart);
    exact->pair.collision.time = now.time;
    exact->pair.contact.a = event->a;
    exact->pair.contact.b = event->b;
    if (engine->world.pair_count > 0) {
        exact->pair.contact.restitution = world_restitution(&engine->world, event->a, event->b);
    }
    exact->pair.balls[0] = participant_of(event->a, &a);
    exact->pair.balls[1] = participant_of(event->b, &b);
    return pair_touches(a.position, b.position, a.radius + b.radius) &&
           is_closing(apart, a.velocity, b.velocity) &&
           approach * approach >= exact->settling_speed * exact->settling_speed * distance2;
}

static void gather(Exact *exact, uint32_t ball)
{
    const Instant now = exact->engine.progress.exact.now;
    if (!group_holds(&exact->group, ball, now)) {
        group_gather(&exact->group, ball, now, schedule_get_grid(exact->schedule),
                     schedule_get_cushions(exact->schedule));
    }
}

static bool list_group(Exact *exact, uint32_t ball)
{
    gather(exact, ball);
    return round_list_closing(&exact->round);
}

static inline void go_to(EngineState *progress, Instant time)
{
    if (instant_before(progress->exact.now, time)) {
        progress->exact.now = time;
        progress->exact.loss = 0;
        progress->tally.time = time.time;
    }
}

/* An explosion waits for the contacts of its time. */
static bool approach_explosion(Exact *exact, double until)
{
    exact->pair.pending = false;
    exact->exploding = exact->next_explosion <= until && isfinite(exact->next_explosion);
    if (exact->exploding) {
        go_to(&exact->engine.progress, (Instant){exact->next_explosion, 0});
    }
    return exact->exploding;
}

static bool approach(Engine *engine, double until)
{
    Exact *exact = (Exact *)engine;
    for (;;) {
        const Event *event =
            schedule_get_next(exact->schedule, smaller(until, exact->next_explosion));
        if (event == NULL) {
            return approach_explosion(exact, until);
        }
        go_to(&engine->progress, event->time);
        exact->pair.pending = list_pair(exact, event);
        if (exact->pair.pending || list_group(exact, event->a)) {
            return true;
        }
        pass_by(exact, *event);
    }
}

/* Leaves the round as the jammed contacts, or else as it was. Besides the walls, a body can hold a
 * ball from both sides. */
static bool is_jammed(Exact *exact)
{
    Round *round = &exact->round;
    if (!exact->group.hemmed_in &&
        (round->collision.rider_count == 0 || exact->group.touch_count < 2)) {
        return false;
    }
    round_list_all(round);
    if (impact_is_jam(&round->collision)) {
        return round_list_pushed(round);
    }
    round_list_closing(round);
    return false;
}

/* Counts this round, and says whether the group is collapsing. It is, if contacts keep closing at
 * one instant when they have become too slow to matter.
 *
 * That can take long: a heavy ball that pins a light one needs as many rounds to stop as the ratio
 * of their masses, and a long row the square of its length. So a large enough loss shows it too,
 * and a run that keeps collapsing is given less time for each. */
static bool is_collapsing(Exact *exact, bool slow)
{
    EngineState *progress = &exact->engine.progress;
    if (progress->exact.leader != exact->group.members[0]) {
        progress->exact.leader = exact->group.members[0];
        progress->exact.loss = 0;
    }
    const double restitution = exact->round.restitution;
    const double loss = slow && !exact->elastic ? 1 : 1 - restitution;
    progress->exact.loss += loss * exact->round.collision.contact_count;
    const double touches = exact->group.touch_count;
    const double patience = COLLAPSE_LOSS + COLLAPSE_LOSS_PER_CONTACT * touches;
    if (progress->exact.loss > LEAST_LOSS_PER_CONTACT * touches &&
        progress->exact.loss > patience / (double)(1 + progress->exact.limits)) {
        progress->exact.limits++;
        return true;
    }
    return slow && restitution < 1 && progress->exact.loss > touches;
}

static void solve(Collision *collision, double restitution, bool settling)
{
    collision->settling = settling;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        collision->contacts[i].restitution = restitution;
    }
    if (collision->contact_count == 1) {
        impact_of_one(collision);
    } else {
        impact_of_several(collision);
    }
}

static inline void move_flights(Exact *exact, const Collision *collision)
{
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        Flight *flight = &exact->engine.flights[ball->ball];
        flight->ball.position = ball->position;
        flight->ball.velocity = ball->after;
        flight->stamp = exact->engine.progress.exact.now;
    }
}

static void apply(Exact *exact, const Collision *collision)
{
    move_flights(exact, collision);
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        const Rider *rider = &collision->riders[i];
        restamp(&exact->engine, rider->ball)->ball.velocity =
            exact->engine.flights[rider->carrier].ball.velocity;
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        schedule_update(exact->schedule, collision->balls[i].ball);
    }
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        schedule_update(exact->schedule, collision->riders[i].ball);
    }
}

/* Looking for a third ball or a wall beforehand would double the work of a collision. The forecasts
 * after it look at the same neighbours, so play it, and take it back if they find one. */
static bool try_pair(Exact *exact)
{
    impact_bounce(&exact->pair.contact, &exact->pair.balls[0], &exact->pair.balls[1]);
    move_flights(exact, &exact->pair.collision);
    if (!schedule_update_pair(exact->schedule, exact->pair.contact.a, exact->pair.contact.b)) {
        const Participant *balls = exact->pair.balls;
        exact->pair.contact.normal = vec2_unit(vec2_sub(balls[1].position, balls[0].position));
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(exact->pair.balls); i++) {
        exact->pair.balls[i].after = exact->pair.balls[i].before;
    }
    apply(exact, &exact->pair.collision);
    list_group(exact, exact->pair.contact.a);
    return false;
}

static void bounce(Exact *exact)
{
    Round *round = &exact->round;
    const bool slow = round_is_slower(round, exact->settling_speed);
    if (is_collapsing(exact, slow)) {
        /* The limit of a collapse: nothing in the group closes, and nothing has bounced. */
        round_list_all(round);
        solve(&round->collision, 0, true);
        together_end_collapse(&round->collision, exact->settling_speed,
                              SPEED_NOISE * exact->top_speed);
        exact->engine.progress.exact.loss = 0;
    } else {
        solve(&round->collision, round->restitution, slow && round->restitution == 1);
    }
}

static void stick(Exact *exact)
{
    Collision *collision = &exact->round.collision;
    if (collision->contact_count == 1) {
        impact_of_one(collision);
    } else {
        together_stick(collision);
    }
    bodies_join(&exact->engine.bodies, collision, exact->group.members, exact->group.member_count);
    group_forget(&exact->group);
}

static void explode(Exact *exact)
{
    Engine *engine = &exact->engine;
    const Explosion *explosion = &engine->world.explosions[engine->progress.exact.explosions++];
    gather(exact, explosion->a);
    bodies_part(&engine->bodies, (Bond){explosion->a, explosion->b});
    round_list_explosion(&exact->round, explosion);
    impact_of_one(&exact->round.collision);
    group_forget(&exact->group);
    find_next_explosion(exact);
}

static bool collide(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    if (exact->pair.pending && try_pair(exact)) {
        engine->collision = &exact->pair.collision;
        return true;
    }
    const Collision *collision = &exact->round.collision;
    engine->collision = collision;
    if (exact->exploding) {
        explode(exact);
    } else if (collision->contacts->law == LAW_STICK) {
        stick(exact);
    } else if (is_jammed(exact)) {
        return false;
    } else {
        bounce(exact);
    }
    apply(exact, collision);
    /* A few balls share their cells with all the cushions. */
    const uint32_t searching = engine->world.table.cushion_count / (32 + engine->world.ball_count);
    engine->progress.tally.work +=
        exact->group.touch_count / 16 + collision->rider_count + searching;
    return true;
}

static Ball get_ball(const Engine *engine, uint32_t index)
{
    const Instant now = engine->progress.exact.now;
    return flight_at(&engine->flights[index],
                     engine->time > now.time ? (Instant){engine->time, 0} : now);
}

static Fault get_fault(const Engine *engine G_GNUC_UNUSED, uint32_t index G_GNUC_UNUSED)
{
    return FAULT_NONE;
}

const EngineClass event_driven_class = {
    sizeof(Exact), start, stop, approach, collide, get_ball, get_fault,
};
