/* Time: playing, seeking, and stopping at collisions. */
#include "player/player-private.h"

enum {
    FRAME_BUDGET = 10 * G_TIME_SPAN_MILLISECOND, /* for the engines, so that the window responds */
    SEEK_BUDGET = 100 * G_TIME_SPAN_MILLISECOND,
    LOOK_AHEAD_ROUNDS = 50000, /* beyond which the marks on the timeline are not worth the work */
};

#define STEP_SECONDS 0.55  /* of a step's animation */
#define NUDGE_SECONDS 0.02 /* at normal speed */
#define LATEST_SECONDS 0.4 /* that the latest collision stays on show, at the least */
#define LONGEST_TICK 0.25

EntryFilter carom_player_get_filter(CaromPlayer *self, size_t side)
{
    return self->at.display.pause_at == PAUSE_AT_WALLS_TOO && self->at.run_count == 1
               ? ENTRIES_ALL
               : run_get_numbered(self->at.runs[side]);
}

double player_get_lesson_end(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    const bool ahead =
        at->runs[0]->scene->lesson.point != NULL && carom_player_get_time(self) < at->lesson_end;
    return ahead ? at->lesson_end : INFINITY;
}

/* How far every side can be shown. */
static double reach(CaromPlayer *self, double time, int64_t budget)
{
    for (size_t side = 0; side < self->at.run_count; side++) {
        const int64_t share = budget / (int64_t)self->at.run_count;
        time = run_reach(self->at.runs[side], time, g_get_monotonic_time() + share);
    }
    return time;
}

static void widen_span(CaromPlayer *self)
{
    for (size_t side = 0; side < self->at.run_count; side++) {
        while (self->at.runs[side]->moment.time > LAST_SHARE_OF_SPAN * self->at.span) {
            self->at.span *= 2;
            self->looked_ahead = false;
        }
    }
}

static void place(CaromPlayer *self, double time)
{
    for (size_t side = 0; side < self->at.run_count; side++) {
        run_seek(self->at.runs[side], time);
    }
    widen_span(self);
}

static bool is_jammed(const CaromPlayer *self)
{
    return run_is_jammed(self->at.runs[0]) || run_is_jammed(self->at.runs[self->at.run_count - 1]);
}

static void pursue(CaromPlayer *self, double time, int64_t budget)
{
    const double reached = reach(self, time, budget);
    place(self, reached);
    self->at.slowed = reached < time && !is_jammed(self);
    self->goal = self->at.slowed ? time : 0;
}

void player_move(CaromPlayer *self, double time)
{
    self->seen = 0;
    if (time > 0) {
        pursue(self, time, SEEK_BUDGET);
    } else {
        /* Balls that touch and close at the start have their collision still to come. */
        for (size_t side = 0; side < self->at.run_count; side++) {
            self->at.runs[side]->moment = (Moment){0};
        }
    }
    player_follow_latest(self);
}

bool player_follow_latest(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    Run *run = at->runs[0];
    if (state_is_stopped(at) || !state_has_clock(at)) {
        return false;
    }
    /* Plots, and a lesson that never stops, are about the whole motion, and keep the screen. */
    const bool follows =
        at->display.pause_at == PAUSE_NEVER && at->run_count == 1 && !scene_is_lesson(run->scene) &&
        !(at->display.show & (SHOW_PLOTS | SHOW_GRAPHS | SHOW_HISTOGRAM | SHOW_CIRCLE));
    Entry *latest =
        follows ? timeline_dup_previous(run->timeline, run->moment, ENTRIES_OF_BALLS) : NULL;
    const uint64_t shown = run->entry != NULL ? run->entry->after.rounds : 0;
    if (shown == (latest != NULL ? latest->after.rounds : 0)) {
        g_clear_pointer(&latest, entry_free);
        return false;
    }
    run_show(run, latest);
    player_derive(self);
    self->latest_age = 0;
    return true;
}

static uint64_t get_number_on_show(const PlayerState *at)
{
    const Run *run = at->runs[at->runs[0]->entry != NULL ? 0 : at->run_count - 1];
    return state_is_stopped(at) && run->entry != NULL ? run_get_number(run, run->entry) : 0;
}

void player_depart(CaromPlayer *self, bool past)
{
    PlayerState *at = &self->at;
    const double time = carom_player_get_time(self);
    self->seen = past ? MAX(self->seen, get_number_on_show(at)) : 0;
    player_leave_side_page(self);
    for (size_t side = 0; state_is_stopped(at) && side < at->run_count; side++) {
        Run *run = at->runs[side];
        if (run->moment.time > time) {
            run_seek(run, time);
        } else if (past && run->entry != NULL) {
            run->moment = run->entry->after;
        }
        run_show(run, NULL);
    }
    at->mode = MODE_PAUSED;
    at->slowed = self->stop_once = false;
    self->goal = 0;
    at->phase = 1;
    at->highlighted = NO_QUANTITY;
}

void player_arrive(CaromPlayer *self, size_t side, Entry *entry, size_t step)
{
    PlayerState *at = &self->at;
    const uint64_t number = run_get_number(at->runs[side], entry);
    player_depart(self, false);
    for (size_t other = 0; other < at->run_count; other++) {
        Run *run = at->runs[other];
        run_show(run, other == side ? entry : run_search_number(run, number));
        if (run->entry != NULL) {
            run->moment = run->entry->before;
        } else {
            run_seek(run, run_reach(run, entry->before.time, g_get_monotonic_time() + SEEK_BUDGET));
        }
    }
    widen_span(self);
    player_derive(self);
    player_open_collision(self, step);
}

bool player_arrive_at_next(CaromPlayer *self, EntryFinder find, double until)
{
    Entry *first = NULL;
    size_t first_side = 0;
    const uint64_t seen = MAX(self->seen, get_number_on_show(&self->at));
    for (size_t side = 0; side < self->at.run_count; side++) {
        Entry *entry = find(self->at.runs[side], until, carom_player_get_filter(self, side), seen);
        if (entry != NULL) {
            until = entry->before.time;
            g_clear_pointer(&first, entry_free);
            first = entry;
            first_side = side;
        }
    }
    if (first != NULL) {
        player_arrive(self, first_side, first, 0);
    }
    return first != NULL;
}

void player_end_lesson(CaromPlayer *self)
{
    const double end = self->at.lesson_end;
    player_depart(self, true);
    player_move(self, end);
    self->at.mode = MODE_POINT;
}

/* Moves on to that time, unless a collision, a jam or the lesson's end comes first. Returns
 * true when there is more to say than the new time. */
static bool advance(CaromPlayer *self, double time, bool stops)
{
    PlayerState *at = &self->at;
    const double end = player_get_lesson_end(self);
    const double target = MIN(end, time);
    const double reached = reach(self, target, FRAME_BUDGET);
    if (stops && player_arrive_at_next(self, run_dup_next, reached)) {
        return true;
    }
    place(self, reached);
    if (is_jammed(self)) {
        at->mode = MODE_PAUSED;
        at->slowed = false;
        return true;
    }
    if (reached >= end) {
        player_end_lesson(self);
        return true;
    }
    const bool was_slowed = at->slowed;
    at->slowed = at->mode == MODE_PLAYING && reached < target;
    return at->slowed != was_slowed;
}

static void look_ahead(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    if (self->looked_ahead) {
        return;
    }
    self->looked_ahead = true;
    for (size_t side = 0; side < at->run_count; side++) {
        Run *run = at->runs[side];
        const bool done =
            run_reach(run, at->span, g_get_monotonic_time() + FRAME_BUDGET / 4) >= at->span;
        const uint64_t lead = timeline_get_frontier(run->timeline).rounds - run->moment.rounds;
        self->looked_ahead &=
            done || lead > LOOK_AHEAD_ROUNDS || timeline_get_jam(run->timeline) != NULL;
    }
}

static bool is_moving(const CaromPlayer *self)
{
    return self->at.mode == MODE_PLAYING || self->at.phase < 1 || self->at.watched > 0 ||
           self->goal > 0;
}

void carom_player_tick(CaromPlayer *self, double seconds)
{
    if (!is_moving(self)) { /* only graphs show the future, and they can wait for all of it */
        look_ahead(self);
        g_signal_emit_by_name(self, self->looked_ahead ? "moved" : "looked-ahead");
        return;
    }
    PlayerState *at = &self->at;
    bool changed = false;
    seconds = MIN(seconds, LONGEST_TICK);
    const double animation =
        at->mode == MODE_IMPACT ? player_get_impact_seconds(self) : STEP_SECONDS;
    at->phase = MIN(1, at->phase + seconds / animation);
    if (at->mode == MODE_PLAYING) {
        const bool stops = at->display.pause_at != PAUSE_NEVER || self->stop_once;
        changed = advance(self, carom_player_get_time(self) + seconds * at->display.speed, stops);
        self->latest_age += seconds;
        if (self->latest_age >= LATEST_SECONDS) {
            changed |= player_follow_latest(self);
        }
    }
    if (at->watched > 0) {
        at->watched += seconds / fmax(LONGEST_TICK, state_get_watch_seconds(at));
        changed = at->watched >= 1;
        at->watched = changed ? 0 : at->watched;
    }
    if (self->goal > 0) {
        pursue(self, self->goal, SEEK_BUDGET / 2);
        changed = self->goal == 0 && player_follow_latest(self);
    }
    look_ahead(self);
    (changed ? player_emit_changed : player_emit_moved)(self);
}

bool carom_player_is_busy(CaromPlayer *self)
{
    return is_moving(self) || !self->looked_ahead;
}

void carom_player_set_animated(CaromPlayer *self, bool animated)
{
    self->animated = animated;
}

void carom_player_play(CaromPlayer *self)
{
    player_depart(self, true);
    player_follow_latest(self);
    self->at.mode = MODE_PLAYING;
    self->latest_age = LATEST_SECONDS;
    player_emit_changed(self);
}

void carom_player_pause(CaromPlayer *self)
{
    if (self->at.mode == MODE_PLAYING) {
        self->at.mode = MODE_PAUSED;
        self->at.slowed = self->stop_once = false;
        player_follow_latest(self);
        player_emit_changed(self);
    }
}

void carom_player_restart(CaromPlayer *self)
{
    if (self->at.mode == MODE_TRIAL) {
        carom_player_go_to_step(self, 0);
        return;
    }
    if (self->at.problem != NULL) {
        player_restart_problem(self);
        return;
    }
    const Lesson *lesson = &self->at.runs[0]->scene->lesson;
    player_depart(self, false);
    player_move(self, 0);
    self->at.step = 0;
    self->at.span = MAX(FIRST_SPAN, ceil(1.05 * self->at.lesson_end));
    self->at.mode = lesson->aim != NULL || lesson->question != NULL ? MODE_QUESTION : MODE_PAUSED;
    player_emit_changed(self);
}

void carom_player_seek(CaromPlayer *self, double time)
{
    player_depart(self, false);
    player_move(self, time);
    player_emit_changed(self);
}

/* The frame rate of a frame-stepped side, or 0. */
static double get_fps(const PlayerState *at)
{
    for (size_t side = 0; side < at->run_count; side++) {
        if (at->runs[side]->engine.kind != ENGINE_EXACT) {
            return at->runs[side]->engine.fps;
        }
    }
    return 0;
}

/* Stops at the latest collision, if that came no earlier than `time`. */
static bool arrive_since(CaromPlayer *self, double time)
{
    const PlayerState *at = &self->at;
    Run *run = at->runs[0];
    g_autoptr(Entry) entry =
        timeline_dup_previous(run->timeline, run->moment, carom_player_get_filter(self, 0));
    if (entry == NULL || entry->before.time < time * (1 - 1e-12) ||
        at->display.pause_at == PAUSE_NEVER || at->run_count > 1) {
        return false;
    }
    player_arrive(self, 0, g_steal_pointer(&entry), 0);
    return true;
}

void carom_player_nudge(CaromPlayer *self, bool forwards)
{
    player_depart(self, forwards);
    const double fps = get_fps(&self->at);
    const double time = carom_player_get_time(self);
    const double direction = forwards ? 1 : -1;
    const double target = fps > 0 ? (floor(time * fps + 1e-6) + direction) / fps
                                  : time + direction * NUDGE_SECONDS * self->at.display.speed;
    if (forwards) {
        advance(self, target, self->at.display.pause_at != PAUSE_NEVER);
        player_follow_latest(self);
    } else if (!arrive_since(self, target)) {
        player_move(self, target);
    }
    player_emit_changed(self);
}
