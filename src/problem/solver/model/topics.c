/* What the working says of each law. */
#include "formula/style.h"
#include "problem/solver/model/laws.h"

#include <glib/gi18n.h>

#define MOMENTUM "momentum", NC_("step", "Momentum"), N_("Momentum is conserved")
#define ENERGY "energy", NC_("step", "Energy")
#define BOUNCE "bounce", NC_("step", "Bounce")
#define MINOR .is_minor = true

static const Topic TOPICS[TOPIC_COUNT] = {
    [TOPIC_RELATION] = {"relation", NC_("step", "Letters"), N_("What is given of the letters"),
                        MINOR},
    [TOPIC_SAME_BODY] = {"body", NC_("step", "One Body"),
                         N_("Bodies that are one have one velocity"), MINOR},
    [TOPIC_RESOLVE] = {"resolve", NC_("step", "Resolve"), N_("Resolve along and across the push"),
                       N_("The push acts along the <n>normal</n>, so take each velocity’s parts "
                          "along it and along the <t>tangent</t>."),
                       MINOR},
    [TOPIC_COMPONENTS] = {"components", NC_("step", "Components"), N_("Components"),
                          N_("Each velocity is split into its parts in <i>x</i> and <i>y</i>."),
                          MINOR},
    [TOPIC_SPEED] = {"speed", NC_("step", "Speed"), N_("Speed and direction"), MINOR},
    [TOPIC_CHANGE] = {"change", NC_("step", "Change"), N_("Change of velocity"), MINOR},
    [TOPIC_BODY_MOMENTUM] = {"momentum", NC_("step", "Momentum"),
                             N_("Momentum is mass times velocity"),
                             N_("A momentum has the direction of its velocity."), .ideas = 0},
    [TOPIC_TOTAL] = {"total", NC_("step", "Total"), N_("Add the momenta"),
                     N_("Momenta are added with their directions, so opposite ones cancel."),
                     .ideas = 0},
    [TOPIC_BODY_ENERGY] = {ENERGY, N_("Kinetic energy"), .ideas = IDEA_ENERGY, MINOR},
    [TOPIC_ACROSS] = {"across", NC_("step", "Across"), N_("Across the push, nothing changes"),
                      N_("With no friction, nothing pushes along the <t>tangent</t>."), MINOR},
    [TOPIC_MOMENTUM] =
        {MOMENTUM,
         N_("No external force matters in so short a time. The two push each other equally and "
            "oppositely, so one gains the momentum that the other loses."),
         .ideas = IDEA_CONSERVATION},
    [TOPIC_STICK] =
        {MOMENTUM,
         N_("No external force matters in so short a time, so the total momentum is kept. The "
            "bodies stick, so they leave as one, with one velocity."),
         .ideas = IDEA_CONSERVATION},
    [TOPIC_TRACK] =
        {"momentum", NC_("step", "Momentum"), N_("Momentum is conserved along the track"),
         N_("The track’s push is an external force, but it has no part along the track. The bodies "
            "stick, so they leave as one."),
         .ideas = IDEA_CONSERVATION},
    [TOPIC_EXPLODE] =
        {MOMENTUM,
         N_("The parts push only on each other, and no external force matters in so short a time. "
            "So their total momentum is what it was while they were one."),
         .ideas = IDEA_CONSERVATION},
    [TOPIC_RESTITUTION] =
        {BOUNCE, N_("Newton’s law of restitution"),
         N_("The restitution, <i>e</i>, says how fast the two part compared with how fast they "
            "closed."),
         .ideas = IDEA_RESTITUTION},
    [TOPIC_ELASTIC] =
        {BOUNCE, N_("They part as fast as they closed"),
         N_("The collision is elastic, so kinetic energy is conserved too. Together with momentum, "
            "that makes the two part as fast as they closed."),
         .ideas = 0},
    [TOPIC_REBOUND] =
        {BOUNCE, N_("It rebounds"),
         N_("The surface does not move. The velocity into it reverses, and is multiplied by the "
            "restitution, <i>e</i>."),
         .ideas = IDEA_RESTITUTION},
    [TOPIC_ALONG_PUSH] =
        {BOUNCE, N_("Newton’s law of restitution"),
         N_("The <n>normal</n> is not given, but it lies along the change of velocity. In that "
            "direction the parting speed is <i>e</i> times the closing speed."),
         .ideas = IDEA_RESTITUTION},
    [TOPIC_ENERGY_KEPT] =
        {ENERGY, N_("Kinetic energy is conserved"),
         N_("The collision is elastic, so the total kinetic energy is the same after as before."),
         .ideas = IDEA_ENERGY},
    [TOPIC_NORMAL] =
        {"normal", NC_("step", "Normal"), N_("The push is along the normal"),
         N_("With no friction, a velocity changes only along the <n>normal</n>. So the change "
            "gives the normal’s angle."),
         .ideas = 0},
    [TOPIC_IMPULSE] = {"impulse", NC_("step", "Impulse"), N_("Impulse is the change of momentum"),
                       N_("The impulse on a body is its mass times its change of velocity."),
                       .ideas = IDEA_IMPULSE},
    [TOPIC_BODY_IMPULSE] = {"impulse", NC_("step", "Impulse"),
                            N_("Impulse is the change of momentum"),
                            N_("The impulse on a body is its mass times its change of velocity."),
                            .ideas = IDEA_IMPULSE},
    [TOPIC_FORCE] = {"force", NC_("step", "Force"), N_("Impulse is force times time"),
                     N_("The mean force is the steady force that would give the same impulse in "
                        "the same time."),
                     .ideas = IDEA_FORCE},
    [TOPIC_ENERGY_LOST] = {ENERGY, N_("The kinetic energy lost"),
                           N_("It is the total kinetic energy before, less the total after."),
                           .ideas = IDEA_ENERGY},
    [TOPIC_ENERGY_RELEASED] =
        {ENERGY, N_("The energy released"),
         N_("It becomes kinetic energy, so it is the total after, less the total before."),
         .ideas = IDEA_ENERGY},
    [TOPIC_SHARE] = {ENERGY, N_("The share of the energy that is lost"), .ideas = IDEA_ENERGY,
                     MINOR},
    [TOPIC_PARTING] =
        {"parting", NC_("step", "Parting"), N_("Parting speed"),
         N_("It is the difference of the velocities after, along the line of the push."),
         .ideas = IDEA_RESTITUTION},
    [TOPIC_WORK] =
        {"work", NC_("step", "Work"), N_("Work is the change of kinetic energy"),
         N_("The force is taken as steady, so the work that it does is force times distance."),
         .ideas = IDEA_ENERGY},
    [TOPIC_MEAN_SPEED] =
        {"distance", NC_("step", "Distance"), N_("Distance is mean speed times time"),
         N_("The speed changes steadily, so its mean is half way between the first and the last."),
         .ideas = 0},
    [TOPIC_ANGLE] =
        {"angle", NC_("step", "Angle"), N_("The angle between two velocities"),
         N_("Their scalar product is the product of their speeds and the cosine of that angle."),
         .ideas = 0},
    [TOPIC_WALL_ANGLE] = {"angle", NC_("step", "Angle"), N_("The angle to the wall"),
                          N_("Its tangent is the speed across the wall over the speed along it."),
                          .ideas = 0},
    [TOPIC_STRAIGHT] = {"direction", NC_("step", "Direction"), N_("The direction does not change"),
                        MINOR},
    [TOPIC_FRICTION] = {"friction", NC_("step", "Friction"), N_("Friction slows it"),
                        N_("The friction is <i>μmg</i>, so whatever its mass the body slows at the "
                           "rate <i>μg</i>."),
                        .ideas = 0},
    [TOPIC_COAST] = {"coast", NC_("step", "Coast"), N_("With no friction, it keeps its velocity"),
                     .ideas = 0},
    [TOPIC_FLIGHT] =
        {"flight", NC_("step", "Flight"), N_("Free flight"),
         N_("Only gravity acts, so the vertical velocity changes at the rate <i>g</i>."),
         .ideas = 0},
    [TOPIC_TOP] = {"top", NC_("step", "Top"), N_("At the top it has stopped rising"), MINOR},
    [TOPIC_RETURN] = {"height", NC_("step", "Height"), N_("It comes down as far as it went up"),
                      MINOR},
    [TOPIC_LEVEL] = {"level", NC_("step", "Level"),
                     N_("Gravity leaves the level velocity as it is"), MINOR},
    [TOPIC_SWING] = {ENERGY, N_("Energy is conserved in the swing"),
                     N_("Kinetic energy is exchanged with the potential energy <i>mgh</i>, and the "
                        "mass cancels."),
                     .ideas = 0},
    [TOPIC_STRING] = {"height", NC_("step", "Height"), N_("The height, from the string’s angle"),
                      MINOR},
    [TOPIC_SPRING] = {ENERGY, N_("The spring stores the kinetic energy"),
                      N_("When the body has stopped, all its kinetic energy is in the spring."),
                      .ideas = 0},
    [TOPIC_AT_REST] = {"rest", NC_("step", "At Rest"), N_("It ends at rest"), MINOR},
};

const Topic *topic_get(TopicId id)
{
    return &TOPICS[id];
}
