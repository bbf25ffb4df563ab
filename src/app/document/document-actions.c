#include "app/document/document-actions.h"

#include "scene/file.h"

#include <glib/gi18n.h>

void document_actions_install(CaromWindow *window G_GNUC_UNUSED)
{
}

void document_actions_open_file(CaromWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene = scene_load(file, &error);
    if (scene == NULL) {
        carom_window_alert(window, _("The Scene Cannot Be Opened"), error->message);
        return;
    }
    carom_document_open(carom_window_get_document(window), scene, file);
}

void document_actions_open_scene(CaromWindow *window, Scene *scene)
{
    carom_document_open(carom_window_get_document(window), scene, NULL);
}

void document_actions_recover(CaromWindow *window G_GNUC_UNUSED)
{
}
