#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

enum { READING_SECONDS = 3, OFFER_SECONDS = 20 };

struct _CaromToasts {
    GObject parent_instance;
    AdwToastOverlay *overlay; /* both are weak */
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(CaromToasts, carom_toasts, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    CaromToasts *self = CAROM_TOASTS(object);
    g_clear_weak_pointer(&self->overlay);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(carom_toasts_parent_class)->finalize(object);
}

static void carom_toasts_class_init(CaromToastsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void carom_toasts_init(CaromToasts *self G_GNUC_UNUSED)
{
}

CaromToasts *carom_toasts_new(AdwToastOverlay *overlay)
{
    CaromToasts *self = g_object_new(carom_toasts_get_type(), NULL);
    g_set_weak_pointer(&self->overlay, overlay);
    return self;
}

void carom_toasts_withdraw(CaromToasts *self)
{
    if (self->toast != NULL) {
        adw_toast_dismiss(self->toast);
    }
    g_clear_weak_pointer(&self->toast);
}

static void show(CaromToasts *self, const char *message, const char *label, const char *action,
                 guint seconds)
{
    if (self->overlay == NULL) {
        return;
    }
    carom_toasts_withdraw(self);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    AdwToast *toast =
        g_object_new(ADW_TYPE_TOAST, "title", markup, "button-label", label, "action-name", action,
                     "timeout", seconds, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->overlay, toast);
}

void carom_toasts_tell(CaromToasts *self, const char *message)
{
    show(self, message, NULL, NULL, READING_SECONDS);
}

void carom_toasts_offer(CaromToasts *self, const char *message, const char *label,
                        const char *action)
{
    show(self, message, label, action, OFFER_SECONDS);
}

/* It is not the newest message, so a later one only holds it up. */
static void offer_again(GObject *dialog, AdwToastOverlay *overlay)
{
    adw_toast_overlay_add_toast(overlay, g_object_steal_data(dialog, "offer"));
}

void carom_toasts_wait_for(CaromToasts *self, GtkWidget *dialog)
{
    AdwToast *offer = self->toast;
    if (offer != NULL && adw_toast_get_timeout(offer) == OFFER_SECONDS) {
        AdwToast *copy =
            g_object_new(ADW_TYPE_TOAST, "title", adw_toast_get_title(offer), "button-label",
                         adw_toast_get_button_label(offer), "action-name",
                         adw_toast_get_action_name(offer), "timeout", OFFER_SECONDS, NULL);
        g_object_set_data_full(G_OBJECT(dialog), "offer", copy, g_object_unref);
        g_signal_connect_object(dialog, "unrealize", G_CALLBACK(offer_again), self->overlay, 0);
        carom_toasts_withdraw(self);
    }
}

void carom_toasts_tell_of_edit(CaromToasts *self, const char *message)
{
    show(self, message, _("_Undo"), "win.undo", READING_SECONDS);
}

void carom_toasts_withdraw_undo(CaromToasts *self)
{
    if (self->toast != NULL && g_strcmp0(adw_toast_get_action_name(self->toast), "win.undo") == 0) {
        carom_toasts_withdraw(self);
    }
}
