/* The palette and the size of type, kept in step with the desktop and the window. Widgets with the
 * style class "scaled" follow the size too. Emits "changed". */
#pragma once

#include "draw/appearance.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromTheme, carom_theme, CAROM, THEME, GObject)

CaromTheme *carom_theme_get(void);

Appearance carom_theme_get_appearance(const Scene *scene);

/* In pixels, for the style classes of these names. Present's buttons are steady, so that they stay
 * under the finger while the pages take the size that fills the room. */
typedef struct {
    int scaled, steady;
    bool wide; /* the type needs a wider side panel than usual */
    bool presenting;
} TypeSizes;

TypeSizes carom_theme_get_sizes(void);
void carom_theme_set_sizes(TypeSizes sizes);

/* The desktop's wish for large text, from 1 up. */
double carom_theme_get_text_scale(void);
