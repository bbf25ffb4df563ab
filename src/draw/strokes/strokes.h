/* A diagram as a list of strokes with their notes. It is said in the table's terms, so that one
 * stroke list is framed, laid out for the camera at rest, and painted through a camera that moves.
 */
#pragma once

#include "draw/camera.h"
#include "draw/hotspots.h"
#include "draw/labels/label.h"
#include "draw/pen.h"

/* A point of the table, then along an arrow from there, then a little way over the page. */
typedef struct {
    Vec2 place, vector, nudge;
} Spot;

/* In the order in which they are painted. */
typedef enum {
    SHAPE_WALL,      /* not painted, but kept clear of; it is solid on its right */
    SHAPE_BYSTANDER, /* likewise */
    SHAPE_BALL,      /* at `from`; its name keeps away from `to` */
    SHAPE_OVERLAP,   /* of the discs at `from` and `to` */
    SHAPE_AXIS,      /* right across the area, through `from` along the vector of `to` */
    SHAPE_ANGLE,     /* at `from`, from its vector's direction to that of `to` */
    SHAPE_LINE,      /* an arrow if the pen has a head */
    SHAPE_DOT,
    SHAPE_CENTRE_OF_MASS,
    SHAPE_HANDLE,
    SHAPE_COUNT,
} StrokeShape;

typedef enum { ENTER_AT_ONCE, ENTER_FADING, ENTER_GROWING, ENTER_MOVING } Entrance;

/* A label, and a briefer one for when there is no room. Any of the four may be NULL. */
typedef struct {
    Maths *maths, *brief_maths;
    char *text, *brief_text;
    double share;  /* how far along its line it would like to be */
    Vec2 side;     /* the side of it, on the page; or zero for either */
    bool optional; /* it goes rather than crowd the others */
    bool marked;

    /* Set by strokes_label(). */
    Label *label;
    Backing backing;
    Spot anchor;
    Vec2 offset; /* of the label's centre from the anchor */
} Note;

typedef struct {
    StrokeShape shape;
    Pen pen;
    Spot from, to;
    double radius, other_radius; /* of balls, in metres; of an angle, in page units */
    QuantityId quantity;
    Entrance entrance;
    Spot old_from, old_to; /* where a moving stroke starts */
    bool is_key;           /* it is moved to a free corner of the area */
    Note note;
} Stroke;

typedef struct {
    Appearance appearance;
    GArray *items;
} Strokes;

Strokes *strokes_new(const Appearance *appearance);
void strokes_free(Strokes *strokes);

/* Takes over the note. Of arrows that share a line the first stays on it, and of labels that want
 * one place the first gets it. */
void strokes_add(Strokes *strokes, Stroke stroke);

static inline Stroke *strokes_get_stroke(const Strokes *strokes, guint index)
{
    return &g_array_index(strokes->items, Stroke, index);
}

static inline bool stroke_is_arrow(const Stroke *stroke)
{
    return stroke->shape == SHAPE_LINE && stroke->pen.head != HEAD_NONE;
}

static inline bool stroke_is_thin_arrow(const Stroke *stroke)
{
    return stroke_is_arrow(stroke) && stroke->pen.head != HEAD_BLOCK;
}

static inline Vec2 spot_to_page(Spot spot, const Camera *camera)
{
    return vec2_add(camera_arrow_tip(camera, spot.place, spot.vector), spot.nudge);
}

Spot spot_mix(Spot from, Spot to, double share);

/* Makes an arrow pale and dashed, as one that has been replaced. */
Stroke stroke_as_past(Stroke stroke);

/* A point on the arc of an angle. */
Spot stroke_get_arc_spot(const Stroke *angle, double share);

typedef struct {
    Camera camera;
    Rect area;
    bool closed; /* the arrows make polygons, so they part only if they coincide */
    Rect taken;  /* by an inset; or empty */
    /* What names and captions keep off instead, so as to stay put from step to step. */
    const Strokes *context; /* or NULL */
    Rect reserved;
} LabelArea;

/* Stretches the axes, places the key, and sets apart arrows that would hide each other. */
void strokes_arrange(Strokes *strokes, const LabelArea *label_area);

/* Places the labels of an arranged stroke list. None lies on another or on an arrow: where there is
 * no room they are shortened, and at worst left out. */
void strokes_label(Strokes *strokes, const LabelArea *label_area);

/* Where a note's label is. */
Rect note_get_box(const Note *note, const Camera *camera);

/* `phase` is that of the strokes' entrances; `label_fade` hides the labels, from 0 to 1. */
void strokes_paint(cairo_t *cr, const Strokes *strokes, const Camera *camera, double phase,
                   double label_fade, Hotspots *hotspots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Strokes, strokes_free)
