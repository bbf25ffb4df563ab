/* The walk through measurements: the steps of the chosen trial. */
#include "draw/measure/trial-picture.h"
#include "player/player-private.h"

static const Readings *get_readings(const WorkedTrials *worked)
{
    return worked != NULL && worked->working != NULL ? worked_trials_get_trial(worked)->readings
                                                     : NULL;
}

static void frame_graph(PlayerState *at)
{
    at->window = get_readings(at->trials) != NULL
                     ? trial_get_window(worked_trials_get_trial(at->trials), at->graph_zoom)
                     : (Band){0};
}

static bool shows_both_bands(const PlayerState *at)
{
    const Band *bands = worked_trials_get_trial(at->trials)->bands;
    return bands[BEFORE].from >= at->window.from && bands[AFTER].to <= at->window.to;
}

void carom_player_show_trial(CaromPlayer *self, Measurements *measurements, guint trial)
{
    PlayerState *at = &self->at;
    const TrialStep step = state_get_trial_step(at);
    g_autoptr(WorkedTrials) old = at->trials;
    at->trials = worked_trials_new(measurements, trial, at->style);
    at->mode = MODE_TRIAL;
    at->step = worked_trials_find_step(at->trials, step);
    at->watched = 0;
    /* The graph holds still while a band is dragged. */
    if (get_readings(at->trials) != get_readings(old)) {
        at->graph_zoom = 1;
        frame_graph(at);
    } else if (get_readings(old) != NULL && !shows_both_bands(at)) {
        frame_graph(at);
    }
    player_emit_changed(self);
}

void carom_player_zoom_graph(CaromPlayer *self, double factor)
{
    self->at.graph_zoom = factor > 0 ? CLAMP(self->at.graph_zoom * factor, 1e-3, 40) : 1;
    frame_graph(&self->at);
    player_emit_moved(self);
}
