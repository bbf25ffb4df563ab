#include "player/state/state.h"

#include "steps/centre.h"
#include "steps/system.h"

void state_clear(PlayerState *at)
{
    if (at->mode == MODE_WHAT_IF) {
        working_free(at->what_if.actual);
    }
    g_free(at->guess.answer);
    g_clear_pointer(&at->whole, scene_unref);
    g_clear_pointer(&at->problem, solved_problem_free);
    g_clear_pointer(&at->trials, worked_trials_free);
    g_clear_pointer(&at->runs[0], run_free);
    g_clear_pointer(&at->runs[1], run_free);
}

const Scene *state_get_scene(const PlayerState *at, size_t side)
{
    return state_has_clock(at) && side < at->run_count ? at->runs[side]->scene : NULL;
}

const Working *state_get_actual(const PlayerState *at)
{
    return at->mode == MODE_WHAT_IF ? at->what_if.actual : at->runs[0]->working;
}

/* The mark on the table is the whole scene's, and in its own frame it stands still. */
static bool follows_centre(const Run *run, Show show)
{
    return (show & (SHOW_CENTRE_OF_MASS | SHOW_CENTRE_FRAME)) == SHOW_CENTRE_OF_MASS &&
           run->scene->world.ball_count == 2 && run->working->kind == WORKING_PAIR;
}

static bool has_system_step(const DisplayOptions *display)
{
    return display->system != 0 && !(display->show & SHOW_CENTRE_FRAME);
}

bool state_shows_system(const PlayerState *at)
{
    return at->mode == MODE_STEP && at->problem == NULL && has_system_step(&at->display) &&
           at->step + 1 >= state_count_steps(at);
}

static void add_system(Run *run, const DisplayOptions *display)
{
    if (has_system_step(display)) {
        const Snapshot before = timeline_snapshot(run->timeline, run->entry->before);
        g_autoptr(BallNames) names = scene_new_ball_names(run->scene);
        working_add_system(run->working, &before, names, display->system);
    }
}

static void derive_runs(PlayerState *at, Style style)
{
    for (size_t side = 0; side < at->run_count; side++) {
        if (at->runs[side]->entry != NULL) {
            run_derive(at->runs[side], style, at->display.show & SHOW_CENTRE_FRAME);
            if (follows_centre(at->runs[side], at->display.show)) {
                working_add_centre(at->runs[side]->working);
            }
            add_system(at->runs[side], &at->display);
        }
    }
}

void state_derive(PlayerState *at)
{
    Style style = at->style;
    /* Half a window has no room for two methods. */
    style.method = at->run_count == 2 && style.method == METHOD_BOTH ? METHOD_VECTOR : style.method;
    derive_runs(at, style);
    /* A signed number cannot be read against a vector. */
    if (state_compares_workings(at) &&
        working_is_on_a_line(at->runs[0]->working) != working_is_on_a_line(at->runs[1]->working)) {
        style.on_a_line = false;
        derive_runs(at, style);
    }
}

bool state_compares_workings(const PlayerState *at)
{
    return at->run_count == 2 && at->runs[0]->working != NULL && at->runs[1]->working != NULL;
}

bool state_hides_future(const PlayerState *at)
{
    const Run *run = at->runs[0];
    return at->display.predict ||
           (at->display.show & SHOW_COUNTS && run->scene->lesson.question != NULL &&
            run->moment.time < at->lesson_end);
}

ProofId state_get_proof(const PlayerState *at)
{
    return step_get_proof(state_get_step(at, at->step));
}

bool state_walks_proof(const PlayerState *at)
{
    return at->display.show & SHOW_PROOFS && state_is_stopped(at) && at->run_count == 1 &&
           state_get_proof(at) != PROOF_NONE;
}

bool state_has_impact(const PlayerState *at)
{
    return state_is_stopped(at) && at->run_count == 1 && at->runs[0]->working != NULL &&
           style_has_met(&at->style, IDEA_IMPULSE) && inside_applies(at->runs[0]->working);
}

bool state_walks_impact(const PlayerState *at)
{
    return at->display.show & SHOW_IMPACT && at->step + 1 >= state_count_steps(at) &&
           at->problem == NULL && state_has_impact(at);
}

/* The step whose figure goes with the page. */
static size_t get_figure_step(const PlayerState *at, size_t side)
{
    if (at->mode == MODE_GUESS) {
        return 0;
    }
    if (at->mode == MODE_VERDICT || at->mode == MODE_WHAT_IF) {
        return working_find_step(at->runs[side]->working, ROLE_ANSWER);
    }
    /* On the way through a proof, its answer is still to come. */
    return state_get_index(at, side, at->step - (at->mode == MODE_PROOF && state_walks_proof(at)));
}

Picture state_get_picture(const PlayerState *at, size_t side)
{
    if (at->mode == MODE_TRIAL) {
        return (Picture){.kind = PICTURE_TRIAL,
                         .style = at->style,
                         .trial = {at->trials, at->trials->chosen, state_get_trial_step(at),
                                   at->window, at->watched}};
    }
    if (at->mode == MODE_SOLUTION) {
        return state_get_problem_picture(at);
    }
    Run *run = at->runs[side];
    Picture picture = at->problem != NULL ? (Picture){.show = at->display.show}
                                          : run_get_picture(run, at->display.show);
    picture.style = at->style;
    picture.system = at->display.system;
    if (at->run_count == 1 && picture.snapshot.ball_count > MOST_BALLS_LISTED) {
        picture.chosen = at->chosen + 1;
    }
    if (state_is_stopped(at) && run->working != NULL && !state_shows_system(at)) {
        picture.working = run->working;
        picture.step = get_figure_step(at, side);
        picture.phase = at->phase;
        picture.inside = at->mode == MODE_IMPACT ? at->inside : (Inside){0};
        picture.other_side = at->run_count == 2 ? at->runs[1 - side]->working : NULL;
        picture.outcome_hidden = at->mode == MODE_GUESS;
        picture.guesses = at->mode == MODE_GUESS || (at->mode == MODE_VERDICT && at->guess.made)
                              ? at->guess.after
                              : NULL;
    }
    return picture;
}
