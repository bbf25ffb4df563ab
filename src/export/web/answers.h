/* Fields for typed answers. Each carries the ranges that Carom's own marking accepts, so the script
 * has only to compare. */
#pragma once

#include "exercise/exercise.h"
#include "export/web/html.h"
#include "player/page/page.h"

/* Each of these adds its fields here, and appends to `marks` the HTML that will show how they did.
 */

/* For the velocities after the page's collision. */
void html_add_guess_form(Html *html, const Page *page, GString *marks);

/* For all that the exercise asks in numbers. */
void html_add_answer_form(Html *html, const Exercise *exercise, GString *marks);

/* False if all that it asks is in letters. */
bool exercise_is_marked(const Exercise *exercise);
