#include "app/files/document-actions.h"

#include "app/files/questions.h"
#include "app/files/recent.h"
#include "document/recovery.h"
#include "problem/problem-scene.h"
#include "scene/edit/edit.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>

/* What waits for the unsaved work to be dealt with. */
typedef struct {
    bool close, recover;
    Scene *scene; /* to open, or NULL */
    GFile *file;
    char *etag;
    bool unsaved;     /* the scene is not what the file holds */
    const char *view; /* to show, or NULL */
} PendingOpen;

typedef struct {
    Recovery *recovery;
    PendingOpen pending_open;
    Scene *problem; /* while its file is being chosen */
} Files;

#define FILES_KEY "carom-files"

static Files *get_files(CaromWindow *window)
{
    return g_object_get_data(G_OBJECT(window), FILES_KEY);
}

static void pending_open_clear(PendingOpen *pending_open)
{
    g_clear_pointer(&pending_open->scene, scene_unref);
    g_clear_object(&pending_open->file);
    g_free(pending_open->etag);
    *pending_open = (PendingOpen){0};
}

static void files_free(void *data)
{
    Files *files = data;
    g_clear_pointer(&files->recovery, recovery_free);
    pending_open_clear(&files->pending_open);
    g_clear_pointer(&files->problem, scene_unref);
    g_free(files);
}

static gboolean close_window(void *window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static void run_pending_open(CaromWindow *window)
{
    Files *files = get_files(window);
    PendingOpen pending_open = files->pending_open;
    files->pending_open = (PendingOpen){0};
    if (pending_open.scene != NULL) {
        (pending_open.unsaved ? carom_document_open_unsaved : carom_document_open)(
            carom_window_get_document(window), pending_open.scene, pending_open.file,
            pending_open.etag);
    }
    if (pending_open.recover && recovery_restore(files->recovery)) {
        carom_window_tell(window, _("Unsaved work from last time was recovered"));
    }
    if (pending_open.file != NULL) {
        recent_add(pending_open.file);
    }
    if (pending_open.view != NULL) {
        carom_window_show_view(window, pending_open.view);
    }
    if (pending_open.close) {
        g_clear_pointer(&files->recovery, recovery_free);
        /* Not at once: the dialog that is answering would be destroyed under its own feet. */
        g_idle_add_full(G_PRIORITY_HIGH, close_window, g_object_ref(window), g_object_unref);
    }
    pending_open_clear(&pending_open);
}

static void report(CaromWindow *window, const char *heading, GFile *file, const GError *error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *cause = g_strdup_printf("%s\n\n%s", name, error->message);
    carom_window_alert(window, heading, cause);
}

static void save_to(CaromWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    if (!carom_document_save(carom_window_get_document(window), file, &error)) {
        report(window, _("The Scene Was Not Saved"), file, error);
        return;
    }
    recent_add(file);
    carom_window_tell(window, _("Scene saved"));
    PendingOpen *pending_open = &get_files(window)->pending_open;
    if (pending_open->file != NULL && g_file_equal(pending_open->file, file)) {
        pending_open_clear(pending_open); /* it would open what the file held before */
    }
    run_pending_open(window);
}

static void save_as(CaromWindow *window)
{
    CaromDocument *document = carom_window_get_document(window);
    g_autofree char *title = carom_document_dup_title(document);
    ask_file_to_save(window, carom_document_get_file(document), title, save_to);
}

static void save_over(CaromWindow *window)
{
    save_to(window, carom_document_get_file(carom_window_get_document(window)));
}

static void save(CaromWindow *window)
{
    CaromDocument *document = carom_window_get_document(window);
    if (carom_document_get_file(document) == NULL) {
        save_as(window);
    } else if (carom_document_is_outdated(document)) {
        ask_about_outdated(window, save_as, save_over);
    } else {
        save_over(window);
    }
}

static void save_problem_to(CaromWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    if (!scene_save(get_files(window)->problem, file, &error)) {
        report(window, _("The Problem Was Not Saved"), file, error);
        return;
    }
    recent_add(file);
    carom_window_tell(window, _("Problem saved as a scene"));
}

/* To a file of its own. The scene behind it has nothing to do with it, and is left alone. */
static void save_problem(CaromWindow *window)
{
    Files *files = get_files(window);
    CaromPlayer *player = carom_window_get_player(window);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&files->problem, scene_unref);
    files->problem = problem_scene_new(state_get_actual(carom_player_get_state(player))->collision,
                                       carom_player_get_state(player)->display, &error);
    if (files->problem == NULL) {
        /* Translators: %s is a sentence that says why. */
        g_autofree char *cause =
            g_strdup_printf(_("%s The Problem form keeps its numbers, even after Carom is closed."),
                            error->message);
        carom_window_alert(window, _("The Problem Was Not Saved"), cause);
        return;
    }
    ask_file_to_save(window, NULL, files->problem->title, save_problem_to);
}

/* Takes the pending open's references. */
static void start_pending_open(CaromWindow *window, PendingOpen pending_open)
{
    pending_open_clear(&get_files(window)->pending_open);
    get_files(window)->pending_open = pending_open;
    carom_window_commit(window);
    if (carom_document_is_modified(carom_window_get_document(window))) {
        ask_about_changes(window, save, run_pending_open);
    } else {
        run_pending_open(window);
    }
}

static void open_apart(CaromWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *etag = file_dup_etag(file);
    g_autoptr(Scene) draft = scene_load_draft(file, &error);
    Scene *scene = draft != NULL ? scene_new_apart(draft, &error) : NULL;
    if (scene == NULL) {
        report(window, _("The Scene Cannot Be Opened"), file, error);
        return;
    }
    start_pending_open(window, (PendingOpen){.scene = scene,
                                             .file = g_object_ref(file),
                                             .etag = g_steal_pointer(&etag),
                                             .unsaved = true,
                                             .view = "setup"});
}

void document_actions_open_file(CaromWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *etag = file_dup_etag(file);
    Scene *scene = scene_load(file, &error);
    if (scene != NULL) {
        start_pending_open(window, (PendingOpen){.scene = scene,
                                                 .file = g_object_ref(file),
                                                 .etag = g_steal_pointer(&etag)});
    } else if (g_error_matches(error, INPUT_ERROR, INPUT_ERROR_PLACEMENT)) {
        ask_to_move_apart(window, file, error->message, open_apart);
    } else {
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
            recent_remove(file);
        }
        report(window, _("The Scene Cannot Be Opened"), file, error);
    }
}

void document_actions_open_scene(CaromWindow *window, Scene *scene)
{
    start_pending_open(window, (PendingOpen){.scene = scene_ref(scene)});
}

void document_actions_set_up_scene(CaromWindow *window, Scene *scene)
{
    start_pending_open(window, (PendingOpen){.scene = scene_ref(scene), .view = "setup"});
}

void document_actions_set_up_unsaved(CaromWindow *window, Scene *scene)
{
    start_pending_open(window,
                       (PendingOpen){.scene = scene_ref(scene), .unsaved = true, .view = "setup"});
}

void document_actions_recover(CaromWindow *window)
{
    start_pending_open(window, (PendingOpen){.recover = true});
}

void document_actions_offer_recovery(CaromWindow *window)
{
    if (recovery_is_waiting(get_files(window)->recovery)) {
        carom_window_offer(window, _("There is unsaved work from last time"), _("_Recover"),
                           "win.recover");
    }
}

static void activate_new(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                         void *window)
{
    g_autoptr(Scene) scene = scene_new_plain();
    document_actions_set_up_scene(window, scene);
}

static void activate_recover(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                             void *window)
{
    document_actions_recover(window);
}

static void activate_open(GSimpleAction *action G_GNUC_UNUSED, GVariant *address, void *window)
{
    if (address == NULL) {
        ask_file_to_open(window, document_actions_open_file);
        return;
    }
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(address, NULL));
    document_actions_open_file(window, file);
}

static bool is_named(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static void activate_save(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, void *window)
{
    pending_open_clear(&get_files(window)->pending_open); /* one that was cancelled */
    if (!carom_window_commit(window)) {
        return;
    }
    if (carom_player_get_state(carom_window_get_player(window))->problem) {
        save_problem(window);
    } else if (is_named(action, "save-as")) {
        save_as(window);
    } else {
        save(window);
    }
}

/* A value still being typed is taken first, so that it is what gets undone. */
static void activate_step(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, void *window)
{
    CaromDocument *document = carom_window_get_document(window);
    const int step = is_named(action, "undo") ? -1 : +1;
    if (carom_window_commit(window) && carom_document_can_step(document, step)) {
        carom_document_step(document, step);
    }
}

static void enable_steps(CaromWindow *window, CaromDocument *document)
{
    for (int step = -1; step <= 1; step += 2) {
        GAction *action =
            g_action_map_lookup_action(G_ACTION_MAP(window), step < 0 ? "undo" : "redo");
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                    carom_document_can_step(document, step));
    }
}

static gboolean hold_close(CaromWindow *window)
{
    Files *files = get_files(window);
    carom_window_commit(window);
    if (files->recovery != NULL && carom_document_is_modified(carom_window_get_document(window))) {
        start_pending_open(window, (PendingOpen){.close = true});
        return GDK_EVENT_STOP;
    }
    g_clear_pointer(&files->recovery, recovery_free);
    return GDK_EVENT_PROPAGATE;
}

static gboolean take_drop(CaromWindow *window, const GValue *value)
{
    document_actions_open_file(window, g_value_get_object(value));
    return TRUE;
}

void document_actions_install(CaromWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "new", .activate = activate_new},
        {.name = "open", .activate = activate_open},
        {.name = "open-recent", .activate = activate_open, .parameter_type = "s"},
        {.name = "recover", .activate = activate_recover},
        {.name = "save", .activate = activate_save},
        {.name = "save-as", .activate = activate_save},
        {.name = "undo", .activate = activate_step},
        {.name = "redo", .activate = activate_step},
    };
    CaromDocument *document = carom_window_get_document(window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect_object(document, "changed", G_CALLBACK(enable_steps), window,
                            G_CONNECT_SWAPPED);
    enable_steps(window, document);

    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "carom", "unsaved", NULL);
    Files *files = g_new0(Files, 1);
    files->recovery = recovery_new(document, folder);
    g_object_set_data_full(G_OBJECT(window), FILES_KEY, files, files_free);
    g_signal_connect(window, "close-request", G_CALLBACK(hold_close), NULL);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(take_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
    recent_fill_menu(carom_window_get_recent_menu(window));
}
