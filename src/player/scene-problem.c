#include "player/scene-problem.h"

#include "base/error.h"
#include "derivation/collision-problem.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { NORMAL_DIGITS = 8 };

#define NOISE 1e-9

/* A whole angle, or small whole components such as (4; 3), keeps the working exact. */
static void give_normal(Problem *problem, unsigned stage, Vec2 normal)
{
    const QuantityId id = quantity_id(QUANTITY_NORMAL, 0, stage);
    const double degrees = vec2_degrees(normal), longer = fmax(fabs(normal.x), fabs(normal.y));
    if (fabs(degrees - round(degrees)) < NOISE) {
        problem_give(problem, id, round(degrees) + 0);
        return;
    }
    for (int size = 1; size <= 25; size++) {
        const Vec2 scaled = vec2_scale(normal, size / longer);
        const Vec2 whole = vec2(round(scaled.x), round(scaled.y));
        if (vec2_distance(scaled, whole) < NOISE) {
            problem_give_vector(problem, id, whole);
            return;
        }
    }
    problem_give(problem, id, digits_round(degrees, NORMAL_DIGITS));
}

static bool lies_along_x(const Collision *collision)
{
    bool along = fabs(collision->contacts->normal.y) < NOISE;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 velocity = collision->balls[i].before;
        along = along && fabs(velocity.y) <= NOISE * fabs(velocity.x);
    }
    return along;
}

static void add_stage(Problem *problem, const Collision *collision, const unsigned *body_of)
{
    const Contact *contact = collision->contacts;
    const bool is_wall = contact->wall != WALL_NONE, on_a_line = lies_along_x(collision);
    /* On a line the first named is on the left. */
    const bool swaps = !is_wall && on_a_line && contact->normal.x < 0;
    const unsigned a = body_of[contact->a], b = is_wall ? 0 : body_of[contact->b];
    const unsigned stage = problem_add_stage(problem, (Stage){contact_get_stage_kind(contact),
                                                              is_wall ? 1 : 2,
                                                              {swaps ? b : a, swaps ? a : b},
                                                              false});
    if (contact->law == LAW_BOUNCE) {
        problem_give(problem, quantity_id(QUANTITY_RESTITUTION, 0, stage), contact->restitution);
    } else if (contact->law == LAW_EXPLODE) {
        problem_give(problem, quantity_id(QUANTITY_ENERGY_RELEASED, 0, stage), contact->energy);
    }
    if (!on_a_line && contact->law != LAW_STICK) {
        give_normal(problem, stage, contact->normal);
    }
}

static bool check_entry(const Entry *entry, guint earlier, GError **error)
{
    if (entry->collision->stepped) {
        return input_refuse(error, _("Only collisions of the exact engine can be a problem."));
    }
    if (entry->rounds > 1 || entry->collision->contact_count > 1) {
        return input_refuse(error, _("Here several contacts happen at once, but a problem takes "
                                     "its collisions one after another."));
    }
    return earlier < MOST_STAGES ||
           input_refuse(error,
                        _("A problem has at most %d stages, and there have been more collisions "
                          "than that. Stop at an earlier one, and try again."),
                        MOST_STAGES);
}

/* Of Entry. */
static GPtrArray *list_entries(Run *run, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
    const Moment end = run->entry != NULL && run->entry->after.rounds > run->moment.rounds
                           ? run->entry->after
                           : run->moment;
    for (Moment from = {0}; from.rounds < end.rounds;) {
        Entry *entry = timeline_dup_next(run->timeline, from, end.time, ENTRIES_ALL);
        if (entry == NULL) {
            break;
        }
        g_ptr_array_add(entries, entry);
        if (!check_entry(entry, entries->len - 1, error)) {
            return NULL;
        }
        from = entry->after;
    }
    if (entries->len == 0) {
        input_refuse(error, _("There has been no collision yet. Play on to one, and try again."));
        return NULL;
    }
    return g_steal_pointer(&entries);
}

static uint32_t find_carrier(const uint32_t *host, uint32_t ball)
{
    while (host[ball] != ball) {
        ball = host[ball];
    }
    return ball;
}

/* Gives each ball that takes part a body, in which those that are stuck for good count as one. */
static bool add_bodies(Problem *problem, const Scene *scene, const GPtrArray *entries,
                       unsigned *body_of, GError **error)
{
    const World *world = &scene->world;
    uint32_t *host = g_new(uint32_t, world->ball_count);
    bool *takes_part = g_new0(bool, world->ball_count);
    for (uint32_t ball = 0; ball < world->ball_count; ball++) {
        host[ball] = ball;
    }
    for (const Bond *bond = world->bonds; bond < world->bonds + world->bond_count; bond++) {
        host[find_carrier(host, bond->b)] = find_carrier(host, bond->a);
    }
    for (guint i = 0; i < entries->len; i++) {
        const Collision *collision = ((const Entry *)g_ptr_array_index(entries, i))->collision;
        for (uint32_t ball = 0; ball < world->ball_count; ball++) {
            takes_part[find_carrier(host, ball)] |= collision_find(collision, ball) != NULL;
        }
    }
    g_autoptr(BallNames) names = scene_new_ball_names(scene);
    for (uint32_t ball = 0; ball < world->ball_count; ball++) {
        if (takes_part[ball] && problem->body_count == MOST_BODIES) {
            g_free(host);
            g_free(takes_part);
            return input_refuse(error,
                                _("A problem has at most %d bodies, and more than that have "
                                  "collided."),
                                MOST_BODIES);
        }
        if (takes_part[ball]) {
            const unsigned body = body_of[ball] = problem->body_count++;
            problem->names[body] = body == ball ? g_strdup(ball_names_get(names, ball))
                                                : ball_names_dup(names, ball, AS_TITLE);
        }
    }
    double masses[MOST_BODIES] = {0};
    for (uint32_t ball = 0; ball < world->ball_count; ball++) {
        const uint32_t carrier = find_carrier(host, ball);
        if (takes_part[carrier]) {
            const unsigned body = body_of[ball] = body_of[carrier];
            masses[body] += world->balls[ball].mass;
            problem_give(problem, quantity_id(QUANTITY_MASS, body + 1, 0), masses[body]);
            problem_give_vector(problem, quantity_id(QUANTITY_VELOCITY, body + 1, 0),
                                world->balls[ball].velocity);
        }
    }
    g_free(host);
    g_free(takes_part);
    return true;
}

/* The pieces of an explosion start as one body, with one velocity. They must also have parted
 * before they meet anything, since a problem has no other way to say that they are one. */
static bool share_velocities(Problem *problem, const GPtrArray *entries, const unsigned *body_of,
                             GError **error)
{
    unsigned first[MOST_BODIES];
    for (guint i = 0; i < entries->len; i++) {
        const Collision *collision = ((const Entry *)g_ptr_array_index(entries, i))->collision;
        problem_find_groups(problem, i, first);
        for (const Rider *rider = collision->riders;
             rider < collision->riders + collision->rider_count; rider++) {
            if (first[body_of[rider->ball]] != first[body_of[rider->carrier]]) {
                return input_refuse(error, _("A body here has yet to explode. Play on until it "
                                             "has, and try again."));
            }
        }
    }
    problem_find_groups(problem, 0, first);
    for (unsigned body = 0; body < problem->body_count; body++) {
        if (first[body] != body) {
            problem_set_fact(problem, quantity_id(QUANTITY_VELOCITY, body + 1, 0), NULL,
                             COMMA_IF_CLEAR);
        }
    }
    return true;
}

Problem *scene_problem_new(Run *run, GError **error)
{
    g_autoptr(GPtrArray) entries = list_entries(run, error);
    g_autoptr(Problem) problem = problem_new(0);
    unsigned *body_of = g_new0(unsigned, run->scene->world.ball_count);
    bool is_whole = entries != NULL && add_bodies(problem, run->scene, entries, body_of, error);
    for (guint i = 0; is_whole && i < entries->len; i++) {
        add_stage(problem, ((const Entry *)g_ptr_array_index(entries, i))->collision, body_of);
    }
    problem->title = g_strdup(run->scene->title);
    is_whole = is_whole && share_velocities(problem, entries, body_of, error);
    g_free(body_of);
    return is_whole ? g_steal_pointer(&problem) : NULL;
}
