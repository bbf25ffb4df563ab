/* What the commands that draw have in common. */
#pragma once

#include "cli/search.h"
#include "draw/figure/picture-draw.h"

extern const Option OUTPUT_OPTION, PAPER_OPTION;

/* For a command that writes a PDF: its file, and its paper in points. */
bool pages_read_pdf(const Arguments *arguments, const char **path, Vec2 *paper, GError **error);

/* The table at the collision that the options name. It owns all that the picture points to. */
typedef struct {
    Source source;
    Working *working;
    Ball *balls;
    Picture picture;
} Still;

bool still_take(Still *still, const Arguments *arguments, GError **error);
void still_clear(Still *still);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Still, still_clear)
