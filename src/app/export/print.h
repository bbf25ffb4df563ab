/* Pages on a printer. */
#pragma once

#include "app/export/exporter.h"

/* A list of Booklet for that size of paper; or NULL. They may borrow from the player. */
typedef GPtrArray *(*BookletMaker)(const Exporter *exporter, Vec2 paper, GError **error);

void print_pages(const Exporter *exporter, const char *title, BookletMaker make);

/* The paper chosen in Hand Out. At first it is Letter where the locale uses it, and else A4. */
Vec2 print_get_paper(void);
