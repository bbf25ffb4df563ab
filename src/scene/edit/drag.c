#include "scene/edit/drag.h"

#include "formula/typed/number.h"
#include "physics/cushion.h"
#include "scene/bonds.h"
#include "scene/edit/join.h"
#include "scene/placement.h"
#include "scene/validate.h"

#define ANGLE_STEP 5.0
#define HALVINGS 16

static double snap(double value, double step)
{
    return step > 0 ? number_round(value, step) : value;
}

static double gap_between(const Ball *a, const Ball *b)
{
    return vec2_distance(a->position, b->position) - a->radius - b->radius;
}

/* The other ball with the least gap, if that is under `within`; or NULL. */
static const Ball *find_nearest(const World *world, const Ball *ball, uint32_t index, double within)
{
    const Ball *nearest = NULL;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        const double gap = gap_between(ball, &world->balls[i]);
        if (i != index && gap < within) {
            within = gap;
            nearest = &world->balls[i];
        }
    }
    return nearest;
}

static bool is_free(const World *world, const Ball *ball, uint32_t index)
{
    return table_find_crossed_wall(&world->table, ball, NULL) == WALL_NONE &&
           placement_find_overlap(world, ball, index) == NO_BALL;
}

/* Slides the ball straight towards `aim` until it first touches another, or a cushion. */
static Vec2 sweep(const World *world, uint32_t index, Vec2 aim)
{
    Ball ball = world->balls[index];
    const Vec2 direction = vec2_unit(vec2_sub(aim, ball.position));
    double distance = vec2_distance(aim, ball.position);
    const Ball *obstacle = NULL;
    ball.velocity = direction;
    for (uint32_t i = 0; i < world->table.cushion_count; i++) {
        distance = fmin(distance, cushion_get_delay(&world->table.cushions[i], &ball));
    }
    for (uint32_t i = 0; i < world->ball_count; i++) {
        const Vec2 towards = vec2_sub(world->balls[i].position, ball.position);
        const double ahead = vec2_dot(towards, direction);
        const double aside = vec2_cross(towards, direction);
        const double reach = ball.radius + world->balls[i].radius;
        if (i != index && ahead > 0 && fabs(aside) < reach &&
            ahead - sqrt(reach * reach - aside * aside) < distance) {
            distance = ahead - sqrt(reach * reach - aside * aside);
            obstacle = &world->balls[i];
        }
    }
    ball.position = vec2_along(ball.position, direction, fmax(distance, 0));
    ball.position = obstacle != NULL ? placement_touching(&ball, obstacle) : ball.position;
    return is_free(world, &ball, index) ? ball.position : world->balls[index].position;
}

/* A centre within a step of touching a wall is put past it, to be confined. */
static double snap_coordinate(double aim, double radius, double side, double step, bool walls)
{
    if (walls && aim - radius < step / 2) {
        return 0;
    }
    return walls && side - aim - radius < step / 2 ? side : snap(aim, step);
}

static bool fits(const Scene *scene, uint32_t index, Ball ball)
{
    g_autoptr(Scene) changed = scene_new_with_changed_ball(scene, index, ball, NULL);
    return changed != NULL;
}

static double part_way(double from, double to, double share, double step)
{
    return from == to ? to : snap(from + share * (to - from), step);
}

/* A member of a body, which takes the others along: `aim`, or else as far towards it as they fit.
 */
static Ball go_towards(const Scene *scene, uint32_t index, Ball aim, double step)
{
    if (fits(scene, index, aim)) {
        return aim;
    }
    const Ball from = scene->world.balls[index];
    Ball best = from;
    double reached = 0;
    for (int halving = 1; halving <= HALVINGS; halving++) {
        const double share = reached + ldexp(1, -halving);
        Ball ball = from;
        ball.position = vec2(part_way(from.position.x, aim.position.x, share, step),
                             part_way(from.position.y, aim.position.y, share, step));
        ball.radius = part_way(from.radius, aim.radius, share, step);
        if (fits(scene, index, ball)) {
            best = ball;
            reached = share;
        }
    }
    return best;
}

static Vec2 drag_body(const Scene *scene, uint32_t index, const GArray *walk, Vec2 aim, double step)
{
    Ball ball = scene->world.balls[index];
    for (guint i = 0; i < walk->len; i++) {
        const Ball *member = &scene->world.balls[g_array_index(walk, Bond, i).b];
        const Vec2 place = vec2_add(aim, vec2_sub(member->position, ball.position));
        aim = vec2_add(aim, vec2_sub(placement_confine(scene, place, member->radius), place));
    }
    ball.position =
        placement_confine(scene, vec2(number_tidy(aim.x), number_tidy(aim.y)), ball.radius);
    return go_towards(scene, index, ball, step).position;
}

Vec2 drag_position(const Scene *scene, uint32_t index, Vec2 aim, double step)
{
    const World *world = &scene->world;
    const Table *table = &world->table;
    const Vec2 from = world->balls[index].position;
    Ball ball = world->balls[index];
    aim = vec2(snap_coordinate(aim.x, ball.radius, table->width, step, table->walls),
               snap_coordinate(aim.y, ball.radius, table->height, step, table->walls));
    ball.position = placement_confine(scene, aim, ball.radius);
    g_autoptr(GArray) walk = bonds_dup_walk(world, index);
    if (walk->len > 0) {
        return drag_body(scene, index, walk, ball.position, step);
    }

    ball.position = placement_off_cushion(table, &ball);
    const Ball *nearest = find_nearest(world, &ball, index, 0.99 * step);
    if (nearest != NULL) {
        /* It rolls round the near side of a ball, but is not pushed through to the far side. */
        const bool near_side = vec2_dot(vec2_sub(from, nearest->position),
                                        vec2_sub(ball.position, nearest->position)) > 0;
        Ball touching = ball;
        touching.position = placement_touching(&ball, nearest);
        if ((near_side || !balls_overlap(&ball, nearest)) && is_free(world, &touching, index)) {
            return touching.position;
        }
    }
    return is_free(world, &ball, index) ? ball.position : sweep(world, index, ball.position);
}

double drag_radius(const Scene *scene, uint32_t index, double aim, double step)
{
    const World *world = &scene->world;
    const Table *table = &world->table;
    const Ball *ball = &world->balls[index];
    const Vec2 centre = ball->position;
    const double wanted = fmax(fmax(snap(aim, step), step), table_get_least_radius(table));
    g_autoptr(GArray) walk = bonds_dup_walk(world, index);
    if (walk->len > 0) {
        return go_towards(scene, index, (Ball){ball->mass, wanted, centre, ball->velocity}, step)
            .radius;
    }
    double most = MAX_LENGTH;
    if (table->walls) {
        most =
            fmin(fmin(centre.x, table->width - centre.x), fmin(centre.y, table->height - centre.y));
    }
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        most = fmin(most, cushion_get_clearance(&table->cushions[i], centre, 0).gap);
    }
    const Ball *nearest = find_nearest(world, ball, index, most - ball->radius);
    if (nearest != NULL) {
        most = vec2_distance(centre, nearest->position) - nearest->radius;
    }
    return wanted > most - step / 2 ? fmax(number_tidy(most), ball->radius) : wanted;
}

Vec2 drag_velocity(const Scene *scene, Vec2 aim, double step, bool polar)
{
    aim.y = scene->one_dimensional ? 0 : aim.y;
    const double speed = vec2_length(aim);
    if (speed <= step) {
        return vec2(0, 0);
    }
    const Vec2 velocity = polar && step > 0
                              ? vec2_polar(snap(speed, step), snap(vec2_degrees(aim), ANGLE_STEP))
                              : vec2(snap(aim.x, step), snap(aim.y, step));
    return vec2_length(velocity) > MAX_SPEED ? vec2_polar(MAX_SPEED, vec2_degrees(aim)) : velocity;
}
