#include "app/setup/forms/pair-form.h"

#include "app/widgets/number-entry.h"
#include "app/widgets/widgets.h"
#include "formula/digits/digits.h"
#include "scene/find-ball.h"
#include "scene/limits.h"
#include "scene/pairs.h"

#include <glib/gi18n.h>

/* Any pair can be set, but only so many are listed. */
enum { MOST_LISTED = 100 };

G_DECLARE_FINAL_TYPE(CaromPairForm, carom_pair_form, CAROM, PAIR_FORM, GtkPopover)

struct _CaromPairForm {
    GtkPopover parent_instance;
    GtkListBox *list;
    GtkEditable *first, *second;
    CaromNumberEntry *restitution;
    GtkWidget *scroller, *set, *sliding_note;
    CaromMessage *message;
    CaromEditor *editor;
    PairRestitution pair; /* as last given */
};

G_DEFINE_FINAL_TYPE(CaromPairForm, carom_pair_form, GTK_TYPE_POPOVER)

static bool take_restitution(void *owner, int tag G_GNUC_UNUSED, double value, GError **error)
{
    CaromPairForm *self = owner;
    if (!limit_check(LIMIT_RESTITUTION, value, error)) {
        return false;
    }
    self->pair.restitution = value;
    gtk_widget_set_visible(self->sliding_note, value == 0);
    return true;
}

static bool read_ball(CaromPairForm *self, GtkEditable *field, uint32_t *index)
{
    g_autoptr(GError) error = NULL;
    if (!scene_find_ball(carom_editor_get_scene(self->editor), gtk_editable_get_text(field), index,
                         &error)) {
        carom_message_blame(self->message, GTK_WIDGET(field), error->message);
    }
    return error == NULL;
}

static void put_pair(CaromPairForm *self, Law law)
{
    if (!number_entry_commit_focused(GTK_WIDGET(self)) ||
        !read_ball(self, self->first, &self->pair.a) ||
        !read_ball(self, self->second, &self->pair.b)) {
        return;
    }
    g_autoptr(GError) error = NULL;
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    if (law == LAW_STICK) {
        pairs_set_stick(&draft->world, self->pair.a, self->pair.b);
    } else {
        pairs_set(&draft->world, self->pair.a, self->pair.b, self->pair.restitution);
    }
    carom_editor_apply(self->editor, scene_finish(draft, &error));
    carom_message_show(self->message, error != NULL ? error->message : NULL);
}

static void set_pair(CaromPairForm *self)
{
    put_pair(self, LAW_BOUNCE);
}

static void stick_pair(CaromPairForm *self)
{
    put_pair(self, LAW_STICK);
}

static void unset_pair(CaromPairForm *self, GtkWidget *button)
{
    const int index = gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    pairs_unset(&draft->world, draft->world.pairs[index].a, draft->world.pairs[index].b);
    gtk_widget_grab_focus(self->set); /* the button is about to go */
    carom_editor_apply(self->editor, draft);
}

static char *dup_description(const Scene *scene, const PairRestitution *pair)
{
    g_autofree char *value = pair->stick ? g_strdup(C_("in place of a restitution", "stick"))
                                         : digits_to_text(pair->restitution, digits_local_style());
    if (scene->labels[pair->a].name == NULL && scene->labels[pair->b].name == NULL) {
        return g_strdup_printf(_("Balls %u and %u: %s"), pair->a + 1, pair->b + 1, value);
    }
    g_autofree char *first = scene_dup_ball_name(scene, pair->a);
    g_autofree char *second = scene_dup_ball_name(scene, pair->b);
    /* Translators: the names of two balls, and their restitution. */
    return g_strdup_printf(_("%s and %s: %s"), first, second, value);
}

static void append_pair(CaromPairForm *self, const PairRestitution *pair)
{
    g_autofree char *text = dup_description(carom_editor_get_scene(self->editor), pair);
    g_autofree char *name =
        g_strdup_printf(_("Remove the pair of balls %u and %u"), pair->a + 1, pair->b + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "icon-name",
                                     "user-trash-symbolic", "tooltip-text", _("Remove"), NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    widgets_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(unset_pair), self);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
    gtk_box_append(box, button);
    gtk_list_box_append(
        self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL));
}

static void refresh(CaromPairForm *self)
{
    const World *world = &carom_editor_get_scene(self->editor)->world;
    widgets_empty_list(self->list);
    for (uint32_t i = 0;
         gtk_widget_get_visible(GTK_WIDGET(self)) && i < MIN(world->pair_count, MOST_LISTED); i++) {
        append_pair(self, &world->pairs[i]);
    }
    gtk_widget_set_visible(self->scroller, world->pair_count > 0);
}

static void show_ball(CaromPairForm *self, GtkEditable *field, uint32_t index)
{
    const Scene *scene = carom_editor_get_scene(self->editor);
    g_autofree char *reference =
        scene_dup_ball_reference(scene, MIN(index, scene->world.ball_count - 1));
    gtk_editable_set_text(field, reference);
}

static void start(CaromPairForm *self)
{
    show_ball(self, self->first, self->pair.a);
    show_ball(self, self->second, self->pair.b);
    carom_message_show(self->message, NULL);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->first));
}

static void carom_pair_form_class_init(CaromPairFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/setup/pair-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, list);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, first);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, second);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, restitution);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, set);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, sliding_note);
    gtk_widget_class_bind_template_child(widget_class, CaromPairForm, message);
    gtk_widget_class_bind_template_callback(widget_class, start);
    gtk_widget_class_bind_template_callback(widget_class, set_pair);
    gtk_widget_class_bind_template_callback(widget_class, stick_pair);
}

static void carom_pair_form_init(CaromPairForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pair = (PairRestitution){.a = 0, .b = 1, .restitution = 0.5};
    carom_number_entry_set_role(
        self->restitution, (NumberRole){MEASURE_PLAIN, self->message, take_restitution, self, 0});
    carom_number_entry_set_value(self->restitution, self->pair.restitution);
}

GtkWidget *pair_form_new(CaromEditor *editor)
{
    CaromPairForm *self = g_object_new(carom_pair_form_get_type(), NULL);
    self->editor = editor;
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
