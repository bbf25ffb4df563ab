/* Problems are drawn from small whole numbers until one has a neat answer. Slanted normals are
 * those of the 3-4-5 triangle, so that no root is ever needed. */
#include "exercise/exercise-bounce.h"

#include "exercise/exercise-fresh.h"
#include "formula/digits/digits.h"
#include "problem/problem-working.h"
#include "problem/statement.h"
#include "steps/momentum.h"
#include "working/line.h"

#include <glib/gi18n.h>

enum { HEAVIEST = 6, FASTEST = 8 };

/* The normal into a floor, in degrees. The first wall problem has it, and every third from there.
 */
enum { FLOOR = -90, FLOOR_EVERY = 3 };

static Vec2 draw_velocity(GRand *random, bool on_a_line)
{
    const double x = g_rand_int_range(random, -FASTEST, FASTEST + 1);
    const double y = g_rand_int_range(random, -FASTEST, FASTEST + 1);
    return vec2(x, on_a_line ? 0 : y);
}

static BookCollision draw_problem(GRand *random, ExerciseKind kind, bool on_floor)
{
    static const double restitutions[] = {0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8};
    static const Vec2 slants[] = {{4, 3}, {3, 4}, {4, -3}, {3, -4}};
    const bool heads = g_rand_boolean(random), at_rest = g_rand_int_range(random, 0, 4) == 0;
    const bool on_a_line = kind == EXERCISE_HEAD_ON || (kind == EXERCISE_RESTITUTION && heads);

    BookCollision problem = {.wall = kind == EXERCISE_WALL, .restitution = 1};
    for (int i = 0; i < (problem.wall ? 1 : 2); i++) {
        problem.mass[i] = g_rand_int_range(random, 1, HEAVIEST + 1);
        problem.velocity[i] = i == 1 && at_rest ? vec2(0, 0) : draw_velocity(random, on_a_line);
    }
    if (on_floor) {
        problem.normal = FLOOR;
    } else if (!on_a_line) {
        problem.normal = vec2_degrees(slants[g_rand_int_range(random, 0, G_N_ELEMENTS(slants))]);
    }
    if (kind == EXERCISE_RESTITUTION || (problem.wall && heads)) {
        problem.restitution = restitutions[g_rand_int_range(random, 0, G_N_ELEMENTS(restitutions))];
    }
    return problem;
}

static bool is_multiple(double value, double step)
{
    return fabs(remainder(value, step)) < 1e-9;
}

static Vec2 find_change(const BookCollision *problem, int i)
{
    const Vec2 normal = vec2_polar(1, problem->normal);
    const double closing = vec2_dot(vec2_sub(problem->velocity[0], problem->velocity[1]), normal);
    const double share =
        problem->wall ? 1 : problem->mass[!i] / (problem->mass[0] + problem->mass[1]);
    return vec2_scale(normal, (i == 0 ? -1 : 1) * (1 + problem->restitution) * closing * share);
}

static Vec2 find_after(const BookCollision *problem, int i)
{
    return vec2_add(problem->velocity[i], find_change(problem, i));
}

static bool is_neat(const BookCollision *problem)
{
    const Vec2 normal = vec2_polar(1, problem->normal);
    const Vec2 relative = vec2_sub(problem->velocity[0], problem->velocity[1]);
    const double closing = vec2_dot(relative, normal);
    const bool looks_oblique = problem->normal == 0 || fabs(vec2_cross(relative, normal)) > 0.9;
    if (closing < 1.9 || vec2_dot(problem->velocity[0], normal) < 0.9 || !looks_oblique) {
        return false;
    }
    for (int i = 0; i < (problem->wall ? 1 : 2); i++) {
        const Vec2 after = find_after(problem, i);
        const double energy = problem->mass[i] * vec2_dot(after, after) / 2;
        if (!is_multiple(vec2_dot(problem->velocity[i], normal), 1) ||
            !is_multiple(vec2_length(find_change(problem, i)), 0.5) ||
            (problem->restitution < 1 && !is_multiple(energy, 0.5))) {
            return false;
        }
    }
    return true;
}

/* The shape of the problem is settled first, or the shapes that are more often neat would crowd out
 * the rest. */
static BookCollision draw_neat_problem(GRand *random, ExerciseKind kind, bool on_floor)
{
    const BookCollision shape = draw_problem(random, kind, on_floor);
    for (;;) {
        const BookCollision problem = draw_problem(random, kind, on_floor);
        if (is_neat(&problem) && (problem.normal == 0) == (shape.normal == 0) &&
            (problem.restitution == 1) == (shape.restitution == 1) &&
            (vec2_length(problem.velocity[1]) == 0) == (vec2_length(shape.velocity[1]) == 0)) {
            return problem;
        }
    }
}

static char *dup_ball_sentence(const BookCollision *problem, int i, Style style)
{
    const Vec2 velocity = problem->velocity[i];
    const int mass = (int)problem->mass[i];
    if (vec2_length(velocity) == 0) {
        return g_strdup_printf(_("Ball %d, of mass %d kg, is at rest."), i + 1, mass);
    }
    if (problem->normal == 0) {
        return g_strdup_printf(velocity.x > 0
                                   ? _("Ball %d, of mass %d kg, moves to the right at %d m/s.")
                                   : _("Ball %d, of mass %d kg, moves to the left at %d m/s."),
                               i + 1, mass, (int)fabs(velocity.x));
    }
    g_autofree char *components = digits_pair_to_text(velocity.x, velocity.y, style);
    return g_strdup_printf(_("Ball %d, of mass %d kg, has velocity %s m/s."), i + 1, mass,
                           components);
}

static char *dup_contact_sentence(const BookCollision *problem, Style style)
{
    if (problem->normal == 0) {
        return g_strdup(_("They collide head-on."));
    }
    if (problem->normal == FLOOR) {
        return g_strdup(_("It hits a smooth floor, which lies along the <i>x</i> axis, so the "
                          "normal into the floor is at <i>θ</i> = −90°."));
    }
    const Vec2 normal = vec2_polar(1, problem->normal);
    g_autofree char *cosine = digits_to_text(normal.x, style),
                    *sine = digits_to_text(normal.y, style);
    return g_strdup_printf(
        problem->wall ? _("It hits a smooth wall. The normal into the wall is at an angle <i>θ</i> "
                          "to the <i>x</i> axis, with cos <i>θ</i> = %s and sin <i>θ</i> = %s.")
                      : _("The balls are smooth. As they touch, the line from the centre of ball 1 "
                          "to that of ball 2 is at an angle <i>θ</i> to the <i>x</i> axis, with "
                          "cos <i>θ</i> = %s and sin <i>θ</i> = %s."),
        cosine, sine);
}

static char *dup_question(const BookCollision *problem, Style style)
{
    if (problem->restitution == 1) {
        return g_strdup(problem->wall
                            ? _("The collision is elastic. Find the ball’s velocity "
                                "after it, and the impulse on the ball.")
                            : _("The collision is elastic. Find both velocities after it."));
    }
    g_autofree char *restitution =
        digits_to_text(problem->restitution, digits_as_typed(problem->restitution, style));
    return g_strdup_printf(problem->wall
                               ? _("The coefficient of restitution is %s. Find the ball’s velocity "
                                   "after the collision, and the kinetic energy lost.")
                               : _("The coefficient of restitution is %s. Find both velocities "
                                   "after the collision, and the kinetic energy lost."),
                           restitution);
}

static char *dup_statement(const BookCollision *problem, Style style)
{
    char *sentences[] = {dup_ball_sentence(problem, 0, style),
                         problem->wall ? NULL : dup_ball_sentence(problem, 1, style),
                         dup_contact_sentence(problem, style), dup_question(problem, style)};
    char *statement = sentences[0];
    for (size_t i = 1; i < G_N_ELEMENTS(sentences); i++) {
        g_autofree char *next = sentences[i];
        if (next != NULL) {
            g_autofree char *earlier = statement;
            /* Translators: one whole sentence after another. */
            statement = g_strdup_printf(C_("two sentences", "%s %s"), earlier, next);
        }
    }
    return statement;
}

/* The velocities after, which are whole tenths. */
static char *dup_answer_key(const BookCollision *problem)
{
    const Vec2 first = vec2_scale(find_after(problem, 0), 10);
    const Vec2 second = problem->wall ? vec2(0, 0) : vec2_scale(find_after(problem, 1), 10);
    return g_strdup_printf("%ld %ld %ld %ld", lround(first.x), lround(first.y), lround(second.x),
                           lround(second.y));
}

static Working *solve(const BookCollision *problem, Style style)
{
    g_autoptr(Working) working = working_new_for_problem(problem, style, NULL);
    if (problem->normal == 0) {
        return momentum_new_working(working);
    }
    /* The statement gives cos θ and sin θ exactly, so the rounded angle has no place. */
    const GPtrArray *sections = working->steps[STEP_AXES].sections;
    for (guint i = 0; problem->normal != FLOOR && i < sections->len; i++) {
        const Section *section = g_ptr_array_index(sections, i);
        line_drop_numbers(g_ptr_array_index(section->lines, 0), style);
    }
    return g_steal_pointer(&working);
}

static void ask(Exercise *exercise, FactId id, QuantityId quantity, Vec2 value, const char *unit)
{
    const Working *working = exercise->working;
    exercise->asked[exercise->asked_count++] = (Asked){
        .fact = id,
        .name = statement_dup_label(&(Facts){.wall = working->kind == WORKING_WALL}, id),
        .symbol = working_dup_symbol(working, quantity),
        .stated =
            MATHS(MATHS_ROW, working_dup_label(working, quantity), maths_leaf(MATHS_UNIT, unit)),
        .value = value,
        .is_vector = id != FACT_ENERGY_LOST && !working_is_on_a_line(working),
        .unit = unit,
    };
}

static void ask_all(Exercise *exercise, const BookCollision *problem)
{
    double loss = 0;
    for (int i = 0; i < (problem->wall ? 1 : 2); i++) {
        const Vec2 before = problem->velocity[i], after = find_after(problem, i);
        ask(exercise, FACT_AFTER + i, quantity_id(QUANTITY_VELOCITY, i + 1, true), after, "m/s");
        loss += problem->mass[i] * (vec2_dot(before, before) - vec2_dot(after, after)) / 2;
    }
    if (problem->restitution < 1) {
        ask(exercise, FACT_ENERGY_LOST, quantity_id(QUANTITY_ENERGY_LOST, 0, false), vec2(loss, 0),
            "J");
    } else if (problem->wall) {
        ask(exercise, FACT_IMPULSE, quantity_id(QUANTITY_IMPULSE, 1, false),
            vec2_scale(find_change(problem, 0), problem->mass[0]), "N·s");
    }
}

void exercise_draw_bounce(Exercise *exercise, GRand *random, guint turn, GHashTable *used)
{
    const bool on_floor = exercise->kind == EXERCISE_WALL && turn % FLOOR_EVERY == 0;
    BookCollision problem;
    int tries = 0;
    do {
        g_free(exercise->statement);
        problem = draw_neat_problem(random, exercise->kind, on_floor);
        exercise->statement = dup_statement(&problem, exercise->style);
    } while (!exercise_will_do(used, exercise->statement, dup_answer_key(&problem), ++tries));

    exercise->working = solve(&problem, exercise->style);
    ask_all(exercise, &problem);
    if (exercise->working->by_momentum) {
        exercise->answer = momentum_dup_answer(exercise->working);
    }
}
