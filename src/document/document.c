#include "document/document.h"

#include "document/undo.h"
#include "scene/engine-choice.h"
#include "scene/file/file.h"

struct _CaromDocument {
    GObject parent_instance;
    ContentKind kind;
    Undo *undo;
    Content saved; /* none when no version in the history is what the file holds */
    GFile *file;
    char *etag;
    DisplayOptions display;
    bool has_display;
    bool continuing;
};

G_DEFINE_FINAL_TYPE(CaromDocument, carom_document, G_TYPE_OBJECT)

static guint changed_signal, opened_signal;

static void carom_document_finalize(GObject *object)
{
    CaromDocument *self = CAROM_DOCUMENT(object);
    undo_free(self->undo);
    content_clear(&self->saved);
    g_clear_object(&self->file);
    g_free(self->etag);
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

static void carom_document_init(CaromDocument *self G_GNUC_UNUSED)
{
}

static void announce_change(CaromDocument *self)
{
    self->continuing = false;
    g_signal_emit(self, changed_signal, 0);
}

static void mark_saved(CaromDocument *self, GFile *file, const char *etag, bool saved)
{
    g_set_object(&self->file, file);
    g_free(self->etag);
    self->etag = g_strdup(etag);
    content_clear(&self->saved);
    if (saved) {
        self->saved = content_ref(undo_get_content(self->undo));
    }
}

static void open_content(CaromDocument *self, void *data, GFile *file, const char *etag, bool saved)
{
    g_autoptr(Undo) old G_GNUC_UNUSED = self->undo;
    self->undo = undo_new((Content){self->kind, data});
    const Scene *scene = carom_document_get_scene(self);
    if (scene != NULL) {
        self->display = scene->display;
        self->has_display = scene->has_display;
    }
    mark_saved(self, file, etag, saved);
    g_signal_emit(self, opened_signal, 0);
    announce_change(self);
}

CaromDocument *carom_document_new(ContentKind kind, void *data)
{
    CaromDocument *self = g_object_new(carom_document_get_type(), NULL);
    self->kind = kind;
    open_content(self, data, NULL, NULL, true);
    return self;
}

void carom_document_open(CaromDocument *self, void *data, GFile *file, const char *etag)
{
    open_content(self, data, file, etag, true);
}

void carom_document_open_unsaved(CaromDocument *self, void *data, GFile *file, const char *etag)
{
    open_content(self, data, file, etag, false);
}

Content carom_document_get_content(CaromDocument *self)
{
    return undo_get_content(self->undo);
}

Scene *carom_document_get_scene(CaromDocument *self)
{
    return self->kind == CONTENT_SCENE ? undo_get_content(self->undo).data : NULL;
}

Problem *carom_document_get_problem(CaromDocument *self)
{
    return self->kind == CONTENT_PROBLEM ? undo_get_content(self->undo).data : NULL;
}

GFile *carom_document_get_file(CaromDocument *self)
{
    return self->file;
}

const char *carom_document_get_etag(CaromDocument *self)
{
    return self->etag;
}

bool carom_document_is_outdated(CaromDocument *self)
{
    g_autofree char *etag = self->file != NULL ? file_dup_etag(self->file) : NULL;
    return etag != NULL && g_strcmp0(etag, self->etag) != 0;
}

char *carom_document_dup_title(CaromDocument *self)
{
    const char *title = content_get_title(undo_get_content(self->undo));
    if (title != NULL || self->file == NULL) {
        const char *untitled = content_get_words(self->kind)->untitled;
        return g_strdup(title != NULL ? title : g_dpgettext2(NULL, "title", untitled));
    }
    g_autofree char *name = g_file_get_basename(self->file);
    return g_filename_display_name(name);
}

bool carom_document_is_modified(CaromDocument *self)
{
    return undo_get_content(self->undo).data != self->saved.data;
}

void carom_document_edit(CaromDocument *self, void *data)
{
    undo_push(self->undo, (Content){self->kind, data}, false);
    announce_change(self);
}

void carom_document_continue_edit(CaromDocument *self, void *data)
{
    undo_push(self->undo, (Content){self->kind, data}, self->continuing);
    self->continuing = true;
    g_signal_emit(self, changed_signal, 0);
}

void carom_document_end_edit(CaromDocument *self)
{
    self->continuing = false;
}

bool carom_document_can_step(CaromDocument *self, int step)
{
    return undo_can_step(self->undo, step);
}

void carom_document_step(CaromDocument *self, int step)
{
    undo_step(self->undo, step);
    announce_change(self);
}

void carom_document_set_display(CaromDocument *self, DisplayOptions display)
{
    self->display = display;
    self->has_display = true;
}

Content carom_document_dup_whole(CaromDocument *self)
{
    if (self->kind != CONTENT_SCENE) {
        return content_ref(undo_get_content(self->undo));
    }
    Scene *whole = scene_copy(carom_document_get_scene(self));
    whole->display = scene_fit_display(whole, self->display); /* or the file would not open */
    whole->has_display = self->has_display;
    return (Content){CONTENT_SCENE, whole};
}

bool carom_document_save(CaromDocument *self, GFile *file, GError **error)
{
    g_auto(Content) whole = carom_document_dup_whole(self);
    if (!content_save(whole, file, error)) {
        return false;
    }
    g_autofree char *etag = file_dup_etag(file);
    mark_saved(self, file, etag, true);
    announce_change(self);
    return true;
}
