#include "problem/later-stages.h"

#include "scene/edit/cushions.h"
#include "scene/overlap-index.h"
#include "scene/pairs.h"
#include "scene/validate.h"

#define AGREEMENT 1e-6
#define FARTHEST_CORNER 4.0 /* in metres, from a cushion's middle */

/* The room between one impact and the next, in metres: the first of these that works. */
static const double GAPS[] = {1.5, 0.75, 0.3, 3, 0.1, 6};

typedef struct {
    const Problem *problem;
    unsigned first;
    uint32_t balls[MOST_BODIES]; /* each body's, or NO_BALL */
    GPtrArray *impacts;          /* of Collision: what each stage from `first` on must do */
} Staging;

static const Stage *stage_of(const Staging *staging, guint impact)
{
    return &staging->problem->stages[staging->first - 1 + impact];
}

static bool is_as_told(const Staging *staging, guint impact, const Collision *played)
{
    const Collision *told = staging->impacts->pdata[impact];
    bool agrees = played->contact_count == 1 && played->ball_count == told->ball_count;
    for (uint32_t i = 0; agrees && i < told->ball_count; i++) {
        const Participant *ball =
            collision_find(played, staging->balls[stage_of(staging, impact)->bodies[i]]);
        agrees = ball != NULL && vec2_distance(ball->after, told->balls[i].after) <=
                                     AGREEMENT * vec2_distance(ball->before, ball->after);
    }
    return agrees;
}

/* The engine just after that many impacts; or NULL if they do not go as told. */
static Engine *play(const Staging *staging, const Scene *scene, guint count)
{
    g_autoptr(Engine) engine = engine_new(&scene->world, DEFAULT_DISPLAY.engine);
    for (guint i = 0; i < count; i++) {
        if (engine_advance(engine, INFINITY) != ENGINE_COLLIDED ||
            !is_as_told(staging, i, engine_get_collision(engine))) {
            return NULL;
        }
    }
    return g_steal_pointer(&engine);
}

/* Takes over a draft, which replaces the scene if it plays all the impacts so far as told. */
static bool keep_if_true(const Staging *staging, Scene **scene, Scene *draft)
{

    g_autoptr(Engine) engine =
        scene_validate(draft, NULL) ? play(staging, draft, staging->impacts->len) : NULL;
    const bool is_true = engine != NULL;
    g_clear_pointer(&engine, engine_free);
    scene_unref(is_true ? *scene : draft);
    *scene = is_true ? draft : *scene;
    return is_true;
}

/* Of the balls that are stuck to a body, the one furthest along `way`. */
static uint32_t find_front(const Staging *staging, const Engine *engine, unsigned body, Vec2 way)
{
    unsigned groups[MOST_BODIES];
    problem_find_groups(staging->problem, staging->first + staging->impacts->len - 2, groups);
    uint32_t front = staging->balls[body];
    for (unsigned other = 0; other < staging->problem->body_count; other++) {
        const uint32_t ball = staging->balls[other];
        if (groups[other] == groups[body] && ball != NO_BALL &&
            vec2_dot(engine_get_ball(engine, ball).position, way) >
                vec2_dot(engine_get_ball(engine, front).position, way)) {
            front = ball;
        }
    }
    return front;
}

static void set_law(World *world, uint32_t a, uint32_t b, const Contact *contact)
{
    if (contact->law == LAW_STICK && world_law(world, a, b) != LAW_STICK) {
        pairs_set_stick(world, a, b);
    } else if (contact->law == LAW_BOUNCE &&
               (world_law(world, a, b) != LAW_BOUNCE ||
                world_restitution(world, a, b) != contact->restitution)) {
        pairs_set(world, a, b, contact->restitution);
    }
}

/* A draft with whatever the latest impact needs, a gap ahead of the body that is already there,
 * which is the stage's body number `known`. */
static Scene *lay_out(const Staging *staging, const Scene *scene, const Engine *engine,
                      unsigned known, double gap)
{
    const Collision *told = staging->impacts->pdata[staging->impacts->len - 1];
    const unsigned *bodies = stage_of(staging, staging->impacts->len - 1)->bodies;
    const Vec2 way = vec2_scale(told->contacts->normal, known == 0 ? 1 : -1);
    const uint32_t front = find_front(staging, engine, bodies[known], way);
    const Ball ball = engine_get_ball(engine, front);
    const Vec2 met = told->ball_count > 1 ? told->balls[!known].before : vec2(0, 0);
    const double delay = gap / vec2_distance(ball.velocity, met);
    const Vec2 point =
        vec2_along(vec2_along(ball.position, ball.velocity, delay), way, ball.radius);
    Scene *draft = scene_copy(scene);
    World *world = &draft->world;
    draft->one_dimensional &= way.y == 0 && met.y == 0;
    if (told->ball_count == 1) {
        table_add_cushion(&world->table, cushion_across(point, way, fmin(2, 2 * gap),
                                                        told->contacts->restitution));
        return draft;
    }
    const uint32_t other = staging->balls[bodies[!known]];
    if (other == world->ball_count) {
        const Vec2 start = vec2_along(vec2_along(point, way, ball.radius), met,
                                      -(engine_get_time(engine) + delay));
        world->balls = g_renew(Ball, world->balls, ++world->ball_count);
        draft->labels = g_renew(BallLabel, draft->labels, world->ball_count);
        world->balls[other] = (Ball){told->balls[!known].mass, ball.radius, start, met};
        draft->labels[other] =
            (BallLabel){.name = g_strdup(staging->problem->names[bodies[!known]])};
    }
    set_law(world, front, other, told->contacts);
    return draft;
}

static bool add_impact(Staging *staging, Scene **scene)
{
    const Stage *stage = stage_of(staging, staging->impacts->len - 1);
    const unsigned known = stage->body_count > 1 && staging->balls[stage->bodies[0]] == NO_BALL;
    if (stage->kind == STAGE_EXPLODE || staging->balls[stage->bodies[known]] == NO_BALL) {
        return false;
    }
    if (stage->body_count > 1 && staging->balls[stage->bodies[!known]] == NO_BALL) {
        staging->balls[stage->bodies[!known]] = (*scene)->world.ball_count;
    }
    g_autoptr(Engine) engine = play(staging, *scene, staging->impacts->len - 1);
    for (size_t i = 0; engine != NULL && i < G_N_ELEMENTS(GAPS); i++) {
        if (keep_if_true(staging, scene, lay_out(staging, *scene, engine, known, GAPS[i]))) {
            return true;
        }
    }
    return false;
}

/* The last two cushions, if their lines cross nearby. */
static void join_corner(const Staging *staging, Scene **scene)
{
    Scene *draft = scene_copy(*scene);
    Cushion *pair = &draft->world.table.cushions[draft->world.table.cushion_count - 2];
    const Vec2 span = vec2_sub(pair[0].to, pair[0].from);
    const Vec2 next = vec2_sub(pair[1].to, pair[1].from);
    const double share =
        vec2_cross(vec2_sub(pair[1].from, pair[0].from), next) / vec2_cross(span, next);
    const Vec2 corner = vec2_along(pair[0].from, span, share);
    for (int i = 0; i < 2 && fabs(share - 0.5) * vec2_length(span) < FARTHEST_CORNER; i++) {
        const bool at_start =
            vec2_distance(pair[i].from, corner) < vec2_distance(pair[i].to, corner);
        *(at_start ? &pair[i].from : &pair[i].to) = corner;
    }
    keep_if_true(staging, scene, draft);
}

Scene *scene_add_later_stages(Scene *scene, const Problem *problem, const Working *solved,
                              const double *values, unsigned first)
{
    g_autoptr(GPtrArray) impacts = g_ptr_array_new_with_free_func((GDestroyNotify)collision_free);
    Staging staging = {problem, first, .impacts = impacts};
    const Stage *opening = &problem->stages[first - 1];
    for (unsigned body = 0; body < MOST_BODIES; body++) {
        staging.balls[body] = NO_BALL;
    }
    for (unsigned i = 0; i < opening->body_count; i++) {
        staging.balls[opening->bodies[i]] = i;
    }
    for (unsigned stage = first; stage <= problem->stage_count; stage++) {
        Collision *told = problem_dup_stage_collision(problem, solved, stage, values);
        if (told == NULL) {
            break;
        }
        g_ptr_array_add(impacts, told);
        if (stage > first && !add_impact(&staging, &scene)) {
            break;
        }
        if (told->ball_count == 1 && scene->world.table.cushion_count > 1) {
            join_corner(&staging, &scene);
        }
    }
    return scene;
}
