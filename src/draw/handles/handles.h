/* What can be grabbed while a scene is set up: a ball, the tip of its arrow, and its rim. */
#pragma once

#include "draw/appearance.h"
#include "draw/camera.h"

typedef enum { GRIP_NONE, GRIP_BALL, GRIP_ARROW, GRIP_RIM } GripKind;

typedef struct {
    GripKind kind;
    uint32_t ball;
} Grip;

/* The scene is the appearance's. */
typedef struct {
    Camera camera;
    Appearance appearance;
    uint32_t selected;
} Handles;

/* `reach` is how far from a handle still counts, in page units: more for a finger. */
Grip handles_find(const Handles *handles, Vec2 point, double reach);

/* Where on the page a ball's arrow can be grabbed. An arrow too short for that, as at rest, has
 * its handle parked beside the ball. */
Vec2 handles_locate_arrow(const Handles *handles, uint32_t index);

/* The camera, zoomed out as far as it takes for every arrow and its ring to lie in `area`. */
Camera handles_fit_camera(const Handles *handles, Rect area);

/* `active` is what the pointer is on, and `caption` its value or NULL. Captions stay in `area`. */
void handles_draw(cairo_t *cr, const Handles *handles, Grip active, const char *caption, Rect area);
