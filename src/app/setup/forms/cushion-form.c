#include "app/setup/forms/cushion-form.h"

#include "app/widgets/number-entry.h"
#include "scene/edit/cushions.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromCushionForm, carom_cushion_form, CAROM, CUSHION_FORM, GtkBox)

struct _CaromCushionForm {
    GtkBox parent_instance;
    GtkWidget *add, *chosen, *previous, *next;
    GtkLabel *title;
    CaromNumberEntry *entries[CUSHION_SETTING_COUNT];
    CaromMessage *message;
    CaromEditor *editor;
    uint32_t shown; /* the cushion whose numbers are in the fields */
};

G_DEFINE_FINAL_TYPE(CaromCushionForm, carom_cushion_form, GTK_TYPE_BOX)

static const Table *get_table(CaromCushionForm *self)
{
    return &carom_editor_get_scene(self->editor)->world.table;
}

/* A field may be left with a number half typed because its cushion has gone. */
static bool take_number(void *owner, int setting, double value, GError **error)
{
    CaromCushionForm *self = owner;
    if (self->shown >= get_table(self)->cushion_count) {
        return true;
    }
    const Cushion cushion = cushion_with(get_table(self)->cushions[self->shown], setting, value);
    return carom_editor_apply(
        self->editor,
        scene_new_with_cushion(carom_editor_get_scene(self->editor), self->shown, cushion, error));
}

static void add_cushion(CaromCushionForm *self)
{
    carom_editor_add_cushion(self->editor);
}

static void remove_cushion(CaromCushionForm *self)
{
    if (get_table(self)->cushion_count == 1) {
        gtk_widget_grab_focus(self->add);
    }
    carom_editor_remove_cushion(self->editor);
}

static void turn(CaromCushionForm *self, GtkWidget *button)
{
    carom_editor_turn_to_cushion(self->editor, button == self->next);
}

static void refresh(CaromCushionForm *self)
{
    const Table *table = get_table(self);
    const uint32_t index = carom_editor_get_cushion(self->editor);
    gtk_widget_set_visible(self->chosen, index != NO_CUSHION);
    if (index != self->shown) {
        carom_message_show(self->message, NULL);
    }
    self->shown = index;
    if (index == NO_CUSHION) {
        return;
    }
    g_autofree char *title =
        g_strdup_printf(_("Cushion %u of %u"), index + 1, table->cushion_count);
    gtk_label_set_text(self->title, title);
    gtk_widget_set_visible(self->previous, table->cushion_count > 1);
    gtk_widget_set_visible(self->next, table->cushion_count > 1);
    for (CushionSetting setting = 0; setting < CUSHION_SETTING_COUNT; setting++) {
        carom_number_entry_set_value(self->entries[setting],
                                     cushion_get(table->cushions[index], setting));
    }
}

static void carom_cushion_form_class_init(CaromCushionFormClass *class)
{
    static const char *const ids[CUSHION_SETTING_COUNT] = {"from_x", "from_y", "to_x",       "to_y",
                                                           "length", "angle",  "restitution"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/cushion-form.ui");
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        gtk_widget_class_bind_template_child_full(
            widget_class, ids[i], FALSE,
            (gssize)(offsetof(CaromCushionForm, entries) + i * sizeof(void *)));
    }
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, add);
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, chosen);
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, previous);
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, next);
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, title);
    gtk_widget_class_bind_template_child(widget_class, CaromCushionForm, message);
    gtk_widget_class_bind_template_callback(widget_class, add_cushion);
    gtk_widget_class_bind_template_callback(widget_class, remove_cushion);
    gtk_widget_class_bind_template_callback(widget_class, turn);
}

static void carom_cushion_form_init(CaromCushionForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (CushionSetting setting = 0; setting < CUSHION_SETTING_COUNT; setting++) {
        carom_number_entry_set_role(self->entries[setting],
                                    (NumberRole){cushion_setting_get_measure(setting),
                                                 self->message, take_number, self, (int)setting});
    }
}

GtkWidget *cushion_form_new(CaromEditor *editor)
{
    CaromCushionForm *self = g_object_new(carom_cushion_form_get_type(), NULL);
    self->editor = editor;
    carom_editor_hide_on_edit(editor, self->message);
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
