#include "app/setup/forms/colour-popover.h"

#include "app/widgets/widgets.h"
#include "draw/appearance.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromColourPopover, carom_colour_popover, CAROM, COLOUR_POPOVER, GtkPopover)

struct _CaromColourPopover {
    GtkPopover parent_instance;
    GtkColorChooser *chooser;
    GtkWidget *looks; /* a button for each, in order */
    CaromEditor *editor;
    uint32_t index;
};

G_DEFINE_FINAL_TYPE(CaromColourPopover, carom_colour_popover, GTK_TYPE_POPOVER)

/* Takes the colour. */
static void set_colour(CaromColourPopover *self, char *colour)
{
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    BallLabel *label = &draft->labels[MIN(self->index, draft->world.ball_count - 1)];
    g_free(label->colour);
    label->colour = colour;
    carom_editor_continue(self->editor, draft);
}

static void choose(CaromColourPopover *self)
{
    GdkRGBA chosen;
    gtk_color_chooser_get_rgba(self->chooser, &chosen);
    set_colour(self, colour_to_hex((Colour){chosen.red, chosen.green, chosen.blue}));
}

static void choose_none(CaromColourPopover *self)
{
    set_colour(self, NULL);
    gtk_popover_popdown(GTK_POPOVER(self));
}

static GtkToggleButton *get_look_button(CaromColourPopover *self, Look look)
{
    GtkWidget *button = gtk_widget_get_first_child(self->looks);
    for (Look earlier = 0; earlier < look; earlier++) {
        button = gtk_widget_get_next_sibling(button);
    }
    return GTK_TOGGLE_BUTTON(button);
}

static void choose_look(CaromColourPopover *self)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const uint32_t index = MIN(self->index, scene->world.ball_count - 1);
    for (Look look = 0; LOOK_NAMES[look] != NULL; look++) {
        if (gtk_toggle_button_get_active(get_look_button(self, look)) &&
            look != scene->labels[index].look) {
            Scene *draft = scene_copy(scene);
            draft->labels[index].look = look;
            carom_editor_continue(self->editor, draft);
            return;
        }
    }
}

static void claim(GtkGesture *click)
{
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void show_editor(CaromColourPopover *self)
{
    g_object_set(self->chooser, "show-editor", TRUE, NULL);
}

/* GTK 4.8 gives this swatch no name. It also hides it as soon as it is pressed, and then takes the
 * finger for one on the window behind, so here it waits for the release. */
static void mend_custom_swatch(CaromColourPopover *self, GtkWidget *widget)
{
    if (g_str_equal(gtk_widget_get_name(widget), "add-color-button")) {
        widgets_name(widget, _("Another colour"));
        GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
        gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
        g_signal_connect(click, "pressed", G_CALLBACK(claim), NULL);
        g_signal_connect_swapped(click, "released", G_CALLBACK(show_editor), self);
        gtk_widget_add_controller(widget, click);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        mend_custom_swatch(self, child);
    }
}

static void carom_colour_popover_class_init(CaromColourPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/colour-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromColourPopover, chooser);
    gtk_widget_class_bind_template_child(widget_class, CaromColourPopover, looks);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, choose_look);
    gtk_widget_class_bind_template_callback(widget_class, choose_none);
}

static void carom_colour_popover_init(CaromColourPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GdkRGBA swatches[BALL_COLOUR_COUNT];
    for (int i = 0; i < BALL_COLOUR_COUNT; i++) {
        const Colour colour = palette_get(false, false)->balls[i];
        swatches[i] = (GdkRGBA){(float)colour.red, (float)colour.green, (float)colour.blue, 1};
    }
    gtk_color_chooser_add_palette(self->chooser, GTK_ORIENTATION_HORIZONTAL, BALL_COLOUR_COUNT,
                                  BALL_COLOUR_COUNT, swatches);
    mend_custom_swatch(self, GTK_WIDGET(self->chooser));
}

GtkWidget *colour_popover_new(CaromEditor *editor, uint32_t index)
{
    CaromColourPopover *self = g_object_new(carom_colour_popover_get_type(), NULL);
    self->editor = editor;
    self->index = index;
    const Scene *scene = carom_editor_get_scene(editor);
    gtk_widget_set_visible(self->looks, scene->one_dimensional);
    gtk_toggle_button_set_active(get_look_button(self, scene->labels[index].look), TRUE);
    g_signal_connect_object(self, "closed", G_CALLBACK(carom_document_end_edit),
                            carom_editor_get_document(editor), G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
