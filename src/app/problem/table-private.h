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
    GArray *rows;        /* see fact-rows.h */
    GArray *added;       /* the rows that were asked for, which stay although they are blank */
    char *shape;         /* that the grid was built for */
    guint build_source;  /* while the grid is out of date */
    QuantityId to_focus; /* once it is built */
    bool showing;        /* so that a change of text is no edit */
    GtkEditable *typing; /* the field whose edit is being made; or NULL */
    gconstpointer typed; /* the last such, only to compare with */

    GtkEditable *names[MOST_BODIES];
    GtkWidget *heads[MOST_STAGES];
    GPtrArray *cells;      /* of CaromFactCell */
    GPtrArray *row_labels; /* of GtkLabel, one for each of `rows` */
};

/* Makes the grid afresh, with no text in it. */
GtkWidget *table_new_grid(CaromProblemTable *self, const Problem *problem);

/* Words that differ whenever the grid would. */
char *table_dup_shape(const CaromProblemTable *self, const Problem *problem);
