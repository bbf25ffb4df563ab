#include "physics/impact/together.h"

#include "physics/flight.h"
#include "physics/sets.h"

static uint32_t place_of(const Collision *collision, uint32_t ball)
{
    return (uint32_t)(collision_find(collision, ball) - collision->balls);
}

/* For each participant, the velocity after of its set's centre of mass. */
static Vec2 *dup_common_velocities(const Collision *collision, uint32_t *sets)
{
    double *masses = g_new0(double, collision->ball_count);
    Vec2 *velocities = g_new0(Vec2, collision->ball_count);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        masses[sets_find(sets, i)] += collision->balls[i].mass;
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const uint32_t set = sets_find(sets, i);
        velocities[set] =
            velocity_changed(velocities[set], vec2_scale(ball->after, ball->mass / masses[set]));
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        velocities[i] = velocities[sets_find(sets, i)];
    }
    g_free(masses);
    return velocities;
}

/* A participant, among contacts that form no ring. */
typedef struct {
    uint32_t count;    /* of its contacts whose impulse is not yet known */
    uint32_t contacts; /* the exclusive or of their indices, which is the last one's own */
    Vec2 impulse;      /* that they must give it */
} Branch;

/* A participant with one contact left gets all the rest of its impulse there. */
static void find_impulses(Collision *collision, Branch *branches)
{
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        for (Branch *tip = &branches[i]; tip->count == 1;) {
            Contact *contact = &collision->contacts[tip->contacts];
            Branch *a = &branches[place_of(collision, contact->a)];
            Branch *next = a != tip ? a : &branches[place_of(collision, contact->b)];
            contact->impulse = vec2_length(tip->impulse);
            next->impulse = vec2_add(next->impulse, tip->impulse);
            next->contacts ^= tip->contacts;
            next->count--;
            tip->count = 0;
            tip = next;
        }
    }
}

void together_stick(Collision *collision)
{
    g_autofree uint32_t *sets = sets_new(collision->ball_count);
    Branch *branches = g_new0(Branch, collision->ball_count);
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const uint32_t a = place_of(collision, collision->contacts[i].a);
        const uint32_t b = place_of(collision, collision->contacts[i].b);
        if (sets_join(sets, a, b)) {
            branches[a].count++;
            branches[b].count++;
            branches[a].contacts ^= i;
            branches[b].contacts ^= i;
        }
    }
    Vec2 *velocities = dup_common_velocities(collision, sets);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Participant *ball = &collision->balls[i];
        ball->after = velocities[i];
        branches[i].impulse = vec2_scale(vec2_sub(ball->after, ball->before), ball->mass);
    }
    find_impulses(collision, branches);
    g_free(velocities);
    g_free(branches);
}

static bool any_contact_closes(const Collision *collision, const Vec2 *velocities)
{
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const Vec2 other =
            contact->wall == WALL_NONE ? velocities[place_of(collision, contact->b)] : vec2(0, 0);
        if (is_closing(contact->normal, velocities[place_of(collision, contact->a)], other)) {
            return true;
        }
    }
    return false;
}

/* Changes nothing if that would make a contact close, as it can where balls still slide past each
 * other: the collapse would only begin again. */
static void even_out(Collision *collision, double slow, double noise)
{
    g_autofree uint32_t *sets = sets_new(collision->ball_count);
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const uint32_t a = place_of(collision, collision->contacts[i].a);
        const uint32_t b = place_of(collision, collision->contacts[i].b);
        if (vec2_distance(collision->balls[a].after, collision->balls[b].after) < slow) {
            sets_join(sets, a, b);
        }
    }
    g_assert(collision->ball_count > 0);
    Vec2 *velocities = dup_common_velocities(collision, sets);
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        Vec2 *velocity = &velocities[sets_find(sets, place_of(collision, contact->a))];
        const double approach = vec2_dot(*velocity, contact->normal);
        if (contact->wall != WALL_NONE && fabs(approach) < slow) {
            *velocity = vec2_along(*velocity, contact->normal, -approach);
        }
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        velocities[i] = vec2_without_noise(velocities[sets_find(sets, i)], noise);
    }
    if (!any_contact_closes(collision, velocities)) {
        for (uint32_t i = 0; i < collision->ball_count; i++) {
            collision->balls[i].after = velocities[i];
        }
    }
    g_free(velocities);
}

/* At a wall, even a speed that is only rounding counts as closing. */
static void drop_residue(Collision *collision)
{
    double noise = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        noise = MAX(noise, SPEED_NOISE * vec2_distance(ball->before, ball->after));
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        collision->balls[i].after = vec2_without_noise(collision->balls[i].after, noise);
    }
}

void together_end_collapse(Collision *collision, double slow, double noise)
{
    if (collision_has_wall(collision)) {
        drop_residue(collision);
    }
    even_out(collision, slow, noise);
}
