#include "app/lessons/lesson-card.h"

#include "app/parts/theme.h"
#include "app/parts/widgets.h"

#include <glib/gi18n.h>

enum { MOST_BYTES = 700, MOST_PARAGRAPHS = 5 };

static void add_text(GtkWidget *box, const char *text, const char *classes)
{
    if (text != NULL) {
        widgets_add(box, widgets_paragraph(text, classes));
    }
}

static bool is_long(const char *aside, const char *message)
{
    g_autofree char *all = g_strjoin("\n", aside != NULL ? aside : "", message, NULL);
    g_auto(GStrv) paragraphs = g_strsplit(all, "\n", MOST_PARAGRAPHS + 1);
    return strlen(all) > MOST_BYTES || g_strv_length(paragraphs) > MOST_PARAGRAPHS;
}

/* A teacher's own text can be any length, and must not push the picture off the screen. */
static GtkWidget *scroller_new(GtkWidget *texts)
{
    const int height = (int)(11 * carom_theme_get_appearance(NULL).text_size);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", texts, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "height-request", height,
                        NULL);
}

/* A lesson's point need not be true of a side that the lesson did not choose. */
static const char *get_point_title(const PlayerState *at)
{
    const Contrast own = at->runs[0]->scene->display.contrast;
    return at->run_count == 1 || (own != CONTRAST_NONE && own == at->display.contrast)
               ? _("The point")
               : _("The point, for the lesson’s own scene on the left");
}

static void refresh(GtkWidget *card, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const Scene *scene = at->runs[0]->scene;
    widgets_empty(card);
    gtk_widget_set_visible(card, state_has_card(at));
    if (!state_has_card(at)) {
        return;
    }

    const bool opens = at->mode == MODE_QUESTION;
    const char *message = opens ? scene->lesson.question : scene->lesson.point;
    const char *aside = opens ? scene->lesson.aim : scene->lesson.question;
    GtkWidget *texts = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    add_text(texts, opens ? scene->title : get_point_title(at), "lesson-title");
    add_text(texts, aside, NULL);
    add_text(texts, message, "headline");
    widgets_add(card, is_long(aside, message) ? scroller_new(texts) : texts);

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
