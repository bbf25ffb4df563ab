#include "app/setup/forms/arrange-form.h"

#include "app/widgets/number-entry.h"
#include "scene/edit/arrange.h"
#include "scene/limits.h"

enum { ARRANGEMENTS = ARRANGE_GAS + 1 };

G_DECLARE_FINAL_TYPE(CaromArrangeForm, carom_arrange_form, CAROM, ARRANGE_FORM, GtkPopover)

struct _CaromArrangeForm {
    GtkPopover parent_instance;
    CaromNumberEntry *row_count, *rack_count, *gas_count;
    CaromMessage *message;
    uint32_t counts[ARRANGEMENTS];
    CaromEditor *editor;
};

G_DEFINE_FINAL_TYPE(CaromArrangeForm, carom_arrange_form, GTK_TYPE_POPOVER)

static bool take_count(void *owner, int arrangement, double count, GError **error)
{
    CaromArrangeForm *self = owner;
    if (!limit_check(LIMIT_BALL_COUNT, count, error)) {
        return false;
    }
    self->counts[arrangement] = (uint32_t)count;
    return true;
}

static void arrange(CaromArrangeForm *self, Arrangement chosen)
{
    if (!number_entry_commit_focused(GTK_WIDGET(self))) {
        return;
    }
    g_autoptr(GError) error = NULL;
    const Scene *scene = carom_editor_get_scene(self->editor);
    if (carom_editor_apply(self->editor, scene_new_arranged(scene, chosen, self->counts[chosen],
                                                            g_random_int(), &error))) {
        carom_editor_select(self->editor, 0);
        gtk_popover_popdown(GTK_POPOVER(self));
    }
    carom_message_show(self->message, error != NULL ? error->message : NULL);
}

static void arrange_row(CaromArrangeForm *self)
{
    arrange(self, ARRANGE_ROW);
}

static void arrange_rack(CaromArrangeForm *self)
{
    arrange(self, ARRANGE_RACK);
}

static void arrange_gas(CaromArrangeForm *self)
{
    arrange(self, ARRANGE_GAS);
}

static void offer_count(CaromArrangeForm *self, CaromNumberEntry *entry, Arrangement arrangement,
                        uint32_t count)
{
    self->counts[arrangement] = count;
    carom_number_entry_set_role(
        entry, (NumberRole){MEASURE_PLAIN, self->message, take_count, self, (int)arrangement});
    carom_number_entry_set_value(entry, count);
}

static void carom_arrange_form_class_init(CaromArrangeFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/arrange-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromArrangeForm, row_count);
    gtk_widget_class_bind_template_child(widget_class, CaromArrangeForm, rack_count);
    gtk_widget_class_bind_template_child(widget_class, CaromArrangeForm, gas_count);
    gtk_widget_class_bind_template_child(widget_class, CaromArrangeForm, message);
    gtk_widget_class_bind_template_callback(widget_class, arrange_row);
    gtk_widget_class_bind_template_callback(widget_class, arrange_rack);
    gtk_widget_class_bind_template_callback(widget_class, arrange_gas);
}

static void carom_arrange_form_init(CaromArrangeForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    offer_count(self, self->row_count, ARRANGE_ROW, 5);
    offer_count(self, self->rack_count, ARRANGE_RACK, 16);
    offer_count(self, self->gas_count, ARRANGE_GAS, 100);
}

GtkWidget *arrange_form_new(CaromEditor *editor)
{
    CaromArrangeForm *self = g_object_new(carom_arrange_form_get_type(), NULL);
    self->editor = editor;
    return GTK_WIDGET(self);
}
