#include "app/lessons/gallery.h"

#include "app/lessons/own-lessons.h"
#include "app/widgets/theme.h"
#include "app/widgets/widgets.h"
#include "base/printable.h"
#include "draw/picture/picture-draw.h"
#include "problem/problem-lessons.h"
#include "scene/file/lessons.h"

#include <glib/gi18n.h>

enum {
    COLUMNS = 4,
    PICTURE_HEIGHT = 104,
    PICTURE_TEXT = 10,
    MOST_LINES = 3,
    MOST_CHARACTERS = 300
};

G_DECLARE_FINAL_TYPE(CaromGallery, carom_gallery, CAROM, GALLERY, AdwWindow)

struct _CaromGallery {
    AdwWindow parent_instance;
    GtkGrid *cards;
    int filled; /* of the grid's cells, row by row */
};

G_DEFINE_FINAL_TYPE(CaromGallery, carom_gallery, ADW_TYPE_WINDOW)

/* The start, since the class may be watching and has still to be asked what happens. */
static void draw_lesson(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        gpointer data)
{
    Run *run = data;
    Appearance appearance = carom_theme_get_appearance(run->scene);
    appearance.text_size = PICTURE_TEXT;
    Picture picture = run_get_picture(run, SHOW_ARROWS);
    picture.bounds = picture.clear = (Rect){0, 0, width, height};
    picture.camera = camera_fit_world(&run->scene->world, picture.clear);
    picture.style = DEFAULT_STYLE;
    picture_draw(cr, &picture, &appearance, NULL);
}

static void draw_problem(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                         gpointer solved)
{
    Appearance appearance = carom_theme_get_appearance(NULL);
    appearance.text_size = PICTURE_TEXT;
    Picture picture = solved_problem_get_picture(solved, 0, 0);
    picture.bounds = picture.clear = (Rect){0, 0, width, height};
    picture_draw(cr, &picture, &appearance, NULL);
}

static GtkWidget *picture_new(GtkDrawingAreaDrawFunc draw, gpointer data, GDestroyNotify free_data)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                     "content-height", PICTURE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, free_data);
    return area;
}

/* A teacher's own text can be any length. Returns as much of it as the label holds. */
static const char *add_text(GtkWidget *box, const char *text, const char *class)
{
    g_autofree char *line = printable_dup_line(text);
    g_autofree char *start = widgets_dup_start(line, MOST_CHARACTERS);
    GtkWidget *label = widgets_add(box, widgets_paragraph(start, class));
    g_object_set(label, "max-width-chars", 1, "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                 NULL);
    return gtk_label_get_text(GTK_LABEL(label));
}

static GtkWidget *add_card(CaromGallery *self, GtkWidget *picture, const char *title,
                           const char *aim, const char *action, const char *target)
{
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *card =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(card, "card");
    widgets_add(box, picture);
    widgets_name(card, add_text(box, title, "heading"));
    if (aim != NULL) {
        widgets_describe(card, add_text(box, aim, "caption"));
    }
    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "(ss)", action, target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "gallery.choose");
    gtk_grid_attach(self->cards, card, self->filled % COLUMNS, self->filled / COLUMNS, 1, 1);
    self->filled++;
    return card;
}

static GtkWidget *add_scene(CaromGallery *self, Scene *lesson, const char *title,
                            const char *action, const char *target)
{
    const char *aim = lesson->lesson.aim != NULL ? lesson->lesson.aim : lesson->lesson.question;
    GtkWidget *picture =
        picture_new(draw_lesson, run_new(lesson, lesson->display.engine), (GDestroyNotify)run_free);
    return add_card(self, picture, title, aim, action, target);
}

/* The picture is of the problem as set. Solving them all would take most of the time to open. */
static void add_problem(CaromGallery *self, const char *id)
{
    g_autoptr(Problem) problem = problem_lessons_load(id);
    GtkWidget *picture =
        picture_new(draw_problem, solved_problem_new_pending(problem, DEFAULT_STYLE),
                    (GDestroyNotify)solved_problem_free);
    add_card(self, picture, problem->title, problem->statement, "win.open-lesson", id);
}

static void add_heading(CaromGallery *self, const char *title)
{
    const int row = (self->filled + COLUMNS - 1) / COLUMNS;
    gtk_grid_attach(self->cards, widgets_paragraph(title, "title-3"), 0, row, COLUMNS, 1);
    self->filled = (row + 1) * COLUMNS;
}

static void add_own_lessons(CaromGallery *self)
{
    g_auto(GStrv) addresses = own_lessons_dup_addresses();
    for (char **address = addresses; *address != NULL; address++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*address);
        g_autoptr(Scene) lesson = own_lessons_load(file);
        if (lesson == NULL) {
            continue;
        }
        if (self->filled == 0) {
            add_heading(self, _("Your lessons"));
        }
        g_autofree char *path = g_file_get_parse_name(file);
        g_autofree char *name = g_path_get_basename(path);
        const char *title = lesson->title != NULL ? lesson->title : name;
        gtk_widget_set_tooltip_text(add_scene(self, lesson, title, "win.open-recent", *address),
                                    path);
    }
}

/* The choice is an action of the main window, and its target. */
static void choose(GtkWidget *self, const char *name G_GNUC_UNUSED, GVariant *choice)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    g_autofree char *action = NULL;
    g_autofree char *target = NULL;
    g_variant_get(choice, "(ss)", &action, &target);
    gtk_window_close(GTK_WINDOW(self));
    gtk_widget_activate_action(parent, action, "s", target);
}

/* A clicker has only two keys to reach every card with. */
static gboolean move_on(GtkWidget *self, GVariant *forwards, gpointer data G_GNUC_UNUSED)
{
    GtkWidget *cards = GTK_WIDGET(CAROM_GALLERY(self)->cards);
    GtkWidget *card = gtk_widget_get_focus_child(cards);
    while (card != NULL) {
        card = g_variant_get_boolean(forwards) ? gtk_widget_get_next_sibling(card)
                                               : gtk_widget_get_prev_sibling(card);
        if (GTK_IS_BUTTON(card) && gtk_widget_grab_focus(card)) {
            break;
        }
    }
    gtk_widget_add_css_class(cards, "by-clicker");
    return TRUE;
}

static gboolean present_card(GtkWidget *self, GVariant *arguments G_GNUC_UNUSED,
                             gpointer data G_GNUC_UNUSED)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    GtkWidget *card = gtk_widget_get_focus_child(GTK_WIDGET(CAROM_GALLERY(self)->cards));
    if (card != NULL) {
        choose(self, NULL, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(card)));
        gtk_widget_activate_action(parent, "win.start-presenting", NULL);
    }
    return TRUE;
}

/* These come before the scroller's own keys. */
static void add_key(CaromGallery *self, const char *trigger, GtkShortcutFunc press, bool forwards)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(trigger),
                                        gtk_callback_action_new(press, NULL, NULL), "b", forwards));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void carom_gallery_class_init(CaromGalleryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/lessons/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromGallery, cards);
    gtk_widget_class_install_action(widget_class, "gallery.choose", "(ss)", choose);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_gallery_init(CaromGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_key(self, "Page_Down", move_on, true);
    add_key(self, "Page_Up", move_on, false);
    add_key(self, "F5|<Shift>F5", present_card, true);
    add_own_lessons(self);
    for (const char *const *id = lessons_get_ids(); *id != NULL; id++) {
        g_autoptr(Scene) lesson = lessons_load(*id, NULL);
        if (lessons_get_heading(*id) != NULL) {
            add_heading(self, lessons_get_heading(*id));
        }
        add_scene(self, lesson, lesson->title, "win.open-lesson", *id);
    }
    add_heading(self, _("In letters"));
    for (const char *const *id = problem_lessons_get_ids(); *id != NULL; id++) {
        add_problem(self, *id);
    }
    gtk_window_set_focus(GTK_WINDOW(self), gtk_grid_get_child_at(self->cards, 0, 1));
}

void gallery_present(GtkWindow *parent)
{
    GtkWindow *self = g_object_new(carom_gallery_get_type(), "transient-for", parent, NULL);
    gtk_window_set_default_size(self, MIN(1060, gtk_widget_get_width(GTK_WIDGET(parent)) - 40),
                                MIN(900, gtk_widget_get_height(GTK_WIDGET(parent)) - 60));
    gtk_window_present(self);
}
