#include "cli/options/problem-arguments.h"

#include "problem/solution.h"

#include <glib/gi18n.h>

const Option STICK_OPTION = {"stick", .help = N_("The bodies stick together")};
const Option EXPLODE_OPTION = {"explode", .help = N_("The pieces start at --v1, and fly apart")};

const Option FACT_OPTIONS[FACT_COUNT] = {
    {"m1", "M", .help = N_("The mass of ball 1")},
    {"m2", "M|wall", .help = N_("The mass of ball 2, or a wall in its place")},
    {"m3", "M", .help = N_("The mass of a third piece")},
    {"m4", "M", .help = N_("The mass of a fourth piece")},
    {"v1", "V", .help = N_("The velocity of ball 1: x, or x,y, or speed@degrees")},
    {"v2", "V", .help = N_("The velocity of ball 2 (default: at rest)")},
    {"v3", "V", .help = N_("Its velocity before (default: at rest)")},
    {"v4", "V", .help = N_("Its velocity before (default: at rest)")},
    {"v1-after", "V", .help = N_("The velocity of ball 1 after")},
    {"v2-after", "V", .help = N_("The velocity of ball 2 after")},
    {"v3-after", "V", .help = N_("Its velocity after")},
    {"v4-after", "V", .help = N_("Its velocity after")},
    {"normal", "DEG|x,y", .help = N_("The direction from ball 1 to ball 2 or wall")},
    {"restitution", "E", .letter = 'e', .help = N_("The coefficient of restitution")},
    {"impulse", "J", .help = N_("The impulse: its size, or a vector on one body")},
    {"force", "F", .help = N_("The mean force, in the same way")},
    {"contact-time", "T", .help = N_("How long the force acts")},
    {"stopping-distance", "D", .help = N_("The distance through which it acts")},
    {"energy-lost", "E", .help = N_("The kinetic energy lost, in joules or per cent")},
    {"energy-released", "E", .help = N_("The kinetic energy gained")},
    {"parting-speed", "V", .help = N_("How fast the bodies part, along the normal")},
    {"deflection1", "DEG", .help = N_("The angle through which ball 1 turns")},
    {"deflection2", "DEG", .help = N_("The angle through which ball 2 turns")},
    {"fall", "H", .help = N_("The height that ball 1 falls before")},
    {"rise", "H", .help = N_("The height risen after the impact")},
    {"gravity", "G", .help = N_("The acceleration of gravity (default: 9.8)")},
};

static bool mentions_body(const Arguments *arguments, unsigned body)
{
    return arguments_have(arguments, &FACT_OPTIONS[FACT_MASS + body]) ||
           arguments_have(arguments, &FACT_OPTIONS[FACT_BEFORE + body]) ||
           arguments_have(arguments, &FACT_OPTIONS[FACT_AFTER + body]);
}

static bool read_kind(const Arguments *arguments, Facts *facts, GError **error)
{
    const char *second = arguments_get_text(arguments, &FACT_OPTIONS[FACT_MASS + 1]);
    const bool sticks = arguments_have(arguments, &STICK_OPTION);
    const bool explodes = arguments_have(arguments, &EXPLODE_OPTION);

    *facts = (Facts){
        .kind = sticks                        ? PROBLEM_STICK
                : explodes                    ? PROBLEM_EXPLODE
                : mentions_body(arguments, 1) ? PROBLEM_BOUNCE
                                              : PROBLEM_ONE_BODY,
        .wall = second != NULL && g_ascii_strcasecmp(second, "wall") == 0,
        .extra_bodies = mentions_body(arguments, 3) ? 2 : mentions_body(arguments, 2),
    };
    if (explodes && (sticks || facts->wall)) {
        return fail(error, FAILURE_USAGE, _("--explode cannot go with --stick, or with a wall."));
    }
    return true;
}

static bool read_fact(const Arguments *arguments, Facts *facts, FactId id, GError **error)
{
    const Option *option = &FACT_OPTIONS[id];
    const char *text = arguments_get_text(arguments, option);
    if (text == NULL || (id == FACT_MASS + 1 && facts->wall)) {
        return true;
    }
    if (!arguments_check_marks(text, error) ||
        !facts_set(facts, id, text, COMMA_SEPARATES, error) ||
        (facts->list[id].state == FACT_BLANK &&
         !input_refuse(error, _("Enter a number, or ? for an unknown.")))) {
        return fail_at_option(error, option);
    }
    return true;
}

/* A velocity that the bodies share may be given for any of them, but the facts keep it as the first
 * one's. */
static bool share_velocity(Facts *facts, FactId id, GError **error)
{
    OldFact *shared = &facts->list[id - id % MAX_BODIES];
    const OldFact *own = &facts->list[id];
    if (shared->state == FACT_GIVEN && own->state == FACT_GIVEN) {
        const Vec2 a = vector_get_value(shared->typed), b = vector_get_value(own->typed);
        if (vec2_distance(a, b) > LAB_TOLERANCE * fmax(vec2_length(a), vec2_length(b))) {
            input_refuse(error, _("The bodies move as one, so they must have the same velocity."));
            return fail_at_option(error, &FACT_OPTIONS[id]);
        }
    } else if (shared->state == FACT_BLANK || own->typed.form != VECTOR_SINGLE ||
               own->state == FACT_GIVEN) {
        *shared = shared->state == FACT_GIVEN ? *shared : *own;
    }
    return true;
}

static bool check_applies(Facts *facts, FactId id, GError **error)
{
    const OldFact *fact = &facts->list[id];
    const bool is_zero = fact->state == FACT_GIVEN && fact->typed.part[0].value == 0 &&
                         (fact->typed.form == VECTOR_POLAR || fact->typed.part[1].value == 0);
    if (fact->state == FACT_BLANK || facts_apply(facts, id)) {
        return true;
    }
    if (fact_is_velocity(id) && id % MAX_BODIES < facts_count_bodies(facts)) {
        return share_velocity(facts, id, error);
    }
    if (facts->wall && (id == FACT_BEFORE + 1 || id == FACT_AFTER + 1)) {
        return is_zero || fail(error, FAILURE_USAGE, _("A wall stands still, so leave out --%s."),
                               FACT_OPTIONS[id].name);
    }
    if (facts->kind == PROBLEM_STICK && is_zero) {
        return true; /* they do part at no speed */
    }
    return fail(error, FAILURE_USAGE,
                facts->kind == PROBLEM_ONE_BODY && id >= FACT_NORMAL
                    ? _("--%s needs a second body: give --m2.")
                    : _("--%s does not apply to this kind of problem."),
                FACT_OPTIONS[id].name);
}

bool arguments_read_facts(const Arguments *arguments, Facts *facts, GError **error)
{
    bool read = read_kind(arguments, facts, error);
    for (FactId id = 0; id < FACT_COUNT && read; id++) {
        read = read_fact(arguments, facts, id, error) && check_applies(facts, id, error);
    }
    return read;
}

void arguments_blame_missing_facts(const Arguments *arguments, const Facts *facts, GError **error)
{
    static const FactId basics[] = {FACT_MASS, FACT_MASS + 1, FACT_BEFORE};
    bool is_basic = g_error_matches(*error, OLD_PROBLEM_ERROR, OLD_PROBLEM_ERROR_TOO_FEW) &&
                    !arguments_have(arguments, &STICK_OPTION) &&
                    !arguments_have(arguments, &EXPLODE_OPTION);
    for (FactId id = 0; id < FACT_COUNT; id++) {
        const bool is_further = id >= FACT_IMPULSE || id == FACT_AFTER + 1;
        is_basic &= facts->list[id].state == FACT_BLANK ||
                    (facts->list[id].state == FACT_GIVEN && !is_further);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(basics) && is_basic; i++) {
        if (!arguments_have(arguments, &FACT_OPTIONS[basics[i]])) {
            failure_classify(error, FAILURE_USAGE);
            fail_at_option(error, &FACT_OPTIONS[basics[i]]);
            return;
        }
    }
}
