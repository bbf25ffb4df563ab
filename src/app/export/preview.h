/* Shows what Hand Out will make: its pages, a picture, its text or its table, or why it cannot. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromPreview, carom_preview, CAROM, PREVIEW, AdwBin)

/* Of recording surfaces, to which it adds its own references. */
void carom_preview_show_pages(CaromPreview *self, const GPtrArray *pages);
void carom_preview_show_png(CaromPreview *self, GBytes *png);
void carom_preview_show_text(CaromPreview *self, const char *text);
/* Its first rows. */
void carom_preview_show_table(CaromPreview *self, const char *csv);
void carom_preview_show_message(CaromPreview *self, const char *message);
