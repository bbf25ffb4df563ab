#include "problem/stages.h"

#include "working/prose.h"

#include <glib/gi18n.h>

#define BLOW QUANTITY_IMPULSE, QUANTITY_FORCE, QUANTITY_TIME
#define SWING                                                                                      \
    {                                                                                              \
        QUANTITY_HEIGHT, QUANTITY_STRING_LENGTH, QUANTITY_SWING_ANGLE                              \
    }

/* Translators: in the headings, {1} and {2} are each a body's name, such as "P" or "Ball 1". */
static const StageInfo STAGES[STAGE_KIND_COUNT] = {
    {"bounce",
     2,
     2,
     {QUANTITY_RESTITUTION, QUANTITY_NORMAL, BLOW, QUANTITY_CRUSH, QUANTITY_ENERGY_LOST,
      QUANTITY_ENERGY_RELEASED, QUANTITY_PARTING_SPEED, QUANTITY_ANGLE_BETWEEN, QUANTITY_MOMENTUM},
     1,
     true,
     N_("Two bodies bounce"),
     NC_("step", "Bounce"),
     N_("{1} and {2} bounce")},
    {"wall",
     1,
     1,
     {QUANTITY_RESTITUTION, QUANTITY_NORMAL, QUANTITY_ANGLE_BEFORE, QUANTITY_ANGLE_AFTER, BLOW,
      QUANTITY_CRUSH, QUANTITY_ENERGY_LOST, QUANTITY_ENERGY_RELEASED, QUANTITY_PARTING_SPEED},
     1,
     true,
     N_("A body hits a wall or the floor"),
     NC_("step", "Wall"),
     N_("{1} hits a wall")},
    {"stick",
     2,
     MOST_BODIES,
     {BLOW, QUANTITY_CRUSH, QUANTITY_ENERGY_LOST, QUANTITY_NORMAL, QUANTITY_MOMENTUM},
     0,
     true,
     N_("Bodies stick together"),
     NC_("step", "Stick"),
     N_("{1} and {2} stick")},
    {"explode",
     2,
     MOST_BODIES,
     {QUANTITY_ENERGY_RELEASED, QUANTITY_PARTING_SPEED, BLOW, QUANTITY_NORMAL, QUANTITY_CRUSH,
      QUANTITY_MOMENTUM},
     0,
     true,
     N_("Bodies fly apart"),
     NC_("step", "Explosion"),
     N_("{1} and {2} fly apart")},
    {"push",
     1,
     1,
     {QUANTITY_FORCE, QUANTITY_TIME, QUANTITY_IMPULSE, QUANTITY_TRAVEL, QUANTITY_NORMAL,
      QUANTITY_ENERGY_LOST, QUANTITY_ENERGY_RELEASED},
     2,
     true,
     N_("A force pushes or stops a body"),
     NC_("step", "Push"),
     N_("{1} is pushed")},
    {"slide",
     1,
     1,
     {QUANTITY_FRICTION, QUANTITY_TRAVEL, QUANTITY_TIME},
     2,
     false,
     N_("A body slides"),
     NC_("step", "Slide"),
     N_("{1} slides")},
    {"fall",
     1,
     1,
     {QUANTITY_HEIGHT, QUANTITY_TIME},
     1,
     false,
     N_("A body falls"),
     NC_("step", "Fall"),
     N_("{1} falls")},
    {"rise",
     1,
     1,
     {QUANTITY_HEIGHT, QUANTITY_TIME},
     1,
     false,
     N_("A body rises through the air"),
     NC_("step", "Rise"),
     N_("{1} rises")},
    {"swing-down", 1, 1, SWING, 1, false, N_("A body swings or slides down"), NC_("step", "Swing"),
     N_("{1} swings down")},
    {"swing-up", 1, 1, SWING, 1, false, N_("A body swings or slides up"), NC_("step", "Swing"),
     N_("{1} swings up")},
    {"spring",
     1,
     1,
     {QUANTITY_STIFFNESS, QUANTITY_TRAVEL},
     2,
     false,
     N_("A spring stops a body"),
     NC_("step", "Spring"),
     N_("{1} squashes a spring")},
};

static const FactInfo FACTS[QUANTITY_KIND_COUNT] = {
    [QUANTITY_MASS] = {"mass", NC_("fact", "Mass"), MEASURE_MASS, SHAPE_NUMBER, "m"},
    [QUANTITY_VELOCITY] = {"velocity", NC_("fact", "Velocity"), MEASURE_SPEED, SHAPE_VECTOR, "v"},
    [QUANTITY_MOMENTUM] = {"momentum", NC_("fact", "Momentum"), MEASURE_IMPULSE, SHAPE_VECTOR, "p"},
    [QUANTITY_ENERGY] = {"energy", NC_("fact", "Kinetic energy"), MEASURE_ENERGY, SHAPE_NUMBER,
                         "E"},
    [QUANTITY_DEFLECTION] = {"deflection", NC_("fact", "Deflection"), MEASURE_ANGLE, SHAPE_NUMBER,
                             "δ"},
    [QUANTITY_GRAVITY] = {"gravity", NC_("fact", "Gravity"), MEASURE_ACCELERATION, SHAPE_NUMBER,
                          "g"},
    [QUANTITY_RESTITUTION] = {"restitution", NC_("fact", "Restitution"), MEASURE_PLAIN,
                              SHAPE_NUMBER, "e"},
    [QUANTITY_NORMAL] = {"normal", NC_("fact", "Direction of the normal"), MEASURE_ANGLE,
                         SHAPE_DIRECTION, "θ"},
    [QUANTITY_IMPULSE] = {"impulse", NC_("fact", "Impulse"), MEASURE_IMPULSE, SHAPE_VECTOR, "J"},
    [QUANTITY_FORCE] = {"force", NC_("fact", "Mean force"), MEASURE_FORCE, SHAPE_VECTOR, "F"},
    [QUANTITY_TIME] = {"time", NC_("fact", "Time"), MEASURE_TIME, SHAPE_NUMBER, "t"},
    [QUANTITY_CRUSH] = {"crush", NC_("fact", "Crush"), MEASURE_LENGTH, SHAPE_NUMBER, "d"},
    [QUANTITY_ENERGY_LOST] = {"energy-lost", NC_("fact", "Energy lost"), MEASURE_ENERGY,
                              SHAPE_NUMBER, "E"},
    [QUANTITY_ENERGY_RELEASED] = {"energy-released", NC_("fact", "Energy released"), MEASURE_ENERGY,
                                  SHAPE_NUMBER, "E"},
    [QUANTITY_PARTING_SPEED] = {"parting-speed", NC_("fact", "Parting speed"), MEASURE_SPEED,
                                SHAPE_NUMBER, "w"},
    [QUANTITY_ANGLE_BETWEEN] = {"angle-between", NC_("fact", "Angle between the paths"),
                                MEASURE_ANGLE, SHAPE_NUMBER, "γ"},
    [QUANTITY_ANGLE_BEFORE] = {"angle-before", NC_("fact", "Angle to the wall before"),
                               MEASURE_ANGLE, SHAPE_NUMBER, "α"},
    [QUANTITY_ANGLE_AFTER] = {"angle-after", NC_("fact", "Angle to the wall after"), MEASURE_ANGLE,
                              SHAPE_NUMBER, "β"},
    [QUANTITY_TRAVEL] = {"distance", NC_("fact", "Distance"), MEASURE_LENGTH, SHAPE_NUMBER, "d"},
    [QUANTITY_FRICTION] = {"friction", NC_("fact", "Coefficient of friction"), MEASURE_PLAIN,
                           SHAPE_NUMBER, "μ"},
    [QUANTITY_HEIGHT] = {"height", NC_("fact", "Height"), MEASURE_LENGTH, SHAPE_NUMBER, "h"},
    [QUANTITY_STRING_LENGTH] = {"length", NC_("fact", "Length of the string"), MEASURE_LENGTH,
                                SHAPE_NUMBER, "l"},
    [QUANTITY_SWING_ANGLE] = {"angle", NC_("fact", "Angle to the vertical"), MEASURE_ANGLE,
                              SHAPE_NUMBER, "ψ"},
    [QUANTITY_STIFFNESS] = {"stiffness", NC_("fact", "Stiffness"), MEASURE_STIFFNESS, SHAPE_NUMBER,
                            "k"},
};

const StageInfo *stage_get_info(StageKind kind)
{
    return &STAGES[kind];
}

bool stage_has_fact(StageKind stage, QuantityKind kind)
{
    const QuantityKind *fact = STAGES[stage].facts;
    while (*fact != QUANTITY_NONE && *fact != kind) {
        fact++;
    }
    return *fact != QUANTITY_NONE;
}

unsigned problem_find_first_impact(const Problem *problem)
{
    for (unsigned stage = 1; stage <= problem->stage_count; stage++) {
        if (stage_get_info(problem->stages[stage - 1].kind)->is_impact) {
            return stage;
        }
    }
    return 0;
}

const FactInfo *fact_get_info(QuantityKind kind)
{
    return &FACTS[kind];
}

/* "Bullet+Block" for a stuck body. */
static char *dup_group_name(const Problem *problem, unsigned stage, unsigned body, Casing casing)
{
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    GString *text = g_string_new(NULL);
    unsigned first[MOST_BODIES];
    problem_find_groups(problem, stage, first);
    for (unsigned member = 0; member < problem->body_count; member++) {
        if (first[member] == first[body]) {
            g_autofree char *name =
                ball_names_dup(names, member, text->len > 0 ? IN_SENTENCE : casing);
            g_string_append_printf(text, "%s%s", text->len > 0 ? " + " : "", name);
        }
    }
    return g_string_free(text, FALSE);
}

static bool lands(const Problem *problem, unsigned stage)
{
    const Stage *own = &problem->stages[stage - 1];
    const unsigned earlier = problem_find_stage(problem, stage, own->bodies[0], -1);
    return own->kind == STAGE_WALL && earlier > 0 &&
           problem->stages[earlier - 1].kind == STAGE_FALL &&
           problem_get_fact(problem, quantity_id(QUANTITY_NORMAL, 0, stage)) == NULL;
}

const char *problem_get_stage_label(const Problem *problem, unsigned stage)
{
    return lands(problem, stage)
               ? C_("step", "Floor")
               : g_dpgettext2(NULL, "step", STAGES[problem->stages[stage - 1].kind].label);
}

char *problem_dup_stage_heading(const Problem *problem, unsigned stage)
{
    const Stage *own = &problem->stages[stage - 1];
    const unsigned apart = own->kind == STAGE_EXPLODE ? stage : stage - 1;
    g_autoptr(GString) first = g_string_new(NULL);
    for (unsigned i = 0; i == 0 || i + 1 < own->body_count; i++) {
        g_autofree char *name =
            dup_group_name(problem, apart, own->bodies[i], i == 0 ? AS_TITLE : IN_SENTENCE);
        g_string_append_printf(first, "%s%s", i > 0 ? C_("between names", ", ") : "", name);
    }
    g_autofree char *last =
        dup_group_name(problem, apart, own->bodies[MAX(own->body_count, 1) - 1], IN_SENTENCE);
    return prose_fill(lands(problem, stage) ? _("{1} hits the floor")
                                            : _(STAGES[own->kind].heading),
                      first->str, last);
}

bool problem_repeats_fact(const Problem *problem, QuantityKind kind)
{
    const char *glyph = fact_get_info(kind)->glyph;
    int count = 0;
    for (const Stage *stage = problem->stages; stage < problem->stages + problem->stage_count;
         stage++) {
        bool has_it = false;
        for (const QuantityKind *own = stage_get_info(stage->kind)->facts; *own != QUANTITY_NONE;
             own++) {
            const QuantityId id = {*own, 0, (unsigned)(stage - problem->stages) + 1};
            const bool is_in_use = *own != QUANTITY_CRUSH || problem_get_fact(problem, id) != NULL;
            has_it |= *own == kind || (*glyph == 'd' && is_in_use &&
                                       g_str_equal(fact_get_info(*own)->glyph, glyph));
        }
        count += has_it;
    }
    return count > 1;
}

char *problem_dup_fact_label(const Problem *problem, QuantityId id)
{
    const char *label = g_dpgettext2(NULL, "fact", FACTS[id.kind].label);
    if (id.ball == 0 && id.kind == QUANTITY_MOMENTUM) {
        return problem->stage_count == 0 ? g_strdup(_("Total momentum"))
               : id.stage == 0           ? g_strdup(_("Total momentum before"))
               : problem->stage_count == 1
                   ? g_strdup(_("Total momentum after"))
                   : g_strdup_printf(_("Total momentum after stage %u"), id.stage);
    }
    if (id.ball == 0) {
        /* Translators: a fact and its stage, as in "Restitution in stage 2". */
        return problem_repeats_fact(problem, id.kind) && id.stage > 0
                   ? g_strdup_printf(_("%s in stage %u"), label, id.stage)
                   : g_strdup(label);
    }
    g_autoptr(BallNames) names = problem_new_ball_names(problem);
    g_autofree char *name = ball_names_dup(names, id.ball - 1, IN_SENTENCE);
    return problem_dup_body_fact_label(problem, id, name);
}

char *problem_dup_body_fact_label(const Problem *problem, QuantityId id, const char *name)
{
    const char *label = g_dpgettext2(NULL, "fact", FACTS[id.kind].label);
    const bool numbers_stages = problem->stage_count > 1;
    if (id.kind == QUANTITY_IMPULSE) {
        return numbers_stages ? g_strdup_printf(_("Impulse on %s in stage %u"), name, id.stage)
                              : g_strdup_printf(_("Impulse on %s"), name);
    }
    /* Translators: in these, a fact and a body's name, as in "Mass of ball 1". */
    if (id.kind == QUANTITY_MASS || problem->stage_count == 0 ||
        (id.kind == QUANTITY_DEFLECTION && !numbers_stages)) {
        return g_strdup_printf(_("%s of %s"), label, name);
    }
    return id.stage == 0    ? g_strdup_printf(_("%s of %s at the start"), label, name)
           : numbers_stages ? g_strdup_printf(_("%s of %s after stage %u"), label, name, id.stage)
                            : g_strdup_printf(_("%s of %s after"), label, name);
}
