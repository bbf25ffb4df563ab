#include "app/explore/guess-page.h"

#include "app/explore/quiz.h"
#include "app/parts/before-after-grid.h"
#include "app/parts/widgets.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* One component of one ball's guess. */
typedef struct {
    CaromPlayer *player;
    GtkWidget *message;
    size_t ball;
    bool is_y;
} Field;

static Field *get_field(GtkEditable *entry)
{
    return g_object_get_data(G_OBJECT(entry), "field");
}

static void take_typing(GtkEditable *entry)
{
    const Field *field = get_field(entry);
    Vec2 guess = carom_player_get_state(field->player)->guess.after[field->ball];
    if (!(gtk_widget_get_state_flags(GTK_WIDGET(entry)) & GTK_STATE_FLAG_FOCUS_WITHIN)) {
        return;
    }
    if (quiz_read(entry, MEASURE_SPEED, field->is_y ? &guess.y : &guess.x, field->message)) {
        carom_player_guess(field->player, field->ball, guess);
    } else {
        carom_player_doubt_guess(field->player);
    }
}

static void follow_arrow(GtkEditable *entry)
{
    const Field *field = get_field(entry);
    const PlayerState *at = carom_player_get_state(field->player);
    const Vec2 guess = at->guess.after[field->ball];
    if (!(gtk_widget_get_state_flags(GTK_WIDGET(entry)) & GTK_STATE_FLAG_FOCUS_WITHIN)) {
        g_autofree char *text = digits_to_text(field->is_y ? guess.y : guess.x, at->style);
        gtk_editable_set_text(entry, text);
        gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
    }
}

static GtkWidget *field_new(Field field, uint32_t number)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(entry), "field", g_memdup2(&field, sizeof field), g_free);
    g_autofree char *name =
        g_strdup_printf(field.is_y ? _("Guess for ball %u, y") : _("Guess for ball %u, x"), number);
    widgets_name(entry, name);
    follow_arrow(GTK_EDITABLE(entry));
    g_signal_connect(entry, "changed", G_CALLBACK(take_typing), NULL);
    g_signal_connect_object(field.player, "moved", G_CALLBACK(follow_arrow), entry,
                            G_CONNECT_SWAPPED);
    return entry;
}

static GtkWidget *fields_new(CaromPlayer *player, GtkWidget *message)
{
    const Collision *collision = state_get_actual(carom_player_get_state(player))->collision;
    GtkWidget *table = gtk_grid_new();
    GtkGrid *grid = GTK_GRID(table);
    gtk_widget_set_css_classes(table, (const char *[]){"section", "outcomes", NULL});
    gtk_grid_attach(grid, widgets_label(_("After"), "dim-label"), 0, 0, 1, 1);
    gtk_grid_attach(grid, widgets_label(_("x part, m/s"), "dim-label"), 1, 0, 1, 1);
    gtk_grid_attach(grid, widgets_label(_("y part, m/s"), "dim-label"), 2, 0, 1, 1);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const uint32_t number = collision->balls[i].ball + 1;
        gtk_grid_attach(grid, before_after_name_new(player, 0, number), 0, 1 + (int)i, 1, 1);
        gtk_grid_attach(grid, field_new((Field){player, message, i, false}, number), 1, 1 + (int)i,
                        1, 1);
        gtk_grid_attach(grid, field_new((Field){player, message, i, true}, number), 2, 1 + (int)i,
                        1, 1);
    }
    widgets_keep_left_to_right(table);
    return table;
}

GtkWidget *guess_page_new(CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    GtkWidget *page = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    widgets_add(page, widgets_paragraph(state_get_question(at), "page-title"));
    widgets_add(page, widgets_paragraph(_("Drag each arrow by the ring at its tip to the velocity "
                                          "that you expect after the collision, or type it."),
                                        "reason"));

    GtkWidget *message = widgets_paragraph("", "error remark");
    gtk_widget_set_visible(message, FALSE);
    widgets_add(page, fields_new(player, message));
    widgets_add(page, message);
    if (!at->presenting) {
        widgets_add(page, quiz_new(player));
    }
    return page;
}
