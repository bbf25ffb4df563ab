/* Lays panels round a stage. The stage paints the whole board, under the panels, but is given only
 * the part that they leave clear, so that no panel ever covers the figure. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    SLOT_STAGE,
    SLOT_TOP,    /* at the top left */
    SLOT_BOTTOM, /* at the bottom left */
    SLOT_CORNER, /* at the bottom right of the stage, when there is room */
    SLOT_SIDE,   /* down the right; one that does not expand vertically only takes the top right */
    SLOT_ASIDE,  /* in the place of the side panel while that is hidden */
    SLOT_COUNT,
} Slot;

G_DECLARE_FINAL_TYPE(CaromBoard, carom_board, CAROM, BOARD, GtkWidget)

/* Any but the stage may be NULL. */
GtkWidget *carom_board_new(GtkWidget *const children[SLOT_COUNT]);

/* The widths of the side panel, and of what it leaves, on a board that wide. */
int board_side_width(int width);
int board_rest_width(int width);
