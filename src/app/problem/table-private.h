/* Shared by the files of a problem's table. */
#pragma once

#include "app/problem/fact-cell.h"
#include "app/problem/problem-table.h"

struct _CaromProblemTable {
    AdwBin parent_instance;
    CaromDocument *document;
    CaromPlayer *player;
    GActionMap *actions;
    Problem *problem;    /* the document's, as last heard of: the player may speak first */
    char *shape;         /* that the grid was built for */
    guint build_source;  /* while the grid is out of date */
    QuantityId to_focus; /* once it is built */
    bool showing;        /* so that a change of text is no edit */
    GtkEditable *typing; /* the field whose edit is being made; or NULL */
    gconstpointer typed; /* the last such, only to compare with */

    GtkEditable *names[MOST_BODIES];
    GtkWidget *heads[MOST_STAGES];
    GPtrArray *cells;      /* of CaromFactCell */
    GPtrArray *captions;   /* of GtkInscription: one for each cell, or NULL where it has none */
    GtkAdjustment *across; /* of the stages, which scroll while the bodies stay */
    unsigned stage_in_view;
    guint scroll_source;
    GtkWidget *refused; /* the first cell or heading that is at fault; or NULL */
    char *fault;
};

/* Makes the grid afresh, with no text in it. */
GtkWidget *table_new_grid(CaromProblemTable *self, const Problem *problem);

/* Words that differ whenever the grid would. */
char *table_dup_shape(const Problem *problem);
