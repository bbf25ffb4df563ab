/* The dialogs of opening and saving. Each calls back only if the user goes ahead. */
#pragma once

#include "app/window/window.h"

typedef void (*FileChosen)(CaromWindow *window, GFile *file);
typedef void (*Answered)(CaromWindow *window);

void ask_file_to_open(CaromWindow *window, FileChosen chosen);

/* Suggests `file`, or if that is NULL a name made from `title`. */
void ask_file_to_save(CaromWindow *window, GFile *file, const char *title, FileChosen chosen);

void ask_about_changes(CaromWindow *window, Answered save, Answered discard);
void ask_about_outdated(CaromWindow *window, Answered save_as, Answered replace);
void ask_to_move_apart(CaromWindow *window, GFile *file, const char *cause, FileChosen move);
