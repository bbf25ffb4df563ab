#include "player/state/sides.h"

#include <glib/gi18n.h>

const char *sides_get_engine_name(EngineKind engine)
{
    return engine == ENGINE_EXACT     ? _("Exact engine")
           : engine == ENGINE_OVERLAP ? _("Game engine that tests for overlap")
                                      : _("Game engine that looks a frame ahead");
}

static bool has_equal_masses(const World *world)
{
    for (uint32_t i = 1; i < world->ball_count; i++) {
        if (world->balls[i].mass != world->balls[0].mass) {
            return false;
        }
    }
    return true;
}

/* A lone ball has only the walls and cushions to bounce off. */
static double get_restitution(const World *world)
{
    const Wall wall = world->table.cushion_count > 0 ? WALL_CUSHION : WALL_LEFT;
    return world->ball_count > 1 ? world->restitution : world_wall_restitution(world, wall);
}

static bool is_elastic(const World *world)
{
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (world->pairs[i].restitution < 1) {
            return false;
        }
    }
    return get_restitution(world) == 1;
}

static const char *get_lone_title(const World *world, const World *other_side)
{
    const double mass = world->balls[0].mass, other = other_side->balls[0].mass;
    if (other_side->ball_count > 1 || mass == other) {
        return _("One ball");
    }
    return mass > other ? _("Heavier ball") : _("Lighter ball");
}

static bool sticks(const World *world)
{
    bool found = world->stick;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        found |= world->pairs[i].stick;
    }
    return found;
}

const char *sides_get_title(const Run *run, const Run *other)
{
    const World *world = &run->scene->world;
    const World *other_side = &other->scene->world;
    if (run->engine.kind != other->engine.kind) {
        return sides_get_engine_name(run->engine.kind);
    }
    if (g_strcmp0(run->scene->title, other->scene->title) != 0) {
        return run->scene->title != NULL ? run->scene->title : _("Untitled scene");
    }
    if (sticks(world) != sticks(other_side)) {
        return sticks(world) ? _("Sticking") : _("Bouncing");
    }
    if (has_equal_masses(world) == has_equal_masses(other_side) &&
        (get_restitution(world) != get_restitution(other_side) ||
         is_elastic(world) != is_elastic(other_side))) {
        return is_elastic(world) ? _("Elastic") : _("Inelastic");
    }
    if (world->ball_count == 1) {
        return get_lone_title(world, other_side);
    }
    return has_equal_masses(world) ? _("Equal masses") : _("Unequal masses");
}
