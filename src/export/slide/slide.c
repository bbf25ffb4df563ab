#include "export/slide/slide.h"

#include "draw/pen.h"
#include "draw/picture/framed.h"
#include "export/blocks/page-blocks.h"
#include "export/blocks/table-blocks.h"

/* A slide is laid out at about the size of a projector's picture, and then scaled. */
static const double MARGIN = 16;
static const double PADDING = 16;
static const double CORNER_RADIUS = 12;
static const double PANEL_WIDTH = 540;
static const Vec2 UPRIGHT_SIZE = {800, 900};

/* Below the first, sections are folded as in the window; below the second, nobody could read. */
static const double FOLDING_TEXT_SIZE = 13;
static const double SMALLEST_TEXT_SIZE = 6;

typedef struct {
    Rect rect;
    GArray *blocks;
} Panel;

static void panel_clear(Panel *panel)
{
    g_clear_pointer(&panel->blocks, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Panel, panel_clear)

static Column panel_start(Panel *panel, Rect room, Appearance appearance)
{
    panel_clear(panel);
    *panel = (Panel){room, blocks_new()};
    return (Column){
        .blocks = panel->blocks, .width = room.width - 2 * PADDING, .appearance = appearance};
}

/* Fits the panel's height to its blocks. */
static void panel_finish(Panel *panel)
{
    panel->rect.height = blocks_stack(panel->blocks, INFINITY) + 2 * PADDING;
}

static bool fill_with_page(Panel *panel, const Page *page, Rect room, Appearance appearance,
                           bool folded)
{
    const Column column = panel_start(panel, room, appearance);
    if (page->subject != NULL) {
        column_add_heading(&column, page->subject, 1.5, 0);
    }
    if (page->facts != NULL) {
        const double size = MATHS_SCALE * appearance.text_size;
        column_add_maths(&column, typeset_new(page->facts, size, column.width, 0), 0);
    }
    column_add_heading(&column, page->heading, 1.15, 0);
    column_add_rule(&column, 0.6);
    column_add_opening(&column, page);
    column_add_sections(&column, page, folded);
    panel_finish(panel);
    return panel->rect.height <= room.height;
}

/* The sides of a comparison share one size of type, so both must fit. */
static bool fill_to_fit(Panel *panel, const Slide *slide, Rect room, Appearance appearance,
                        bool folded)
{
    const Page *other = slide->pages[1];
    const bool other_fits = other == NULL || other->heading == NULL ||
                            fill_with_page(panel, other, room, appearance, folded);
    return fill_with_page(panel, slide->pages[0], room, appearance, folded) && other_fits;
}

static Panel step_panel_new(const Slide *slide, Rect room, Appearance appearance)
{
    Panel panel = {0};
    bool folded = false;
    while (!fill_to_fit(&panel, slide, room, appearance, folded) &&
           appearance.text_size > SMALLEST_TEXT_SIZE) {
        if (!folded && appearance.text_size <= FOLDING_TEXT_SIZE) {
            folded = true;
            appearance.text_size = DEFAULT_TEXT_SIZE;
        } else {
            appearance.text_size--;
        }
    }
    return panel;
}

/* At the bottom left of `room`. The table of a crowd would hide the figure, and is left out. */
static Panel before_after_panel_new(const Page *page, Rect room, Appearance appearance)
{
    Panel panel = {0};
    if (page->before_after == NULL) {
        return panel;
    }
    appearance.text_size *= 0.92;
    const Column column = panel_start(&panel, room, appearance);
    g_autoptr(PageTable) table = page_dup_before_after(page, TABLE_ARROWS);
    panel.rect.width = column_add_table(&column, table, 0, PLACE_BELOW) + 2 * PADDING;
    panel_finish(&panel);
    if (panel.rect.height > 0.4 * room.height) {
        panel_clear(&panel);
        panel.rect.height = 0;
    }
    panel.rect.y += room.height - panel.rect.height;
    return panel;
}

static void panel_draw(cairo_t *cr, const Panel *panel, const Palette *palette)
{
    if (panel->blocks == NULL) {
        return;
    }
    cairo_new_path(cr);
    path_rounded_rect(cr, panel->rect, CORNER_RADIUS);
    colour_use(cr, palette->paper, 1);
    cairo_fill_preserve(cr);
    colour_use(cr, palette->ink, 0.22);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    blocks_draw(cr, panel->blocks, 0, vec2(panel->rect.x + PADDING, panel->rect.y + PADDING));
}

static void draw_with_panels(cairo_t *cr, const Slide *slide, Rect bounds, bool upright,
                             const Appearance *appearance)
{
    const Picture *picture = &slide->pages[0]->figure;
    Rect clear = rect_inset(bounds, MARGIN);
    Rect room = clear;
    if (upright) {
        room.height *= 0.42;
    } else {
        room.x += room.width - PANEL_WIDTH;
        room.width = PANEL_WIDTH;
        clear.width -= PANEL_WIDTH + MARGIN;
    }
    g_auto(Panel) step = step_panel_new(slide, room, *appearance);
    if (upright) {
        /* The sides of a comparison get the same room, and so the same scale. */
        clear.height -=
            MARGIN +
            (picture->other_side != NULL ? room.height : fmin(step.rect.height, room.height));
        step.rect.y = clear.y + clear.height + MARGIN;
    }
    g_auto(Panel) before_after = before_after_panel_new(slide->pages[0], clear, *appearance);
    clear.height -= before_after.rect.height;

    draw_framed(cr, picture, bounds, clear, appearance);
    panel_draw(cr, &step, appearance->palette);
    panel_draw(cr, &before_after, appearance->palette);
}

static void slide_draw(cairo_t *cr, const Slide *slide)
{
    const Page *page = slide->pages[0];
    const Working *working = page->figure.working;
    Appearance appearance = {.palette = palette_get(slide->dark, false),
                             .scene = page->scene,
                             .text_size = DEFAULT_TEXT_SIZE};
    appearance_tell_apart(&appearance, working != NULL ? working->collision : NULL);
    const bool has_panels = !slide->figure_only && picture_has_working(&page->figure);
    const bool upright = slide->width < 1.15 * slide->height;
    const Vec2 least = !has_panels ? vec2(SLIDE_WIDTH - PANEL_WIDTH, 0.75 * SLIDE_HEIGHT)
                       : upright   ? UPRIGHT_SIZE
                                   : vec2(SLIDE_WIDTH, SLIDE_HEIGHT);
    const double scale = fmin(slide->width / least.x, slide->height / least.y);
    const Rect bounds = {0, 0, slide->width / scale, slide->height / scale};

    cairo_scale(cr, scale, scale);
    if (has_panels) {
        draw_with_panels(cr, slide, bounds, upright, &appearance);
    } else {
        draw_framed(cr, &page->figure, bounds, rect_inset(bounds, MARGIN), &appearance);
    }
}

static void draw_comparison(cairo_t *cr, const Slide *slide)
{
    Slide sides[] = {*slide, *slide};
    sides[1].pages[0] = slide->pages[1];
    sides[1].pages[1] = slide->pages[0];
    for (int i = 0; i < 2; i++) {
        sides[i].width = (slide->width + 1) / 2;
        cairo_save(cr);
        cairo_translate(cr, i * sides[i].width, 0);
        cairo_rectangle(cr, 0, 0, sides[i].width, slide->height);
        cairo_clip(cr);
        slide_draw(cr, &sides[i]);
        cairo_restore(cr);
    }
    colour_use(cr, palette_get(slide->dark, false)->faint_ink, 1);
    cairo_rectangle(cr, sides[0].width - 1, 0, 2, slide->height);
    cairo_fill(cr);
}

GBytes *slide_render(const Slide *slide, OutputFormat format, GError **error)
{
    const Scene *scene = slide->pages[0]->scene;
    g_autoptr(Output) output =
        output_new(format, vec2(slide->width, slide->height), scene != NULL ? scene->title : NULL);
    if (slide->pages[1] != NULL) {
        draw_comparison(output->cr, slide);
    } else {
        slide_draw(output->cr, slide);
    }
    return output_finish(output, error);
}

bool slide_save(const Slide *slide, const char *path, GError **error)
{
    OutputFormat format = FORMAT_PNG;
    if (!output_format_for_path(path, &format, error)) {
        return false;
    }
    g_autoptr(GBytes) bytes = slide_render(slide, format, error);
    return bytes != NULL && output_save(bytes, path, error);
}
