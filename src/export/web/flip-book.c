#include "export/web/flip-book.h"

#include "draw/diagram/problem-picture.h"
#include "draw/picture/picture-draw.h"
#include "export/web/motion.h"
#include "export/web/page-html.h"
#include "export/web/svg.h"

#include <glib/gi18n.h>

enum { PICTURES_A_SECOND = 24, MOST_PICTURES = 120 };

static double get_seconds(const Page *page)
{
    return page->figure.kind == PICTURE_PROBLEM
               ? PROBLEM_MOTION_ENDS * problem_picture_get_seconds(&page->figure.problem)
               : 0;
}

bool flip_book_is_possible(const Page *page)
{
    return get_seconds(page) > 0;
}

static void paint(cairo_t *cr, const void *subject, Rect bounds, const Appearance *appearance)
{
    const Picture *picture = subject;
    problem_picture_draw(cr, &picture->problem, picture->style, bounds, appearance, NULL);
}

void html_add_flip_book(Html *html, const Page *page, const char *next)
{
    const int duration = (int)lround(1000 * get_seconds(page));
    const int count = CLAMP(duration * PICTURES_A_SECOND / 1000, 2, MOST_PICTURES);
    html_add(html,
             "<div class=\"frame watch scripted\" data-next=\"%s\"><h3 class=\"title\">%s</h3>",
             next != NULL ? next : _("Next"), _("Watch It Happen"));
    html_add(html, "<div class=\"player\">");
    svg_open(html, FIGURE_SIZE, _("The balls are moving."));
    Picture picture = page->figure;
    const Drawing drawing = {paint, &picture, FIGURE_SIZE, web_get_appearance(page)};
    for (int i = 0; i < count; i++) {
        /* At 0 it would be the still diagram. */
        picture.problem.watched = fmax(1e-6, PROBLEM_MOTION_ENDS * i / (count - 1));
        html_add(html, "<use href=\"#d%u\" data-span=\"%d %d\"/>", svg_define(html, &drawing),
                 duration * i / count, duration * (i + 1) / count + (i + 1 == count));
    }
    html_add(html, "</svg>");
    html_add_playback(html, duration);
    html_add(html, "</div></div>\n");
}
