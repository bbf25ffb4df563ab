/* The forms in which Windows' programs paste a table and a picture. GDK makes neither itself. */
#pragma once

#include <gdk/gdk.h>

GdkContentProvider *provide_html_format(const char *fragment);

/* The picture must be opaque. */
GdkContentProvider *provide_bitmap(GdkTexture *picture);
