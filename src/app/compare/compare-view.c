#include "app/compare/compare-view.h"

#include "app/compare/result-card.h"
#include "app/compare/side-form.h"
#include "app/compare/title-card.h"
#include "app/page/step-tabs.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(CaromCompareView, carom_compare_view, CAROM, COMPARE_VIEW, GtkBox)

struct _CaromCompareView {
    GtkBox parent_instance;
    GtkWidget *bar, *contrasts, *walk, *buttons, *sides;
    GtkWidget *forms[2];
};

G_DEFINE_FINAL_TYPE(CaromCompareView, carom_compare_view, GTK_TYPE_BOX)

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromCompareView *self = CAROM_COMPARE_VIEW(widget);
    const PlayerState *at = carom_player_get_state(player);
    const bool stopped = state_is_stopped(at) && at->run_count == 2;
    gtk_widget_set_visible(self->bar, stopped || !at->presenting);
    gtk_widget_set_visible(self->contrasts, !at->presenting);
    gtk_widget_set_visible(self->buttons, !at->presenting);
    gtk_widget_set_visible(self->walk, stopped);
}

static void pass_edit_on(CaromCompareView *self, Scene *scene, GtkWidget *form)
{
    g_signal_emit_by_name(self, "edited", form == self->forms[1], scene);
}

static void carom_compare_view_class_init(CaromCompareViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/compare/compare-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromCompareView, bar);
    gtk_widget_class_bind_template_child(widget_class, CaromCompareView, contrasts);
    gtk_widget_class_bind_template_child(widget_class, CaromCompareView, walk);
    gtk_widget_class_bind_template_child(widget_class, CaromCompareView, buttons);
    gtk_widget_class_bind_template_child(widget_class, CaromCompareView, sides);
}

static void carom_compare_view_init(CaromCompareView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_direction(self->sides, GTK_TEXT_DIR_LTR);
}

GtkWidget *compare_view_new(CaromPlayer *player, CaromSceneView **scene_view)
{
    CaromCompareView *self = g_object_new(carom_compare_view_get_type(), NULL);
    gtk_box_prepend(GTK_BOX(self->walk), step_tabs_new(player));
    GtkWidget *scene_views[2];
    for (size_t side = 0; side < 2; side++) {
        scene_views[side] = carom_scene_view_new(player, side);
        self->forms[side] = carom_side_form_new(player, side);
        g_signal_connect_swapped(self->forms[side], "edited", G_CALLBACK(pass_edit_on), self);
        GtkWidget *const children[SLOT_COUNT] = {
            [SLOT_SCENE] = scene_views[side],
            [SLOT_TOP] = carom_title_card_new(player, side, self->forms[side]),
            [SLOT_BOTTOM] = carom_result_card_new(player, side),
        };
        widgets_add(self->sides, carom_panel_layout_new(children));
    }
    *scene_view = CAROM_SCENE_VIEW(scene_views[0]);
    carom_scene_view_link(*scene_view, CAROM_SCENE_VIEW(scene_views[1]));
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
