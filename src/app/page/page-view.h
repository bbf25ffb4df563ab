/* A page's title, text and sections, in a scroller. Sections that only repeat work fold up when the
 * whole would not fit. */
#pragma once

#include "player/player.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromPageView, carom_page_view, CAROM, PAGE_VIEW, AdwBin)

GtkWidget *carom_page_view_new(CaromPlayer *player);

/* Keeps nothing of the page, which may be NULL. */
void carom_page_view_show(CaromPageView *self, const Page *page);
/* The sliders or entries that go after the text, and stay as pages come and go; or NULL. */
void carom_page_view_set_controls(CaromPageView *self, GtkWidget *controls);
GtkWidget *carom_page_view_get_controls(CaromPageView *self);

/* For a view that is not on screen: the room that its page needs, as widgets_measure_least(). */
Vec2 carom_page_view_measure(CaromPageView *self, double width, bool folded);

void carom_page_view_scroll_to_top(CaromPageView *self);
/* Shows more of a page that is too long. False when its end is in sight. */
bool carom_page_view_scroll_on(CaromPageView *self);
