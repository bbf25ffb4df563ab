#include "app/export/preview.h"

#include "app/widgets/widgets.h"
#include "measure/read/rows.h"

#include <glib/gi18n.h>

enum { PAGE_WIDTH = 530, MARGIN = 16, MOST_PAGES = 30, MOST_ROWS = 20 };

struct _CaromPreview {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE(CaromPreview, carom_preview, ADW_TYPE_BIN);

static void carom_preview_class_init(CaromPreviewClass *class G_GNUC_UNUSED)
{
}

static void carom_preview_init(CaromPreview *self)
{
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hexpand", TRUE, "vexpand", TRUE,
                                  "min-content-width", PAGE_WIDTH / 2, NULL);
    widgets_name(GTK_WIDGET(self->scroller), _("Preview"));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
}

/* A change to a sheet leaves the preview at the place that is being looked at. */
static GtkWidget *start_box(CaromPreview *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    const double place = gtk_adjustment_get_value(adjustment);
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", MARGIN / 2,
                     "margin-start", MARGIN, "margin-end", MARGIN, "margin-top", MARGIN,
                     "margin-bottom", MARGIN, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_scrolled_window_set_child(self->scroller, box);
    widgets_scroll_soon(adjustment, place);
    return box;
}

static void draw_page(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width,
                      int height G_GNUC_UNUSED, gpointer page)
{
    cairo_rectangle_t paper;
    cairo_recording_surface_get_extents(page, &paper);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, width / paper.width, width / paper.width);
    cairo_set_source_surface(cr, page, 0, 0);
    cairo_paint(cr);
}

void carom_preview_show_pages(CaromPreview *self, const GPtrArray *pages)
{
    GtkWidget *box = start_box(self);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u page", "%u pages", pages->len), pages->len);
    gtk_widget_set_halign(widgets_add(box, widgets_label(count, "dim-label")), GTK_ALIGN_CENTER);
    for (guint i = 0; i < MIN(pages->len, MOST_PAGES); i++) {
        cairo_rectangle_t paper;
        cairo_recording_surface_get_extents(pages->pdata[i], &paper);
        GtkWidget *area = g_object_new(
            GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "content-width",
            PAGE_WIDTH, "content-height", (int)(PAGE_WIDTH * paper.height / paper.width), "halign",
            GTK_ALIGN_CENTER, "margin-bottom", MARGIN / 2, NULL);
        g_autofree char *name = g_strdup_printf(_("Page %u of %u"), i + 1, pages->len);
        widgets_name(area, name);
        gtk_widget_add_css_class(area, "card");
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_page,
                                       cairo_surface_reference(pages->pdata[i]),
                                       (GDestroyNotify)cairo_surface_destroy);
        widgets_add(box, area);
    }
}

void carom_preview_show_png(CaromPreview *self, GBytes *png)
{
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
    GtkWidget *picture = gtk_picture_new_for_paintable(GDK_PAINTABLE(texture));
    gtk_picture_set_alternative_text(GTK_PICTURE(picture), _("The step on show"));
    gtk_widget_set_size_request(picture, -1, PAGE_WIDTH * 9 / 16);
    gtk_widget_set_vexpand(picture, TRUE);
    GtkWidget *box = start_box(self);
    gtk_widget_set_valign(box, GTK_ALIGN_FILL);
    widgets_add(box, picture);
}

void carom_preview_show_text(CaromPreview *self, const char *text)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "wrap-mode",
                     GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin", MARGIN,
                     "right-margin", MARGIN, "top-margin", MARGIN, NULL);
    widgets_name(view, _("The text of the file"));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
    gtk_scrolled_window_set_child(self->scroller, view);
}

static void add_row(char *const *cells, guint count, size_t line, void *grid)
{
    for (guint i = 0; i < count && line <= MOST_ROWS + 1; i++) {
        char *end = NULL, rounded[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(rounded, sizeof rounded, "%.6g", g_ascii_strtod(cells[i], &end));
        const char *text = *end == '\0' && end > cells[i] ? rounded : cells[i];
        GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL);
        widgets_set_class(cell, "heading", line == 1);
        gtk_grid_attach(grid, cell, (int)i, (int)line, 1, 1);
    }
}

void carom_preview_show_table(CaromPreview *self, const char *csv)
{
    GtkWidget *box = start_box(self);
    gtk_widget_set_valign(box, GTK_ALIGN_START);
    widgets_add(box,
                widgets_label(_("The first rows, rounded here but not in the file"), "dim-label"));
    GtkWidget *grid = widgets_add(box, g_object_new(GTK_TYPE_GRID, "column-spacing", MARGIN,
                                                    "row-spacing", MARGIN / 4, NULL));
    gtk_widget_add_css_class(grid, "numeric");
    g_autoptr(RowSplitter) splitter = row_splitter_new(',', add_row, grid);
    row_splitter_feed(splitter, csv, strlen(csv));
    row_splitter_finish(splitter);
}

void carom_preview_show_message(CaromPreview *self, const char *message)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                    "max-width-chars", 50, "halign", GTK_ALIGN_CENTER, NULL);
    widgets_add(start_box(self), label);
    widgets_announce(label, message);
}
