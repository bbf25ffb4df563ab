#include "app/compare/compare-view.h"

#include "app/compare/result-card.h"
#include "app/compare/title-card.h"
#include "app/parts/panel-layout.h"
#include "app/parts/step-tabs.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *bar, *contrasts, *walk, *buttons;
    GtkWidget *results[2];
} Parts;

static void refresh(GtkWidget *view, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Parts *parts = g_object_get_data(G_OBJECT(view), "parts");
    const bool stopped = state_is_stopped(at) && at->run_count == 2;
    gtk_widget_set_visible(parts->bar, stopped || !at->presenting);
    gtk_widget_set_visible(parts->contrasts, !at->presenting);
    gtk_widget_set_visible(parts->buttons, !at->presenting);
    gtk_widget_set_visible(parts->walk, stopped);

    const bool both = stopped && at->runs[0]->working != NULL && at->runs[1]->working != NULL;
    g_autoptr(Comparison) comparison =
        both ? comparison_new(at->runs[0]->working, at->runs[1]->working,
                              at->display.show & SHOW_SPEED_AND_ANGLE)
             : NULL;
    for (size_t side = 0; side < 2; side++) {
        gtk_widget_set_visible(parts->results[side], stopped);
        widgets_empty(parts->results[side]);
        if (stopped) {
            result_card_fill(parts->results[side], player, side, comparison);
        }
    }
}

static GtkWidget *contrasts_new(void)
{
    static const struct {
        const char *label, *action;
    } CONTRASTS[] = {
        {NC_("what to compare", "Masses"), "win.contrast::masses"},
        {NC_("what to compare", "Restitution"), "win.contrast::restitution"},
        {NC_("what to compare", "Engine"), "win.contrast::engine"},
    };
    GtkWidget *box = widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CONTRASTS); i++) {
        const char *label = g_dpgettext2(NULL, "what to compare", CONTRASTS[i].label);
        GtkWidget *button =
            widgets_add(box, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click",
                                          FALSE, "valign", GTK_ALIGN_CENTER, NULL));
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), CONTRASTS[i].action);
        gtk_widget_add_css_class(button, "flat");
    }
    widgets_add(box, widgets_button(_("Another Scene…"), "win.second-scene", "flat"));
    return box;
}

static GtkWidget *bar_new(CaromPlayer *player, Parts *parts)
{
    parts->bar = widgets_box(GTK_ORIENTATION_HORIZONTAL, "compare-bar scaled");
    parts->contrasts = widgets_add(parts->bar, contrasts_new());
    parts->walk = widgets_add(parts->bar, widgets_box(GTK_ORIENTATION_HORIZONTAL, "walk"));
    widgets_add(parts->walk, step_tabs_new(player));
    parts->buttons = widgets_add(parts->walk, widgets_box(GTK_ORIENTATION_HORIZONTAL, "buttons"));
    widgets_add(parts->buttons, widgets_button(_("Back"), "win.previous", NULL));
    widgets_add(parts->buttons, widgets_button(_("Next"), "win.next", "suggested-action"));
    return parts->bar;
}

GtkWidget *compare_view_new(CaromPlayer *player, CaromSceneView **scene_view)
{
    GtkWidget *view = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    Parts *parts = g_new0(Parts, 1);
    g_object_set_data_full(G_OBJECT(view), "parts", parts, g_free);
    widgets_add(view, bar_new(player, parts));

    GtkWidget *sides = widgets_add(view, widgets_box(GTK_ORIENTATION_HORIZONTAL, "sides"));
    gtk_box_set_homogeneous(GTK_BOX(sides), TRUE);
    gtk_widget_set_direction(sides, GTK_TEXT_DIR_LTR);
    GtkWidget *scene_views[2];
    for (size_t side = 0; side < 2; side++) {
        scene_views[side] = carom_scene_view_new(player, side);
        parts->results[side] = result_card_new();
        GtkWidget *title = title_card_new(player, side);
        widgets_add(sides, carom_panel_layout_new(
                               (GtkWidget *[SLOT_COUNT]){[SLOT_SCENE] = scene_views[side],
                                                         [SLOT_TOP] = title,
                                                         [SLOT_BOTTOM] = parts->results[side]}));
    }
    *scene_view = CAROM_SCENE_VIEW(scene_views[0]);
    carom_scene_view_link(*scene_view, CAROM_SCENE_VIEW(scene_views[1]));
    widgets_follow(view, player, refresh);
    return view;
}
