#include "app/compare/result-card.h"

#include "app/parts/abridged.h"
#include "app/parts/before-after-grid.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

#define TABLE_EMS 14.5
#define MARGIN_EMS 3.5
#define LINE_GAP_EMS 0.4

enum { MOST_BALL_ROWS = 3 };

GtkWidget *result_card_new(void)
{
    GtkWidget *card = widgets_box(GTK_ORIENTATION_VERTICAL, "panel result-card");
    g_object_set(card, "hexpand", TRUE, "vexpand", FALSE, NULL);
    return card;
}

typedef struct {
    GtkGrid *grid;
    bool lying; /* with each name over its value, not before it */
    int count;
} Outcomes;

static void add_outcome(Outcomes *table, GtkWidget *name, GtkWidget *value)
{
    const int place = table->count++;
    if (table->lying) {
        gtk_widget_set_halign(value, GTK_ALIGN_START);
        gtk_widget_set_hexpand(name, TRUE);
        gtk_grid_set_column_spacing(table->grid, 10);
        gtk_grid_attach(table->grid, name, place, 0, 1, 1);
        gtk_grid_attach(table->grid, value, place, 1, 1, 1);
    } else {
        gtk_widget_set_halign(value, GTK_ALIGN_END);
        gtk_widget_add_css_class(value, "first");
        gtk_grid_attach(table->grid, name, 0, place, 1, 1);
        gtk_grid_attach(table->grid, value, 1, place, 1, 1);
    }
}

static GtkWidget *value_new(CaromPlayer *player, size_t side, BeforeAfterCell cell)
{
    return carom_player_get_state(player)->step >= cell.known_at
               ? before_after_cell_new(player, side, &cell)
               : widgets_label("?", "dim-label");
}

static GtkWidget *table_new(CaromPlayer *player, size_t side, const ComparisonSide *comparison,
                            bool lying)
{
    const BeforeAfter *before_after = comparison->before_after;
    GtkWidget *table = g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, NULL);
    Outcomes outcomes = {GTK_GRID(table), lying, 0};
    gtk_widget_add_css_class(table, "ledger");

    add_outcome(&outcomes, widgets_label(_("After"), "dim-label"),
                widgets_label(before_after->headings[COLUMN_VELOCITY], "dim-label"));
    for (size_t i = 0; i < MIN(before_after->row_count, MOST_BALL_ROWS); i++) {
        if (before_after->rows[i].ball > 0) {
            add_outcome(&outcomes, before_after_name_new(player, side, before_after->rows[i].ball),
                        value_new(player, side, before_after->rows[i].after[COLUMN_VELOCITY]));
        }
    }
    if (!lying && (comparison->angle_text != NULL || comparison->energy_passed_text != NULL)) {
        gtk_grid_attach(outcomes.grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0,
                        outcomes.count++, 2, 1);
    }
    if (comparison->angle_text != NULL) {
        add_outcome(&outcomes, widgets_label(_("Angle between"), NULL),
                    value_new(player, side,
                              (BeforeAfterCell){.text = comparison->angle_text,
                                                .marked = comparison->angle_differs,
                                                .known_at = STEP_RECOMBINE}));
    }
    if (comparison->energy_passed_text != NULL) {
        GtkWidget *name = widgets_label(_("Energy passed"), NULL);
        gtk_widget_set_tooltip_text(
            name, _("The kinetic energy that one ball gains, as a share of what the other had"));
        add_outcome(&outcomes, name,
                    value_new(player, side,
                              (BeforeAfterCell){.text = comparison->energy_passed_text,
                                                .marked = comparison->energy_passed_differs,
                                                .known_at = STEP_RECOMBINE}));
    }
    widgets_keep_left_to_right(table);
    return table;
}

typedef struct {
    Abridgement form;
    bool table_below;
} Layout;

/* The fullest in which no line of either side wraps. */
static Layout choose_layout(const Comparison *both, double width, double em)
{
    static const Layout LAYOUTS[] = {
        {WHOLE_LINE, false},         {NUMBERS_AND_RESULT, false}, {NUMBERS_AND_RESULT, true},
        {SYMBOLS_AND_RESULT, false}, {SYMBOLS_AND_RESULT, true},
    };
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + G_N_ELEMENTS(LAYOUTS); layout++) {
        const double room = width - (MARGIN_EMS + (layout->table_below ? 0 : TABLE_EMS)) * em;
        if (abridged_get_width(both->sides[0].lines, layout->form) <= room &&
            abridged_get_width(both->sides[1].lines, layout->form) <= room) {
            return *layout;
        }
    }
    return (Layout){RESULT_ALONE, true};
}

void result_card_fill(GtkWidget *card, CaromPlayer *player, size_t side, const Comparison *both)
{
    const ComparisonSide *comparison = both != NULL ? &both->sides[side] : NULL;
    const PlayerState *at = carom_player_get_state(player);
    const Run *run = at->runs[side];
    if (run->working == NULL) {
        widgets_add(card, widgets_paragraph(_("This side has no such collision."), "name"));
        return;
    }
    const double em = widgets_get_appearance(player, side).text_size;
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
    gtk_box_set_spacing(GTK_BOX(lines), (int)(LINE_GAP_EMS * em));
    gtk_widget_set_valign(lines, told ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
    if (!told) {
        widgets_add(lines, widgets_prose(step->text, "remark"));
    }
    Layout layout = {0};
    if (told && at->step != STEP_CHECK && comparison->lines->len > 0) {
        layout = choose_layout(both, gtk_widget_get_width(gtk_widget_get_parent(card)), em);
        abridged_append_lines(lines, player, side, comparison->lines, layout.form);
    } else {
        abridged_append_results(lines, player, side, step);
    }
    GtkWidget *body = widgets_add(card, widgets_box(layout.table_below ? GTK_ORIENTATION_VERTICAL
                                                                       : GTK_ORIENTATION_HORIZONTAL,
                                                    "outcome"));
    widgets_add(body,
                g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hexpand", TRUE, "vexpand",
                             TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                             FALSE, "propagate-natural-height", told, NULL));
    if (told) {
        widgets_add(body, table_new(player, side, comparison, layout.table_below));
    }
}
