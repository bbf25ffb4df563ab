/* One step as the window shows it, without the controls. */
#pragma once

#include "derivation/compare/comparison.h"
#include "derivation/proofs/proof.h"
#include "derivation/what-if/what-if.h"
#include "draw/figure/picture-draw.h"
#include "export/output.h"

enum { SLIDE_WIDTH = 1366, SLIDE_HEIGHT = 768, MIN_SLIDE_SIDE = 64, MAX_SLIDE_SIDE = 8192 };

typedef struct {
    /* Its bounds, clear, camera and phase are ignored: the slide frames the finished step. Without
     * a working it is the whole table. */
    const Picture *picture;
    const Scene *scene; /* for the balls' names and colours; or NULL */
    int width, height;  /* everything scales with them */
    bool figure_only;
    bool dark;
    /* In place of the step's lines, the verdict on the picture's guesses. */
    bool reveals;
    /* Or the first so many equations of a proof; or NULL. */
    const Proof *proof;
    size_t equations;
    bool proof_in_numbers;
    /* Or what is being tried on this true working; or NULL. */
    Parameter plotted;
    WhatIf what_if;
    const Working *actual;
    /* Or what the class is asked to predict; or NULL. */
    const char *question;
    /* The right side of a comparison; or NULL. */
    const Picture *other_picture;
    const Scene *other_scene;
    const char *titles[2];
    const ComparisonSide *outcomes[2]; /* when both sides have a collision; or NULL */
} Slide;

GBytes *slide_render(const Slide *slide, OutputFormat format, GError **error);

/* As PNG, SVG or PDF, by the ending of `path`. */
bool slide_save(const Slide *slide, const char *path, GError **error);
