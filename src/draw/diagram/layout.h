/* Shares an area out between the moments of a diagram, as many as can be read. */
#pragma once

#include "draw/diagram/still.h"
#include "draw/labels/label.h"

enum { MOST_PANELS = 6 };

#define NOTE_GAP 0.15 /* ems over each note of a heading */

typedef struct {
    unsigned moment;
    Rect heading; /* the title, and under it the stage's notes */
    Rect area;    /* all the rest */
    bool has_captions;
    Sketch sketch;
} DiagramPanel;

typedef struct {
    StillSize size;
    bool is_stacked; /* the headings stand at the left, and not on top */
    unsigned count;
    DiagramPanel panels[MOST_PANELS];
} DiagramLayout;

/* Free it with g_free(). */
DiagramLayout *diagram_lay_out(const Diagram *diagram, Rect area, double text_size);

Label *diagram_new_title(const Diagram *diagram, unsigned moment, bool is_stacked, double em,
                         Colour colour);
