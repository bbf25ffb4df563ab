#include "app/explore/explore-view.h"

#include "app/explore/before-after-panel.h"
#include "app/explore/now-panel.h"
#include "app/widgets/notice.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"

ExploreView explore_view_new(CaromPlayer *player)
{
    CaromSceneView *scene_view = CAROM_SCENE_VIEW(carom_scene_view_new(player, 0));
    GtkWidget *working = carom_working_panel_new(player);
    GtkWidget *top = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);

    gtk_widget_add_css_class(widgets_add(top, carom_notice_new(player, 0)), "panel");

    GtkWidget *const children[SLOT_COUNT] = {
        [SLOT_SCENE] = GTK_WIDGET(scene_view),
        [SLOT_TOP] = top,
        [SLOT_BOTTOM] = carom_before_after_panel_new(player),
        [SLOT_CORNER] = carom_scene_view_new_map(scene_view),
        [SLOT_SIDE] = working,
        [SLOT_ASIDE] = carom_now_panel_new(player),
    };
    return (ExploreView){carom_panel_layout_new(children), scene_view,
                         CAROM_WORKING_PANEL(working)};
}
