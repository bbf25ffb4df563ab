/* The pages that branch off a collision's steps: the proofs, What If, and the guess. */
#include "player/player-private.h"

#include "derivation/predict/guess.h"

#include "derivation/proofs/proof.h"

bool carom_player_has_side_pages(CaromPlayer *self)
{
    const Working *working = self->at.runs[0]->working;
    return state_is_stopped(&self->at) && self->at.run_count == 1 && working != NULL &&
           !working->collision->stepped &&
           (working->kind == WORKING_PAIR || working->kind == WORKING_WALL);
}

bool carom_player_has_what_if(CaromPlayer *self)
{
    return carom_player_has_side_pages(self) &&
           !(self->at.style.unmet & (IDEA_CONSERVATION | IDEA_ENERGY));
}

void carom_player_open_proof(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (at->run_count > 1 || at->mode != MODE_STEP || state_get_proof(at) == PROOF_NONE) {
        return;
    }
    at->mode = MODE_PROOF;
    at->proof.id = state_get_proof(at);
    g_autoptr(Proof) proof = proof_new(at->runs[0]->working, at->proof.id);
    at->proof.count = proof->equations->len;
    at->proof.shown = 1;
    player_emit_changed(self);
}

void carom_player_toggle_proof_numbers(CaromPlayer *self)
{
    self->at.proof_in_numbers = !self->at.proof_in_numbers;
    player_emit_changed(self);
}

void carom_player_open_what_if(CaromPlayer *self)
{
    if (carom_player_has_what_if(self) && self->at.mode == MODE_STEP) {
        self->at.mode = MODE_WHAT_IF;
        self->at.what_if.actual = NULL;
        self->at.phase = 1;
        const Working *working = self->at.runs[0]->working;
        carom_player_try(self, what_if_of(working),
                         what_if_has_parameter(working, PARAMETER_MASS_RATIO) ? PARAMETER_MASS_RATIO
                         : what_if_has_parameter(working, PARAMETER_RESTITUTION)
                             ? PARAMETER_RESTITUTION
                             : PARAMETER_AIM);
    }
}

void carom_player_try(CaromPlayer *self, WhatIf what_if, Parameter moved)
{
    self->at.what_if.settings = what_if;
    self->at.what_if.plotted = moved;
    player_derive(self);
    player_emit_changed(self);
}

void player_leave_side_page(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (at->mode == MODE_WHAT_IF) {
        run_set_working(at->runs[0], at->what_if.actual);
    }
    at->phase = at->mode == MODE_IMPACT ? 1 : at->phase;
    at->mode = state_is_stopped(at) ? MODE_STEP : at->mode;
}

void carom_player_close_side_page(CaromPlayer *self)
{
    player_leave_side_page(self);
    player_emit_changed(self);
}

void carom_player_guess(CaromPlayer *self, size_t ball, Vec2 velocity)
{
    const Working *working = state_get_actual(&self->at);
    if (working->collision->contacts->law == LAW_STICK) {
        self->at.guess.after[0] = self->at.guess.after[1] = velocity;
    } else if (guess_asks(working, ball)) {
        self->at.guess.after[ball] = velocity;
    }
    self->at.guess.made = true;
    self->at.guess.in_doubt = false;
    player_emit_moved(self);
}

void carom_player_doubt_guess(CaromPlayer *self)
{
    self->at.guess.in_doubt = true;
}

void carom_player_answer_quiz(CaromPlayer *self, guint question, const char *answer, bool marked)
{
    Guess *guess = &self->at.guess;
    g_free(guess->answer);
    guess->question = question;
    guess->answer = g_strdup(answer);
    guess->marked = marked;
}
