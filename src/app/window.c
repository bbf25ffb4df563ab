#include "app/window.h"

#include "app/document/document-actions.h"
#include "app/export/export-actions.h"
#include "app/problem/problem-dialog.h"
#include "app/setup/setup-view.h"
#include "app/theme.h"

#include <glib/gi18n.h>

struct _CaromWindow {
    AdwApplicationWindow parent_instance;
    CaromDocument *document;
    GMenu *recent_menu;
    AdwToastOverlay *toasts;
    GtkStack *views;
    AdwBin *setup_page;
};

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static void ask_for_problem(GtkWidget *window, const char *name G_GNUC_UNUSED,
                            GVariant *parameter G_GNUC_UNUSED)
{
    problem_dialog_present(CAROM_WINDOW(window));
}

static void carom_window_dispose(GObject *object)
{
    g_clear_object(&CAROM_WINDOW(object)->document);
    G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
}

static void carom_window_class_init(CaromWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = carom_window_dispose;
    gtk_widget_class_install_action(widget_class, "win.problem", NULL, ask_for_problem);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, views);
    gtk_widget_class_bind_template_child(widget_class, CaromWindow, setup_page);
}

static void carom_window_init(CaromWindow *self)
{
    g_autoptr(Scene) opening = scene_new_opening();
    carom_theme_get();
    self->document = carom_document_new(opening);
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->setup_page, carom_setup_view_new(self->document));
    g_autoptr(GPropertyAction) view =
        g_property_action_new("view", self->views, "visible-child-name");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(view));
}

CaromWindow *carom_window_new(GtkApplication *application)
{
    CaromWindow *self = g_object_new(carom_window_get_type(), "application", application, NULL);
    document_actions_install(self);
    export_actions_install(self);
    return self;
}

CaromDocument *carom_window_get_document(CaromWindow *self)
{
    return self->document;
}

GMenu *carom_window_get_recent_menu(CaromWindow *self)
{
    return self->recent_menu;
}

void carom_window_show_view(CaromWindow *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->views, name);
}

void carom_window_show_problem(CaromWindow *self, const Problem *problem G_GNUC_UNUSED)
{
    carom_window_show_view(self, "explore");
}

void carom_window_tell(CaromWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

void carom_window_alert(CaromWindow *self, const char *heading, const char *cause)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, cause);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}
