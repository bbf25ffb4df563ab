/* Chooses the size of type. It grows with the window, and in Present until the pages fill the room.
 *
 * Widgets can only be measured at the size that the type has now. But all their lengths are in ems,
 * so larger type in the same room is measured as the same type in a smaller room. */
#include "app/window/window-private.h"

#include "app/widgets/panel-layout.h"
#include "app/widgets/settings.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "player/page/now.h"
#include "player/page/stop-pages.h"

/* A window's width and height, in ems of each size. */
#define USUAL vec2(73, 48)
#define NARROW vec2(85.4, 48) /* for views that have more across than a figure and a panel */
#define LARGEST vec2(46, 28)  /* beyond which the figure's labels would crowd it */
#define LEGIBLE vec2(54, 38)  /* from the back of a room, and worth folding repeated work for */
#define COMPARED vec2(65, 37) /* which leaves room for two figures */
#define COMPARED_LESSON vec2(57, 37) /* of two balls, whose numbers are chosen to be short */
#define BUTTONS vec2(64, 48)         /* of Present, in one row */

#define SMALLEST_SIZE 13
#define SIZE_STEP 0.97
#define LEAST_GAIN 1.1     /* in size, for which the panel is widened */
#define FILL 0.98          /* of the room, since type does not scale quite evenly */
#define MOST_CARD 0.33     /* of the height */
#define LEAST_DRAWING 10.0 /* ems of the Now panel's height, for its pictures or each plot */

static double get_size(Vec2 window, Vec2 ems)
{
    return round(MIN(window.x / ems.x, window.y / ems.y));
}

static double get_usual_size(Vec2 window, Vec2 ems)
{
    return round(MAX(SMALLEST_SIZE, get_size(window, ems)) * carom_theme_get_text_scale());
}

/* What a length is multiplied by when the type takes that size. */
static double get_growth(double size)
{
    return size / carom_theme_get_appearance(NULL).text_size;
}

/* `ruler` has the page, and the panel on screen has all that goes round it. */
static bool page_fits(CaromWindow *self, CaromPageView *ruler, GtkWidget *controls, double size,
                      bool folded)
{
    const ExploreView *view = window_get_explore_view(self);
    GtkWidget *panel = GTK_WIDGET(view->working);
    GtkWidget *page = GTK_WIDGET(carom_working_panel_get_view(view->working));
    const Vec2 room = vec2_scale(
        carom_panel_layout_predict_side(CAROM_PANEL_LAYOUT(view->widget), size, self->fitted.wide),
        FILL / get_growth(size));
    graphene_rect_t outside = {0};
    g_warn_if_fail(gtk_widget_compute_bounds(panel, panel, &outside));
    const double width = room.x - (outside.size.width - (double)gtk_widget_get_width(page));
    Vec2 need = carom_page_view_measure(ruler, width, folded);
    need.y += widgets_measure_least(panel, room.x).y - widgets_measure_least(page, width).y;
    if (controls != NULL) {
        const Vec2 more = widgets_measure_least(controls, width);
        need = vec2(MAX(need.x, more.x), need.y + more.y);
    }
    return need.x <= width && need.y <= room.y;
}

/* The largest size, up to that one, at which every page fits. */
static double fit_pages(CaromWindow *self, Vec2 window, const GPtrArray *pages, GtkWidget *controls,
                        double size)
{
    g_autoptr(GtkWidget) widget = g_object_ref_sink(carom_page_view_new(self->player));
    gtk_widget_set_css_classes(widget, (const char *[]){"scaled", "working", NULL});
    CaromPageView *ruler = CAROM_PAGE_VIEW(widget);
    const double least = get_usual_size(window, NARROW), legible = get_size(window, LEGIBLE);
    for (guint i = 0; i < pages->len && size > least; i++) {
        carom_page_view_show(ruler, g_ptr_array_index(pages, i));
        while (size > least && !page_fits(self, ruler, controls, size, false) &&
               !(size <= legible && page_fits(self, ruler, controls, size, true))) {
            size = floor(size * SIZE_STEP);
        }
    }
    return MAX(size, least);
}

/* Long working takes width from the figure, where that makes it legible. */
static double fit_steps(CaromWindow *self, Vec2 window)
{
    g_autoptr(GPtrArray) pages = pages_new_for_steps(carom_player_get_state(self->player));
    const double legible = get_size(window, LEGIBLE);
    self->fitted.wide = false;
    const double size = fit_pages(self, window, pages, NULL, get_size(window, LARGEST));
    if (size * LEAST_GAIN > legible) {
        return size;
    }
    self->fitted.wide = true;
    const double wide_size = fit_pages(self, window, pages, NULL, legible);
    self->fitted.wide = wide_size >= size * LEAST_GAIN;
    return self->fitted.wide ? wide_size : size;
}

/* While the balls move, the lesson's card and the Now panel share the height. */
static double fit_card_and_now(CaromWindow *self, Vec2 window, double size)
{
    CaromPanelLayout *layout = CAROM_PANEL_LAYOUT(window_get_explore_view(self)->widget);
    GtkWidget *card = GTK_WIDGET(self->card), *now = carom_panel_layout_get(layout, SLOT_ASIDE);
    const double least = get_usual_size(window, NARROW);
    if (now == NULL) { /* a problem, whose working is collapsed */
        return MAX(get_size(window, LEGIBLE), least);
    }
    g_autoptr(GPtrArray) plots = now_dup_plots(carom_player_get_state(self->player));
    const double drawings = LEAST_DRAWING * MAX(1, plots->len);
    while (size > least) {
        const double growth = get_growth(size);
        const Vec2 room = carom_panel_layout_predict_aside(layout, size);
        const double card_height = growth * widgets_measure_least(card, window.x / growth).y;
        const double now_height = growth * widgets_measure_least(now, room.x / growth).y;
        if (card_height <= MOST_CARD * window.y &&
            card_height + now_height + drawings * size <= room.y + gtk_widget_get_height(card)) {
            break;
        }
        size = floor(size * SIZE_STEP);
    }
    return MAX(size, least);
}

/* Takes the words. True if they are not the last that were noted. */
static bool note_change(char **last, char *words)
{
    const bool changed = g_strcmp0(*last, words) != 0;
    g_free(*last);
    *last = words;
    return changed;
}

/* All the steps of a stop share one size. A page that branches off them keeps it, if it can. */
static double fit_present(CaromWindow *self, Vec2 window)
{
    const PlayerState *at = carom_player_get_state(self->player);
    CaromPageView *page = carom_working_panel_get_view(window_get_explore_view(self)->working);
    const bool has_page = gtk_widget_get_mapped(GTK_WIDGET(page));
    Fitted *fitted = &self->fitted;
    char *stop = g_strdup_printf("%g %g %d %d %p %" G_GUINT64_FORMAT " %u %d %d %d %d %d %u",
                                 window.x, window.y, self->presenter.has_bar, has_page,
                                 at->trials != NULL ? (void *)at->trials : at->runs[0]->scene,
                                 at->arrivals + at->answers_shown, (guint)at->shows_more,
                                 at->mode == MODE_SOLUTION || at->mode == MODE_TRIAL,
                                 at->mode == MODE_POINT, at->display.method, at->display.notation,
                                 at->display.digits, (unsigned)at->display.show);
    const bool is_new = note_change(&fitted->stop, stop);
    if (is_new && has_page) {
        fitted->steps_size = fit_steps(self, window);
    } else if (is_new) {
        fitted->wide = false;
        const bool is_crowd = at->runs[0]->scene->world.ball_count > MOST_BALLS_LISTED;
        fitted->steps_size =
            fit_card_and_now(self, window, get_size(window, is_crowd ? LEGIBLE : LARGEST));
    }
    if (is_new || at->mode != fitted->mode) {
        g_autoptr(GPtrArray) pages = has_page ? pages_new_for_mode(at) : pages_new();
        fitted->mode = at->mode;
        fitted->size =
            fit_pages(self, window, pages, carom_page_view_get_controls(page), fitted->steps_size);
    }
    return fitted->size;
}

static double fit_compared(CaromWindow *self, Vec2 window)
{
    const Scene *scene = carom_player_get_state(self->player)->runs[0]->scene;
    const bool is_short = scene_is_lesson(scene) && scene->world.ball_count <= 2;
    return get_size(window, is_short ? COMPARED_LESSON : COMPARED);
}

void window_fit_type(CaromWindow *self, Vec2 window)
{
    const bool compares = window_is_in(self, "compare");
    double size = get_usual_size(window, window_is_in(self, "explore") ? USUAL : NARROW);
    const bool presenting = carom_player_get_state(self->player)->presenting;
    if (presenting) {
        size = compares ? MAX(size, fit_compared(self, window)) : fit_present(self, window);
        size *= g_settings_get_double(settings_get(), "present-scale");
    }
    if (compares) {
        size = MIN(size, MAX(SMALLEST_SIZE, window.y / COMPARED.y));
    }
    carom_theme_set_sizes((TypeSizes){(int)lround(size), (int)get_size(window, BUTTONS),
                                      presenting && !compares && self->fitted.wide, presenting});
}
