/* Where the parts of a book figure go on the page. */
#pragma once

#include "draw/book/book-figure.h"
#include "draw/camera.h"

/* In ems: the height of a line of labels, and the gap between a ball and its arrow. */
#define BOOK_ROW 1.75
#define BOOK_GAP 0.95

typedef struct {
    Vec2 centre;
    double radius;
    Vec2 tail, tip; /* of its arrow, which joined bodies share */
} BodyPlace;

typedef struct {
    Rect area;  /* all but the title */
    Vec2 title; /* the middle of the title's left edge */
    BodyPlace bodies[MOST_BOOK_BODIES];
    Vec2 ground[2]; /* the ends of the line that the bodies move along */
    Vec2 wall[2];   /* the ends of its face, which is solid on its right */
} PanelPlace;

typedef struct {
    double em;
    Vec2 line;        /* the normal, if all the motion is along it; else zero */
    Vec2 along, side; /* on the page: the normal, and the side of it where the arrows are */
    bool level;       /* the balls stand on the ground. A slanted line is turned level */
    double arrow_scale;
    PanelPlace panels[BOOK_PANELS];
} BookLayout;

/* The widths are those of the widest title and the widest label. The layout does not
 * depend on which of the velocities on a line are known, so it holds still from step to step. */
BookLayout book_layout_new(const BookFigure *figure, Rect area, double em, double title_width,
                           double label_width);

Vec2 book_layout_get_arrow(const BookLayout *layout, Vec2 velocity);

static inline bool book_figure_is_on_a_line(const BookFigure *figure)
{
    return vec2_length(figure->positive) > 0;
}
