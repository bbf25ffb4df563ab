#include "app/problem/problem-dialog.h"

#include "app/parts/dialogs.h"
#include "app/parts/number-entry.h"
#include "app/parts/settings.h"
#include "app/parts/theme.h"
#include "draw/figure/picture-draw.h"
#include "formula/digits/digits.h"
#include "problem/problem-scene.h"
#include "problem/problem-sheet.h"
#include "problem/problem-working.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromProblemDialog, carom_problem_dialog, CAROM, PROBLEM_DIALOG, AdwWindow)

struct _CaromProblemDialog {
    AdwWindow parent_instance;
    GtkToggleButton *wall, *polar, *backwards;
    GtkGrid *grid;
    CaromNumberEntry *entries[BLANK_COUNT];
    CaromMessage *scene_message;
    GtkLabel *verdict, *first_heading, *second_heading, *normal_label;
    GtkWidget *solve, *make_scene;
    GtkDrawingArea *figure;
    CaromPlayer *player;
    Files *files;
    Sheet *sheet;
};

G_DEFINE_FINAL_TYPE(CaromProblemDialog, carom_problem_dialog, ADW_TYPE_WINDOW)

static Working *new_working(const CaromProblemDialog *self, GError **error)
{
    const Problem problem = sheet_to_problem(self->sheet);
    return problem_validate(&problem, error)
               ? working_new_for_problem(&problem, digits_local_style(), error)
               : NULL;
}

static void draw_figure(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    g_autoptr(Working) working = new_working(self, NULL);
    if (working == NULL) {
        return;
    }
    Appearance appearance = carom_theme_get_appearance(NULL);
    appearance.text_size *= 0.8;
    const Rect bounds = {0, 0, width, height};
    const Picture picture = {
        .bounds = bounds,
        .clear = bounds,
        .camera = picture_frame_working(working, bounds, &appearance),
        .pixel_scale = gtk_widget_get_scale_factor(GTK_WIDGET(area)),
        .show = SHOW_ARROWS,
        .style = working->style,
        .working = working,
        .step = STEP_CONTACT,
        .phase = 1,
    };
    picture_draw(cr, &picture, &appearance, NULL);
}

static bool take_value(void *owner, int blank, double value, GError **error);

/* The grid keeps a row free under each row of fields. */
static CaromMessage *get_message(const CaromProblemDialog *self, int blank)
{
    enum { COLUMNS = 4 };
    int row = 0;
    gtk_grid_query_child(self->grid, GTK_WIDGET(self->entries[blank]), NULL, &row, NULL, NULL);
    if (gtk_grid_get_child_at(self->grid, 0, row + 1) == NULL) {
        gtk_grid_attach(self->grid, GTK_WIDGET(carom_message_new()), 0, row + 1, COLUMNS, 1);
    }
    return CAROM_MESSAGE(gtk_grid_get_child_at(self->grid, 0, row + 1));
}

static void refresh(CaromProblemDialog *self)
{
    const Sheet *sheet = self->sheet;
    for (int blank = 0; blank < BLANK_COUNT; blank++) {
        CaromNumberEntry *entry = self->entries[blank];
        carom_number_entry_set_role(
            entry, (NumberRole){setting_get_measure(sheet_get_setting(sheet, blank)),
                                get_message(self, blank), take_value, self, blank});
        carom_number_entry_set_name(entry, sheet_get_name(sheet, blank));
        carom_number_entry_set_value(entry, sheet->values[blank]);
    }
    gtk_label_set_markup(self->first_heading, sheet->polar ? _("<b>Speed</b>, m/s")
                                                           : _("<b><i>v<sub>x</sub></i></b>, m/s"));
    gtk_label_set_markup(self->second_heading, sheet->polar
                                                   ? _("<b>Angle</b>, °")
                                                   : _("<b><i>v<sub>y</sub></i></b>, m/s"));
    gtk_label_set_text(self->normal_label, sheet->wall ? _("Normal, pointing into the wall, °")
                                                       : _("Line of centres, °"));

    g_autoptr(GError) error = NULL;
    g_autoptr(Working) working G_GNUC_UNUSED = new_working(self, &error);
    gtk_label_set_text(self->verdict, error != NULL ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), error != NULL);
    carom_message_show(self->scene_message, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->figure));
}

static void follow_change(CaromProblemDialog *self)
{
    g_settings_set_value(settings_get(), "problem", sheet_to_variant(self->sheet));
    refresh(self);
}

static bool take_value(void *owner, int blank, double value, GError **error)
{
    CaromProblemDialog *self = owner;
    if (!setting_check(sheet_get_setting(self->sheet, blank), value, error)) {
        return false;
    }
    self->sheet->values[blank] = value;
    follow_change(self);
    return true;
}

static void toggle(CaromProblemDialog *self)
{
    self->sheet->wall = gtk_toggle_button_get_active(self->wall);
    self->sheet->backwards = gtk_toggle_button_get_active(self->backwards);
    sheet_set_polar(self->sheet, gtk_toggle_button_get_active(self->polar));
    for (int blank = 0; blank < BLANK_COUNT; blank++) {
        carom_message_show(get_message(self, blank), NULL);
    }
    follow_change(self);
}

/* A refused number leaves the old one in its place, which would make this another problem. */
static bool is_as_typed(CaromProblemDialog *self)
{
    bool as_typed = number_entry_commit_focused(self->solve);
    for (int blank = 0; as_typed && blank < BLANK_COUNT; blank++) {
        as_typed = !carom_number_entry_recall_refusal(self->entries[blank]);
    }
    return as_typed;
}

static void finish(CaromProblemDialog *self, GtkWidget *button)
{
    g_autoptr(Working) working = is_as_typed(self) ? new_working(self, NULL) : NULL;
    if (working == NULL) {
        gtk_widget_error_bell(button); /* the reason is already on show */
        return;
    }
    g_autoptr(GError) error = NULL;
    if (button == self->solve) {
        const Problem problem = sheet_to_problem(self->sheet);
        GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
        gtk_widget_activate_action(GTK_WIDGET(parent), "win.view", "s", "explore");
        if (!carom_player_show_problem(self->player, &problem, &error)) {
            dialogs_alert(parent, _("There Is No Such Collision"), error->message);
        }
    } else {
        const DisplayOptions display = carom_player_get_state(self->player)->display;
        g_autoptr(Scene) scene = problem_scene_new(working->collision, display, &error);
        if (scene == NULL) {
            carom_message_show(self->scene_message, error->message);
            return;
        }
        files_set_up_scene(self->files, scene, false);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_free(CAROM_PROBLEM_DIALOG(object)->sheet);
    G_OBJECT_CLASS(carom_problem_dialog_parent_class)->finalize(object);
}

static void carom_problem_dialog_class_init(CaromProblemDialogClass *class)
{
    static const char *const ENTRIES[BLANK_COUNT] = {
        [BLANK_MASS_1] = "m1",        [BLANK_BEFORE_1] = "v1a",
        [BLANK_BEFORE_1 + 1] = "v1b", [BLANK_MASS_2] = "m2",
        [BLANK_BEFORE_2] = "v2a",     [BLANK_BEFORE_2 + 1] = "v2b",
        [BLANK_AFTER_1] = "after_a",  [BLANK_AFTER_1 + 1] = "after_b",
        [BLANK_NORMAL] = "normal",    [BLANK_RESTITUTION] = "restitution",
    };
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/problem/problem-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, wall);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, polar);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, backwards);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, grid);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, scene_message);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, first_heading);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, second_heading);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, normal_label);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, solve);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, make_scene);
    gtk_widget_class_bind_template_child(widget_class, CaromProblemDialog, figure);
    for (int blank = 0; blank < BLANK_COUNT; blank++) {
        gtk_widget_class_bind_template_child_full(
            widget_class, ENTRIES[blank], FALSE,
            (gssize)(offsetof(CaromProblemDialog, entries) + blank * sizeof(void *)));
    }
}

static void carom_problem_dialog_init(CaromProblemDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GVariant) stored = g_settings_get_value(settings_get(), "problem");
    self->sheet = sheet_new(stored);
    GtkToggleButton *const toggles[] = {self->wall, self->polar, self->backwards};
    const bool states[] = {self->sheet->wall, self->sheet->polar, self->sheet->backwards};
    for (size_t i = 0; i < G_N_ELEMENTS(toggles); i++) {
        gtk_toggle_button_set_active(toggles[i], states[i]);
        g_signal_connect_swapped(toggles[i], "toggled", G_CALLBACK(toggle), self);
    }
    g_signal_connect_swapped(self->solve, "clicked", G_CALLBACK(finish), self);
    g_signal_connect_swapped(self->make_scene, "clicked", G_CALLBACK(finish), self);
    gtk_drawing_area_set_draw_func(self->figure, draw_figure, self, NULL);
    carom_theme_follow(GTK_WIDGET(self->figure));
    refresh(self);
}

void problem_dialog_present(GtkWindow *parent, CaromPlayer *player, Files *files)
{
    CaromProblemDialog *self =
        g_object_new(carom_problem_dialog_get_type(), "transient-for", parent, NULL);
    self->player = player;
    self->files = files;
    gtk_widget_grab_focus(GTK_WIDGET(self->entries[BLANK_MASS_1]));
    gtk_window_present(GTK_WINDOW(self));
}
