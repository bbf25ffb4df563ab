/* What the player holds. Its clock is in player-clock.c, and its steps are in player-walk.c. */
#include "app/player/player-private.h"

#include "formula/digits.h"

G_DEFINE_FINAL_TYPE(CaromPlayer, carom_player, G_TYPE_OBJECT)

static guint moved_signal, changed_signal, loaded_signal, highlighted_signal, told_signal;

void carom_player_refresh(CaromPlayer *self)
{
    g_signal_emit(self, changed_signal, 0);
    player_emit_moved(self);
}

void player_emit_moved(CaromPlayer *self)
{
    g_signal_emit(self, moved_signal, 0);
}

void player_tell(CaromPlayer *self, const char *message)
{
    g_signal_emit(self, told_signal, 0, message);
}

static void drop_trial(CaromPlayer *self)
{
    g_clear_pointer(&self->truth, collision_free);
    g_clear_pointer(&self->trial, collision_free);
}

static void carom_player_finalize(GObject *object)
{
    CaromPlayer *self = CAROM_PLAYER(object);
    drop_trial(self);
    g_clear_pointer(&self->at.runs[0], run_free);
    g_clear_pointer(&self->at.runs[1], run_free);
    G_OBJECT_CLASS(carom_player_parent_class)->finalize(object);
}

static guint add_signal(const char *name)
{
    return g_signal_new(name, carom_player_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

static void carom_player_class_init(CaromPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_player_finalize;
    moved_signal = add_signal("moved");
    changed_signal = add_signal("changed");
    loaded_signal = add_signal("loaded");
    highlighted_signal = add_signal("highlighted");
    told_signal = g_signal_new("told", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void carom_player_init(CaromPlayer *self)
{
    self->at.run_count = 1;
    self->at.phase = 1;
}

CaromPlayer *carom_player_new(Scene *scene, View view)
{
    CaromPlayer *self = g_object_new(carom_player_get_type(), NULL);
    carom_player_load(self, scene, view);
    return self;
}

const Position *carom_player_get_position(CaromPlayer *self)
{
    return &self->at;
}

double carom_player_get_time(CaromPlayer *self)
{
    return MIN(self->at.runs[0]->moment.time, self->at.runs[self->at.run_count - 1]->moment.time);
}

/* The step whose figure goes with the page. */
static StepId get_figure_step(const Position *at)
{
    switch (at->page) {
    case PAGE_GUESS:
        return STEP_CONTACT;
    case PAGE_VERDICT:
    case PAGE_WHAT_IF:
        return STEP_RECOMBINE;
    default:
        return at->step;
    }
}

Picture carom_player_get_picture(CaromPlayer *self, size_t side)
{
    const Position *at = &self->at;
    Run *run = at->runs[side];
    Picture picture =
        at->problem ? (Picture){.show = at->view.show} : run_get_picture(run, at->view.show);
    picture.style = at->style;
    if (at->stopped && run->working != NULL) {
        picture.working = run->working;
        picture.step = run_get_step(run, get_figure_step(at))->id;
        picture.phase = at->phase;
        picture.rival = at->run_count == 2 ? at->runs[1 - side]->working : NULL;
        picture.outcome_hidden = at->page == PAGE_GUESS;
        picture.guesses =
            at->page == PAGE_GUESS || (at->page == PAGE_VERDICT && at->guessed) ? at->guess : NULL;
    }
    return picture;
}

void player_derive(CaromPlayer *self)
{
    const Position *at = &self->at;
    for (size_t side = 0; side < at->run_count; side++) {
        Run *run = at->runs[side];
        if (self->trial != NULL) {
            run_set_working(run,
                            working_new(self->trial, run->entry != NULL ? run->entry->number : 0, 1,
                                        at->style));
        } else if (at->problem) {
            run_set_working(run, working_new_for_problem(&self->problem, at->style, NULL));
        } else if (run->entry != NULL) {
            run_derive(run, at->style, at->view.show & SHOW_CENTRE_FRAME);
        }
    }
}

static void take_view(CaromPlayer *self, View view)
{
    self->at.view = view;
    self->at.style = digits_local_style();
    self->at.style.method = view.method;
    self->at.style.notation = view.notation;
    self->at.style.digits = view.digits;
}

static void replace_run(CaromPlayer *self, size_t side, Scene *scene, EngineOptions engine)
{
    Run *old = self->at.runs[side];
    self->at.runs[side] = scene != NULL ? run_new(scene, engine) : NULL;
    g_clear_pointer(&old, run_free);
    self->at.run_count = self->at.runs[1] != NULL ? 2 : 1;
    self->looked_ahead = false;
}

void carom_player_load(CaromPlayer *self, Scene *scene, View view)
{
    take_view(self, view);
    replace_run(self, 0, scene, view.engine);
    replace_run(self, 1, NULL, view.engine);
    g_signal_emit(self, loaded_signal, 0);
    carom_player_restart(self);
}

void carom_player_set_view(CaromPlayer *self, View view)
{
    Position *at = &self->at;
    if (view.engine.kind != at->view.engine.kind || view.engine.fps != at->view.engine.fps) {
        carom_player_load(self, at->runs[0]->scene, view);
        return;
    }
    const bool asks_afresh = view.predict != at->view.predict;
    take_view(self, view);
    player_derive(self);
    if (asks_afresh && at->stopped) {
        player_open_collision(self, STEP_CONTACT);
    }
    player_follow_latest(self);
    carom_player_refresh(self);
}

void carom_player_compare(CaromPlayer *self, Scene *other, EngineOptions engine)
{
    Position *at = &self->at;
    if (other == NULL && at->run_count == 1) {
        return;
    }
    Run *own = at->runs[0];
    const Card card = at->card;
    const bool keeps_stop = at->stopped && own->entry != NULL && own->entry->number > 0;
    Entry *entry = keeps_stop ? g_steal_pointer(&own->entry) : NULL;
    const double time = own->moment.time;

    player_depart(self, false);
    replace_run(self, 1, other, engine);
    if (entry != NULL) {
        player_arrive(self, 0, entry, at->step);
    } else {
        player_move(self, time);
        at->card = card;
    }
    carom_player_refresh(self);
}

bool carom_player_show_problem(CaromPlayer *self, const Problem *problem, GError **error)
{
    Working *working = working_new_for_problem(problem, self->at.style, error);
    if (working == NULL) {
        return false;
    }
    player_depart(self, false);
    replace_run(self, 1, NULL, self->at.view.engine);
    run_set_working(self->at.runs[0], working);
    self->problem = *problem;
    self->at.problem = true;
    player_open_collision(self, STEP_CONTACT);
    carom_player_refresh(self);
    return true;
}

void carom_player_present(CaromPlayer *self, bool presenting)
{
    self->at.presenting = presenting;
    carom_player_refresh(self);
}

void carom_player_highlight(CaromPlayer *self, QuantityId quantity)
{
    if (!quantity_id_equal(quantity, self->at.highlighted)) {
        self->at.highlighted = quantity;
        g_signal_emit(self, highlighted_signal, 0);
    }
}

bool carom_player_can_detour(CaromPlayer *self)
{
    const Working *working = self->at.runs[0]->working;
    return self->at.stopped && self->at.run_count == 1 && working != NULL &&
           !working->collision->stepped &&
           (working->kind == WORKING_PAIR || working->kind == WORKING_WALL);
}

void carom_player_open_proof(CaromPlayer *self, ProofId proof, size_t equation_count)
{
    carom_player_pause(self);
    self->at.page = PAGE_PROOF;
    self->at.proof = proof;
    self->at.equations = 1;
    self->at.equation_count = equation_count;
    carom_player_refresh(self);
}

void carom_player_open_what_if(CaromPlayer *self)
{
    if (carom_player_can_detour(self) && self->truth == NULL) {
        self->truth = collision_copy(self->at.runs[0]->working->collision);
        self->at.page = PAGE_WHAT_IF;
        self->at.phase = 1;
        carom_player_refresh(self);
    }
}

void player_leave_detour(CaromPlayer *self)
{
    const bool tried = self->trial != NULL;
    drop_trial(self);
    self->at.page = PAGE_STEP;
    if (tried) {
        player_derive(self);
    }
}

void carom_player_close_detour(CaromPlayer *self)
{
    player_leave_detour(self);
    carom_player_refresh(self);
}

const Collision *carom_player_get_collision(CaromPlayer *self)
{
    return self->truth != NULL ? self->truth : self->at.runs[0]->working->collision;
}

void carom_player_try(CaromPlayer *self, const Collision *trial)
{
    g_return_if_fail(self->at.page == PAGE_WHAT_IF);
    g_clear_pointer(&self->trial, collision_free);
    self->trial = collision_copy(trial);
    player_derive(self);
    carom_player_refresh(self);
}

void carom_player_guess(CaromPlayer *self, size_t ball, Vec2 velocity)
{
    self->at.guess[ball] = velocity;
    self->at.guessed = true;
    player_emit_moved(self);
}
