/* The palette and the size of type, kept in step with the desktop and the window. Widgets with the
 * style class "scaled" follow the size too. Emits "changed". */
#pragma once

#include "draw/appearance.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromTheme, carom_theme, CAROM, THEME, GObject)

CaromTheme *carom_theme_get(void);

Appearance carom_theme_get_appearance(const Scene *scene);

/* Type grows with the window, so that a larger screen shows the same picture larger. */
void carom_theme_fit(int width, int height, double zoom, double largest);

/* Redraws the widget whenever the theme changes. */
void carom_theme_follow(GtkWidget *widget);
