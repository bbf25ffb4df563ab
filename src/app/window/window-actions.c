/* The actions that move the player or the picture, go to another view, or open a dialog. */
#include "app/window/window-private.h"

#include "app/files/chooser.h"
#include "app/lessons/gallery.h"
#include "app/parts/dialogs.h"
#include "app/parts/settings.h"
#include "app/problem/problem-dialog.h"
#include "app/window/help.h"
#include "app/window/shortcuts.h"
#include "player/apply-what-if.h"
#include "problem/problem-scene.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25

static void play(CaromWindow *self)
{
    if (window_is_in(self, "setup")) {
        if (!window_commit(self)) {
            return;
        }
        /* Set Up shows the start, so that is where playing begins. */
        window_show_view(self, "explore");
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
    g_autoptr(Scene) scene = scene_new_from_snapshot(run->scene, &snapshot, &error);
    if (scene == NULL) {
        dialogs_alert(GTK_WINDOW(self), _("No Scene Can Start from This Moment"), error->message);
        return;
    }
    scene->display = at->display;
    files_set_up_scene(self->files, scene, true);
}

/* Makes the collision on show, which is a What If, part of the scene. A problem becomes a new
 * scene. */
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
        dialogs_alert(GTK_WINDOW(self), _("The Change Cannot Be Kept"), error->message);
        return;
    }
    if (at->problem) {
        files_open_scene(self->files, scene, true);
        if (carom_document_get_scene(self->document) == scene) { /* else a question is up */
            carom_player_next_collision(self->player);
        }
        return;
    }
    carom_document_edit(self->document, scene);
    carom_player_next_collision(self->player);
    carom_toasts_tell_of_edit(
        self->toasts, starts_later
                          ? _("The scene now starts with this collision, without the earlier ones.")
                          : _("The scene now has this collision."));
}

static void compare_with_file(void *window, GFile *file)
{
    CaromWindow *self = window;
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_load(file, &error);
    if (scene == NULL) {
        dialogs_alert(GTK_WINDOW(self), _("The Scene Cannot Be Opened"), error->message);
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
    chooser_open_scene(GTK_WINDOW(self), compare_with_file, self);
}

static void go_to_step(CaromPlayer *player, GVariant *step)
{
    const int place = CLAMP(g_variant_get_int32(step), 0, STEP_COUNT - 1);
    if (carom_player_get_state(player)->mode == MODE_IMPACT) {
        carom_player_go_to_stage(player, place);
    } else {
        carom_player_go_to_step(player, place);
    }
}

static void show_problem_dialog(CaromWindow *self)
{
    problem_dialog_present(GTK_WINDOW(self), self->player, self->files);
}

static void zoom_in(CaromWindow *self)
{
    carom_scene_view_zoom(window_get_scene_view(self), ZOOM_STEP);
}

static void zoom_out(CaromWindow *self)
{
    carom_scene_view_zoom(window_get_scene_view(self), 1 / ZOOM_STEP);
}

static void zoom_to_fit(CaromWindow *self)
{
    carom_scene_view_fit(window_get_scene_view(self));
}

static void pan(CaromWindow *self, GVariant *parameter)
{
    Vec2 offset;
    g_variant_get(parameter, "(dd)", &offset.x, &offset.y);
    carom_scene_view_pan(window_get_scene_view(self), offset);
}

static void change_view(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer window)
{
    if (window_commit(window)) {
        window_show_view(window, g_variant_get_string(name, NULL));
    }
}

static void enable_actions(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    actions_enable(self, "what-if",
                   carom_player_has_side_pages(self->player) && at->mode == MODE_STEP);
    actions_enable(self, "impact", state_has_impact(at) && at->mode == MODE_STEP);
    actions_enable(self, "keep",
                   at->mode == MODE_WHAT_IF &&
                       !(at->problem && at->runs[0]->working->kind == WORKING_WALL));
    actions_enable(self, "proof-numbers", at->mode == MODE_PROOF);
    actions_enable(self, "start-here", !window_is_in(self, "setup") && !at->problem);
}

void window_add_actions(CaromWindow *self)
{
    static const GActionEntry VIEW = {
        .name = "view", .parameter_type = "s", .state = "'explore'", .change_state = change_view};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &VIEW, 1, self);
    g_autoptr(GAction) colours = g_settings_create_action(settings_get(), "colours");
    g_action_map_add_action(G_ACTION_MAP(self), colours);

    actions_add(self, "zoom-in", G_CALLBACK(zoom_in), self);
    actions_add(self, "zoom-out", G_CALLBACK(zoom_out), self);
    actions_add(self, "zoom-fit", G_CALLBACK(zoom_to_fit), self);
    actions_add_with_parameter(self, "pan", "(dd)", G_CALLBACK(pan), self);

    actions_add(self, "problem", G_CALLBACK(show_problem_dialog), self);
    actions_add(self, "lessons", G_CALLBACK(gallery_present), self);
    actions_add(self, "shortcuts", G_CALLBACK(shortcuts_present), self);
    actions_add(self, "help", G_CALLBACK(help_present), self);
    actions_add(self, "about", G_CALLBACK(help_present_about), self);

    actions_add_with_parameter(self, "step", "i", G_CALLBACK(go_to_step), self->player);
    actions_add(self, "play", G_CALLBACK(play), self);
    actions_add(self, "page-down", G_CALLBACK(page_down), self);
    actions_add(self, "nudge-back", G_CALLBACK(nudge_back), self);
    actions_add(self, "nudge-on", G_CALLBACK(nudge_on), self);
    actions_add(self, "start-here", G_CALLBACK(start_here), self);
    actions_add(self, "restart", G_CALLBACK(carom_player_restart), self->player);
    actions_add(self, "next", G_CALLBACK(carom_player_next), self->player);
    actions_add(self, "previous", G_CALLBACK(carom_player_previous), self->player);
    actions_add(self, "next-collision", G_CALLBACK(carom_player_next_collision), self->player);
    actions_add(self, "previous-collision", G_CALLBACK(carom_player_previous_collision),
                self->player);
    actions_add(self, "why", G_CALLBACK(carom_player_open_proof), self->player);
    actions_add(self, "proof-numbers", G_CALLBACK(carom_player_toggle_proof_numbers), self->player);
    actions_add(self, "close-detour", G_CALLBACK(carom_player_close_side_page), self->player);
    actions_add(self, "keep", G_CALLBACK(keep), self);
    actions_add(self, "second-scene", G_CALLBACK(choose_second_scene), self);
    actions_add(self, "impact", G_CALLBACK(carom_player_open_impact), self->player);
    actions_add(self, "what-if", G_CALLBACK(carom_player_open_what_if), self->player);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(enable_actions), self,
                            G_CONNECT_SWAPPED);
}
