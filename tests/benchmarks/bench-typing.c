/* The time from a keystroke in a problem to the page of its working, and how much of that the
 * window's own thread spends before it can take the next key. */
#include "player/player.h"
#include "problem/problem-edit.h"

#include <stdio.h>

#define FRAME_MILLISECONDS (1000.0 / 60)

enum { TRIALS = 15 };

static void type(Problem *problem, QuantityKind kind, unsigned body, unsigned stage,
                 const char *text)
{
    problem_set_fact(problem, quantity_id(kind, body, stage), text, COMMA_IF_CLEAR);
}

/* Each ball strikes the next. */
static Problem *chain_new(unsigned bodies, const char *mass, const char *velocity, const char *e)
{
    Problem *problem = problem_new(bodies);
    for (unsigned body = 1; body <= bodies; body++) {
        type(problem, QUANTITY_MASS, body, 0, mass);
        type(problem, QUANTITY_VELOCITY, body, 0, body == 1 ? velocity : "0");
    }
    for (unsigned stage = 1; stage < bodies; stage++) {
        problem_append_stage(problem, STAGE_BOUNCE);
        type(problem, QUANTITY_RESTITUTION, 0, stage, e);
    }
    return problem;
}

static double get_milliseconds(void)
{
    return (double)g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

/* Takes over the problem, and keeps the best trial. */
static bool measure(const char *name, Problem *problem)
{
    g_autoptr(Scene) idle = scene_new_plain();
    g_autoptr(CaromPlayer) player = carom_player_new(idle, DEFAULT_DISPLAY);
    carom_player_load_problem(player, problem, DEFAULT_DISPLAY);
    double busy = INFINITY, whole = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        const double start = get_milliseconds();
        g_autoptr(Problem) edited = problem_copy(problem);
        carom_player_follow_problem(player, edited);
        busy = fmin(busy, get_milliseconds() - start);
        while (carom_player_is_solving(player)) {
            g_main_context_iteration(NULL, TRUE);
        }
        carom_player_get_page(player, 0);
        whole = fmin(whole, get_milliseconds() - start);
    }
    problem_unref(problem);
    printf("%-32s %7.2f ms to the working, %5.2f frames; the next key waits %.2f ms\n", name, whole,
           whole / FRAME_MILLISECONDS, busy);
    return state_get_answer(carom_player_get_state(player)) != NULL;
}

int main(void)
{
    Problem *oblique = chain_new(2, "m", "u@α", "e");
    type(oblique, QUANTITY_NORMAL, 0, 1, "0");
    bool answered = measure("A ballistic pendulum", problem_new_example(false));
    answered &= measure("The range of e, in three stages", problem_new_example(true));
    answered &= measure("An oblique bounce in letters", oblique);
    answered &= measure("Eight balls in numbers", chain_new(MOST_BODIES, "0.37", "2.9", "0.83"));
    answered &= measure("Eight balls in letters", chain_new(MOST_BODIES, "m", "u", "e"));
    return !answered;
}
