#include "problem/old/rules.h"

#include <glib/gi18n.h>

#define MOMENTUM "Σ{m# v#_} = Σ{m# v#_'}"
#define RELATIVE_ENERGY "Elost = ½ m1 m2 (w² - w'²)/(m1 + m2)"
#define OBLIQUE (IF_PLANE | IF_AXIS)
#define DEFINITION (USE_FORWARDS | USE_AS_WRITTEN)

const Rule old_RULES[] = {
    {TOPIC_FALL, "V1² = 2 g h", .only = IF_FALL, .check = CHECK_SIDES},
    {TOPIC_RISE, "V1'² = 2 g h'", .only = IF_RISE, .never = IF_SECOND_RISES, .check = CHECK_SIDES},
    {TOPIC_RISE, "V2'² = 2 g h'", .only = IF_RISE | IF_SECOND_RISES, .check = CHECK_SIDES},

    {TOPIC_FORCE, "J1_ = F1_ Δt", .only = IF_PLANE | IF_PUSH_GIVEN},
    {TOPIC_IMPULSE, "J1_ = m1 (v1_' - v1_)", .only = IF_PLANE | IF_PUSH_GIVEN,
     .check = CHECK_SIDES},
    {TOPIC_IMPULSE, "J1_ = m1 Δv1_", .only = IF_PLANE | IF_ALONE,
     .never = IF_PUSH_GIVEN | IF_BOUNCE | IF_STICK, .use = USE_FORWARDS},

    {TOPIC_COMPONENTS, "v#x^ = V#^ cos φ#^", .only = IF_BY_ANGLE, .use = USE_AS_WRITTEN},
    {TOPIC_COMPONENTS, "v#y^ = V#^ sin φ#^", .only = IF_BY_ANGLE, .use = USE_AS_WRITTEN},
    {TOPIC_RECOMBINE, "v#x^ = v#n^ cos θ - v#t^ sin θ", .only = OBLIQUE, .never = IF_BY_ANGLE,
     .use = USE_FORWARDS},
    {TOPIC_RECOMBINE, "v#y^ = v#n^ sin θ + v#t^ cos θ", .only = OBLIQUE, .never = IF_BY_ANGLE,
     .use = USE_FORWARDS},
    {TOPIC_SPLIT, "v#n^ = V#^ cos (φ#^ - θ)", .only = OBLIQUE | IF_BY_ANGLE, .use = USE_FORWARDS},
    {TOPIC_SPLIT, "v#t^ = V#^ sin (φ#^ - θ)", .only = OBLIQUE | IF_BY_ANGLE, .use = USE_FORWARDS},
    {TOPIC_SPLIT, "v#n^ = v#x^ cos θ + v#y^ sin θ", .only = OBLIQUE, .never = IF_BY_ANGLE,
     .check = CHECK_SPEED},
    {TOPIC_SPLIT, "v#t^ = v#y^ cos θ - v#x^ sin θ", .only = OBLIQUE, .never = IF_BY_ANGLE,
     .check = CHECK_SPEED},
    {TOPIC_TANGENT, "v#t' = v#t", .only = OBLIQUE | IF_NORMAL_GIVEN, .check = CHECK_SPEED},
    {TOPIC_TANGENT, "v#t' = v#t", .only = OBLIQUE | IF_ALONE, .never = IF_NORMAL_GIVEN,
     .check = CHECK_SPEED},
    {TOPIC_TANGENT, "v#t' = v#t", .only = OBLIQUE | IF_PAIR, .never = IF_NORMAL_GIVEN},
    {TOPIC_DIRECTION, "v#t^ = V#^ sin (φ#^ - θ)", .only = OBLIQUE | IF_BY_ANGLE,
     .check = CHECK_SPEED},
    {TOPIC_DIRECTION, "v#n^ = V#^ cos (φ#^ - θ)", .only = OBLIQUE | IF_BY_ANGLE,
     .check = CHECK_SPEED},

    {TOPIC_MOMENTUM, "Σ{m# v#n} = Σ{m# v#n'}", .only = IF_PLANE | IF_BOUNCE | IF_PAIR},
    {TOPIC_EXPLODE, "Σ{m# v#n} = Σ{m# v#n'}", .only = IF_PLANE | IF_EXPLODE | IF_PAIR},
    {TOPIC_MOMENTUM, MOMENTUM, .only = IF_BOUNCE, .never = IF_ALONE, .check = CHECK_MOMENTUM},
    {TOPIC_STICK, MOMENTUM, .only = IF_STICK, .never = IF_ALONE, .check = CHECK_MOMENTUM},
    {TOPIC_EXPLODE, MOMENTUM, .only = IF_EXPLODE, .check = CHECK_MOMENTUM},

    {TOPIC_ELASTIC, "[v2*' - v1*'] = [v1* - v2*]", .only = IF_BOUNCE | IF_ELASTIC,
     .check = CHECK_CLOSING, .use = USE_SUBSTITUTE},
    {TOPIC_RESTITUTION, "[v2*' - v1*'] = e [v1* - v2*]", .only = IF_BOUNCE, .never = IF_ELASTIC,
     .check = CHECK_CLOSING, .use = USE_SUBSTITUTE},
    {TOPIC_CLOSING, "w = [v1* - v2*]", .only = IF_AXIS, .never = IF_EXPLODE, .use = USE_SUBSTITUTE},
    {TOPIC_PARTING, "w' = [v2*' - v1*']", .only = IF_AXIS, .never = IF_STICK,
     .check = CHECK_CLOSING, .use = USE_SUBSTITUTE},

    {TOPIC_CHANGE, "Δv#_ = v#_' - v#_", .never = 0},
    /* With no angle in it, this keeps a fraction exact. */
    {TOPIC_ALONG_PUSH, "e = -(v1x' Δv1x + v1y' Δv1y)/(v1x Δv1x + v1y Δv1y)",
     .only = IF_PLANE | IF_BOUNCE | IF_ALONE,
     .never = IF_NORMAL_GIVEN | IF_ELASTIC | IF_BY_ANGLE | IF_PARTING_GIVEN, .use = USE_FORWARDS},
    {TOPIC_CHANGE, "ΔV#² = Δv#x² + Δv#y²", .only = IF_PLANE, .never = IF_NORMAL_GIVEN,
     .check = CHECK_SIDES},
    {TOPIC_NORMAL, "θ = φ2'", .only = OBLIQUE | IF_PAIR | IF_SECOND_STILL,
     .use = USE_LAST | DEFINITION},
    {TOPIC_NORMAL, "θ = atan2(-Δv1y, -Δv1x)", .only = OBLIQUE, .use = DEFINITION},
    {TOPIC_NORMAL, "θ = atan2(Δv2y, Δv2x)", .only = OBLIQUE | IF_PAIR, .use = DEFINITION},
    {TOPIC_NORMAL, "θ = φ1' - π", .only = OBLIQUE | IF_FIRST_STILL, .use = USE_LAST | DEFINITION},

    {TOPIC_IMPULSE, "J = m# ΔV#", .only = IF_PLANE, .never = IF_NORMAL_GIVEN | IF_CROWD,
     .check = CHECK_SIDES},
    {TOPIC_IMPULSE, "J = m1 [v1* - v1*']", .only = IF_AXIS, .check = CHECK_SIDES},
    {TOPIC_IMPULSE, "J = m2 [v2*' - v2*]", .only = IF_AXIS | IF_PAIR, .check = CHECK_SIDES},

    {TOPIC_RELATIVE_ENERGY, RELATIVE_ENERGY, .only = IF_AXIS | IF_PAIR | IF_LOPSIDED},
    {TOPIC_ENERGY, "E = Σ{½ m# V#²}", .check = CHECK_ENERGY},
    {TOPIC_ENERGY, "E' = Σ{½ m# V#'²}", .check = CHECK_ENERGY},
    {TOPIC_ENERGY, "Elost = E - E'", .check = CHECK_ENERGY},
    {TOPIC_SHARE, "Elost = f E", .only = IF_SHARE_GIVEN, .check = CHECK_ENERGY},
    {TOPIC_SHARE, "f = Elost/E", .never = IF_SHARE_GIVEN | IF_GAIN, .use = USE_FORWARDS},
    {TOPIC_ENERGY, "Elost = Σ{½ m# v#n²} - (Σ{½ m# v#n'²})", .only = OBLIQUE | IF_NORMAL_GIVEN},
    {TOPIC_ENERGY_KEPT, "Σ{½ m# V#²} = Σ{½ m# V#'²}", .only = IF_PLANE | IF_ELASTIC,
     .never = IF_NORMAL_GIVEN},
    {TOPIC_WORK, "F d = Elost", .only = IF_DISTANCE, .never = IF_GAIN, .check = CHECK_SIDES},
    {TOPIC_WORK, "F d = Ereleased", .only = IF_DISTANCE | IF_GAIN, .check = CHECK_SIDES},
    {TOPIC_FORCE, "J = F Δt", .never = IF_CROWD, .check = CHECK_SIDES},

    {TOPIC_SPEED, "V#^² = v#x^² + v#y^²", .only = IF_PLANE, .never = IF_BY_ANGLE,
     .check = CHECK_SIDES, .use = USE_AS_WRITTEN},
    {TOPIC_SPEED, "φ#^ = atan2(v#y^, v#x^)", .only = IF_PLANE, .never = IF_BY_ANGLE,
     .use = DEFINITION},
    {TOPIC_SPEED, "v#^ = V#^ or -V#^", .only = IF_LINE | IF_SPEED_GIVEN, .check = CHECK_SIDES,
     .use = DEFINITION},
    {TOPIC_DEFLECTION, "φ#' = φ# + δ# or φ# - δ#", .only = IF_TURN_GIVEN, .check = CHECK_ANGLE},
    {TOPIC_DEFLECTION,
     "δ# = φ#' - φ# or φ# - φ#' or τ + φ#' - φ# or τ + φ# - φ#' or φ#' - φ# - τ or φ# - φ#' - τ",
     .only = IF_PLANE, .never = IF_TURN_GIVEN, .use = DEFINITION},

    {TOPIC_ALONG_PUSH,
     "(v2x' - v1x') (v1x' - v1x) + (v2y' - v1y') (v1y' - v1y) = "
     "e ((v1x - v2x) (v1x' - v1x) + (v1y - v2y) (v1y' - v1y))",
     .only = IF_PLANE | IF_BOUNCE, .never = IF_NORMAL_GIVEN | IF_ELASTIC, .use = USE_LAST},
    {TOPIC_RELATIVE_ENERGY, RELATIVE_ENERGY, .only = IF_AXIS | IF_PAIR, .use = USE_LAST},
    {TOPIC_RELATIVE_ENERGY, "Elost = ½ m1 m2 (1 - e²) w²/(m1 + m2)", .only = IF_BOUNCE | IF_PAIR,
     .use = USE_LAST},
    {TOPIC_RESTITUTION, "w' = e w", .only = IF_BOUNCE, .use = USE_LAST},
    {TOPIC_RELATIVE_ENERGY, "Elost = ½ m1 m2 ((v1x - v2x)² + (v1y - v2y)²)/(m1 + m2)",
     .only = IF_PLANE | IF_STICK | IF_PAIR, .use = USE_LAST},
    {TOPIC_IMPULSE, "J = m1 [-Δv1]", .only = IF_LINE | IF_ALONE, .use = USE_LAST},
    {TOPIC_MEAN_SPEED, "Elost = ½ J (w - w')", .only = IF_AXIS, .use = USE_LAST},
    {TOPIC_MEAN_SPEED, "d = ½ (w - w') Δt", .only = IF_AXIS | IF_DISTANCE, .never = IF_GAIN,
     .use = USE_LAST},
    {TOPIC_MEAN_SPEED, "d = ½ (w' - w) Δt", .only = IF_AXIS | IF_DISTANCE | IF_GAIN,
     .use = USE_LAST},
    {TOPIC_STICK, "Σ{m# (v#y cos φ1' - v#x sin φ1')} = 0", .only = IF_PLANE | IF_STICK,
     .never = IF_ALONE, .use = USE_LAST},
    {TOPIC_SPEED, "V#^² = v#n^² + v#t^²", .only = OBLIQUE, .never = IF_BY_ANGLE,
     .use = USE_LAST | USE_AS_WRITTEN},
    {TOPIC_NORMAL, "θ = φ#^ - atan2(v#t^, v#n^)", .only = OBLIQUE, .use = USE_LAST | DEFINITION},

    /* Where a speed is known but no direction, these are linear in the components. */
    {TOPIC_ENERGY, "E' = Σ{½ m# V#'²}", .only = IF_PLANE, .use = USE_LAST | USE_AS_WRITTEN},
    {TOPIC_ENERGY_KEPT, "E = Σ{½ m# V#'²}", .only = IF_PLANE | IF_ELASTIC, .never = IF_NORMAL_GIVEN,
     .use = USE_LAST | USE_AS_WRITTEN},
    {TOPIC_TRIANGLE,
     "m%² V%'² = (m1 v1x + m2 v2x)² + (m1 v1y + m2 v2y)² + m#² V#'² - "
     "2 m# ((m1 v1x + m2 v2x) v#x' + (m1 v1y + m2 v2y) v#y')",
     .only = IF_PLANE | IF_PAIR | IF_SPEED_GIVEN, .never = IF_STICK | IF_BY_ANGLE,
     .use = USE_LAST | USE_AS_WRITTEN},
    {TOPIC_TRIANGLE, "(m1 + m2)² V1'² = m1² V1² + m2² V2² + 2 m1 m2 (v1x v2x + v1y v2y)",
     .only = IF_PLANE | IF_PAIR | IF_STICK | IF_SPEED_GIVEN, .never = IF_BY_ANGLE, .use = USE_LAST},
    {TOPIC_CIRCLE,
     "(m1 + m2) (V#'² + V#² - 2 (v#x v#x' + v#y v#y')) = "
     "(1 + e) m% ((v%x - v#x) (v#x' - v#x) + (v%y - v#y) (v#y' - v#y))",
     .only = IF_PLANE | IF_BOUNCE | IF_PAIR | IF_SPEED_GIVEN,
     .never = IF_NORMAL_GIVEN | IF_ELASTIC | IF_BY_ANGLE, .use = USE_LAST},
    {TOPIC_ALONG_PUSH, "V1'² - e V1² = (1 - e) (v1x v1x' + v1y v1y')",
     .only = IF_PLANE | IF_BOUNCE | IF_ALONE | IF_SPEED_GIVEN,
     .never = IF_NORMAL_GIVEN | IF_ELASTIC | IF_BY_ANGLE, .use = USE_LAST},
};

const size_t RULE_COUNT = G_N_ELEMENTS(old_RULES);

const Topic old_TOPICS[TOPIC_COUNT] = {
    [TOPIC_FALL] = {.name = "fall",
                    NC_("step", "Fall"),
                    N_("Energy is conserved in the fall"),
                    N_("In a fall from rest, the potential energy <i>mgh</i> becomes kinetic "
                       "energy, and the mass cancels. Weight is ignored during the impact "
                       "itself.")},
    [TOPIC_RISE] = {.name = "rise",
                    NC_("step", "Height"),
                    N_("Energy is conserved in the rise"),
                    N_("After the impact, kinetic energy becomes the potential energy <i>mgh</i> "
                       "at the top, and the mass cancels. Weight is ignored during the impact "
                       "itself.")},
    [TOPIC_DEFLECTION] = {.name = "deflection",
                          NC_("step", "Turn"),
                          N_("Deflection"),
                          N_("The deflection <i>δ</i> is the angle between a ball’s directions "
                             "before and after."),
                          true},
    [TOPIC_COMPONENTS] = {.name = "components",
                          NC_("step", "Components"),
                          N_("From speed and angle to components"),
                          N_("The angle <i>φ</i> is measured anticlockwise from the <i>x</i> "
                             "axis."),
                          true},
    [TOPIC_CHANGE] = {.name = "change",
                      NC_("step", "Change"),
                      N_("Change of velocity"),
                      N_("A change of velocity is the velocity after, less the velocity before."),
                      true},
    [TOPIC_NORMAL] = {.name = "normal",
                      NC_("step", "Normal"),
                      N_("The push is along the normal"),
                      N_("With no friction, a velocity changes only along the <n>normal</n>. So "
                         "the change gives the normal’s angle, <i>θ</i>.")},
    [TOPIC_SPLIT] = {.name = "split",
                     NC_("step", "Split"),
                     N_("Split each velocity"),
                     N_("The push acts along the <n>normal</n>, at the angle <i>θ</i>. So take "
                        "each velocity’s parts along the normal and along the <t>tangent</t>.")},
    [TOPIC_TANGENT] = {.name = "tangent",
                       NC_("step", "Tangent"),
                       N_("The tangent parts are unchanged"),
                       N_("With no friction, nothing pushes along the <t>tangent</t>."),
                       true},
    [TOPIC_DIRECTION] = {"direction", NC_("step", "Direction"), N_("One part gives the speed"),
                         N_("A velocity’s direction fixes the ratio of each part to the whole."),
                         true},
    [TOPIC_CIRCLE] =
        {.name = "restitution",
         NC_("step", "Restitution"),
         N_("Momentum and restitution together"),
         N_("By these two laws, a ball’s change of velocity is 1 + <i>e</i> times the other ball’s "
            "share of the mass, times the closing speed in the direction of that change.")},
    [TOPIC_MOMENTUM] = {.name = "momentum",
                        NC_("step", "Momentum"),
                        N_("Momentum is conserved"),
                        N_("The two bodies push each other equally and oppositely, so the "
                           "momentum that one loses, the other gains.")},
    [TOPIC_STICK] = {.name = "momentum",
                     NC_("step", "Momentum"),
                     N_("Momentum is conserved"),
                     N_("The bodies push only on each other, so their total momentum is the same "
                        "after as before. They stick, so they share one velocity after.")},
    [TOPIC_EXPLODE] = {.name = "momentum",
                       NC_("step", "Momentum"),
                       N_("Momentum is conserved"),
                       N_("The pieces push only on each other, so their total momentum is the "
                          "same after as before. They start as one body, with one velocity.")},
    [TOPIC_TRIANGLE] = {.name = "triangle",
                        NC_("step", "Triangle"),
                        N_("The momenta form a triangle"),
                        N_("Momentum is conserved, so the two momenta add up to the total. The "
                           "cosine rule for that triangle needs only the sizes of its sides.")},
    [TOPIC_CLOSING] = {.name = "relative-speed",
                       NC_("step", "Closing"),
                       N_("Closing speed"),
                       N_("The speed at which two bodies close is the difference of their "
                          "velocities before, along the line of the push.")},
    [TOPIC_PARTING] = {.name = "relative-speed",
                       NC_("step", "Parting"),
                       N_("Parting speed"),
                       N_("The speed at which two bodies part is the difference of their "
                          "velocities after, along the line of the push.")},
    [TOPIC_RESTITUTION] = {.name = "restitution",
                           NC_("step", "Restitution"),
                           N_("Newton’s law of restitution"),
                           N_("Along the line of the push, the parting speed is <i>e</i> times "
                              "the closing speed.")},
    [TOPIC_ELASTIC] = {.name = "restitution",
                       NC_("step", "Elastic"),
                       N_("The collision is elastic"),
                       N_("Kinetic energy is conserved, so along the line of the push the parting "
                          "speed equals the closing speed.")},
    [TOPIC_ALONG_PUSH] = {.name = "restitution",
                          NC_("step", "Restitution"),
                          N_("Newton’s law of restitution"),
                          N_("The <n>normal</n> is unknown, but it lies along the change of "
                             "velocity. So in that direction the parting speed is <i>e</i> times "
                             "the closing speed.")},
    [TOPIC_ENERGY_KEPT] = {.name = "elastic",
                           NC_("step", "Energy"),
                           N_("Kinetic energy is conserved"),
                           N_("The collision is elastic, so the total kinetic energy is the same "
                              "after as before.")},
    [TOPIC_IMPULSE] = {.name = "impulse",
                       NC_("step", "Impulse"),
                       N_("Impulse is the change of momentum"),
                       N_("By Newton’s second law, the impulse on a body equals its mass times "
                          "its change of velocity. <i>J</i> is the size of that impulse.")},
    [TOPIC_ENERGY] = {.name = "energy",
                      NC_("step", "Energy"),
                      N_("Kinetic energy before and after"),
                      N_("Each body has the kinetic energy ½<i>mv</i>². The totals before and "
                         "after differ by the energy that is lost or released.")},
    [TOPIC_SHARE] = {"share", NC_("step", "Share"), N_("The share of the energy that is lost"),
                     N_("The share <i>f</i> is the energy lost over the kinetic energy before."),
                     true},
    [TOPIC_RELATIVE_ENERGY] = {.name = "relative-energy",
                               NC_("step", "Energy"),
                               N_("Only the relative motion changes"),
                               N_("The centre of mass keeps its velocity, so the only kinetic "
                                  "energy that can change is that of the relative motion.")},
    [TOPIC_WORK] = {.name = "work",
                    NC_("step", "Work"),
                    N_("Work is the change of kinetic energy"),
                    N_("The force is taken as steady. The work that it does, which is force times "
                       "distance, equals the change of kinetic energy.")},
    [TOPIC_MEAN_SPEED] =
        {.name = "mean-speed",
         NC_("step", "Work"),
         N_("The impact acts at the mean speed"),
         N_("The relative speed changes from <i>w</i> closing to <i>w</i>′ parting. The distance "
            "covered and the work done both go by its mean.")},
    [TOPIC_FORCE] = {.name = "force",
                     NC_("step", "Force"),
                     N_("Impulse is force times time"),
                     N_("The mean force is the steady force that would give the same impulse in "
                        "the same time.")},
    [TOPIC_RECOMBINE] = {.name = "recombine",
                         NC_("step", "Recombine"),
                         N_("Put the parts back together"),
                         N_("The <n>normal</n> and <t>tangent</t> parts add up to the velocity "
                            "in <i>x</i> and <i>y</i>.")},
    [TOPIC_SPEED] = {.name = "speed",
                     NC_("step", "Speed"),
                     N_("Speed and direction"),
                     N_("A speed is the length of the velocity, and its direction <i>φ</i> is "
                        "measured anticlockwise from the <i>x</i> axis."),
                     true},
};
