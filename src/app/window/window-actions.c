/* The actions that move the player or the picture, go to another view, or open a dialog. */
#include "app/window/window-private.h"

#include "app/files/chooser.h"
#include "app/lessons/gallery.h"
#include "app/measure/measure-view.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/settings.h"
#include "app/window/help.h"
#include "app/window/shortcuts.h"
#include "measure/work/trial-problem.h"
#include "player/apply-what-if.h"
#include "player/scene-problem.h"
#include "problem/problem-edit.h"
#include "problem/problem-scene.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25

/* The actions that only pass on to the player in front. */
static const struct {
    const char *name;
    void (*move)(CaromPlayer *player);
} MOVES[] = {
    {"restart", carom_player_restart},
    {"next-collision", carom_player_next_collision},
    {"previous-collision", carom_player_previous_collision},
    {"why", carom_player_open_proof},
    {"proof-numbers", carom_player_toggle_proof_numbers},
    {"close-side-page", carom_player_close_side_page},
    {"watch", carom_player_watch},
};

static void move(CaromWindow *self, GVariant *parameter G_GNUC_UNUSED, GAction *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++) {
        if (g_str_equal(MOVES[i].name, g_action_get_name(action))) {
            MOVES[i].move(self->player);
        }
    }
}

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
    (!state_has_clock(at)       ? carom_player_next
     : at->mode == MODE_PLAYING ? carom_player_pause
                                : carom_player_play)(self->player);
}

/* In Present a lesson's point leads on to the next lesson, for a clicker has no other way there.
 * That takes two presses, so that one too many does not lose the point. */
static void go_on(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    if (!at->presenting || !window_is_at_lesson_end(self)) {
        carom_player_next(self->player);
    } else if (self->presenter.told_of_end) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.next-lesson", NULL);
    } else {
        carom_player_next(self->player); /* a problem plays its motion */
        self->presenter.told_of_end = true;
        carom_toasts_tell(self->toasts, _("This lesson is over. Go on once more for the next."));
    }
}

/* A clicker has no wheel, so its key shows the rest of a long page before it turns it. */
static void page_down(CaromWindow *self)
{
    if (self->presenter.arrival_source == 0 &&
        !carom_page_view_scroll_on(
            carom_working_panel_get_view(window_get_explore_view(self)->working))) {
        go_on(self);
    }
}

static void go_back(CaromWindow *self)
{
    if (!window_return_to_lesson(self)) {
        carom_player_previous(self->player);
    }
}

/* Closes that page if it is open, and otherwise opens it in place of any other. */
static void toggle_page(CaromPlayer *player, Mode page, void (*open_page)(CaromPlayer *player))
{
    const Mode mode = carom_player_get_state(player)->mode;
    if (mode != MODE_STEP) {
        carom_player_close_side_page(player);
    }
    if (mode != page) {
        open_page(player);
    }
}

static void toggle_what_if(CaromWindow *self)
{
    toggle_page(self->player, MODE_WHAT_IF, carom_player_open_what_if);
}

static void toggle_impact(CaromWindow *self)
{
    toggle_page(self->player, MODE_IMPACT, carom_player_open_impact);
}

static void nudge_back(CaromWindow *self)
{
    carom_player_nudge(self->player, false);
}

static void nudge_on(CaromWindow *self)
{
    carom_player_nudge(self->player, true);
}

/* With any What If that is being tried. */
static void open_problem_as_scene(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Collision *variant = at->mode == MODE_WHAT_IF ? at->runs[0]->working->collision : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene = problem_scene_new(at->problem->problem, state_get_answer(at),
                                               at->values, variant, at->display, &error);
    if (scene == NULL) {
        dialogs_alert(GTK_WINDOW(self), _("This Problem Cannot Be a Scene"), error->message);
    } else {
        files_open_content(self->files, CONTENT_SCENE, scene, true);
    }
}

static void open_scene_as_problem(CaromWindow *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Problem) problem =
        scene_problem_new(carom_player_get_state(self->player)->runs[0], &error);
    if (problem == NULL) {
        dialogs_alert(GTK_WINDOW(self), _("This Scene Cannot Be a Problem"), error->message);
    } else {
        files_open_content(self->files, CONTENT_PROBLEM, problem, false);
    }
}

static void open_example(CaromWindow *self, GVariant *in_letters)
{
    g_autoptr(Problem) problem = problem_new_example(g_variant_get_boolean(in_letters));
    files_open_content(self->files, CONTENT_PROBLEM, problem, false);
}

static void open_data(CaromWindow *self, GVariant *address)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(address, NULL));
    window_show_view(self, "measure");
    carom_measure_view_open_data(CAROM_MEASURE_VIEW(adw_bin_get_child(self->measure_page)), file);
}

static void measure_problem(CaromWindow *self)
{
    g_auto(Trial) trial =
        trial_new_from_problem(carom_document_get_problem(self->problem.document));
    g_autoptr(Measurements) one = measurements_new();
    measurements_add(one, &trial, NULL);
    window_show_view(self, "measure");
    carom_measure_view_add(CAROM_MEASURE_VIEW(adw_bin_get_child(self->measure_page)), one);
}

static void start_here(CaromWindow *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    if (at->problem != NULL) {
        open_problem_as_scene(self);
        return;
    }
    Run *run = at->runs[0];
    const bool past =
        state_is_stopped(at) && run->entry != NULL && state_get_role(at) >= ROLE_ANSWER;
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
    if (at->problem != NULL) {
        open_problem_as_scene(self);
        return;
    }
    const Collision *variant = at->runs[0]->working->collision;
    const bool starts_later = at->runs[0]->entry->before.rounds > 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene =
        apply_what_if(at->runs[0], state_get_actual(at)->collision, variant, &error);
    if (scene == NULL) {
        dialogs_alert(GTK_WINDOW(self), _("The Change Cannot Be Kept"), error->message);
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

static void go_to_step(CaromWindow *self, GVariant *step)
{
    carom_player_go_to_tab(self->player, MAX(0, g_variant_get_int32(step)));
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
    const bool toggles =
        at->mode == MODE_STEP || at->mode == MODE_WHAT_IF || at->mode == MODE_IMPACT;
    actions_enable(self, "what-if", toggles && carom_player_has_what_if(self->player));
    actions_enable(self, "impact", toggles && state_has_impact(at));
    actions_enable(self, "as-problem",
                   at->problem == NULL && at->mode == MODE_STEP && at->run_count == 1);
    actions_enable(self, "keep", at->mode == MODE_WHAT_IF);
    actions_enable(self, "proof-numbers", at->mode == MODE_PROOF);
    actions_enable(self, "start-here",
                   at->problem != NULL ? state_get_answer(at) != NULL
                                       : state_has_clock(at) && !window_is_in(self, "setup"));
    static const char *const OF_THE_CLOCK[] = {"nudge-back", "nudge-on", "next-collision",
                                               "previous-collision"};
    for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_CLOCK); i++) {
        actions_enable(self, OF_THE_CLOCK[i], state_has_clock(at));
    }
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

    actions_add(self, "lessons", G_CALLBACK(gallery_present), self);
    actions_add(self, "shortcuts", G_CALLBACK(shortcuts_present), self);
    actions_add(self, "help", G_CALLBACK(help_present), self);
    actions_add(self, "about", G_CALLBACK(help_present_about), self);

    actions_add_with_parameter(self, "step", "i", G_CALLBACK(go_to_step), self);
    actions_add(self, "play", G_CALLBACK(play), self);
    actions_add(self, "next", G_CALLBACK(go_on), self);
    actions_add(self, "previous", G_CALLBACK(go_back), self);
    actions_add(self, "what-if", G_CALLBACK(toggle_what_if), self);
    actions_add(self, "impact", G_CALLBACK(toggle_impact), self);
    actions_add(self, "page-down", G_CALLBACK(page_down), self);
    actions_add(self, "nudge-back", G_CALLBACK(nudge_back), self);
    actions_add(self, "nudge-on", G_CALLBACK(nudge_on), self);
    actions_add(self, "start-here", G_CALLBACK(start_here), self);
    actions_add(self, "as-problem", G_CALLBACK(open_scene_as_problem), self);
    actions_add_with_parameter(self, "example-problem", "b", G_CALLBACK(open_example), self);
    actions_add_with_parameter(self, "open-data", "s", G_CALLBACK(open_data), self);
    actions_add(self, "measure-problem", G_CALLBACK(measure_problem), self);
    actions_add(self, "keep", G_CALLBACK(keep), self);
    actions_add(self, "second-scene", G_CALLBACK(choose_second_scene), self);
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++) {
        actions_add(self, MOVES[i].name, G_CALLBACK(move), self);
    }
    window_follow_players(self, G_CALLBACK(enable_actions), 0);
}
