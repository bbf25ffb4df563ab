/* Where a problem's walk leads beyond its steps: to what is folded after the answer, to another
 * answer, to the six steps, and to the motion. */
#include "player/player-private.h"

static void return_to_working(CaromPlayer *self)
{
    player_depart(self, false);
    self->at.mode = MODE_SOLUTION;
}

static void show_answer(CaromPlayer *self, guint answer, size_t step)
{
    PlayerState *at = &self->at;
    return_to_working(self);
    at->answer = answer;
    at->shows_more = false;
    at->answers_shown++;
    state_reset_letters(at);
    carom_player_go_to_step(self, step);
}

void player_restart_problem(CaromPlayer *self)
{
    show_answer(self, 0, 0);
}

void player_take_problem(CaromPlayer *self, SolvedProblem *solved)
{
    PlayerState *at = &self->at;
    g_autoptr(SolvedProblem) old = at->problem;
    at->problem = solved;
    /* Other digits or another notation leave the class where it was. */
    if (old == NULL || old->problem != solved->problem || old->answers->len == 0 ||
        old->answers->len != solved->answers->len) {
        player_restart_problem(self);
    } else {
        player_emit_changed(self);
    }
}

static Working *new_six_steps(const PlayerState *at, unsigned stage)
{
    Style style = at->style;
    style.on_a_line = false;
    return stage > 0 ? problem_new_six_steps(at->problem->problem, state_get_answer(at), stage,
                                             at->values, style)
                     : NULL;
}

void player_derive_six_steps(CaromPlayer *self)
{
    Working *working = new_six_steps(&self->at, self->at.six_steps_stage);
    if (working != NULL) {
        run_set_working(self->at.runs[0], working);
    } else { /* the letters have been moved to where that stage does not happen */
        return_to_working(self);
        self->at.step = state_count_steps(&self->at) - 1;
    }
}

static void open_six_steps(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    const unsigned stage = state_find_six_steps(at);
    Working *working = at->mode == MODE_SOLUTION ? new_six_steps(at, stage) : NULL;
    if (working != NULL) {
        at->six_steps_stage = stage;
        self->left_step = at->step;
        at->watched = 0;
        at->mode = MODE_STEP;
        run_set_working(at->runs[0], working);
        player_open_collision(self, 0);
        player_emit_changed(self);
    }
}

void carom_player_go_to_tab(CaromPlayer *self, int place)
{
    PlayerState *at = &self->at;
    if (at->mode == MODE_IMPACT) {
        carom_player_go_to_stage(self, place);
    } else if (place < TAB_MORE || state_get_answer(at) == NULL) {
        carom_player_go_to_step(self, place);
    } else if (place == TAB_MORE) {
        at->shows_more = true;
        carom_player_go_to_step(self, working_count_main_steps(state_get_answer(at)));
    } else if (place == TAB_NEXT_ANSWER) {
        /* The givens are the same, and have been seen. */
        show_answer(self, (at->answer + 1) % at->problem->answers->len, 1);
    } else if (place == TAB_SIX_STEPS) {
        open_six_steps(self);
    } else {
        return_to_working(self);
        carom_player_go_to_step(self, self->left_step);
    }
}

void player_pass_problem_end(CaromPlayer *self)
{
    if (state_has_next_answer(&self->at)) {
        carom_player_go_to_tab(self, TAB_NEXT_ANSWER);
    } else {
        carom_player_watch(self);
    }
}

bool player_turn_problem_back(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    const bool leaves_answer = at->mode == MODE_SOLUTION && at->answer > 0 && at->step <= 1;
    if (leaves_answer) {
        show_answer(self, at->answer - 1, LAST_STEP);
    } else if (at->mode == MODE_GUESS || (at->mode == MODE_STEP && at->step == 0)) {
        carom_player_go_to_tab(self, TAB_WORKING);
        return true;
    }
    return leaves_answer;
}

void carom_player_watch(CaromPlayer *self)
{
    if (state_can_watch(&self->at)) {
        if (state_is_stopped(&self->at)) {
            return_to_working(self);
            self->at.step = working_count_main_steps(state_get_answer(&self->at)) - 1;
        }
        self->at.watched = G_MINDOUBLE;
        player_emit_changed(self);
    }
}

void carom_player_set_letter(CaromPlayer *self, guint letter, double value)
{
    const bool could_watch = state_can_watch(&self->at);
    const unsigned stage = state_find_six_steps(&self->at);
    self->at.values[letter] = value;
    if (self->at.mode != MODE_SOLUTION) {
        player_derive(self);
        player_emit_changed(self);
    } else if (could_watch != state_can_watch(&self->at) ||
               stage != state_find_six_steps(&self->at)) {
        player_emit_changed(self);
    } else {
        player_emit_moved(self);
    }
}
