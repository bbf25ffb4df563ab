#include "scene/placement.h"

#include "formula/typed/number.h"
#include "physics/cushion.h"
#include "scene/limits.h"
#include "scene/validate.h"

enum { PUSHES = 4, TRIES = 600 };

#define GOLDEN_ANGLE 137.50776405
#define GOLDEN_SHARE 0.61803398875

uint32_t placement_find_overlap(const World *world, const Ball *ball, uint32_t except)
{
    for (uint32_t i = 0; i < world->ball_count; i++) {
        if (i != except && balls_overlap(ball, &world->balls[i])) {
            return i;
        }
    }
    return NO_BALL;
}

static double confine(double centre, double radius, double side, bool walls)
{
    if (!walls) {
        return CLAMP(centre, -MAX_LENGTH, MAX_LENGTH);
    }
    return centre + radius > side ? number_tidy(side - radius) : fmax(centre, radius);
}

Vec2 placement_confine(const Scene *scene, Vec2 centre, double radius)
{
    const Table *table = &scene->world.table;
    return vec2(confine(centre.x, radius, table->width, table->walls),
                scene->one_dimensional ? scene->world.balls[0].position.y
                                       : confine(centre.y, radius, table->height, table->walls));
}

void placement_get_extent(const World *world, Vec2 *low, Vec2 *high)
{
    *low = vec2(0, 0);
    *high = vec2(world->table.width, world->table.height);
    for (uint32_t i = 0; !world->table.walls && i < world->ball_count; i++) {
        const Vec2 centre = world->balls[i].position;
        const double radius = world->balls[i].radius;
        *low = vec2(fmin(low->x, centre.x - radius), fmin(low->y, centre.y - radius));
        *high = vec2(fmax(high->x, centre.x + radius), fmax(high->y, centre.y + radius));
    }
    for (uint32_t i = 0; !world->table.walls && i < 2 * world->table.cushion_count; i++) {
        const Cushion *cushion = &world->table.cushions[i / 2];
        const Vec2 end = i % 2 == 0 ? cushion->from : cushion->to;
        *low = vec2(fmin(low->x, end.x), fmin(low->y, end.y));
        *high = vec2(fmax(high->x, end.x), fmax(high->y, end.y));
    }
}

Vec2 placement_beside(const Ball *ball, double radius, Vec2 direction)
{
    const Vec2 place = vec2_along(ball->position, direction, ball->radius + radius);
    return vec2(number_tidy(place.x), direction.y == 0 ? place.y : number_tidy(place.y));
}

Vec2 placement_touching(const Ball *ball, const Ball *obstacle)
{
    const Vec2 away = vec2_sub(ball->position, obstacle->position);
    return placement_beside(obstacle, ball->radius,
                            vec2_length(away) > 0 ? vec2_unit(away) : vec2(1, 0));
}

Vec2 placement_off_cushion(const Table *table, const Ball *ball)
{
    const Wall wall = table_find_crossed_wall(table, ball, NULL);
    if (wall < WALL_CUSHION) {
        return ball->position;
    }
    const Clearance clearance =
        cushion_get_clearance(&table->cushions[wall - WALL_CUSHION], ball->position, ball->radius);
    const Vec2 place = vec2_along(ball->position, clearance.normal, clearance.gap);
    return vec2(number_tidy(place.x), number_tidy(place.y));
}

/* Confines the ball, and pushes it off whatever is in its way a few times. */
static bool settle(const Scene *scene, const OverlapIndex *overlaps, Ball *ball)
{
    for (int push = 0; push < PUSHES; push++) {
        ball->position = placement_confine(scene, ball->position, ball->radius);
        ball->position = placement_off_cushion(&scene->world.table, ball);
        const uint32_t other = overlaps != NULL
                                   ? overlap_index_find(overlaps, ball)
                                   : placement_find_overlap(&scene->world, ball, NO_BALL);
        if (other == NO_BALL) {
            return table_find_crossed_wall(&scene->world.table, ball, NULL) == WALL_NONE;
        }
        ball->position = placement_touching(ball, &scene->world.balls[other]);
    }
    return false;
}

bool placement_find(const Scene *scene, const OverlapIndex *overlaps, Ball *ball)
{
    const Table *table = &scene->world.table;
    const double farthest = table->walls ? hypot(table->width, table->height) : MAX_LENGTH;
    const Vec2 start = ball->position;
    /* The search widens geometrically, so it soon gets out of any heap. Each ball of a heap turns
     * it differently, or they would all try the same places. */
    const double turn = overlaps != NULL ? (double)(ball - scene->world.balls) * GOLDEN_SHARE : 0;
    double reach = ball->radius;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        if (settle(scene, overlaps, ball)) {
            return true;
        }
        reach = fmin(reach * 1.3, farthest);
        const double share = sqrt(fmod(turn * G_SQRT2 + (attempt + 1) * G_PI, 1));
        ball->position =
            vec2_add(start, vec2_polar(reach * share, 360 * turn + attempt * GOLDEN_ANGLE));
    }
    return false;
}
