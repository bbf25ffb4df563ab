/* What a page says, as blocks. */
#pragma once

#include "export/blocks/block.h"
#include "player/page/page.h"

/* The title, and the sentence that says why. */
void column_add_opening(const Column *column, const Page *page);

/* Of Line, with their first relations aligned. */
void column_add_lines(const Column *column, const GPtrArray *lines);

/* `folded` gives only the summary of a section that has one. */
void column_add_sections(const Column *column, const Page *page, bool folded);
