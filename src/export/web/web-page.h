/* One HTML file that needs no other file and no network. It has one or more parts, and lists them
 * if there are several. */
#pragma once

#include "export/web/html.h"

enum { WEB_MOST_PARTS = 30 };

typedef struct WebPage WebPage;

WebPage *web_page_new(void);
void web_page_free(WebPage *page);

/* Returns where to write the part: see lesson.h and practice.h. */
Html *web_page_add_part(WebPage *page, const char *title);

bool web_page_save(WebPage *page, const char *path, GError **error);

/* By the ending of the name, in either case. */
bool path_is_web_page(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPage, web_page_free)
