#include "app/lessons/lesson-card.h"

#include "app/parts/widgets.h"

#include <glib/gi18n.h>

static void add_text(GtkWidget *box, const char *text, const char *classes)
{
    if (text != NULL) {
        widgets_add(box, widgets_paragraph(text, classes));
    }
}

static void refresh(GtkWidget *card, CaromPlayer *player)
{
    const Position *at = carom_player_get_position(player);
    const Scene *scene = at->runs[0]->scene;
    widgets_empty(card);
    gtk_widget_set_visible(card, at->card != CARD_NONE);
    if (at->card == CARD_NONE) {
        return;
    }

    const bool opens = at->card == CARD_QUESTION;
    const char *message = opens ? scene->lesson.question : scene->lesson.point;
    GtkWidget *texts = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    add_text(texts, opens ? scene->title : _("The point"), "lesson-title");
    add_text(texts, opens ? scene->lesson.aim : NULL, "aim");
    add_text(texts, message, "message");
    /* A teacher's own text can be any length, and must not push the picture off the screen. */
    GtkWidget *scroller = widgets_add(card, widgets_scroller());
    const int room = gtk_widget_get_height(gtk_widget_get_parent(card));
    g_object_set(scroller, "child", texts, "hexpand", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER,
                 "propagate-natural-width", FALSE, "max-content-height", MAX(200, 2 * room / 5),
                 NULL);

    if (!at->presenting) {
        widgets_add(card, opens ? widgets_button(_("Start"), "win.next", "suggested-action pill")
                                : widgets_button(_("More Lessons"), "win.lessons", "pill"));
    }
    if (message != NULL) {
        widgets_announce(card, message);
    }
}

GtkWidget *lesson_card_new(CaromPlayer *player)
{
    GtkWidget *card = widgets_box(GTK_ORIENTATION_HORIZONTAL, "lesson-card scaled");
    widgets_follow(card, player, refresh);
    return card;
}
