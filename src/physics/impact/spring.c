/* With closing speed w, reduced mass μ and E = ½μw², the squashing lasts t₁ = T/(1 + e):
 *
 *     φ = πt/(2t₁)             F = F̂ sin φ    closing at w cos φ     stored E sin²φ
 *
 * and springing back lasts e t₁:
 *
 *     ψ = π(t − t₁)/(2e t₁)    F = F̂ cos ψ    parting at e w sin ψ   stored E cos²ψ
 *
 * A quarter of a sine wave has a mean of 2/π of its peak, so F̂ = (π/2) J/T. */
#include "physics/impact/spring.h"

static double without_noise(double value, double size)
{
    return fabs(value) <= SPEED_NOISE * size ? 0 : value;
}

static double part_along(Vec2 velocity, Vec2 axis)
{
    return without_noise(vec2_dot(velocity, axis), vec2_length(velocity));
}

/* Exact at both ends. */
static double mix(double from, double to, double share)
{
    const double terms[] = {(1 - share) * from, share * to};
    return without_noise(terms[0] + terms[1], fabs(terms[0]));
}

bool spring_applies(const Collision *collision)
{
    if (collision->contact_count != 1 || collision->stepped ||
        collision->contacts->restitution > 1) {
        return false;
    }
    const Spring spring = spring_of(collision, 1);
    return spring.impulse > 0 && isfinite(spring.impulse);
}

/* Fills in what the velocities before decide, and returns the reduced mass. */
static double measure_bodies(Spring *spring, const Collision *collision)
{
    const Participant *a = &collision->balls[0];
    Vec2 relative = a->before;
    Vec2 centre = {0};
    double whole = a->mass;
    double reduced = a->mass;
    if (spring->body_count == 2) {
        const Participant *b = &collision->balls[1];
        whole += b->mass;
        reduced *= b->mass / whole;
        relative = vec2_sub(a->before, b->before);
        centre = velocity_changed(vec2_scale(a->before, a->mass / whole),
                                  vec2_scale(b->before, b->mass / whole));
    }
    spring->axis = spring->law == LAW_STICK ? vec2_unit(relative) : collision->contacts->normal;
    for (uint32_t i = 0; i < spring->body_count; i++) {
        spring->before[i] = part_along(collision->balls[i].before, spring->axis);
        spring->after[i] = part_along(collision->balls[i].after, spring->axis);
    }
    const double sliding = part_along(relative, vec2_perpendicular(spring->axis));
    spring->closing_speed = vec2_dot(relative, spring->axis);
    spring->common_velocity = part_along(centre, spring->axis);
    spring->steady_energy = (whole * vec2_dot(centre, centre) + reduced * sliding * sliding) / 2;
    return reduced;
}

Spring spring_of(const Collision *collision, double contact_time)
{
    const Contact *contact = collision->contacts;
    Spring spring = {
        .law = contact->law, .body_count = collision->ball_count, .contact_time = contact_time};
    const double mass = measure_bodies(&spring, collision);
    if (contact->law == LAW_EXPLODE) {
        spring.closing_speed = 0;
        spring.parting_speed = sqrt(2 * contact->energy / mass);
        spring.stored_energy = contact->energy;
        spring.share_returned = 1;
        spring.squash = spring.parting_speed * contact_time / G_PI_2;
    } else {
        const double e = contact->law == LAW_STICK ? 0 : contact->restitution;
        spring.parting_speed = e * spring.closing_speed;
        spring.stored_energy = mass * spring.closing_speed * spring.closing_speed / 2;
        spring.share_returned = e * e;
        spring.peak_time = contact_time / (1 + e);
        spring.squash = spring.closing_speed * spring.peak_time / G_PI_2;
    }
    spring.impulse = mass * (spring.closing_speed + spring.parting_speed);
    spring.mean_force = spring.impulse / contact_time;
    spring.peak_force = G_PI_2 * spring.mean_force;
    return spring;
}

SpringState spring_at(const Spring *spring, double progress)
{
    const bool returning = progress >= IMPACT_DEEPEST;
    /* From 0 at either end of the contact to 1 at the deepest. */
    const double depth = 1 - fabs(progress - IMPACT_DEEPEST) / IMPACT_DEEPEST;
    const double load = sin(G_PI_2 * depth);
    const double motion = sin(G_PI_2 * (1 - depth));
    const double kept = returning ? spring->share_returned : 1;
    const double end_time = returning ? spring->contact_time : 0;
    const double peak_impulse = spring->mean_force * spring->peak_time;
    const double unstored = spring->stored_energy * motion * motion;
    SpringState state = {
        .time = mix(end_time, spring->peak_time, depth),
        .force = spring->peak_force * load,
        .squash = spring->squash * mix(1, load, kept),
        .impulse = mix(peak_impulse, returning ? spring->impulse : 0, motion),
        .kinetic = spring->steady_energy + kept * unstored,
        .stored = spring->stored_energy * load * load,
        .lost = (1 - kept) * unstored,
    };
    for (uint32_t i = 0; i < spring->body_count; i++) {
        state.velocities[i] =
            mix(spring->common_velocity, returning ? spring->after[i] : spring->before[i], motion);
    }
    return state;
}

SpringState spring_at_time(const Spring *spring, double time)
{
    const double return_time = spring->contact_time - spring->peak_time;
    const double halves = time < spring->peak_time ? time / spring->peak_time
                          : return_time > 0        ? 1 + (time - spring->peak_time) / return_time
                                                   : 2;
    SpringState state = spring_at(spring, halves * IMPACT_DEEPEST);
    state.time = time;
    if (time >= spring->peak_time && return_time == 0) {
        state.force = spring->peak_force;
    }
    return state;
}
