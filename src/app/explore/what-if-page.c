#include "app/explore/what-if-page.h"

#include "app/parts/abridged.h"
#include "app/parts/plot-area.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define KEY_STEP 0.025 /* of a slider's length */
#define SNAP 0.008

typedef struct {
    CaromPlayer *player;
    GtkWidget *sliders[PARAMETER_COUNT], *values[PARAMETER_COUNT];
    GtkWidget *explanation, *plot, *lines;
} Controls;

static Controls *get_controls(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "controls");
}

static Parameter get_parameter(GtkWidget *slider)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(slider), "knob"));
}

static void refresh(GtkWidget *page, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Controls *controls = get_controls(page);
    if (at->mode != MODE_WHAT_IF) {
        return;
    }
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (controls->sliders[parameter] != NULL) {
            g_autofree char *text =
                parameter_dup_text(parameter, at->what_if.settings.setting[parameter], at->style);
            gtk_label_set_text(GTK_LABEL(controls->values[parameter]), text);
            gtk_accessible_update_property(GTK_ACCESSIBLE(controls->sliders[parameter]),
                                           GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
        }
    }
    g_autofree char *explanation = parameter_dup_explanation(
        state_get_actual(carom_player_get_state(player)), at->what_if.plotted);
    gtk_label_set_text(GTK_LABEL(controls->explanation), explanation);
    plot_area_set(controls->plot,
                  plot_new_outcomes(state_get_actual(carom_player_get_state(player)),
                                    at->what_if.settings, at->what_if.plotted));
    widgets_empty(controls->lines);
    g_autoptr(GPtrArray) lines = what_if_list_lines(at->runs[0]->working);
    abridged_append_lines(controls->lines, player, 0, lines, NUMBERS_AND_RESULT);
}

static void slide(GtkWidget *page, GtkRange *slider)
{
    const Controls *controls = get_controls(page);
    const Parameter parameter = get_parameter(GTK_WIDGET(slider));
    const double position = gtk_range_get_value(slider);
    const double real =
        what_if_of(state_get_actual(carom_player_get_state(controls->player))).setting[parameter];
    WhatIf what_if = carom_player_get_state(controls->player)->what_if.settings;
    /* The slider lands on round values, and on the real one, which need not be round. */
    what_if.setting[parameter] = fabs(position - parameter_position_of(parameter, real)) < SNAP
                                     ? real
                                     : parameter_setting_at(parameter, position);
    carom_player_try(controls->player, what_if, parameter);
}

static void add_slider(GtkWidget *page, GtkGrid *grid, Parameter parameter, double setting)
{
    Controls *controls = get_controls(page);
    GtkWidget *slider = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL,
                                      gtk_adjustment_new(parameter_position_of(parameter, setting),
                                                         0, 1, KEY_STEP, 4 * KEY_STEP, 0));
    g_object_set(slider, "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1, "focus-on-click",
                 FALSE, NULL);
    g_object_set_data(G_OBJECT(slider), "knob", GUINT_TO_POINTER(parameter));
    gtk_widget_set_direction(slider, GTK_TEXT_DIR_LTR);
    widgets_name(slider, parameter_get_label(parameter));
    g_autofree char *explanation = parameter_dup_explanation(
        state_get_actual(carom_player_get_state(controls->player)), parameter);
    widgets_describe(slider, explanation);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(slide), page);

    controls->sliders[parameter] = slider;
    controls->values[parameter] = widgets_label("", "numeric name");
    g_object_set(controls->values[parameter], "width-chars", 8, "xalign", 1.0, NULL);
    gtk_widget_set_direction(controls->values[parameter], GTK_TEXT_DIR_LTR);
    gtk_grid_attach(grid, widgets_label(parameter_get_label(parameter), NULL), 0, (int)parameter, 1,
                    1);
    gtk_grid_attach(grid, slider, 1, (int)parameter, 1, 1);
    gtk_grid_attach(grid, controls->values[parameter], 2, (int)parameter, 1, 1);
}

GtkWidget *what_if_page_new(CaromPlayer *player)
{
    const Working *actual = state_get_actual(carom_player_get_state(player));
    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, "what-if");
    Controls *controls = g_new0(Controls, 1);
    g_object_set_data_full(G_OBJECT(page), "controls", controls, g_free);
    controls->player = player;

    widgets_add(page, widgets_paragraph(_("What if…"), "page-title"));
    GtkGrid *grid = GTK_GRID(widgets_add(page, gtk_grid_new()));
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (what_if_has_parameter(actual, parameter)) {
            add_slider(page, grid, parameter, what_if_of(actual).setting[parameter]);
        }
    }
    controls->explanation = widgets_add(page, widgets_paragraph("", "remark dim-label"));
    controls->plot = widgets_add(page, plot_area_new(player));
    gtk_widget_set_vexpand(controls->plot, TRUE);
    controls->lines = widgets_add(page, widgets_box(GTK_ORIENTATION_VERTICAL, "section"));
    widgets_follow(page, player, refresh);
    return page;
}
