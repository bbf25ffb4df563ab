#include "app/window/present-bar.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CaromPresentBar {
    GtkBox parent_instance;
    GtkWidget *next_lesson, *play, *what_if, *impact, *to_working, *turn;
};

G_DEFINE_FINAL_TYPE(CaromPresentBar, carom_present_bar, GTK_TYPE_BOX)

void carom_present_bar_follow(CaromPresentBar *self, const PlayerState *at)
{
    const bool needs_way_back =
        state_is_on_side_page(at) && at->mode != MODE_WHAT_IF && at->mode != MODE_IMPACT;
    const bool has_toggles = state_is_stopped(at) && !needs_way_back && at->run_count == 1;
    gtk_widget_set_visible(self->next_lesson, scene_is_lesson(at->runs[0]->scene));
    gtk_widget_set_visible(self->play, !state_is_stopped(at) && state_has_clock(at));
    gtk_button_set_label(GTK_BUTTON(self->play), at->mode == MODE_PLAYING ? _("Pause") : _("Play"));
    gtk_widget_set_visible(self->what_if, has_toggles);
    gtk_widget_set_visible(self->impact, has_toggles);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->what_if), at->mode == MODE_WHAT_IF);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->impact), at->mode == MODE_IMPACT);
    gtk_widget_set_visible(self->to_working, needs_way_back);
}

static void carom_present_bar_class_init(CaromPresentBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/window/present-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, next_lesson);
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, play);
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, what_if);
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, impact);
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, to_working);
    gtk_widget_class_bind_template_child(widget_class, CaromPresentBar, turn);
}

static void carom_present_bar_init(CaromPresentBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widgets_keep_left_to_right(self->turn);
    /* Long words must not make the window wider than the screen. */
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self)); button != self->turn;
         button = gtk_widget_get_next_sibling(button)) {
        GtkWidget *child = gtk_button_get_child(GTK_BUTTON(button));
        if (GTK_IS_LABEL(child)) {
            gtk_label_set_ellipsize(GTK_LABEL(child), PANGO_ELLIPSIZE_END);
        }
    }
}

GtkWidget *carom_present_bar_new(void)
{
    return g_object_new(carom_present_bar_get_type(), NULL);
}
