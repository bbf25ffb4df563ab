/* Working cut short, for panels that have room for little of it. */
#pragma once

#include "derivation/working/line.h"
#include "player/player.h"

#include <gtk/gtk.h>

/* The room in which none of an array of Line would wrap. */
double abridged_get_width(const GPtrArray *lines, Abridgement form);
void abridged_append_lines(GtkWidget *box, CaromPlayer *player, size_t side, const GPtrArray *lines,
                           Abridgement form);

/* Appends only what a step finds, running on from one result to the next. Of the check, that
 * is the totals. */
void abridged_append_results(GtkWidget *box, CaromPlayer *player, size_t side, const Step *step);
