#include "app/setup/setup-view.h"

#include "app/parts/number-entry.h"
#include "app/setup/ball-table.h"
#include "app/setup/canvas.h"
#include "app/setup/form.h"
#include "app/setup/table-form.h"
#include "app/setup/text-form.h"

#include <adwaita.h>

typedef struct {
    GtkWidget *root;
    AdwBin *canvas, *balls, *table, *texts;
    GtkStack *hints;
} SetupView;

/* The keys are listed only for someone who is using them. */
static void choose_hint(GtkStack *hints, GtkStateFlags old G_GNUC_UNUSED, GtkWidget *canvas)
{
    const bool by_key = gtk_widget_get_state_flags(canvas) & GTK_STATE_FLAG_FOCUS_VISIBLE;
    gtk_stack_set_visible_child_name(hints, by_key ? "keys" : "pointer");
}

GtkWidget *carom_setup_view_new(CaromDocument *document, CaromToasts *toasts)
{
    static const Part parts[] = {
        PART(SetupView, root),
        PART(SetupView, canvas),
        PART(SetupView, balls),
        PART(SetupView, table),
        PART(SetupView, texts),
        PART(SetupView, hints),
        {0},
    };
    GtkWidget *bin = adw_bin_new();
    g_autoptr(CaromEditor) editor = carom_editor_new(document, toasts, bin);
    const SetupView *view = form_build("setup/setup-view", sizeof *view, parts);
    GtkWidget *canvas = carom_setup_canvas_new(editor);
    g_signal_connect_object(canvas, "state-flags-changed", G_CALLBACK(choose_hint), view->hints,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(view->canvas, canvas);
    adw_bin_set_child(view->balls, ball_table_new(editor));
    adw_bin_set_child(view->table, table_form_new(editor));
    adw_bin_set_child(view->texts, text_form_new(editor));
    adw_bin_set_child(ADW_BIN(bin), view->root);
    return bin;
}
