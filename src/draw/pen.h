/* Lines, arrows and discs, in page units. Cairo's coordinates overflow at a few million, so each
 * is first cut down to what the clip lets through, and any zoom is safe. */
#pragma once

#include "draw/appearance.h"
#include "draw/rect.h"

typedef enum { DASH_NONE, DASH_LONG, DASH_LONG_AND_DOT, DASH_SHORT, DASH_DOTS } Dash;

/* Shapes tell the kinds of arrow apart where there is no colour. */
typedef enum {
    HEAD_NONE,
    HEAD_SOLID,
    HEAD_OPEN,  /* two strokes */
    HEAD_BLOCK, /* the whole arrow is a broad outline */
} Head;

typedef struct {
    Colour colour;
    double width;
    Dash dash;
    Head head;
    double fade; /* from 0, in full, to 1, unseen */
} Pen;

/* `weight` is the width at the default size of text. */
Pen pen_new(Colour colour, double weight, const Appearance *appearance);
Pen pen_for_quantity(QuantityId quantity, double weight, const Appearance *appearance);
Pen pen_for_velocity(Colour colour, const Appearance *appearance);

/* How far the arrow's head reaches to each side of its line. */
double pen_get_reach(const Pen *pen);

/* Sets the source, width and dashes, for a path of the caller's own. */
void pen_use(cairo_t *cr, const Pen *pen);

/* Fills the path with that colour, and outlines it with the pen. */
void pen_fill(cairo_t *cr, const Pen *pen, Colour colour, double alpha);

/* An arrow, if the pen has a head. */
void pen_line(cairo_t *cr, const Pen *pen, Vec2 from, Vec2 to);

/* An arrow that would leave `area` ends at its edge, with a break in the shaft to say so. Returns
 * where it ends. */
Vec2 pen_arrow_within(cairo_t *cr, const Pen *pen, Vec2 from, Vec2 to, Rect area);

void pen_circle(cairo_t *cr, const Pen *pen, Vec2 centre, double radius);

/* A dot in the pen's colour, set off by a rim of paper. */
void pen_dot(cairo_t *cr, const Pen *pen, Vec2 centre, double radius, const Appearance *appearance);

/* A tinted disc with a rim. One too small to see is drawn as a dot. */
void pen_ball(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
              const Appearance *appearance);

/* A cart or a block fills the square round its ball. A block's wheels have no radius. */
typedef struct {
    Rect box;
    Vec2 hubs[2];
    double wheel;
} BodyShape;

BodyShape look_get_shape(Look look, Vec2 centre, double radius);

void pen_body(cairo_t *cr, Look look, Vec2 centre, double radius, Colour colour, double fade,
              const Appearance *appearance);

/* A ball in two parts. The rim lies inside the radius. */
void pen_ball_face(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
                   const Appearance *appearance);
void pen_ball_rim(cairo_t *cr, Vec2 centre, double radius, Colour colour, double fade,
                  const Appearance *appearance);

/* A ring that asks to be dragged. */
void pen_handle(cairo_t *cr, Vec2 centre, Colour colour, const Appearance *appearance);

/* The quartered disc that stands for a centre of mass. */
void pen_centre_of_mass(cairo_t *cr, Vec2 centre, const Appearance *appearance);

void path_circle(cairo_t *cr, Vec2 centre, double radius);
void path_rect(cairo_t *cr, Rect rect);
void path_rounded_rect(cairo_t *cr, Rect rect, double radius);

/* A little more than the clip lets through. */
Rect path_get_view(cairo_t *cr);
