/* Holds the position of which every picture is a function, and has no widgets.
 *
 * Signals: "moved" when only the time or an animation has gone on; "changed" for anything more;
 * "loaded" for a new scene; "highlighted"; and "told", with a sentence for the user. */
#pragma once

#include "derivation/what-if/what-if.h"
#include "player/run.h"
#include "problem/problem.h"

#include <glib-object.h>

/* What a lesson says before it starts and at its end. */
typedef enum { CARD_NONE, CARD_QUESTION, CARD_POINT } Card;

/* What is on show at a collision. */
typedef enum { PAGE_STEP, PAGE_GUESS, PAGE_VERDICT, PAGE_PROOF, PAGE_WHAT_IF } PageKind;

typedef struct {
    Run *runs[2];
    size_t run_count; /* two in Compare */
    DisplayOptions display;
    Style style;
    double span;       /* of the timeline, in seconds */
    double lesson_end; /* when the point is made; 0 without a lesson */

    bool playing;
    bool slowed;  /* the engine cannot keep up with the clock */
    bool stopped; /* at a collision; without it, a run's working is that of its latest one */
    bool problem; /* the working is a textbook problem's, and the scene waits */
    bool presenting;
    Card card;

    PageKind page;
    StepId step;
    double phase; /* of the step's animation, from 0 to 1 */
    ProofId proof;
    size_t equations; /* how many of the proof's are shown */
    size_t equation_count;
    bool proof_in_numbers;
    Parameter plotted; /* the slider of What If that was moved last */
    WhatIf what_if;
    Vec2 guess[2];     /* of the velocities after */
    bool guessed;      /* else the guess is only where its arrows start */
    uint64_t arrivals; /* counts the stops, so that a view can tell a new one */

    QuantityId highlighted;
} PlayerState;

/* The timeline doubles when the clock passes this share of it. */
#define LAST_SHARE_OF_SPAN 0.99

/* Whether any working on show has that step. */
bool player_state_has_step(const PlayerState *at, StepId step);

/* Whether the walk goes through a proof on its way from this step to the next. */
bool player_state_walks_proof(const PlayerState *at);

/* What Predict First asks. */
const char *player_state_get_question(const PlayerState *at);

G_DECLARE_FINAL_TYPE(CaromPlayer, carom_player, CAROM, PLAYER, GObject)

CaromPlayer *carom_player_new(Scene *scene, DisplayOptions display);

const PlayerState *carom_player_get_state(CaromPlayer *self);

/* The earlier side's. */
double carom_player_get_time(CaromPlayer *self);

/* One side as it is now, without its bounds and camera. Valid until the player is next used. */
Picture carom_player_get_picture(CaromPlayer *self, size_t side);

/* ---- What is played ---- */

/* Starts afresh. */
void carom_player_load(CaromPlayer *self, Scene *scene, DisplayOptions display);
void carom_player_set_display(CaromPlayer *self, DisplayOptions display);

/* Adds a second side, or with NULL takes it away, and keeps to the collision and step. */
void carom_player_compare(CaromPlayer *self, Scene *other, EngineOptions engine);

/* Shows a problem until the scene is next played, moved or loaded. */
bool carom_player_show_problem(CaromPlayer *self, const Problem *problem, GError **error);

/* Has everything shown afresh, as when the theme changes. */
void carom_player_refresh(CaromPlayer *self);
void carom_player_present(CaromPlayer *self, bool presenting);
void carom_player_highlight(CaromPlayer *self, QuantityId quantity);

/* ---- The clock ---- */

void carom_player_play(CaromPlayer *self);
void carom_player_pause(CaromPlayer *self);
void carom_player_restart(CaromPlayer *self);
void carom_player_seek(CaromPlayer *self, double time);

/* A small step of time, or one frame of a frame-stepped engine. */
void carom_player_nudge(CaromPlayer *self, bool forwards);

/* Which collisions the clock and the keys stop at. */
EntryFilter carom_player_get_filter(CaromPlayer *self, size_t side);

/* Call this every frame for as long as the player is busy, and not otherwise. */
void carom_player_tick(CaromPlayer *self, double seconds);
bool carom_player_is_busy(CaromPlayer *self);
void carom_player_set_animated(CaromPlayer *self, bool animated);

/* ---- The walk through a lesson ---- */

/* What a clicker does: cards, guesses, steps, equations, and on to the next collision. */
void carom_player_next(CaromPlayer *self);
void carom_player_previous(CaromPlayer *self);

void carom_player_next_collision(CaromPlayer *self);
void carom_player_previous_collision(CaromPlayer *self);
void carom_player_go_to_entry(CaromPlayer *self, size_t side, Moment before);
void carom_player_go_to_step(CaromPlayer *self, StepId step);

/* ---- Detours at a collision of two balls, or of a ball and a wall ---- */

bool carom_player_has_side_pages(CaromPlayer *self);

/* The proof of the step's formula, if it has one. */
void carom_player_open_proof(CaromPlayer *self);
void carom_player_toggle_proof_numbers(CaromPlayer *self);
void carom_player_open_what_if(CaromPlayer *self);
void carom_player_close_side_page(CaromPlayer *self);

/* The working of the collision as it really is, whatever is being tried in its place. */
const Working *carom_player_get_actual(CaromPlayer *self);
void carom_player_try(CaromPlayer *self, WhatIf what_if, Parameter moved);
void carom_player_guess(CaromPlayer *self, size_t ball, Vec2 velocity);

/* What was last typed as a guess is no number, so the next Reveal says that instead. */
void carom_player_doubt_guess(CaromPlayer *self);
