/* A change to a range, or to the order, changes what a sheet number gives. New stories therefore
 * belong in a new kind. */
#include "exercise/exercise-stories.h"

#include <glib/gi18n.h>

#define M1 FACT_MASS
#define M2 (FACT_MASS + 1)
#define V1 FACT_BEFORE
#define V2 (FACT_BEFORE + 1)
#define V1_AFTER FACT_AFTER
#define V2_AFTER (FACT_AFTER + 1)

static const Story STICKING[STORIES_PER_KIND] = {
    {
        /* Translators: keep each key in braces, which stands for a number with its unit. */
        .statement =
            N_("A railway wagon of mass {m1} rolls to the right at {v1}. It runs into a stationary "
               "wagon of mass {m2}, and the two couple together. Find their common velocity."),
        .kind = PROBLEM_STICK,
        .names = {NC_("body", "Wagon 1"), NC_("body", "Wagon 2")},
        .sought = {V1_AFTER, 0.4, 4, 0.1, "m/s"},
        .givens = {{M1, 10, 40, 5, "t"},
                   {M2, 10, 40, 5, "t"},
                   {V1, 1, 5, 0.5, "m/s"},
                   {V2, 0, 0, 1, "m/s"}},
    },
    {
        .statement = N_("A lump of clay of mass {m1} slides to the right at {v1} on smooth ice. It "
                        "meets a lump of mass {m2} sliding to the left at {v2}, and they stick "
                        "together. Find their common velocity, and the kinetic energy lost."),
        .kind = PROBLEM_STICK,
        .names = {NC_("body", "Lump 1"), NC_("body", "Lump 2")},
        .sought = {V1_AFTER, -6, 6, 1, "m/s"},
        .givens = {{M1, 1, 6, 1, "kg"},
                   {M2, 1, 6, 1, "kg"},
                   {V1, 2, 9, 1, "m/s"},
                   {V2, -8, -1, 1, "m/s"}},
        .also_asked = FACT_ENERGY_LOST,
    },
    {
        .statement =
            N_("A bullet of mass {m1} is fired into a wooden block of mass {m2}, which is at rest "
               "on a smooth table. The bullet stays in the block, and they slide to the right at "
               "{v1-after}. Find the velocity of the bullet before it hit."),
        .kind = PROBLEM_STICK,
        .names = {NC_("body", "Bullet"), NC_("body", "Block")},
        .subject = NC_("body", "the bullet"),
        .sought = {V1, 200, 600, 50, "m/s"},
        .givens = {{M1, 10, 30, 10, "g"},
                   {M2, 0.97, 3.99, 0.01, "kg"},
                   {V2, 0, 0, 1, "m/s"},
                   {V1_AFTER, 1, 8, 1, "m/s"}},
    },
    {
        .statement =
            N_("A trolley of mass {m1} moves to the right at {v1} on a smooth track. It catches up "
               "with a trolley of mass {m2} moving the same way at {v2}, and they stick together. "
               "Find their common velocity, and the kinetic energy lost."),
        .kind = PROBLEM_STICK,
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .sought = {V1_AFTER, 2, 8, 1, "m/s"},
        .givens =
            {{M1, 1, 6, 1, "kg"}, {M2, 1, 6, 1, "kg"}, {V1, 3, 9, 1, "m/s"}, {V2, 1, 4, 1, "m/s"}},
        .also_asked = FACT_ENERGY_LOST,
    },
};

static const Story RECOIL[STORIES_PER_KIND] = {
    {
        .statement = N_("A cannon of mass {m1} stands at rest on smooth level ground. It fires a "
                        "shell of mass {m2} horizontally to the right at {v2-after}. Find the "
                        "velocity with which the cannon recoils."),
        .kind = PROBLEM_EXPLODE,
        .names = {NC_("body", "Cannon"), NC_("body", "Shell")},
        .subject = NC_("body", "the cannon"),
        .sought = {V1_AFTER, -6, -0.5, 0.5, "m/s"},
        .givens = {{M1, 400, 1500, 100, "kg"},
                   {M2, 4, 16, 1, "kg"},
                   {V1, 0, 0, 1, "m/s"},
                   {V2_AFTER, 100, 400, 50, "m/s"}},
    },
    {
        .statement = N_("Two skaters stand at rest on smooth ice, and push each other apart. "
                        "Skater 1, of mass {m1}, glides to the left at {v1-after}. Find the "
                        "velocity of skater 2, whose mass is {m2}."),
        .kind = PROBLEM_EXPLODE,
        .names = {NC_("body", "Skater 1"), NC_("body", "Skater 2")},
        .subject = NC_("body", "skater 2"),
        .sought = {V2_AFTER, 0.5, 4, 0.1, "m/s"},
        .givens = {{M1, 40, 90, 5, "kg"},
                   {M2, 40, 90, 5, "kg"},
                   {V1, 0, 0, 1, "m/s"},
                   {V1_AFTER, -3, -1, 0.5, "m/s"}},
    },
    {
        .statement = N_(
            "Two trolleys are held at rest on a smooth track, with a light spring squeezed between "
            "them. When they are let go, trolley 1, of mass {m1}, moves to the left at {v1-after}. "
            "Trolley 2 has mass {m2}. Find its velocity, and the energy that the spring releases."),
        .kind = PROBLEM_EXPLODE,
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .subject = NC_("body", "trolley 2"),
        .sought = {V2_AFTER, 1, 8, 1, "m/s"},
        .givens = {{M1, 1, 6, 1, "kg"},
                   {M2, 1, 6, 1, "kg"},
                   {V1, 0, 0, 1, "m/s"},
                   {V1_AFTER, -6, -1, 1, "m/s"}},
        .also_asked = FACT_ENERGY_RELEASED,
    },
    {
        .statement = N_("A rocket of mass {m1} carries a probe of mass {m2}, and they coast to the "
                        "right at {v1} in deep space. A small charge pushes the probe forwards, "
                        "and the rocket slows to {v1-after}. Find the new velocity of the probe."),
        .kind = PROBLEM_EXPLODE,
        .names = {NC_("body", "Rocket"), NC_("body", "Probe")},
        .subject = NC_("body", "the probe"),
        .sought = {V2_AFTER, 110, 500, 10, "m/s"},
        .givens = {{M1, 600, 1500, 100, "kg"},
                   {M2, 100, 500, 100, "kg"},
                   {V1, 100, 300, 50, "m/s"},
                   {V1_AFTER, 80, 290, 10, "m/s"}},
    },
};

static const Story FORCE[STORIES_PER_KIND] = {
    {
        .statement = N_("A ball of mass {m1} moves to the right at {v1}, hits a wall, and bounces "
                        "straight back at {v1-after}. It touches the wall for {contact-time}. Find "
                        "the sizes of the impulse and of the mean force on the ball."),
        .kind = PROBLEM_BOUNCE,
        .wall = true,
        .names = {NC_("body", "Ball")},
        .sought = {FACT_FORCE, 50, 1500, 10, "N"},
        .givens = {{M1, 100, 500, 50, "g"},
                   {V1, 6, 20, 1, "m/s"},
                   {V1_AFTER, -15, -4, 1, "m/s"},
                   {FACT_CONTACT_TIME, 10, 50, 10, "ms"}},
        .also_asked = FACT_IMPULSE,
    },
    {
        .statement = N_("A driver of mass {m1} is travelling to the right at {v1} when the car "
                        "crashes. The seat belt and airbag bring the driver to rest in "
                        "{contact-time}. Find the size of the mean force on the driver."),
        .kind = PROBLEM_ONE_BODY,
        .names = {NC_("body", "Driver")},
        .sought = {FACT_FORCE, 3000, 20000, 100, "N"},
        .givens = {{M1, 50, 90, 5, "kg"},
                   {V1, 10, 20, 1, "m/s"},
                   {V1_AFTER, 0, 0, 1, "m/s"},
                   {FACT_CONTACT_TIME, 0.08, 0.2, 0.02, "s"}},
    },
    {
        .statement = N_("A ball of mass {m1} flies to the left at {v1}. A bat hits it straight "
                        "back at {v1-after}, and touches it for {contact-time}. Find the sizes of "
                        "the impulse and of the mean force on the ball."),
        .kind = PROBLEM_ONE_BODY,
        .names = {NC_("body", "Ball")},
        .sought = {FACT_FORCE, 1000, 12000, 100, "N"},
        .givens = {{M1, 140, 160, 10, "g"},
                   {V1, -40, -20, 5, "m/s"},
                   {V1_AFTER, 25, 50, 5, "m/s"},
                   {FACT_CONTACT_TIME, 1, 4, 1, "ms"}},
        .also_asked = FACT_IMPULSE,
    },
    {
        .statement = N_("A football of mass {m1} is at rest. A player kicks it to the right with a "
                        "mean force of {force}, which lasts for {contact-time}. Find the velocity "
                        "with which the ball leaves the boot."),
        .kind = PROBLEM_ONE_BODY,
        .names = {NC_("body", "Ball")},
        .subject = NC_("body", "the ball"),
        .sought = {V1_AFTER, 10, 30, 1, "m/s"},
        .givens = {{M1, 400, 450, 10, "g"},
                   {V1, 0, 0, 1, "m/s"},
                   {FACT_FORCE, 300, 1200, 50, "N"},
                   {FACT_CONTACT_TIME, 8, 15, 1, "ms"}},
    },
};

static const Story MASS[STORIES_PER_KIND] = {
    {
        .statement = N_("Trolley 1, of mass {m1}, moves to the right at {v1} on a smooth track and "
                        "hits trolley 2, which is at rest. Trolley 1 bounces back at {v1-after}, "
                        "and trolley 2 moves off at {v2-after}. Find the mass of trolley 2."),
        .kind = PROBLEM_BOUNCE,
        .names = {NC_("body", "Trolley 1"), NC_("body", "Trolley 2")},
        .subject = NC_("body", "trolley 2"),
        .sought = {M2, 1, 12, 0.5, "kg"},
        .givens = {{M1, 1, 4, 1, "kg"},
                   {V1, 3, 9, 1, "m/s"},
                   {V2, 0, 0, 1, "m/s"},
                   {V1_AFTER, -4, -1, 1, "m/s"},
                   {V2_AFTER, 1, 6, 1, "m/s"}},
    },
    {
        .statement =
            N_("A car of mass {m1} skids to the right on ice at {v1}, and runs into a stationary "
               "van. They lock together and slide on at {v1-after}. Find the mass of the van."),
        .kind = PROBLEM_STICK,
        .names = {NC_("body", "Car"), NC_("body", "Van")},
        .subject = NC_("body", "the van"),
        .sought = {M2, 1500, 3500, 100, "kg"},
        .givens = {{M1, 800, 1500, 100, "kg"},
                   {V1, 8, 20, 1, "m/s"},
                   {V2, 0, 0, 1, "m/s"},
                   {V1_AFTER, 2, 9, 1, "m/s"}},
    },
    {
        .statement = N_("A swimmer of mass {m2} dives horizontally to the right at {v2-after} from "
                        "a boat that is at rest. The boat moves off to the left at {v1-after}. "
                        "Ignoring the drag of the water, find the mass of the boat."),
        .kind = PROBLEM_EXPLODE,
        .names = {NC_("body", "Boat"), NC_("body", "Swimmer")},
        .subject = NC_("body", "the boat"),
        .sought = {M1, 100, 400, 10, "kg"},
        .givens = {{M2, 45, 85, 5, "kg"},
                   {V1, 0, 0, 1, "m/s"},
                   {V1_AFTER, -1.5, -0.4, 0.1, "m/s"},
                   {V2_AFTER, 2, 4, 0.5, "m/s"}},
    },
    {
        .statement = N_("Ball 1 moves to the right at {v1}, and meets ball 2, of mass {m2}, which "
                        "moves to the left at {v2}. Both bounce straight back, ball 1 at "
                        "{v1-after} and ball 2 at {v2-after}. Find the mass of ball 1."),
        .kind = PROBLEM_BOUNCE,
        .sought = {M1, 0.5, 9, 0.5, "kg"},
        .givens = {{M2, 1, 6, 1, "kg"},
                   {V1, 2, 8, 1, "m/s"},
                   {V2, -8, -1, 1, "m/s"},
                   {V1_AFTER, -6, -1, 1, "m/s"},
                   {V2_AFTER, 1, 6, 1, "m/s"}},
    },
};

const Story *story_get(ExerciseKind kind, guint turn)
{
    static const Story *const stories[EXERCISE_KIND_COUNT] = {
        [EXERCISE_STICKING] = STICKING,
        [EXERCISE_RECOIL] = RECOIL,
        [EXERCISE_FORCE] = FORCE,
        [EXERCISE_MASS] = MASS,
    };
    return &stories[kind][turn % STORIES_PER_KIND];
}
