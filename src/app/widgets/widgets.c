#include "app/widgets/widgets.h"

#include "app/widgets/theme.h"
#include "draw/typeset/text.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static GtkWidget *with_classes(GtkWidget *widget, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes != NULL ? classes : "", " ", -1);
    for (char **name = names; *name != NULL; name++) {
        gtk_widget_add_css_class(widget, *name);
    }
    return widget;
}

GtkWidget *widgets_box(GtkOrientation orientation, const char *classes)
{
    return with_classes(gtk_box_new(orientation, 0), classes);
}

GtkWidget *widgets_label(const char *text, const char *classes)
{
    return with_classes(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), classes);
}

GtkWidget *widgets_paragraph(const char *text, const char *classes)
{
    GtkWidget *label = widgets_label(text, classes);
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
    return label;
}

void widgets_set_prose(GtkLabel *label, const char *prose)
{
    const Appearance appearance = carom_theme_get_appearance(NULL);
    g_autofree char *markup = text_dup_prose_markup(prose != NULL ? prose : "", &appearance);
    gtk_label_set_markup(label, markup);
    gtk_widget_set_visible(GTK_WIDGET(label), prose != NULL);
    /* GTK 4.8 would read the markup aloud. */
    widgets_name(GTK_WIDGET(label), gtk_label_get_text(label));
}

GtkWidget *widgets_prose(const char *prose, const char *classes)
{
    GtkWidget *label = widgets_paragraph(NULL, classes);
    widgets_set_prose(GTK_LABEL(label), prose);
    return label;
}

GtkWidget *widgets_button(const char *label, const char *action, const char *classes)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (action != NULL) {
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    }
    return with_classes(button, classes);
}

GtkWidget *widgets_scroller(void)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "propagate-natural-width", TRUE,
                        "propagate-natural-height", TRUE, NULL);
}

typedef struct {
    GtkAdjustment *adjustment;
    double value;
} Scroll;

static gboolean scroll_now(gpointer data)
{
    g_autofree Scroll *scroll = data;
    gtk_adjustment_set_value(scroll->adjustment, scroll->value);
    g_object_unref(scroll->adjustment);
    return G_SOURCE_REMOVE;
}

void widgets_scroll_soon(GtkAdjustment *adjustment, double value)
{
    const Scroll scroll = {g_object_ref(adjustment), value};
    g_idle_add_full(G_PRIORITY_HIGH, scroll_now, g_memdup2(&scroll, sizeof scroll), NULL);
}

void widgets_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        widgets_keep_left_to_right(child);
    }
}

int widgets_measure_width(GtkWidget *widget)
{
    int natural = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
    return natural;
}

int widgets_measure_frame(GtkWidget *widget, GtkWidget *child)
{
    return widgets_measure_width(widget) - widgets_measure_width(child);
}

Vec2 widgets_measure_least(GtkWidget *widget, double width)
{
    int across = 0, down = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &across, NULL, NULL, NULL);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, MAX(across, (int)width), &down, NULL, NULL,
                       NULL);
    return vec2(across, down);
}

char *widgets_dup_time(double time, Style style)
{
    /* A fixed number of places keeps a running clock from jittering. */
    const bool usual = time == 0 || (time >= 0.01 && time < 1e5);
    g_autofree char *number = usual ? g_strdup_printf("%.3f", time) : digits_to_text(time, style);
    /* Translators: the time on the clock, in seconds. */
    return g_strdup_printf(_("t = %s s"), number);
}

GtkWidget *widgets_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

void widgets_empty(GtkWidget *box)
{
    while (gtk_widget_get_first_child(box) != NULL) {
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_first_child(box));
    }
}

void widgets_empty_list(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;) {
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
}

static void build_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_popover(button) == NULL) {
        gtk_menu_button_set_menu_model(button, menu);
    }
}

void widgets_set_menu(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(menu), g_object_unref);
}

void widgets_add_collapse(GtkWidget *widget, const char *prefix, GtkToggleButton *button)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GPropertyAction) action = g_property_action_new("collapse", button, "active");
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
}

void widgets_set_class(GtkWidget *widget, const char *name, bool on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

char *widgets_dup_start(const char *text, long most)
{
    return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), most));
}

char *widgets_dup_menu_label(const char *text)
{
    GString *label = g_string_new(text);
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    return g_string_free(label, FALSE);
}

void widgets_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* A newer drop-down is named after its choice, and the focus goes to the button within it. */
    if (GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget)) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        GtkAccessible *inner = GTK_ACCESSIBLE(gtk_widget_get_first_child(widget));
        gtk_accessible_reset_relation(inner, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property(inner, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

void widgets_name_printf(gpointer widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    widgets_name(widget, name);
}

void widgets_describe(GtkWidget *widget, const char *description)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

void widgets_announce(GtkWidget *widget G_GNUC_UNUSED, const char *message G_GNUC_UNUSED)
{
#if GTK_CHECK_VERSION(4, 14, 0)
    if (gtk_widget_get_mapped(widget)) {
        /* GTK drops the words of a widget that a screen reader has yet to visit. */
        gtk_accessible_announce(GTK_ACCESSIBLE(gtk_widget_get_root(widget)), message,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    }
#endif
}

static void release(gpointer player, GObject *widget G_GNUC_UNUSED)
{
    g_object_unref(player);
}

CaromPlayer *widgets_hold(gpointer widget, CaromPlayer *player)
{
    g_object_weak_ref(widget, release, g_object_ref(player));
    return player;
}

void widgets_follow(GtkWidget *widget, CaromPlayer *player, Refresh refresh)
{
    g_signal_connect_object(player, "changed", G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "restyled", G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED);
    refresh(widget, player);
}

void widgets_redraw_on(GtkWidget *widget, CaromPlayer *player, const char *signal)
{
    g_signal_connect_object(player, signal, G_CALLBACK(gtk_widget_queue_draw), widget,
                            G_CONNECT_SWAPPED);
}

Appearance widgets_get_appearance(CaromPlayer *player, size_t side)
{
    const PlayerState *at = carom_player_get_state(player);
    Appearance appearance = carom_theme_get_appearance(state_get_scene(at, side));
    appearance.highlighted = at->highlighted;
    if (state_is_stopped(at) && side < at->run_count && at->runs[side]->working != NULL) {
        appearance_tell_apart(&appearance, at->runs[side]->working->collision);
    }
    return appearance;
}
