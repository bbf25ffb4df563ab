#include "app/lessons/gallery.h"

#include "app/parts/theme.h"
#include "app/parts/widgets.h"
#include "draw/figure/picture-draw.h"
#include "scene/file/lessons.h"

enum { PICTURE_WIDTH = 216, PICTURE_HEIGHT = 132, PICTURE_TEXT = 10 };

#define SECONDS_AFTER 0.45 /* the first collision, when the trails show what happened */

G_DECLARE_FINAL_TYPE(CaromGallery, carom_gallery, CAROM, GALLERY, AdwWindow)

struct _CaromGallery {
    AdwWindow parent_instance;
    GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE(CaromGallery, carom_gallery, ADW_TYPE_WINDOW)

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
        run_seek(run, run_reach(run, first->before.time + SECONDS_AFTER, 0));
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

static void choose(GtkWindow *self, GtkFlowBoxChild *card)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(self));
    const char *id = lessons_get_ids()[gtk_flow_box_child_get_index(card)];
    gtk_window_close(self);
    gtk_widget_activate_action(parent, "win.open-lesson", "s", id);
}

static void carom_gallery_class_init(CaromGalleryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/lessons/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromGallery, cards);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_gallery_init(CaromGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        gtk_flow_box_append(self->cards, card_new(*id));
    }
    gtk_window_set_focus(GTK_WINDOW(self),
                         GTK_WIDGET(gtk_flow_box_get_child_at_index(self->cards, 0)));
}

void gallery_present(GtkWindow *parent)
{
    GtkWindow *self = g_object_new(carom_gallery_get_type(), "transient-for", parent, NULL);
    gtk_window_set_default_size(self, MIN(1060, gtk_widget_get_width(GTK_WIDGET(parent)) - 40),
                                MIN(900, gtk_widget_get_height(GTK_WIDGET(parent)) - 60));
    gtk_window_present(self);
}
