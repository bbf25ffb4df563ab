#include "app/lessons/gallery.h"

#include "app/files/document-actions.h"
#include "app/parts/theme.h"
#include "app/parts/widgets.h"
#include "draw/figure/picture-draw.h"
#include "scene/file/lessons.h"

enum { PICTURE_WIDTH = 216, PICTURE_HEIGHT = 132, PICTURE_TEXT = 10 };

#define AFTERMATH 0.45 /* seconds after the first collision, when the trails tell the story */

static void draw_lesson(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        gpointer data)
{
    Run *run = data;
    Appearance appearance = carom_theme_get_appearance(run->scene);
    appearance.text_size = PICTURE_TEXT;
    Picture picture = run_get_picture(run, SHOW_ARROWS | SHOW_TRAILS);
    picture.bounds = picture.clear = (Rect){0, 0, width, height};
    picture.camera = camera_fit_world(&run->scene->world, picture.clear);
    picture.style = DEFAULT_STYLE;
    picture_draw(cr, &picture, &appearance, NULL);
}

static GtkWidget *picture_new(Scene *lesson)
{
    Run *run = run_new(lesson, lesson->display.engine);
    /* A lesson that asks for a prediction must not give the answer away. */
    g_autoptr(Entry) first =
        lesson->display.predict ? NULL
                                : run_search_next(run, lesson->lesson.ends_at, ENTRIES_OF_BALLS, 0);
    if (first != NULL) {
        run_seek(run, run_reach(run, first->before.time + AFTERMATH, 0));
    }
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                     "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_lesson, run,
                                   (GDestroyNotify)run_free);
    return area;
}

static GtkWidget *card_new(const char *id)
{
    g_autoptr(Scene) lesson = lessons_load(id, NULL);
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "card");
    gtk_widget_set_overflow(box, GTK_OVERFLOW_HIDDEN);
    widgets_add(box, picture_new(lesson));
    g_object_set(widgets_add(box, widgets_paragraph(lesson->title, "heading")), "max-width-chars",
                 1, NULL);
    g_object_set(widgets_add(box, widgets_paragraph(lesson->lesson.aim, "caption")),
                 "max-width-chars", 1, NULL);

    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    widgets_name(card, lesson->title);
    widgets_describe(card, lesson->lesson.aim);
    return card;
}

static void choose(GtkWidget *cards, GtkFlowBoxChild *card, CaromWindow *window)
{
    g_autoptr(Scene) lesson =
        lessons_load(lessons_get_ids()[gtk_flow_box_child_get_index(card)], NULL);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(cards)));
    document_actions_open_scene(window, lesson);
}

void gallery_present(CaromWindow *window)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/carom/Carom/ui/lessons/gallery.ui");
    GtkWindow *gallery = GTK_WINDOW(gtk_builder_get_object(builder, "gallery"));
    GtkFlowBox *cards = GTK_FLOW_BOX(gtk_builder_get_object(builder, "cards"));
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        gtk_flow_box_append(cards, card_new(*id));
    }
    g_signal_connect(cards, "child-activated", G_CALLBACK(choose), window);

    GtkWidget *parent = GTK_WIDGET(window);
    gtk_window_set_default_size(gallery, MIN(1060, gtk_widget_get_width(parent) - 40),
                                MIN(900, gtk_widget_get_height(parent) - 60));
    gtk_window_set_transient_for(gallery, GTK_WINDOW(window));
    gtk_window_set_focus(gallery, GTK_WIDGET(gtk_flow_box_get_child_at_index(cards, 0)));
    gtk_window_present(gallery);
}
