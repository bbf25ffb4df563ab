#include "app/setup/setup-view.h"

#include "app/setup/canvas/canvas.h"
#include "app/setup/forms/ball-table.h"
#include "app/setup/forms/class-form.h"
#include "app/setup/forms/cushion-form.h"
#include "app/setup/forms/joint-form.h"
#include "app/setup/forms/table-form.h"
#include "app/setup/forms/text-form.h"

G_DECLARE_FINAL_TYPE(CaromSetupView, carom_setup_view, CAROM, SETUP_VIEW, GtkBox)

struct _CaromSetupView {
    GtkBox parent_instance;
    AdwBin *canvas, *balls, *table, *joints, *cushions, *texts, *ticks;
    GtkStack *hints, *pages;
    CaromEditor *editor;
};

G_DEFINE_FINAL_TYPE(CaromSetupView, carom_setup_view, GTK_TYPE_BOX)

/* The keys are listed only for someone who is using them. */
static void choose_hint(CaromSetupView *self)
{
    GtkWidget *canvas = adw_bin_get_child(self->canvas);
    const bool by_key =
        canvas != NULL && (gtk_widget_get_state_flags(canvas) & GTK_STATE_FLAG_FOCUS_VISIBLE);
    const bool cushions = carom_editor_is_on_cushions(self->editor);
    const char *const usual[2][2] = {{"pointer", "keys"}, {"cushions", "cushion-keys"}};
    const char *const hints[] = {
        [CHOOSING_NONE] = usual[cushions][by_key],
        [CHOOSING_FIRST] = "first",
        [CHOOSING_SECOND] = "second",
    };
    gtk_stack_set_visible_child_name(self->hints, hints[carom_editor_get_choosing(self->editor)]);
}

static bool shows_cushions(CaromSetupView *self)
{
    return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->cushions);
}

static void follow_page(CaromSetupView *self)
{
    carom_editor_set_on_cushions(self->editor, shows_cushions(self));
}

/* The page follows what was last picked on the table. */
static void refresh(CaromSetupView *self)
{
    const bool cushions = carom_editor_is_on_cushions(self->editor);
    if (cushions != shows_cushions(self)) {
        gtk_stack_set_visible_child_name(self->pages, cushions ? "cushions" : "scene");
    }
    choose_hint(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(adw_bin_get_child(CAROM_SETUP_VIEW(widget)->canvas));
}

static void finalize(GObject *object)
{
    g_object_unref(CAROM_SETUP_VIEW(object)->editor);
    G_OBJECT_CLASS(carom_setup_view_parent_class)->finalize(object);
}

static void carom_setup_view_class_init(CaromSetupViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/setup-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, canvas);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, balls);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, table);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, joints);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, texts);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, ticks);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, hints);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, pages);
    gtk_widget_class_bind_template_child(widget_class, CaromSetupView, cushions);
}

static void carom_setup_view_init(CaromSetupView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *setup_view_new(CaromDocument *document, CaromPlayer *player, CaromToasts *toasts)
{
    CaromSetupView *self = g_object_new(carom_setup_view_get_type(), NULL);
    self->editor = carom_editor_new(document, toasts, GTK_WIDGET(self));
    GtkWidget *canvas = carom_setup_canvas_new(self->editor);
    g_signal_connect_object(canvas, "state-flags-changed", G_CALLBACK(choose_hint), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(self->canvas, canvas);
    adw_bin_set_child(self->balls, ball_table_new(self->editor));
    adw_bin_set_child(self->table, table_form_new(self->editor));
    adw_bin_set_child(self->joints, joint_form_new(self->editor));
    adw_bin_set_child(self->cushions, cushion_form_new(self->editor));
    carom_editor_follow(self->editor, G_CALLBACK(refresh), self);
    g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(follow_page), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(self->texts, text_form_new(self->editor, player));
    adw_bin_set_child(self->ticks, class_form_new(self->editor));
    return GTK_WIDGET(self);
}
