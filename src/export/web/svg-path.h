/* Cairo's SVG paths, written short. */
#pragma once

#include "export/web/html.h"

/* Appends elements of that class which draw the path `data` under the matrix. With `shares`, a
 * small and intricate piece, which is nearly always a glyph, is defined once for the whole page. */
void svg_path_append(GString *out, Html *html, const char *data, const cairo_matrix_t *matrix,
                     guint class, bool shares);
