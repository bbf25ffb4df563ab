/* Moves through Inside the Impact. */
#include "player/player-private.h"

/* How long the animation from one stage to the next lasts. */
#define STAGE_SECONDS 1.2

void carom_player_open_impact(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (at->mode == MODE_STEP && state_has_impact(at)) {
        at->mode = MODE_IMPACT;
        at->inside = inside_begin(at->runs[0]->working, at->display.contact_time);
        /* The curve of the lesson's part before stays in sight, on the same axes. */
        const double earlier =
            at->part > 0 ? scene_get_part(at->whole, at->part - 1)->display.contact_time : 0;
        at->inside.first_time = earlier > 0 ? earlier : at->inside.first_time;
        at->phase = 1;
        player_emit_changed(self);
    }
}

void carom_player_go_to_stage(CaromPlayer *self, ImpactStage stage)
{
    PlayerState *at = &self->at;
    if (at->mode == MODE_IMPACT && stage < IMPACT_STAGE_COUNT &&
        inside_has_stage(at->runs[0]->working, stage)) {
        /* It goes on from where the figure is, even in the middle of an animation. */
        at->inside.from = inside_get_shown_progress(at->inside, at->phase);
        at->inside.progress = stage;
        at->phase = self->animated && at->inside.from != stage ? 0 : 1;
        player_emit_changed(self);
    }
}

bool player_turn_stage(CaromPlayer *self, bool forwards)
{
    const ImpactStage stage =
        inside_find_stage(self->at.runs[0]->working, self->at.inside.progress, forwards);
    carom_player_go_to_stage(self, stage);
    return stage != IMPACT_STAGE_COUNT;
}

double player_get_impact_seconds(CaromPlayer *self)
{
    return STAGE_SECONDS * fmax(0.25, fabs(self->at.inside.progress - self->at.inside.from));
}

void carom_player_set_progress(CaromPlayer *self, double progress)
{
    self->at.inside.progress = progress;
    self->at.phase = 1;
    player_emit_changed(self);
}

void carom_player_set_contact_time(CaromPlayer *self, double contact_time)
{
    self->at.inside.contact_time = contact_time;
    player_emit_changed(self);
}
