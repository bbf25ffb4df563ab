/* Pages on a printer. */
#pragma once

#include "app/export/exporter.h"

/* The pages for that size of paper, as booklet_record() gives them; or NULL. */
typedef GPtrArray *(*PageRecorder)(const Exporter *exporter, Vec2 paper, GError **error);

void print_pages(const Exporter *exporter, const char *title, PageRecorder record);

/* The paper chosen in Hand Out. At first it is Letter where the locale uses it, and else A4. */
Vec2 print_get_paper(void);
