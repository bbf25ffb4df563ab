#include "app/setup/forms/joint-row.h"

#include "app/widgets/number-entry.h"
#include "app/widgets/widgets.h"
#include "scene/edit/join.h"
#include "scene/edit/setting.h"

#include <glib/gi18n.h>

struct _CaromJointRow {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkWidget *numbers, *remove;
    CaromNumberEntry *time, *energy, *angle;
    CaromEditor *editor;
    CaromMessage *message;
    uint32_t index;
};

G_DEFINE_FINAL_TYPE(CaromJointRow, carom_joint_row, GTK_TYPE_BOX)

static const World *get_world(CaromJointRow *self)
{
    return &carom_editor_get_scene(self->editor)->world;
}

static bool is_explosion(CaromJointRow *self)
{
    return self->index < get_world(self)->explosion_count;
}

static Bond get_pair(CaromJointRow *self)
{
    const World *world = get_world(self);
    return is_explosion(self)
               ? (Bond){world->explosions[self->index].a, world->explosions[self->index].b}
               : world->bonds[self->index - world->explosion_count];
}

/* A field may be left with a number half typed because its explosion has gone. */
static bool take_number(void *owner, int setting, double value, GError **error)
{
    CaromJointRow *self = owner;
    return !is_explosion(self) ||
           carom_editor_apply(self->editor,
                              scene_new_with_setting(carom_editor_get_scene(self->editor), setting,
                                                     self->index, value, error));
}

static void remove_joint(CaromJointRow *self)
{
    const Bond pair = get_pair(self);
    GError *error = NULL;
    carom_editor_apply_or_tell(
        self->editor,
        scene_new_unjoined(carom_editor_get_scene(self->editor), pair.a, pair.b, &error), &error);
}

static void show_number(CaromJointRow *self, CaromNumberEntry *entry, Setting setting)
{
    carom_number_entry_set_role(entry, (NumberRole){setting_get_measure(setting), self->message,
                                                    take_number, self, (int)setting});
    carom_number_entry_set_value(
        entry, setting_get(carom_editor_get_scene(self->editor), setting, self->index));
}

void carom_joint_row_refresh(CaromJointRow *self)
{
    const uint32_t a = get_pair(self).a + 1;
    const uint32_t b = get_pair(self).b + 1;
    const bool explodes = is_explosion(self);
    /* Translators: two balls, by number. The time, energy and angle of their explosion follow. */
    g_autofree char *balls = g_strdup_printf(
        explodes ? _("Balls %u and %u explode") : _("Balls %u and %u start stuck together"), a, b);
    g_autofree char *remove = g_strdup_printf(
        explodes ? _("Remove the explosion of balls %u and %u") : _("Unstick balls %u and %u"), a,
        b);
    gtk_label_set_text(self->balls, balls);
    widgets_name(self->remove, remove);
    gtk_widget_set_visible(self->numbers, explodes);
    if (explodes) {
        show_number(self, self->time, SETTING_EXPLOSION_TIME);
        show_number(self, self->energy, SETTING_EXPLOSION_ENERGY);
        show_number(self, self->angle, SETTING_EXPLOSION_ANGLE);
        gtk_widget_set_sensitive(GTK_WIDGET(self->angle),
                                 !carom_editor_get_scene(self->editor)->one_dimensional);
    }
}

static void carom_joint_row_class_init(CaromJointRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/joint-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, balls);
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, numbers);
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, remove);
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, time);
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, energy);
    gtk_widget_class_bind_template_child(widget_class, CaromJointRow, angle);
    gtk_widget_class_bind_template_callback(widget_class, remove_joint);
}

static void carom_joint_row_init(CaromJointRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_joint_row_new(CaromEditor *editor, uint32_t index, CaromMessage *message)
{
    CaromJointRow *self = g_object_new(carom_joint_row_get_type(), NULL);
    self->editor = editor;
    self->index = index;
    self->message = message;
    widgets_name_printf(self->time, _("Time of explosion %u"), index + 1);
    widgets_name_printf(self->energy, _("Energy of explosion %u"), index + 1);
    widgets_name_printf(self->angle, _("Angle of explosion %u"), index + 1);
    return GTK_WIDGET(self);
}
