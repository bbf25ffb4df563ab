/* Moves a PlayerState through a lesson. It has no widgets.
 *
 * Signals: "moved" when only the time or an animation has gone on; "looked-ahead" when only the
 * known future has grown; "changed" for new content; "restyled" when the same content needs another
 * appearance; "loaded" for a new scene; "turned" after that, when the walk has gone to another part
 * of a lesson; "highlighted"; and "told", with a sentence for the user. */
#pragma once

#include "player/page/pages.h"

#include <glib-object.h>

/* The timeline doubles when the clock passes this share of it. */
#define LAST_SHARE_OF_SPAN 0.99

G_DECLARE_FINAL_TYPE(CaromPlayer, carom_player, CAROM, PLAYER, GObject)

CaromPlayer *carom_player_new(Scene *scene, DisplayOptions display);

const PlayerState *carom_player_get_state(CaromPlayer *self);

/* The earlier side's. */
double carom_player_get_time(CaromPlayer *self);

/* What one side has on show. It lasts until the next "changed", and its figure until the player is
 * next used. */
const Page *carom_player_get_page(CaromPlayer *self, size_t side);

/* ---- What is played ---- */

/* Starts afresh. */
void carom_player_load(CaromPlayer *self, Scene *scene, DisplayOptions display);
void carom_player_set_display(CaromPlayer *self, DisplayOptions display);

/* Solves a problem at once, and starts on it. A problem has no clock, and is only walked. */
void carom_player_load_problem(CaromPlayer *self, Problem *problem, DisplayOptions display);
/* Puts another in its place as soon as that is solved, which the main loop is told of. */
void carom_player_follow_problem(CaromPlayer *self, Problem *problem);
bool carom_player_is_solving(CaromPlayer *self);

/* Shows one of the trials, at the same kind of step as before. The player then has only those. */
void carom_player_show_trial(CaromPlayer *self, Measurements *measurements, guint trial);
/* Shows less of the trial's time, or more. 0 goes back to the usual. */
void carom_player_zoom_graph(CaromPlayer *self, double factor);

/* Starts a part of the lesson. An earlier part has its own view, but for the way that working is
 * written; the lesson's own view waits for the last. */
void carom_player_go_to_part(CaromPlayer *self, guint part);
void carom_player_go_to_point(CaromPlayer *self); /* of a lesson's last part */
DisplayOptions carom_player_get_own_display(CaromPlayer *self);

/* Adds a second side, or with NULL takes it away, and keeps to the collision and step. */
void carom_player_compare(CaromPlayer *self, Scene *other, EngineOptions engine);

/* For when the theme or the size of the window changes. */
void carom_player_restyle(CaromPlayer *self);
void carom_player_present(CaromPlayer *self, bool presenting);
void carom_player_choose_ball(CaromPlayer *self, uint32_t index);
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
/* `number` is as run_get_number() gives it. Nothing happens if the first side has no such stop. */
void carom_player_go_to_stop(CaromPlayer *self, uint64_t number, size_t step);
void carom_player_go_to_step(CaromPlayer *self, size_t step);
/* Opens or closes the sections of the step that have folded for want of room. */
void carom_player_unfold(CaromPlayer *self, bool open);

/* `place` is a PageTab's. */
void carom_player_go_to_tab(CaromPlayer *self, int place);

/* `letter` is an index of the answer's free letters. */
void carom_player_set_letter(CaromPlayer *self, guint letter, double value);
/* Plays a problem's motion once, in place of its figure. */
void carom_player_watch(CaromPlayer *self);

/* ---- Side pages at a collision of two balls, or of a ball and a wall ---- */

bool carom_player_has_side_pages(CaromPlayer *self);
/* What If also rests on the laws of momentum and energy, which the class must have met. */
bool carom_player_has_what_if(CaromPlayer *self);

/* The proof of the step's formula, if it has one. */
void carom_player_open_proof(CaromPlayer *self);
void carom_player_toggle_proof_numbers(CaromPlayer *self);
void carom_player_open_what_if(CaromPlayer *self);
void carom_player_close_side_page(CaromPlayer *self);

void carom_player_try(CaromPlayer *self, WhatIf what_if, Parameter moved);
void carom_player_guess(CaromPlayer *self, size_t ball, Vec2 velocity);

/* Inside the Impact. Going to a stage is animated; the other two, which are for sliders, are not.
 */
void carom_player_open_impact(CaromPlayer *self);
void carom_player_go_to_stage(CaromPlayer *self, ImpactStage stage);
void carom_player_set_progress(CaromPlayer *self, double progress);
void carom_player_set_contact_time(CaromPlayer *self, double contact_time);

/* What was last typed as a guess is no number, so the next Reveal says that instead. */
void carom_player_doubt_guess(CaromPlayer *self);
void carom_player_answer_quiz(CaromPlayer *self, guint question, const char *answer, bool marked);
