#include "app/compare/title-card.h"

#include "app/page/maths-line.h"
#include "app/widgets/notice.h"
#include "app/widgets/widgets.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromTitleCard, carom_title_card, CAROM, TITLE_CARD, GtkBox)

struct _CaromTitleCard {
    GtkBox parent_instance;
    size_t side;
    GtkLabel *title;
    AdwBin *facts;
    GtkMenuButton *change;
};

G_DEFINE_FINAL_TYPE(CaromTitleCard, carom_title_card, GTK_TYPE_BOX)

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromTitleCard *self = CAROM_TITLE_CARD(widget);
    if (carom_player_get_state(player)->run_count == 2) {
        const Page *page = carom_player_get_page(player, self->side);
        gtk_widget_set_visible(GTK_WIDGET(self->change),
                               !carom_player_get_state(player)->presenting);
        gtk_label_set_text(self->title, page->subject);
        gtk_widget_set_visible(GTK_WIDGET(self->facts), page->facts != NULL);
        adw_bin_set_child(
            self->facts, page->facts != NULL
                             ? carom_maths_line_new(player, self->side, page->facts, NO_QUANTITY, 0)
                             : NULL);
    }
}

static void carom_title_card_class_init(CaromTitleCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/compare/title-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromTitleCard, title);
    gtk_widget_class_bind_template_child(widget_class, CaromTitleCard, facts);
    gtk_widget_class_bind_template_child(widget_class, CaromTitleCard, change);
}

static void carom_title_card_init(CaromTitleCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_title_card_new(CaromPlayer *player, size_t side, GtkWidget *form)
{
    CaromTitleCard *self = g_object_new(carom_title_card_get_type(), NULL);
    self->side = side;
    gtk_menu_button_set_popover(self->change, form);
    gtk_box_append(GTK_BOX(self), carom_notice_new(player, side));
    widgets_follow(GTK_WIDGET(self), player, refresh);
    return GTK_WIDGET(self);
}
