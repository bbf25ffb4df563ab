#include "app/problem/problem-dialog.h"

#include "app/files/document-actions.h"
#include "app/parts/settings.h"
#include "app/parts/theme.h"
#include "app/setup/form.h"
#include "app/setup/number-entry.h"
#include "draw/figure/picture-draw.h"
#include "formula/digits/digits.h"
#include "problem/problem-scene.h"
#include "problem/problem-sheet.h"
#include "problem/problem-working.h"

#include <glib/gi18n.h>

#define SHEET_KEY "carom-problem-sheet"

typedef struct {
    GtkWindow *root;
    GtkToggleButton *wall, *polar, *backwards;
    GtkGrid *grid;
    CaromNumberEntry *entries[BLANK_COUNT];
    GtkLabel *scene_message, *verdict, *first_heading, *second_heading, *normal_label;
    GtkWidget *solve, *make_scene;
    GtkDrawingArea *strokes;
    CaromWindow *window;
    Sheet *sheet; /* the window's, so that it outlasts the dialog */
} ProblemForm;

static Working *new_working(const ProblemForm *form, GError **error)
{
    const Problem problem = sheet_to_problem(form->sheet);
    return problem_validate(&problem, error)
               ? working_new_for_problem(&problem, digits_local_style(), error)
               : NULL;
}

static void draw_strokes(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *form)
{
    g_autoptr(Working) working = new_working(form, NULL);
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
static GtkLabel *get_message(const ProblemForm *form, int blank)
{
    enum { COLUMNS = 4 };
    int row = 0;
    gtk_grid_query_child(form->grid, GTK_WIDGET(form->entries[blank]), NULL, &row, NULL, NULL);
    if (gtk_grid_get_child_at(form->grid, 0, row + 1) == NULL) {
        gtk_grid_attach(form->grid, GTK_WIDGET(message_label_new()), 0, row + 1, COLUMNS, 1);
    }
    return GTK_LABEL(gtk_grid_get_child_at(form->grid, 0, row + 1));
}

static void refresh(ProblemForm *form)
{
    const Sheet *sheet = form->sheet;
    for (int blank = 0; blank < BLANK_COUNT; blank++) {
        CaromNumberEntry *entry = form->entries[blank];
        carom_number_entry_set_role(
            entry, (NumberRole){setting_get_measure(sheet_get_setting(sheet, blank)),
                                get_message(form, blank), take_value, form, blank});
        carom_number_entry_set_name(entry, sheet_get_name(sheet, blank));
        carom_number_entry_set_value(entry, sheet->values[blank]);
    }
    gtk_label_set_markup(form->first_heading, sheet->polar ? _("<b>Speed</b>, m/s")
                                                           : _("<b><i>v<sub>x</sub></i></b>, m/s"));
    gtk_label_set_markup(form->second_heading, sheet->polar
                                                   ? _("<b>Angle</b>, °")
                                                   : _("<b><i>v<sub>y</sub></i></b>, m/s"));
    gtk_label_set_text(form->normal_label, sheet->wall ? _("Normal, pointing into the wall, °")
                                                       : _("Line of centres, °"));

    g_autoptr(GError) error = NULL;
    g_autoptr(Working) working G_GNUC_UNUSED = new_working(form, &error);
    message_label_show(form->verdict, error != NULL ? error->message : NULL);
    message_label_show(form->scene_message, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(form->strokes));
}

static void follow_change(ProblemForm *form)
{
    g_settings_set_value(settings_get(), "problem", sheet_to_variant(form->sheet));
    refresh(form);
}

static bool take_value(void *owner, int blank, double value, GError **error)
{
    ProblemForm *form = owner;
    if (!setting_check(sheet_get_setting(form->sheet, blank), value, error)) {
        return false;
    }
    form->sheet->values[blank] = value;
    follow_change(form);
    return true;
}

static void toggle(ProblemForm *form)
{
    form->sheet->wall = gtk_toggle_button_get_active(form->wall);
    form->sheet->backwards = gtk_toggle_button_get_active(form->backwards);
    sheet_set_polar(form->sheet, gtk_toggle_button_get_active(form->polar));
    for (int blank = 0; blank < BLANK_COUNT; blank++) {
        message_label_show(get_message(form, blank), NULL);
    }
    follow_change(form);
}

/* A refused number leaves the old one in its place, which would make this another problem. */
static bool is_as_typed(ProblemForm *form)
{
    bool as_typed = number_entry_commit_focused(form->solve);
    for (int blank = 0; as_typed && blank < BLANK_COUNT; blank++) {
        as_typed = !carom_number_entry_recall_refusal(form->entries[blank]);
    }
    return as_typed;
}

static void finish(ProblemForm *form, GtkWidget *button)
{
    g_autoptr(Working) working = is_as_typed(form) ? new_working(form, NULL) : NULL;
    if (working == NULL) {
        gtk_widget_error_bell(button); /* the reason is already on show */
        return;
    }
    if (button == form->solve) {
        const Problem problem = sheet_to_problem(form->sheet);
        carom_window_show_problem(form->window, &problem);
    } else {
        g_autoptr(GError) error = NULL;
        const DisplayOptions display =
            carom_player_get_state(carom_window_get_player(form->window))->display;
        g_autoptr(Scene) scene = problem_scene_new(working->collision, display, &error);
        if (scene == NULL) {
            message_label_show(form->scene_message, error->message);
            return;
        }
        document_actions_set_up_scene(form->window, scene);
    }
    gtk_window_close(form->root);
}

static Sheet *get_sheet(CaromWindow *window)
{
    if (g_object_get_data(G_OBJECT(window), SHEET_KEY) == NULL) {
        g_autoptr(GVariant) stored = g_settings_get_value(settings_get(), "problem");
        g_object_set_data_full(G_OBJECT(window), SHEET_KEY, sheet_new(stored), g_free);
    }
    return g_object_get_data(G_OBJECT(window), SHEET_KEY);
}

#define BLANK(id, blank)                                                                           \
    {                                                                                              \
        id, offsetof(ProblemForm, entries[blank])                                                  \
    }

void problem_dialog_present(CaromWindow *window)
{
    static const Part parts[] = {
        PART(ProblemForm, root),
        PART(ProblemForm, wall),
        PART(ProblemForm, polar),
        PART(ProblemForm, backwards),
        PART(ProblemForm, grid),
        PART(ProblemForm, scene_message),
        PART(ProblemForm, verdict),
        PART(ProblemForm, first_heading),
        PART(ProblemForm, second_heading),
        PART(ProblemForm, normal_label),
        PART(ProblemForm, solve),
        PART(ProblemForm, make_scene),
        PART(ProblemForm, strokes),
        BLANK("m1", BLANK_MASS_1),
        BLANK("v1a", BLANK_BEFORE_1),
        BLANK("v1b", BLANK_BEFORE_1 + 1),
        BLANK("m2", BLANK_MASS_2),
        BLANK("v2a", BLANK_BEFORE_2),
        BLANK("v2b", BLANK_BEFORE_2 + 1),
        BLANK("after_a", BLANK_AFTER_1),
        BLANK("after_b", BLANK_AFTER_1 + 1),
        BLANK("normal", BLANK_NORMAL),
        BLANK("restitution", BLANK_RESTITUTION),
        {0},
    };
    ProblemForm *form = form_build("problem/problem-dialog", sizeof *form, parts);
    form->window = window;
    form->sheet = get_sheet(window);
    GtkToggleButton *const toggles[] = {form->wall, form->polar, form->backwards};
    const bool states[] = {form->sheet->wall, form->sheet->polar, form->sheet->backwards};
    for (size_t i = 0; i < G_N_ELEMENTS(toggles); i++) {
        gtk_toggle_button_set_active(toggles[i], states[i]);
        g_signal_connect_swapped(toggles[i], "toggled", G_CALLBACK(toggle), form);
    }
    g_signal_connect_swapped(form->solve, "clicked", G_CALLBACK(finish), form);
    g_signal_connect_swapped(form->make_scene, "clicked", G_CALLBACK(finish), form);
    gtk_drawing_area_set_draw_func(form->strokes, draw_strokes, form, NULL);
    carom_theme_follow(GTK_WIDGET(form->strokes));
    refresh(form);
    gtk_window_set_transient_for(form->root, GTK_WINDOW(window));
    gtk_widget_grab_focus(GTK_WIDGET(form->entries[BLANK_MASS_1]));
    gtk_window_present(form->root);
}
