/* Shared by the window's own files. */
#pragma once

#include "app/explore/explore-view.h"
#include "app/window/window.h"

struct _CaromWindow {
    AdwApplicationWindow parent_instance;
    CaromDocument *document;
    CaromPlayer *player;
    Scene *second_scene; /* what Compare shows when the view names no contrast; or NULL */
    bool own_display;    /* the view came with the scene, and is not the user's usual one */
    guint tick_id, resize_source, tools_source;
    Vec2 pointer;
    int64_t last_frame;
    Vec2 room; /* that the panels were last built for */
    AdwToast *toast;

    GtkMenuButton *main_button;
    GMenuModel *main_menu;
    GMenu *recent_menu;
    GtkWidget *content, *header, *transport, *setup, *present_tools;
    GtkLabel *title;
    AdwToastOverlay *toasts;
    GtkOverlay *overlay;
    GtkStack *views;
    AdwBin *setup_page, *explore_page, *compare_page;
    ExploreView explore;
    CaromSceneView *compare_scene_view;
};

bool window_is_in(CaromWindow *self, const char *view);

/* The scene view that zooming and the focus go to. */
CaromSceneView *window_get_scene_view(CaromWindow *self);

/* Makes the view the player's and the document's, and remembers it if it is the user's own. */
void window_change_display(CaromWindow *self, DisplayOptions display);

/* Gives the player its second side in Compare, and takes it away elsewhere. */
void window_match_sides(CaromWindow *self);

/* A message with an Undo button. */
void window_tell_of_edit(CaromWindow *self, const char *message);

void window_add_actions(CaromWindow *self);
void window_add_display_actions(CaromWindow *self);
void window_add_keys(CaromWindow *self);
void window_add_presenting(CaromWindow *self);
void window_add_help(CaromWindow *self);

/* An action with no parameter, which calls `callback` on `target`. */
void window_add_action(CaromWindow *self, const char *name, GCallback callback, gpointer target);
void window_enable(CaromWindow *self, const char *action, bool enabled);
void window_set_state(CaromWindow *self, const char *action, GVariant *state);
