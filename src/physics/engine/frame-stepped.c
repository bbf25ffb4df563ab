/* The engines of game tutorials, faults and all. Each frame, for each ball in order: turn it at any
 * wall that it is past, apply the formula to each later ball that it overlaps, and move it.
 *
 * A ball's own turn is the last thing to change its velocity, and no later test looks at it, so
 * moving them all at the end of the frame comes to the same. A ball's stamp is not needed for its
 * position here. It holds the frame until which the ball counts as stuck. */
#include "physics/engine/engine-private.h"
#include "physics/engine/grid.h"
#include "physics/impact/impact.h"

/* A ball's tests, in order: the side walls, the other two, then TEST_BALL + j for each ball j. */
enum { TEST_SIDES, TEST_ENDS, TEST_BALL };

#define STUCK_FRAMES 3  /* a stuck pair is turned back every second frame */
#define SEARCH_WORK 2e6 /* with no end time, how long to go on when nothing happens */

typedef struct {
    Engine engine;
    Grid *grid;
    double leeway; /* how far a ball may be tested from where the grid has it */
    Vec2 *anchors; /* where that is */
    Collision collision;
    Contact contact;
    Participant balls[2];
} Stepped;

static Vec2 tested_position(const Engine *engine, uint32_t index)
{
    const Ball *ball = &engine->flights[index].ball;
    return engine->options.kind == ENGINE_LOOK_AHEAD
               ? vec2_along(ball->position, ball->velocity, 1 / engine->options.fps)
               : ball->position;
}

/* One grid serves until some ball strays from it. */
static void draw_grid(Stepped *stepped)
{
    const uint32_t count = stepped->engine.world.ball_count;
    Flight *still = g_new0(Flight, count);
    stepped->leeway = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        stepped->anchors[i] = still[i].ball.position = tested_position(&stepped->engine, i);
        still[i].ball.radius = stepped->engine.flights[i].ball.radius;
        stepped->leeway = MIN(stepped->leeway, still[i].ball.radius);
    }
    g_clear_pointer(&stepped->grid, grid_free);
    stepped->grid = grid_new(still, count, (Instant){0}, 2 * stepped->leeway);
    g_free(still);
}

static void keep_in_grid(Stepped *stepped, uint32_t index)
{
    const Vec2 strayed =
        vec2_sub(tested_position(&stepped->engine, index), stepped->anchors[index]);
    if (larger(fabs(strayed.x), fabs(strayed.y)) > stepped->leeway) {
        draw_grid(stepped);
    }
}

static void start(Engine *engine)
{
    Stepped *stepped = (Stepped *)engine;
    stepped->anchors = g_new(Vec2, engine->world.ball_count);
    draw_grid(stepped);
}

static void stop(Engine *engine)
{
    Stepped *stepped = (Stepped *)engine;
    g_clear_pointer(&stepped->grid, grid_free);
    g_free(stepped->anchors);
}

static Wall wall_passed(const Engine *engine, uint32_t index, uint32_t test)
{
    const Table *table = &engine->world.table;
    const Wall first = test == TEST_SIDES ? WALL_LEFT : WALL_BOTTOM;
    const Vec2 position = tested_position(engine, index);
    for (Wall wall = first; table->walls && wall <= first + 1; wall++) {
        if (wall_gap(table, wall, position, engine->flights[index].ball.radius) < 0) {
            return wall;
        }
    }
    return WALL_NONE;
}

/* The first ball from `from` on that this one overlaps, or the number of balls. */
static uint32_t first_overlap(Stepped *stepped, uint32_t index, uint32_t from)
{
    const Engine *engine = &stepped->engine;
    const Vec2 position = tested_position(engine, index);
    const uint32_t count = grid_find_near(stepped->grid, index);
    uint32_t first = engine->world.ball_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = stepped->grid->found[i];
        if (other >= from && other < first &&
            vec2_distance(position, tested_position(engine, other)) <=
                engine->flights[index].ball.radius + engine->flights[other].ball.radius) {
            first = other;
        }
    }
    return first;
}

/* Goes on to the next test of this frame that finds something. */
static bool find_contact(Stepped *stepped)
{
    Engine *engine = &stepped->engine;
    uint32_t *ball = &engine->progress.stepped.ball;
    uint32_t *test = &engine->progress.stepped.test;
    for (; *ball < engine->world.ball_count; ++*ball, *test = TEST_SIDES) {
        for (; *test < TEST_BALL; ++*test) {
            const Wall wall = wall_passed(engine, *ball, *test);
            if (wall != WALL_NONE) {
                stepped->contact = (Contact){.a = *ball, .b = *ball, .wall = wall};
                return true;
            }
        }
        const uint32_t other = first_overlap(stepped, *ball, MAX(*test - TEST_BALL, *ball + 1));
        if (other < engine->world.ball_count) {
            *test = TEST_BALL + other;
            stepped->contact = (Contact){.a = *ball, .b = other};
            return true;
        }
    }
    return false;
}

static void move_balls(Stepped *stepped)
{
    Engine *engine = &stepped->engine;
    const uint32_t count = engine->world.ball_count;
    for (uint32_t i = 0; i < count; i++) {
        Ball *ball = &engine->flights[i].ball;
        ball->position = vec2_along(ball->position, ball->velocity, 1 / engine->options.fps);
    }
    for (uint32_t i = 0; i < count; i++) {
        keep_in_grid(stepped, i);
    }
    EngineState *progress = &engine->progress;
    progress->stepped.ball = 0;
    progress->tally.time = (double)++progress->stepped.frame / engine->options.fps;
    progress->tally.work += 1 + count / 4;
}

static bool approach(Engine *engine, double until)
{
    Stepped *stepped = (Stepped *)engine;
    const EngineState *progress = &engine->progress;
    const uint64_t work = progress->tally.work;
    while (!find_contact(stepped)) {
        if (progress->tally.time >= until ||
            (isinf(until) && (double)(progress->tally.work - work) > SEARCH_WORK)) {
            return false;
        }
        move_balls(stepped);
    }
    return progress->tally.time <= until;
}

static bool collide(Engine *engine)
{
    Stepped *stepped = (Stepped *)engine;
    Contact *contact = &stepped->contact;
    Participant *balls = stepped->balls;
    const bool at_wall = contact->wall != WALL_NONE;
    balls[0] = participant_of(contact->a, &engine->flights[contact->a].ball);
    balls[1] = participant_of(contact->b, &engine->flights[contact->b].ball);
    if (at_wall) {
        contact->normal = wall_normal(contact->wall);
        contact->restitution = engine->world.wall_restitution;
    } else {
        /* Balls on one spot have no line of centres, and the formula leaves them alone. */
        const Vec2 apart = vec2_sub(balls[1].position, balls[0].position);
        contact->normal = vec2_length(apart) > 0 ? vec2_unit(apart) : vec2(1, 0);
        contact->restitution = world_restitution(&engine->world, contact->a, contact->b);
    }
    stepped->collision = (Collision){
        .time = engine->progress.tally.time,
        .stepped = true,
        .contacts = contact,
        .contact_count = 1,
        .balls = balls,
        .ball_count = at_wall ? 1 : 2,
    };
    impact_of_one(&stepped->collision);

    for (uint32_t i = 0; i < stepped->collision.ball_count; i++) {
        Flight *flight = &engine->flights[balls[i].ball];
        flight->ball.velocity = balls[i].after;
        if (contact->impulse < 0) { /* it pulled: they were parting, and have been turned back */
            flight->stamp.time = (double)(engine->progress.stepped.frame + STUCK_FRAMES);
        }
        keep_in_grid(stepped, balls[i].ball);
    }
    engine->progress.stepped.test++;
    engine->collision = &stepped->collision;
    return true;
}

static Ball get_ball(const Engine *engine, uint32_t index)
{
    return engine->flights[index].ball;
}

static Fault get_fault(const Engine *engine, uint32_t index)
{
    const Table *table = &engine->world.table;
    const Flight *flight = &engine->flights[index];
    for (Wall wall = WALL_LEFT; table->walls && wall <= WALL_TOP; wall++) {
        if (wall_gap(table, wall, flight->ball.position, 0) < 0) {
            return FAULT_ESCAPED;
        }
    }
    return (double)engine->progress.stepped.frame < flight->stamp.time ? FAULT_STUCK : FAULT_NONE;
}

const EngineClass frame_stepped_class = {
    sizeof(Stepped), start, stop, approach, collide, get_ball, get_fault,
};
