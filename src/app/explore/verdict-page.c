#include "app/explore/guess-page.h"

#include "app/parts/before-after-grid.h"
#include "app/parts/widgets.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

static GtkWidget *outcomes_new(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(BeforeAfter) before_after = before_after_new(at->runs[0]->working, false);
    GtkWidget *table = gtk_grid_new();
    GtkGrid *grid = GTK_GRID(table);
    gtk_widget_set_css_classes(table, (const char *[]){"section", "outcomes", NULL});
    gtk_grid_attach(grid, widgets_label(_("Really, m/s"), "dim-label"), 2, 0, 1, 1);
    if (at->guess.made) {
        gtk_grid_attach(grid, widgets_label(_("Your guess, m/s"), "dim-label"), 1, 0, 1, 1);
    }
    for (uint32_t i = 0; i < at->runs[0]->working->collision->ball_count; i++) {
        const BeforeAfterRow *row = &before_after->rows[i];
        g_autofree char *guess =
            digits_pair_to_text(at->guess.after[i].x, at->guess.after[i].y, at->style);
        gtk_grid_attach(grid, before_after_name_new(player, 0, row->ball), 0, 1 + (int)i, 1, 1);
        gtk_grid_attach(grid, before_after_cell_new(player, 0, &row->after[COLUMN_VELOCITY]), 2,
                        1 + (int)i, 1, 1);
        if (at->guess.made) {
            gtk_grid_attach(grid,
                            before_after_cell_new(player, 0, &(BeforeAfterCell){.text = guess}), 1,
                            1 + (int)i, 1, 1);
        }
    }
    widgets_keep_left_to_right(table);
    return table;
}

GtkWidget *verdict_page_new(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    g_autoptr(Verdict) verdict = guess_judge_velocities(at->runs[0]->working, at->guess.after);
    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(page,
                widgets_paragraph(at->guess.made ? verdict->headline : _("This is what happens"),
                                  "page-title"));
    if (!at->guess.made) {
        widgets_add(page, widgets_paragraph(
                              _("Is it what you expected? The six steps show why it must be so."),
                              "reason"));
    }
    widgets_add(page, outcomes_new(player));
    for (GuessLaw law = 0; at->guess.made && law < GUESS_LAW_COUNT; law++) {
        if (verdict->broken[law] != NULL) {
            widgets_add(page, widgets_prose(verdict->broken[law], "broken-law"));
        }
    }
    return page;
}
