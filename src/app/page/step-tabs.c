#include "app/page/step-tabs.h"

#include "app/widgets/widgets.h"

static void refresh(GtkWidget *tabs, CaromPlayer *player)
{
    const Page *page = carom_player_get_page(player, 0);
    GtkWidget *tab = gtk_widget_get_first_child(tabs);
    for (int i = 0; tab != NULL; i++, tab = gtk_widget_get_next_sibling(tab)) {
        const bool current = i == page->current_tab;
        const char *progress = current ? "current" : i < page->current_tab ? "done" : "to-come";
        gtk_widget_set_css_classes(tab, (const char *[]){"flat", progress, NULL});
        gtk_widget_set_visible(tab, i < page->tab_count);
        if (i < page->tab_count) {
            gtk_button_set_label(GTK_BUTTON(tab), page->tabs[i].label);
            gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "i", page->tabs[i].place);
        }
        gtk_accessible_update_state(GTK_ACCESSIBLE(tab), GTK_ACCESSIBLE_STATE_SELECTED, current,
                                    -1);
    }
}

GtkWidget *step_tabs_new(CaromPlayer *player)
{
    GtkWidget *tabs = widgets_box(GTK_ORIENTATION_HORIZONTAL, "step-tabs");
    for (int step = 0; step < MOST_TABS; step++) {
        GtkWidget *tab = widgets_add(tabs, widgets_button("", NULL, NULL));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))),
                                PANGO_ELLIPSIZE_END);
        gtk_widget_set_hexpand(tab, TRUE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "i", step);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(tab), "win.step");
    }
    widgets_follow(tabs, player, refresh);
    return tabs;
}
