/* Each document of a run has a slot of two files: NAME.carom is the copy, and NAME holds its
 * origin: the address of the file that it belongs to, a newline, and that file's etag. The run
 * keeps NAME locked, and the system unlocks it when the run dies. */
#include "document/recovery.h"

#include "base/system.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define COPY_SUFFIX ".carom"

enum { DELAY_MS = 200, MAX_ORIGIN_LENGTH = 1 << 14 };

typedef struct {
    char *path; /* NULL until there is something to keep */
    int lock;
} RecoveryFile;

struct Recovery {
    CaromDocument *document;
    char *folder;
    RecoveryFailed failed;
    void *data;
    bool failing; /* the writer's */
    guint timer;
    GThreadPool *writer; /* one thread, so that a slow disk never stalls a drag */
    GMutex mutex;        /* of the slot */
    RecoveryFile slot;
};

typedef struct {
    Content content; /* none when nothing is unsaved */
    char *origin;
} RecoveryJob;

static char *slot_dup_copy_path(const RecoveryFile *slot)
{
    return g_strconcat(slot->path, COPY_SUFFIX, NULL);
}

static void slot_release(RecoveryFile *slot)
{
    g_close(slot->lock, NULL);
    g_clear_pointer(&slot->path, g_free);
}

static void slot_delete(RecoveryFile *slot)
{
    if (slot->path != NULL) {
        g_autofree char *copy = slot_dup_copy_path(slot);
        g_autofree char *origin = g_strdup(slot->path);
        g_unlink(copy);
        slot_release(slot); /* Windows removes no file that is open */
        g_unlink(origin);
    }
}

static bool slot_lock(RecoveryFile *slot, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int lock = g_open(path, O_RDWR | O_CREAT | SYSTEM_OPEN_FLAGS, 0600);
    if (lock < 0) {
        return false;
    }
    *slot = (RecoveryFile){g_steal_pointer(&path), lock};
    if (!system_lock_file(lock)) {
        slot_release(slot);
    }
    return slot->path != NULL;
}

static bool write_text(const char *path, const char *text)
{
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, NULL);
}

bool recovery_leave(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, COPY_SUFFIX, NULL);
    return g_mkdir_with_parents(folder, 0700) == 0 && write_text(path, text);
}

static bool write_copy(Recovery *recovery, const RecoveryJob *job)
{
    RecoveryFile *slot = &recovery->slot;
    g_autofree char *name = g_uuid_string_random();
    if (slot->path == NULL && (g_mkdir_with_parents(recovery->folder, 0700) != 0 ||
                               !slot_lock(slot, recovery->folder, name))) {
        return false;
    }
    g_autofree char *copy = slot_dup_copy_path(slot);
    g_autofree char *text = content_to_text(job->content);
    /* The origin is written in place, with its NUL: a new file would not have the lock. */
    const size_t length = strlen(job->origin) + 1;
    return lseek(slot->lock, 0, SEEK_SET) == 0 &&
           (size_t)write(slot->lock, job->origin, length) == length && write_text(copy, text);
}

static gboolean report_failure(void *data)
{
    const Recovery *recovery = data;
    recovery->failed(recovery->data);
    return G_SOURCE_REMOVE;
}

static void run_job(void *data, void *owner)
{
    g_autofree RecoveryJob *job = data;
    Recovery *recovery = owner;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&recovery->mutex);
    const bool failing = job->content.data != NULL && !write_copy(recovery, job);
    if (failing && !recovery->failing) {
        g_idle_add(report_failure, recovery);
    } else if (job->content.data == NULL) {
        slot_delete(&recovery->slot);
    }
    recovery->failing = failing;
    content_clear(&job->content);
    g_free(job->origin);
}

static gboolean queue_job(void *data)
{
    Recovery *recovery = data;
    if (g_thread_pool_unprocessed(recovery->writer) > 0) {
        return G_SOURCE_CONTINUE;
    }
    RecoveryJob *job = g_new0(RecoveryJob, 1);
    if (carom_document_is_modified(recovery->document)) {
        GFile *file = carom_document_get_file(recovery->document);
        job->content = carom_document_dup_whole(recovery->document);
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

Recovery *recovery_new(CaromDocument *document, const char *folder, RecoveryFailed failed,
                       void *data)
{
    Recovery *recovery = g_new0(Recovery, 1);
    recovery->document = g_object_ref(document);
    recovery->folder = g_strdup(folder);
    recovery->failed = failed;
    recovery->data = data;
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
    while (g_idle_remove_by_data(recovery)) {
    }
    slot_delete(&recovery->slot);
    g_mutex_clear(&recovery->mutex);
    g_object_unref(recovery->document);
    g_free(recovery->folder);
    g_free(recovery);
}

/* Deletes what dead runs left half done: the temporary file of a copy, or an origin with no copy.
 */
static void sweep(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *entry = NULL;
    while (folder != NULL && (entry = g_dir_read_name(folder)) != NULL) {
        const char *suffix = strstr(entry, COPY_SUFFIX ".");
        g_autofree char *name = suffix != NULL ? g_strndup(entry, suffix - entry) : g_strdup(entry);
        RecoveryFile slot = {0};
        if (g_str_has_suffix(entry, COPY_SUFFIX) || !slot_lock(&slot, path, name)) {
            continue;
        }
        if (suffix != NULL) {
            g_autofree char *temporary = g_build_filename(path, entry, NULL);
            g_unlink(temporary);
        }
        g_autofree char *copy = slot_dup_copy_path(&slot);
        (g_file_test(copy, G_FILE_TEST_EXISTS) ? slot_release : slot_delete)(&slot);
    }
}

/* Locks the slot of a dead run and reads its copy. One that cannot be read, perhaps a newer
 * version's, or that is of another kind, is left where it is. */
static Content claim_slot(RecoveryFile *slot, const Recovery *recovery)
{
    const char *path = recovery->folder;
    sweep(path);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *entry = NULL;
    while (folder != NULL && (entry = g_dir_read_name(folder)) != NULL) {
        if (!g_str_has_suffix(entry, COPY_SUFFIX)) {
            continue;
        }
        g_autofree char *name = g_strndup(entry, strlen(entry) - strlen(COPY_SUFFIX));
        if (slot_lock(slot, path, name)) {
            g_autoptr(GFile) copy = g_file_new_build_filename(path, entry, NULL);
            Content content = content_load(copy, NULL);
            if (content.data != NULL &&
                content.kind == carom_document_get_content(recovery->document).kind) {
                return content;
            }
            content_clear(&content);
            slot_release(slot);
        }
    }
    return (Content){0};
}

/* NULL for work that has no file, or whose origin is damaged. It is read through the lock's own
 * descriptor, since a network file system may refuse any other. */
static GFile *slot_read_origin(const RecoveryFile *slot, char **etag)
{
    g_autofree char *origin = g_malloc0(MAX_ORIGIN_LENGTH + 1);
    char *newline = read(slot->lock, origin, MAX_ORIGIN_LENGTH) > 0 ? strchr(origin, '\n') : NULL;
    if (newline == NULL) {
        return NULL;
    }
    *newline = '\0';
    if (!g_uri_is_valid(origin, G_URI_FLAGS_NONE, NULL)) {
        return NULL;
    }
    g_autoptr(GFile) file = g_file_new_for_uri(origin);
    if (!g_file_has_parent(file, NULL)) {
        return NULL;
    }
    *etag = g_strdup(newline + 1);
    return g_steal_pointer(&file);
}

bool recovery_is_waiting(const Recovery *recovery)
{
    RecoveryFile slot = {0};
    g_auto(Content) content = claim_slot(&slot, recovery);
    if (content.data != NULL) {
        slot_release(&slot);
    }
    return content.data != NULL;
}

bool recovery_restore(Recovery *recovery)
{
    RecoveryFile slot = {0};
    g_auto(Content) content = claim_slot(&slot, recovery);
    if (content.data == NULL) {
        return false;
    }
    g_autofree char *etag = NULL;
    g_autoptr(GFile) file = slot_read_origin(&slot, &etag);
    g_mutex_lock(&recovery->mutex);
    slot_delete(&recovery->slot);
    recovery->slot = slot;
    g_mutex_unlock(&recovery->mutex);
    carom_document_open_unsaved(recovery->document, content.data, file, etag);
    return true;
}
