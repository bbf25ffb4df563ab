#include "cli/explanation.h"
#include "problem/problem-working.h"

#include <glib/gi18n.h>

static const Option M1 = {"m1", "M", .help = N_("The mass of ball 1")};
static const Option M2 = {"m2", "M|wall", .help = N_("The mass of ball 2, or a wall in its place")};
static const Option V1 = {"v1", "V",
                          .help = N_("The velocity of ball 1: x, or x,y, or speed@degrees")};
static const Option V2 = {"v2", "V", .help = N_("The velocity of ball 2 (default: at rest)")};
static const Option NORMAL = {
    "normal", "DEG", .help = N_("The direction from ball 1 to ball 2 or wall (default: 0)")};
static const Option RESTITUTION = {"restitution", "E", .letter = 'e',
                                   .help = N_("The coefficient of restitution (default: 1)")};
static const Option V1_AFTER = {
    "v1-after", "V", .help = N_("The velocity of ball 1 after, to find the normal and e")};

static bool check_usage(const Arguments *arguments, const Problem *problem, GError **error)
{
    if (problem->backwards &&
        (arguments_have(arguments, &NORMAL) || arguments_have(arguments, &RESTITUTION))) {
        return fail(
            error, FAILURE_USAGE,
            _("--v1-after finds the normal and the restitution, so leave out --normal and -e."));
    }
    return arguments_require(arguments, &M1, error) && arguments_require(arguments, &M2, error) &&
           arguments_require(arguments, &V1, error);
}

static bool read_mass(const Arguments *arguments, const Option *option, double *mass,
                      GError **error)
{
    return arguments_read_limited(arguments, option, MEASURE_MASS, LIMIT_MASS, mass, error);
}

static bool read_problem(const Arguments *arguments, Problem *problem, GError **error)
{
    const char *second = arguments_get_text(arguments, &M2);

    *problem = (Problem){.wall = second != NULL && g_ascii_strcasecmp(second, "wall") == 0,
                         .backwards = arguments_have(arguments, &V1_AFTER),
                         .restitution = 1};
    return check_usage(arguments, problem, error) &&
           read_mass(arguments, &M1, &problem->mass[0], error) &&
           (problem->wall || read_mass(arguments, &M2, &problem->mass[1], error)) &&
           arguments_read_velocity(arguments, &V1, &problem->velocity[0], &problem->polar[0],
                                   error) &&
           arguments_read_velocity(arguments, &V2, &problem->velocity[1], &problem->polar[1],
                                   error) &&
           arguments_read_velocity(arguments, &V1_AFTER, &problem->first_after,
                                   &problem->polar_after, error) &&
           arguments_read_number(arguments, &NORMAL, MEASURE_ANGLE, &problem->normal, error) &&
           arguments_read_limited(arguments, &RESTITUTION, MEASURE_PLAIN, LIMIT_RESTITUTION,
                                  &problem->restitution, error);
}

static Working *derive(const void *problem, Style style, GError **error)
{
    return working_new_for_problem(problem, style, error);
}

static bool run(const Arguments *arguments, GError **error)
{
    DisplayOptions display = DEFAULT_DISPLAY;
    Problem problem;
    unsigned writing = WRITING_TEXT;

    if (!arguments_read_choice(arguments, &FORMAT_OPTION, &writing, error) ||
        !read_problem(arguments, &problem, error) || !settings_read(arguments, &display, error)) {
        return false;
    }
    if (problem.wall && vec2_length(problem.velocity[1]) > 0) {
        return fail(error, FAILURE_USAGE, _("A wall stands still, so leave out --v2."));
    }
    const Explanation explanation = {derive, &problem, .backwards = problem.backwards};
    return explanation_write(&explanation, writing, arguments, &display, error);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .synopsis = "--m1 M --m2 M|wall --v1 V [OPTION…]",
    .summary = N_("Work a textbook problem, forwards or backwards"),
    .example = "--m1 250g --m2 0.4 --v1 3 --v2 -2 --normal 30 -e 1/2",
    .options = OPTIONS(&M1, &M2, &V1, &V2, &NORMAL, &RESTITUTION, &V1_AFTER, STYLE_OPTIONS,
                       &FORMAT_OPTION),
    .run = run,
};
