#include "app/explore/explore-view.h"

#include "app/explore/before-after-panel.h"
#include "app/explore/plots-panel.h"
#include "app/parts/notice.h"
#include "app/parts/panel-layout.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

static void show_for_problem(GtkWidget *bar, CaromPlayer *player)
{
    const Position *at = carom_player_get_position(player);
    gtk_widget_set_visible(bar, at->problem && !at->presenting);
}

static GtkWidget *problem_bar_new(CaromPlayer *player)
{
    GtkWidget *bar = widgets_box(GTK_ORIENTATION_HORIZONTAL, "panel bar");
    widgets_add(bar, widgets_button(_("Change the Problem…"), "win.problem", "flat"));
    widgets_add(bar, widgets_button(_("Back to the Scene"), "win.restart", "flat"));
    widgets_follow(bar, player, show_for_problem);
    return bar;
}

ExploreView explore_view_new(CaromPlayer *player)
{
    CaromStage *stage = CAROM_STAGE(carom_stage_new(player, 0));
    GtkWidget *working = carom_working_panel_new(player);
    GtkWidget *top = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(top, problem_bar_new(player));
    gtk_widget_add_css_class(widgets_add(top, notice_new(player, 0)), "panel");

    GtkWidget *const children[SLOT_COUNT] = {
        [SLOT_STAGE] = GTK_WIDGET(stage),
        [SLOT_TOP] = top,
        [SLOT_BOTTOM] = ledger_panel_new(player),
        [SLOT_CORNER] = carom_stage_new_map(stage),
        [SLOT_SIDE] = working,
        [SLOT_ASIDE] = plots_panel_new(player),
    };
    return (ExploreView){carom_board_new(children), stage, CAROM_WORKING_PANEL(working)};
}
