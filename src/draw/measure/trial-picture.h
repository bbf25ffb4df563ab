/* The figure of one step of a measured trial. */
#pragma once

#include "draw/pen.h"
#include "draw/picture.h"

/* How long the tracks take to reach the contact. */
#define REPLAY_SECONDS 2.5

static inline const Trial *trial_picture_get_trial(const TrialPicture *picture)
{
    return measurements_get_trial(picture->worked->measurements, picture->trial);
}

static inline const TrialResult *trial_picture_get_result(const TrialPicture *picture)
{
    return &picture->worked->results[picture->trial];
}

void trial_picture_draw(cairo_t *cr, const TrialPicture *picture, Rect area,
                        const Appearance *appearance);
char *trial_picture_dup_description(const TrialPicture *picture);

/* Where the graph's window of time lies, from its left to its right; or empty if there is none. */
Rect trial_picture_get_graph(const TrialPicture *picture, Rect area, const Appearance *appearance);

/* Of a trial with readings: `zoom` times closer than a few bands' lengths on each side. */
Band trial_get_window(const Trial *trial, double zoom);
