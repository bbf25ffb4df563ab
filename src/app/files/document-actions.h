/* The window's dealings with files. */
#pragma once

#include "app/window/window.h"

/* Adds win.new, open, save, save-as, undo and redo; the recent files; dropping; asking on close. */
void document_actions_install(CaromWindow *window);

/* These ask first when there is unsaved work. */
void document_actions_open_file(CaromWindow *window, GFile *file);
void document_actions_open_scene(CaromWindow *window, Scene *scene);
void document_actions_set_up_scene(CaromWindow *window, Scene *scene); /* and shows Set Up */
void document_actions_set_up_unsaved(CaromWindow *window,
                                     Scene *scene); /* as work yet to be saved */

/* What a crash left unsaved, if anything: one brings it back, and the other offers to. */
void document_actions_recover(CaromWindow *window);
void document_actions_offer_recovery(CaromWindow *window);
