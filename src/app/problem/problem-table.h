/* A problem's bodies and stages, as a grid of cells. It edits the document, and shows what the
 * player has found so far. Nothing in it moves while one types. */
#pragma once

#include "document/document.h"
#include "player/player.h"

#include <adwaita.h>

/* Emits "activated" for Enter in any of its fields, and "shown" when its cells may have changed or
 * moved. */
G_DECLARE_FINAL_TYPE(CaromProblemTable, carom_problem_table, CAROM, PROBLEM_TABLE, AdwBin)

/* It adds add-body, add-stage, add-fact and remove-body to `actions`, which must be
 * the group "problem" of an ancestor. */
CaromProblemTable *carom_problem_table_new(CaromDocument *document, CaromPlayer *player,
                                           GActionMap *actions);

/* The first cell or heading that is refused, and why; or NULL. */
GtkWidget *carom_problem_table_get_refused(CaromProblemTable *self, const char **fault);

/* Makes a change that was typed into that field. All that is typed into one is one step of undo. */
void carom_problem_table_take_typing(CaromProblemTable *self, GtkEditable *entry, Problem *problem);

/* Goes to the cell after that field, down its column and then to the top of the next. */
void carom_problem_table_focus_next(CaromProblemTable *self, const GtkWidget *field);

/* Gives a field its text, unless the change was typed. */
void carom_problem_table_show_text(CaromProblemTable *self, GtkEditable *entry, const char *text);
