/* The processor time from a keystroke in a problem to the page of its working, and the share of it
 * for which the player keeps the next key waiting. */
#include "benchmarks/measure.h"
#include "player/player.h"
#include "problem/problem-edit.h"

#define FRAME_SECONDS (1.0 / 60)

enum { TRIALS = 31 };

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

/* Takes over the problem, and keeps the best trial. */
static bool measure(const char *name, Problem *problem, double most_frames)
{
    g_autoptr(Scene) idle = scene_new_plain();
    g_autoptr(CaromPlayer) player = carom_player_new(idle, DEFAULT_DISPLAY);
    carom_player_load_problem(player, problem, DEFAULT_DISPLAY);
    double busy = INFINITY, whole = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        const double start = cpu_seconds();
        g_autoptr(Problem) edited = problem_copy(problem);
        carom_player_follow_problem(player, edited);
        busy = fmin(busy, cpu_seconds() - start);
        while (carom_player_is_solving(player)) {
            g_main_context_iteration(NULL, TRUE);
        }
        carom_player_get_page(player, 0);
        whole = fmin(whole, cpu_seconds() - start);
    }
    problem_unref(problem);
    puts(name);
    const bool is_quick =
        report_at_most("  Frames to the working", whole / FRAME_SECONDS, most_frames);
    return report_at_most("  Frames for which the next key waits", busy / FRAME_SECONDS, 0.1) &&
           is_quick && state_get_answer(carom_player_get_state(player)) != NULL;
}

int main(void)
{
    Problem *oblique = chain_new(2, "m", "u@α", "e");
    type(oblique, QUANTITY_NORMAL, 0, 1, "0");
    bool met = measure("A ballistic pendulum", problem_new_example(false), 1);
    met &= measure("The range of e, in three stages", problem_new_example(true), 1);
    met &= measure("An oblique bounce in letters", oblique, 1);
    met &= measure("Eight balls in numbers", chain_new(MOST_BODIES, "0.37", "2.9", "0.83"), 15);
    met &= measure("Eight balls in letters", chain_new(MOST_BODIES, "m", "u", "e"), 15);
    return !met;
}
