#include "app/measure/trial-edit.h"

const WorkedTrials *trial_editor_get_worked(const TrialEditor *editor)
{
    return carom_player_get_state(editor->player)->trials;
}

const Trial *trial_editor_get_trial(const TrialEditor *editor)
{
    const WorkedTrials *worked = trial_editor_get_worked(editor);
    return worked != NULL && worked->working != NULL ? worked_trials_get_trial(worked) : NULL;
}

void trial_editor_choose(const TrialEditor *editor, guint index)
{
    carom_player_show_trial(editor->player, carom_document_get_content(editor->document).data,
                            index);
}

Measurements *trial_editor_copy(const TrialEditor *editor, Trial **trial)
{
    const WorkedTrials *worked = trial_editor_get_worked(editor);
    Measurements *copy = measurements_copy(worked->measurements);
    *trial = measurements_get_trial(copy, worked->chosen);
    return copy;
}
