/* All that a clicker meets at one collision, as frames of a web page. A frame is what the script
 * shows at one time. */
#pragma once

#include "export/web/html.h"
#include "player/player.h"

/* Walks the player from the start of its stop until it plays on, or can go no further. */
void html_add_stop(Html *html, CaromPlayer *player);

/* Walks a problem through each of its answers, and then any six steps. */
void html_add_solution(Html *html, CaromPlayer *player);

/* Of the collision on show. */
const char *stop_get_heading(CaromPlayer *player);
