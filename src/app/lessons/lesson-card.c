#include "app/lessons/lesson-card.h"

#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "working/prose.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { MOST_BYTES = 700, MOST_PARAGRAPHS = 5 };

G_DECLARE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, CAROM, LESSON_CARD, GtkWidget)

struct _CaromLessonCard {
    GtkWidget parent_instance;
    AdwBin *place;
    GtkLabel *title, *aside, *message;
    GtkWidget *texts, *buttons, *play, *next, *more;
};

G_DEFINE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, GTK_TYPE_WIDGET)

static void set_text(GtkLabel *label, const char *text)
{
    g_autofree char *markup = prose_plain_to_pango(text != NULL ? text : "");
    gtk_label_set_markup(label, markup);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static bool is_long(const char *aside, const char *message)
{
    g_autofree char *all = g_strjoin("\n", aside != NULL ? aside : "", message, NULL);
    g_auto(GStrv) paragraphs = g_strsplit(all, "\n", MOST_PARAGRAPHS + 1);
    return strlen(all) > MOST_BYTES || g_strv_length(paragraphs) > MOST_PARAGRAPHS;
}

/* A teacher's own text can be any length, and must not push the picture off the screen. A short
 * one stays out of the scroller, which would not grow as its lines wrap. */
static void place_texts(CaromLessonCard *self, bool scrolls)
{
    GtkWidget *child = adw_bin_get_child(self->place);
    if (child != self->texts) {
        gtk_viewport_set_child(GTK_VIEWPORT(gtk_widget_get_parent(self->texts)), NULL);
    }
    adw_bin_set_child(self->place, scrolls ? NULL : self->texts);
    if (scrolls) {
        const int height = (int)(11 * carom_theme_get_appearance(NULL).text_size);
        adw_bin_set_child(self->place,
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->texts,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                       FALSE, "height-request", height, NULL));
    }
}

/* A lesson's point need not be true of a side that the lesson did not choose. */
static const char *get_point_title(const PlayerState *at)
{
    const Contrast own = at->runs[0]->scene->display.contrast;
    return at->run_count == 1 || (own != CONTRAST_NONE && own == at->display.contrast)
               ? _("The point")
               : _("The point, for the lesson’s own scene on the left");
}

/* The question stays up while the balls move towards its answer. */
static bool is_asking(const PlayerState *at, double time)
{
    return at->mode == MODE_QUESTION ||
           (at->mode != MODE_POINT && !state_is_stopped(at) &&
            at->runs[0]->scene->lesson.question != NULL && time < at->lesson_end);
}

static void refresh(GtkWidget *widget, CaromPlayer *player)
{
    CaromLessonCard *self = CAROM_LESSON_CARD(widget);
    const PlayerState *at = carom_player_get_state(player);
    const Scene *scene = at->runs[0]->scene;
    const bool asks = is_asking(at, carom_player_get_time(player));
    gtk_widget_set_visible(widget, asks || at->mode == MODE_POINT);
    if (!gtk_widget_get_visible(widget)) {
        return;
    }
    const char *message = asks ? scene->lesson.question : scene->lesson.point;
    const char *aside = asks ? scene->lesson.aim : scene->lesson.question;
    const guint parts = scene_count_parts(at->whole);
    g_autofree char *part =
        parts > 1 ? g_strdup_printf(_("Part %u of %u"), at->part + 1, parts) : NULL;
    set_text(self->title, asks ? part : get_point_title(at));
    set_text(self->aside, aside);
    set_text(self->message, message);
    place_texts(self, is_long(aside, message));

    gtk_widget_set_visible(self->buttons, !at->presenting);
    gtk_widget_set_visible(self->play, asks);
    gtk_widget_set_visible(self->next, !asks && state_has_next_part(at));
    gtk_widget_set_visible(self->more, !asks && !state_has_next_part(at));
    gtk_button_set_label(GTK_BUTTON(self->play),
                         at->mode == MODE_PLAYING ? _("Pause (Space)") : _("Play (Space)"));
    if (message != NULL && state_has_card(at)) {
        widgets_announce(widget, message);
    }
}

static GtkSizeRequestMode get_request_mode(GtkWidget *card G_GNUC_UNUSED)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int get_least_size(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int least = 0;
    gtk_widget_measure(widget, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

/* The texts take the width that the buttons leave. A box would ask how narrow they can be at some
 * height, and wrap each of them hundreds of times to find out. */
static void measure(GtkWidget *card, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline G_GNUC_UNUSED,
                    int *natural_baseline G_GNUC_UNUSED)
{
    const CaromLessonCard *self = CAROM_LESSON_CARD(card);
    const int buttons = get_least_size(self->buttons, GTK_ORIENTATION_HORIZONTAL, -1);
    GtkWidget *place = GTK_WIDGET(self->place);
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? get_least_size(place, orientation, -1) + buttons
                              : MAX(get_least_size(place, orientation, MAX(for_size - buttons, -1)),
                                    get_least_size(self->buttons, orientation, -1));
}

static void allocate(GtkWidget *card, int width, int height, int baseline G_GNUC_UNUSED)
{
    const CaromLessonCard *self = CAROM_LESSON_CARD(card);
    const int left = width - get_least_size(self->buttons, GTK_ORIENTATION_HORIZONTAL, -1);
    gtk_widget_size_allocate(GTK_WIDGET(self->place), &(GtkAllocation){0, 0, left, height}, -1);
    gtk_widget_size_allocate(self->buttons, &(GtkAllocation){left, 0, width - left, height}, -1);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), carom_lesson_card_get_type());
    G_OBJECT_CLASS(carom_lesson_card_parent_class)->dispose(object);
}

static void carom_lesson_card_class_init(CaromLessonCardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/lessons/lesson-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, place);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, texts);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, title);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, aside);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, message);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, play);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, next);
    gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, more);
}

static void carom_lesson_card_init(CaromLessonCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}

GtkWidget *carom_lesson_card_new(CaromPlayer *player)
{
    GtkWidget *card = g_object_new(carom_lesson_card_get_type(), NULL);
    widgets_follow(card, player, refresh);
    return card;
}
