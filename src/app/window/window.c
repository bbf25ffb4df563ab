/* Joins the document to the player, and both to the views. */
#include "app/export/sheet-form.h"
#include "app/window/window-private.h"

#include "app/compare/compare-view.h"
#include "app/files/recent.h"
#include "app/lessons/lesson-card.h"
#include "app/measure/measure-view.h"
#include "app/problem/problem-view.h"
#include "app/setup/setup-view.h"
#include "app/transport/transport.h"
#include "app/widgets/number-entry.h"
#include "app/widgets/settings.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "measure/read/example.h"
#include "problem/problem-edit.h"
#include "scene/engine-choice.h"
#include "scene/file/lessons.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static const PlayerState *get_state(CaromWindow *self)
{
    return carom_player_get_state(self->player);
}

bool window_is_in(CaromWindow *self, const char *view)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->views), view) == 0;
}

const ExploreView *window_get_explore_view(CaromWindow *self)
{
    return window_is_in(self, "problem")   ? &self->problem_view
           : window_is_in(self, "measure") ? &self->measure_view
                                           : &self->explore;
}

CaromSceneView *window_get_scene_view(CaromWindow *self)
{
    return window_is_in(self, "compare") ? self->compare_scene_view
                                         : window_get_explore_view(self)->scene_view;
}

void window_follow_players(CaromWindow *self, GCallback callback, GConnectFlags flags)
{
    flags |= G_CONNECT_SWAPPED;
    g_signal_connect_object(self->scene.player, "changed", callback, self, flags);
    g_signal_connect_object(self->problem.player, "changed", callback, self, flags);
    g_signal_connect_object(self->measure.player, "changed", callback, self, flags);
}

static void bring_to_front(CaromWindow *self, const Subject *subject)
{
    if (self->player == subject->player) {
        return;
    }
    const bool presenting = get_state(self)->presenting;
    carom_player_pause(self->player);
    self->document = self->exporter.document = subject->document;
    self->player = self->exporter.player = subject->player;
    files_set_front(self->files, subject->document);
    carom_player_present(self->player, presenting);
}

static bool needs_clock(CaromWindow *self)
{
    return carom_player_is_busy(self->player) && !self->presenter.is_blank;
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
    CaromWindow *self = CAROM_WINDOW(widget);
    const int64_t now = gdk_frame_clock_get_frame_time(clock);
    const bool was_playing = get_state(self)->mode == MODE_PLAYING;
    carom_player_tick(self->player,
                      self->last_frame > 0 ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0);
    self->last_frame = now;
    if (was_playing && get_state(self)->mode != MODE_PLAYING) {
        window_note_arrival(self);
    }
    /* With nothing to do the frame clock stops, and a paused window costs nothing. */
    self->tick_id = needs_clock(self) ? self->tick_id : 0;
    return self->tick_id != 0;
}

void window_start_clock(CaromWindow *self)
{
    if (self->tick_id == 0 && needs_clock(self)) {
        self->last_frame = 0;
        self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    }
}

static void follow_player(CaromWindow *self)
{
    const PlayerState *at = get_state(self);
    gtk_widget_set_visible(self->header, !at->presenting);
    const bool plays = !window_is_in(self, "setup") && self->player == self->scene.player;
    gtk_widget_set_visible(self->transport, plays && !at->presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->card), plays);
    /* Explore and Present have totals along the bottom. The other views have buttons on top. */
    const bool on_top =
        window_is_in(self, "explore") || (at->presenting && !window_is_in(self, "compare"));
    g_object_set(self->toast_overlay, "halign", on_top ? GTK_ALIGN_START : GTK_ALIGN_CENTER,
                 "valign", on_top ? GTK_ALIGN_START : GTK_ALIGN_END, NULL);
    carom_player_set_animated(self->player, adw_get_enable_animations(GTK_WIDGET(self)));
    window_start_clock(self);
}

void window_match_sides(CaromWindow *self)
{
    const PlayerState *at = get_state(self);
    if (!window_is_in(self, "compare")) {
        carom_player_compare(self->player, NULL, at->display.engine);
    } else if (at->display.contrast == CONTRAST_NONE && self->second_scene != NULL) {
        carom_player_compare(self->player, self->second_scene, self->second_scene->display.engine);
    } else {
        g_autoptr(Scene) own = scene_copy(at->runs[0]->scene);
        own->display = at->display;
        g_autoptr(Scene) other =
            scene_new_contrast(own, MAX(at->display.contrast, CONTRAST_MASSES));
        carom_player_compare(self->player, other, other->display.engine);
    }
}

static void tell_document_the_display(CaromWindow *self)
{
    /* A scene opens in Compare only if it was saved from there. */
    DisplayOptions display = carom_player_get_own_display(self->player);
    if (!state_has_next_part(get_state(self))) {
        display.contrast =
            window_is_in(self, "compare") ? MAX(display.contrast, CONTRAST_MASSES) : CONTRAST_NONE;
    }
    carom_document_set_display(self->document, display);
}

/* Says why, if the scene needs another engine than these options ask for. */
static bool check_display(CaromWindow *self, const DisplayOptions *display)
{
    const Scene *scene = carom_document_get_scene(self->document);
    g_autoptr(GError) error = NULL;
    if (scene != NULL && !scene_check_display(scene, display, &error)) {
        carom_toasts_tell(self->toasts, error->message);
    }
    return error == NULL;
}

static void load_scene(CaromWindow *self, DisplayOptions display)
{
    Scene *scene = carom_document_get_scene(self->document);
    if (display.engine.kind != ENGINE_EXACT) {
        check_display(self, &display);
    }
    carom_player_load(self->player, scene, scene_fit_display(scene, display));
}

void window_change_display(CaromWindow *self, DisplayOptions display)
{
    /* In Set Up the player still has the old scene. The new one is checked when it is loaded. */
    if (!window_is_in(self, "setup") && !check_display(self, &display)) {
        return;
    }
    const Contrast contrast = get_state(self)->display.contrast;
    carom_player_set_display(self->player, display);
    if (window_is_in(self, "compare") &&
        (get_state(self)->run_count == 1 || display.contrast != contrast)) {
        window_match_sides(self);
    }
    tell_document_the_display(self);
    if (!self->own_display || self->player != self->scene.player) {
        settings_store_display(display);
    }
}

static void show_title(CaromWindow *self)
{
    g_autofree char *name = carom_document_dup_title(self->document);
    g_autofree char *title =
        g_strconcat(carom_document_is_modified(self->document) ? "• " : "", name, NULL);
    gtk_label_set_text(self->title, g_strdelimit(title, "\r\n", ' '));
    /* Translators: the window's title; %s is the scene's. */
    g_autofree char *window_title = g_strdup_printf(_("%s — Carom"), title);
    gtk_window_set_title(GTK_WINDOW(self), window_title);
}

/* The player waits while Set Up is open, where a drag makes a new scene every frame. */
static void follow_document(CaromWindow *self)
{
    Scene *scene = carom_document_get_scene(self->document);
    show_title(self);
    if (self->problem_view.widget != NULL) {
        carom_player_follow_problem(self->problem.player,
                                    carom_document_get_problem(self->problem.document));
    }
    if (scene != NULL && !window_is_in(self, "setup") && scene != get_state(self)->whole) {
        carom_toasts_withdraw_undo(self->toasts);
        /* What was edited is a lesson's last part, or else the part on show, now on its own. */
        const guint last = scene_count_parts(scene) - 1;
        load_scene(self, last > 0 ? carom_player_get_own_display(self->player)
                                  : get_state(self)->display);
        carom_player_go_to_part(self->player, last);
        window_match_sides(self);
    }
}

static void follow_measurements(CaromWindow *self)
{
    Measurements *measurements = carom_document_get_content(self->measure.document).data;
    const WorkedTrials *shown = carom_player_get_state(self->measure.player)->trials;
    if (shown != NULL && shown->measurements != measurements) {
        carom_player_show_trial(self->measure.player, measurements, shown->chosen);
    }
}

static void take_opened_measurements(CaromWindow *self)
{
    window_show_view(self, "measure");
    carom_player_show_trial(self->player, carom_document_get_content(self->document).data, 0);
    carom_player_restart(self->player);
}

static void take_opened_problem(CaromWindow *self)
{
    window_show_view(self, "problem");
}

static void take_opened_scene(CaromWindow *self)
{
    bring_to_front(self, &self->scene);
    Scene *scene = carom_document_get_scene(self->document);
    const DisplayOptions display = scene->has_display ? scene->display : settings_load_display();
    self->own_display = scene->has_display;
    g_clear_pointer(&self->second_scene, scene_unref);
    load_scene(self, display);
    const bool stays = window_is_in(self, "setup") && !scene_is_lesson(scene);
    window_show_view(self, get_state(self)->display.contrast != CONTRAST_NONE ? "compare"
                           : stays                                            ? "setup"
                                                                              : "explore");
}

/* The other side stays as it is, so that the experiment changes one thing at a time. */
static void edit_side(CaromWindow *self, int side, Scene *scene)
{
    const PlayerState *at = get_state(self);
    const Run *own = at->runs[0];
    const uint64_t stop =
        state_is_stopped(at) && own->entry != NULL ? run_get_number(own, own->entry) : 0;
    const size_t step = at->step;
    Scene *second = scene_copy(side == 1 ? scene : at->runs[1]->scene);
    second->display.engine = at->runs[1]->engine;
    g_clear_pointer(&self->second_scene, scene_unref);
    self->second_scene = second;
    DisplayOptions display = at->display;
    display.contrast = CONTRAST_NONE;
    window_change_display(self, display);
    if (side == 0) {
        g_autoptr(Scene) first = scene_copy(scene);
        lessons_drop_stock_words(&first->lesson);
        carom_document_edit(self->document, first);
    } else {
        window_match_sides(self);
    }
    if (stop > 0) {
        carom_player_go_to_stop(self->player, stop, step);
    }
}

static void follow_part(CaromWindow *self)
{
    const bool compares = get_state(self)->display.contrast != CONTRAST_NONE;
    window_show_view(self, compares ? "compare" : "explore");
}

/* Views that most runs never open are built on the first visit, to keep the start quick. */
static void build_view(CaromWindow *self, const char *name)
{
    if (g_str_equal(name, "setup") && self->setup == NULL) {
        self->setup = setup_view_new(self->document, self->player, self->toasts);
        adw_bin_set_child(self->setup_page, self->setup);
    } else if (g_str_equal(name, "compare") && self->compare_scene_view == NULL) {
        GtkWidget *view = compare_view_new(self->player, &self->compare_scene_view);
        g_signal_connect_swapped(view, "edited", G_CALLBACK(edit_side), self);
        adw_bin_set_child(self->compare_page, view);
    } else if (g_str_equal(name, "measure") && self->measure_view.widget == NULL) {
        g_autoptr(Scene) idle = scene_new_plain();
        carom_player_load(self->player, idle, settings_load_display());
        carom_player_show_trial(self->player, carom_document_get_content(self->document).data, 0);
        adw_bin_set_child(self->measure_page,
                          carom_measure_view_new((TrialEditor){self->document, self->player},
                                                 self->files, self->toasts, &self->measure_view));
    } else if (g_str_equal(name, "problem") && self->problem_view.widget == NULL) {
        carom_player_load_problem(self->player, carom_document_get_problem(self->document),
                                  settings_load_display());
        adw_bin_set_child(self->problem_page,
                          problem_view_new(self->document, self->player, &self->problem_view));
    }
}

void window_show_view(CaromWindow *self, const char *name)
{
    if (!window_is_in(self, name)) {
        /* Its panels cannot know their room until they have been laid out once. */
        self->room = vec2(0, 0);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
    bring_to_front(self, g_str_equal(name, "problem")   ? &self->problem
                         : g_str_equal(name, "measure") ? &self->measure
                                                        : &self->scene);
    build_view(self, name);
    gtk_stack_set_visible_child_name(self->views, name);
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "view")),
        g_variant_new_string(name));
    if (window_is_in(self, "setup")) {
        carom_player_pause(self->player);
        gtk_widget_grab_focus(self->setup);
    } else {
        follow_document(self);
        gtk_widget_grab_focus(GTK_WIDGET(window_get_scene_view(self)));
    }
    window_match_sides(self);
    tell_document_the_display(self);
    carom_player_present(self->player, get_state(self)->presenting && !window_is_in(self, "setup"));
}

bool window_commit(CaromWindow *self)
{
    return number_entry_commit_focused(GTK_WIDGET(self));
}

Files *carom_window_get_files(CaromWindow *self)
{
    return self->files;
}

static gboolean refit(gpointer window)
{
    CaromWindow *self = window;
    self->resize_source = 0;
    carom_player_restyle(self->player);
    return G_SOURCE_REMOVE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CaromWindow *self = CAROM_WINDOW(widget);
    const bool presenting = get_state(self)->presenting;

    GTK_WIDGET_CLASS(carom_window_parent_class)->size_allocate(widget, width, height, baseline);
    window_fit_type(self, vec2(width, height));

    /* Panels choose their form by the room that they have, and cannot change it during layout. */
    const Vec2 room = vec2(width, height + presenting);
    if (vec2_distance(room, self->room) > 0 && self->resize_source == 0) {
        self->resize_source = g_idle_add(refit, self);
    }
    self->room = room;
}

static void dispose(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_clear_handle_id(&self->presenter.full_screen_source, g_source_remove);
    g_clear_handle_id(&self->presenter.arrival_source, g_source_remove);
    G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    files_free(self->files);
    g_free(self->fitted.stop);
    g_clear_object(&self->toasts);
    g_clear_object(&self->exporter.sheet);
    g_clear_object(&self->scene.document);
    g_clear_object(&self->scene.player);
    g_clear_object(&self->problem.document);
    g_clear_object(&self->problem.player);
    g_clear_object(&self->measure.document);
    g_clear_object(&self->measure.player);
    g_clear_pointer(&self->second_scene, scene_unref);
    G_OBJECT_CLASS(carom_window_parent_class)->finalize(object);
}

static void carom_window_class_init(CaromWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->size_allocate = size_allocate;
    window_install_display_properties(G_OBJECT_CLASS(class));
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, content);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, header);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, title);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, toast_overlay);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, views);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, setup_page);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, explore_page);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, compare_page);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, problem_page);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, measure_page);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, card);
}

static void end_drag(CaromWindow *self)
{
    carom_document_end_edit(self->document);
    carom_toasts_tell_of_edit(self->toasts, _("The scene now starts like this."));
}

static void connect_swapped(gpointer source, const char *signal, GCallback callback,
                            gpointer target)
{
    g_signal_connect_object(source, signal, callback, target, G_CONNECT_SWAPPED);
}

static void follow_subject(CaromWindow *self, const Subject *subject, GCallback take_opened)
{
    connect_swapped(carom_theme_get(), "changed", G_CALLBACK(carom_player_restyle),
                    subject->player);
    connect_swapped(subject->document, "opened", take_opened, self);
    connect_swapped(subject->document, "changed", G_CALLBACK(follow_document), self);
    connect_swapped(subject->player, "changed", G_CALLBACK(follow_player), self);
    connect_swapped(subject->player, "changed", G_CALLBACK(show_title), self);
    connect_swapped(subject->player, "changed", G_CALLBACK(window_follow_display), self);
    connect_swapped(subject->player, "turned", G_CALLBACK(follow_part), self);
    connect_swapped(subject->player, "told", G_CALLBACK(carom_toasts_tell), self->toasts);
}

static void carom_window_init(CaromWindow *self)
{
    g_autoptr(Scene) opening = lessons_load(lessons_get_ids()[0], NULL);
    opening->has_display = false; /* the user's own settings apply */
    self->document = carom_document_new(CONTENT_SCENE, opening);
    self->player = carom_player_new(opening, settings_load_display());
    self->scene = (Subject){self->document, self->player};
    /* Its player gets the problem on the first visit. */
    g_autoptr(Scene) plain = scene_new_plain();
    g_autoptr(Problem) example = problem_new_example(false);
    self->problem = (Subject){carom_document_new(CONTENT_PROBLEM, example),
                              carom_player_new(plain, DEFAULT_DISPLAY)};
    g_autoptr(Measurements) trials = measurements_new_example();
    self->measure = (Subject){carom_document_new(CONTENT_MEASUREMENTS, trials),
                              carom_player_new(plain, DEFAULT_DISPLAY)};

    gtk_widget_init_template(GTK_WIDGET(self));
    self->toasts = carom_toasts_new(self->toast_overlay);
    widgets_set_menu(self->main_button, self->main_menu);
    recent_fill_menu(self->recent_menu);
    self->explore = explore_view_new(self->player);
    adw_bin_set_child(self->explore_page, self->explore.widget);
    adw_bin_set_child(self->card, carom_lesson_card_new(self->player));
    connect_swapped(self->explore.scene_view, "edited", G_CALLBACK(carom_document_continue_edit),
                    self->document);
    connect_swapped(self->explore.scene_view, "dropped", G_CALLBACK(end_drag), self);
    self->transport = widgets_add(self->content, carom_transport_new(self->player));

    /* Each window starts as the last one was left, and then goes its own way. */
    const GSettingsBindFlags once =
        G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET;
    g_settings_bind(settings_get(), "width", self, "default-width", once);
    g_settings_bind(settings_get(), "height", self, "default-height", once);
    g_settings_bind(settings_get(), "maximized", self, "maximized", once);
    if (gtk_window_is_maximized(GTK_WINDOW(self))) { /* GTK 4.8 on Windows must be asked again */
        g_signal_connect_after(self, "map", G_CALLBACK(gtk_window_maximize), NULL);
    }
    follow_subject(self, &self->scene, G_CALLBACK(take_opened_scene));
    follow_subject(self, &self->problem, G_CALLBACK(take_opened_problem));
    follow_subject(self, &self->measure, G_CALLBACK(take_opened_measurements));
    connect_swapped(self->measure.document, "changed", G_CALLBACK(follow_measurements), self);
}

CaromWindow *carom_window_new(GtkApplication *application)
{
    CaromWindow *self = g_object_new(carom_window_get_type(), "application", application, NULL);
    window_add_actions(self);
    window_add_keys(self);
    window_add_presenting(self);
    CaromDocument *sheet = sheet_document_new();
    self->files = files_new(GTK_WINDOW(self), self->toasts,
                            (CaromDocument *[]){[CONTENT_SCENE] = self->scene.document,
                                                [CONTENT_PROBLEM] = self->problem.document,
                                                [CONTENT_MEASUREMENTS] = self->measure.document,
                                                [CONTENT_SHEET] = sheet});
    self->exporter = (Exporter){.window = GTK_WINDOW(self),
                                .toasts = self->toasts,
                                .files = self->files,
                                .sheet = sheet,
                                .document = self->document,
                                .player = self->player};
    export_actions_add(&self->exporter);
    window_show_view(self, "explore");
    return self;
}
