/* The actions that move the player, or go to another view. */
#include "app/window/window-private.h"

#include "app/files/document-actions.h"
#include "app/files/questions.h"
#include "app/lessons/gallery.h"
#include "app/problem/problem-dialog.h"
#include "player/apply-what-if.h"
#include "problem/problem-scene.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>

static GSimpleAction *find_action(CaromWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void window_enable(CaromWindow *self, const char *action, bool enabled)
{
    g_simple_action_set_enabled(find_action(self, action), enabled);
}

void window_set_state(CaromWindow *self, const char *action, GVariant *state)
{
    g_simple_action_set_state(find_action(self, action), state);
}

static void play(CaromWindow *self)
{
    if (window_is_in(self, "setup")) {
        if (!carom_window_commit(self)) {
            return;
        }
        /* Set Up shows the start, so that is where playing begins. */
        carom_window_show_view(self, "explore");
        carom_player_restart(self->player);
    }
    const PlayerState *at = carom_player_get_state(self->player);
    (at->problem                ? carom_player_next
     : at->mode == MODE_PLAYING ? carom_player_pause
                                : carom_player_play)(self->player);
}

/* A clicker has no wheel, so its key shows the rest of a long page before it turns it. */
static void page_down(CaromWindow *self)
{
    if (!carom_working_panel_scroll_on(self->explore.working)) {
        carom_player_next(self->player);
    }
}

static void nudge_back(CaromWindow *self)
{
    carom_player_nudge(self->player, false);
}

static void nudge_on(CaromWindow *self)
{
    carom_player_nudge(self->player, true);
}

static void start_here(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    Run *run = at->runs[0];
    const bool past = state_is_stopped(at) && run->entry != NULL && at->step >= STEP_RECOMBINE;
    const Snapshot snapshot =
        timeline_snapshot(run->timeline, past ? run->entry->after : run->moment);
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene = scene_new_from_balls(run->scene, snapshot.balls, &error);
    if (scene == NULL) {
        carom_window_alert(self, _("No Scene Can Start from This Moment"), error->message);
        return;
    }
    scene->display = at->display;
    document_actions_set_up_unsaved(self, scene);
}

/* Makes the collision on show, which is a What If or a problem, part of the scene. */
static void keep(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Collision *variant = at->runs[0]->working->collision;
    const bool starts_later = !at->problem && at->runs[0]->entry->before.rounds > 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene =
        at->problem ? problem_scene_new(variant, at->display, &error)
                    : apply_what_if(at->runs[0], state_get_actual(at)->collision, variant, &error);
    if (scene == NULL) {
        carom_window_alert(self, _("The Change Cannot Be Kept"), error->message);
        return;
    }
    if (at->problem) { /* which must not be saved over the file of the scene behind it */
        carom_document_forget_file(self->document);
    }
    carom_document_edit(self->document, scene);
    carom_player_next_collision(self->player);
    window_tell_of_edit(
        self, starts_later
                  ? _("The scene now starts with this collision, without the earlier ones.")
                  : _("The scene now has this collision."));
}

static void compare_with_file(CaromWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_load(file, &error);
    if (scene == NULL) {
        carom_window_alert(self, _("The Scene Cannot Be Opened"), error->message);
        return;
    }
    g_clear_pointer(&self->second_scene, scene_unref);
    self->second_scene = scene;
    DisplayOptions display = carom_player_get_state(self->player)->display;
    display.contrast = CONTRAST_NONE;
    window_change_display(self, display);
    window_match_sides(self);
}

static void choose_second_scene(CaromWindow *self)
{
    ask_file_to_open(self, compare_with_file);
}

static void go_to_step(GSimpleAction *action G_GNUC_UNUSED, GVariant *step, gpointer window)
{
    carom_player_go_to_step(CAROM_WINDOW(window)->player,
                            CLAMP(g_variant_get_int32(step), 0, STEP_COUNT - 1));
}

static void change_view(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer window)
{
    CaromWindow *self = window;
    const PlayerState *at = carom_player_get_state(self->player);
    const char *view = g_variant_get_string(name, NULL);
    if (at->problem && at->runs[0]->working->kind == WORKING_PAIR && g_str_equal(view, "compare")) {
        const StepId step = at->step;
        keep(self); /* only scenes can be compared */
        carom_player_go_to_step(self->player, step);
    }
    if (carom_window_commit(self)) {
        carom_window_show_view(self, view);
    }
}

void window_add_action(CaromWindow *self, const char *name, GCallback callback, gpointer target)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_swapped(action, "activate", callback, target);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void enable_actions(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    window_enable(self, "what-if",
                  carom_player_has_side_pages(self->player) && at->mode == MODE_STEP);
    window_enable(self, "keep",
                  at->mode == MODE_WHAT_IF &&
                      !(at->problem && at->runs[0]->working->kind == WORKING_WALL));
    window_enable(self, "proof-numbers", at->mode == MODE_PROOF);
    window_enable(self, "start-here", !window_is_in(self, "setup") && !at->problem);
}

void window_add_actions(CaromWindow *self)
{
    static const GActionEntry WITH_TARGETS[] = {
        {.name = "step", .activate = go_to_step, .parameter_type = "i"},
        {.name = "view", .parameter_type = "s", .state = "'explore'", .change_state = change_view},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), WITH_TARGETS, G_N_ELEMENTS(WITH_TARGETS),
                                    self);

    window_add_action(self, "play", G_CALLBACK(play), self);
    window_add_action(self, "page-down", G_CALLBACK(page_down), self);
    window_add_action(self, "nudge-back", G_CALLBACK(nudge_back), self);
    window_add_action(self, "nudge-on", G_CALLBACK(nudge_on), self);
    window_add_action(self, "start-here", G_CALLBACK(start_here), self);
    window_add_action(self, "problem", G_CALLBACK(problem_dialog_present), self);
    window_add_action(self, "lessons", G_CALLBACK(gallery_present), self);
    window_add_action(self, "restart", G_CALLBACK(carom_player_restart), self->player);
    window_add_action(self, "next", G_CALLBACK(carom_player_next), self->player);
    window_add_action(self, "previous", G_CALLBACK(carom_player_previous), self->player);
    window_add_action(self, "next-collision", G_CALLBACK(carom_player_next_collision),
                      self->player);
    window_add_action(self, "previous-collision", G_CALLBACK(carom_player_previous_collision),
                      self->player);
    window_add_action(self, "why", G_CALLBACK(carom_player_open_proof), self->player);
    window_add_action(self, "proof-numbers", G_CALLBACK(carom_player_toggle_proof_numbers),
                      self->player);
    window_add_action(self, "close-detour", G_CALLBACK(carom_player_close_side_page), self->player);
    window_add_action(self, "keep", G_CALLBACK(keep), self);
    window_add_action(self, "second-scene", G_CALLBACK(choose_second_scene), self);
    window_add_action(self, "what-if", G_CALLBACK(carom_player_open_what_if), self->player);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(enable_actions), self,
                            G_CONNECT_SWAPPED);
}
