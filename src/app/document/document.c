#include "app/document/document.h"

#include <glib/gi18n.h>

struct _CaromDocument {
    GObject parent_instance;
    Scene *scene;
    View view;
    bool modified;
};

G_DEFINE_FINAL_TYPE(CaromDocument, carom_document, G_TYPE_OBJECT)

static guint changed_signal, opened_signal;

static void carom_document_finalize(GObject *object)
{
    scene_unref(CAROM_DOCUMENT(object)->scene);
    G_OBJECT_CLASS(carom_document_parent_class)->finalize(object);
}

static void carom_document_class_init(CaromDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_document_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    opened_signal = g_signal_new("opened", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_document_init(CaromDocument *self)
{
    self->view = DEFAULT_VIEW;
}

CaromDocument *carom_document_new(Scene *scene)
{
    CaromDocument *self = g_object_new(carom_document_get_type(), NULL);
    self->scene = scene_ref(scene);
    return self;
}

Scene *carom_document_get_scene(CaromDocument *self)
{
    return self->scene;
}

char *carom_document_dup_title(CaromDocument *self)
{
    return g_strdup(self->scene->title != NULL ? self->scene->title : _("Untitled scene"));
}

bool carom_document_is_modified(CaromDocument *self)
{
    return self->modified;
}

static void take_scene(CaromDocument *self, Scene *scene, bool modified)
{
    g_autoptr(Scene) old G_GNUC_UNUSED = self->scene;
    self->scene = scene_ref(scene);
    self->modified = modified;
}

void carom_document_edit(CaromDocument *self, Scene *scene)
{
    take_scene(self, scene, true);
    g_signal_emit(self, changed_signal, 0);
}

void carom_document_open(CaromDocument *self, Scene *scene, GFile *file G_GNUC_UNUSED)
{
    take_scene(self, scene, false);
    g_signal_emit(self, opened_signal, 0);
    g_signal_emit(self, changed_signal, 0);
}

void carom_document_set_view(CaromDocument *self, View view)
{
    self->view = view;
}
