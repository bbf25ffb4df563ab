#include "app/explore/before-after-panel.h"

#include "app/parts/panel-layout.h"
#include "app/parts/table-view.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define LEAST_PIXELS_IN_A_ROW 14.5 /* of type, below which two rows read better than one */
#define LEAST_SCALE 0.58

enum { MOST_BALLS_IN_SIGHT = 4 }; /* a table of more has to scroll, with its totals first */

G_DECLARE_FINAL_TYPE(CaromBeforeAfterPanel, carom_before_after_panel, CAROM, BEFORE_AFTER_PANEL,
                     GtkBox)

struct _CaromBeforeAfterPanel {
    GtkBox parent_instance;
    CaromPlayer *player;
    GtkScrolledWindow *scroller;
    GtkToggleButton *collapse;
};

G_DEFINE_FINAL_TYPE(CaromBeforeAfterPanel, carom_before_after_panel, GTK_TYPE_BOX)

/* Returns the share of its width that there is room for. */
static double put_table(CaromBeforeAfterPanel *self, const PageTable *table, double scale)
{
    GtkWidget *panel = GTK_WIDGET(self),
              *view = carom_table_view_new(self->player, 0, table, scale, false);
    gtk_scrolled_window_set_child(self->scroller, view);
    const int room = carom_panel_layout_get_room(CAROM_PANEL_LAYOUT(gtk_widget_get_parent(panel)));
    return (double)(room - widgets_measure_frame(panel, view)) / widgets_measure_width(view);
}

/* The title is the first thing to go when room is short. Then the type shrinks, as far as it can be
 * read, and then each ball gets two rows. */
static void fit_table(CaromBeforeAfterPanel *self, const Page *page, bool is_long)
{
    const double em = widgets_get_appearance(self->player, 0).text_size;
    for (TableForm form = TABLE_ARROWS; form <= TABLE_STACKED; form++) {
        g_autoptr(PageTable) table =
            page_table_arrange(page->before_after, page->scene, page->known, form, is_long);
        if (put_table(self, table, TABLE_SCALE) >= 1) {
            return;
        }
        g_clear_pointer(&page_table_get_cell(table, 0)->text, g_free);
        const double share = put_table(self, table, TABLE_SCALE);
        const double scale = 0.97 * share * TABLE_SCALE; /* glyphs do not shrink quite evenly */
        if (share >= 1) {
            return;
        }
        if (form == TABLE_STACKED || scale * em >= LEAST_PIXELS_IN_A_ROW) {
            put_table(self, table, MAX(scale, LEAST_SCALE));
            return;
        }
    }
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromBeforeAfterPanel *self = CAROM_BEFORE_AFTER_PANEL(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Page *page = at->runs[0]->working != NULL && at->run_count == 1
                           ? carom_player_get_page(player, 0)
                           : NULL;
    const bool collapsed = gtk_toggle_button_get_active(self->collapse);
    gtk_widget_set_visible(widget, page != NULL && page->before_after != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->collapse), !at->presenting || collapsed);
    if (page == NULL || page->before_after == NULL) {
        return;
    }
    /* Only a bar that is always there is given room of its own. */
    const bool is_long = !collapsed && page->before_after->row_count > MOST_BALLS_IN_SIGHT + 1;
    gtk_scrolled_window_set_policy(self->scroller, GTK_POLICY_AUTOMATIC,
                                   is_long ? GTK_POLICY_ALWAYS : GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_overlay_scrolling(self->scroller, !is_long);
    if (collapsed) {
        gtk_scrolled_window_set_child(self->scroller, widgets_label(_("Before and after"), "name"));
    } else {
        fit_table(self, page, is_long);
    }
}

static void toggle(CaromBeforeAfterPanel *self)
{
    refresh(GTK_WIDGET(self), self->player);
}

static void carom_before_after_panel_class_init(CaromBeforeAfterPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/carom/Carom/ui/explore/before-after-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromBeforeAfterPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromBeforeAfterPanel, collapse);
    gtk_widget_class_bind_template_callback(widget_class, toggle);
}

static void carom_before_after_panel_init(CaromBeforeAfterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_before_after_panel_new(CaromPlayer *player)
{
    CaromBeforeAfterPanel *self = g_object_new(carom_before_after_panel_get_type(), NULL);
    self->player = widgets_hold(self, player);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
