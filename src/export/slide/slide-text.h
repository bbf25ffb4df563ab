/* What a slide's panel says: a step, or the page that the window shows in its place. */
#pragma once

#include "export/blocks/block.h"
#include "export/slide/slide.h"

/* `folded` gives only the summary of a section that has one. */
void column_add_slide_text(const Column *column, const Slide *slide, bool folded);
