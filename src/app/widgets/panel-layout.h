/* Lays panels round a scene view. The scene view paints the whole layout, under the panels, but is
 * given only the part that they leave clear, so that no panel ever covers the figure. */
#pragma once

#include "base/vec2.h"

#include <gtk/gtk.h>

typedef enum {
    SLOT_SCENE,
    SLOT_TOP,    /* at the top left */
    SLOT_BOTTOM, /* at the bottom left */
    SLOT_CORNER, /* at the bottom right of the scene view, when there is room */
    SLOT_SIDE,   /* down the right; one that does not expand vertically only takes the top right */
    SLOT_ASIDE,  /* in the place of the side panel while that is hidden */
    SLOT_COUNT,
} PanelSlot;

G_DECLARE_FINAL_TYPE(CaromPanelLayout, carom_panel_layout, CAROM, PANEL_LAYOUT, GtkWidget)

/* Any but the scene view may be NULL. */
GtkWidget *carom_panel_layout_new(GtkWidget *const children[SLOT_COUNT]);

GtkWidget *carom_panel_layout_get(CaromPanelLayout *self, PanelSlot slot);

/* The room that the side panel would have with type of that size, as TypeSizes has it. */
Vec2 carom_panel_layout_predict_side(CaromPanelLayout *self, double text_size, bool wide);

/* The same for the panel that stands in its place in Present. */
Vec2 carom_panel_layout_predict_aside(CaromPanelLayout *self, double text_size);

/* The widths that the bottom panel and the panel of SLOT_ASIDE can have. */
int carom_panel_layout_get_room(CaromPanelLayout *self);
int carom_panel_layout_get_aside_room(CaromPanelLayout *self);
