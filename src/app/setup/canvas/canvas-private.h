/* What the canvas shares with its input. */
#pragma once

#include "app/setup/canvas/canvas.h"
#include "draw/handles/cushion-handles.h"

struct _CaromSetupCanvas {
    GtkDrawingArea parent_instance;
    CaromEditor *editor;
    uint32_t ball_count; /* when last shown */
    Vec2 size;
    Camera camera;
    bool zoomed; /* zoomed or panned, so that the camera no longer follows the table */
    Grip grip;   /* under the pointer, or being dragged */
    Vec2 pointer;
    bool pressed, dragging;
    Vec2 grab; /* what a drag's offset is added to */
    Ball grabbed;
    CushionGrip cushion_grip; /* likewise; at most one of the two holds anything */
    Cushion grabbed_cushion;
    double pinch;
};

Handles canvas_get_handles(CaromSetupCanvas *self);

/* The round values that dragging snaps to and that keys step by. */
double canvas_get_length_step(const CaromSetupCanvas *self);
double canvas_get_speed_step(const CaromSetupCanvas *self);

/* As part of the edit in progress. Nothing happens if the ball is the same. */
void canvas_put_ball(CaromSetupCanvas *self, uint32_t index, Ball ball);

/* Takes hold of the cushion under the pointer or, if there is none, begins a new one there. */
void canvas_grab_cushion(CaromSetupCanvas *self, bool snapping);
void canvas_drag_cushion(CaromSetupCanvas *self, Vec2 offset, bool snapping);
void canvas_nudge_cushion(CaromSetupCanvas *self, Vec2 direction, GdkModifierType modifiers);
char *canvas_dup_cushion_description(CaromSetupCanvas *self);

void canvas_set_camera(CaromSetupCanvas *self, Camera camera);
void canvas_zoom(CaromSetupCanvas *self, Vec2 pivot, double factor);
void canvas_fit(CaromSetupCanvas *self);
void canvas_refresh(CaromSetupCanvas *self);

void canvas_add_pointer(CaromSetupCanvas *self);
void canvas_add_keys(CaromSetupCanvas *self);
