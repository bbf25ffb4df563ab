/* Finds places for labels: near what they name, and off each other and the drawing. It knows only
 * boxes, lines and circles on the page. */
#pragma once

#include "draw/rect.h"

/* What it costs to lie on something. Standing a line of text further off costs about 5. */
typedef enum {
    CLASH_FAINT = 5, /* a construction line */
    CLASH_RIM = 16,
    CLASH_LINE = 30,
    CLASH_ARROW = 300,
    CLASH_LABEL = 1000,
} Clash;

/* In ems. A label that stands further off needs a line to tie it to its anchor. */
#define LEADER_GAP 1.2

typedef struct {
    Vec2 size;
    Vec2 from, to; /* the line that it names; or one point, twice */
    double share;  /* how far along that line it would like to be */
    Vec2 side;     /* of that line, where it will not be mistaken; or zero for either */
    bool aloof;    /* it would as soon be that far from the other end, and keeps from all arrows */
    double radius; /* or it names the disc about `from`, in or out, and shuns the side of `to` */

    /* The answer. */
    Rect box;
    Vec2 anchor; /* the point that it stands by */
    double cost;
} Placement;

typedef struct Placer Placer;

/* `em` is the size of the type. */
Placer *placer_new(Rect area, double em);
void placer_free(Placer *placer);

void placer_avoid_line(Placer *placer, Vec2 from, Vec2 to, double half_width, Clash clash);
void placer_avoid_disc(Placer *placer, Vec2 centre, double radius);
void placer_avoid_box(Placer *placer, Rect box, Clash clash);

/* The same question always gets the same answer. Labels that come first are served first. */
void placer_place(const Placer *placer, Placement *placements, size_t count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Placer, placer_free)
