#include "app/widgets/message.h"

#include "app/widgets/widgets.h"

struct _CaromMessage {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkWidget *field; /* weak; or NULL */
};

G_DEFINE_FINAL_TYPE(CaromMessage, carom_message, ADW_TYPE_BIN)

void carom_message_show(CaromMessage *self, const char *text)
{
    if (self->field != NULL) {
        gtk_widget_remove_css_class(self->field, "error");
        widgets_describe(self->field, "");
        g_clear_weak_pointer(&self->field);
    }
    gtk_label_set_text(self->label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

void carom_message_blame(CaromMessage *self, GtkWidget *field, const char *text)
{
    carom_message_show(self, text);
    g_set_weak_pointer(&self->field, field);
    gtk_widget_add_css_class(field, "error");
    widgets_describe(field, text);
    widgets_announce(field, text);
}

void carom_message_withdraw(CaromMessage *self, GtkWidget *field)
{
    if (self->field == NULL || self->field == field) {
        carom_message_show(self, NULL);
    }
}

static void finalize(GObject *object)
{
    g_clear_weak_pointer(&CAROM_MESSAGE(object)->field);
    G_OBJECT_CLASS(carom_message_parent_class)->finalize(object);
}

static void carom_message_class_init(CaromMessageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void carom_message_init(CaromMessage *self)
{
    self->label =
        g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->label), "message");
    g_object_set(self, "child", self->label, "visible", FALSE, NULL);
}

CaromMessage *carom_message_new(void)
{
    return g_object_new(carom_message_get_type(), NULL);
}
