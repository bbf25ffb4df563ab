/* What the player holds. Its clock is in player-clock.c, and its steps are in player-walk.c. */
#include "player/player-private.h"
#include "scene/engine-choice.h"

/* In seconds. */
#define LONGEST_WAIT 60.0
#define SECONDS_TO_POINT 0.7

G_DEFINE_FINAL_TYPE(CaromPlayer, carom_player, G_TYPE_OBJECT)

static guint moved_signal, changed_signal, restyled_signal, loaded_signal, highlighted_signal,
    told_signal;

static void forget_pages(CaromPlayer *self)
{
    g_clear_pointer(&self->pages[0], page_free);
    g_clear_pointer(&self->pages[1], page_free);
}

void player_emit_changed(CaromPlayer *self)
{
    forget_pages(self);
    g_signal_emit(self, changed_signal, 0);
    player_emit_moved(self);
}

void carom_player_restyle(CaromPlayer *self)
{
    g_signal_emit(self, restyled_signal, 0);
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

static void carom_player_finalize(GObject *object)
{
    CaromPlayer *self = CAROM_PLAYER(object);
    forget_pages(self);
    player_stop_solving(self);
    state_clear(&self->at);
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
    add_signal("looked-ahead");
    changed_signal = add_signal("changed");
    restyled_signal = add_signal("restyled");
    loaded_signal = add_signal("loaded");
    add_signal("turned");
    highlighted_signal = add_signal("highlighted");
    told_signal = g_signal_new("told", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void carom_player_init(CaromPlayer *self)
{
    self->at.run_count = 1;
    self->at.phase = 1;
}

CaromPlayer *carom_player_new(Scene *scene, DisplayOptions display)
{
    CaromPlayer *self = g_object_new(carom_player_get_type(), NULL);
    carom_player_load(self, scene, display);
    return self;
}

const PlayerState *carom_player_get_state(CaromPlayer *self)
{
    return &self->at;
}

double carom_player_get_time(CaromPlayer *self)
{
    return MIN(self->at.runs[0]->moment.time, self->at.runs[self->at.run_count - 1]->moment.time);
}

const Page *carom_player_get_page(CaromPlayer *self, size_t side)
{
    if (self->pages[side] == NULL) {
        self->pages[side] = page_new_for_state(&self->at, side);
    }
    self->pages[side]->figure = state_get_picture(&self->at, side);
    return self->pages[side];
}

void player_derive(CaromPlayer *self)
{
    PlayerState *at = &self->at;
    if (at->problem == NULL) {
        state_derive(at);
    } else if (state_is_stopped(at)) {
        player_derive_six_steps(self);
    }
    if (at->mode == MODE_WHAT_IF) {
        g_clear_pointer(&at->what_if.actual, working_free);
        at->what_if.actual = g_steal_pointer(&at->runs[0]->working);
        run_set_working(at->runs[0], what_if_new_working(at->what_if.actual, at->what_if.settings));
    }
}

static void take_display(CaromPlayer *self, const Scene *scene, DisplayOptions display)
{
    self->at.display = display;
    self->at.style = scene_get_style(scene, &display);
}

static void replace_run(CaromPlayer *self, size_t side, Scene *scene, EngineOptions engine)
{
    Run *old = self->at.runs[side];
    self->at.runs[side] = scene != NULL ? run_new(scene, engine) : NULL;
    g_clear_pointer(&old, run_free);
    self->at.run_count = self->at.runs[1] != NULL ? 2 : 1;
    self->looked_ahead = false;
}

/* A lesson that gives no time makes its point a moment after a collision, before the next. */
static double find_lesson_end(Run *run, EntryFilter filter)
{
    const Lesson *lesson = &run->scene->lesson;
    if (lesson->ends_at > 0 || lesson->point == NULL) {
        return lesson->ends_at;
    }
    const int number = lesson->ends_after;
    g_autoptr(Entry) last =
        number > 0 ? run_search_next(run, LONGEST_WAIT * number, run_get_numbered(run), number - 1)
                   : run_search_next(run, LONGEST_WAIT, filter, 0);
    if (last == NULL) {
        return FIRST_SPAN / 2;
    }
    const double time = last->after.time;
    run_reach(run, time + 2 * SECONDS_TO_POINT, 0);
    g_autoptr(Entry) next =
        timeline_dup_next(run->timeline, last->after, time + 2 * SECONDS_TO_POINT, filter);
    return next != NULL && next->before.time > time ? (time + next->before.time) / 2
                                                    : time + SECONDS_TO_POINT;
}

void player_start(CaromPlayer *self, Scene *scene, DisplayOptions display)
{
    player_leave_side_page(self);
    player_stop_solving(self);
    g_clear_pointer(&self->at.problem, solved_problem_free);
    self->at.watched = 0;
    g_assert(scene != NULL);
    take_display(self, scene, display);
    replace_run(self, 0, scene, display.engine);
    replace_run(self, 1, NULL, display.engine);
    self->at.lesson_end = find_lesson_end(self->at.runs[0], carom_player_get_filter(self, 0));
    self->at.chosen = MIN(self->at.chosen, scene->world.ball_count - 1);
    g_signal_emit(self, loaded_signal, 0);
    carom_player_restart(self);
}

void carom_player_load_problem(CaromPlayer *self, Problem *problem, DisplayOptions display)
{
    g_autoptr(Scene) idle = scene_new_plain();
    problem_ref(problem);
    carom_player_load(self, idle, display);
    player_take_problem(self, solved_problem_new(problem, self->at.style));
    problem_unref(problem);
}

void carom_player_set_display(CaromPlayer *self, DisplayOptions display)
{
    PlayerState *at = &self->at;
    if (at->trials != NULL) {
        take_display(self, at->runs[0]->scene, display);
        carom_player_show_trial(self, at->trials->measurements, at->trials->chosen);
        return;
    }
    if (at->problem == NULL && (display.engine.kind != at->display.engine.kind ||
                                display.engine.fps != at->display.engine.fps)) {
        player_start(self, at->runs[0]->scene, scene_fit_display(at->runs[0]->scene, display));
        return;
    }
    const StepRole role = state_get_role(at);
    const bool asks_afresh = display.predict != at->display.predict;
    const bool other_steps = (display.show ^ at->display.show) & SHOW_TWO_DIMENSIONS;
    if (other_steps || (at->mode == MODE_PROOF && display.method != at->display.method)) {
        player_leave_side_page(self); /* the other working may have no use for it */
    }
    take_display(self, at->runs[0]->scene, display);
    if (at->problem != NULL) {
        carom_player_follow_problem(self,
                                    self->wanted != NULL ? self->wanted : at->problem->problem);
    }
    player_derive(self);
    player_keep_role(self, role);
    if (asks_afresh && state_is_stopped(at)) {
        player_open_collision(self, 0);
    }
    player_follow_latest(self);
    player_emit_changed(self);
}

void carom_player_compare(CaromPlayer *self, Scene *other, EngineOptions engine)
{
    PlayerState *at = &self->at;
    if (other == NULL && at->run_count == 1) {
        return;
    }
    Run *own = at->runs[0];
    const StepRole role = state_get_role(at);
    const Mode resting = state_has_card(at) ? at->mode : MODE_PAUSED;
    const bool keeps_stop =
        state_is_stopped(at) && own->entry != NULL && run_get_number(own, own->entry) > 0;
    Entry *entry = keeps_stop ? g_steal_pointer(&own->entry) : NULL;
    const double time = own->moment.time;

    player_depart(self, false);
    replace_run(self, 1, other, engine);
    if (entry != NULL) {
        player_arrive(self, 0, entry, at->step);
        player_keep_role(self, role);
    } else {
        player_move(self, time);
        at->mode = resting;
    }
    player_emit_changed(self);
}

void carom_player_present(CaromPlayer *self, bool presenting)
{
    self->at.presenting = presenting;
    player_emit_changed(self);
}

void carom_player_choose_ball(CaromPlayer *self, uint32_t index)
{
    self->at.chosen = index;
    player_emit_moved(self);
}

void carom_player_highlight(CaromPlayer *self, QuantityId quantity)
{
    if (!quantity_id_equal(quantity, self->at.highlighted)) {
        self->at.highlighted = quantity;
        g_signal_emit(self, highlighted_signal, 0);
    }
}
