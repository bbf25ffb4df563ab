#include "app/explore/before-after-panel.h"

#include "app/page/table-view.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define GOOD_SCALE 0.85  /* of type, from which one row reads better than two larger ones */
#define MOST_HEIGHT 0.34 /* of the view, for a table that does not scroll */
#define LEAST_SCALE 0.58
#define SCALE_STEP 0.97
#define LEAST_PRESENTED 0.85 /* of the type of Present's buttons */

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

/* Returns the share of its size that there is room for. */
static double put_table(CaromBeforeAfterPanel *self, const PageTable *table, double scale,
                        bool is_long)
{
    GtkWidget *panel = GTK_WIDGET(self), *layout = gtk_widget_get_parent(panel),
              *view = carom_table_view_new(self->player, 0, table, scale, false);
    gtk_scrolled_window_set_child(self->scroller, view);
    const int room = carom_panel_layout_get_room(CAROM_PANEL_LAYOUT(layout));
    const int width = widgets_measure_width(view);
    const double across = (double)(room - widgets_measure_frame(panel, view)) / width;
    const double down =
        MOST_HEIGHT * gtk_widget_get_height(layout) / widgets_measure_least(view, width).y;
    return is_long ? across : MIN(across, down);
}

/* Each try is narrower than the last: the title goes, each ball gets two rows, the headings do,
 * and the velocities go, since the figure has them too. */
typedef enum { TRY_WHOLE, TRY_UNTITLED, TRY_STACKED, TRY_NARROW, TRY_SHORT, TRY_COUNT } Try;

static PageTable *dup_table(const Page *page, Try try, bool is_long)
{
    PageTable *table =
        page_table_arrange(page->before_after, page->scene, page->known,
                           try < TRY_STACKED ? TABLE_ARROWS : TABLE_STACKED, is_long);
    if (try > TRY_WHOLE) {
        g_clear_pointer(&page_table_get_cell(table, 0)->text, g_free);
    }
    if (try == TRY_SHORT) {
        page_table_remove_column(table, table->columns - page->before_after->column_count +
                                            COLUMN_VELOCITY);
    }
    if (try >= TRY_NARROW) {
        page_table_narrow_headings(table);
    }
    return table;
}

static bool is_worth_trying(Try try, double best_scale)
{
    const TypeSizes sizes = carom_theme_get_sizes();
    const double least =
        sizes.presenting ? LEAST_PRESENTED * sizes.steady / sizes.scaled : LEAST_SCALE;
    return try == TRY_UNTITLED || best_scale < (try == TRY_SHORT ? least : GOOD_SCALE);
}

/* Takes the first try whose type is large enough, or else the one whose type is largest. */
static void fit_table(CaromBeforeAfterPanel *self, const Page *page, bool is_long)
{
    g_autoptr(PageTable) best = NULL;
    double scale = 0;
    for (Try try = 0; try < TRY_COUNT && is_worth_trying(try, scale); try++) {
        g_autoptr(PageTable) table = dup_table(page, try, is_long);
        const double share = put_table(self, table, TABLE_SCALE, is_long);
        if (share >= 1) {
            return;
        }
        const double fitted = SCALE_STEP * share * TABLE_SCALE;
        if (best == NULL || fitted > scale) {
            g_clear_pointer(&best, page_table_free);
            best = g_steal_pointer(&table);
            scale = fitted;
        }
    }
    /* Glyphs do not shrink quite evenly. */
    while (put_table(self, best, MAX(scale, LEAST_SCALE), is_long) < 1 && scale > LEAST_SCALE) {
        scale *= SCALE_STEP;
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
    gtk_widget_set_visible(GTK_WIDGET(self->collapse), widgets_offers_collapse(at) || collapsed);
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

/* The working's menu, which is beside the table, collapses it. */
static void offer_collapse(CaromBeforeAfterPanel *self)
{
    GtkWidget *layout = gtk_widget_get_parent(GTK_WIDGET(self));
    if (layout != NULL) {
        widgets_add_collapse(layout, "table", self->collapse);
    }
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
    g_signal_connect(self, "notify::parent", G_CALLBACK(offer_collapse), NULL);
}

GtkWidget *carom_before_after_panel_new(CaromPlayer *player)
{
    CaromBeforeAfterPanel *self = g_object_new(carom_before_after_panel_get_type(), NULL);
    self->player = widgets_hold(self, player);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
