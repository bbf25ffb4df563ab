#include "app/explore/guess-form.h"

#include "app/explore/quiz.h"
#include "app/page/table-view.h"
#include "app/widgets/widgets.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CaromGuessForm, carom_guess_form, CAROM, GUESS_FORM, GtkBox)

struct _CaromGuessForm {
    GtkBox parent_instance;
    CaromPlayer *player;
    GtkWidget *fields[4]; /* x and y of each ball, or on a line only the first; or NULL */
    Vec2 axes[2];         /* along which they are measured */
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
    if (!is_typed_in(field)) {
        return;
    }
    const Vec2 old = carom_player_get_state(self->player)->guess.after[index / 2];
    const Vec2 other = self->axes[1 - index % 2];
    double typed = 0;
    if (quiz_read(GTK_EDITABLE(field), MEASURE_SPEED, &typed, self->message)) {
        carom_player_guess(
            self->player, index / 2,
            vec2_along(vec2_scale(other, vec2_dot(old, other)), self->axes[index % 2], typed));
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
            g_autofree char *text = digits_to_text(vec2_dot(guess, self->axes[i % 2]), at->style);
            gtk_editable_set_text(GTK_EDITABLE(self->fields[i]), text);
            gtk_widget_remove_css_class(self->fields[i], "error");
        }
    }
}

static void add_ball(CaromGuessForm *self, int index, const BeforeAfterRow *row, bool on_a_line)
{
    g_autoptr(PageTable) name = page_table_new(1);
    const Working *working = state_get_actual(carom_player_get_state(self->player));
    const bool sticks = working->collision->contacts->law == LAW_STICK;
    if (sticks) {
        page_table_add(name, _("Both together"), CELL_NAME, 0);
    } else {
        page_table_add_name(name, state_get_scene(carom_player_get_state(self->player), 0), row);
    }
    GtkWidget *label = carom_table_view_new(self->player, 0, name, 1, false);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    gtk_grid_attach(self->grid, label, 0, 1 + index, 1, 1);
    g_autofree char *ball =
        sticks
            ? working_dup_pair_names(working, working->collision->contacts, IN_SENTENCE)
            : working_dup_body_name(working->collision, working->names, row->ball - 1, IN_SENTENCE);
    for (int axis = 0; axis < (on_a_line ? 1 : 2); axis++) {
        GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE, NULL);
        g_autofree char *words = g_strdup_printf(on_a_line ? _("Guess for %s")
                                                 : axis    ? _("Guess for %s, y")
                                                           : _("Guess for %s, x"),
                                                 ball);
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
    const Working *working = state_get_actual(carom_player_get_state(player));
    const bool on_a_line = working_is_on_a_line(working);
    self->player = widgets_hold(self, player);
    self->axes[0] = on_a_line ? working->positive : vec2(1, 0);
    self->axes[1] = on_a_line ? vec2(0, 0) : vec2(0, 1);
    gtk_grid_attach(self->grid, widgets_label(_("After"), "dim-label"), 0, 0, 1, 1);
    gtk_grid_attach(
        self->grid,
        widgets_label(on_a_line ? _("velocity with its sign, m/s") : _("x part, m/s"), "dim-label"),
        1, 0, 1, 1);
    if (!on_a_line) {
        gtk_grid_attach(self->grid, widgets_label(_("y part, m/s"), "dim-label"), 2, 0, 1, 1);
    }
    g_autoptr(BeforeAfter) values = before_after_new(working, false);
    for (uint32_t i = 0; i < working->collision->ball_count; i++) {
        if (guess_asks(working, i)) {
            add_ball(self, (int)i, &values->rows[i], on_a_line);
        }
    }
    widgets_keep_left_to_right(GTK_WIDGET(self->grid));
    adw_bin_set_child(self->quiz, carom_quiz_new(player));
    g_signal_connect_object(player, "moved", G_CALLBACK(follow_arrows), self, G_CONNECT_SWAPPED);
    follow_arrows(self);
    return GTK_WIDGET(self);
}
