#include "scene/edit/edit.h"

#include "formula/typed/number.h"
#include "physics/sets.h"
#include "scene/bonds.h"
#include "scene/edit/cushions.h"
#include "scene/pairs.h"
#include "scene/placement.h"
#include "scene/validate.h"

#include <glib/gi18n.h>
#include <string.h>

Scene *scene_new_with_ball(const Scene *scene, Vec2 place, GError **error)
{
    const uint32_t count = scene->world.ball_count;
    const Ball *last = &scene->world.balls[count - 1];
    Ball ball = {.mass = last->mass, .radius = last->radius, .position = place};
    if (!placement_find(scene, NULL, &ball)) {
        input_refuse(error, _("There is no room for another ball. Make the table larger."));
        return NULL;
    }
    Scene *draft = scene_copy(scene);
    draft->world.ball_count++;
    draft->world.balls = g_renew(Ball, draft->world.balls, count + 1);
    draft->labels = g_renew(BallLabel, draft->labels, count + 1);
    draft->world.balls[count] = ball;
    draft->labels[count] = (BallLabel){0};
    return scene_finish(draft, error);
}

Scene *scene_new_without_ball(const Scene *scene, uint32_t index, GError **error)
{
    if (scene->world.ball_count == 1) {
        input_refuse(error, _("The last ball cannot be removed: a scene needs at least one."));
        return NULL;
    }
    Scene *draft = scene_copy(scene);
    g_free(draft->labels[index].name);
    g_free(draft->labels[index].colour);
    draft->world.ball_count--;
    for (uint32_t i = index; i < draft->world.ball_count; i++) {
        draft->world.balls[i] = draft->world.balls[i + 1];
        draft->labels[i] = draft->labels[i + 1];
    }
    pairs_remove_ball(&draft->world, index);
    bonds_remove_ball(&draft->world, index);
    return scene_finish(draft, error);
}

Scene *scene_new_apart(const Scene *draft, GError **error)
{
    g_autoptr(Scene) apart = scene_copy(draft);
    World *world = &apart->world;
    g_autoptr(OverlapIndex) overlaps = overlap_index_new(world->balls, world->ball_count);
    for (uint32_t rank = 0; rank < world->ball_count; rank++) {
        const uint32_t index = overlap_index_get_order(overlaps)[rank];
        if (!placement_find(apart, overlaps, &world->balls[index])) {
            input_refuse(error, _("There is no room on the table for ball %u."), index + 1);
            return NULL;
        }
        overlap_index_add(overlaps, index);
    }
    return scene_finish(g_steal_pointer(&apart), error);
}

static int compare_left_first(const void *left, const void *right)
{
    const double a = (*(const Ball *const *)left)->position.x;
    const double b = (*(const Ball *const *)right)->position.x;
    return (a > b) - (a < b);
}

static uint32_t *dup_bodies(const World *world)
{
    uint32_t count = 0;
    g_autofree Bond *bonds = world_dup_bonds(world, &count);
    uint32_t *bodies = sets_new(world->ball_count);
    for (uint32_t i = 0; i < count; i++) {
        sets_join(bodies, bonds[i].a, bonds[i].b);
    }
    return bodies;
}

/* Keeps the balls' order along x: those in the way go right, and then back from the right wall.
 * Neighbours that are of one body touch. */
static bool spread_along_line(World *world, GError **error)
{
    const Table *table = &world->table;
    g_autoptr(GPtrArray) row = g_ptr_array_sized_new(world->ball_count);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        g_ptr_array_add(row, &world->balls[i]);
    }
    g_ptr_array_sort(row, compare_left_first); /* stable */

    g_autofree uint32_t *bodies = dup_bodies(world);
    uint32_t last_body = NO_BALL;
    double length = 0;
    double edge = table->walls ? 0 : -INFINITY;
    for (guint i = 0; i < row->len; i++) {
        Ball *ball = row->pdata[i];
        const uint32_t body = sets_find(bodies, (uint32_t)(ball - world->balls));
        const double touching = number_tidy(edge + ball->radius);
        ball->position.x = body == last_body ? touching : fmax(ball->position.x, touching);
        last_body = body;
        edge = ball->position.x + ball->radius;
        length += 2 * ball->radius;
    }
    edge = table->walls ? table->width : INFINITY;
    if (number_tidy(length) > edge) {
        return input_refuse(
            error, _("On one line the balls would take %.4g m. Make the table wider."), length);
    }
    for (guint i = row->len; i > 0; i--) {
        Ball *ball = row->pdata[i - 1];
        ball->position.x = fmin(ball->position.x, number_tidy(edge - ball->radius));
        edge = ball->position.x - ball->radius;
    }
    return true;
}

Scene *scene_new_one_dimensional(const Scene *scene, GError **error)
{
    const World *world = &scene->world;
    double line = world->balls[0].position.y;
    bool in_column = world->ball_count > 1;
    for (uint32_t i = 1; i < world->ball_count; i++) {
        in_column &= world->balls[i].position.x == world->balls[0].position.x;
        if (world->balls[i].position.y != line) {
            line = world->table.height / 2;
        }
    }
    g_autoptr(Scene) draft = scene_copy(scene);
    draft->one_dimensional = true;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        Ball *ball = &draft->world.balls[i];
        const Vec2 velocity = ball->velocity;
        const bool by_y = velocity.y != 0 && (in_column || velocity.x == 0);
        ball->velocity = vec2(copysign(vec2_length(velocity), by_y ? velocity.y : velocity.x), 0);
        if (in_column) {
            ball->position.x =
                number_tidy(ball->position.y + (world->table.width - world->table.height) / 2);
        }
        ball->position.y = line;
    }
    return spread_along_line(&draft->world, error) ? scene_finish(g_steal_pointer(&draft), error)
                                                   : NULL;
}

#define PROBLEM_RADIUS 0.25
#define PROBLEM_CUSHION 3.0
#define LONGEST_RUN_UP 1.5

/* Sets each ball back along its path from where it is, by a round time. */
static Scene *finish_with_run_up(Scene *draft, const Collision *collision, GError **error)
{
    World *world = &draft->world;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        const Participant *given = &collision->balls[i];
        world->balls[i] =
            (Ball){given->mass, PROBLEM_RADIUS, world->balls[i].position, given->before};
    }
    const double time = 1 / number_round_step(world_top_speed(world) / LONGEST_RUN_UP);
    if (world->explosion_count > 0) {
        world->explosions->time = time;
    }
    draft->one_dimensional = collision->contacts[0].normal.y == 0;
    for (uint32_t i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        const Vec2 start = vec2_along(ball->position, ball->velocity, -time);
        ball->position = vec2(number_tidy(start.x), number_tidy(start.y));
        draft->one_dimensional &= ball->velocity.y == 0;
    }
    return scene_finish(draft, error);
}

Scene *scene_new_from_collision(const Collision *collision, GError **error)
{
    const Contact *contact = &collision->contacts[0];
    const Vec2 normal = contact->normal;
    const bool at_wall = collision->ball_count == 1;
    const bool at_cushion =
        at_wall && (contact->wall >= WALL_CUSHION || fabs(normal.x * normal.y) > TOUCH_TOLERANCE);
    Scene *draft = scene_new_draft(collision->ball_count);
    World *world = &draft->world;
    const Vec2 middle = vec2(world->table.width / 2, world->table.height / 2);
    const Vec2 on_wall = vec2(middle.x * (1 + round(normal.x)), middle.y * (1 + round(normal.y)));
    world->table.walls = at_wall && !at_cushion;
    if (at_cushion) {
        table_add_cushion(&world->table,
                          cushion_across(middle, normal, PROBLEM_CUSHION, contact->restitution));
    }
    *(at_wall ? &world->wall_restitution : &world->restitution) =
        contact->law == LAW_BOUNCE ? contact->restitution : 1;
    world->stick = contact->law == LAW_STICK;
    if (contact->law == LAW_EXPLODE) {
        world->explosions = g_memdup2(&(Explosion){0, 1, 0, contact->energy}, sizeof(Explosion));
        world->explosion_count = 1;
    }
    for (uint32_t i = 0; i < world->ball_count; i++) {
        world->balls[i].position = vec2_along(world->table.walls ? on_wall : middle, normal,
                                              i == 0 ? -PROBLEM_RADIUS : PROBLEM_RADIUS);
    }
    return finish_with_run_up(draft, collision, error);
}

static bool are_same(const void *items, uint32_t count, const void *others, uint32_t other_count,
                     size_t size)
{
    return count == other_count && (count == 0 || memcmp(items, others, count * size) == 0);
}

bool scene_has_same_world(const Scene *scene, const Scene *other)
{
    const World *a = &scene->world;
    const World *b = &other->world;
    bool same = a->table.width == b->table.width && a->table.height == b->table.height &&
                a->table.walls == b->table.walls && a->restitution == b->restitution &&
                a->wall_restitution == b->wall_restitution && a->stick == b->stick &&
                a->pair_count == b->pair_count;
    for (uint32_t i = 0; same && i < a->pair_count; i++) { /* their padding may differ */
        same = a->pairs[i].a == b->pairs[i].a && a->pairs[i].b == b->pairs[i].b &&
               a->pairs[i].restitution == b->pairs[i].restitution &&
               a->pairs[i].stick == b->pairs[i].stick;
    }
    return same && are_same(a->balls, a->ball_count, b->balls, b->ball_count, sizeof(Ball)) &&
           are_same(a->bonds, a->bond_count, b->bonds, b->bond_count, sizeof(Bond)) &&
           are_same(a->explosions, a->explosion_count, b->explosions, b->explosion_count,
                    sizeof(Explosion)) &&
           are_same(a->table.cushions, a->table.cushion_count, b->table.cushions,
                    b->table.cushion_count, sizeof(Cushion));
}
