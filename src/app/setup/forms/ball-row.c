#include "app/setup/forms/ball-row.h"

#include "app/setup/forms/colour-popover.h"
#include "app/widgets/number-entry.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "scene/limits.h"

#include <glib/gi18n.h>

struct _CaromBallRow {
    GtkBox parent_instance;
    CaromEditor *editor;
    uint32_t index;
    double angle_at_rest; /* typed before the speed, when the ball cannot yet hold it */
    bool showing;
    GtkMenuButton *colour;
    GtkLabel *number;
    GtkBox *columns;
    CaromMessage *message;
    GtkEntry *name;
    CaromNumberEntry *numbers[NUMBER_COLUMNS];
    GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE(CaromBallRow, carom_ball_row, GTK_TYPE_BOX)

bool ball_column_get_setting(CaromEditor *editor, int column, Setting *setting)
{
    const bool polar = carom_editor_is_polar(editor) && column >= SETTING_VELOCITY_X;
    *setting = polar ? column - SETTING_VELOCITY_X + SETTING_SPEED : column;
    return !carom_editor_get_scene(editor)->one_dimensional ||
           (*setting != SETTING_Y && *setting != SETTING_VELOCITY_Y);
}

static bool is_at_rest(CaromBallRow *self)
{
    return setting_get(carom_editor_get_scene(self->editor), SETTING_SPEED, self->index) == 0;
}

static bool take_number(void *owner, int setting, double value, GError **error)
{
    CaromBallRow *self = owner;
    const bool was_at_rest = is_at_rest(self);
    if (was_at_rest && setting == SETTING_ANGLE) {
        self->angle_at_rest = value;
        return true;
    }
    Scene *scene = scene_new_with_setting(carom_editor_get_scene(self->editor), setting,
                                          self->index, value, error);
    if (scene != NULL && was_at_rest && setting == SETTING_SPEED) {
        g_autoptr(Scene) moving = scene;
        scene =
            scene_new_with_setting(moving, SETTING_ANGLE, self->index, self->angle_at_rest, error);
    }
    return carom_editor_apply(self->editor, scene);
}

static void take_name(CaromBallRow *self)
{
    if (!self->showing) {
        const char *name = gtk_editable_get_text(GTK_EDITABLE(self->name));
        Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
        g_free(draft->labels[self->index].name);
        draft->labels[self->index].name = *name != '\0' ? g_strdup(name) : NULL;
        carom_editor_continue(self->editor, draft);
    }
}

static void remove_ball(CaromBallRow *self)
{
    carom_editor_remove_ball(self->editor, self->index);
}

static void enter(CaromBallRow *self)
{
    carom_editor_select(self->editor, self->index);
}

static void show_start_of_name(CaromBallRow *self)
{
    /* A glance at another window leaves the cursor where it is. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (GTK_IS_WINDOW(root) && gtk_window_is_active(GTK_WINDOW(root))) {
        gtk_editable_set_position(GTK_EDITABLE(self->name), 0);
    }
}

static void make_popover(GtkMenuButton *button, void *data)
{
    CaromBallRow *self = data;
    gtk_menu_button_set_popover(button, colour_popover_new(self->editor, self->index));
}

static char *dup_field_name(Setting setting, uint32_t number)
{
    switch (setting) {
    case SETTING_MASS:
        return g_strdup_printf(_("Mass of ball %u"), number);
    case SETTING_RADIUS:
        return g_strdup_printf(_("Radius of ball %u"), number);
    case SETTING_X:
        return g_strdup_printf(_("x position of ball %u"), number);
    case SETTING_Y:
        return g_strdup_printf(_("y position of ball %u"), number);
    case SETTING_VELOCITY_X:
        return g_strdup_printf(_("x velocity of ball %u"), number);
    case SETTING_VELOCITY_Y:
        return g_strdup_printf(_("y velocity of ball %u"), number);
    case SETTING_SPEED:
        return g_strdup_printf(_("Speed of ball %u"), number);
    default:
        return g_strdup_printf(_("Angle of ball %u"), number);
    }
}

static void show_label(CaromBallRow *self, const Scene *scene)
{
    const Appearance appearance = carom_theme_get_appearance(scene);
    const uint32_t number = self->index + 1;
    const char *name = scene->labels[self->index].name;
    g_autofree char *colour = colour_to_hex(appearance_ball_colour(&appearance, self->index));
    g_autofree char *markup = g_strdup_printf(
        "<span color='%s'>%s %u</span>", colour,
        appearance_ball_look(&appearance, self->index) == LOOK_BALL ? "⬤" : "■", number);
    g_autofree char *usual_name = g_strdup_printf(_("Ball %u"), number);
    gtk_label_set_markup(self->number, markup);
    gtk_entry_set_placeholder_text(self->name, usual_name);
    if (!g_str_equal(name != NULL ? name : "", gtk_editable_get_text(GTK_EDITABLE(self->name)))) {
        self->showing = true;
        gtk_editable_set_text(GTK_EDITABLE(self->name), name != NULL ? name : "");
        self->showing = false;
    }
    widgets_name_printf(
        self->colour,
        scene->one_dimensional ? _("Colour and look of ball %u") : _("Colour of ball %u"), number);
    widgets_name_printf(self->name, _("Name of ball %u"), number);
    widgets_name_printf(self->remove, _("Remove ball %u"), number);
}

void carom_ball_row_show(CaromBallRow *self, uint32_t index)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    if (index != self->index) {
        self->index = index;
        self->angle_at_rest = 0;
    }
    show_label(self, scene);
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        CaromNumberEntry *entry = self->numbers[column];
        Setting setting = SETTING_MASS;
        gtk_widget_set_visible(GTK_WIDGET(entry),
                               ball_column_get_setting(self->editor, column, &setting));
        carom_number_entry_set_role(entry, (NumberRole){setting_get_measure(setting), self->message,
                                                        take_number, self, (int)setting});
        carom_number_entry_set_value(entry, setting == SETTING_ANGLE && is_at_rest(self)
                                                ? self->angle_at_rest
                                                : setting_get(scene, setting, index));
        g_autofree char *name = dup_field_name(setting, index + 1);
        widgets_name(GTK_WIDGET(entry), name);
    }
    gtk_widget_set_sensitive(self->remove, scene->world.ball_count > 1);
    widgets_set_class(GTK_WIDGET(self), "chosen", index == carom_editor_get_selected(self->editor));
}

static void carom_ball_row_class_init(CaromBallRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/ball-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, colour);
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, number);
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, name);
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, columns);
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, remove);
    gtk_widget_class_bind_template_child(widget_class, CaromBallRow, message);
    gtk_widget_class_bind_template_callback(widget_class, enter);
    gtk_widget_class_bind_template_callback(widget_class, take_name);
    gtk_widget_class_bind_template_callback(widget_class, show_start_of_name);
    gtk_widget_class_bind_template_callback(widget_class, remove_ball);
    gtk_widget_class_set_css_name(widget_class, "ballrow");
}

static void carom_ball_row_init(CaromBallRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->name, MAX_NAME_LENGTH);
    gtk_menu_button_set_create_popup_func(self->colour, make_popover, self, NULL);
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        self->numbers[column] = carom_number_entry_new();
        gtk_box_append(self->columns, GTK_WIDGET(self->numbers[column]));
    }
}

CaromBallRow *carom_ball_row_new(CaromEditor *editor, GtkSizeGroup *const groups[3])
{
    CaromBallRow *self = g_object_new(carom_ball_row_get_type(), NULL);
    self->editor = editor;
    gtk_size_group_add_widget(groups[0], GTK_WIDGET(self->colour));
    gtk_size_group_add_widget(groups[1], GTK_WIDGET(self->name));
    gtk_size_group_add_widget(groups[2], self->remove);
    widgets_keep_left_to_right(gtk_widget_get_first_child(GTK_WIDGET(self)));
    carom_editor_end_edit_on_leaving(editor, GTK_WIDGET(self->name));
    carom_editor_hide_on_edit(editor, self->message);
    return self;
}
