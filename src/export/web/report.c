#include "export/web/report.h"

#include "export/web/page-html.h"

/* A heading starts a section, and each of its pages is a frame. */
void html_add_report(Html *html, const GPtrArray *pages)
{
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = g_ptr_array_index(pages, i);
        if (page->heading != NULL || i == 0) {
            g_string_append(html->body, i > 0 ? "</section>\n<section>" : "<section>");
            html_add_text(html, "h2", NULL, page->heading);
        }
        if (page->title != NULL || page->sections->len > 0) {
            html_add(html, "<div class=\"frame\"><div class=\"side\">");
            if (picture_has_working(&page->figure)) {
                html_add_figure(html, page);
            }
            html_add(html, "<div class=\"working\">");
            html_add_working(html, page);
            html_add(html, "</div></div></div>\n");
        }
    }
    html_add(html, "</section>\n");
}
