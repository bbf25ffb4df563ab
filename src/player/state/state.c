#include "player/state/state.h"

#include <glib/gi18n.h>

const Scene *state_get_scene(const PlayerState *at, size_t side)
{
    return at->problem == NULL && side < at->run_count ? at->runs[side]->scene : NULL;
}

const Working *state_get_actual(const PlayerState *at)
{
    return at->mode == MODE_WHAT_IF ? at->what_if.actual : at->runs[0]->working;
}

bool state_has_step(const PlayerState *at, StepId step)
{
    for (size_t side = 0; side < at->run_count; side++) {
        if (at->runs[side]->working != NULL && run_get_step(at->runs[side], step)->id == step) {
            return true;
        }
    }
    return false;
}

ProofId state_get_proof(const PlayerState *at)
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

bool state_walks_proof(const PlayerState *at)
{
    return at->display.show & SHOW_PROOFS && state_is_stopped(at) && at->run_count == 1 &&
           state_get_proof(at) != PROOF_NONE;
}

/* The step whose figure goes with the page. */
static StepId get_figure_step(const PlayerState *at)
{
    switch (at->mode) {
    case MODE_GUESS:
        return STEP_CONTACT;
    case MODE_VERDICT:
    case MODE_WHAT_IF:
        return STEP_RECOMBINE;
    default:
        return at->step;
    }
}

Picture state_get_picture(const PlayerState *at, size_t side)
{
    Run *run = at->runs[side];
    Picture picture =
        at->problem ? (Picture){.show = at->display.show} : run_get_picture(run, at->display.show);
    picture.style = at->style;
    if (state_is_stopped(at) && run->working != NULL) {
        picture.working = run->working;
        picture.step = run_get_step(run, get_figure_step(at))->id;
        picture.phase = at->phase;
        picture.other_side = at->run_count == 2 ? at->runs[1 - side]->working : NULL;
        picture.outcome_hidden = at->mode == MODE_GUESS;
        picture.guesses = at->mode == MODE_GUESS || (at->mode == MODE_VERDICT && at->guess.made)
                              ? at->guess.after
                              : NULL;
    }
    return picture;
}

const char *state_get_question(const PlayerState *at)
{
    const char *question = at->problem ? NULL : at->runs[0]->scene->lesson.question;
    return question != NULL ? question : _("What will happen?");
}
