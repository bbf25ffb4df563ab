/* The figure of an exercise: Before and After on a line, and a diagram in a plane. */
#pragma once

#include "draw/picture.h"
#include "exercise/exercise.h"

/* It borrows from the exercise. Unless it is `solved`, it shows only what is given. */
Picture *exercise_picture_new(const Exercise *exercise, bool solved);
void exercise_picture_free(Picture *picture);

void exercise_picture_draw(cairo_t *cr, const Picture *picture, Rect bounds,
                           const Appearance *appearance);
