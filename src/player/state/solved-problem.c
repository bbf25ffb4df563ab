#include "player/state/solved-problem.h"

/* The share of a speed across the normal that is only rounding. */
#define SLANT_NOISE 1e-9

SolvedProblem *solved_problem_new_pending(Problem *problem, Style style)
{
    SolvedProblem *solved = g_new(SolvedProblem, 1);
    *solved = (SolvedProblem){
        .problem = problem_ref(problem), .style = style, .answers = g_ptr_array_new()};
    return solved;
}

SolvedProblem *solved_problem_new(Problem *problem, Style style)
{
    SolvedProblem *solved = solved_problem_new_pending(problem, style);
    GPtrArray *answers = problem_solve(problem, style, &solved->blame, &solved->error);
    if (answers != NULL) {
        g_ptr_array_unref(solved->answers);
        solved->answers = answers;
    }
    return solved;
}

void solved_problem_free(SolvedProblem *solved)
{
    problem_unref(solved->problem);
    g_ptr_array_unref(solved->answers);
    g_clear_error(&solved->error);
    g_free(solved);
}

bool solved_problem_has_style(const SolvedProblem *solved, Style style)
{
    return solved->style.digits == style.digits && solved->style.notation == style.notation;
}

static bool is_oblique(const Collision *collision)
{
    const Vec2 normal = collision->contacts->normal;
    bool oblique = false;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 velocity = collision->balls[i].before;
        oblique |= fabs(vec2_cross(velocity, normal)) > SLANT_NOISE * vec2_length(velocity);
    }
    return oblique;
}

unsigned solved_problem_find_six_steps(const SolvedProblem *solved, guint answer, unsigned from,
                                       const double *values)
{
    const Problem *problem = solved->problem;
    for (unsigned stage = MAX(from, 1); stage <= problem->stage_count; stage++) {
        const StageKind kind = problem->stages[stage - 1].kind;
        g_autoptr(Collision) collision =
            kind == STAGE_BOUNCE || kind == STAGE_WALL
                ? problem_dup_stage_collision(problem, g_ptr_array_index(solved->answers, answer),
                                              stage, values)
                : NULL;
        if (collision != NULL && is_oblique(collision)) {
            return stage;
        }
    }
    return 0;
}

Picture solved_problem_get_picture(const SolvedProblem *solved, guint answer, size_t step)
{
    const GPtrArray *answers = solved->answers;
    return (Picture){.kind = PICTURE_PROBLEM,
                     .style = solved->style,
                     .problem = {.problem = solved->problem,
                                 .solved = answer < answers->len ? answers->pdata[answer] : NULL,
                                 .step = step}};
}
