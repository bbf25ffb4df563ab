#include "app/measure/measure-view.h"

#include "app/files/chooser.h"
#include "app/measure/band-drag.h"
#include "app/measure/data-import.h"
#include "app/measure/trial-table.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"
#include "measure/read/example.h"
#include "measure/read/import.h"
#include "measure/work/trial-problem.h"

#include <glib/gi18n.h>

struct _CaromMeasureView {
    AdwBin parent_instance;
    TrialEditor editor;
    Files *files;
    CaromToasts *toasts;
    GSimpleActionGroup *actions;
    CaromTrialTable *table;
    GtkWidget *panel, *flip, *bands;
};

G_DEFINE_FINAL_TYPE(CaromMeasureView, carom_measure_view, ADW_TYPE_BIN)

static GtkWindow *get_window(CaromMeasureView *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

/* Only the example has trials with no file, and nothing to lose. */
static bool holds_example(CaromMeasureView *self)
{
    return carom_document_get_file(self->editor.document) == NULL &&
           !carom_document_is_modified(self->editor.document);
}

void carom_measure_view_add(CaromMeasureView *self, Measurements *trials)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Measurements) all =
        holds_example(self)
            ? measurements_new()
            : measurements_copy(trial_editor_get_worked(&self->editor)->measurements);
    const guint first = all->trials->len;
    for (guint i = 0; i < trials->trials->len; i++) {
        /* One that was only numbered is numbered afresh. */
        Trial trial = *measurements_get_trial(trials, i);
        g_autofree char *number = g_strdup_printf(_("Trial %u"), i + 1);
        trial.name = g_str_equal(trial.name, number) ? NULL : trial.name;
        if (!measurements_add(all, &trial, &error)) {
            dialogs_alert(get_window(self), _("The Readings Cannot Be Used"), error->message);
            return;
        }
    }
    carom_document_edit(self->editor.document, all);
    trial_editor_choose(&self->editor, first);
    const WorkedTrials *worked = trial_editor_get_worked(&self->editor);
    carom_player_go_to_step(self->editor.player,
                            worked_trials_find_step(worked, TRIAL_STEP_MOMENTUM));
    carom_trial_table_focus_mass(self->table);
}

static void take_trials(GtkWidget *view, Measurements *trials, guint skipped)
{
    CaromMeasureView *self = CAROM_MEASURE_VIEW(view);
    carom_measure_view_add(self, trials);
    if (skipped > 0) {
        g_autofree char *notice = import_dup_skipped(skipped);
        carom_toasts_tell(self->toasts, notice);
    }
}

void carom_measure_view_open_data(CaromMeasureView *self, GFile *file)
{
    data_import_file(GTK_WIDGET(self), file, take_trials);
}

static void open_chosen(void *view, GFile *file)
{
    files_open(CAROM_MEASURE_VIEW(view)->files, file);
}

static void choose_data(CaromMeasureView *self)
{
    chooser_open_data(get_window(self), open_chosen, self);
}

static void take_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) view = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    data_import_text(view, text != NULL ? text : "", take_trials);
}

static void paste(CaromMeasureView *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, take_pasted,
                                  g_object_ref(self));
}

/* It starts with the masses of the trial before. */
static void type_trial(CaromMeasureView *self, GVariant *at_wall)
{
    const Trial *last = holds_example(self) ? NULL : trial_editor_get_trial(&self->editor);
    g_auto(Trial) trial = trial_new(NULL);
    trial.wall = g_variant_get_boolean(at_wall);
    for (unsigned body = 0; last != NULL && body < trial_count_bodies(&trial); body++) {
        trial.mass[body] = last->mass[body];
    }
    g_autoptr(Measurements) one = measurements_new();
    measurements_add(one, &trial, NULL);
    carom_measure_view_add(self, one);
}

/* The runs of one file have the same sensors, so those that show the same fault go with it. */
static void flip(CaromMeasureView *self, GVariant *number)
{
    const WorkedTrials *worked = trial_editor_get_worked(&self->editor);
    const unsigned body = g_variant_get_int32(number) == 2;
    g_autoptr(Measurements) copy = measurements_copy(worked->measurements);
    for (guint i = 0; i < copy->trials->len; i++) {
        Trial *trial = measurements_get_trial(copy, i);
        trial->flipped[body] ^=
            trial_has_tracks(trial) &&
            (i == worked->chosen ||
             (worked->results[i].same_way && worked_trials_get_result(worked)->same_way));
    }
    carom_document_edit(self->editor.document, copy);
}

static void remove_trial(CaromMeasureView *self)
{
    const WorkedTrials *worked = trial_editor_get_worked(&self->editor);
    g_autoptr(Measurements) copy = measurements_copy(worked->measurements);
    g_array_remove_index(copy->trials, worked->chosen);
    carom_document_edit(self->editor.document, copy);
}

static Problem *new_problem(CaromMeasureView *self)
{
    const Trial *trial = trial_editor_get_trial(&self->editor);
    return trial != NULL
               ? trial_new_problem(trial,
                                   worked_trials_get_result(trial_editor_get_worked(&self->editor)))
               : NULL;
}

static void open_as_problem(CaromMeasureView *self)
{
    g_autoptr(Problem) problem = new_problem(self);
    files_open_content(self->files, CONTENT_PROBLEM, problem, false);
}

static void start_afresh(CaromMeasureView *self, GVariant *with_example)
{
    g_autoptr(Measurements) fresh =
        g_variant_get_boolean(with_example) ? measurements_new_example() : measurements_new();
    files_open_content(self->files, CONTENT_MEASUREMENTS, fresh, false);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromMeasureView *self = CAROM_MEASURE_VIEW(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Trial *trial = trial_editor_get_trial(&self->editor);
    const bool has_tracks = trial != NULL && trial_has_tracks(trial);
    g_autoptr(Problem) problem = new_problem(self);
    gtk_widget_set_visible(self->panel, !at->presenting);
    gtk_widget_set_visible(self->flip,
                           has_tracks && worked_trials_get_result(at->trials)->same_way);
    gtk_widget_set_visible(self->bands, trial != NULL && trial->readings != NULL &&
                                            !gtk_widget_get_visible(self->flip));
    actions_enable(self->actions, "flip", has_tracks);
    actions_enable(self->actions, "remove", trial != NULL);
    actions_enable(self->actions, "as-problem", problem != NULL);
}

static void add_actions(CaromMeasureView *self)
{
    self->actions = g_simple_action_group_new();
    actions_add(self->actions, "open-data", G_CALLBACK(choose_data), self);
    actions_add(self->actions, "paste", G_CALLBACK(paste), self);
    actions_add_with_parameter(self->actions, "type", "b", G_CALLBACK(type_trial), self);
    actions_add_with_parameter(self->actions, "flip", "i", G_CALLBACK(flip), self);
    actions_add(self->actions, "remove", G_CALLBACK(remove_trial), self);
    actions_add(self->actions, "as-problem", G_CALLBACK(open_as_problem), self);
    actions_add_with_parameter(self->actions, "afresh", "b", G_CALLBACK(start_afresh), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "measure", G_ACTION_GROUP(self->actions));
}

static void finalize(GObject *object)
{
    g_object_unref(CAROM_MEASURE_VIEW(object)->actions);
    G_OBJECT_CLASS(carom_measure_view_parent_class)->finalize(object);
}

static void carom_measure_view_class_init(CaromMeasureViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_v, GDK_CONTROL_MASK,
                                        "measure.paste", NULL);
}

static void carom_measure_view_init(CaromMeasureView *self)
{
    add_actions(self);
}

GtkWidget *carom_measure_view_new(TrialEditor editor, Files *files, CaromToasts *toasts,
                                  ExploreView *panels)
{
    CaromMeasureView *self = g_object_new(carom_measure_view_get_type(), NULL);
    self->editor = editor;
    self->files = files;
    self->toasts = toasts;
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/carom/Carom/ui/measure/trials-panel.ui");
    self->panel = GTK_WIDGET(gtk_builder_get_object(builder, "panel"));
    self->flip = GTK_WIDGET(gtk_builder_get_object(builder, "flip"));
    self->bands = GTK_WIDGET(gtk_builder_get_object(builder, "bands"));
    self->table = CAROM_TRIAL_TABLE(carom_trial_table_new(editor));
    gtk_box_prepend(GTK_BOX(self->panel), GTK_WIDGET(self->table));
    gtk_popover_set_child(GTK_POPOVER(gtk_builder_get_object(builder, "bands_popover")),
                          band_form_new(editor));

    GtkWidget *figure = carom_scene_view_new(editor.player, 0);
    GtkWidget *working = carom_working_panel_new(editor.player);
    GtkWidget *const children[SLOT_COUNT] = {
        [SLOT_SCENE] = figure, [SLOT_BOTTOM] = self->panel, [SLOT_SIDE] = working};
    band_drag_add(figure, editor);
    *panels = (ExploreView){carom_panel_layout_new(children), CAROM_SCENE_VIEW(figure),
                            CAROM_WORKING_PANEL(working)};
    adw_bin_set_child(ADW_BIN(self), panels->widget);
    widgets_follow(GTK_WIDGET(self), editor.player, refresh);
    return GTK_WIDGET(self);
}
