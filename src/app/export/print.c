#include "app/export/print.h"

#include "app/export/export-source.h"
#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    CaromPlayer *player;
    GtkPrintOperation *operation;
    Booklet *booklet; /* NULL before printing begins, and once it is called off */
} Printing;

Vec2 print_get_local_paper(void)
{
    return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? PAPER_LETTER
                                                                            : PAPER_A4;
}

/* The booklet borrows the player's working, which any change may take away. */
static void call_off(Printing *printing)
{
    g_clear_pointer(&printing->booklet, booklet_free);
    gtk_print_operation_cancel(printing->operation);
}

static void begin(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
    g_clear_pointer(&printing->booklet, booklet_free);
    printing->booklet =
        export_source_dup_handout(printing->player, vec2(gtk_print_context_get_width(context),
                                                         gtk_print_context_get_height(context)));
    if (printing->booklet == NULL) {
        gtk_print_operation_set_n_pages(operation, 1);
        call_off(printing);
        return;
    }
    gtk_print_operation_set_n_pages(operation, (int)booklet_get_page_count(printing->booklet));
    g_signal_connect_swapped(printing->player, "changed", G_CALLBACK(call_off), printing);
}

static void draw_page(Printing *printing, GtkPrintContext *context, int page)
{
    if (printing->booklet != NULL) {
        booklet_draw_page(gtk_print_context_get_cairo_context(context), printing->booklet, page);
    }
}

void print_handout(const Exporter *exporter)
{
    /* The printer and the paper last from one job to the next, but the choice of pages does not. */
    static GtkPrintSettings *settings;
    static GtkPageSetup *page_setup;
    g_autoptr(GtkWindow) window = g_object_ref(exporter->window);
    g_autoptr(CaromPlayer) player = g_object_ref(exporter->player);
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autofree char *title = carom_document_dup_title(exporter->document);
    Printing printing = {.player = player, .operation = operation};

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
    } else if (error != NULL) {
        dialogs_alert(exporter->window, _("Could Not Print"), error->message);
    }
    g_signal_handlers_disconnect_by_data(operation, &printing);
    g_signal_handlers_disconnect_by_data(player, &printing);
    g_clear_pointer(&printing.booklet, booklet_free);
}
