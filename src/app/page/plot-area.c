#include "app/page/plot-area.h"

#include "app/widgets/widgets.h"

struct _CaromPlotArea {
    GtkDrawingArea parent_instance;
    Plot *plot;
};

G_DEFINE_FINAL_TYPE(CaromPlotArea, carom_plot_area, GTK_TYPE_DRAWING_AREA)

/* A number line follows the sliders, which move without making a new page. */
static Plot *ref_current(Plot *plot, const PlayerState *at)
{
    for (guint i = 0; plot_is_number_line(plot) && i < state_count_letters(at); i++) {
        const Working *answer = state_get_answer(at);
        const FreeLetter *letter = &g_array_index(answer->findings->letters, FreeLetter, i);
        if (g_str_equal(letter->name, plot->x_title)) {
            return plot_new_number_line(answer->findings, letter, at->values, answer->style);
        }
    }
    return plot_ref(plot);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer player)
{
    const CaromPlotArea *self = CAROM_PLOT_AREA(area);
    const Appearance appearance = widgets_get_appearance(player, 0);
    if (self->plot != NULL) {
        g_autoptr(Plot) plot = ref_current(self->plot, carom_player_get_state(player));
        plot_draw(cr, plot, (Rect){0, 0, width, height}, &appearance);
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CAROM_PLOT_AREA(object)->plot, plot_unref);
    G_OBJECT_CLASS(carom_plot_area_parent_class)->finalize(object);
}

static void carom_plot_area_class_init(CaromPlotAreaClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_plot_area_init(CaromPlotArea *self)
{
    g_object_set(self, "focusable", TRUE, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "plot");
}

GtkWidget *carom_plot_area_new(CaromPlayer *player)
{
    GtkDrawingArea *area = g_object_new(carom_plot_area_get_type(), NULL);
    gtk_drawing_area_set_draw_func(area, draw, g_object_ref(player), g_object_unref);
    return GTK_WIDGET(area);
}

void carom_plot_area_set(CaromPlotArea *self, Plot *plot)
{
    g_clear_pointer(&self->plot, plot_unref);
    self->plot = plot;
    widgets_name(GTK_WIDGET(self), plot->title);
    widgets_describe(GTK_WIDGET(self), plot->description);
    if (plot_is_number_line(plot)) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "number-line");
        gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
