#include "app/problem/symbol-button.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

enum { COLUMNS = 6 };

static const char *const SYMBOLS[] = {"α", "β", "γ", "δ", "θ", "φ", "λ", "μ", "ρ", "σ", "ψ", "ω",
                                      "π", "√", "²", "°", "@", "?", "/", "(", ")", "<", ">", "="};

static gboolean return_to(gpointer entry)
{
    if (gtk_widget_get_root(entry) != NULL) {
        gtk_entry_grab_focus_without_selecting(entry);
    }
    return G_SOURCE_REMOVE;
}

static void type_symbol(GtkButton *key, gpointer data)
{
    GtkWidget *field = *(GtkWidget *const *)data;
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(key), GTK_TYPE_POPOVER)));
    if (field != NULL) {
        GtkEditable *entry = GTK_EDITABLE(field);
        gtk_editable_delete_selection(entry);
        int position = gtk_editable_get_position(entry);
        gtk_editable_insert_text(entry, gtk_button_get_label(key), -1, &position);
        gtk_editable_set_position(entry, position);
        /* After the popover, which takes the focus back as it closes. */
        g_idle_add_full(G_PRIORITY_HIGH_IDLE, return_to, g_object_ref(field), g_object_unref);
    }
}

static void add_keys(GtkMenuButton *button, gpointer field)
{
    if (gtk_menu_button_get_popover(button) != NULL) {
        return;
    }
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_add_css_class(grid, "symbols");
    for (int i = 0; i < (int)G_N_ELEMENTS(SYMBOLS); i++) {
        GtkWidget *key = widgets_button(SYMBOLS[i], NULL, "flat");
        g_signal_connect(key, "clicked", G_CALLBACK(type_symbol), field);
        gtk_grid_attach(GTK_GRID(grid), key, i % COLUMNS, i / COLUMNS, 1, 1);
    }
    gtk_grid_attach(
        GTK_GRID(grid),
        widgets_paragraph(_("You can also type a letter’s name, such as theta."), "hint"), 0,
        G_N_ELEMENTS(SYMBOLS) / COLUMNS, COLUMNS, 1);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

GtkWidget *symbol_button_new(GtkWidget *const *field)
{
    const char *name = _("Greek letters and signs");
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new("α θ √"),
                                     "tooltip-text", name, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "flat");
    widgets_name(button, name);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), add_keys, (gpointer)field, NULL);
    return button;
}
