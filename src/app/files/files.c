#include "app/files/files.h"

#include "app/files/chooser.h"
#include "app/files/recent.h"
#include "app/lessons/own-lessons.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/number-entry.h"
#include "app/widgets/settings.h"
#include "document/recovery.h"
#include "measure/read/data-file.h"
#include "problem/problem-file.h"
#include "scene/edit/edit.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>
#include <string.h>

/* What waits for the unsaved work to be dealt with. */
typedef struct {
    bool close, recover; /* these go through the documents in turn, from the content's kind on */
    Content content;     /* to open, or none. It is the work of its kind that is at stake. */
    GFile *file;
    char *etag;
    bool unsaved; /* the content is not what the file holds */
    bool set_up;  /* Set Up is to be shown */
} Pending;

struct Files {
    GtkWindow *window;
    CaromToasts *toasts;
    CaromDocument *documents[CONTENT_KIND_COUNT], *front;
    CaromDocument *document;                  /* the one that is being saved or replaced */
    Recovery *recoveries[CONTENT_KIND_COUNT]; /* NULL once the window may close */
    Pending pending;

    GFile *misfit; /* while the user is asked about moving its balls apart */
};

static void pending_clear(Pending *pending)
{
    content_clear(&pending->content);
    g_clear_object(&pending->file);
    g_free(pending->etag);
    *pending = (Pending){0};
}

static gboolean close_window(void *window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static void end_recoveries(Files *files)
{
    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        g_clear_pointer(&files->recoveries[kind], recovery_free);
    }
}

/* The first kind from `kind` on that has work to recover, or else CONTENT_KIND_COUNT. */
static ContentKind find_waiting(const Files *files, ContentKind kind)
{
    while (kind < CONTENT_KIND_COUNT && !recovery_is_waiting(files->recoveries[kind])) {
        kind++;
    }
    return kind;
}

/* The same for a document with unsaved work. */
static ContentKind find_modified(const Files *files, ContentKind kind)
{
    while (kind < CONTENT_KIND_COUNT && !carom_document_is_modified(files->documents[kind])) {
        kind++;
    }
    return kind;
}

static void start_pending(Files *files, Pending pending);

static void recover(Files *files, ContentKind kind)
{
    if (!recovery_restore(files->recoveries[kind])) {
        return;
    }
    const ContentKind next = find_waiting(files, kind + 1);
    if (next < CONTENT_KIND_COUNT) {
        start_pending(files, (Pending){.recover = true, .content.kind = next});
    } else if (find_waiting(files, 0) < CONTENT_KIND_COUNT) {
        carom_toasts_offer(files->toasts,
                           _("Unsaved work was recovered, and another window left more"),
                           _("_Recover"), "win.recover");
    } else {
        carom_toasts_tell(files->toasts, _("Unsaved work from last time was recovered"));
    }
}

static void go_on_closing(Files *files, ContentKind kind)
{
    const ContentKind next = find_modified(files, kind + 1);
    if (next < CONTENT_KIND_COUNT) {
        start_pending(files, (Pending){.close = true, .content.kind = next});
        return;
    }
    end_recoveries(files);
    /* Not at once: the dialog that is answering would be destroyed while it runs. */
    g_idle_add_full(G_PRIORITY_HIGH, close_window, g_object_ref(files->window), g_object_unref);
}

static void warn_of_no_copy(void *data)
{
    const Files *files = data;
    carom_toasts_offer(files->toasts, _("No recovery copy can be kept. Is the disk full?"),
                       _("_Save"), "win.save");
}

static void remember(Files *files, GFile *file)
{
    recent_add(file);
    if (files->document == files->documents[CONTENT_SCENE]) {
        own_lessons_note(file, carom_document_get_scene(files->document));
    }
}

static void run_pending(Files *files)
{
    Pending pending = files->pending;
    files->pending = (Pending){0};
    if (pending.content.data != NULL) {
        (pending.unsaved ? carom_document_open_unsaved : carom_document_open)(
            files->document, pending.content.data, pending.file, pending.etag);
    }
    if (pending.recover) {
        recover(files, pending.content.kind);
    }
    if (pending.file != NULL) {
        remember(files, pending.file);
    }
    if (pending.set_up) {
        gtk_widget_activate_action(GTK_WIDGET(files->window), "win.view", "s", "setup");
    }
    if (pending.close) {
        go_on_closing(files, pending.content.kind);
    }
    pending_clear(&pending);
}

static void report(Files *files, const char *heading, GFile *file, const GError *error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *cause = g_strdup_printf("%s\n\n%s", name, error->message);
    dialogs_alert(files->window, heading, cause);
}

static bool commit_typing(Files *files)
{
    return number_entry_commit_focused(GTK_WIDGET(files->window));
}

/* ---- Saving ---- */

static const ContentWords *get_words(const Files *files)
{
    return content_get_words(carom_document_get_content(files->document).kind);
}

static void save_to(void *data, GFile *file)
{
    Files *files = data;
    g_autoptr(GError) error = NULL;
    if (!carom_document_save(files->document, file, &error)) {
        report(files, _(get_words(files)->not_saved), file, error);
        return;
    }
    remember(files, file);
    carom_toasts_tell(files->toasts, _(get_words(files)->saved));
    if (files->pending.file != NULL && g_file_equal(files->pending.file, file)) {
        pending_clear(&files->pending); /* it would open what the file held before */
    }
    run_pending(files);
}

static void save_as(Files *files)
{
    g_autofree char *title = carom_document_dup_title(files->document);
    chooser_save(files->window, _(get_words(files)->save), carom_document_get_file(files->document),
                 title, save_to, files);
}

static void save_over(Files *files)
{
    save_to(files, carom_document_get_file(files->document));
}

static void save(Files *files)
{
    GFile *file = carom_document_get_file(files->document);
    if (file == NULL) {
        save_as(files);
    } else if (carom_document_is_outdated(files->document)) {
        g_autofree char *name = g_file_get_parse_name(file);
        g_autofree char *body = g_strdup_printf(
            _("“%s” has been changed outside this window. Replacing it loses those changes."),
            name);
        dialogs_ask(files->window, (Question){.heading = _("The File Has Changed"),
                                              .body = body,
                                              .usual = {_("Save _As…"), G_CALLBACK(save_as)},
                                              .lossy = {_("_Replace"), G_CALLBACK(save_over)},
                                              .data = files});
    } else {
        save_over(files);
    }
}

static void save_what_is_shown(Files *files, void (*save_document)(Files *))
{
    pending_clear(&files->pending); /* one that was cancelled */
    if (commit_typing(files)) {
        files->document = files->front;
        save_document(files);
    }
}

/* ---- Opening ---- */

/* Takes the references that `pending` holds. */
static void start_pending(Files *files, Pending pending)
{
    pending_clear(&files->pending);
    files->pending = pending;
    files->document = files->documents[pending.content.kind];
    commit_typing(files);
    if (!carom_document_is_modified(files->document)) {
        run_pending(files);
        return;
    }
    g_autofree char *title = carom_document_dup_title(files->document);
    g_autofree char *excerpt = input_dup_excerpt(title);
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), excerpt);
    dialogs_ask(files->window, (Question){.heading = _("Save Changes?"),
                                          .body = body,
                                          .usual = {_("_Save"), G_CALLBACK(save)},
                                          .lossy = {_("_Discard"), G_CALLBACK(run_pending)},
                                          .data = files});
}

static void open_apart(Files *files)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *etag = file_dup_etag(files->misfit);
    g_autoptr(Scene) draft = scene_load_draft(files->misfit, &error);
    Scene *scene = draft != NULL ? scene_new_apart(draft, &error) : NULL;
    if (scene == NULL) {
        report(files, _("The Scene Cannot Be Opened"), files->misfit, error);
        return;
    }
    start_pending(files, (Pending){.content = {CONTENT_SCENE, scene},
                                   .file = g_steal_pointer(&files->misfit),
                                   .etag = g_steal_pointer(&etag),
                                   .unsaved = true,
                                   .set_up = true});
}

static void ask_to_move_apart(Files *files, GFile *file, const char *cause)
{
    /* Translators: %s is a sentence such as "Ball 1 and ball 2 overlap by 0.1 m." */
    g_autofree char *body =
        g_strdup_printf(_("%s Carom can move the balls until they fit. The file changes only if "
                          "you save it."),
                        cause);
    g_set_object(&files->misfit, file);
    dialogs_ask(files->window, (Question){.heading = _("The Balls Do Not Fit"),
                                          .body = body,
                                          .usual = {_("_Move Apart"), G_CALLBACK(open_apart)},
                                          .data = files});
}

/* A damaged scene is still a scene, if its name says so. */
static bool is_lab_file(GFile *file, const char *address)
{
    g_autoptr(GFileInputStream) raw =
        g_str_has_suffix(address, ".carom") ? NULL : g_file_read(file, NULL, NULL);
    g_autoptr(GInputStream) stream =
        raw != NULL ? g_buffered_input_stream_new(G_INPUT_STREAM(raw)) : NULL;
    return stream != NULL && data_file_is_table(G_BUFFERED_INPUT_STREAM(stream));
}

void files_open(Files *files, GFile *file)
{
    g_autofree char *address = g_file_get_uri(file);
    if (is_lab_file(file, address)) {
        gtk_widget_activate_action(GTK_WIDGET(files->window), "win.open-data", "s", address);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *etag = file_dup_etag(file);
    const Content content = content_load(file, &error);
    if (content.data != NULL) {
        start_pending(files, (Pending){.content = content,
                                       .file = g_object_ref(file),
                                       .etag = g_steal_pointer(&etag)});
    } else if (g_error_matches(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT)) {
        ask_to_move_apart(files, file, error->message);
    } else {
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
            recent_remove(file);
        }
        report(files, _(content_get_words(content.kind)->not_opened), file, error);
    }
}

void files_open_content(Files *files, ContentKind kind, void *data, bool unsaved)
{
    start_pending(files,
                  (Pending){.content = content_ref((Content){kind, data}), .unsaved = unsaved});
}

void files_set_up_scene(Files *files, Scene *scene, bool unsaved)
{
    start_pending(files, (Pending){.content = {CONTENT_SCENE, scene_ref(scene)},
                                   .unsaved = unsaved,
                                   .set_up = true});
}

void files_recover(Files *files)
{
    const ContentKind kind = find_waiting(files, 0);
    if (kind < CONTENT_KIND_COUNT) {
        start_pending(files, (Pending){.recover = true, .content.kind = kind});
    }
}

void files_offer_recovery(Files *files)
{
    if (find_waiting(files, 0) < CONTENT_KIND_COUNT) {
        carom_toasts_offer(files->toasts, _("There is unsaved work from last time"), _("_Recover"),
                           "win.recover");
    }
}

static char *dup_recovery_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "carom", "unsaved", NULL);
}

/* One with unsaved changes joins the work that waits to be recovered, so that the setting is
 * emptied only once it is safe. */
void files_take_last_problem(Files *files)
{
    g_autofree char *folder = dup_recovery_folder();
    g_autofree char *facts = NULL;
    gboolean unsaved = FALSE;
    g_settings_get(settings_get(), "last-problem", "(sb)", &facts, &unsaved);
    g_autofree char *text = g_strdup_printf("{\"format\": 2, \"problem\": %s}", facts);
    g_autoptr(Problem) problem = problem_parse(text, strlen(text), NULL);
    if (problem == NULL || (unsaved && !recovery_leave(folder, "last-problem", text))) {
        return;
    }
    if (!unsaved) {
        carom_document_open(files->documents[CONTENT_PROBLEM], problem, NULL, NULL);
    }
    g_settings_reset(settings_get(), "last-problem");
}

/* ---- The actions ---- */

static void activate_new(Files *files)
{
    g_autoptr(Scene) scene = scene_new_plain();
    files_set_up_scene(files, scene, false);
}

/* One that has no file is cleared by an edit, which needs no question since it can be undone. */
static void activate_new_problem(Files *files)
{
    g_autoptr(Problem) problem = problem_new(2);
    problem_add_stage(problem, (Stage){STAGE_BOUNCE, 2, {0, 1}, false});
    CaromDocument *document = files->documents[CONTENT_PROBLEM];
    if (carom_document_get_file(document) != NULL) {
        files_open_content(files, CONTENT_PROBLEM, problem, false);
    } else {
        carom_document_edit(document, problem);
    }
}

static void open_chosen(void *files, GFile *file)
{
    files_open(files, file);
}

static void activate_open(Files *files)
{
    chooser_open_scene(files->window, open_chosen, files);
}

static void activate_open_recent(Files *files, GVariant *address)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(address, NULL));
    files_open(files, file);
}

static void activate_open_lesson(Files *files, GVariant *id)
{
    start_pending(files,
                  (Pending){.content = content_load_lesson(g_variant_get_string(id, NULL), NULL)});
}

static void activate_save(Files *files)
{
    save_what_is_shown(files, save);
}

static void activate_save_as(Files *files)
{
    save_what_is_shown(files, save_as);
}

/* A value still being typed is taken first, so that it is what gets undone. */
static void step(Files *files, int direction)
{
    if (commit_typing(files) && carom_document_can_step(files->front, direction)) {
        carom_document_step(files->front, direction);
    }
}

static void activate_undo(Files *files)
{
    step(files, -1);
}

static void activate_redo(Files *files)
{
    step(files, +1);
}

static void enable_steps(Files *files)
{
    actions_enable(files->window, "undo", carom_document_can_step(files->front, -1));
    actions_enable(files->window, "redo", carom_document_can_step(files->front, +1));
}

void files_set_front(Files *files, CaromDocument *document)
{
    files->front = document;
    enable_steps(files);
}

static gboolean hold_close(Files *files)
{
    commit_typing(files);
    const ContentKind kind = find_modified(files, 0);
    if (files->recoveries[0] != NULL && kind < CONTENT_KIND_COUNT) {
        start_pending(files, (Pending){.close = true, .content.kind = kind});
        return GDK_EVENT_STOP;
    }
    end_recoveries(files);
    return GDK_EVENT_PROPAGATE;
}

static gboolean take_drop(Files *files, const GValue *value)
{
    files_open(files, g_value_get_object(value));
    return TRUE;
}

Files *files_new(GtkWindow *window, CaromToasts *toasts,
                 CaromDocument *const documents[CONTENT_KIND_COUNT])
{
    g_autofree char *folder = dup_recovery_folder();
    Files *files = g_new(Files, 1);
    *files = (Files){window, toasts, .front = documents[CONTENT_SCENE]};
    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        files->documents[kind] = documents[kind];
        files->recoveries[kind] = recovery_new(documents[kind], folder, warn_of_no_copy, files);
        g_signal_connect_swapped(documents[kind], "changed", G_CALLBACK(enable_steps), files);
    }

    actions_add(window, "new", G_CALLBACK(activate_new), files);
    actions_add(window, "new-problem", G_CALLBACK(activate_new_problem), files);
    actions_add(window, "open", G_CALLBACK(activate_open), files);
    actions_add_with_parameter(window, "open-recent", "s", G_CALLBACK(activate_open_recent), files);
    actions_add_with_parameter(window, "open-lesson", "s", G_CALLBACK(activate_open_lesson), files);
    actions_add(window, "recover", G_CALLBACK(files_recover), files);
    actions_add(window, "save", G_CALLBACK(activate_save), files);
    actions_add(window, "save-as", G_CALLBACK(activate_save_as), files);
    actions_add(window, "undo", G_CALLBACK(activate_undo), files);
    actions_add(window, "redo", G_CALLBACK(activate_redo), files);
    enable_steps(files);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(hold_close), files);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(take_drop), files);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
    return files;
}

void files_free(Files *files)
{
    end_recoveries(files);
    pending_clear(&files->pending);
    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        g_signal_handlers_disconnect_by_data(files->documents[kind], files);
    }
    g_clear_object(&files->misfit);
    g_free(files);
}
