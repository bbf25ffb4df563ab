#include "app/explore/plots-panel.h"

#include "app/parts/plot-area.h"
#include "app/parts/widgets.h"

static void refresh(GtkWidget *panel, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    Run *run = at->runs[0];
    const bool has_room = run->working == NULL && at->run_count == 1;
    const bool histogram = has_room && at->display.show & SHOW_HISTOGRAM;
    const bool histories = has_room && at->display.show & SHOW_PLOTS;
    const bool circle =
        has_room && at->display.show & SHOW_CIRCLE && scene_is_pair_on_a_line(run->scene);
    GtkWidget *speeds = gtk_widget_get_first_child(panel);
    GtkWidget *energy = gtk_widget_get_next_sibling(speeds);
    GtkWidget *momentum = gtk_widget_get_next_sibling(energy);
    GtkWidget *velocities = gtk_widget_get_next_sibling(momentum);

    gtk_widget_set_visible(panel, histogram || histories || circle);
    gtk_widget_set_visible(speeds, histogram);
    gtk_widget_set_visible(energy, histories);
    gtk_widget_set_visible(momentum, histories);
    gtk_widget_set_visible(velocities, circle);
    if (circle) {
        carom_plot_area_set(
            CAROM_PLOT_AREA(velocities),
            plot_new_circle(&run->scene->world, run->timeline, run->moment, at->style));
    }
    if (histogram) {
        const Picture picture = run_get_picture(run, at->display.show & SHOW_CENTRE_FRAME);
        carom_plot_area_set(CAROM_PLOT_AREA(speeds),
                            plot_new_speeds(&picture.snapshot, picture.frame_velocity, at->style));
    }
    if (histories) {
        const double now = run->moment.time;
        /* A short lesson would use only a corner of the timeline's span. */
        const double lesson = 1.1 * at->lesson_end;
        const double span = now < lesson ? lesson : at->span;
        energy_log_extend(run->energy_log, run->timeline, now);
        carom_plot_area_set(CAROM_PLOT_AREA(energy),
                            plot_new_energy(run->energy_log, now, span, at->style));
        carom_plot_area_set(CAROM_PLOT_AREA(momentum),
                            plot_new_momentum(run->energy_log, now, span, at->style));
    }
}

GtkWidget *plots_panel_new(CaromPlayer *player)
{
    GtkWidget *panel = widgets_box(GTK_ORIENTATION_VERTICAL, "panel plots");
    g_object_set(panel, "vexpand", TRUE, "homogeneous", TRUE, NULL);
    for (int i = 0; i < 4; i++) {
        widgets_add(panel, carom_plot_area_new(player));
    }
    g_signal_connect_object(player, "moved", G_CALLBACK(refresh), panel, G_CONNECT_SWAPPED);
    refresh(panel, player);
    return panel;
}
