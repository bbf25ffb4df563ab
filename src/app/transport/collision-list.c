#include "app/transport/collision-list.h"

#include "app/parts/widgets.h"

#include <glib/gi18n.h>

/* A run can hold millions, so the list is a window on them that moves with the clock. */
enum { ENTRIES_BEHIND = 60, ENTRIES_AHEAD = 40 };

static GtkWidget *row_new(const Entry *entry, Style style)
{
    g_autofree char *heading = working_dup_entry_heading(entry);
    g_autofree char *time = widgets_dup_time(entry->before.time, style);
    GtkWidget *box = widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    gtk_box_set_spacing(GTK_BOX(box), 18);
    gtk_widget_set_hexpand(
        widgets_add(box, widgets_label(heading, entry->number > 0 ? "heading" : NULL)), TRUE);
    widgets_add(box, widgets_label(time, "dim-label numeric"));

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data_full(G_OBJECT(row), "moment", g_memdup2(&entry->before, sizeof(Moment)),
                           g_free);
    widgets_name(row, heading);
    widgets_describe(row, time);
    return row;
}

static void go_to_row(GtkWidget *list, GtkListBoxRow *row, CaromPlayer *player)
{
    const Moment *moment = g_object_get_data(G_OBJECT(row), "moment");
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(list, GTK_TYPE_POPOVER)));
    carom_player_go_to_entry(player, 0, *moment);
}

/* Returns the row of the collision on show, or else of the latest. */
static GtkWidget *fill(GtkListBox *list, const PlayerState *at)
{
    const Run *run = at->runs[0];
    /* Walls are listed too, unless they would crowd out the collisions that have a number. */
    const bool walls = at->run_count == 1 && (run->scene->world.ball_count <= 3 ||
                                              at->display.pause_at == PAUSE_AT_WALLS_TOO);
    const EntryFilter filter = walls ? ENTRIES_ALL : ENTRIES_OF_BALLS;
    const Moment now = state_is_stopped(at) && run->entry != NULL ? run->entry->after : run->moment;
    GtkWidget *latest = NULL;

    Moment from = now;
    for (int i = 0; i < ENTRIES_BEHIND; i++) {
        g_autoptr(Entry) entry = timeline_dup_previous(run->timeline, from, filter);
        if (entry == NULL) {
            break;
        }
        GtkWidget *row = row_new(entry, at->style);
        gtk_list_box_prepend(list, row);
        latest = latest != NULL ? latest : row;
        from = entry->before;
    }
    from = now;
    for (int i = 0; i < ENTRIES_AHEAD; i++) {
        g_autoptr(Entry) entry = timeline_dup_next(run->timeline, from, at->span, filter);
        if (entry == NULL) {
            break;
        }
        gtk_list_box_append(list, row_new(entry, at->style));
        from = entry->after;
    }
    return latest;
}

/* Rows have no place until the list has been laid out, and only then can one be scrolled to. */
static void scroll_to_selection(GtkListBox *list, GtkAdjustment *adjustment)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    if (row != NULL) {
        const double share = gtk_list_box_row_get_index(row) + 0.5;
        const double rows = gtk_list_box_row_get_index(
                                GTK_LIST_BOX_ROW(gtk_widget_get_last_child(GTK_WIDGET(list)))) +
                            1;
        widgets_scroll_soon(adjustment, share / rows * gtk_adjustment_get_upper(adjustment) -
                                            gtk_adjustment_get_page_size(adjustment) / 2);
    }
}

static void rebuild(GtkPopover *popover, CaromPlayer *player)
{
    GtkListBox *list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(list), "navigation-sidebar");
    widgets_name(GTK_WIDGET(list), _("Collisions"));
    g_signal_connect(list, "row-activated", G_CALLBACK(go_to_row), player);
    GtkWidget *latest = fill(list, carom_player_get_state(player));
    if (gtk_list_box_get_row_at_index(list, 0) == NULL) {
        gtk_list_box_set_placeholder(
            list, widgets_label(_("There are no collisions yet."), "empty dim-label"));
    }

    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(widgets_scroller());
    g_object_set(scroller, "max-content-height", 400, "hscrollbar-policy", GTK_POLICY_NEVER,
                 "child", list, NULL);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(scroller), "changed",
                            G_CALLBACK(scroll_to_selection), list, G_CONNECT_SWAPPED);
    gtk_popover_set_child(popover, GTK_WIDGET(scroller));
    if (latest != NULL) {
        gtk_list_box_select_row(list, GTK_LIST_BOX_ROW(latest));
        gtk_widget_grab_focus(latest);
    }
}

GtkWidget *collision_list_new(CaromPlayer *player)
{
    GtkWidget *popover = gtk_popover_new();
    gtk_widget_add_css_class(popover, "collisions");
    g_signal_connect_object(popover, "show", G_CALLBACK(rebuild), player, 0);
    return popover;
}
