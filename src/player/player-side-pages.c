/* The pages that branch off a collision's steps: the proofs, What If, and the guess. */
#include "player/player-private.h"

#include "derivation/proofs/proof.h"

#include <glib/gi18n.h>

bool carom_player_has_side_pages(CaromPlayer *self)
{
    const Working *working = self->at.runs[0]->working;
    return self->at.stopped && self->at.run_count == 1 && working != NULL &&
           !working->collision->stepped &&
           (working->kind == WORKING_PAIR || working->kind == WORKING_WALL);
}

static ProofId find_proof_of_step(const PlayerState *at)
{
    const GPtrArray *sections = run_get_step(at->runs[0], at->step)->sections;
    for (guint i = 0; i < sections->len; i++) {
        const Section *section = g_ptr_array_index(sections, i);
        if (section->proof != PROOF_NONE) {
            return section->proof;
        }
    }
    return PROOF_NONE;
}

bool player_state_walks_proof(const PlayerState *at)
{
    return at->display.show & SHOW_PROOFS && at->stopped && at->run_count == 1 &&
           find_proof_of_step(at) != PROOF_NONE;
}

void carom_player_open_proof(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (!at->stopped || at->run_count > 1 || at->page != PAGE_STEP ||
        find_proof_of_step(at) == PROOF_NONE) {
        return;
    }
    at->page = PAGE_PROOF;
    at->proof = find_proof_of_step(at);
    g_autoptr(Proof) proof = proof_new(at->runs[0]->working, at->proof);
    at->equation_count = proof->equations->len;
    at->equations = 1;
    carom_player_refresh(self);
}

void carom_player_toggle_proof_numbers(CaromPlayer *self)
{
    self->at.proof_in_numbers = !self->at.proof_in_numbers;
    carom_player_refresh(self);
}

void carom_player_open_what_if(CaromPlayer *self)
{
    if (carom_player_has_side_pages(self) && self->at.page == PAGE_STEP) {
        self->at.page = PAGE_WHAT_IF;
        self->at.phase = 1;
        const Working *working = self->at.runs[0]->working;
        carom_player_try(self, what_if_of(working),
                         what_if_has_parameter(working, PARAMETER_MASS_RATIO)
                             ? PARAMETER_MASS_RATIO
                             : PARAMETER_RESTITUTION);
    }
}

void carom_player_try(CaromPlayer *self, WhatIf what_if, Parameter moved)
{
    self->at.what_if = what_if;
    self->at.plotted = moved;
    player_derive(self);
    carom_player_refresh(self);
}

const Working *carom_player_get_actual(CaromPlayer *self)
{
    return self->actual != NULL ? self->actual : self->at.runs[0]->working;
}

void player_leave_side_page(CaromPlayer *self)
{
    self->at.page = PAGE_STEP;
    if (self->actual != NULL) {
        run_set_working(self->at.runs[0], g_steal_pointer(&self->actual));
    }
}

void carom_player_close_side_page(CaromPlayer *self)
{
    player_leave_side_page(self);
    carom_player_refresh(self);
}

const char *player_state_get_question(const PlayerState *at)
{
    const char *question = at->problem ? NULL : at->runs[0]->scene->lesson.question;
    return question != NULL ? question : _("What will happen?");
}

void carom_player_guess(CaromPlayer *self, size_t ball, Vec2 velocity)
{
    self->at.guess[ball] = velocity;
    self->at.guessed = true;
    self->guess_in_doubt = false;
    player_emit_moved(self);
}

void carom_player_doubt_guess(CaromPlayer *self)
{
    self->guess_in_doubt = true;
}
