#include "app/setup/forms/table-form.h"

#include "app/setup/forms/pair-form.h"
#include "app/widgets/number-entry.h"
#include "scene/edit/edit.h"
#include "scene/edit/setting.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromTableForm, carom_table_form, CAROM, TABLE_FORM, GtkGrid)

struct _CaromTableForm {
    GtkGrid parent_instance;
    CaromNumberEntry *width, *height, *restitution, *wall_restitution;
    CaromMessage *table_message, *restitution_message;
    GtkCheckButton *walls, *one_dimension;
    GtkMenuButton *pairs;
    CaromEditor *editor;
};

G_DEFINE_FINAL_TYPE(CaromTableForm, carom_table_form, GTK_TYPE_GRID)

static bool take_number(void *editor, int setting, double value, GError **error)
{
    return carom_editor_apply(
        editor, scene_new_with_setting(carom_editor_get_scene(editor), setting, 0, value, error));
}

static void toggle(CaromTableForm *self, GtkCheckButton *button)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    const bool on = gtk_check_button_get_active(button);
    if (on == (button == self->walls ? scene->world.table.walls : scene->one_dimensional)) {
        return;
    }
    GError *error = NULL;
    Scene *edited = NULL;
    if (button == self->one_dimension && on) {
        edited = scene_new_one_dimensional(scene, &error);
    } else {
        Scene *draft = scene_copy(scene);
        *(button == self->walls ? &draft->world.table.walls : &draft->one_dimensional) = on;
        edited = scene_finish(draft, &error);
    }
    carom_editor_apply_or_tell(self->editor, edited, &error);
}

static void show_setting(CaromTableForm *self, CaromNumberEntry *entry, Setting setting,
                         CaromMessage *message)
{
    carom_number_entry_set_role(entry, (NumberRole){setting_get_measure(setting), message,
                                                    take_number, self->editor, (int)setting});
    carom_number_entry_set_value(entry,
                                 setting_get(carom_editor_get_scene(self->editor), setting, 0));
}

static void refresh(CaromTableForm *self)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    show_setting(self, self->width, SETTING_WIDTH, self->table_message);
    show_setting(self, self->height, SETTING_HEIGHT, self->table_message);
    show_setting(self, self->restitution, SETTING_RESTITUTION, self->restitution_message);
    show_setting(self, self->wall_restitution, SETTING_WALL_RESTITUTION, self->restitution_message);
    gtk_check_button_set_active(self->walls, scene->world.table.walls);
    gtk_check_button_set_active(self->one_dimension, scene->one_dimensional);
    gtk_widget_set_sensitive(GTK_WIDGET(self->restitution), !scene->world.stick);
    gtk_widget_set_sensitive(GTK_WIDGET(self->wall_restitution), scene->world.table.walls);

    const uint32_t count = scene->world.pair_count;
    g_autofree char *counted = g_strdup_printf(ngettext("%u Pair", "%u Pairs", count), count);
    gtk_menu_button_set_label(self->pairs, count > 0 ? counted : _("By Pair"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->pairs), scene->world.ball_count > 1);
}

static void carom_table_form_class_init(CaromTableFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/table-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, width);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, height);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, restitution);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, wall_restitution);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, table_message);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, restitution_message);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, walls);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, one_dimension);
    gtk_widget_class_bind_template_child(widget_class, CaromTableForm, pairs);
    gtk_widget_class_bind_template_callback(widget_class, toggle);
}

static void carom_table_form_init(CaromTableForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *table_form_new(CaromEditor *editor)
{
    CaromTableForm *self = g_object_new(carom_table_form_get_type(), NULL);
    self->editor = editor;
    gtk_menu_button_set_popover(self->pairs, pair_form_new(editor));
    carom_editor_hide_on_edit(editor, self->table_message);
    carom_editor_hide_on_edit(editor, self->restitution_message);
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
