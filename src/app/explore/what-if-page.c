#include "app/explore/what-if-page.h"

#include "app/parts/abridged.h"
#include "app/parts/plot-area.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define KEY_STEP 0.025 /* of a slider's length */
#define SNAP 0.008

typedef struct {
    CaromPlayer *player;
    GtkWidget *sliders[KNOB_COUNT], *values[KNOB_COUNT];
    GtkWidget *explanation, *plot, *lines;
} Controls;

static Controls *get_controls(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "controls");
}

static Knob get_knob(GtkWidget *slider)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(slider), "knob"));
}

static void refresh(GtkWidget *page, CaromPlayer *player)
{
    const Position *at = carom_player_get_position(player);
    const Controls *controls = get_controls(page);
    if (at->page != PAGE_WHAT_IF) {
        return;
    }
    for (Knob knob = 0; knob < KNOB_COUNT; knob++) {
        if (controls->sliders[knob] != NULL) {
            g_autofree char *text = knob_dup_text(knob, at->what_if.setting[knob], at->style);
            gtk_label_set_text(GTK_LABEL(controls->values[knob]), text);
            gtk_accessible_update_property(GTK_ACCESSIBLE(controls->sliders[knob]),
                                           GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
        }
    }
    g_autofree char *explanation =
        knob_dup_explanation(carom_player_get_truth(player), at->plotted);
    gtk_label_set_text(GTK_LABEL(controls->explanation), explanation);
    plot_area_set(controls->plot,
                  plot_new_outcomes(carom_player_get_truth(player), at->what_if, at->plotted));
    widgets_empty(controls->lines);
    g_autoptr(GPtrArray) lines = what_if_list_lines(at->runs[0]->working);
    abridged_append_lines(controls->lines, player, 0, lines, NUMBERS_AND_RESULT);
}

static void slide(GtkWidget *page, GtkRange *slider)
{
    const Controls *controls = get_controls(page);
    const Knob knob = get_knob(GTK_WIDGET(slider));
    const double position = gtk_range_get_value(slider);
    const double real = what_if_of(carom_player_get_truth(controls->player)).setting[knob];
    WhatIf what_if = carom_player_get_position(controls->player)->what_if;
    /* The slider lands on round values, and on the real one, which need not be round. */
    what_if.setting[knob] = fabs(position - knob_position_of(knob, real)) < SNAP
                                ? real
                                : knob_setting_at(knob, position);
    carom_player_try(controls->player, what_if, knob);
}

static void add_slider(GtkWidget *page, GtkGrid *grid, Knob knob, double setting)
{
    Controls *controls = get_controls(page);
    GtkWidget *slider = gtk_scale_new(
        GTK_ORIENTATION_HORIZONTAL,
        gtk_adjustment_new(knob_position_of(knob, setting), 0, 1, KEY_STEP, 4 * KEY_STEP, 0));
    g_object_set(slider, "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1, "focus-on-click",
                 FALSE, NULL);
    g_object_set_data(G_OBJECT(slider), "knob", GUINT_TO_POINTER(knob));
    gtk_widget_set_direction(slider, GTK_TEXT_DIR_LTR);
    widgets_name(slider, knob_get_label(knob));
    g_autofree char *explanation =
        knob_dup_explanation(carom_player_get_truth(controls->player), knob);
    widgets_describe(slider, explanation);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(slide), page);

    controls->sliders[knob] = slider;
    controls->values[knob] = widgets_label("", "numeric name");
    g_object_set(controls->values[knob], "width-chars", 8, "xalign", 1.0, NULL);
    gtk_widget_set_direction(controls->values[knob], GTK_TEXT_DIR_LTR);
    gtk_grid_attach(grid, widgets_label(knob_get_label(knob), NULL), 0, (int)knob, 1, 1);
    gtk_grid_attach(grid, slider, 1, (int)knob, 1, 1);
    gtk_grid_attach(grid, controls->values[knob], 2, (int)knob, 1, 1);
}

GtkWidget *what_if_page_new(CaromPlayer *player)
{
    const Working *truth = carom_player_get_truth(player);
    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, "what-if");
    Controls *controls = g_new0(Controls, 1);
    g_object_set_data_full(G_OBJECT(page), "controls", controls, g_free);
    controls->player = player;

    widgets_add(page, widgets_paragraph(_("What if…"), "page-title"));
    GtkGrid *grid = GTK_GRID(widgets_add(page, gtk_grid_new()));
    for (Knob knob = 0; knob < KNOB_COUNT; knob++) {
        if (what_if_has_knob(truth, knob)) {
            add_slider(page, grid, knob, what_if_of(truth).setting[knob]);
        }
    }
    controls->explanation = widgets_add(page, widgets_paragraph("", "remark dim-label"));
    controls->plot = widgets_add(page, plot_area_new(player));
    gtk_widget_set_vexpand(controls->plot, TRUE);
    controls->lines = widgets_add(page, widgets_box(GTK_ORIENTATION_VERTICAL, "section"));
    widgets_follow(page, player, refresh);
    return page;
}
