/* Colours and the size of type: everything about a picture that is not its content. */
#pragma once

#include "formula/quantity.h"
#include "physics/collision.h"
#include "scene/scene.h"

#include <cairo.h>

typedef struct {
    double red, green, blue;
} Colour;

enum { BALL_COLOUR_COUNT = 8 };

typedef struct {
    Colour paper, ink, faint_ink, grid, outside, highlight, warning;
    Colour normal, tangent;
    Colour balls[BALL_COLOUR_COUNT];
    double least_contrast; /* of coloured text against the paper */
} Palette;

typedef struct {
    const Palette *palette;
    const Scene *scene;     /* for the balls' own names and colours; or NULL */
    double text_size;       /* of running text; maths, labels and strokes follow it */
    QuantityId highlighted; /* what the pointer is on */
    bool on_patch;          /* all that is drawn lies on the highlight */
    uint32_t pair[2];       /* see appearance_tell_apart() */
} Appearance;

/* What suits a projector at 1366 × 768. */
#define DEFAULT_TEXT_SIZE 16.0

const Palette *palette_get(bool dark, bool high_contrast);

/* Black and greys alone. Shapes, dashes and labels say all that colour would. */
const Palette *palette_get_print(void);

/* The ball's own name, or "Ball 3". */
char *appearance_dup_ball_name(const Appearance *appearance, uint32_t index);

/* The palette's colours repeat, so while two balls of one colour meet, the second borrows the next.
 * `collision` may be NULL. */
void appearance_tell_apart(Appearance *appearance, const Collision *collision);

Look appearance_ball_look(const Appearance *appearance, uint32_t index);
Colour appearance_ball_colour(const Appearance *appearance, uint32_t index);
Colour appearance_quantity_colour(const Appearance *appearance, QuantityId quantity);
bool appearance_is_highlighted(const Appearance *appearance, QuantityId quantity);

/* The colour, deepened until text in it can be read against the highlight. */
Colour appearance_on_highlight(const Appearance *appearance, Colour colour);

/* From 1 to 21, as the Web Content Accessibility Guidelines measure it. */
double colour_get_contrast(Colour a, Colour b);

/* An sRGB channel as an amount of light. */
double colour_to_linear(double channel);

Colour colour_mix(Colour from, Colour to, double share);
void colour_use(cairo_t *cr, Colour colour, double alpha);
char *colour_to_hex(Colour colour);
