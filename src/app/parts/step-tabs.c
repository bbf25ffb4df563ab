#include "app/parts/step-tabs.h"

#include "app/parts/widgets.h"

static void refresh(GtkWidget *tabs, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const bool begun = at->mode != MODE_GUESS && at->mode != MODE_VERDICT;
    GtkWidget *tab = gtk_widget_get_first_child(tabs);
    for (StepId step = 0; step < STEP_COUNT; step++, tab = gtk_widget_get_next_sibling(tab)) {
        const bool current = begun && step == at->step;
        const char *classes[] = {"flat",
                                 current                    ? "current"
                                 : begun && step < at->step ? "done"
                                                            : "to-come",
                                 NULL};
        gtk_widget_set_css_classes(tab, classes);
        gtk_widget_set_visible(tab, state_has_step(at, step));
        gtk_accessible_update_state(GTK_ACCESSIBLE(tab), GTK_ACCESSIBLE_STATE_SELECTED, current,
                                    -1);
    }
}

GtkWidget *step_tabs_new(CaromPlayer *player)
{
    GtkWidget *tabs = widgets_box(GTK_ORIENTATION_HORIZONTAL, "step-tabs");
    for (StepId step = 0; step < STEP_COUNT; step++) {
        GtkWidget *tab = widgets_add(tabs, widgets_button(step_id_get_label(step), NULL, NULL));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))),
                                PANGO_ELLIPSIZE_END);
        gtk_widget_set_hexpand(tab, TRUE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "i", step);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(tab), "win.step");
    }
    widgets_follow(tabs, player, refresh);
    return tabs;
}
