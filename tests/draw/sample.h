/* Collisions to draw: awkward ones by name, and random ones. */
#pragma once

#include "draw/picture/picture-draw.h"

typedef struct {
    const char *name;
    World world; /* at the instant of the collision */
    Working *working;
} Sample;

size_t sample_count(void);
Sample *sample_new(size_t index, Style style);
Sample *sample_new_named(const char *name, Style style);
Sample *sample_new_random(GRand *random, Style style);
void sample_free(Sample *sample);

/* At rest, and framed in an area of this size. */
Picture sample_get_picture(const Sample *sample, StepId step, Vec2 size,
                           const Appearance *appearance);

Picture sample_get_moving_picture(const World *world, Vec2 size);

/* In the light palette. */
Appearance sample_get_appearance(double text_size);

cairo_surface_t *sample_render(const Picture *picture, const Appearance *appearance,
                               Hotspots *hotspots);
Colour sample_get_pixel(cairo_surface_t *image, Vec2 point);
bool sample_images_match(cairo_surface_t *a, cairo_surface_t *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
