#include "app/compare/result-card.h"

#include "app/page/maths-line.h"
#include "app/page/table-view.h"
#include "app/widgets/panel-layout.h"
#include "app/widgets/widgets.h"

#include <adwaita.h>

/* The width that the card needs, in ems of its table's type, for each place of the table. */
#define BESIDE_EMS 31.5
#define BELOW_EMS 33.0
#define LEAST_SCALE 0.7
#define NARROW_EMS 27.0 /* under which results take a row each, and the card is taller */

G_DECLARE_FINAL_TYPE(CaromResultCard, carom_result_card, CAROM, RESULT_CARD, GtkBox)

struct _CaromResultCard {
    GtkBox parent_instance;
    size_t side;
    GtkWidget *content, *head, *body, *lines;
    GtkLabel *heading, *time, *title;
    GtkScrolledWindow *scroller;
    AdwBin *table;
};

G_DEFINE_FINAL_TYPE(CaromResultCard, carom_result_card, GTK_TYPE_BOX)

typedef struct {
    Abridgement form;
    bool table_below;
} CardLayout;

static int get_room(CaromResultCard *self)
{
    GtkWidget *card = GTK_WIDGET(self);
    return carom_panel_layout_get_room(CAROM_PANEL_LAYOUT(gtk_widget_get_parent(card))) -
           widgets_measure_frame(card, self->content);
}

static double get_ems(CaromResultCard *self, CaromPlayer *player)
{
    return get_room(self) / widgets_get_appearance(player, self->side).text_size;
}

/* In a narrow card the table stops growing before the working does. */
static void put_table(CaromResultCard *self, CaromPlayer *player, size_t side, bool below)
{
    const PageTable *table = page_get_section(carom_player_get_page(player, side), 1)->table;
    const double ems = get_ems(self, player);
    const double scale = CLAMP(ems / (below ? BELOW_EMS : BESIDE_EMS), LEAST_SCALE, TABLE_SCALE);
    adw_bin_set_child(self->table, carom_table_view_new(player, side, table, scale, below));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->body),
                                   below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

/* The fullest in which no line of either side wraps. */
static CardLayout choose_layout(CaromResultCard *self, CaromPlayer *player)
{
    static const CardLayout LAYOUTS[] = {
        {WHOLE_LINE, false},         {NUMBERS_AND_RESULT, false}, {NUMBERS_AND_RESULT, true},
        {SYMBOLS_AND_RESULT, false}, {SYMBOLS_AND_RESULT, true},
    };
    const int room = get_room(self);
    const GPtrArray *lines[2];
    int beside = room;
    bool fits_below = true;
    for (size_t side = 0; side < 2; side++) {
        lines[side] = page_get_section(carom_player_get_page(player, side), 0)->lines;
        put_table(self, player, side, true);
        fits_below &= widgets_measure_width(GTK_WIDGET(self->table)) <= room;
        put_table(self, player, side, false);
        beside = MIN(beside, room - widgets_measure_frame(self->body, GTK_WIDGET(self->scroller)));
    }
    /* A row of results alone may wrap. */
    const Line *first = g_ptr_array_index(lines[self->side], 0);
    for (const CardLayout *layout = LAYOUTS; layout < LAYOUTS + G_N_ELEMENTS(LAYOUTS); layout++) {
        const double width = MAX(maths_lines_measure(lines[0], layout->form),
                                 maths_lines_measure(lines[1], layout->form));
        if (first->result == NULL ||
            (layout->table_below ? fits_below && width <= room : width <= beside)) {
            return *layout;
        }
    }
    return (CardLayout){RESULT_ALONE, fits_below};
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromResultCard *self = CAROM_RESULT_CARD(widget);
    const PlayerState *at = carom_player_get_state(player);
    gtk_widget_set_visible(widget, state_is_stopped(at) && at->run_count == 2);
    widgets_empty(self->lines);
    adw_bin_set_child(self->table, NULL);
    if (!gtk_widget_get_visible(widget)) {
        return;
    }
    widgets_set_class(widget, "narrow", at->presenting && get_ems(self, player) < NARROW_EMS);
    const Page *page = carom_player_get_page(player, self->side);
    const bool has_outcome = page->sections->len > 1;
    g_autofree char *time = widgets_dup_time(at->runs[self->side]->moment.time, at->style);
    gtk_widget_set_visible(self->head, page->heading != NULL);
    gtk_label_set_text(self->heading, page->heading);
    gtk_label_set_text(self->time, time);
    widgets_set_prose(self->title, has_outcome ? page->text : page->title);
    gtk_widget_set_valign(self->lines, has_outcome ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
    gtk_scrolled_window_set_propagate_natural_height(self->scroller, has_outcome);

    CardLayout layout = {0};
    if (has_outcome) {
        layout = choose_layout(self, player);
        put_table(self, player, self->side, layout.table_below);
    } else if (page->text != NULL) {
        widgets_add(self->lines, widgets_prose(page->text, "remark"));
    }
    if (page->sections->len > 0) {
        maths_lines_append(self->lines, player, self->side, page_get_section(page, 0)->lines,
                           layout.form);
    }
}

static void carom_result_card_class_init(CaromResultCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/compare/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, content);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, head);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, heading);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, time);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, title);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, body);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, lines);
    gtk_widget_class_bind_template_child(widget_class, CaromResultCard, table);
}

static void carom_result_card_init(CaromResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_result_card_new(CaromPlayer *player, size_t side)
{
    CaromResultCard *self = g_object_new(carom_result_card_get_type(), NULL);
    self->side = side;
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
