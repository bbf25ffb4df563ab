/* A window's dealings with files: opening, saving, dropping, and what a crash left unsaved. */
#pragma once

#include "app/widgets/toasts.h"
#include "document/document.h"

typedef struct Files Files;

/* Adds win.new, new-problem, open, open-recent, open-lesson, recover, save, save-as, undo and redo
 * to the window, which must outlive it, and asks about unsaved work when that is closed. */
Files *files_new(GtkWindow *window, CaromToasts *toasts,
                 CaromDocument *const documents[CONTENT_KIND_COUNT]);
void files_free(Files *files);

/* Which of the documents is saved and undone. At first it is the scene. */
void files_set_front(Files *files, CaromDocument *document);

/* These ask first when there is unsaved work. `unsaved` content counts as such work itself. */
void files_open(Files *files, GFile *file);
void files_open_content(Files *files, ContentKind kind, void *data, bool unsaved);
void files_set_up_scene(Files *files, Scene *scene, bool unsaved); /* and shows Set Up */

/* Carom 0.1 kept its problem in a setting. Call this before anything is opened or recovered. */
void files_take_last_problem(Files *files);

/* What a crash left unsaved, if anything: one brings it back, and the other offers to. */
void files_recover(Files *files);
void files_offer_recovery(Files *files);
