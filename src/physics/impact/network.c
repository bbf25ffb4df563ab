/* The impulses J ≥ 0 minimise ½ J·AJ − J·approach, where AJ is how much they slow each approach.
 * The method is conjugate gradients on the links that push, with a projected step whenever one
 * stops pushing (Dostál's MPRGP). It needs no matrix, so a step is linear in the links; it takes
 * redundant contacts in its stride; and it treats all links alike, which keeps a symmetry.
 *
 * It can stall when the masses differ by many powers of ten. Then Newton's method takes over, if
 * the network is small enough for a matrix. */
#include "physics/impact/network.h"

#include "physics/impact/cholesky.h"

#include <string.h>

#define NOISE 4e-15 /* the share of a speed that is only rounding */
#define NEWTON_LINKS 400

typedef struct {
    double weight;    /* an impulse of weight × excess never overshoots */
    double excess;    /* the approach that is left */
    double direction; /* in which the impulse is being moved */
} Work;

typedef struct {
    Network network;
    Work *work;
    Vec2 *forces; /* on each node, from the direction */
    double fastest;
} Solver;

/* Σ weight × excess², which is 0 at the solution. */
typedef struct {
    double pushing, idle;
    double load; /* Σ impulse × approach */
} Error;

/* Each ball's mass is shared out among its links. */
static void weigh(Solver *solver)
{
    const Network *network = &solver->network;
    double *shared = g_new0(double, network->node_count);
    for (uint32_t i = 0; i < network->link_count; i++) {
        const Link *link = &network->links[i];
        shared[link->a] += network->nodes[link->a].inverse_mass;
        shared[link->b] += network->nodes[link->b].inverse_mass;
    }
    for (uint32_t i = 0; i < network->link_count; i++) {
        Link *link = &network->links[i];
        link->impulse = 0;
        solver->work[i].weight = 1 / (shared[link->a] + shared[link->b]);
        if (link->approach > NOISE * link->speed) {
            solver->fastest = MAX(solver->fastest, link->approach);
        }
    }
    for (uint32_t i = 0; i < network->node_count; i++) {
        network->nodes[i].change = vec2(0, 0);
    }
    g_free(shared);
}

/* Rounding is left out, or the noise of heavy balls would drown all that light ones need. */
static Error measure(Solver *solver)
{
    const Network *network = &solver->network;
    Error error = {0};
    for (uint32_t i = 0; i < network->link_count; i++) {
        const Link *link = &network->links[i];
        const Vec2 a = network->nodes[link->a].change;
        const Vec2 b = network->nodes[link->b].change;
        const double scale =
            solver->fastest + link->speed + fabs(a.x) + fabs(a.y) + fabs(b.x) + fabs(b.y);
        double excess = link->approach + vec2_dot(vec2_sub(a, b), link->normal);
        if (fabs(excess) <= NOISE * scale || (link->impulse == 0 && excess < 0)) {
            excess = 0;
        }
        solver->work[i].excess = excess;
        *(link->impulse > 0 ? &error.pushing : &error.idle) +=
            solver->work[i].weight * excess * excess;
        error.load += link->impulse * link->approach;
    }
    return error;
}

/* Sums the direction's forces, and returns the step that gains most along it. */
static double best_step(Solver *solver)
{
    const Network *network = &solver->network;
    Vec2 *forces = memset(solver->forces, 0, network->node_count * sizeof(Vec2));
    double slope = 0;
    double curvature = 0;
    for (uint32_t i = 0; i < network->link_count; i++) {
        const Link *link = &network->links[i];
        const Work *work = &solver->work[i];
        forces[link->a] = vec2_along(forces[link->a], link->normal, -work->direction);
        forces[link->b] = vec2_along(forces[link->b], link->normal, work->direction);
        slope += work->direction * work->excess;
        /* Keeps the step finite where the forces cancel, as in a jam. */
        curvature += 1e-24 * work->direction * work->direction / work->weight;
    }
    for (uint32_t i = 0; i < network->node_count; i++) {
        curvature += network->nodes[i].inverse_mass * vec2_dot(forces[i], forces[i]);
    }
    return slope > 0 && curvature > 0 ? slope / curvature : 0;
}

/* The longest step after which no link pulls. */
static double allowed_step(const Solver *solver)
{
    double step = INFINITY;
    for (uint32_t i = 0; i < solver->network.link_count; i++) {
        const double impulse = solver->network.links[i].impulse;
        const double direction = solver->work[i].direction;
        if (direction < 0 && impulse < -direction * step) {
            step = impulse / -direction;
        }
    }
    return step;
}

/* The velocities are carried along, not summed from the impulses at the end: on a light ball
 * between heavy ones that sum would cancel, while this way later steps mend the rounding. */
static void take_step(Solver *solver, double step)
{
    const Network *network = &solver->network;
    for (uint32_t i = 0; i < network->link_count; i++) {
        Link *link = &network->links[i];
        const double impulse = link->impulse + step * solver->work[i].direction;
        link->impulse = impulse > NOISE * link->impulse ? impulse : 0;
    }
    for (uint32_t i = 0; i < network->node_count; i++) {
        Node *node = &network->nodes[i];
        node->change = vec2_along(node->change, solver->forces[i], step * node->inverse_mass);
    }
}

/* False if it was cut short. */
static bool take_best_step(Solver *solver)
{
    const double best = best_step(solver);
    const double allowed = allowed_step(solver);
    take_step(solver, MIN(best, allowed));
    return best > 0 && best < allowed;
}

/* Lets any number of links start or stop pushing at once. */
static void take_projected_step(Solver *solver)
{
    for (uint32_t i = 0; i < solver->network.link_count; i++) {
        Work *work = &solver->work[i];
        work->direction = MAX(work->weight * work->excess, -solver->network.links[i].impulse);
    }
    take_best_step(solver);
}

static bool take_conjugate_step(Solver *solver, double memory)
{
    for (uint32_t i = 0; i < solver->network.link_count; i++) {
        Work *work = &solver->work[i];
        const bool pushing = solver->network.links[i].impulse > 0;
        work->direction = pushing ? work->weight * work->excess + memory * work->direction : 0;
    }
    return take_best_step(solver);
}

/* How much a unit impulse on one link slows the approach of another. */
static double coupling(const Network *network, const Link *one, const Link *other)
{
    const int at_a = (one->a == other->a) - (one->a == other->b);
    const int at_b = (one->b == other->b) - (one->b == other->a);
    return vec2_dot(one->normal, other->normal) * (at_a * network->nodes[one->a].inverse_mass +
                                                   at_b * network->nodes[one->b].inverse_mass);
}

/* Aims to stop every link that pushes in one step. */
static bool take_newton_step(Solver *solver)
{
    const Network *network = &solver->network;
    uint32_t pushing[NEWTON_LINKS];
    double directions[NEWTON_LINKS];
    size_t count = 0;
    for (uint32_t i = 0; i < network->link_count; i++) {
        solver->work[i].direction = 0;
        if (network->links[i].impulse > 0) {
            directions[count] = solver->work[i].excess;
            pushing[count++] = i;
        }
    }
    g_autofree double *matrix = g_new(double, count *count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j <= i; j++) {
            matrix[i * count + j] =
                coupling(network, &network->links[pushing[i]], &network->links[pushing[j]]);
        }
    }
    cholesky_solve(matrix, directions, count);
    for (size_t i = 0; i < count; i++) {
        solver->work[pushing[i]].direction = directions[i];
    }
    return take_best_step(solver);
}

static NetworkStatus status_of(Error error, double limit)
{
    if (error.load > limit) {
        return NETWORK_OVERLOADED;
    }
    return error.pushing + error.idle == 0 ? NETWORK_SOLVED : NETWORK_UNFINISHED;
}

static NetworkStatus solve_by_gradients(Solver *solver, double limit, uint32_t steps)
{
    double previous = INFINITY; /* the error before the last conjugate step */
    bool blocked = false;
    Error error = measure(solver);
    for (; steps > 0 && status_of(error, limit) == NETWORK_UNFINISHED; steps--) {
        if (blocked || error.idle > error.pushing) {
            take_projected_step(solver);
            previous = INFINITY;
            blocked = false;
        } else {
            blocked = !take_conjugate_step(solver, error.pushing / previous);
            previous = error.pushing;
        }
        error = measure(solver);
    }
    return status_of(error, limit);
}

/* Links may start pushing only once those that do are at their best, or the two would take turns
 * to undo each other. */
static NetworkStatus solve_by_newton(Solver *solver, double limit, uint32_t steps)
{
    bool at_best = false;
    Error error = measure(solver);
    for (; steps > 0 && status_of(error, limit) == NETWORK_UNFINISHED; steps--) {
        if (error.pushing == 0 || (at_best && error.idle > 0)) {
            take_projected_step(solver);
            at_best = false;
        } else {
            at_best = take_newton_step(solver);
        }
        error = measure(solver);
    }
    return status_of(error, limit);
}

NetworkStatus network_solve(const Network *network, double limit)
{
    const uint32_t links = network->link_count;
    Solver solver = {
        .network = *network,
        .work = g_new0(Work, links),
        .forces = g_new(Vec2, network->node_count),
    };
    weigh(&solver);

    const bool small = links <= NEWTON_LINKS;
    NetworkStatus status = solve_by_gradients(&solver, limit, (small ? 20 : 2000) + 4 * links);
    if (status == NETWORK_UNFINISHED && small) {
        status = solve_by_newton(&solver, limit, 100 + 4 * links);
    }
    g_free(solver.work);
    g_free(solver.forces);
    return status;
}
