#include "app/parts/before-after-grid.h"

#include "app/parts/theme.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define NAME_EMS 3.5
#define LEAST_PIXELS_IN_A_ROW 14.5 /* of type, below which two rows read better than one */

enum { NAME_CHARS = 12 };

/* Shares of the text size, as in style.css. */
static const struct {
    double scale;
    const char *style;
} SIZES[] = {{0.94, "usual"}, {0.82, "small"}, {0.7, "smaller"}, {0.58, "smallest"}};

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
    const Appearance appearance = widgets_get_appearance(cell->player, cell->side);
    const bool lit = cell->marked || appearance_is_highlighted(&appearance, cell->quantity);
    const Colour ink = appearance_quantity_colour(&appearance, cell->quantity);
    paint_label(label, lit ? appearance_on_highlight(&appearance, ink) : ink,
                lit ? &appearance.palette->highlight : NULL);
}

static void point_at(GtkWidget *label)
{
    carom_player_highlight(get_cell(label)->player, get_cell(label)->quantity);
}

static void leave(GtkWidget *label)
{
    carom_player_highlight(get_cell(label)->player, NO_QUANTITY);
}

GtkWidget *before_after_cell_new(CaromPlayer *player, size_t side, const BeforeAfterCell *content)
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

GtkWidget *before_after_name_new(CaromPlayer *player, size_t side, uint32_t ball)
{
    const Appearance appearance = widgets_get_appearance(player, side);
    g_autofree char *name = ball == 0 ? g_strdup(_("Total"))
                            : appearance.scene != NULL
                                ? scene_dup_ball_name(appearance.scene, ball - 1)
                                : g_strdup_printf(_("Ball %u"), ball);
    GtkWidget *label = widgets_label(name, "name");
    if (g_utf8_strlen(name, -1) > NAME_CHARS) {
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", NAME_CHARS / 2,
                     "max-width-chars", NAME_CHARS, NULL);
    }
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    paint_label(label,
                ball > 0 ? appearance_ball_colour(&appearance, ball - 1) : appearance.palette->ink,
                NULL);
    return label;
}

typedef struct {
    GtkGrid *grid;
    CaromPlayer *player;
    const BeforeAfter *before_after;
    StepId step;
    double em;
    bool stacked; /* "after" under "before", not beside it */
    int top;
} Sheet;

static int measure_text(const Sheet *sheet, const char *text)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(sheet->grid), text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, sheet->em * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

/* All but the names. */
static double measure_row(const Sheet *sheet)
{
    const BeforeAfter *before_after = sheet->before_after;
    double total = sheet->stacked ? 1.1 * sheet->em + measure_text(sheet, _("before")) : 0;
    for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
        int before = 0;
        int after = 0;
        for (size_t row = 0; row < before_after->row_count; row++) {
            before = MAX(before, measure_text(sheet, before_after->rows[row].before[column].text));
            after = MAX(after, measure_text(sheet, before_after->rows[row].after[column].text));
        }
        const double cells = sheet->stacked ? MAX(before, after) : before + 1.9 * sheet->em + after;
        total += 1.1 * sheet->em + MAX(cells, measure_text(sheet, before_after->headings[column]));
    }
    return total;
}

/* Takes the largest type that fits in one row a ball, or else in two. */
static void choose_form(Sheet *sheet, int room)
{
    const size_t count = G_N_ELEMENTS(SIZES);
    for (size_t form = 0; form < 2 * count; form++) {
        sheet->em = SIZES[form % count].scale * carom_theme_get_appearance(NULL).text_size;
        sheet->stacked = form >= count;
        const bool legible = form == 0 || sheet->stacked || sheet->em >= LEAST_PIXELS_IN_A_ROW;
        if ((legible && measure_row(sheet) + NAME_EMS * sheet->em <= room) ||
            form + 1 == 2 * count) {
            gtk_widget_add_css_class(GTK_WIDGET(sheet->grid), SIZES[form % count].style);
            return;
        }
    }
}

static void attach_pair(const Sheet *sheet, const BeforeAfterRow *row, BeforeAfterColumn column)
{
    const BeforeAfterCell *after = &row->after[column];
    const int left = 2 + 3 * (int)column;
    GtkWidget *first = before_after_cell_new(sheet->player, 0, &row->before[column]);
    GtkWidget *second = sheet->step >= after->known_at
                            ? before_after_cell_new(sheet->player, 0, after)
                            : widgets_label("?", "dim-label");
    /* The table keeps its shape as it fills in. */
    gtk_widget_set_size_request(second, measure_text(sheet, after->text), -1);
    gtk_label_set_xalign(GTK_LABEL(first), 1);
    gtk_widget_add_css_class(first, "first");
    gtk_grid_attach(sheet->grid, first, left, sheet->top, 1, 1);
    if (sheet->stacked) {
        gtk_label_set_xalign(GTK_LABEL(second), 1);
        gtk_widget_add_css_class(second, "first");
        gtk_grid_attach(sheet->grid, second, left, sheet->top + 1, 1, 1);
    } else {
        gtk_grid_attach(sheet->grid, widgets_label("→", "to dim-label"), left + 1, sheet->top, 1,
                        1);
        gtk_grid_attach(sheet->grid, second, left + 2, sheet->top, 1, 1);
    }
}

/* A screen reader stops at the name, and hears the whole row. */
static GtkWidget *row_name_new(const Sheet *sheet, const BeforeAfterRow *row)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
        const char *heading = sheet->before_after->headings[column];
        const char *before = row->before[column].text;
        if (before != NULL && sheet->step >= row->after[column].known_at) {
            /* Translators: a column's heading, such as "energy, J", and two values. */
            g_string_append_printf(words, _("%s: %s before, and %s after."), heading, before,
                                   row->after[column].text);
            g_string_append_c(words, ' ');
        } else if (before != NULL) {
            /* Translators: a column's heading, such as "energy, J", and a value. */
            g_string_append_printf(words, _("%s: %s before."), heading, before);
            g_string_append_c(words, ' ');
        }
    }
    /* Labels and boxes refuse the focus, whatever they are told. */
    GtkWidget *label = before_after_name_new(sheet->player, 0, row->ball);
    GtkWidget *name = g_object_new(GTK_TYPE_OVERLAY, "child", label, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_ROW_HEADER, NULL);
    widgets_name(name, gtk_label_get_text(GTK_LABEL(label)));
    widgets_describe(name, g_strchomp(words->str));
    return name;
}

static void attach_row(Sheet *sheet, const BeforeAfterRow *row)
{
    gtk_grid_attach(sheet->grid, row_name_new(sheet, row), 0, sheet->top, 1, 1);
    if (sheet->stacked) {
        gtk_grid_attach(sheet->grid, widgets_label(_("before"), "first dim-label"), 1, sheet->top,
                        1, 1);
        gtk_grid_attach(sheet->grid, widgets_label(_("after"), "first dim-label"), 1,
                        sheet->top + 1, 1, 1);
    }
    for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
        if (row->before[column].text != NULL) {
            attach_pair(sheet, row, column);
        }
    }
    sheet->top += sheet->stacked ? 2 : 1;
}

static void attach_rule(Sheet *sheet)
{
    gtk_grid_attach(sheet->grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, sheet->top++,
                    2 + 3 * COLUMN_COUNT, 1);
}

GtkWidget *before_after_grid_new(CaromPlayer *player, const BeforeAfter *before_after, StepId step,
                                 int room, const char *title)
{
    GtkWidget *widget = gtk_grid_new();
    Sheet sheet = {GTK_GRID(widget), player, before_after, step, .top = 1};
    gtk_widget_add_css_class(widget, "ledger");
    choose_form(&sheet, room);

    /* The title is the first thing to go when room is short. */
    if (!sheet.stacked && measure_row(&sheet) + measure_text(&sheet, title) + sheet.em < room) {
        gtk_grid_attach(sheet.grid, widgets_label(title, "name"), 0, 0, 1, 1);
    }
    for (BeforeAfterColumn column = 0; column < COLUMN_COUNT; column++) {
        GtkWidget *heading = widgets_label(before_after->headings[column], "dim-label first");
        gtk_label_set_xalign(GTK_LABEL(heading), sheet.stacked ? 1 : 0.5F);
        gtk_grid_attach(sheet.grid, heading, 2 + 3 * (int)column, 0, sheet.stacked ? 1 : 3, 1);
    }
    /* A long table scrolls, and its totals matter most. */
    const BeforeAfterRow *last = &before_after->rows[before_after->row_count - 1];
    const bool totals_first = last->ball == 0 && before_after->row_count > MOST_BALLS_IN_SIGHT + 1;
    if (totals_first) {
        attach_row(&sheet, last);
        attach_rule(&sheet);
    }
    for (const BeforeAfterRow *row = before_after->rows; row + totals_first <= last; row++) {
        if (row->ball == 0) {
            attach_rule(&sheet);
        }
        attach_row(&sheet, row);
    }
    widgets_keep_left_to_right(widget);
    return widget;
}
