/* Try It: sliders that change a collision. Every outcome that they can choose is worked out here,
 * and the script only looks one up. */
#pragma once

#include "export/web/html.h"
#include "player/page/page.h"

/* Whether the page's collision has anything to change. */
bool try_it_is_possible(const Page *page);

/* A whole frame. */
void html_add_try_it(Html *html, const Page *page);
