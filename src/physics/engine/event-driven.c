/* The event-driven engine: it jumps from one contact to the next, and plays a round there. */
#include "physics/engine/engine-private.h"
#include "physics/engine/round.h"
#include "physics/engine/schedule.h"
#include "physics/impact/impact.h"

/* A round slower than this share of the top starting speed is taken as elastic. */
#define SETTLING_SHARE 1e-6

/* A group that has lost this much, plus so much a contact, at one instant is surely collapsing. */
#define COLLAPSE_LOSS 1e4
#define COLLAPSE_LOSS_PER_CONTACT 100
#define LEAST_LOSS_PER_CONTACT 30

typedef struct {
    Engine engine;
    double settling_speed;
    bool elastic; /* every restitution is 1 */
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

static void start(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    const World *world = &engine->world;
    exact->settling_speed = SETTLING_SHARE * world_top_speed(world);
    exact->elastic = world_is_elastic(world);
    exact->schedule =
        schedule_new(&world->table, engine->bodies, world->ball_count, engine->progress.exact.now);
    exact->round = (Round){0};
    exact->pair.collision = (Collision){.contacts = &exact->pair.contact,
                                        .contact_count = 1,
                                        .balls = exact->pair.balls,
                                        .ball_count = 2};
    group_init(&exact->group, world->ball_count);
}

static void stop(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    schedule_free(exact->schedule);
    group_clear(&exact->group);
    round_clear(&exact->round);
}

static Body *restamp(Engine *engine, uint32_t ball)
{
    const Instant now = engine->progress.exact.now;
    Body *body = &engine->bodies[ball];
    *body = (Body){body_at(body, now), now};
    return body;
}

/* A forecast contact can prove too slow to count as closing, or fall short by rounding. The next
 * forecast starts from here. */
static void pass_by(Exact *exact, Event event)
{
    Ball *ball = &restamp(&exact->engine, event.a)->ball;
    if (event.b < EVENT_WALL) {
        restamp(&exact->engine, event.b);
        schedule_update(exact->schedule, event.b);
    } else {
        /* However slow its drift, a ball must not leave the table. */
        const Vec2 normal = wall_normal(event.b - EVENT_WALL);
        if (!is_closing(normal, ball->velocity, vec2(0, 0))) {
            ball->velocity = vec2_along(ball->velocity, normal, -vec2_dot(ball->velocity, normal));
        }
    }
    schedule_update(exact->schedule, event.a);
}

/* Nearly every round is two balls that meet briskly, with nothing else touching them. */
static bool list_pair(Exact *exact, const Event *event)
{
    const Engine *engine = &exact->engine;
    const Instant now = engine->progress.exact.now;
    if (event->b >= EVENT_WALL) {
        return false;
    }
    const Ball a = body_at(&engine->bodies[event->a], now);
    const Ball b = body_at(&engine->bodies[event->b], now);
    const Vec2 apart = vec2_sub(b.position, a.position);
    /* The tests avoid the normal, and so need not wait for its root and its division. */
    const double distance2 = vec2_dot(apart, apart);
    const double approach = vec2_dot(vec2_sub(a.velocity, b.velocity), apart);
    const Vec2 normal = vec2(apart.x / sqrt(distance2), apart.y / sqrt(distance2));
    const double restitution = world_restitution(&engine->world, event->a, event->b);
    exact->pair.collision.time = now.time;
    exact->pair.contact =
        (Contact){.a = event->a, .b = event->b, .normal = normal, .restitution = restitution};
    exact->pair.balls[0] = participant_of(event->a, &a);
    exact->pair.balls[1] = participant_of(event->b, &b);
    return pair_touches(a.position, b.position, a.radius + b.radius) &&
           is_closing(apart, a.velocity, b.velocity) &&
           approach * approach >= exact->settling_speed * exact->settling_speed * distance2 &&
           !touches_any_wall(&engine->world.table, a.position, a.radius) &&
           !touches_any_wall(&engine->world.table, b.position, b.radius);
}

static bool list_group(Exact *exact, uint32_t ball)
{
    const Engine *engine = &exact->engine;
    if (!group_holds(&exact->group, ball, engine->progress.exact.now)) {
        group_gather(&exact->group, ball, engine->progress.exact.now, engine->bodies,
                     schedule_get_grid(exact->schedule), &engine->world.table);
    }
    return round_list_closing(&exact->round, &exact->group, engine->bodies, &engine->world);
}

static bool approach(Engine *engine, double until)
{
    Exact *exact = (Exact *)engine;
    EngineState *progress = &engine->progress;
    for (;;) {
        const Event *event = schedule_get_next(exact->schedule, until);
        if (event == NULL) {
            return false;
        }
        if (instant_before(progress->exact.now, event->time)) {
            progress->exact.now = event->time;
            progress->exact.loss = 0;
            progress->tally.time = event->time.time;
        }
        exact->pair.pending = list_pair(exact, event);
        if (exact->pair.pending || list_group(exact, event->a)) {
            return true;
        }
        pass_by(exact, *event);
    }
}

/* Leaves the round as the jammed contacts, or else as it was. */
static bool is_jammed(Exact *exact)
{
    const Body *bodies = exact->engine.bodies;
    const World *world = &exact->engine.world;
    round_list_all(&exact->round, &exact->group, bodies, world);
    if (impact_is_jam(&exact->round.collision)) {
        return round_list_pushed(&exact->round, &exact->group, bodies, world);
    }
    round_list_closing(&exact->round, &exact->group, bodies, world);
    return false;
}

/* A heavy ball that pins a light one takes as many rounds to stop as the ratio of their masses, and
 * a long row the square of its length. Counts this round, and says when that is under way. A run
 * that keeps collapsing is given less time for each. */
static bool is_collapsing(Exact *exact, bool settling)
{
    EngineState *progress = &exact->engine.progress;
    if (progress->exact.leader != exact->group.members[0]) {
        progress->exact.leader = exact->group.members[0];
        progress->exact.loss = 0;
    }
    const double loss = settling && !exact->elastic ? 1 : 1 - exact->round.restitution;
    progress->exact.loss += loss * exact->round.collision.contact_count;
    const double touches = exact->group.touch_count;
    const double patience = COLLAPSE_LOSS + COLLAPSE_LOSS_PER_CONTACT * touches;
    return progress->exact.loss > LEAST_LOSS_PER_CONTACT * touches &&
           progress->exact.loss > patience / (double)(1 + progress->exact.limits);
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

static inline void move_bodies(Exact *exact, const Collision *collision)
{
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        Body *body = &exact->engine.bodies[ball->ball];
        body->ball.position = ball->position;
        body->ball.velocity = ball->after;
        body->stamp = exact->engine.progress.exact.now;
    }
}

static void apply(Exact *exact, const Collision *collision)
{
    move_bodies(exact, collision);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        schedule_update(exact->schedule, collision->balls[i].ball);
    }
}

/* Looking for a third ball beforehand would double the work of a collision. The forecasts after it
 * look at the same neighbours, so play it, and take it back if they find one. */
static bool try_pair(Exact *exact)
{
    impact_of_one(&exact->pair.collision);
    move_bodies(exact, &exact->pair.collision);
    if (!schedule_update_pair(exact->schedule, exact->pair.contact.a, exact->pair.contact.b)) {
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(exact->pair.balls); i++) {
        exact->pair.balls[i].after = exact->pair.balls[i].before;
    }
    apply(exact, &exact->pair.collision);
    list_group(exact, exact->pair.contact.a);
    return false;
}

static bool collide(Engine *engine)
{
    Exact *exact = (Exact *)engine;
    if (exact->pair.pending && try_pair(exact)) {
        engine->collision = &exact->pair.collision;
        return true;
    }
    Collision *collision = &exact->round.collision;
    engine->collision = collision;
    if (exact->group.spans_table && is_jammed(exact)) {
        return false;
    }

    const bool settling = round_is_slower(&exact->round, exact->settling_speed);
    if (is_collapsing(exact, settling)) {
        /* The limit of a collapse: nothing in the group closes, and nothing has bounced. */
        round_list_all(&exact->round, &exact->group, engine->bodies, &engine->world);
        solve(collision, 0, true);
        impact_drop_residue(collision);
        engine->progress.exact.loss = 0;
        engine->progress.exact.limits++;
    } else {
        solve(collision, settling ? 1 : exact->round.restitution, settling);
    }

    apply(exact, collision);
    engine->progress.tally.work += exact->group.touch_count / 16;
    return true;
}

static Ball get_ball(const Engine *engine, uint32_t index)
{
    const Instant now = engine->progress.exact.now;
    return body_at(&engine->bodies[index],
                   engine->time > now.time ? (Instant){engine->time, 0} : now);
}

static Fault get_fault(const Engine *engine G_GNUC_UNUSED, uint32_t index G_GNUC_UNUSED)
{
    return FAULT_NONE;
}

const EngineClass event_driven_class = {
    sizeof(Exact), start, stop, approach, collide, get_ball, get_fault,
};
