#include "app/problem/problem-view.h"

#include "app/problem/letter-sliders.h"
#include "app/problem/problem-form.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"

GtkWidget *problem_view_new(CaromDocument *document, CaromPlayer *player, ExploreView *panels)
{
    GtkWidget *figure = carom_scene_view_new(player, 0);
    GtkWidget *working = carom_working_panel_new(player);
    GtkWidget *const children[SLOT_COUNT] = {
        [SLOT_SCENE] = figure,
        [SLOT_BOTTOM] = carom_letter_sliders_new(player),
        [SLOT_SIDE] = working,
    };
    *panels = (ExploreView){carom_panel_layout_new(children), CAROM_SCENE_VIEW(figure),
                            CAROM_WORKING_PANEL(working)};
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "problem-view");
    GtkOverlay *view = g_object_new(GTK_TYPE_OVERLAY, "child", box, NULL);
    widgets_add(box, carom_problem_form_new(document, player, figure, carom_fault_note_new(view)));
    widgets_add(box, panels->widget);
    return GTK_WIDGET(view);
}
