#include "physics/impact/impact.h"

#include "physics/flight.h"
#include "physics/impact/network.h"

/* The widest range of masses that the solver can always squeeze together. */
#define MASS_RANGE 1e13

/* Contacts that can open only if some ball moves this many times faster than they do are jammed. */
#define JAM_LEVERAGE 1e6

/* A slanted normal is a shade off unit length, the same way at every hit, and the energy would
 * drift. A multiple of it rounds either way. The part along the wall is built from its own
 * direction, so that a ball left sliding does not close again by rounding. */
static Vec2 rebound_from_slope(Vec2 velocity, Vec2 normal, double restitution)
{
    const Vec2 across = vec2_scale(normal, fabs(velocity.x) + fabs(velocity.y));
    const Vec2 along = vec2_perpendicular(across);
    const double size2 = larger(vec2_dot(across, across), DBL_MIN);
    const Vec2 after = vec2_along(vec2_scale(along, vec2_dot(velocity, along) / size2), across,
                                  -restitution * vec2_dot(velocity, across) / size2);
    return vec2_without_noise(after, SPEED_NOISE * fabs(vec2_dot(velocity, normal)));
}

static void hit_wall(Contact *contact, Participant *ball)
{
    const Vec2 normal = contact->normal;
    const double approach = vec2_dot(ball->before, normal);
    const Vec2 along = vec2_along(ball->before, normal, -approach);
    ball->after = normal.x == 0 || normal.y == 0
                      ? vec2_along(along, normal, -contact->restitution * approach)
                      : rebound_from_slope(ball->before, normal, contact->restitution);
    contact->impulse = (1 + contact->restitution) * ball->mass * approach;
}

/* With d from centre to centre, w = (v₁ − v₂)·d and k = (1 + e) w / ((m₁ + m₂) d²):
 *
 *     v₁′ = v₁ − k m₂ d,    v₂′ = v₂ + k m₁ d.
 *
 * m₁ + m₂ would round the same way at every meeting of a pair, like a restitution a shade off 1,
 * and the energy would drift. w m₁ + w m₂ rounds either way, so its errors cancel. */
void impact_bounce(Contact *contact, Participant *a, Participant *b)
{
    const Vec2 apart = vec2_sub(b->position, a->position);
    const double distance2 = vec2_dot(apart, apart);
    const double w = vec2_dot(vec2_sub(a->before, b->before), apart);
    const double divisor = (w * a->mass + w * b->mass) * distance2;
    const double k = divisor != 0 ? (1 + contact->restitution) * w * (w / divisor) : 0;
    a->after = velocity_changed(a->before, vec2_scale(apart, -k * b->mass));
    b->after = velocity_changed(b->before, vec2_scale(apart, k * a->mass));
    contact->impulse = k * a->mass * b->mass * sqrt(distance2);
}

static double reduced_mass(const Participant *a, const Participant *b)
{
    return a->mass * b->mass / (a->mass + b->mass);
}

static void stick(Contact *contact, Participant *a, Participant *b)
{
    const double mass = a->mass + b->mass;
    a->after = b->after = velocity_changed(vec2_scale(a->before, a->mass / mass),
                                           vec2_scale(b->before, b->mass / mass));
    contact->impulse = reduced_mass(a, b) * vec2_distance(a->before, b->before);
}

static void explode(Contact *contact, Participant *a, Participant *b)
{
    const double impulse = sqrt(2 * reduced_mass(a, b) * contact->energy);
    a->after = velocity_changed(a->before, vec2_scale(contact->normal, -impulse / a->mass));
    b->after = velocity_changed(b->before, vec2_scale(contact->normal, impulse / b->mass));
    contact->impulse = impulse;
}

void impact_of_one(Collision *collision)
{
    Contact *contact = collision->contacts;
    Participant *balls = collision->balls;
    if (contact->wall != WALL_NONE) {
        hit_wall(contact, balls);
    } else if (contact->law == LAW_BOUNCE) {
        impact_bounce(contact, &balls[0], &balls[1]);
    } else if (contact->law == LAW_STICK) {
        stick(contact, &balls[0], &balls[1]);
    } else {
        explode(contact, &balls[0], &balls[1]);
    }
}

static void network_clear(Network *network)
{
    g_free(network->nodes);
    g_free(network->links);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Network, network_clear)

static Vec2 velocity_of(const Collision *collision, uint32_t node)
{
    return node < collision->ball_count ? collision->balls[node].before : vec2(0, 0);
}

static uint32_t node_of(const Collision *collision, uint32_t ball)
{
    return (uint32_t)(collision_find(collision, ball) - collision->balls);
}

/* A node a ball, with no mass yet, and a last one for the walls. */
static Network network_of(const Collision *collision)
{
    const Network network = {
        .nodes = g_new0(Node, collision->ball_count + 1),
        .node_count = collision->ball_count + 1,
        .links = g_new(Link, collision->contact_count),
        .link_count = collision->contact_count,
    };
    for (uint32_t i = 0; i < network.link_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const uint32_t a = node_of(collision, contact->a);
        const uint32_t b =
            contact->wall == WALL_NONE ? node_of(collision, contact->b) : collision->ball_count;
        const Vec2 first = velocity_of(collision, a);
        const Vec2 second = velocity_of(collision, b);
        network.links[i] = (Link){
            .a = a,
            .b = b,
            .normal = contact->normal,
            .approach = vec2_dot(vec2_sub(first, second), contact->normal),
            .speed = sqrt(larger(vec2_dot(first, first), vec2_dot(second, second))),
        };
    }
    return network;
}

static bool solve_with_masses(const Network *network, const Collision *collision, double least)
{
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        network->nodes[i].inverse_mass = 1 / MAX(collision->balls[i].mass, least);
    }
    return network_solve(network, INFINITY) == NETWORK_SOLVED;
}

/* The multiple of the impulses that takes most energy away, which is 1 for a solution. Applying
 * 1 + e times that multiple gains no energy, however rough they are, but for a share near `slack`.
 */
static double best_multiple(const Network *network, const Collision *collision, double slack)
{
    double work = 0;
    double energy = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const Vec2 change = network->nodes[i].change;
        const double room = slack * vec2_dot(ball->before, ball->before);
        work += ball->mass * (room - vec2_dot(ball->before, change));
        energy += ball->mass * vec2_dot(change, change);
    }
    return work > 0 && energy > 0 ? work / energy : 0;
}

void impact_of_several(Collision *collision)
{
    g_auto(Network) network = network_of(collision);
    double multiple = 1 + collision->contacts->restitution;
    if (!solve_with_masses(&network, collision, 0)) {
        /* A speck between two boulders passes their push on whatever it weighs. */
        double heaviest = 0;
        for (uint32_t i = 0; i < collision->ball_count; i++) {
            heaviest = MAX(heaviest, collision->balls[i].mass);
        }
        solve_with_masses(&network, collision, heaviest / MASS_RANGE);
        /* With no slack, a slight push among fast balls could be refused for ever. */
        multiple *= fmin(best_multiple(&network, collision, DBL_EPSILON), 1);
    } else if (collision->contacts->restitution == 1) {
        /* The solver's last digits would add up over a million elastic rounds. */
        const double best = best_multiple(&network, collision, 0);
        multiple *= CLAMP(best, 1 - SPEED_NOISE / 2, 1 + SPEED_NOISE / 2);
    }
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        collision->contacts[i].impulse = multiple * network.links[i].impulse;
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Participant *ball = &collision->balls[i];
        ball->after = velocity_changed(ball->before, vec2_scale(network.nodes[i].change, multiple));
    }
}

/* By Farkas' lemma, either such impulses exist, or some motion opens every closing contact and
 * closes no other. Ask the solver for that motion, at unit speed: in a jam, its impulses grow
 * without end, in the very proportions that cancel. */
bool impact_is_jam(Collision *collision)
{
    g_auto(Network) network = network_of(collision);
    double closing = 0;
    for (uint32_t i = 0; i < network.link_count; i++) {
        Link *link = &network.links[i];
        link->approach = is_closing(link->normal, velocity_of(collision, link->a),
                                    velocity_of(collision, link->b));
        link->speed = 0;
        closing += link->approach;
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        network.nodes[i].inverse_mass = 1;
    }
    const double limit = JAM_LEVERAGE * closing;
    if (network_solve(&network, limit * limit) != NETWORK_OVERLOADED) {
        return false;
    }

    double strongest = 0;
    for (uint32_t i = 0; i < network.link_count; i++) {
        strongest = MAX(strongest, network.links[i].impulse);
    }
    for (uint32_t i = 0; i < network.link_count; i++) {
        const double share = network.links[i].impulse / strongest;
        collision->contacts[i].impulse = share * JAM_LEVERAGE > 1 ? share : 0;
    }
    return true;
}
