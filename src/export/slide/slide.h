/* One page as the window shows it, without the controls. */
#pragma once

#include "export/output.h"
#include "player/page/page.h"

enum { SLIDE_WIDTH = 1366, SLIDE_HEIGHT = 768, MIN_SLIDE_SIDE = 64, MAX_SLIDE_SIDE = 8192 };

typedef struct {
    const Page *pages[2]; /* the second is the right side of a comparison, or NULL */
    int width, height;    /* everything scales with them */
    bool figure_only;
    bool dark;
} Slide;

GBytes *slide_render(const Slide *slide, OutputFormat format, GError **error);

/* As PNG, SVG or PDF, by the ending of `path`. */
bool slide_save(const Slide *slide, const char *path, GError **error);
