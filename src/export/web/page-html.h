/* The parts of a Page, as HTML. */
#pragma once

#include "export/web/html.h"
#include "player/page/page.h"

/* Small, so that its labels can still be read on a phone. */
#define FIGURE_SIZE vec2(480, 380)

Appearance web_get_appearance(const Page *page);

/* For a Drawing of a Picture. */
void web_paint_figure(cairo_t *cr, const void *picture, Rect bounds, const Appearance *appearance);

void html_add_table(Html *html, const PageTable *table, const Appearance *appearance);
void html_add_plot(Html *html, const Plot *plot, const Appearance *appearance);

/* What sets this side of a comparison apart. */
void html_add_subject(Html *html, const Page *page);

/* The figure of a page that has a working. */
void html_add_figure(Html *html, const Page *page);
/* Its title, prose and sections. */
void html_add_working(Html *html, const Page *page);
void html_add_before_after(Html *html, const Page *page);
