#include "scene/edit/setting.h"

#include "scene/bonds.h"
#include "scene/edit/join.h"
#include "scene/limits.h"

static const struct {
    Measure measure;
    Limit limit;
} kinds[] = {
    [SETTING_MASS] = {MEASURE_MASS, LIMIT_MASS},
    [SETTING_RADIUS] = {MEASURE_LENGTH, LIMIT_RADIUS},
    [SETTING_X] = {MEASURE_LENGTH, LIMIT_COORDINATE},
    [SETTING_Y] = {MEASURE_LENGTH, LIMIT_COORDINATE},
    [SETTING_VELOCITY_X] = {MEASURE_SPEED, LIMIT_COMPONENT},
    [SETTING_VELOCITY_Y] = {MEASURE_SPEED, LIMIT_COMPONENT},
    [SETTING_SPEED] = {MEASURE_SPEED, LIMIT_SPEED},
    [SETTING_ANGLE] = {MEASURE_ANGLE, LIMIT_ANGLE},
    [SETTING_WIDTH] = {MEASURE_LENGTH, LIMIT_TABLE_SIDE},
    [SETTING_HEIGHT] = {MEASURE_LENGTH, LIMIT_TABLE_SIDE},
    [SETTING_RESTITUTION] = {MEASURE_PLAIN, LIMIT_RESTITUTION},
    [SETTING_WALL_RESTITUTION] = {MEASURE_PLAIN, LIMIT_RESTITUTION},
    [SETTING_LONE_RESTITUTION] = {MEASURE_PLAIN, LIMIT_RESTITUTION},
    [SETTING_EXPLOSION_TIME] = {MEASURE_TIME, LIMIT_TIME},
    [SETTING_EXPLOSION_ENERGY] = {MEASURE_ENERGY, LIMIT_ENERGY},
    [SETTING_EXPLOSION_ANGLE] = {MEASURE_ANGLE, LIMIT_ANGLE},
};

Measure setting_get_measure(Setting setting)
{
    return kinds[setting].measure;
}

static double *locate_in_explosion(World *world, Setting setting, uint32_t index, double *angle)
{
    Explosion *explosion = &world->explosions[index];
    const Vec2 apart =
        vec2_sub(world->balls[explosion->b].position, world->balls[explosion->a].position);
    *angle = number_round(vec2_degrees(apart), 1e-6); /* the positions hold no more than that */
    return setting == SETTING_EXPLOSION_TIME     ? &explosion->time
           : setting == SETTING_EXPLOSION_ENERGY ? &explosion->energy
                                                 : angle;
}

/* `polar` stands in for a speed and an angle, which are not stored. */
static double *locate(World *world, Setting setting, uint32_t index, Vec2 *polar)
{
    if (setting >= SETTING_EXPLOSION_TIME) {
        return locate_in_explosion(world, setting, index, &polar->y);
    }
    Ball *ball = &world->balls[index];
    *polar =
        vec2(number_tidy(vec2_length(ball->velocity)), number_tidy(vec2_degrees(ball->velocity)));
    double *const places[] = {
        [SETTING_MASS] = &ball->mass,
        [SETTING_RADIUS] = &ball->radius,
        [SETTING_X] = &ball->position.x,
        [SETTING_Y] = &ball->position.y,
        [SETTING_VELOCITY_X] = &ball->velocity.x,
        [SETTING_VELOCITY_Y] = &ball->velocity.y,
        [SETTING_SPEED] = &polar->x,
        [SETTING_ANGLE] = &polar->y,
        [SETTING_WIDTH] = &world->table.width,
        [SETTING_HEIGHT] = &world->table.height,
        [SETTING_RESTITUTION] = &world->restitution,
        [SETTING_WALL_RESTITUTION] = &world->wall_restitution,
        [SETTING_LONE_RESTITUTION] = world->table.cushion_count > 0
                                         ? &world->table.cushions->restitution
                                         : &world->wall_restitution,
    };
    return places[setting];
}

double setting_get(const Scene *scene, Setting setting, uint32_t index)
{
    World world = scene->world;
    Vec2 polar;
    return *locate(&world, setting, index, &polar);
}

Scene *scene_new_with_setting(const Scene *scene, Setting setting, uint32_t index, double value,
                              GError **error)
{
    if (!limit_check(kinds[setting].limit, value, error)) {
        return NULL;
    }
    if (setting == SETTING_EXPLOSION_ANGLE) {
        return scene_new_with_explosion_turned(scene, index, value, error);
    }
    Scene *draft = scene_copy(scene);
    World *world = &draft->world;
    Vec2 polar;
    *locate(world, setting, index, &polar) = value;
    if (setting == SETTING_SPEED || setting == SETTING_ANGLE) {
        world->balls[index].velocity = vec2_polar(polar.x, polar.y);
    }
    if (setting < SETTING_WIDTH) {
        bonds_follow(world, &scene->world, index);
    }
    for (uint32_t i = 0; setting == SETTING_LONE_RESTITUTION && i < world->table.cushion_count;
         i++) {
        world->table.cushions[i].restitution = value;
    }
    world->stick &= setting != SETTING_RESTITUTION;
    if (setting == SETTING_HEIGHT && draft->one_dimensional) {
        for (uint32_t i = 0; i < world->ball_count; i++) {
            world->balls[i].position.y = value / 2;
        }
    }
    return scene_finish(draft, error);
}
