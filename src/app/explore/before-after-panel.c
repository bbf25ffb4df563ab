#include "app/explore/before-after-panel.h"

#include "app/parts/before-after-grid.h"
#include "app/parts/panel-layout.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define FRAME_EMS 1.4
#define BUTTON_EMS 1.8

static GtkWidget *table_new(CaromPlayer *player, int room)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(BeforeAfter) before_after =
        before_after_new(at->runs[0]->working, at->display.show & SHOW_SPEED_AND_ANGLE);
    const StepId known = !state_is_stopped(at) || at->mode == MODE_STEP || at->mode == MODE_PROOF
                             ? at->step
                         : at->mode == MODE_GUESS ? STEP_CONTACT
                                                  : STEP_CHECK;
    GtkWidget *table = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(table,
                before_after_grid_new(player, before_after, known, room, _("Before and after")));
    if (before_after->unlisted > 0) {
        g_autofree char *more =
            g_strdup_printf(ngettext("The totals include %zu more ball.",
                                     "The totals include %zu more balls.", before_after->unlisted),
                            before_after->unlisted);
        widgets_add(table, widgets_label(more, "dim-label"));
    }
    return table;
}

static void refresh(GtkWidget *panel, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(panel));
    GtkWidget *collapse = gtk_widget_get_last_child(panel);
    const bool collapsed = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(collapse));
    const bool shown = at->runs[0]->working != NULL && at->run_count == 1;

    gtk_widget_set_visible(panel, shown);
    gtk_widget_set_visible(collapse, !at->presenting || collapsed);
    if (shown) {
        const double frame = (FRAME_EMS + (at->presenting ? 0 : BUTTON_EMS)) *
                             widgets_get_appearance(player, 0).text_size;
        const int room =
            panel_layout_rest_width(gtk_widget_get_width(gtk_widget_get_parent(panel))) -
            (int)frame;
        /* Only a bar that is always there is given room of its own. */
        const bool is_long =
            !collapsed && at->runs[0]->working->collision->ball_count > MOST_BALLS_IN_SIGHT;
        gtk_scrolled_window_set_policy(scroller, GTK_POLICY_AUTOMATIC,
                                       is_long ? GTK_POLICY_ALWAYS : GTK_POLICY_AUTOMATIC);
        gtk_scrolled_window_set_overlay_scrolling(scroller, !is_long);
        gtk_scrolled_window_set_child(scroller, collapsed
                                                    ? widgets_label(_("Before and after"), "name")
                                                    : table_new(player, room));
    }
}

GtkWidget *before_after_panel_new(CaromPlayer *player)
{
    GtkWidget *panel = widgets_box(GTK_ORIENTATION_HORIZONTAL, "panel ledger-panel");
    g_object_set(panel, "hexpand", FALSE, "vexpand", FALSE, NULL);
    widgets_add(panel, widgets_scroller());

    GtkWidget *collapse =
        widgets_add(panel, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-down-symbolic",
                                        "tooltip-text", _("Collapse the table"), "focus-on-click",
                                        FALSE, "valign", GTK_ALIGN_START, NULL));
    gtk_widget_add_css_class(collapse, "flat");
    gtk_widget_add_css_class(collapse, "collapse");
    widgets_name(collapse, _("Collapse the table"));
    g_signal_connect_object(collapse, "toggled", G_CALLBACK(carom_player_restyle), player,
                            G_CONNECT_SWAPPED);
    widgets_follow(panel, player, refresh);
    return panel;
}
