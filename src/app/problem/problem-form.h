/* The card of a problem's facts: its table, what is to be found, and the tools to add to them. */
#pragma once

#include "app/problem/fault-note.h"
#include "document/document.h"
#include "player/player.h"

#include <gtk/gtk.h>

/* It edits the document, and shows what the player has made of that. `figure` gets the focus
 * when the walk begins. */
GtkWidget *carom_problem_form_new(CaromDocument *document, CaromPlayer *player, GtkWidget *figure,
                                  CaromFaultNote *note);
