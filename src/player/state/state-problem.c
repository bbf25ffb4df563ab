/* What the state says of its problem. */
#include "draw/diagram/problem-picture.h"
#include "draw/measure/trial-picture.h"
#include "player/state/state.h"

const Working *state_get_answer(const PlayerState *at)
{
    return at->problem != NULL && at->answer < at->problem->answers->len
               ? g_ptr_array_index(at->problem->answers, at->answer)
               : NULL;
}

bool state_has_next_answer(const PlayerState *at)
{
    return at->mode == MODE_SOLUTION && at->answer + 1 < at->problem->answers->len;
}

guint state_count_letters(const PlayerState *at)
{
    const Working *answer = state_get_answer(at);
    return answer != NULL ? MIN(answer->findings->letters->len, MOST_LETTERS) : 0;
}

void state_reset_letters(PlayerState *at)
{
    for (guint i = 0; i < state_count_letters(at); i++) {
        at->values[i] = g_array_index(state_get_answer(at)->findings->letters, FreeLetter, i).usual;
    }
}

const Finding *state_get_finding(const PlayerState *at, QuantityId id)
{
    const Working *answer = state_get_answer(at);
    const Finding *finding = answer != NULL ? findings_get(answer->findings, id) : NULL;
    if (finding == NULL || finding->known_as != KNOWN_FOUND) {
        return finding;
    }
    if (at->mode == MODE_SOLUTION) {
        return finding->step <= at->step ? finding : NULL;
    }
    /* The six steps start from all that comes before their stage, and from its own facts. */
    const bool is_reached = id.stage < at->six_steps_stage ||
                            (id.stage == at->six_steps_stage &&
                             (id.kind == QUANTITY_NORMAL || id.kind == QUANTITY_RESTITUTION ||
                              state_get_role(at) >= ROLE_ANSWER));
    return is_reached ? finding : NULL;
}

unsigned state_find_six_steps(const PlayerState *at)
{
    if (state_get_answer(at) == NULL) {
        return 0;
    }
    const unsigned own = solved_problem_find_six_steps(
        at->problem, at->answer, state_get_step(at, at->step)->stage, at->values);
    return own > 0 ? own : solved_problem_find_six_steps(at->problem, at->answer, 1, at->values);
}

Picture state_get_problem_picture(const PlayerState *at)
{
    Picture picture = solved_problem_get_picture(at->problem, at->answer, at->step);
    picture.problem.values = at->values;
    picture.problem.watched = at->watched;
    return picture;
}

double state_get_watch_seconds(const PlayerState *at)
{
    if (at->mode == MODE_TRIAL && at->trials->working != NULL) {
        const TrialResult *result = worked_trials_get_result(at->trials);
        return result->in_plane && result->has_velocities &&
                       trial_has_tracks(worked_trials_get_trial(at->trials))
                   ? REPLAY_SECONDS
                   : 0;
    }
    if (state_get_answer(at) == NULL) {
        return 0;
    }
    Picture picture = state_get_problem_picture(at);
    picture.problem.step = SIZE_MAX;
    return problem_picture_get_seconds(&picture.problem);
}
