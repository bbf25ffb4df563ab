#include "app/problem/letter-sliders.h"

#include "app/widgets/widgets.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { STEPS = 100, KEY_STEPS = 2, SHOWN_DIGITS = 3 };

G_DECLARE_FINAL_TYPE(CaromLetterSliders, carom_letter_sliders, CAROM, LETTER_SLIDERS, AdwBin)

struct _CaromLetterSliders {
    AdwBin parent_instance;
    CaromPlayer *player;
    uint64_t answers_shown; /* the player's count, when the sliders were made */
    bool presenting;        /* likewise */
    GtkWidget *scroller;
    GtkWidget *sliders[MOST_LETTERS], *values[MOST_LETTERS];
};

G_DEFINE_FINAL_TYPE(CaromLetterSliders, carom_letter_sliders, ADW_TYPE_BIN)

static const FreeLetter *get_letter(const PlayerState *at, guint index)
{
    return &g_array_index(state_get_answer(at)->findings->letters, FreeLetter, index);
}

static double get_step(const FreeLetter *letter)
{
    return number_round_step((letter->most - letter->least) / STEPS);
}

static void show_value(CaromLetterSliders *self, guint index)
{
    const PlayerState *at = carom_player_get_state(self->player);
    Style style = at->style;
    style.digits = SHOWN_DIGITS;
    g_autofree char *number = digits_to_text(at->values[index], style);
    g_autofree char *text = g_strconcat(number, get_letter(at, index)->is_angle ? "°" : "", NULL);
    g_autofree char *shown = g_strconcat("= ", text, NULL);
    gtk_label_set_text(GTK_LABEL(self->values[index]), shown);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->sliders[index]),
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

static void slide(CaromLetterSliders *self, GtkWidget *slider)
{
    guint index = 0;
    while (self->sliders[index] != slider) {
        index++;
    }
    const FreeLetter *letter = get_letter(carom_player_get_state(self->player), index);
    const double value = number_round(gtk_range_get_value(GTK_RANGE(slider)), get_step(letter));
    carom_player_set_letter(self->player, index, CLAMP(value, letter->least, letter->most));
    show_value(self, index);
}

/* Where its range ends, so that a class can watch the slider pass there. */
static void mark_range(GtkScale *slider, const Findings *findings, const FreeLetter *letter)
{
    for (guint i = 0; letter->range != NULL && i < 2 * letter->range->len; i++) {
        const Formula *end = g_array_index(letter->range, Interval, i / 2).end[i % 2];
        const double value = end != NULL ? findings_evaluate(findings, end, NULL) : NAN;
        if (value > letter->least && value < letter->most) {
            gtk_scale_add_mark(slider, value, GTK_POS_BOTTOM, NULL);
        }
    }
}

/* Its name has an underscore before any subscript. */
static GtkWidget *letter_label_new(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "_", 2);
    g_autofree char *markup = g_markup_printf_escaped("<i>%s</i><sub>%s</sub>", parts[0],
                                                      parts[1] != NULL ? parts[1] : "");
    GtkWidget *label = widgets_label("", "letter");
    gtk_label_set_markup(GTK_LABEL(label), markup);
    return label;
}

static void add_slider(CaromLetterSliders *self, GtkGrid *grid, guint index, int column, int row)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const FreeLetter *letter = get_letter(at, index);
    const double step = KEY_STEPS * get_step(letter);
    GtkWidget *slider = self->sliders[index] = g_object_new(
        GTK_TYPE_SCALE, "adjustment",
        gtk_adjustment_new(at->values[index], letter->least, letter->most, step, 5 * step, 0),
        "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1, "focus-on-click", FALSE, NULL);
    GtkWidget *value = self->values[index] = widgets_label("", "numeric");
    g_object_set(value, "width-chars", 6, NULL);
    /* Translators: %s is a letter of a problem, such as "e". */
    g_autofree char *name = g_strdup_printf(_("Value of %s"), letter->name);
    widgets_name(slider, g_strdelimit(name, "_", ' '));
    mark_range(GTK_SCALE(slider), state_get_answer(at)->findings, letter);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(slide), self);
    gtk_grid_attach(grid, letter_label_new(letter->name), 3 * column, row, 1, 1);
    gtk_grid_attach(grid, slider, 3 * column + 2, row, 1, 1);
    gtk_grid_attach(grid, value, 3 * column + 1, row, 1, 1);
    show_value(self, index);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromLetterSliders *self = CAROM_LETTER_SLIDERS(widget);
    const PlayerState *at = carom_player_get_state(player);
    const guint count = state_count_letters(at);
    gtk_widget_set_visible(widget, count > 0 && !state_is_on_side_page(at));
    /* The marks at the ends of a range would tell a class the answer. */
    const bool is_asking = at->presenting && count > 0 && at->mode == MODE_SOLUTION &&
                           at->step + 1 < working_count_main_steps(state_get_answer(at));
    widgets_set_class(widget, "asking", is_asking);
    if (self->answers_shown == at->answers_shown && self->presenting == at->presenting) {
        return;
    }
    self->answers_shown = at->answers_shown;
    self->presenting = at->presenting;
    GtkWidget *grid = gtk_grid_new();
    const guint columns = at->presenting ? 2 : count == 4 ? 4 : 3;
    for (guint i = 0; i < count; i++) {
        add_slider(self, GTK_GRID(grid), i, (int)(i % columns), (int)(i / columns));
    }
    widgets_keep_left_to_right(grid);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller), grid);
}

static void carom_letter_sliders_class_init(CaromLetterSlidersClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void carom_letter_sliders_init(CaromLetterSliders *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->scroller = widgets_scroller();
    /* A scrollbar has a least length, which would make one row of sliders tall. */
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->scroller), GTK_POLICY_NEVER,
                                   GTK_POLICY_EXTERNAL);
    adw_bin_set_child(ADW_BIN(self), self->scroller);
    gtk_widget_set_css_classes(widget, (const char *[]){"panel", "letters", NULL});
    gtk_widget_set_hexpand(widget, TRUE);
    widgets_name(widget, _("Letters"));
}

GtkWidget *carom_letter_sliders_new(CaromPlayer *player)
{
    CaromLetterSliders *self = g_object_new(carom_letter_sliders_get_type(), NULL);
    self->player = widgets_hold(self, player);
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
