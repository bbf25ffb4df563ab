/* Each run has a slot of two files: NAME.carom is the copy, and NAME holds its origin: the address
 * of the file that it belongs to, a newline, and that file's etag. The run keeps NAME locked, and
 * the system unlocks it when the run dies. */
#include "document/recovery.h"

#include "scene/file/file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

enum { DELAY_MS = 200 };

typedef struct {
    char *path; /* NULL until there is something to keep */
    int lock;
} Slot;

struct Recovery {
    CaromDocument *document;
    char *folder;
    guint timer;
    GThreadPool *writer; /* one thread, so that a slow disk never stalls a drag */
    GMutex mutex;        /* of the slot */
    Slot slot;
};

typedef struct {
    Scene *scene; /* NULL when nothing is unsaved */
    char *origin;
} Job;

static GFile *slot_dup_copy(const Slot *slot)
{
    g_autofree char *path = g_strconcat(slot->path, ".carom", NULL);
    return g_file_new_for_path(path);
}

static void slot_release(Slot *slot)
{
    g_close(slot->lock, NULL);
    g_clear_pointer(&slot->path, g_free);
}

static void slot_delete(Slot *slot)
{
    if (slot->path != NULL) {
        g_autoptr(GFile) copy = slot_dup_copy(slot);
        g_file_delete(copy, NULL, NULL);
        g_unlink(slot->path);
        slot_release(slot);
    }
}

static bool slot_lock(Slot *slot, const char *folder, const char *name, int flags)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int lock = g_open(path, O_RDWR | O_CLOEXEC | flags, 0600);
    if (lock < 0) {
        return false;
    }
    *slot = (Slot){g_steal_pointer(&path), lock};
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        slot_release(slot);
    }
    return slot->path != NULL;
}

static bool write_copy(Recovery *recovery, const Job *job)
{
    Slot *slot = &recovery->slot;
    g_autofree char *name = g_uuid_string_random();
    if (slot->path == NULL && (g_mkdir_with_parents(recovery->folder, 0700) != 0 ||
                               !slot_lock(slot, recovery->folder, name, O_CREAT))) {
        return false;
    }
    g_autoptr(GFile) copy = slot_dup_copy(slot);
    /* The origin is written in place, with its NUL: a new file would not have the lock. */
    return pwrite(slot->lock, job->origin, strlen(job->origin) + 1, 0) > 0 &&
           scene_save(job->scene, copy, NULL);
}

static void run_job(void *data, void *owner)
{
    g_autofree Job *job = data;
    Recovery *recovery = owner;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&recovery->mutex);
    if (job->scene == NULL) {
        slot_delete(&recovery->slot);
    } else if (!write_copy(recovery, job)) {
        g_message("Cannot keep a copy of unsaved work in %s", recovery->folder);
    }
    g_clear_pointer(&job->scene, scene_unref);
    g_free(job->origin);
}

static gboolean queue_job(void *data)
{
    Recovery *recovery = data;
    if (g_thread_pool_unprocessed(recovery->writer) > 0) {
        return G_SOURCE_CONTINUE;
    }
    Job *job = g_new0(Job, 1);
    if (carom_document_is_modified(recovery->document)) {
        GFile *file = carom_document_get_file(recovery->document);
        job->scene = carom_document_dup_whole(recovery->document);
        g_autofree char *address = file != NULL ? g_file_get_uri(file) : g_strdup("");
        job->origin = g_strconcat(address, "\n", carom_document_get_etag(recovery->document), NULL);
    }
    g_thread_pool_push(recovery->writer, job, NULL);
    recovery->timer = 0;
    return G_SOURCE_REMOVE;
}

static void schedule(Recovery *recovery)
{
    if (recovery->timer == 0) {
        recovery->timer = g_timeout_add(DELAY_MS, queue_job, recovery);
    }
}

Recovery *recovery_new(CaromDocument *document, const char *folder)
{
    Recovery *recovery = g_new0(Recovery, 1);
    recovery->document = g_object_ref(document);
    recovery->folder = g_strdup(folder);
    recovery->writer = g_thread_pool_new(run_job, recovery, 1, FALSE, NULL);
    g_mutex_init(&recovery->mutex);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(schedule), recovery);
    return recovery;
}

void recovery_free(Recovery *recovery)
{
    g_signal_handlers_disconnect_by_data(recovery->document, recovery);
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_thread_pool_free(recovery->writer, FALSE, TRUE);
    slot_delete(&recovery->slot);
    g_mutex_clear(&recovery->mutex);
    g_object_unref(recovery->document);
    g_free(recovery->folder);
    g_free(recovery);
}

/* Locks the slot of a dead run and reads it. A copy that cannot be read, perhaps a newer version's,
 * is left where it is. */
static Scene *claim_slot(Slot *slot, const char *folder, const char *name, char **origin)
{
    if (g_str_has_suffix(name, ".carom") || !slot_lock(slot, folder, name, 0)) {
        return NULL;
    }
    g_autoptr(GFile) copy = slot_dup_copy(slot);
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) scene = scene_load(copy, &error);
    if (scene == NULL || !g_file_get_contents(slot->path, origin, NULL, NULL)) {
        const bool is_empty = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
        (is_empty ? slot_delete : slot_release)(slot);
        return NULL;
    }
    return g_steal_pointer(&scene);
}

static Scene *claim_any_slot(Slot *slot, const char *path, char **origin)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *name = NULL;
    Scene *scene = NULL;
    while (scene == NULL && folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
        scene = claim_slot(slot, path, name, origin);
    }
    return scene;
}

bool recovery_is_waiting(const Recovery *recovery)
{
    Slot slot = {0};
    g_autofree char *origin = NULL;
    g_autoptr(Scene) scene = claim_any_slot(&slot, recovery->folder, &origin);
    if (scene != NULL) {
        slot_release(&slot);
    }
    return scene != NULL;
}

bool recovery_restore(Recovery *recovery)
{
    Slot slot = {0};
    g_autofree char *origin = NULL;
    g_autoptr(Scene) scene = claim_any_slot(&slot, recovery->folder, &origin);
    if (scene == NULL) {
        return false;
    }
    g_mutex_lock(&recovery->mutex);
    slot_delete(&recovery->slot);
    recovery->slot = slot;
    g_mutex_unlock(&recovery->mutex);
    g_auto(GStrv) lines = g_strsplit(origin, "\n", 2);
    g_autoptr(GFile) file =
        lines[0] != NULL && *lines[0] != '\0' ? g_file_new_for_uri(lines[0]) : NULL;
    carom_document_open_unsaved(recovery->document, scene, file, file != NULL ? lines[1] : NULL);
    return true;
}
