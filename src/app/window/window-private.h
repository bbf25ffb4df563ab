/* Shared by the window's own files. */
#pragma once

#include "app/explore/explore-view.h"
#include "app/export/export-actions.h"
#include "app/widgets/actions.h"
#include "app/window/window.h"

/* Something that the window has open, and where it stands. */
typedef struct {
    CaromDocument *document;
    CaromPlayer *player;
} Subject;

typedef struct {
    bool is_on; /* as last shown */
    bool is_blank;
    bool by_finger; /* or mouse: the last thing done was not by key */
    bool has_bar;
    bool told_of_end;             /* of the lesson whose point is on show */
    const char *const *came_from; /* the ID of the lesson that has just led to this one; or NULL */
    GtkWidget *bar;
    guint inhibition, full_screen_source;
    guint arrival_source; /* runs for a moment after the balls have stopped by themselves */
} Presenter;

typedef struct {
    bool is_down;
    bool counts; /* it may yet turn the page */
    Vec2 start;
    uint32_t chosen; /* the ball that was chosen when it came down */
} Finger;

/* The sizes of type that Present last chose, and for what. */
typedef struct {
    char *stop;
    Mode mode;
    double steps_size, size;
    bool wide;
} Fitted;

struct _CaromWindow {
    AdwApplicationWindow parent_instance;
    Subject scene, problem, measure;
    /* Those of the one in front, which is what every action works on. */
    CaromDocument *document;
    CaromPlayer *player;
    CaromToasts *toasts;
    Files *files;
    Exporter exporter;
    Scene *second_scene; /* what Compare shows when the view names no contrast; or NULL */

    bool own_display; /* the view came with the scene, and is not the user's usual one */
    guint tick_id, resize_source;
    int64_t last_frame;
    Vec2 room; /* that the panels were last built for */
    Presenter presenter;
    Finger finger;
    Fitted fitted;

    GtkMenuButton *main_button;
    GMenuModel *main_menu;
    GMenu *recent_menu;
    GtkWidget *content, *header, *transport, *setup;
    GtkLabel *title;
    AdwToastOverlay *toast_overlay;
    GtkStack *views;
    AdwBin *setup_page, *explore_page, *compare_page, *problem_page, *measure_page, *card;
    ExploreView explore, problem_view, measure_view;
    CaromSceneView *compare_scene_view;
};

bool window_is_in(CaromWindow *self, const char *view);

/* Calls `callback(self)` whenever any player is changed. */
void window_follow_players(CaromWindow *self, GCallback callback, GConnectFlags flags);

/* The problem's or the measurements' while that is in front, and otherwise the scene's. */
const ExploreView *window_get_explore_view(CaromWindow *self);

/* Ticks the player for as long as it is busy and the screen is not blank. */
void window_start_clock(CaromWindow *self);

/* The scene view that zooming and the focus go to. */
CaromSceneView *window_get_scene_view(CaromWindow *self);

/* Makes the view the player's and the document's, and remembers it if it is the user's own. */
void window_change_display(CaromWindow *self, DisplayOptions display);

/* Gives the player its second side in Compare, and takes it away elsewhere. */
void window_match_sides(CaromWindow *self);

/* "setup", "explore", "compare", "problem" or "measure". */
void window_show_view(CaromWindow *self, const char *name);

/* Takes a value that is typed but not confirmed. False when it is refused. */
bool window_commit(CaromWindow *self);

void window_install_display_properties(GObjectClass *class);
void window_follow_display(CaromWindow *self);

/* For use during layout, with the window's size. */
void window_fit_type(CaromWindow *self, Vec2 window);
void window_note_arrival(CaromWindow *self);

/* Undoes going on to the next lesson. False unless that was the last thing done. */
bool window_return_to_lesson(CaromWindow *self);
bool window_is_at_lesson_end(CaromWindow *self);
void window_watch_finger(CaromWindow *self, GdkEvent *event);

void window_add_actions(CaromWindow *self);
void window_add_keys(CaromWindow *self);
void window_add_presenting(CaromWindow *self);
