/* Keeps the player's problem solved. The solver runs on another thread, one problem at a time, so
 * that typing never waits for it. */
#include "player/player-private.h"

#include <gio/gio.h>

enum { PATIENCE = 200 }; /* milliseconds, for which the last working may stay on show */

static void solve(GTask *task, gpointer player G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable G_GNUC_UNUSED)
{
    const SolvedProblem *pending = data;
    g_task_return_pointer(task, solved_problem_new(pending->problem, pending->style),
                          (GDestroyNotify)solved_problem_free);
}

static gboolean show_pending(gpointer player)
{
    CaromPlayer *self = player;
    self->patience_source = 0;
    player_take_problem(self, solved_problem_new_pending(self->wanted, self->at.style));
    return G_SOURCE_REMOVE;
}

static void start(CaromPlayer *self);

static void finish(GObject *player, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
    CaromPlayer *self = CAROM_PLAYER(player);
    g_autoptr(SolvedProblem) solved = g_task_propagate_pointer(G_TASK(result), NULL);
    self->is_solving = false;
    if (self->wanted == solved->problem && solved_problem_has_style(solved, self->at.style)) {
        player_stop_solving(self);
        player_take_problem(self, g_steal_pointer(&solved));
    } else if (self->wanted != NULL) {
        start(self);
    }
}

static void start(CaromPlayer *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, finish, NULL);
    g_task_set_task_data(task, solved_problem_new_pending(self->wanted, self->at.style),
                         (GDestroyNotify)solved_problem_free);
    self->is_solving = true;
    g_task_run_in_thread(task, solve);
}

void player_stop_solving(CaromPlayer *self)
{
    g_clear_pointer(&self->wanted, problem_unref);
    g_clear_handle_id(&self->patience_source, g_source_remove);
}

void carom_player_follow_problem(CaromPlayer *self, Problem *problem)
{
    const SolvedProblem *shown = self->at.problem;
    if (self->wanted == NULL && problem == shown->problem &&
        solved_problem_has_style(shown, self->at.style)) {
        return;
    }
    problem_ref(problem);
    g_clear_pointer(&self->wanted, problem_unref);
    self->wanted = problem;
    if (self->patience_source == 0) {
        self->patience_source = g_timeout_add(PATIENCE, show_pending, self);
    }
    if (!self->is_solving) {
        start(self);
    }
}

bool carom_player_is_solving(CaromPlayer *self)
{
    return self->wanted != NULL;
}
