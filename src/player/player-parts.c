/* Loading, and the parts of a lesson: the scenes that lead in to it, and then the scene itself. */
#include "player/player-private.h"

#include "scene/engine-choice.h"

static DisplayOptions written_like(DisplayOptions display, const DisplayOptions *model)
{
    display.method = model->method;
    display.notation = model->notation;
    display.digits = model->digits;
    return display;
}

static void start_part(CaromPlayer *self, guint part)
{
    PlayerState *at = &self->at;
    Scene *scene = scene_get_part(at->whole, part);
    DisplayOptions display = self->own_display;
    if (scene != at->whole && scene->has_display) {
        display = written_like(scene->display, &self->own_display);
        display.show |= self->own_display.show & SHOW_TWO_DIMENSIONS;
    }
    at->part = part;
    player_start(self, scene, scene_fit_display(scene, display));
}

void carom_player_load(CaromPlayer *self, Scene *scene, DisplayOptions display)
{
    scene_ref(scene);
    g_clear_pointer(&self->at.whole, scene_unref);
    self->at.whole = scene;
    self->own_display = display;
    start_part(self, 0);
}

DisplayOptions carom_player_get_own_display(CaromPlayer *self)
{
    const PlayerState *at = &self->at;
    return state_has_next_part(at) ? written_like(self->own_display, &at->display) : at->display;
}

void carom_player_go_to_part(CaromPlayer *self, guint part)
{
    if (part != self->at.part) {
        self->own_display = carom_player_get_own_display(self);
        start_part(self, part);
    }
}

void carom_player_go_to_point(CaromPlayer *self)
{
    carom_player_go_to_part(self, scene_count_parts(self->at.whole) - 1);
    g_signal_emit_by_name(self, "turned");
    player_end_lesson(self);
    player_emit_changed(self);
}

void player_turn_part(CaromPlayer *self, bool forwards)
{
    carom_player_go_to_part(self, forwards ? self->at.part + 1 : self->at.part - 1);
    g_signal_emit_by_name(self, "turned");
    if (!forwards) {
        player_end_lesson(self);
        player_emit_changed(self);
    }
}
