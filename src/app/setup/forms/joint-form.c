#include "app/setup/forms/joint-form.h"

#include "app/setup/forms/joint-row.h"

/* A scene that starts from a later moment can hold thousands. */
enum { MOST_LISTED = 30 };

G_DECLARE_FINAL_TYPE(CaromJointForm, carom_joint_form, CAROM, JOINT_FORM, GtkBox)

struct _CaromJointForm {
    GtkBox parent_instance;
    GtkCheckButton *stick;
    GtkToggleButton *add;
    GtkWidget *sliding_note, *scroller;
    GtkBox *list;
    CaromMessage *message;
    CaromEditor *editor;
    uint32_t row_count;
};

G_DEFINE_FINAL_TYPE(CaromJointForm, carom_joint_form, GTK_TYPE_BOX)

static void toggle_stick(CaromJointForm *self)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    if (gtk_check_button_get_active(self->stick) != scene->world.stick) {
        Scene *draft = scene_copy(scene);
        draft->world.stick = !scene->world.stick;
        carom_editor_apply(self->editor, draft);
    }
}

static void toggle_choosing(CaromJointForm *self)
{
    const bool choosing = carom_editor_get_choosing(self->editor) != CHOOSING_NONE;
    if (gtk_toggle_button_get_active(self->add) != choosing) {
        (choosing ? carom_editor_stop_choosing : carom_editor_begin_explosion)(self->editor);
    }
}

/* Rows are kept, so that the focus stays in one while its numbers change. */
static void show_rows(CaromJointForm *self, uint32_t count)
{
    for (; self->row_count > count; self->row_count--) {
        GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(self->list));
        if (gtk_widget_get_focus_child(GTK_WIDGET(self->list)) == last) {
            gtk_widget_grab_focus(GTK_WIDGET(self->add));
        }
        gtk_box_remove(self->list, last);
    }
    for (; self->row_count < count; self->row_count++) {
        gtk_box_append(self->list,
                       carom_joint_row_new(self->editor, self->row_count, self->message));
    }
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        carom_joint_row_refresh(CAROM_JOINT_ROW(row));
    }
    gtk_widget_set_visible(self->scroller, count > 0);
    /* A scroll bar's own least height would leave a gap under one row. */
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->scroller), GTK_POLICY_NEVER,
                                   count > 2 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
}

static void refresh(CaromJointForm *self)
{
    const World *world = &carom_editor_get_scene(self->editor)->world;
    gtk_check_button_set_active(self->stick, world->stick);
    gtk_toggle_button_set_active(self->add,
                                 carom_editor_get_choosing(self->editor) != CHOOSING_NONE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->add), world->ball_count > 1);
    gtk_widget_set_visible(self->sliding_note,
                           world->restitution == 0 && !world->stick && world->ball_count > 1);
    show_rows(self, MIN(world->explosion_count + world->bond_count, MOST_LISTED));
}

static void carom_joint_form_class_init(CaromJointFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/joint-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, stick);
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, add);
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, sliding_note);
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, list);
    gtk_widget_class_bind_template_child(widget_class, CaromJointForm, message);
    gtk_widget_class_bind_template_callback(widget_class, toggle_stick);
    gtk_widget_class_bind_template_callback(widget_class, toggle_choosing);
}

static void carom_joint_form_init(CaromJointForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *joint_form_new(CaromEditor *editor)
{
    CaromJointForm *self = g_object_new(carom_joint_form_get_type(), NULL);
    self->editor = editor;
    carom_editor_hide_on_edit(editor, self->message);
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
