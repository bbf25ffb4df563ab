#include "physics/engine/engine-private.h"

#include <string.h>

#define SEARCH_WALL_HITS 1000000
#define SEARCH_WORK 20000000 /* for a frame-stepped engine, whose wall hits can be far apart */
#define FRAME_SLACK 1e-6     /* thirty steps of 1/30 s must make thirty frames */

Engine *engine_new(const World *world, EngineOptions options)
{
    const EngineClass *class =
        options.kind == ENGINE_EXACT ? &event_driven_class : &frame_stepped_class;
    Engine *engine = g_malloc0(class->size);
    engine->class = class;
    engine->world = world_copy(world);
    engine->options = options;
    engine->flights = g_aligned_alloc0(world->ball_count, sizeof(Flight), sizeof(Flight));
    for (uint32_t i = 0; i < world->ball_count; i++) {
        engine->flights[i].ball = world->balls[i];
    }
    bodies_init(&engine->bodies, &engine->world);
    class->start(engine);
    return engine;
}

void engine_free(Engine *engine)
{
    engine->class->stop(engine);
    g_aligned_free(engine->flights);
    bodies_clear(&engine->bodies);
    world_clear(&engine->world);
    g_free(engine);
}

size_t engine_get_checkpoint_size(const Engine *engine)
{
    const size_t bond = world_has_bodies(&engine->world) ? sizeof(Bond) : 0;
    return sizeof(Checkpoint) + engine->world.ball_count * (sizeof(Flight) + bond);
}

Checkpoint *engine_dup_checkpoint(const Engine *engine)
{
    const uint32_t count = engine->world.ball_count;
    Checkpoint *checkpoint = g_malloc(engine_get_checkpoint_size(engine));
    checkpoint->progress = engine->progress;
    checkpoint->bonds = (Bond *)&checkpoint->flights[count];
    checkpoint->bond_count = engine->bodies.bond_count;
    memcpy(checkpoint->flights, engine->flights, count * sizeof(Flight));
    memcpy(checkpoint->bonds, engine->bodies.bonds, checkpoint->bond_count * sizeof(Bond));
    return checkpoint;
}

void engine_restore(Engine *engine, const Checkpoint *checkpoint)
{
    engine->class->stop(engine);
    engine->progress = checkpoint->progress;
    engine->time = checkpoint->progress.tally.time;
    engine->collision = NULL;
    memcpy(engine->flights, checkpoint->flights, engine->world.ball_count * sizeof(Flight));
    bodies_set_bonds(&engine->bodies, checkpoint->bonds, checkpoint->bond_count);
    engine->class->start(engine);
}

double engine_round_time(const Engine *engine, double time)
{
    const double fps = engine->options.fps;
    return engine->options.kind == ENGINE_EXACT ? time : floor(time * fps + FRAME_SLACK) / fps;
}

bool engine_approach(Engine *engine, double until)
{
    const bool found = engine->class->approach(engine, engine_round_time(engine, until));
    const double changed = engine->progress.tally.time;
    engine->time = found || isinf(until) ? changed : MAX(changed, until);
    return found;
}

bool engine_collide(Engine *engine)
{
    if (!engine->class->collide(engine)) {
        return false;
    }
    const Collision *collision = engine->collision;
    uint32_t ball_contacts = 0;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        ball_contacts += collision->contacts[i].wall == WALL_NONE;
    }
    Tally *tally = &engine->progress.tally;
    tally->rounds++;
    tally->ball_rounds += ball_contacts > 0;
    tally->ball_contacts += ball_contacts;
    tally->wall_contacts += collision->contact_count - ball_contacts;
    tally->work += collision->contact_count;
    return true;
}

EngineStatus engine_advance(Engine *engine, double until)
{
    const double reached = engine->time;
    if (!engine_approach(engine, until) ||
        (engine->options.kind != ENGINE_EXACT && engine->time >= until)) {
        engine->time = MAX(engine->time, reached);
        return ENGINE_REACHED;
    }
    return engine_collide(engine) ? ENGINE_COLLIDED : ENGINE_JAMMED;
}

EngineStatus engine_find_ball_collision(Engine *engine)
{
    const Tally *tally = &engine->progress.tally;
    const Tally start = *tally;
    while (tally->wall_contacts - start.wall_contacts < SEARCH_WALL_HITS &&
           tally->work - start.work < SEARCH_WORK) {
        const EngineStatus status = engine_advance(engine, INFINITY);
        if (status == ENGINE_REACHED) {
            break;
        }
        if (status == ENGINE_JAMMED || tally->ball_rounds > start.ball_rounds) {
            return status;
        }
    }
    return ENGINE_GAVE_UP;
}

const Collision *engine_get_collision(const Engine *engine)
{
    return engine->collision;
}

double engine_get_time(const Engine *engine)
{
    return engine->time;
}

Ball engine_get_ball(const Engine *engine, uint32_t index)
{
    return engine->class->get_ball(engine, index);
}

Fault engine_get_fault(const Engine *engine, uint32_t index)
{
    return engine->class->get_fault(engine, index);
}

const Bond *engine_get_bonds(const Engine *engine, uint32_t *count)
{
    *count = engine->bodies.bond_count;
    return engine->bodies.bonds;
}
