/* One window, with three views of one scene. */
#pragma once

#include "document/document.h"
#include "player/player.h"
#include "problem/problem.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

CaromWindow *carom_window_new(GtkApplication *application);

CaromDocument *carom_window_get_document(CaromWindow *self);

CaromPlayer *carom_window_get_player(CaromWindow *self);

/* Takes a value that is typed but not confirmed. False when it is refused. */
bool carom_window_commit(CaromWindow *self);

/* The menu under the Open button, for the recent files. */
GMenu *carom_window_get_recent_menu(CaromWindow *self);

/* "setup", "explore" or "compare". */
void carom_window_show_view(CaromWindow *self, const char *name);

/* Goes to the working of a problem that has a solution. */
void carom_window_show_problem(CaromWindow *self, const Problem *problem);

/* A passing message, in plain text. */
void carom_window_tell(CaromWindow *self, const char *message);

/* A message with a button for an action. It stays long enough to reach the button. */
void carom_window_offer(CaromWindow *self, const char *message, const char *label,
                        const char *action);

/* A failure that must not be missed, in plain text. */
void carom_window_alert(CaromWindow *self, const char *heading, const char *cause);
