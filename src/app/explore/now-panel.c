#include "app/explore/now-panel.h"

#include "app/page/plot-area.h"
#include "app/page/table-view.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"
#include "draw/inset/chains.h"
#include "draw/inset/energy-bar.h"
#include "player/page/now.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Numbers that change faster than this cannot be read, and only cost time. */
#define LEAST_INTERVAL (G_USEC_PER_SEC / 5)

#define GOOD_SHARE 0.9 /* of its size, under which the table saves width on its headings */

enum { MOST_PLOTS = 6, MOST_BALLS_PICTURED = 16, MOST_ROWS_OVER_PLOTS = 4, MOST_NAME_LENGTH = 10 };

G_DECLARE_FINAL_TYPE(CaromNowPanel, carom_now_panel, CAROM, NOW_PANEL, GtkBox)

struct _CaromNowPanel {
    GtkBox parent_instance;
    CaromPlayer *player;
    uint64_t rounds; /* that the numbers are for: nothing changes between collisions */
    uint32_t chosen;
    guint plot_count;
    int64_t shown_at;
    bool folded_for_guess;
    GtkWidget *chooser, *body, *plots, *pictures, *chain, *bar, *history, *footer, *energy,
        *members;
    GtkToggleButton *collapse;
    AdwBin *table, *collisions;
};

G_DEFINE_FINAL_TYPE(CaromNowPanel, carom_now_panel, GTK_TYPE_BOX)

/* As large as fits across the panel, and spread to its width. Returns the share of its
 * full size that there is room for. */
static double put_table(CaromNowPanel *self, AdwBin *place, const PageTable *table)
{
    GtkWidget *panel = GTK_WIDGET(self), *layout = gtk_widget_get_parent(panel);
    adw_bin_set_child(place, carom_table_view_new(self->player, 0, table, 1, false));
    const int width =
        layout != NULL ? carom_panel_layout_get_aside_room(CAROM_PANEL_LAYOUT(layout)) : 0;
    /* To measure before the first layout would slow the start with fonts of the wrong size. */
    const int room = width > 0 ? width - widgets_measure_frame(panel, self->body) : 0;
    const double share = room > 0 ? (double)room / widgets_measure_width(GTK_WIDGET(place)) : 1;
    if (share < 1) {
        adw_bin_set_child(
            place, carom_table_view_new(self->player, 0, table, MAX(0.4, 0.97 * share), false));
    }
    for (GtkWidget *cell = gtk_widget_get_first_child(adw_bin_get_child(place)); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell)) {
        gtk_widget_set_hexpand(cell, TRUE);
    }
    return share;
}

static void keep_totals_only(PageTable *table)
{
    g_array_remove_range(table->cells, table->columns, table->cells->len - 2 * table->columns);
    page_table_remove_column(table, 1); /* the velocities have no total */
}

static void show_numbers(CaromNowPanel *self, const PlayerState *at)
{
    self->rounds = at->runs[0]->moment.rounds;
    self->chosen = at->chosen;
    self->shown_at = g_get_monotonic_time();
    const Picture picture = state_get_picture(at, 0);
    g_autoptr(PageTable) table = now_dup_table(&picture, at->runs[0]->scene);
    /* In Present's large type, a row for each ball would flatten the plots. */
    const bool is_crowded =
        self->plot_count > 1 && table->cells->len / table->columns > MOST_ROWS_OVER_PLOTS;
    if (at->presenting &&
        (is_crowded || (self->plot_count > 0 && at->display.show & SHOW_CIRCLE))) {
        keep_totals_only(table);
    }
    if (put_table(self, self->table, table) < GOOD_SHARE) {
        page_table_narrow_headings(table);
        put_table(self, self->table, table);
    }
    gtk_widget_queue_draw(self->chain);
    gtk_widget_queue_draw(self->bar);

    g_autoptr(PageTable) collisions =
        gtk_widget_get_visible(self->history) ? now_dup_collisions(at) : NULL;
    if (collisions != NULL) {
        put_table(self, self->collisions, collisions);
    } else {
        const bool stops = at->display.pause_at != PAUSE_NEVER;
        adw_bin_set_child(
            self->collisions,
            widgets_paragraph(stops ? _("None yet. Carom stops at each one.") : _("None yet."),
                              "dim-label"));
    }
}

static void show_plots(CaromNowPanel *self, const PlayerState *at)
{
    g_autoptr(GPtrArray) plots = now_dup_plots(at);
    GtkWidget *area = gtk_widget_get_first_child(self->plots);
    for (guint i = 0; area != NULL; i++, area = gtk_widget_get_next_sibling(area)) {
        gtk_widget_set_visible(area, i < plots->len);
        if (i < plots->len) {
            carom_plot_area_set(CAROM_PLOT_AREA(area), plot_ref(g_ptr_array_index(plots, i)));
        }
    }
    self->plot_count = plots->len;
}

/* A button for each ball, that takes it into the system or out. */
static void show_members(CaromNowPanel *self, const PlayerState *at)
{
    const Scene *scene = at->runs[0]->scene;
    gtk_widget_set_visible(gtk_widget_get_parent(self->members), at->display.system != 0);
    GtkWidget *button = gtk_widget_get_first_child(self->members);
    for (uint32_t i = 0; at->display.system != 0 && i < MOST_IN_SYSTEM; i++) {
        if (button == NULL) {
            g_autofree char *action = g_strdup_printf("win.member-%u", i + 1);
            button =
                widgets_add(self->members, g_object_new(GTK_TYPE_CHECK_BUTTON, "action-name",
                                                        action, "focus-on-click", FALSE, NULL));
        }
        g_autofree char *name = i < scene->world.ball_count ? scene_dup_ball_name(scene, i) : NULL;
        g_autofree char *fitted = name != NULL ? widgets_dup_start(name, MOST_NAME_LENGTH) : NULL;
        gtk_check_button_set_label(GTK_CHECK_BUTTON(button), fitted);
        gtk_widget_set_visible(button, name != NULL);
        button = gtk_widget_get_next_sibling(button);
    }
}

static bool is_open(CaromNowPanel *self, const PlayerState *at)
{
    return at->runs[0]->working == NULL && at->run_count == 1 &&
           !gtk_toggle_button_get_active(self->collapse);
}

static void follow_time(CaromNowPanel *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    if (!is_open(self, at)) {
        return;
    }
    const bool too_soon =
        at->mode == MODE_PLAYING && g_get_monotonic_time() < self->shown_at + LEAST_INTERVAL;
    if (at->chosen != self->chosen || (at->runs[0]->moment.rounds != self->rounds && !too_soon)) {
        show_numbers(self, at);
    }
    show_plots(self, at);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromNowPanel *self = CAROM_NOW_PANEL(widget);
    const PlayerState *at = carom_player_get_state(player);
    const uint32_t count = at->runs[0]->scene->world.ball_count;
    const uint32_t most = at->display.show & SHOW_GRAPHS ? MOST_GRAPHED : MOST_BALLS_LISTED;
    const bool open = is_open(self, at);
    gtk_widget_set_visible(widget, at->runs[0]->working == NULL && at->run_count == 1);
    gtk_widget_set_vexpand(widget, open);
    gtk_widget_set_visible(self->body, open);
    gtk_widget_set_visible(self->chooser, open && !at->presenting && count > most);
    gtk_widget_set_visible(GTK_WIDGET(self->collapse), !open || !at->presenting);
    gtk_widget_set_visible(self->footer, !at->presenting);
    if (open) {
        show_plots(self, at);
        const bool has_pictures = self->plot_count == 0 && count <= MOST_BALLS_PICTURED;
        gtk_widget_set_visible(self->plots, !has_pictures);
        gtk_widget_set_visible(self->pictures, has_pictures && at->display.system == 0);
        gtk_widget_set_visible(self->energy, style_has_met(&at->style, IDEA_ENERGY));
        show_members(self, at);
        gtk_widget_set_visible(self->history,
                               has_pictures && !at->presenting && count <= MOST_GRAPHED);
        show_numbers(self, at);
    }
}

static void draw_chain(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                       gpointer player)
{
    const Picture picture = state_get_picture(carom_player_get_state(player), 0);
    const Appearance appearance = widgets_get_appearance(player, 0);
    g_auto(Chains) chains = chains_of_snapshot(&picture, (Rect){0, 0, width, height}, &appearance);
    strokes_paint(cr, chains.strokes, &chains.camera, 1, 0, NULL);
}

static void draw_bar(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                     gpointer player)
{
    const Picture picture = state_get_picture(carom_player_get_state(player), 0);
    const Appearance appearance = widgets_get_appearance(player, 0);
    energy_bar_draw(cr, &picture, (Rect){0, 0, width, height}, &appearance);
}

static void choose(CaromNowPanel *self, int step)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const uint32_t count = at->runs[0]->scene->world.ball_count;
    carom_player_choose_ball(self->player, (at->chosen + count + step) % count);
}

static void choose_previous(CaromNowPanel *self)
{
    choose(self, -1);
}

static void choose_next(CaromNowPanel *self)
{
    choose(self, 1);
}

static void toggle(CaromNowPanel *self)
{
    refresh(GTK_WIDGET(self), self->player);
}

/* The total momentum would answer a lesson that asks for a prediction, so it waits for the point.
 */
static void fold_for_guess(CaromNowPanel *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Scene *scene = at->runs[0]->scene;
    const bool asks = scene_is_lesson(scene) && scene->display.predict && at->mode != MODE_POINT;
    if (asks != self->folded_for_guess) {
        self->folded_for_guess = asks;
        gtk_toggle_button_set_active(self->collapse, asks);
    }
}

static void carom_now_panel_class_init(CaromNowPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/now-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, chooser);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, collapse);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, body);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, table);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, plots);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, pictures);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, chain);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, bar);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, energy);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, members);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, history);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, collisions);
    gtk_widget_class_bind_template_child(widget_class, CaromNowPanel, footer);
    gtk_widget_class_bind_template_callback(widget_class, choose_previous);
    gtk_widget_class_bind_template_callback(widget_class, choose_next);
    gtk_widget_class_bind_template_callback(widget_class, toggle);
}

static void carom_now_panel_init(CaromNowPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_now_panel_new(CaromPlayer *player)
{
    CaromNowPanel *self = g_object_new(carom_now_panel_get_type(), NULL);
    self->player = widgets_hold(self, player);
    for (int i = 0; i < MOST_PLOTS; i++) {
        widgets_add(self->plots, carom_plot_area_new(player));
    }
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chain), draw_chain, player, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bar), draw_bar, player, NULL);
    g_signal_connect_object(player, "moved", G_CALLBACK(follow_time), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "changed", G_CALLBACK(fold_for_guess), self, G_CONNECT_SWAPPED);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
