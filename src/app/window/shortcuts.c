#include "app/window/shortcuts.h"

#include "app/parts/widgets.h"

#include <glib/gi18n.h>

/* A row without keys is a heading; one without a title ends a column. */
static const struct {
    const char *title, *keys;
} ROWS[] = {
    {NC_("shortcuts", "Playing"), NULL},
    {NC_("shortcuts", "Play or pause"), NC_("shortcuts", "Space")},
    {NC_("shortcuts", "Next step"), "→|Page Down"},
    {NC_("shortcuts", "Previous step"), "←|Page Up"},
    {NC_("shortcuts", "Next collision"), "Ctrl+→"},
    {NC_("shortcuts", "Previous collision"), "Ctrl+←"},
    {NC_("shortcuts", "A moment back or on"), ",|."},
    {NC_("shortcuts", "Restart"), "Home"},
    {NC_("shortcuts", "Presenting"), NULL},
    {NC_("shortcuts", "Present"), "F5"},
    {NC_("shortcuts", "Leave"), "Esc"},
    {NC_("shortcuts", "Smaller or larger type"), "Ctrl+−|Ctrl++"},
    {NC_("shortcuts", "The Picture"), NULL},
    {NC_("shortcuts", "Zoom out or in"), "−|+"},
    {NC_("shortcuts", "Fit"), "0"},
    {NC_("shortcuts", "Pan"), "Shift+←↑→↓"},
    {NC_("shortcuts", "Set Up, Explore, Compare"), "Alt+1…3"},
    {NULL, NULL},
    {NC_("shortcuts", "The Working"), NULL},
    {NC_("shortcuts", "Vector method"), "V"},
    {NC_("shortcuts", "Slope method"), "S"},
    {NC_("shortcuts", "Both methods"), "B"},
    {NC_("shortcuts", "Why this formula?"), "Y"},
    {NC_("shortcuts", "A proof in symbols or in numbers"), "N"},
    {NC_("shortcuts", "What if"), "W"},
    {NC_("shortcuts", "Predict first"), "P"},
    {NC_("shortcuts", "A Ball in Set Up"), NULL},
    {NC_("shortcuts", "Choose"), "Page Up|Page Down"},
    {NC_("shortcuts", "Move"), "←↑→↓"},
    {NC_("shortcuts", "Velocity"), "Shift+←↑→↓"},
    {NC_("shortcuts", "Radius"), "Ctrl+←↑→↓"},
    {NC_("shortcuts", "Add or remove"), "Insert|Delete"},
    {NULL, NULL},
    {NC_("shortcuts", "Scenes"), NULL},
    {NC_("shortcuts", "Lessons"), "Ctrl+L"},
    {NC_("shortcuts", "Problem from a book"), "Ctrl+B"},
    {NC_("shortcuts", "New"), "Ctrl+N"},
    {NC_("shortcuts", "Open"), "Ctrl+O"},
    {NC_("shortcuts", "Save"), "Ctrl+S"},
    {NC_("shortcuts", "Save as"), "Ctrl+Shift+S"},
    {NC_("shortcuts", "Undo"), "Ctrl+Z"},
    {NC_("shortcuts", "Redo"), "Ctrl+Shift+Z"},
    {NC_("shortcuts", "Print"), "Ctrl+P"},
    {NC_("shortcuts", "General"), NULL},
    {NC_("shortcuts", "Main menu"), "F10"},
    {NC_("shortcuts", "Help"), "F1"},
    {NC_("shortcuts", "Keyboard shortcuts"), "Ctrl+?"},
    {NC_("shortcuts", "Quit"), "Ctrl+Q"},
};

static void add_keys(GtkWidget *row, const char *choices)
{
    g_auto(GStrv) keys = g_strsplit(choices, "|", -1);
    for (char **key = keys; *key != NULL; key++) {
        GtkWidget *cap = widgets_add(row, g_object_new(GTK_TYPE_LABEL, "label", *key, NULL));
        gtk_widget_add_css_class(cap, "key");
    }
}

static GtkWidget *columns_new(void)
{
    GtkWidget *columns =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 24,
                     "max-children-per-line", 3, "can-focus", FALSE, NULL);
    gtk_widget_add_css_class(columns, "shortcuts");
    GtkWidget *column = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        if (ROWS[i].title == NULL) {
            column = NULL;
            continue;
        }
        if (column == NULL) {
            column = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
            gtk_flow_box_append(GTK_FLOW_BOX(columns), column);
            gtk_widget_set_focusable(gtk_widget_get_parent(column), FALSE);
        }
        const char *title = g_dpgettext2(NULL, "shortcuts", ROWS[i].title);
        GtkWidget *row = widgets_add(column, widgets_box(GTK_ORIENTATION_HORIZONTAL, "row"));
        GtkWidget *label = widgets_add(row, widgets_label(title, ROWS[i].keys ? NULL : "heading"));
        gtk_widget_set_hexpand(label, TRUE);
        if (ROWS[i].keys != NULL) {
            add_keys(row, g_dpgettext2(NULL, "shortcuts", ROWS[i].keys));
        }
    }
    return columns;
}

void shortcuts_present(GtkWindow *parent)
{
    GtkWidget *content = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(content, adw_header_bar_new());
    GtkWidget *scroller = widgets_add(
        content, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", columns_new(), "vexpand", TRUE,
                              "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "content", content,
                     "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                     "default-width", 1000, "default-height", 560, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    gtk_window_set_focus(GTK_WINDOW(window), scroller);
    gtk_window_present(GTK_WINDOW(window));
}
