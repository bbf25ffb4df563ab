/* The Problem view: the facts, their figure and the working. */
#pragma once

#include "app/explore/explore-view.h"
#include "document/document.h"

/* It holds the problem that was last typed, or else an example, and remembers each change at once.
 */
CaromDocument *problem_document_new(void);

/* The player must have the document's problem. */
ExploreView problem_view_new(CaromDocument *document, CaromPlayer *player);
