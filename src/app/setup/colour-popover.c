#include "app/setup/colour-popover.h"

#include "app/parts/widgets.h"
#include "draw/appearance.h"

#include <glib/gi18n.h>

typedef struct {
    CaromEditor *editor;
    uint32_t index;
    GtkPopover *popover;
} Choice;

/* Takes the colour. */
static void set_colour(const Choice *choice, char *colour)
{
    Scene *draft = scene_copy(carom_editor_get_scene(choice->editor));
    BallLabel *label = &draft->labels[MIN(choice->index, draft->world.ball_count - 1)];
    g_free(label->colour);
    label->colour = colour;
    carom_editor_continue(choice->editor, draft);
}

static void choose(const Choice *choice, GParamSpec *property G_GNUC_UNUSED,
                   GtkColorChooser *chooser)
{
    GdkRGBA chosen;
    gtk_color_chooser_get_rgba(chooser, &chosen);
    set_colour(choice, colour_to_hex((Colour){chosen.red, chosen.green, chosen.blue}));
}

static void choose_none(const Choice *choice)
{
    set_colour(choice, NULL);
    gtk_popover_popdown(choice->popover);
}

/* GTK 4.8 gives this swatch no name. */
static void name_custom_swatch(GtkWidget *widget)
{
    if (g_str_equal(gtk_widget_get_name(widget), "add-color-button")) {
        widgets_name(widget, _("Another colour"));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        name_custom_swatch(child);
    }
}

static GtkWidget *new_chooser(void)
{
    GdkRGBA swatches[BALL_COLOUR_COUNT];
    for (int i = 0; i < BALL_COLOUR_COUNT; i++) {
        const Colour colour = palette_get(false, false)->balls[i];
        swatches[i] = (GdkRGBA){(float)colour.red, (float)colour.green, (float)colour.blue, 1};
    }
    GtkWidget *chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", FALSE, NULL);
    gtk_color_chooser_add_palette(GTK_COLOR_CHOOSER(chooser), GTK_ORIENTATION_HORIZONTAL,
                                  BALL_COLOUR_COUNT, BALL_COLOUR_COUNT, swatches);
    name_custom_swatch(chooser);
    return chooser;
}

GtkWidget *colour_popover_new(CaromEditor *editor, uint32_t index)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *chooser = new_chooser();
    GtkWidget *none = gtk_button_new_with_label(_("Use the Usual Colour"));
    gtk_box_append(GTK_BOX(box), chooser);
    gtk_box_append(GTK_BOX(box), none);

    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){editor, index, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL)};
    g_object_set_data_full(G_OBJECT(choice->popover), "choice", choice, g_free);
    g_signal_connect_swapped(chooser, "notify::rgba", G_CALLBACK(choose), choice);
    g_signal_connect_swapped(none, "clicked", G_CALLBACK(choose_none), choice);
    g_signal_connect_object(choice->popover, "closed", G_CALLBACK(carom_document_end_edit),
                            carom_editor_get_document(editor), G_CONNECT_SWAPPED);
    return GTK_WIDGET(choice->popover);
}
