#include "app/setup/ball-table.h"

#include "app/parts/number-entry.h"
#include "app/parts/widgets.h"
#include "app/setup/arrange-form.h"
#include "app/setup/ball-row.h"
#include "app/setup/form.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

enum { PAGE_SIZE = 20 };

typedef struct {
    GtkWidget *root, *pager, *previous, *next, *add;
    GtkToggleButton *polar;
    GtkMenuButton *arrange;
    GtkBox *headings, *list;
    GtkScrolledWindow *scroller;
    GtkSizeGroup *first_group, *name_group, *last_group;
    GtkLabel *range, *message;
    CaromNumberEntry *go_to;
    CaromEditor *editor;
    CaromBallRow *rows[PAGE_SIZE]; /* made when first needed */
    uint32_t revealed;
} BallTable;

static char *dup_heading(Setting setting)
{
    const char *const headings[][2] = {
        [SETTING_MASS] = {_("Mass"), "kg"},
        [SETTING_RADIUS] = {_("Radius"), "m"},
        [SETTING_X] = {"<i>x</i>", "m"},
        [SETTING_Y] = {"<i>y</i>", "m"},
        [SETTING_VELOCITY_X] = {"<i>v<sub>x</sub></i>", "m/s"},
        [SETTING_VELOCITY_Y] = {"<i>v<sub>y</sub></i>", "m/s"},
        [SETTING_SPEED] = {_("Speed"), "m/s"},
        [SETTING_ANGLE] = {_("Angle"), "°"},
    };
    return g_strdup_printf("<b>%s</b>\n%s", headings[setting][0], headings[setting][1]);
}

static void show_headings(BallTable *table)
{
    GtkWidget *label = gtk_widget_get_first_child(GTK_WIDGET(table->headings));
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        Setting setting = SETTING_MASS;
        gtk_widget_set_visible(label, ball_column_get_setting(table->editor, column, &setting));
        g_autofree char *markup = dup_heading(setting);
        gtk_label_set_markup(GTK_LABEL(label), markup);
        label = gtk_widget_get_next_sibling(label);
    }
}

static void show_rows(BallTable *table, uint32_t first, uint32_t end)
{
    GtkSizeGroup *const groups[] = {table->first_group, table->name_group, table->last_group};
    for (uint32_t place = 0; place < PAGE_SIZE; place++) {
        const bool used = first + place < end;
        if (used && table->rows[place] == NULL) {
            table->rows[place] = carom_ball_row_new(table->editor, groups);
            gtk_box_append(table->list, GTK_WIDGET(table->rows[place]));
        }
        if (used) {
            carom_ball_row_show(table->rows[place], first + place);
        }
        if (table->rows[place] != NULL) {
            gtk_widget_set_visible(GTK_WIDGET(table->rows[place]), used);
        }
    }
}

/* Waits for a row that is new to have its place. */
static gboolean reveal_selected(GtkWidget *root, GdkFrameClock *clock G_GNUC_UNUSED,
                                void *data G_GNUC_UNUSED)
{
    const BallTable *table = form_get(root);
    graphene_rect_t bounds;
    GtkWidget *row = GTK_WIDGET(table->rows[table->revealed % PAGE_SIZE]);
    if (gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0) {
        return G_SOURCE_CONTINUE;
    }
    if (gtk_widget_compute_bounds(row, GTK_WIDGET(table->list), &bounds)) {
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(table->scroller),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
    return G_SOURCE_REMOVE;
}

static void refresh(GtkWidget *root)
{
    BallTable *table = form_get(root);
    const uint32_t count = carom_editor_get_scene(table->editor)->world.ball_count;
    const uint32_t selected = carom_editor_get_selected(table->editor);
    const uint32_t first = selected - selected % PAGE_SIZE;
    const uint32_t end = MIN(first + PAGE_SIZE, count);
    show_headings(table);
    show_rows(table, first, end);

    /* Translators: which balls are on this page of the table, as in "1–20 of 500". */
    g_autofree char *range = g_strdup_printf(_("%u–%u of %u"), first + 1, end, count);
    gtk_label_set_text(table->range, range);
    gtk_widget_set_visible(table->pager, count > PAGE_SIZE);
    gtk_widget_set_sensitive(table->previous, first > 0);
    gtk_widget_set_sensitive(table->next, end < count);
    carom_number_entry_set_value(table->go_to, selected + 1);
    if (selected != table->revealed) {
        table->revealed = selected;
        gtk_widget_add_tick_callback(root, reveal_selected, NULL, NULL);
    }
}

static void turn_page(BallTable *table, GtkWidget *button)
{
    const uint32_t page = carom_editor_get_selected(table->editor) / PAGE_SIZE;
    carom_editor_select(table->editor, (button == table->next ? page + 1 : page - 1) * PAGE_SIZE);
}

static bool go_to_ball(void *owner, int tag G_GNUC_UNUSED, double number, GError **error)
{
    const BallTable *table = owner;
    if (!ball_number_check(number, &carom_editor_get_scene(table->editor)->world, error)) {
        return false;
    }
    carom_editor_select(table->editor, (uint32_t)number - 1);
    return true;
}

static void add_ball(BallTable *table)
{
    const Table *size = &carom_editor_get_scene(table->editor)->world.table;
    carom_editor_add_ball(table->editor, vec2(number_tidy(0.75 * size->width), size->height / 4));
}

static void choose_polar(BallTable *table)
{
    carom_editor_set_polar(table->editor, gtk_toggle_button_get_active(table->polar));
}

GtkWidget *ball_table_new(CaromEditor *editor)
{
    static const Part parts[] = {
        PART(BallTable, root),
        PART(BallTable, pager),
        PART(BallTable, previous),
        PART(BallTable, next),
        PART(BallTable, add),
        PART(BallTable, polar),
        PART(BallTable, arrange),
        PART(BallTable, headings),
        PART(BallTable, list),
        PART(BallTable, scroller),
        PART(BallTable, first_group),
        PART(BallTable, name_group),
        PART(BallTable, last_group),
        PART(BallTable, range),
        PART(BallTable, message),
        PART(BallTable, go_to),
        {0},
    };
    BallTable *table = form_build("setup/ball-table", sizeof *table, parts);
    table->editor = editor;
    for (int column = 0; column < NUMBER_COLUMNS; column++) {
        gtk_box_append(table->headings, g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER,
                                                     "valign", GTK_ALIGN_END, NULL));
    }
    widgets_keep_left_to_right(gtk_widget_get_parent(GTK_WIDGET(table->headings)));
    gtk_menu_button_set_popover(table->arrange, arrange_form_new(editor));
    carom_number_entry_set_role(table->go_to,
                                (NumberRole){MEASURE_PLAIN, table->message, go_to_ball, table, 0});
    g_signal_connect_swapped(table->previous, "clicked", G_CALLBACK(turn_page), table);
    g_signal_connect_swapped(table->next, "clicked", G_CALLBACK(turn_page), table);
    g_signal_connect_swapped(table->add, "clicked", G_CALLBACK(add_ball), table);
    g_signal_connect_swapped(table->polar, "toggled", G_CALLBACK(choose_polar), table);
    carom_editor_follow(editor, G_CALLBACK(refresh), table->root);
    return table->root;
}
