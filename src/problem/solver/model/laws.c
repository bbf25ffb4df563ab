#include "problem/solver/model/laws.h"

#include <glib/gi18n.h>

#define OBLIQUE (IS_IN_PLANE | HAS_AXIS)
#define BLOW (HAS(IMPULSE) | HAS(FORCE) | HAS(TIME) | HAS(CRUSH) | HAS(TRAVEL))
#define BEFORE "Σ{½ m# S#}"
#define AFTER "Σ'{½ m#' S#'}"
#define MUST(condition, ...)                                                                       \
    {                                                                                              \
        .source = condition, .use = USE_MUST, __VA_ARGS__                                          \
    }
#define SHOULD(condition, ...)                                                                     \
    {                                                                                              \
        .source = condition, .use = USE_SHOULD, __VA_ARGS__                                        \
    }
#define RATHER(condition, ...)                                                                     \
    {                                                                                              \
        .source = condition, .use = USE_RATHER, __VA_ARGS__                                        \
    }

static const char NOT_CLOSING[] = N_("There is no collision, since the bodies are not closing.");
static const char MISSES_WALL[] =
    N_("There is no collision, since the body is not closing on the wall.");
static const char PULLS[] = N_("The impact would have to pull, and it can only push.");
static const char NOT_MOVING[] = N_("The body would not be moving.");
static const char TURNS_BACK[] = N_("The body would have to stop and turn back.");

bool fault_is_not_closing(const char *fault)
{
    return fault == NOT_CLOSING || fault == MISSES_WALL;
}

/* What an impact of any kind may be asked. */
static const Rule IMPACT[] = {
    {TOPIC_IMPULSE, .source = "J_ = m1p (v1_' - v1_)", .only = IS_DIRECTED},
    {TOPIC_FORCE, .source = "J_ = F_ t", .only = IS_DIRECTED},
    {TOPIC_IMPULSE, .source = "J = σ m1p (v1n - v1n')", .only = HAS_AXIS, .never = IS_DIRECTED,
     .needs = BLOW},
    {TOPIC_IMPULSE, .source = "J = σ m2p (v2n' - v2n)", .only = HAS_AXIS | IS_PAIR,
     .never = IS_DIRECTED, .needs = BLOW, .use = USE_SPARE},
    {TOPIC_IMPULSE, .source = "J = m1p D1", .never = HAS_AXIS | IS_DIRECTED, .needs = BLOW},
    {TOPIC_IMPULSE, .source = "J = m2p D2", .only = IS_PAIR,
     .never = HAS_AXIS | IS_DIRECTED | IS_ON_TRACK, .needs = BLOW, .use = USE_SPARE},
    {TOPIC_FORCE, .source = "F t = J", .never = IS_DIRECTED, .needs = BLOW},
    {TOPIC_SHARE, .source = "L = f (" BEFORE ")", .only = HAS_SHARE},
    {TOPIC_ENERGY_RELEASED, .source = "R = " AFTER " - (" BEFORE ")", .only = HAS(ENERGY_RELEASED)},
    {0},
};

static const Rule LOSS[] = {
    {TOPIC_WORK, .source = "F d = L", .only = HAS(CRUSH)},
    {TOPIC_ENERGY_LOST, .source = "L = " BEFORE " - (" AFTER ")",
     .needs = HAS(ENERGY_LOST) | HAS(CRUSH)},
    {0},
};

/* A smooth body is pushed straight back along the normal, so its change of velocity shows it. */
static const Rule SMOOTH[] = {
    {TOPIC_NORMAL, .source = "tan θ = Δ1t/Δ1n", .only = LACKS_AXIS | HAS(NORMAL)},
    MUST("0 > Δ1n cos θ + Δ1t sin θ", .only = LACKS_AXIS | HAS(NORMAL), .fault = PULLS),
    {TOPIC_NORMAL, .source = "θ = atan2(-Δ1t, -Δ1n)", .only = LACKS_AXIS,
     .never = HAS(NORMAL) | IS_CROWD, .needs = HAS(NORMAL)},
    {TOPIC_ACROSS, .source = "v#t' = v#t", .only = OBLIQUE},
    {0},
};

static const Rule REBOUND[] = {
    MUST("σ (v1n - v1n') > 0", .only = HAS_AXIS, .fault = PULLS),
    SHOULD("1 ≥ e", .fault = N_("The restitution is over 1, so kinetic energy is gained.")),
    {0},
};

static const Rule BOUNCE[] = {
    MUST("σ (v1n - v2n) > 0", .only = HAS_AXIS, .fault = NOT_CLOSING),
    MUST("0 > (v1n - v2n) Δ1n + (v1t - v2t) Δ1t", .only = LACKS_AXIS, .fault = NOT_CLOSING),
    {TOPIC_MOMENTUM, .source = "m1 v1n + m2 v2n = m1 v1n' + m2 v2n'", .only = HAS_AXIS},
    {TOPIC_MOMENTUM, .source = "m1 v1_ + m2 v2_ = m1 v1_' + m2 v2_'", .only = LACKS_AXIS},
    {TOPIC_ELASTIC, .source = "σ (v2n' - v1n') = σ (v1n - v2n)", .only = HAS_AXIS | IS_ELASTIC},
    {TOPIC_RESTITUTION, .source = "σ (v2n' - v1n') = e (σ (v1n - v2n))", .only = HAS_AXIS,
     .never = IS_ELASTIC},
    {TOPIC_ENERGY_KEPT, .source = BEFORE " = " AFTER, .only = LACKS_AXIS | IS_ELASTIC},
    {TOPIC_ALONG_PUSH,
     .source = "(v2n' - v1n') Δ1n + (v2t' - v1t') Δ1t = e ((v1n - v2n) Δ1n + (v1t - v2t) Δ1t)",
     .only = LACKS_AXIS, .never = IS_ELASTIC},
    SHOULD("e ≥ 0",
           .fault = N_("The bodies are still closing afterwards, so one goes through the other.")),
    {TOPIC_PARTING, .source = "w = σ (v2n' - v1n')", .only = HAS_AXIS, .needs = HAS(PARTING_SPEED)},
    {TOPIC_PARTING, .source = "w = ((v1n' - v2n') Δ1n + (v1t' - v2t') Δ1t)/D1", .only = LACKS_AXIS,
     .needs = HAS(PARTING_SPEED)},
    {TOPIC_ANGLE, .source = "v1n' v2n' + v1t' v2t' = V1' V2' cos γ", .only = HAS(ANGLE_BETWEEN)},
    MUST("S#' > 0", .only = HAS(ANGLE_BETWEEN), .fault = NOT_MOVING),
    {0},
};

static const Rule WALL[] = {
    MUST("σ v1n > 0", .only = HAS_AXIS, .fault = MISSES_WALL),
    MUST("0 > v1n Δ1n + v1t Δ1t", .never = HAS_AXIS, .fault = MISSES_WALL),
    SHOULD("ρ v1n > 0", .only = IS_ON_LINE | HAS_SIDE, .never = HAS(NORMAL)),
    {TOPIC_REBOUND, .source = "v1n' = -e v1n", .only = HAS_AXIS},
    {TOPIC_REBOUND, .source = "v1_' = -e v1_", .only = IS_SQUARE_ON},
    {TOPIC_ALONG_PUSH, .source = "v1n' Δ1n + v1t' Δ1t = -e (v1n Δ1n + v1t Δ1t)",
     .only = LACKS_AXIS},
    SHOULD("e ≥ 0", .fault = N_("The body goes on through the wall. If it rebounds, its velocity "
                                "after needs the opposite sign.")),
    {TOPIC_PARTING, .source = "w = -σ v1n'", .only = HAS_AXIS, .needs = HAS(PARTING_SPEED)},
    {TOPIC_PARTING, .source = "w = (v1n' Δ1n + v1t' Δ1t)/D1", .never = HAS_AXIS,
     .needs = HAS(PARTING_SPEED)},
    {TOPIC_WALL_ANGLE, .source = "tan α = σ v1n/(τ v1t)", .only = HAS(ANGLE_BEFORE),
     .never = IS_ANGLED},
    {TOPIC_WALL_ANGLE, .source = "tan β = -σ v1n'/(τ v1t')", .only = HAS(ANGLE_AFTER)},
    MUST("τ v1t ≥ 0", .needs = HAS(ANGLE_BEFORE) | HAS(ANGLE_AFTER), .fault = TURNS_BACK),
    RATHER("τ > 0", .needs = HAS(ANGLE_BEFORE) | HAS(ANGLE_AFTER)),
    {0},
};

static const Rule STICK[] = {
    {TOPIC_STICK, .source = "Σ{m# v#_} = m1' v1_'", .never = IS_ON_TRACK},
    {TOPIC_TRACK, .source = "Σ{m# v#x} = m1' v1x'", .only = IS_ON_TRACK},
    {TOPIC_TRACK, .source = "v1y' = 0", .only = IS_ON_TRACK | IS_IN_PLANE},
    MUST("σ (v1n - v2n) > 0", .only = IS_ON_LINE | IS_PAIR, .fault = NOT_CLOSING),
    MUST("(v1x - v2x) cos θ + (v1y - v2y) sin θ > 0", .only = IS_IN_PLANE | IS_PAIR | HAS(NORMAL),
         .fault = NOT_CLOSING),
    {0},
};

static const Rule EXPLODE[] = {
    {TOPIC_EXPLODE, .source = "m1 v1n = Σ'{m#' v#n'}", .only = OBLIQUE},
    {TOPIC_EXPLODE, .source = "m1 v1_ = Σ'{m#' v#_'}", .never = HAS_AXIS},
    {TOPIC_EXPLODE, .source = "m1 v1n = Σ'{m#' v#n'}", .only = IS_ON_LINE},
    {TOPIC_ENERGY_RELEASED, .source = "R = " AFTER " - (" BEFORE ")", .never = HAS(ENERGY_RELEASED),
     .needs = HAS(CRUSH)},
    {TOPIC_WORK, .source = "F d = R", .only = HAS(CRUSH)},
    {TOPIC_PARTING, .source = "w = σ (v2n' - v1n')", .only = HAS_AXIS | IS_PAIR,
     .needs = HAS(PARTING_SPEED)},
    {TOPIC_PARTING, .source = "w² = (v2n' - v1n')² + (v2t' - v1t')²",
     .only = LACKS_AXIS | HAS(PARTING_SPEED)},
    {TOPIC_PARTING, .source = "w = √((v2n' - v1n')² + (v2t' - v1t')²)",
     .only = LACKS_AXIS | IS_PAIR, .never = HAS(PARTING_SPEED), .needs = HAS(PARTING_SPEED)},
    MUST("σ (v2n' - v1n') > 0", .only = HAS_AXIS | IS_PAIR,
         .fault = N_("The pieces would not fly apart.")),
    RATHER("σ > 0", .only = IS_ON_LINE | IS_PAIR,
           .fault = N_("The first body is taken to be on the left, or below.")),
    {0},
};

/* Here σ is the direction against the force, and ω is 1 where the force slows the body. */
static const Rule PUSH[] = {
    {TOPIC_WORK, .source = "F d = ω (½ m1 S1 - ½ m1 S1')", .only = HAS(TRAVEL), .never = HAS(TIME)},
    {TOPIC_MEAN_SPEED, .source = "d = ½ (U1 + U1') t", .only = HAS(TRAVEL) | HAS(TIME)},
    MUST("ω σ (v1n + v1n') > 0", .only = IS_ON_LINE | HAS(TRAVEL), .never = HAS(TIME) | IS_DIRECTED,
         .fault = NOT_MOVING),
    MUST("0 > ω Fn (v1n + v1n')", .only = IS_ON_LINE | HAS(TRAVEL) | IS_DIRECTED,
         .never = HAS(TIME), .fault = NOT_MOVING),
    {TOPIC_STRAIGHT, .source = "v1x v1y' = v1y v1x'", .only = LACKS_AXIS | HAS(TRAVEL),
     .never = IS_DIRECTED},
    SHOULD("v1n v1n' ≥ 0", .only = HAS(TRAVEL)),
    RATHER("σ v1n ≥ 0", .only = IS_ON_LINE, .never = IS_DIRECTED,
           .needs = HAS(IMPULSE) | HAS(FORCE),
           .fault = N_("The force is taken to act against the motion. A + or − before it gives its "
                       "direction.")),
    RATHER("0 > σ", .only = IS_ON_LINE | IS_AT_REST, .never = IS_DIRECTED,
           .fault = N_("The force is taken to act in the positive direction. A + or − before it "
                       "gives its direction.")),
    {0},
};

static const Rule SLIDE[] = {
    MUST("U1 > 0", .fault = NOT_MOVING),
    MUST("U1' ≥ 0", .fault = TURNS_BACK),
    {TOPIC_COAST, .source = "v1_' = v1_", .only = IS_SMOOTH},
    {TOPIC_COAST, .source = "d = U1 t", .only = IS_SMOOTH},
    {TOPIC_FRICTION, .source = "S1' = S1 - 2 μ g d", .never = IS_SMOOTH | KNOWS_TIME},
    {TOPIC_FRICTION, .source = "U1' = U1 - μ g t", .only = KNOWS_TIME, .never = IS_SMOOTH},
    {TOPIC_MEAN_SPEED, .source = "d = ½ (U1 + U1') t", .only = HAS(TIME), .never = IS_SMOOTH},
    {TOPIC_STRAIGHT, .source = "v1x v1y' = v1y v1x'", .only = IS_IN_PLANE,
     .never = IS_SMOOTH | KEEPS_DIRECTION},
    MUST("v1x v1x' + v1y v1y' ≥ 0", .only = IS_IN_PLANE, .never = KEEPS_DIRECTION,
         .fault = TURNS_BACK),
    {0},
};

static const Rule FLIGHT[] = {
    {TOPIC_LEVEL, .source = "v1x' = v1x", .only = IS_IN_PLANE},
    {TOPIC_FLIGHT, .source = "t = (v1y - v1y')/g", .needs = HAS(TIME)},
    {0},
};

static const Rule DESCENT[] = {
    {TOPIC_RETURN, .source = "h = H", .only = RETURNS},
    {0},
};

static const Rule FALL[] = {
    {TOPIC_FLIGHT, .source = "v1y'² = v1y² + 2 g h", .use = USE_LAW},
    MUST("0 > v1y'", .fault = N_("A fall must end moving down, and up is positive.")),
    RATHER("0 ≥ v1y", .fault = N_("The body is taken to be thrown down, and not up.")),
    {0},
};

static const Rule RISE[] = {
    {TOPIC_TOP, .source = "v1y' = 0", .use = USE_LAW},
    {TOPIC_FLIGHT, .source = "v1y² = 2 g h", .use = USE_LAW},
    MUST("v1y > 0", .never = IS_SMOOTH,
         .fault = N_("The body cannot rise, since it is not moving up.")),
    {0},
};

static const Rule STRING[] = {
    {TOPIC_STRING, .source = "h = l (1 - cos ψ)", .needs = HAS(STRING_LENGTH) | HAS(SWING_ANGLE),
     .use = USE_LAW},
    {0},
};

static const Rule SWING_DOWN[] = {
    {TOPIC_SWING, .source = "S1' = S1 + 2 g h", .use = USE_LAW},
    {TOPIC_SWING, .source = "v1y' = 0", .only = IS_IN_PLANE},
    RATHER("0 > ρ v1x'", .only = HAS_SIDE),
    RATHER("v1x' > 0", .never = HAS_SIDE),
    {0},
};

static const Rule SWING_UP[] = {
    {TOPIC_SWING, .source = "S1 = 2 g h", .use = USE_LAW},
    {0},
};

static const Rule SPRING[] = {
    {TOPIC_SPRING, .source = "½ m1 S1 = ½ k d²", .use = USE_LAW},
    {0},
};

static const Rule STOP[] = {
    {TOPIC_AT_REST, .source = "v1_' = 0", .use = USE_LAW},
    MUST("S1 > 0", .never = IS_SMOOTH, .fault = NOT_MOVING),
    {0},
};

const Rule *const *stage_get_rules(StageKind kind)
{
    static const Rule *const RULES[STAGE_KIND_COUNT][6] = {
        [STAGE_BOUNCE] = {SMOOTH, BOUNCE, REBOUND, IMPACT, LOSS},
        [STAGE_WALL] = {SMOOTH, WALL, REBOUND, IMPACT, LOSS},
        [STAGE_STICK] = {STICK, IMPACT, LOSS},
        [STAGE_EXPLODE] = {SMOOTH, EXPLODE, IMPACT},
        [STAGE_PUSH] = {SMOOTH, PUSH, IMPACT, LOSS},
        [STAGE_SLIDE] = {SLIDE},
        [STAGE_FALL] = {DESCENT, FALL, FLIGHT},
        [STAGE_RISE] = {RISE, FLIGHT},
        [STAGE_SWING_DOWN] = {DESCENT, STRING, SWING_DOWN},
        [STAGE_SWING_UP] = {STRING, SWING_UP, STOP},
        [STAGE_SPRING] = {SPRING, STOP},
    };
    return RULES[kind];
}
