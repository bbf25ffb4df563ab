#include "measure/work/trial-problem.h"

#include "problem/stages.h"

static void give_velocities(Problem *problem, const TrialResult *result, Phase phase)
{
    for (unsigned body = 0; body < problem->body_count; body++) {
        const Vec2 velocity = result->velocity[phase][body].value;
        if (!isnan(velocity.x)) {
            problem_give_vector(problem, quantity_id(QUANTITY_VELOCITY, body + 1, phase), velocity);
        }
    }
}

static Problem *begin_problem(const Trial *trial, const TrialResult *result)
{
    const unsigned count = trial_count_bodies(trial);
    Problem *problem = problem_new(count);
    problem->title = g_strdup(trial->name);
    problem_add_stage(
        problem, (Stage){trial->wall ? STAGE_WALL : STAGE_BOUNCE, count, .bodies = {0, count - 1}});
    for (unsigned body = 0; body < count; body++) {
        if (!isnan(trial->mass[body].value)) {
            problem_give(problem, quantity_id(QUANTITY_MASS, body + 1, 0), trial->mass[body].value);
        }
    }
    give_velocities(problem, result, BEFORE);
    return problem;
}

Problem *trial_new_sketch(const Trial *trial, const TrialResult *result)
{
    Problem *problem = begin_problem(trial, result);
    give_velocities(problem, result, AFTER);
    return problem;
}

Problem *trial_new_problem(const Trial *trial, const TrialResult *result)
{
    if (!trial_result_has_momentum(result) || isnan(result->restitution.value)) {
        return NULL;
    }
    Problem *problem = begin_problem(trial, result);
    problem_give(problem, quantity_id(QUANTITY_RESTITUTION, 0, 1),
                 number_round(CLAMP(result->restitution.value, 0, 1), 0.001));
    if (result->in_plane) {
        problem_give(problem, quantity_id(QUANTITY_NORMAL, 0, 1),
                     number_round(vec2_degrees(result->normal), 0.1));
    }
    return problem;
}

/* Its x is NAN if the cell is blank, or is more than a number. */
static Vec2 read_fact(const Problem *problem, QuantityKind kind, unsigned body, unsigned stage)
{
    const Fact *fact = problem_get_fact(problem, quantity_id(kind, body + 1, stage));
    g_autoptr(Cell) cell = fact != NULL ? fact_read(fact, NULL) : NULL;
    const Vec2 value = cell != NULL ? estimate_get_cell_vector(cell) : vec2(NAN, 0);
    return vec2_length(value) <= LARGEST_READING ? value : vec2(NAN, 0);
}

Trial trial_new_from_problem(const Problem *problem)
{
    Trial trial = trial_new(problem->title);
    const unsigned impact = problem_find_first_impact(problem);
    if (impact == 0) {
        return trial;
    }
    const Stage *stage = &problem->stages[impact - 1];
    trial.wall = stage->body_count == 1;
    for (unsigned i = 0; i < trial_count_bodies(&trial); i++) {
        const unsigned body = stage->bodies[i];
        const double mass = read_fact(problem, QUANTITY_MASS, body, 0).x;
        trial.mass[i].value = trial_check_mass((Estimate){.value = mass}, NULL) ? mass : NAN;
        trial.velocity[BEFORE][i].value = read_fact(problem, QUANTITY_VELOCITY, body,
                                                    problem_find_stage(problem, impact, body, -1));
        trial.velocity[AFTER][i].value = read_fact(problem, QUANTITY_VELOCITY, body, impact);
    }
    /* Any member of a stuck body stands for the whole. */
    for (unsigned i = 0; i < 2 && stage->kind == STAGE_STICK; i++) {
        if (isnan(trial.velocity[AFTER][i].value.x)) {
            trial.velocity[AFTER][i] = trial.velocity[AFTER][1 - i];
        }
    }
    return trial;
}
