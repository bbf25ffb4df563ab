/* A document's pages, one under another. */
#pragma once

#include "export/web/html.h"

void html_add_report(Html *html, const GPtrArray *pages);
