#include "export/web/page-html.h"

#include "base/printable.h"
#include "draw/inset/inset.h"
#include "draw/picture/framed.h"
#include "draw/picture/line-picture.h"
#include "draw/picture/picture-draw.h"
#include "export/web/svg.h"
#include "formula/maths/maths-mathml.h"

#include <glib/gi18n.h>

static const Vec2 IMPACT_SIZE = {480, 560};
static const Vec2 BOOK_SIZE = {480, 440};
/* Too narrow for the check's card, which a phone can read only as a figure of its own. */
static const Vec2 CARDLESS_SIZE = {380, 350};
static const Vec2 PLOT_SIZE = {440, 280};
static const double TEXT_SIZE = 15;

typedef struct {
    Html *html;
    const Appearance *appearance;
} Colouring;

Appearance web_get_appearance(const Page *page)
{
    const Working *working = page->figure.working;
    Appearance appearance = {
        .palette = palette_get(false, false), .scene = page->scene, .text_size = TEXT_SIZE};
    appearance_tell_apart(&appearance, working != NULL ? working->collision : NULL);
    return appearance;
}

static char *dup_class(QuantityId quantity, const void *data)
{
    const Colouring *colouring = data;
    return g_strdup_printf(
        "s%u", html_get_quantity_class(colouring->html, quantity, *colouring->appearance));
}

static void add_equation(Html *html, const Maths *maths, const Appearance *appearance)
{
    const Colouring colouring = {html, appearance};
    g_autofree char *mathml = maths_to_mathml(
        maths, (MathmlOptions){.in_pieces = true, .dup_class = dup_class, .data = &colouring});
    g_autoptr(GRegex) prime = g_regex_new("<mo( [^>]*>[′″‴])", 0, 0, NULL);
    g_autofree char *styled =
        g_regex_replace(prime, mathml, -1, 0, "<mo class=\"prime\"\\1", 0, NULL);
    g_string_append_printf(html->body, "<span class=\"equation\">%s</span>", styled);
}

/* A row of several equations breaks between them before it breaks inside one. */
static void add_equations(Html *html, const Maths *row, const Appearance *appearance)
{
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    Maths equation = *row;
    equation.children = terms;
    for (guint i = 0; i <= maths_child_count(row); i++) {
        if (i < maths_child_count(row) && maths_child(row, i)->kind != MATHS_GAP) {
            g_ptr_array_add(terms, row->children->pdata[i]);
        } else {
            add_equation(html, &equation, appearance);
            g_ptr_array_set_size(terms, 0);
        }
    }
}

static void add_line(Html *html, const Maths *maths, int number, const Appearance *appearance)
{
    html_add(html, "<div class=\"line\"><span class=\"maths\">");
    (maths->kind == MATHS_ROW ? add_equations : add_equation)(html, maths, appearance);
    html_add(html, "</span>");
    if (number > 0) {
        html_add(html, "<span class=\"faint\">(%d)</span>", number);
    }
    html_add(html, "</div>\n");
}

static void add_cell(Html *html, const TableCell *cell, const char *scope,
                     const Appearance *appearance)
{
    static const char *const ROLES[] = {
        [CELL_VALUE] = "", [CELL_NAME] = " name", [CELL_FAINT] = " faint"};
    g_autofree char *text = printable_dup_line(cell->text != NULL ? cell->text : "");
    const char *tag = scope != NULL && *text != '\0' ? "th" : "td";
    html_add(html, "<%s class=\"s%u%s%s%s%s\"", tag,
             html_get_quantity_class(html, cell->quantity, *appearance), ROLES[cell->role],
             cell->align > 0.75   ? " right"
             : cell->align > 0.25 ? " centre"
                                  : "",
             cell->marked ? " marked" : "", cell->joined ? " joined" : "");
    if (tag[1] == 'h') {
        html_add(html, " scope=\"%s\"", scope);
    }
    if (cell->extra_columns > 0) {
        html_add(html, " colspan=\"%u\"", cell->extra_columns + 1);
    }
    html_add(html, ">%s</%s>", text, tag);
}

void html_add_table(Html *html, const PageTable *table, const Appearance *appearance)
{
    html_add(html, "<div class=\"table\"><table>");
    for (guint first = 0; first < table->cells->len; first += table->columns) {
        html_add(html, page_table_get_cell(table, first)->ruled ? "<tr class=\"ruled\">" : "<tr>");
        for (guint column = 0; column < table->columns; column++) {
            const TableCell *cell = page_table_get_cell(table, first + column);
            const bool heads_column = first == 0 && cell->role == CELL_FAINT;
            add_cell(html, cell, heads_column ? "col" : column == 0 ? "row" : NULL, appearance);
            column += cell->extra_columns;
        }
        html_add(html, "</tr>\n");
    }
    html_add(html, "</table>");
    html_add_text(html, "p", "faint", table->note);
    html_add(html, "</div>\n");
}

static void paint_plot(cairo_t *cr, const void *plot, Rect bounds, const Appearance *appearance)
{
    plot_draw(cr, plot, bounds, appearance);
}

void html_add_plot(Html *html, const Plot *plot, const Appearance *appearance)
{
    const Vec2 size = plot_is_number_line(plot)
                          ? vec2(PLOT_SIZE.x, NUMBER_LINE_HEIGHT * appearance->text_size)
                      : plot->is_square ? vec2(PLOT_SIZE.x, PLOT_SIZE.x)
                                        : PLOT_SIZE;
    svg_add(html, &(Drawing){paint_plot, plot, size, *appearance},
            plot->description != NULL ? plot->description : plot->title);
}

void html_add_subject(Html *html, const Page *page)
{
    const Appearance appearance = web_get_appearance(page);
    if (page->subject != NULL) {
        g_autofree char *subject = printable_dup_line(page->subject);
        html_add(html, "<header class=\"subject\"><h3>%s</h3>", subject);
        if (page->facts != NULL) {
            add_line(html, page->facts, 0, &appearance);
        }
        /* A phone has both figures first, and must then say again whose working is whose. */
        html_add(html, "</header><h3 class=\"again\" aria-hidden=\"true\">%s</h3>", subject);
    }
}

void web_paint_figure(cairo_t *cr, const void *picture, Rect bounds, const Appearance *appearance)
{
    draw_framed_tightly(cr, picture, bounds, appearance);
}

static bool has_card_apart(const Picture *picture)
{
    return picture_is_on_a_line(picture) && picture->inside.contact_time == 0 &&
           picture_get_role(picture) == ROLE_CHECK && !picture->outcome_hidden;
}

static void paint_card(cairo_t *cr, const void *picture, Rect bounds, const Appearance *appearance)
{
    inset_draw(cr, picture, rect_inset(bounds, 1), appearance, NULL);
}

static void add_card(Html *html, Picture picture, const Appearance *appearance)
{
    picture.clear = (Rect){0, 0, FIGURE_SIZE.x, FIGURE_SIZE.y};
    picture.phase = 1;
    const Vec2 size = inset_get_size(true, picture.clear, appearance);
    svg_add(html, &(Drawing){paint_card, &picture, size, *appearance},
            _("The momentum as arrows, and the energy before and after as bars."));
}

void html_add_figure(Html *html, const Page *page)
{
    const Appearance appearance = web_get_appearance(page);
    Picture picture = page->figure;
    picture.guesses = NULL;         /* they are typed here, and not dragged */
    picture.show &= ~SHOW_MOMENTUM; /* its card would cover a ball in a figure this small */
    const Vec2 size = picture.inside.contact_time > 0   ? IMPACT_SIZE
                      : picture.kind == PICTURE_PROBLEM ? BOOK_SIZE
                      : has_card_apart(&picture)        ? CARDLESS_SIZE
                                                        : FIGURE_SIZE;
    g_autofree char *description = picture_dup_description(&picture, &appearance);
    svg_add(html, &(Drawing){web_paint_figure, &picture, size, appearance}, description);
}

static void add_section(Html *html, const PageSection *section, const Appearance *appearance)
{
    html_add(html, "<div class=\"section%s\">",
             section->role == SECTION_EARLIER   ? " earlier"
             : section->role == SECTION_NEWEST  ? " newest"
             : section->role == SECTION_WARNING ? " warning"
                                                : "");
    if (section->is_folded) {
        html_add(html, "<details class=\"fold\"><summary>");
    }
    html_add_text(html, "h4", NULL, section->heading);
    if (section->is_folded) {
        if (section->summary != NULL) {
            add_line(html, section->summary, 0, appearance);
        }
        html_add(html, "</summary>");
    }
    html_add_prose(html, NULL, section->remark);
    if (section->table != NULL) {
        html_add_table(html, section->table, appearance);
    }
    if (section->plot != NULL) {
        html_add_plot(html, section->plot, appearance);
    }
    for (guint i = 0; i < section->lines->len; i++) {
        const Line *line = g_ptr_array_index(section->lines, i);
        add_line(html, line->maths, line->number, appearance);
    }
    html_add(html, section->is_folded ? "</details></div>\n" : "</div>\n");
}

void html_add_working(Html *html, const Page *page)
{
    const Appearance appearance = web_get_appearance(page);
    html_add_text(html, page->subject != NULL ? "h4" : "h3", "title", page->title);
    html_add_prose(html, NULL, page->text);
    if (has_card_apart(&page->figure)) {
        add_card(html, page->figure, &appearance);
    }
    for (guint i = 0; i < page->sections->len; i++) {
        add_section(html, page_get_section(page, i), &appearance);
    }
}

void html_add_before_after(Html *html, const Page *page)
{
    if (page->before_after != NULL) {
        const Appearance appearance = web_get_appearance(page);
        g_autoptr(PageTable) narrow = page_dup_before_after(page, TABLE_STACKED);
        g_autoptr(PageTable) wide = page_dup_before_after(page, TABLE_ARROWS);
        /* A reader without scripts sees every step at once, and needs only the full table. */
        html_add(html, "<div class=\"before-after two-forms%s\">",
                 page->known < ROLE_CHECK ? " scripted" : "");
        html_add_table(html, narrow, &appearance);
        html_add_table(html, wide, &appearance);
        html_add(html, "</div>");
    }
}
