#include "app/parts/plot-area.h"

#include "app/parts/widgets.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer player)
{
    const Plot *plot = g_object_get_data(G_OBJECT(area), "plot");
    const Appearance appearance = widgets_get_appearance(player, 0);
    if (plot != NULL) {
        plot_draw(cr, plot, (Rect){0, 0, width, height}, &appearance);
    }
}

GtkWidget *plot_area_new(CaromPlayer *player)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, "focusable", TRUE, NULL);
    gtk_widget_add_css_class(area, "plot");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_object_ref(player),
                                   g_object_unref);
    return area;
}

void plot_area_set(GtkWidget *area, Plot *plot)
{
    g_object_set_data_full(G_OBJECT(area), "plot", plot, (GDestroyNotify)plot_free);
    widgets_name(area, plot->title);
    widgets_describe(area, plot->description);
    gtk_widget_queue_draw(area);
}
