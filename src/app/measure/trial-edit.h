/* Edits of the measurements on show. */
#pragma once

#include "document/document.h"
#include "player/player.h"

/* Both outlive the widgets that are given them. */
typedef struct {
    CaromDocument *document;
    CaromPlayer *player;
} TrialEditor;

const WorkedTrials *trial_editor_get_worked(const TrialEditor *editor);

/* The chosen one; NULL if there are none. */
const Trial *trial_editor_get_trial(const TrialEditor *editor);

void trial_editor_choose(const TrialEditor *editor, guint index);

/* A copy to change and give to the document. `trial` is its chosen trial, of which there must be
 * one. */
Measurements *trial_editor_copy(const TrialEditor *editor, Trial **trial);
