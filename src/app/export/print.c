#include "app/export/print.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/settings.h"
#include "export/paper/booklet.h"

#include <glib/gi18n.h>

typedef struct {
    const Exporter *exporter;
    BookletMaker make;
    GtkPrintOperation *operation;
    GPtrArray *booklets; /* NULL before printing begins, and once it is called off */
    GError *error;
} Printing;

Vec2 print_get_paper(void)
{
    g_autofree char *paper = g_settings_get_string(settings_get(), "paper");
    const bool is_letter = g_str_equal(paper, "local")
                               ? g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER)
                               : g_str_equal(paper, "letter");
    return is_letter ? PAPER_LETTER : PAPER_A4;
}

/* Any change to the player may take away what the booklets borrow. */
static void call_off(Printing *printing)
{
    g_clear_pointer(&printing->booklets, g_ptr_array_unref);
    gtk_print_operation_cancel(printing->operation);
}

static void begin(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
    const Vec2 paper =
        vec2(gtk_print_context_get_width(context), gtk_print_context_get_height(context));
    g_clear_pointer(&printing->booklets, g_ptr_array_unref);
    g_clear_error(&printing->error);
    printing->booklets = printing->make(printing->exporter, paper, &printing->error);
    guint count = 0;
    for (guint i = 0; printing->booklets != NULL && i < printing->booklets->len; i++) {
        count += booklet_get_page_count(printing->booklets->pdata[i]);
    }
    gtk_print_operation_set_n_pages(operation, (int)MAX(count, 1));
    if (count == 0) {
        call_off(printing);
        return;
    }
    g_signal_connect_swapped(printing->exporter->player, "changed", G_CALLBACK(call_off), printing);
}

static void draw_page(Printing *printing, GtkPrintContext *context, int page)
{
    for (guint i = 0; printing->booklets != NULL && i < printing->booklets->len && page >= 0; i++) {
        const Booklet *booklet = printing->booklets->pdata[i];
        const int count = (int)booklet_get_page_count(booklet);
        if (page < count) {
            booklet_draw_page(gtk_print_context_get_cairo_context(context), booklet, page);
        }
        page -= count;
    }
}

void print_pages(const Exporter *exporter, const char *title, BookletMaker make)
{
    /* The printer and the paper last from one job to the next, but the choice of pages does not. */
    static GtkPrintSettings *settings;
    static GtkPageSetup *page_setup;
    g_autoptr(GtkWindow) window = g_object_ref(exporter->window);
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(CaromPlayer) player = g_object_ref(exporter->player);
    Printing printing = {.exporter = exporter, .make = make, .operation = operation};

    gtk_print_operation_set_job_name(operation, title);
    gtk_print_operation_set_print_settings(operation, settings);
    gtk_print_operation_set_default_page_setup(operation, page_setup);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_use_full_page(operation, TRUE);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin), &printing);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(draw_page), &printing);

    g_autoptr(GError) error = NULL;
    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                                &error) == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_set_object(&settings, gtk_print_operation_get_print_settings(operation));
        g_set_object(&page_setup, gtk_print_operation_get_default_page_setup(operation));
        gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);
        gtk_print_settings_set_page_set(settings, GTK_PAGE_SET_ALL);
        gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_PAGE_RANGES);
    } else if (error != NULL || printing.error != NULL) {
        dialogs_alert(window, _("Could Not Print"),
                      (error != NULL ? error : printing.error)->message);
    }
    g_signal_handlers_disconnect_by_data(operation, &printing);
    g_signal_handlers_disconnect_by_data(player, &printing);
    g_clear_pointer(&printing.booklets, g_ptr_array_unref);
    g_clear_error(&printing.error);
}
