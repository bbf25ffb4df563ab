/* A change to a range, or to the order, changes what a sheet number gives. */
#include "exercise/stories.h"

#include <glib/gi18n.h>

// clang-format off
#define MASS(body) {QUANTITY_MASS, body, 0}
#define BEFORE(body) {QUANTITY_VELOCITY, body, 0}
#define AFTER(body, stage) {QUANTITY_VELOCITY, body, stage}
#define OF(kind, stage) {QUANTITY_##kind, 0, stage}

#define ALONE(kind, body) {STAGE_##kind, 1, {(body) - 1}, false}
#define BOUNCE {STAGE_BOUNCE, 2, {0, 1}, false}
#define STICK {STAGE_STICK, 2, {0, 1}, false}
#define EXPLODE {STAGE_EXPLODE, 2, {0, 1}, false}
#define WALL ALONE(WALL, 1)
#define PUSH ALONE(PUSH, 1)
// clang-format on

/* Translators: keep each key in braces, which stands for a number with its unit. */
static const Story STORIES[] = {
    {
        .kind = EXERCISE_HEAD_ON,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1} and hits ball 2, of "
                        "mass {m2}, which is at rest. The collision is head-on and elastic. "
                        "Find both velocities after it."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 9, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}}, {AFTER(2, 1), {-16, 16, 0.5}}},
    },
    {
        .kind = EXERCISE_HEAD_ON,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1}. Ball 2, of mass "
                        "{m2}, moves to the left at {v2}. They collide head-on and elastically."
                        " Find both velocities after the collision."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{1, 8, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{-8, -1, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}}, {AFTER(2, 1), {-16, 16, 0.5}}},
    },
    {
        .kind = EXERCISE_HEAD_ON,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1}. It catches up with "
                        "ball 2, of mass {m2}, which moves the same way at {v2}. The collision "
                        "is head-on and elastic. Find both velocities after it."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{5, 9, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{1, 4, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}}, {AFTER(2, 1), {-16, 16, 0.5}}},
    },
    {
        .kind = EXERCISE_OBLIQUE,
        .statement = N_("Smooth ball 1, of mass {m1}, has velocity {v1}. It hits ball 2, of "
                        "mass {m2}, which is at rest. As they touch, the line from the centre "
                        "of ball 1 to that of ball 2 is along {normal}. The collision is "
                        "elastic. Find both velocities after it."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{4, 12, 1}, {-5, -1, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(NORMAL, 1), "normal", "", .part = {{4, 4, 1}, {3, 3, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {AFTER(2, 1), {-16, 16, 0.2}}},
    },
    {
        .kind = EXERCISE_OBLIQUE,
        .statement = N_("Smooth ball 1, of mass {m1}, has velocity {v1}, and ball 2, of mass "
                        "{m2}, has velocity {v2}. As they touch, the line from the centre of "
                        "ball 1 to that of ball 2 is along {normal}. The collision is elastic. "
                        "Find both velocities after it."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 8, 1}, {1, 6, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{-8, -1, 1}, {1, 6, 1}}},
                   {OF(NORMAL, 1), "normal", "", .part = {{4, 4, 1}, {-3, -3, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {AFTER(2, 1), {-16, 16, 0.2}}},
    },
    {
        .kind = EXERCISE_OBLIQUE,
        .statement = N_("Smooth ball 1, of mass {m1}, has velocity {v1}, and ball 2, of mass "
                        "{m2}, has velocity {v2}. As they touch, the line from the centre of "
                        "ball 1 to that of ball 2 is along {normal}. The collision is elastic. "
                        "Find both velocities after it."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 8, 1}, {1, 6, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{1, 6, 1}, {-8, -1, 1}}},
                   {OF(NORMAL, 1), "normal", "", .part = {{3, 3, 1}, {4, 4, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {AFTER(2, 1), {-16, 16, 0.2}}},
    },
    {
        .kind = EXERCISE_RESTITUTION,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1} and hits ball 2, of "
                        "mass {m2}, head-on. Ball 2 is at rest, and the coefficient of "
                        "restitution is {e}. Find both velocities after the collision, and the "
                        "kinetic energy lost."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 12, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(RESTITUTION, 1), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}},
                   {AFTER(2, 1), {-16, 16, 0.5}},
                   {OF(ENERGY_LOST, 1), {0.5, 500, 0.5}}},
    },
    {
        .kind = EXERCISE_RESTITUTION,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1}. It meets ball 2, of "
                        "mass {m2}, which moves to the left at {v2}. The coefficient of "
                        "restitution is {e}. Find both velocities after the collision, and the "
                        "kinetic energy lost."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{1, 8, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{-8, -1, 1}}},
                   {OF(RESTITUTION, 1), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}},
                   {AFTER(2, 1), {-16, 16, 0.5}},
                   {OF(ENERGY_LOST, 1), {0.5, 500, 0.5}}},
    },
    {
        .kind = EXERCISE_RESTITUTION,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1} and hits ball 2, of "
                        "mass {m2}, which is at rest. Ball 2 moves off to the right at "
                        "{v2-after}. Find the velocity of ball 1 after the collision, and the "
                        "coefficient of restitution."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{4, 12, 1}}},
                   {BEFORE(2), .text = "0"},
                   {AFTER(2, 1), "v2-after", "m/s", .part = {{1, 9, 1}}}},
        .sought = {{AFTER(1, 1), {-9, 9, 0.5}}, {OF(RESTITUTION, 1), {0.1, 0.9, 0.05}}},
    },
    {
        .kind = EXERCISE_RESTITUTION,
        .statement = N_("Smooth ball 1, of mass {m1}, has velocity {v1}. It hits ball 2, of "
                        "mass {m2}, which is at rest. As they touch, the line from the centre "
                        "of ball 1 to that of ball 2 is along {normal}. The coefficient of "
                        "restitution is {e}. Find both velocities after the collision."),
        .stages = {BOUNCE},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{4, 12, 1}, {1, 6, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(NORMAL, 1), "normal", "", .part = {{4, 4, 1}, {-3, -3, 1}}},
                   {OF(RESTITUTION, 1), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {AFTER(2, 1), {-16, 16, 0.2}}},
        .needs_oblique = true,
    },
    {
        .kind = EXERCISE_WALL,
        .statement = N_("A ball of mass {m1} has velocity {v1} as it hits a smooth floor, which"
                        " lies along the <i>x</i> axis. The coefficient of restitution is {e}. "
                        "Find the ball’s velocity after the collision, and the kinetic energy "
                        "lost."),
        .stages = {WALL},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{1, 8, 1}, {-10, -2, 1}}},
                   {OF(NORMAL, 1), .text = "-90"},
                   {OF(RESTITUTION, 1), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.5}}, {OF(ENERGY_LOST, 1), {0.5, 500, 0.5}}},
    },
    {
        .kind = EXERCISE_WALL,
        .statement = N_("A ball of mass {m1} has velocity {v1} as it hits a smooth wall. The "
                        "normal into the wall is along {normal}, and the collision is elastic. "
                        "Find the ball’s velocity after it, and the size of the impulse on the "
                        "ball."),
        .stages = {WALL},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{3, 12, 1}, {-6, -1, 1}}},
                   {OF(NORMAL, 1), "normal", "", .part = {{4, 4, 1}, {3, 3, 1}}},
                   {OF(RESTITUTION, 1), .text = "1"}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {OF(IMPULSE, 1), {2, 150, 1}}},
    },
    {
        .kind = EXERCISE_WALL,
        .statement = N_("A ball of mass {m1} has velocity {v1} as it hits a smooth wall. The "
                        "normal into the wall is along {normal}, and the coefficient of "
                        "restitution is {e}. Find the ball’s velocity after the collision, and "
                        "the kinetic energy lost."),
        .stages = {WALL},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{4, 12, 1}, {1, 6, 1}}},
                   {OF(NORMAL, 1), "normal", "", .part = {{4, 4, 1}, {-3, -3, 1}}},
                   {OF(RESTITUTION, 1), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-16, 16, 0.2}}, {OF(ENERGY_LOST, 1), {0.5, 500, 0.5}}},
    },
    {
        .kind = EXERCISE_STICKING,
        .statement = N_("A railway wagon of mass {m1} rolls to the right at {v1}. It runs into "
                        "a stationary wagon of mass {m2}, and the two couple together. Find "
                        "their common velocity."),
        .stages = {STICK},
        .names = {NC_("body", "Wagon 1"), NC_("body", "Wagon 2")},
        .givens = {{MASS(1), "m1", "t", .part = {{10, 40, 5}}},
                   {MASS(2), "m2", "t", .part = {{10, 40, 5}}},
                   {BEFORE(1), "v1", "m/s", .part = {{1, 5, 0.5}}},
                   {BEFORE(2), .text = "0"}},
        .sought = {{AFTER(1, 1), {0.4, 4, 0.1}}},
    },
    {
        .kind = EXERCISE_STICKING,
        .statement = N_("A lump of clay of mass {m1} slides to the right at {v1} on smooth ice."
                        " It meets a lump of mass {m2} sliding to the left at {v2}, and they "
                        "stick together. Find their common velocity, and the kinetic energy "
                        "lost."),
        .stages = {STICK},
        .names = {NC_("body", "Lump 1"), NC_("body", "Lump 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 9, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{-8, -1, 1}}}},
        .sought = {{AFTER(1, 1), {-6, 6, 1}}, {OF(ENERGY_LOST, 1), {0.5, 1000, 0.5}}},
    },
    {
        .kind = EXERCISE_STICKING,
        .statement = N_("A bullet of mass {m1} is fired into a wooden block of mass {m2}, which"
                        " is at rest on a smooth table. The bullet stays in the block, and they"
                        " slide to the right at {v1-after}. Find the velocity of the bullet "
                        "before it hit."),
        .stages = {STICK},
        .names = {NC_("body", "Bullet"), NC_("body", "Block")},
        .givens = {{MASS(1), "m1", "g", .part = {{10, 30, 10}}},
                   {MASS(2), "m2", "kg", .part = {{0.97, 3.99, 0.01}}},
                   {BEFORE(2), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{1, 8, 1}}}},
        .sought = {{BEFORE(1), {200, 600, 50}}},
    },
    {
        .kind = EXERCISE_STICKING,
        .statement = N_("A trolley of mass {m1} moves to the right at {v1} on a smooth track. "
                        "It catches up with a trolley of mass {m2} moving the same way at {v2},"
                        " and they stick together. Find their common velocity, and the kinetic "
                        "energy lost."),
        .stages = {STICK},
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{3, 9, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{1, 4, 1}}}},
        .sought = {{AFTER(1, 1), {2, 8, 1}}, {OF(ENERGY_LOST, 1), {0.5, 1000, 0.5}}},
    },
    {
        .kind = EXERCISE_RECOIL,
        .statement = N_("A cannon of mass {m1} stands at rest on smooth level ground. It fires "
                        "a shell of mass {m2} horizontally to the right at {v2-after}. Find the"
                        " velocity with which the cannon recoils."),
        .stages = {EXPLODE},
        .names = {NC_("body", "Cannon"), NC_("body", "Shell")},
        .givens = {{MASS(1), "m1", "kg", .part = {{400, 1500, 100}}},
                   {MASS(2), "m2", "kg", .part = {{4, 16, 1}}},
                   {BEFORE(1), .text = "0"},
                   {AFTER(2, 1), "v2-after", "m/s", .part = {{100, 400, 50}}}},
        .sought = {{AFTER(1, 1), {-6, -0.5, 0.5}}},
    },
    {
        .kind = EXERCISE_RECOIL,
        .statement = N_("Two skaters stand at rest on smooth ice, and push each other apart. "
                        "Skater 1, of mass {m1}, glides to the left at {v1-after}. Find the "
                        "velocity of skater 2, whose mass is {m2}."),
        .stages = {EXPLODE},
        .names = {NC_("body", "Skater 1"), NC_("body", "Skater 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{40, 90, 5}}},
                   {MASS(2), "m2", "kg", .part = {{40, 90, 5}}},
                   {BEFORE(1), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-3, -1, 0.5}}}},
        .sought = {{AFTER(2, 1), {0.5, 4, 0.1}}},
    },
    {
        .kind = EXERCISE_RECOIL,
        .statement = N_("Two trolleys are held at rest on a smooth track, with a light spring "
                        "squeezed between them. When they are let go, trolley 1, of mass {m1}, "
                        "moves to the left at {v1-after}. Trolley 2 has mass {m2}. Find its "
                        "velocity, and the energy that the spring releases."),
        .stages = {EXPLODE},
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-6, -1, 1}}}},
        .sought = {{AFTER(2, 1), {1, 8, 1}}, {OF(ENERGY_RELEASED, 1), {0.5, 1000, 0.5}}},
    },
    {
        .kind = EXERCISE_RECOIL,
        .statement = N_("A rocket of mass {m1} carries a probe of mass {m2}, and they coast to "
                        "the right at {v1} in deep space. A small charge pushes the probe "
                        "forwards, and the rocket slows to {v1-after}. Find the new velocity of"
                        " the probe."),
        .stages = {EXPLODE},
        .names = {NC_("body", "Rocket"), NC_("body", "Probe")},
        .givens = {{MASS(1), "m1", "kg", .part = {{600, 1500, 100}}},
                   {MASS(2), "m2", "kg", .part = {{100, 500, 100}}},
                   {BEFORE(1), "v1", "m/s", .part = {{100, 300, 50}}},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{80, 290, 10}}}},
        .sought = {{AFTER(2, 1), {110, 500, 10}}},
    },
    {
        .kind = EXERCISE_FORCE,
        .statement = N_("A ball of mass {m1} moves to the right at {v1}, hits a wall, and "
                        "bounces straight back at {v1-after}. It touches the wall for "
                        "{contact-time}. Find the sizes of the impulse and of the mean force on"
                        " the ball."),
        .stages = {WALL},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "g", .part = {{100, 500, 50}}},
                   {BEFORE(1), "v1", "m/s", .part = {{6, 20, 1}}},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-15, -4, 1}}},
                   {OF(TIME, 1), "contact-time", "ms", .part = {{10, 50, 10}}}},
        .sought = {{OF(FORCE, 1), {50, 1500, 10}}, {OF(IMPULSE, 1), {0.1, 50, 0.01}}},
    },
    {
        .kind = EXERCISE_FORCE,
        .statement = N_("A driver of mass {m1} is travelling to the right at {v1} when the car "
                        "crashes. The seat belt and airbag bring the driver to rest in "
                        "{contact-time}. Find the size of the mean force on the driver."),
        .stages = {PUSH},
        .names = {NC_("body", "Driver")},
        .givens = {{MASS(1), "m1", "kg", .part = {{50, 90, 5}}},
                   {BEFORE(1), "v1", "m/s", .part = {{10, 20, 1}}},
                   {AFTER(1, 1), .text = "0"},
                   {OF(TIME, 1), "contact-time", "s", .part = {{0.08, 0.2, 0.02}}}},
        .sought = {{OF(FORCE, 1), {3000, 20000, 100}}},
    },
    {
        .kind = EXERCISE_FORCE,
        .statement = N_("A ball of mass {m1} flies to the left at {v1}. A bat hits it straight "
                        "back at {v1-after}, and touches it for {contact-time}. Find the sizes "
                        "of the impulse and of the mean force on the ball."),
        .stages = {PUSH},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "g", .part = {{140, 160, 10}}},
                   {BEFORE(1), "v1", "m/s", .part = {{-40, -20, 5}}},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{25, 50, 5}}},
                   {OF(TIME, 1), "contact-time", "ms", .part = {{1, 4, 1}}}},
        .sought = {{OF(FORCE, 1), {1000, 12000, 100}}, {OF(IMPULSE, 1), {0.1, 50, 0.01}}},
    },
    {
        .kind = EXERCISE_FORCE,
        .statement = N_("A football of mass {m1} is at rest. A player kicks it to the right "
                        "with a mean force of {force}, which lasts for {contact-time}. Find the"
                        " velocity with which the ball leaves the boot."),
        .stages = {PUSH},
        .names = {NC_("body", "Ball")},
        .givens = {{MASS(1), "m1", "g", .part = {{400, 450, 10}}},
                   {BEFORE(1), .text = "0"},
                   {OF(FORCE, 1), "force", "N", .part = {{300, 1200, 50}}},
                   {OF(TIME, 1), "contact-time", "ms", .part = {{8, 15, 1}}}},
        .sought = {{AFTER(1, 1), {10, 30, 1}}},
    },
    {
        .kind = EXERCISE_MASS,
        .statement = N_("Trolley 1, of mass {m1}, moves to the right at {v1} on a smooth track "
                        "and hits trolley 2, which is at rest. Trolley 1 bounces back at "
                        "{v1-after}, and trolley 2 moves off at {v2-after}. Find the mass of "
                        "trolley 2."),
        .stages = {BOUNCE},
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 4, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{3, 9, 1}}},
                   {BEFORE(2), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-4, -1, 1}}},
                   {AFTER(2, 1), "v2-after", "m/s", .part = {{1, 6, 1}}}},
        .sought = {{MASS(2), {1, 12, 0.5}}},
    },
    {
        .kind = EXERCISE_MASS,
        .statement = N_("A car of mass {m1} skids to the right on ice at {v1}, and runs into a "
                        "stationary van. They lock together and slide on at {v1-after}. Find "
                        "the mass of the van."),
        .stages = {STICK},
        .names = {NC_("body", "Car"), NC_("body", "Van")},
        .givens = {{MASS(1), "m1", "kg", .part = {{800, 1500, 100}}},
                   {BEFORE(1), "v1", "m/s", .part = {{8, 20, 1}}},
                   {BEFORE(2), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{2, 9, 1}}}},
        .sought = {{MASS(2), {1500, 3500, 100}}},
    },
    {
        .kind = EXERCISE_MASS,
        .statement = N_("A swimmer of mass {m2} dives horizontally to the right at {v2-after} "
                        "from a boat that is at rest. The boat moves off to the left at "
                        "{v1-after}. Ignoring the drag of the water, find the mass of the boat."),
        .stages = {EXPLODE},
        .names = {NC_("body", "Boat"), NC_("body", "Swimmer")},
        .givens = {{MASS(2), "m2", "kg", .part = {{45, 85, 5}}},
                   {BEFORE(1), .text = "0"},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-1.5, -0.4, 0.1}}},
                   {AFTER(2, 1), "v2-after", "m/s", .part = {{2, 4, 0.5}}}},
        .sought = {{MASS(1), {100, 400, 10}}},
    },
    {
        .kind = EXERCISE_MASS,
        .statement = N_("Ball 1 moves to the right at {v1}, and meets ball 2, of mass {m2}, "
                        "which moves to the left at {v2}. Both bounce straight back, ball 1 at "
                        "{v1-after} and ball 2 at {v2-after}. Find the mass of ball 1."),
        .stages = {BOUNCE},
        .givens = {{MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 8, 1}}},
                   {BEFORE(2), "v2", "m/s", .part = {{-8, -1, 1}}},
                   {AFTER(1, 1), "v1-after", "m/s", .part = {{-6, -1, 1}}},
                   {AFTER(2, 1), "v2-after", "m/s", .part = {{1, 6, 1}}}},
        .sought = {{MASS(1), {0.5, 9, 0.5}}},
    },
    {
        .kind = EXERCISE_STAGES,
        .statement = N_("A bullet of mass {m1} is fired to the right at {v1} into a block of "
                        "mass {m2}, which hangs at rest from a long string. The bullet stays in"
                        " the block. Find their velocity just afterwards, and how high they "
                        "swing. Take <i>g</i> = 10 m/s²."),
        .stages = {STICK, ALONE(SWING_UP, 1)},
        .names = {NC_("body", "Bullet"), NC_("body", "Block")},
        .givens = {{MASS(1), "m1", "g", .part = {{10, 30, 10}}},
                   {MASS(2), "m2", "kg", .part = {{0.97, 3.99, 0.01}}},
                   {BEFORE(1), "v1", "m/s", .part = {{200, 600, 50}}},
                   {BEFORE(2), .text = "0"},
                   {OF(GRAVITY, 0), .text = "10"}},
        .sought = {{AFTER(1, 1), {1, 5, 1}}, {OF(HEIGHT, 2), {0.05, 1.25, 0.05}}},
    },
    {
        .kind = EXERCISE_STAGES,
        .statement = N_("A car of mass {m1} moves to the right at {v1} and runs into a "
                        "stationary van of mass {m2}. They lock together and skid to rest. The "
                        "coefficient of friction is {friction}. Find their velocity just after "
                        "the crash, and how far they skid. Take <i>g</i> = 10 m/s²."),
        .stages = {STICK, ALONE(SLIDE, 1)},
        .names = {NC_("body", "Car"), NC_("body", "Van")},
        .givens = {{MASS(1), "m1", "kg", .part = {{800, 1500, 100}}},
                   {MASS(2), "m2", "kg", .part = {{1500, 3000, 100}}},
                   {BEFORE(1), "v1", "m/s", .part = {{10, 25, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(FRICTION, 2), "friction", "", .part = {{0.2, 0.8, 0.1}}},
                   {AFTER(1, 2), .text = "0"},
                   {OF(GRAVITY, 0), .text = "10"}},
        .sought = {{AFTER(1, 1), {2, 12, 1}}, {OF(TRAVEL, 2), {1, 20, 0.1}}},
    },
    {
        .kind = EXERCISE_STAGES,
        .statement = N_("Ball 1, of mass {m1}, moves to the right at {v1} and hits ball 2, of "
                        "mass {m2}, which is at rest. The collision is head-on and elastic. "
                        "Ball 2 then hits a wall square on, with a coefficient of restitution "
                        "of {e}. Find the velocity of each ball just after that."),
        .stages = {BOUNCE, ALONE(WALL, 2)},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 3, 1}}},
                   {MASS(2), "m2", "kg", .part = {{4, 9, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{3, 12, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(RESTITUTION, 1), .text = "1"},
                   {OF(RESTITUTION, 2), "e", "", .part = {{0.2, 0.8, 0.1}}}},
        .sought = {{AFTER(1, 1), {-12, -0.5, 0.5}}, {AFTER(2, 2), {-12, 12, 0.1}}},
    },
    {
        .kind = EXERCISE_STAGES,
        .statement = N_("A trolley of mass {m1} moves to the right at {v1} on a smooth track, "
                        "and sticks to a stationary trolley of mass {m2}. A spring of stiffness"
                        " {stiffness} then brings them to rest. Find their common velocity, and"
                        " how far the spring is squashed."),
        .stages = {STICK, ALONE(SPRING, 1)},
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .givens = {{MASS(1), "m1", "kg", .part = {{1, 6, 1}}},
                   {MASS(2), "m2", "kg", .part = {{1, 6, 1}}},
                   {BEFORE(1), "v1", "m/s", .part = {{2, 9, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(STIFFNESS, 2), "stiffness", "N/m", .part = {{100, 1600, 100}}}},
        .sought = {{AFTER(1, 1), {1, 6, 0.5}}, {OF(TRAVEL, 2), {0.05, 0.6, 0.05}}},
    },
    {
        .kind = EXERCISE_LETTERS,
        .statement = N_("A sphere P, of mass {m1}, moves to the right with speed {v1}. It hits "
                        "a sphere Q, of mass {m2}, which is at rest. The coefficient of "
                        "restitution is <i>e</i>. Find the velocity of each after the "
                        "collision."),
        .stages = {BOUNCE},
        .names = {"P", "Q"},
        .givens = {{MASS(1), "m1", "m", .part = {{1, 5, 1}}},
                   {MASS(2), "m2", "m", .part = {{1, 5, 1}}},
                   {BEFORE(1), "v1", "u", .part = {{1, 4, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(RESTITUTION, 1), .text = "e"}},
        .sought = {{.id = AFTER(1, 1)}, {.id = AFTER(2, 1)}},
    },
    {
        .kind = EXERCISE_LETTERS,
        .statement = N_("A sphere P, of mass {m1}, moves to the right with speed {v1}. It meets"
                        " a sphere Q, of mass {m2}, which moves to the left with speed {v2}. "
                        "The coefficient of restitution is <i>e</i>. Find the velocity of Q "
                        "after the collision, and the size of the impulse on it."),
        .stages = {BOUNCE},
        .names = {"P", "Q"},
        .givens = {{MASS(1), "m1", "m", .part = {{1, 5, 1}}},
                   {MASS(2), "m2", "m", .part = {{1, 5, 1}}},
                   {BEFORE(1), "v1", "u", .part = {{1, 4, 1}}},
                   {BEFORE(2), "v2", "u", .part = {{-3, -1, 1}}},
                   {OF(RESTITUTION, 1), .text = "e"}},
        .sought = {{.id = AFTER(2, 1)}, {.id = OF(IMPULSE, 1)}},
    },
    {
        .kind = EXERCISE_LETTERS,
        .statement = N_("A body P, of mass {m1}, moves to the right with speed {v1}. It catches"
                        " up with a body Q, of mass {m2}, which moves the same way with speed "
                        "{v2}, and they stick together. Find their common velocity, and the "
                        "kinetic energy lost."),
        .stages = {STICK},
        .names = {"P", "Q"},
        .givens = {{MASS(1), "m1", "m", .part = {{1, 5, 1}}},
                   {MASS(2), "m2", "m", .part = {{1, 5, 1}}},
                   {BEFORE(1), "v1", "u", .part = {{3, 6, 1}}},
                   {BEFORE(2), "v2", "u", .part = {{1, 2, 1}}}},
        .sought = {{.id = AFTER(1, 1)}, {.id = OF(ENERGY_LOST, 1)}},
    },
    {
        .kind = EXERCISE_LETTERS,
        .statement = N_("A sphere P, of mass {m1}, moves to the right with speed {v1}. It hits "
                        "a sphere Q, of mass {m2}, which is at rest. The coefficient of "
                        "restitution is <i>e</i>. Find the values of <i>e</i> for which P turns"
                        " back."),
        .stages = {BOUNCE},
        .names = {"P", "Q"},
        .givens = {{MASS(1), "m1", "m", .part = {{1, 3, 1}}},
                   {MASS(2), "m2", "m", .part = {{4, 9, 1}}},
                   {BEFORE(1), "v1", "u", .part = {{1, 3, 1}}},
                   {BEFORE(2), .text = "0"},
                   {OF(RESTITUTION, 1), .text = "e"},
                   {AFTER(1, 1), .text = "< 0"}},
        .find = "e",
    },
};

const Story *story_get(ExerciseKind kind, guint turn, bool with_oblique)
{
    const Story *suited[G_N_ELEMENTS(STORIES)];
    guint count = 0;
    for (const Story *story = STORIES; story < STORIES + G_N_ELEMENTS(STORIES); story++) {
        if (story->kind == kind && (with_oblique || !story->needs_oblique)) {
            suited[count++] = story;
        }
    }
    g_assert(count > 0);
    return suited[turn % count];
}
