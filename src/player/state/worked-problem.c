#include "player/state/worked-problem.h"

#include "draw/book/solution-figure.h"
#include "problem/statement.h"

static Answer answer_new(const Solution *solution, Style style)
{
    const Facts *facts = &solution->facts;
    Answer answer = {solution, solution->step_count, g_new(BookFigure, solution->step_count),
                     facts->in_plane || !solution->on_a_line ? solution_new_working(solution, style)
                                                             : NULL};
    if (answer.six_steps != NULL && !solution->on_a_line && facts_suit_six_steps(facts)) {
        answer.step_count = 1;
    }
    for (size_t step = 0; step < solution->step_count; step++) {
        answer.figures[step] = solution_figure_new(facts, solution, step, style);
    }
    return answer;
}

WorkedProblem *worked_problem_new(const Scene *scene, Style style)
{
    WorkedProblem *problem = g_new0(WorkedProblem, 1);
    style.on_a_line = false;
    style.fractions = true;
    problem->style = style;
    problem->refused = FACT_COUNT;
    if (statement_from_json(scene->problem, &problem->facts, &problem->error)) {
        problem->refused = statement_find_refusal(&problem->facts, &problem->error);
    }
    if (problem->error == NULL) {
        problem->solutions = facts_solve(&problem->facts, style, &problem->error);
    }
    if (problem->solutions == NULL) {
        problem->figure = solution_figure_new(&problem->facts, NULL, 0, style);
        return problem;
    }
    problem->answer_count = problem->solutions->len;
    problem->answers = g_new(Answer, problem->answer_count);
    for (guint i = 0; i < problem->answer_count; i++) {
        problem->answers[i] = answer_new(g_ptr_array_index(problem->solutions, i), style);
    }
    return problem;
}

void worked_problem_free(WorkedProblem *problem)
{
    for (guint i = 0; i < problem->answer_count; i++) {
        Answer *answer = &problem->answers[i];
        for (size_t step = 0; step < answer->solution->step_count; step++) {
            book_figure_clear(&answer->figures[step]);
        }
        g_free(answer->figures);
        g_clear_pointer(&answer->six_steps, working_free);
    }
    g_free(problem->answers);
    g_clear_pointer(&problem->solutions, g_ptr_array_unref);
    g_clear_error(&problem->error);
    book_figure_clear(&problem->figure);
    g_free(problem);
}

const BookFigure *answer_get_whole_figure(const Answer *answer)
{
    const Solution *solution = answer->solution;
    for (FactId id = FACT_BEFORE; id < FACT_NORMAL; id++) {
        if (facts_apply(&solution->facts, id) && !solution->findings[id].known) {
            return NULL;
        }
    }
    return &answer->figures[solution->step_count - 1];
}
