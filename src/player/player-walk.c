/* The order in which a clicker visits everything: the lesson's question; at each collision the
 * guess, its verdict and the steps; the lesson's point; and then its next part. */
#include "player/player-private.h"

#include "derivation/predict/guess.h"

#include <glib/gi18n.h>

static void animate(CaromPlayer *self)
{
    self->at.phase = self->animated ? 0 : 1;
}

static bool asks_for_guess(CaromPlayer *self)
{
    return self->at.display.predict && carom_player_has_side_pages(self);
}

static size_t clamp_step(const PlayerState *at, size_t step)
{
    return MIN(step, MAX(state_count_steps(at), 1) - 1);
}

void player_keep_role(CaromPlayer *self, StepRole role)
{
    PlayerState *at = &self->at;
    at->step = state_get_role(at) == role ? clamp_step(at, at->step) : state_find_place(at, role);
}

void player_open_collision(CaromPlayer *self, size_t step)
{
    PlayerState *at = &self->at;
    player_leave_side_page(self);
    at->mode = MODE_STEP;
    at->arrivals++;
    at->step = clamp_step(at, step);
    at->unfolded = false;
    g_free(at->guess.answer);
    at->guess = (Guess){0};
    if (asks_for_guess(self)) {
        /* The arrows start as if the balls went straight on. */
        const Working *working = state_get_actual(at);
        const Collision *collision = working->collision;
        for (uint32_t i = 0; i < collision->ball_count; i++) {
            at->guess.after[i] = guess_asks(working, i) ? collision->balls[i].before
                                 : collision->contacts->law == LAW_STICK
                                     ? at->guess.after[0]
                                     : collision->balls[i].after;
        }
        at->mode = step == 0 ? MODE_GUESS : MODE_STEP;
    }
    if (step == 0) {
        animate(self);
    }
}

/* False when there are no more that way. */
static bool turn_step(CaromPlayer *self, int direction)
{
    const size_t step = clamp_step(&self->at, self->at.step) + direction;
    const bool exists = step < state_count_steps(&self->at);
    if (exists) {
        carom_player_go_to_step(self, step);
    }
    return exists;
}

void carom_player_go_to_step(CaromPlayer *self, size_t step)
{
    player_leave_side_page(self);
    step = clamp_step(&self->at, step);
    const bool onwards = step > self->at.step;
    self->at.step = step;
    self->at.unfolded = false;
    self->at.watched = 0;
    self->at.phase = 1;
    if (onwards && state_is_stopped(&self->at)) {
        animate(self);
    } else if (onwards && self->animated && state_get_trial_step(&self->at) == TRIAL_STEP_SPLIT &&
               state_can_watch(&self->at)) {
        self->at.watched = G_MINDOUBLE;
    }
    player_emit_changed(self);
}

void carom_player_unfold(CaromPlayer *self, bool open)
{
    self->at.unfolded = open;
}

static void turn_page(CaromPlayer *self, Mode mode)
{
    self->at.mode = mode;
    self->at.phase = 1;
    player_emit_changed(self);
}

static bool is_watch_only(const PlayerState *at)
{
    return at->display.pause_at == PAUSE_NEVER && scene_is_lesson(at->runs[0]->scene);
}

/* Skips the wait for the next thing that the clock would stop at. */
static void hurry(CaromPlayer *self)
{
    const double end = player_get_lesson_end(self);
    if (isinf(end)) {
        carom_player_next_collision(self);
        return;
    }
    if (is_watch_only(&self->at) || !player_arrive_at_next(self, run_search_next, end)) {
        player_end_lesson(self);
    }
    player_emit_changed(self);
}

void carom_player_next(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (at->mode == MODE_IMPACT && player_turn_stage(self, true)) {
        return;
    }
    if (at->mode == MODE_PROOF && at->proof.shown < self->at.proof.count) {
        at->proof.shown++;
        player_emit_changed(self);
    } else if (at->mode == MODE_GUESS && self->at.guess.in_doubt) {
        self->at.guess.in_doubt = false;
        player_tell(self, _("The last guess typed is not a number. Correct it, or go on to use the "
                            "arrow as it is."));
    } else if (at->mode == MODE_GUESS) {
        turn_page(self, MODE_VERDICT);
    } else if (at->mode == MODE_STEP && state_walks_impact(at)) {
        carom_player_open_impact(self);
    } else if (at->mode == MODE_IMPACT ? !state_walks_impact(at)
                                       : state_is_stopped(at) && at->mode != MODE_STEP) {
        carom_player_close_side_page(self);
    } else if (at->mode == MODE_POINT && state_has_next_part(at)) {
        player_turn_part(self, true);
    } else if (at->mode == MODE_PLAYING) {
        hurry(self);
    } else if (at->mode == MODE_TRIAL) {
        turn_step(self, 1);
    } else if ((state_is_stopped(at) || at->problem != NULL) && turn_step(self, 1)) {
        if (state_walks_proof(at)) {
            carom_player_open_proof(self); /* it comes before the step that uses it */
        }
    } else if (at->problem != NULL) {
        player_pass_problem_end(self);
    } else if (at->mode != MODE_POINT) {
        /* The class should see the balls part, so this plays there rather than jumping. */
        carom_player_play(self);
        self->stop_once = !is_watch_only(at);
    }
}

static bool arrive_at_previous(CaromPlayer *self, size_t step)
{
    /* In Compare, a side that lacks the collision on show cannot say which came before it. */
    const size_t side =
        state_is_stopped(&self->at) && self->at.runs[0]->entry == NULL ? self->at.run_count - 1 : 0;
    const Run *run = self->at.runs[side];
    Entry *entry =
        timeline_dup_previous(run->timeline, run->moment, carom_player_get_filter(self, side));
    if (entry != NULL) {
        player_arrive(self, side, entry, step);
        player_emit_changed(self);
    }
    return entry != NULL;
}

void carom_player_previous(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if ((at->mode == MODE_IMPACT && player_turn_stage(self, false)) ||
        (at->problem != NULL && player_turn_problem_back(self))) {
        return;
    }
    if (at->mode == MODE_PROOF && at->proof.shown > 1) {
        at->proof.shown--;
        player_emit_changed(self);
    } else if (at->part > 0 && !state_is_stopped(at) && carom_player_get_time(self) == 0) {
        player_turn_part(self, false);
    } else if (at->mode == MODE_VERDICT) {
        turn_page(self, MODE_GUESS);
    } else if ((at->mode == MODE_PROOF && state_walks_proof(at)) ||
               (!state_has_clock(at) && !state_is_on_side_page(at))) {
        turn_step(self, -1);
    } else if (state_is_on_side_page(at)) {
        carom_player_close_side_page(self);
    } else if (at->mode == MODE_STEP && turn_step(self, -1)) {
        return;
    } else if (at->mode == MODE_STEP && asks_for_guess(self)) {
        turn_page(self, MODE_VERDICT);
    } else if (is_watch_only(at) || !arrive_at_previous(self, LAST_STEP)) {
        carom_player_restart(self);
    }
}

void carom_player_next_collision(CaromPlayer *self)
{
    const Timeline *timeline = self->at.runs[0]->timeline;
    if (player_arrive_at_next(self, run_search_next, INFINITY)) {
        player_emit_changed(self);
    } else if (timeline_get_jam(timeline) != NULL) {
        player_depart(self, true);
        self->at.runs[0]->moment = timeline_get_frontier(timeline);
        player_emit_changed(self);
    } else {
        player_tell(self, _("No further collision was found."));
    }
}

void carom_player_previous_collision(CaromPlayer *self)
{
    if (!arrive_at_previous(self, 0)) {
        carom_player_restart(self);
    }
}

void carom_player_go_to_entry(CaromPlayer *self, size_t side, Moment before)
{
    const Run *run = self->at.runs[side];
    Entry *entry = timeline_dup_next(run->timeline, before, before.time, ENTRIES_ALL);
    if (entry != NULL && (run_get_number(run, entry) > 0 || self->at.run_count == 1)) {
        player_arrive(self, side, entry, 0);
        player_emit_changed(self);
    } else {
        g_clear_pointer(&entry, entry_free);
        carom_player_seek(self, before.time);
    }
}

void carom_player_go_to_stop(CaromPlayer *self, uint64_t number, size_t step)
{
    player_depart(self, false);
    Entry *entry = run_search_number(self->at.runs[0], number);
    if (entry != NULL) {
        player_arrive(self, 0, entry, step);
    }
    player_emit_changed(self);
}
