#include "app/parts/ledger-grid.h"

#include "app/parts/widgets.h"
#include "app/theme.h"

#include <glib/gi18n.h>

#define TABLE_SCALE 0.94 /* of the text size, as in style.css */

#define NAME_EMS 3.5

enum { NAME_CHARS = 12 };

typedef struct {
    CaromPlayer *player;
    size_t side;
    QuantityId quantity;
    bool marked;
} Cell;

static Cell *get_cell(GtkWidget *label)
{
    return g_object_get_data(G_OBJECT(label), "cell");
}

static void paint_label(GtkWidget *label, Colour ink, const Colour *ground)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_foreground_new((guint16)(ink.red * G_MAXUINT16),
                                                     (guint16)(ink.green * G_MAXUINT16),
                                                     (guint16)(ink.blue * G_MAXUINT16)));
    if (ground != NULL) {
        pango_attr_list_insert(attributes,
                               pango_attr_background_new((guint16)(ground->red * G_MAXUINT16),
                                                         (guint16)(ground->green * G_MAXUINT16),
                                                         (guint16)(ground->blue * G_MAXUINT16)));
    }
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
}

static void paint_cell(GtkWidget *label)
{
    const Cell *cell = get_cell(label);
    const Look look = widgets_get_look(cell->player, cell->side);
    const bool lit = cell->marked || look_is_highlighted(&look, cell->quantity);
    paint_label(label, look_quantity_colour(&look, cell->quantity),
                lit ? &look.palette->highlight : NULL);
}

static void point_at(GtkWidget *label)
{
    carom_player_highlight(get_cell(label)->player, get_cell(label)->quantity);
}

static void leave(GtkWidget *label)
{
    carom_player_highlight(get_cell(label)->player, NO_QUANTITY);
}

GtkWidget *ledger_cell_new(CaromPlayer *player, size_t side, const LedgerCell *content)
{
    /* Numbers and brackets keep their order in a right-to-left language. */
    GtkWidget *label = widgets_label(content->text, "cell");
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    const Cell cell = {player, side, content->quantity, content->marked};
    g_object_set_data_full(G_OBJECT(label), "cell", g_memdup2(&cell, sizeof cell), g_free);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(point_at), label);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), label);
    gtk_widget_add_controller(label, motion);
    g_signal_connect_object(player, "highlighted", G_CALLBACK(paint_cell), label,
                            G_CONNECT_SWAPPED);
    paint_cell(label);
    return label;
}

GtkWidget *ledger_name_new(CaromPlayer *player, size_t side, uint32_t ball)
{
    const Look look = widgets_get_look(player, side);
    g_autofree char *name = ball == 0            ? g_strdup(_("Total"))
                            : look.scene != NULL ? scene_dup_ball_name(look.scene, ball - 1)
                                                 : g_strdup_printf(_("Ball %u"), ball);
    GtkWidget *label = widgets_label(name, "name");
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", NAME_CHARS, NULL);
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    paint_label(label, ball > 0 ? look_ball_colour(&look, ball - 1) : look.palette->ink, NULL);
    return label;
}

static int measure_text(GtkWidget *widget, const char *text)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, carom_theme_get_look(NULL).text_size *
                                                       TABLE_SCALE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static int measure_row(GtkWidget *grid, const Ledger *ledger)
{
    const double em = carom_theme_get_look(NULL).text_size;
    double total = 0;
    for (LedgerColumn column = 0; column < COLUMN_COUNT; column++) {
        int before = 0;
        int after = 0;
        for (size_t row = 0; row < ledger->row_count; row++) {
            before = MAX(before, measure_text(grid, ledger->rows[row].before[column].text));
            after = MAX(after, measure_text(grid, ledger->rows[row].after[column].text));
        }
        total += em + MAX(before + 1.8 * em + after, measure_text(grid, ledger->headings[column]));
    }
    return (int)total;
}

static void attach_pair(GtkGrid *grid, CaromPlayer *player, const LedgerRow *row,
                        LedgerColumn column, StepId step, int top, bool stacked)
{
    const LedgerCell *before = &row->before[column];
    const LedgerCell *after = &row->after[column];
    const bool known = step >= after->known_at;
    const int left = 1 + 3 * (int)column;

    GtkWidget *first = ledger_cell_new(player, 0, before);
    GtkWidget *second = known ? ledger_cell_new(player, 0, after) : widgets_label("?", "dim-label");
    GtkWidget *arrow = widgets_label("→", stacked ? "to first dim-label" : "to dim-label");
    gtk_widget_set_direction(second, GTK_TEXT_DIR_LTR);
    gtk_widget_set_direction(arrow, GTK_TEXT_DIR_LTR);
    /* The table keeps its shape as it fills in. */
    gtk_widget_set_size_request(second, measure_text(GTK_WIDGET(grid), after->text), -1);
    if (!stacked) {
        gtk_label_set_xalign(GTK_LABEL(first), 1);
        gtk_widget_add_css_class(first, "first");
    }
    gtk_grid_attach(grid, first, stacked ? left + 2 : left, top, 1, 1);
    gtk_grid_attach(grid, arrow, left + 1, top + stacked, 1, 1);
    gtk_grid_attach(grid, second, left + 2, top + stacked, 1, 1);
}

GtkWidget *ledger_grid_new(CaromPlayer *player, const Ledger *ledger, StepId step, int room,
                           const char *title)
{
    GtkWidget *widget = gtk_grid_new();
    GtkGrid *grid = GTK_GRID(widget);
    gtk_widget_add_css_class(widget, "ledger");
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    const double em = carom_theme_get_look(NULL).text_size;
    const double spare = room - measure_row(widget, ledger);
    const bool stacked = spare < NAME_EMS * em;

    /* The title is the first thing to go when room is short. */
    if (stacked || spare > measure_text(widget, title) + em) {
        gtk_grid_attach(grid, widgets_label(title, "name"), 0, 0, 1, 1);
    }
    for (LedgerColumn column = 0; column < COLUMN_COUNT; column++) {
        GtkWidget *heading = widgets_label(ledger->headings[column], "dim-label first");
        gtk_label_set_xalign(GTK_LABEL(heading), 0.5F);
        gtk_grid_attach(grid, heading, 1 + 3 * (int)column, 0, 3, 1);
    }
    int top = 1;
    for (const LedgerRow *row = ledger->rows; row < ledger->rows + ledger->row_count; row++) {
        if (row->ball == 0) {
            gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, top++,
                            1 + 3 * COLUMN_COUNT, 1);
        }
        gtk_grid_attach(grid, ledger_name_new(player, 0, row->ball), 0, top, 1, 1);
        for (LedgerColumn column = 0; column < COLUMN_COUNT; column++) {
            if (row->before[column].text != NULL) {
                attach_pair(grid, player, row, column, step, top, stacked);
            }
        }
        top += stacked ? 2 : 1;
    }
    return widget;
}
