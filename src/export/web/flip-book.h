/* A problem's motion, as the window's own pictures shown one after another. */
#pragma once

#include "export/web/html.h"
#include "player/page/page.h"

bool flip_book_is_possible(const Page *page);

/* A whole frame, whose large button says `next`, or the usual word for NULL. */
void html_add_flip_book(Html *html, const Page *page, const char *next);
