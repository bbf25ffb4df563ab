#include "app/explore/what-if-form.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define KEY_STEP 0.025 /* of a slider's length */
#define SNAP 0.008

G_DECLARE_FINAL_TYPE(CaromWhatIfForm, carom_what_if_form, CAROM, WHAT_IF_FORM, GtkGrid)

struct _CaromWhatIfForm {
    GtkGrid parent_instance;
    CaromPlayer *player;
    GtkWidget *sliders[PARAMETER_COUNT], *values[PARAMETER_COUNT];
    GtkCheckButton *stick; /* or NULL */
};

G_DEFINE_FINAL_TYPE(CaromWhatIfForm, carom_what_if_form, GTK_TYPE_GRID)

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromWhatIfForm *self = CAROM_WHAT_IF_FORM(widget);
    const PlayerState *at = carom_player_get_state(player);
    for (Parameter parameter = 0; at->mode == MODE_WHAT_IF && parameter < PARAMETER_COUNT;
         parameter++) {
        if (self->sliders[parameter] != NULL) {
            g_autofree char *text = what_if_dup_text(at->what_if.settings, parameter, at->style);
            gtk_label_set_text(GTK_LABEL(self->values[parameter]), text);
            gtk_accessible_update_property(GTK_ACCESSIBLE(self->sliders[parameter]),
                                           GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
        }
    }
    if (at->mode == MODE_WHAT_IF && self->stick != NULL) {
        gtk_check_button_set_active(self->stick, at->what_if.settings.stick);
    }
}

static void toggle_stick(CaromWhatIfForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    WhatIf what_if = at->what_if.settings;
    if (what_if.stick != (bool)gtk_check_button_get_active(self->stick)) {
        what_if.stick = !what_if.stick;
        carom_player_try(self->player, what_if, PARAMETER_MASS_RATIO);
    }
}

static void add_stick(CaromWhatIfForm *self)
{
    self->stick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Stick together"),
                               "focus-on-click", FALSE, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->stick, "toggled", G_CALLBACK(toggle_stick), self);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->stick), 0, PARAMETER_COUNT, 3, 1);
}

static void slide(CaromWhatIfForm *self, GtkWidget *slider)
{
    const PlayerState *at = carom_player_get_state(self->player);
    Parameter parameter = 0;
    while (self->sliders[parameter] != slider) {
        parameter++;
    }
    const double position = gtk_range_get_value(GTK_RANGE(slider));
    const double real = what_if_of(at->what_if.actual).setting[parameter];
    WhatIf what_if = at->what_if.settings;
    /* The slider lands on round values, and on the real one, which need not be round. */
    what_if.setting[parameter] = fabs(position - parameter_position_of(parameter, real)) < SNAP
                                     ? real
                                     : parameter_setting_at(parameter, position);
    what_if.stick = what_if.stick && parameter != PARAMETER_RESTITUTION;
    carom_player_try(self->player, what_if, parameter);
}

static void add_slider(CaromWhatIfForm *self, Parameter parameter, const Working *actual)
{
    const double position = parameter_position_of(parameter, what_if_of(actual).setting[parameter]);
    GtkWidget *slider = self->sliders[parameter] = g_object_new(
        GTK_TYPE_SCALE, "adjustment", gtk_adjustment_new(position, 0, 1, KEY_STEP, 4 * KEY_STEP, 0),
        "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1, "focus-on-click", FALSE, NULL);
    GtkWidget *value = self->values[parameter] = widgets_label("", "numeric name");
    g_object_set(value, "width-chars", 8, "xalign", 1.0, NULL);
    g_autofree char *explanation = parameter_dup_explanation(actual, parameter);
    widgets_name(slider, parameter_get_label(parameter));
    widgets_describe(slider, explanation);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(slide), self);
    gtk_widget_set_direction(slider, GTK_TEXT_DIR_LTR);
    gtk_widget_set_direction(value, GTK_TEXT_DIR_LTR);

    GtkGrid *grid = GTK_GRID(self);
    gtk_grid_attach(grid, widgets_label(parameter_get_label(parameter), NULL), 0, (int)parameter, 1,
                    1);
    gtk_grid_attach(grid, slider, 1, (int)parameter, 1, 1);
    gtk_grid_attach(grid, value, 2, (int)parameter, 1, 1);
}

static void carom_what_if_form_class_init(CaromWhatIfFormClass *class G_GNUC_UNUSED)
{
}

static void carom_what_if_form_init(CaromWhatIfForm *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "what-if");
}

GtkWidget *carom_what_if_form_new(CaromPlayer *player)
{
    CaromWhatIfForm *self = g_object_new(carom_what_if_form_get_type(), NULL);
    const Working *actual = state_get_actual(carom_player_get_state(player));
    self->player = widgets_hold(self, player);
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (what_if_has_parameter(actual, parameter)) {
            add_slider(self, parameter, actual);
        }
    }
    if (what_if_can_stick(actual)) {
        add_stick(self);
    }
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
