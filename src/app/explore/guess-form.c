#include "app/explore/guess-form.h"

#include "app/explore/quiz.h"
#include "app/parts/table-view.h"
#include "app/parts/widgets.h"
#include "formula/digits/digits.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromGuessForm, carom_guess_form, CAROM, GUESS_FORM, GtkBox)

struct _CaromGuessForm {
    GtkBox parent_instance;
    CaromPlayer *player;
    GtkWidget *fields[4]; /* x and y of each ball; or NULL */
    GtkGrid *grid;
    GtkWidget *message;
    AdwBin *quiz;
};

G_DEFINE_FINAL_TYPE(CaromGuessForm, carom_guess_form, GTK_TYPE_BOX)

static bool is_typed_in(GtkWidget *field)
{
    return gtk_widget_get_state_flags(field) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

static void take_typing(CaromGuessForm *self, GtkWidget *field)
{
    size_t index = 0;
    while (self->fields[index] != field) {
        index++;
    }
    Vec2 guess = carom_player_get_state(self->player)->guess.after[index / 2];
    if (!is_typed_in(field)) {
        return;
    }
    if (quiz_read(GTK_EDITABLE(field), MEASURE_SPEED, index % 2 ? &guess.y : &guess.x,
                  self->message)) {
        carom_player_guess(self->player, index / 2, guess);
    } else {
        carom_player_doubt_guess(self->player);
    }
}

static void follow_arrows(CaromGuessForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    gtk_widget_set_visible(GTK_WIDGET(self->quiz), !at->presenting);
    for (size_t i = 0; i < G_N_ELEMENTS(self->fields); i++) {
        if (self->fields[i] != NULL && !is_typed_in(self->fields[i])) {
            const Vec2 guess = at->guess.after[i / 2];
            g_autofree char *text = digits_to_text(i % 2 ? guess.y : guess.x, at->style);
            gtk_editable_set_text(GTK_EDITABLE(self->fields[i]), text);
            gtk_widget_remove_css_class(self->fields[i], "error");
        }
    }
}

static void add_ball(CaromGuessForm *self, int index, uint32_t number)
{
    g_autoptr(PageTable) name = page_table_new(1);
    page_table_add_name(name, state_get_scene(carom_player_get_state(self->player), 0), number);
    GtkWidget *label = carom_table_view_new(self->player, 0, name, 1, false);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    gtk_grid_attach(self->grid, label, 0, 1 + index, 1, 1);
    for (int axis = 0; axis < 2; axis++) {
        GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE, NULL);
        g_autofree char *words =
            g_strdup_printf(axis ? _("Guess for ball %u, y") : _("Guess for ball %u, x"), number);
        widgets_name(field, words);
        g_signal_connect_swapped(field, "changed", G_CALLBACK(take_typing), self);
        gtk_grid_attach(self->grid, field, 1 + axis, 1 + index, 1, 1);
        self->fields[2 * index + axis] = field;
    }
}

static void carom_guess_form_class_init(CaromGuessFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/explore/guess-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromGuessForm, grid);
    gtk_widget_class_bind_template_child(widget_class, CaromGuessForm, message);
    gtk_widget_class_bind_template_child(widget_class, CaromGuessForm, quiz);
}

static void carom_guess_form_init(CaromGuessForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_guess_form_new(CaromPlayer *player)
{
    CaromGuessForm *self = g_object_new(carom_guess_form_get_type(), NULL);
    const Collision *collision = state_get_actual(carom_player_get_state(player))->collision;
    self->player = widgets_hold(self, player);
    gtk_grid_attach(self->grid, widgets_label(_("After"), "dim-label"), 0, 0, 1, 1);
    gtk_grid_attach(self->grid, widgets_label(_("x part, m/s"), "dim-label"), 1, 0, 1, 1);
    gtk_grid_attach(self->grid, widgets_label(_("y part, m/s"), "dim-label"), 2, 0, 1, 1);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        add_ball(self, (int)i, collision->balls[i].ball + 1);
    }
    widgets_keep_left_to_right(GTK_WIDGET(self->grid));
    adw_bin_set_child(self->quiz, carom_quiz_new(player));
    g_signal_connect_object(player, "moved", G_CALLBACK(follow_arrows), self, G_CONNECT_SWAPPED);
    follow_arrows(self);
    return GTK_WIDGET(self);
}
