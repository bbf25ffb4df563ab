#include "app/compare/result-card.h"

#include "app/parts/abridged.h"
#include "app/parts/ledger-grid.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define TABLE_EMS 17.0 /* with the card's own margins */

enum { MOST_BALL_ROWS = 3 };

GtkWidget *result_card_new(void)
{
    GtkWidget *card = widgets_box(GTK_ORIENTATION_VERTICAL, "panel result-card");
    g_object_set(card, "hexpand", TRUE, "vexpand", FALSE, NULL);
    return card;
}

static void add_row(GtkGrid *grid, int *top, GtkWidget *name, GtkWidget *value)
{
    gtk_widget_set_halign(value, GTK_ALIGN_END);
    gtk_widget_add_css_class(value, "first");
    gtk_grid_attach(grid, name, 0, *top, 1, 1);
    gtk_grid_attach(grid, value, 1, (*top)++, 1, 1);
}

static GtkWidget *value_new(CaromPlayer *player, size_t side, LedgerCell cell)
{
    return carom_player_get_position(player)->step >= cell.known_at
               ? ledger_cell_new(player, side, &cell)
               : widgets_label("?", "dim-label");
}

static GtkWidget *table_new(CaromPlayer *player, size_t side, const ComparisonSide *comparison)
{
    const Ledger *ledger = comparison->ledger;
    GtkWidget *table = g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, NULL);
    GtkGrid *grid = GTK_GRID(table);
    gtk_widget_add_css_class(table, "ledger");
    int top = 0;
    add_row(grid, &top, widgets_label(_("After"), "dim-label"),
            widgets_label(ledger->headings[COLUMN_VELOCITY], "dim-label"));
    for (size_t i = 0; i < MIN(ledger->row_count, MOST_BALL_ROWS); i++) {
        if (ledger->rows[i].ball > 0) {
            add_row(grid, &top, ledger_name_new(player, side, ledger->rows[i].ball),
                    value_new(player, side, ledger->rows[i].after[COLUMN_VELOCITY]));
        }
    }
    if (comparison->angle_text != NULL) {
        add_row(
            grid, &top, widgets_label(_("Angle between"), NULL),
            value_new(player, side,
                      (LedgerCell){.text = comparison->angle_text, .known_at = STEP_RECOMBINE}));
    }
    if (comparison->energy_passed_text != NULL) {
        add_row(grid, &top, widgets_label(_("Energy passed"), NULL),
                value_new(player, side,
                          (LedgerCell){.text = comparison->energy_passed_text,
                                       .known_at = STEP_RECOMBINE}));
    }
    return table;
}

void result_card_fill(GtkWidget *card, CaromPlayer *player, size_t side,
                      const ComparisonSide *comparison)
{
    const Position *at = carom_player_get_position(player);
    const Run *run = at->runs[side];
    if (run->working == NULL) {
        widgets_add(card, widgets_paragraph(_("This side has no such collision."), "name"));
        return;
    }
    const Step *step = run_get_step(run, at->step);
    const bool told = comparison != NULL && at->step >= STEP_EXCHANGE;
    g_autofree char *time = widgets_dup_time(run->moment.time, at->style);
    GtkWidget *head = widgets_add(card, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    widgets_add(head, widgets_paragraph(run->working->heading, "section-heading"));
    widgets_add(head, widgets_label(time, "section-heading numeric"));
    widgets_add(card, told ? widgets_prose(comparison->sentence, "name")
                           : widgets_paragraph(step->title, "name"));

    /* The law explains the outcome, so it stays beside the new velocities. */
    GtkWidget *lines = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    if (!told) {
        widgets_add(lines, widgets_prose(step->text, "remark"));
    }
    if (told && at->step != STEP_CHECK && comparison->lines->len > 0) {
        const double table = TABLE_EMS * widgets_get_look(player, side).text_size;
        abridged_append_lines(lines, player, side, comparison->lines,
                              gtk_widget_get_width(gtk_widget_get_parent(card)) - table);
    } else {
        abridged_append_results(lines, player, side, step);
    }
    GtkWidget *body = widgets_add(card, widgets_box(GTK_ORIENTATION_HORIZONTAL, "body"));
    widgets_add(body, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hexpand", TRUE,
                                   "vexpand", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "overlay-scrolling", FALSE, "focusable", FALSE, NULL));
    if (told) {
        widgets_add(body, table_new(player, side, comparison));
    }
}
