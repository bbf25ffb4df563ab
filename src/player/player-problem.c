/* The walk through a problem: the steps of each answer, then the six steps, then the motion. */
#include "player/player-private.h"

void player_show_solution(CaromPlayer *self, guint answer, size_t step)
{
    player_depart(self, false);
    self->at.mode = MODE_SOLUTION;
    self->at.answer = answer;
    self->at.solution_step = step;
    self->at.unfolded = 0;
    self->at.watched = 0;
    player_emit_changed(self);
}

static void open_six_steps(CaromPlayer *self)
{
    self->at.mode = MODE_STEP;
    self->at.watched = 0;
    player_derive(self);
    player_open_collision(self, 0);
    player_emit_changed(self);
}

void carom_player_go_to_solution_tab(CaromPlayer *self, size_t tab)
{
    const PlayerState *at = &self->at;
    const Answer *answer = state_get_answer(at);
    if (answer == NULL) {
        return;
    }
    if (tab < answer->step_count) {
        player_show_solution(self, at->answer, tab);
    } else if (tab == answer->step_count && at->answer + 1 < at->problem->answer_count) {
        /* The givens are the same, and have been seen. */
        player_show_solution(self, at->answer + 1, MIN(1, answer[1].step_count - 1));
    } else if (answer->six_steps != NULL) {
        open_six_steps(self);
    } else {
        carom_player_watch(self);
    }
}

void player_turn_solution_back(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    const Answer *answer = state_get_answer(at);
    if (at->mode != MODE_SOLUTION) {
        player_show_solution(self, at->answer, answer->step_count - 1);
    } else if (at->answer > 0 && at->solution_step <= 1) {
        player_show_solution(self, at->answer - 1, answer[-1].step_count - 1);
    } else if (at->solution_step > 0) {
        player_show_solution(self, at->answer, at->solution_step - 1);
    }
}

void carom_player_watch(CaromPlayer *self)
{
    if (state_can_watch(&self->at)) {
        self->at.watched = G_MINDOUBLE;
        player_emit_changed(self);
    }
}
