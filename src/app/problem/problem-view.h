/* The Problem view: the facts, their picture and the working. */
#pragma once

#include "app/explore/explore-view.h"
#include "document/document.h"

/* The player must have the document's problem. `panels` gets what lies under the facts. */
GtkWidget *problem_view_new(CaromDocument *document, CaromPlayer *player, ExploreView *panels);
