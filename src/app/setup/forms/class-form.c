#include "app/setup/forms/class-form.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    const char *heading; /* of the group that it begins; or NULL */
    const char *label;
    size_t set; /* its offset in a Brief */
    unsigned bit;
    Idea needs; /* to be ticked at all */
} BriefTick;

#define UNMET offsetof(Brief, unmet)
#define GIVEN offsetof(Brief, given)
#define SOUGHT offsetof(Brief, sought)

static const BriefTick TICKS[] = {
    {N_("The class has met"), N_("Conservation of momentum"), UNMET, IDEA_CONSERVATION, 0},
    {NULL, N_("Impulse"), UNMET, IDEA_IMPULSE, 0},
    {NULL, N_("Mean force and contact time"), UNMET, IDEA_FORCE, 0},
    {NULL, N_("Kinetic energy"), UNMET, IDEA_ENERGY, 0},
    {NULL, N_("Restitution"), UNMET, IDEA_RESTITUTION, 0},
    {NULL, N_("Centre of mass"), UNMET, IDEA_CENTRE_OF_MASS, 0},
    {N_("At a collision it is also told"), N_("The first body’s velocity after"), GIVEN,
     TOLD_FIRST_AFTER, 0},
    {NULL, N_("The second body’s velocity after"), GIVEN, TOLD_SECOND_AFTER, 0},
    {N_("It finds the other velocities, and"), N_("Each momentum"), SOUGHT, SOUGHT_MOMENTUM, 0},
    {NULL, N_("The impulse"), SOUGHT, SOUGHT_IMPULSE, IDEA_IMPULSE},
    {NULL, N_("The mean force"), SOUGHT, SOUGHT_FORCE, IDEA_FORCE},
    {NULL, N_("The energy lost or released"), SOUGHT, SOUGHT_ENERGY, IDEA_ENERGY},
};

G_DECLARE_FINAL_TYPE(CaromClassForm, carom_class_form, CAROM, CLASS_FORM, AdwBin)

struct _CaromClassForm {
    AdwBin parent_instance;
    CaromEditor *editor;
    GtkCheckButton *buttons[G_N_ELEMENTS(TICKS)];
    bool showing;
};

G_DEFINE_FINAL_TYPE(CaromClassForm, carom_class_form, ADW_TYPE_BIN)

static void take_ticks(CaromClassForm *self)
{
    if (self->showing) {
        return;
    }
    Scene *draft = scene_copy(carom_editor_get_scene(self->editor));
    draft->brief = (Brief){0};
    for (size_t i = 0; i < G_N_ELEMENTS(TICKS); i++) {
        const BriefTick *tick = &TICKS[i];
        const bool is_on = gtk_check_button_get_active(self->buttons[i]);
        if (is_on != (tick->set == UNMET) && !(draft->brief.unmet & tick->needs)) {
            G_STRUCT_MEMBER(unsigned, &draft->brief, tick->set) |= tick->bit;
        }
    }
    carom_editor_apply(self->editor, draft);
}

static void refresh(CaromClassForm *self)
{
    Brief brief = carom_editor_get_scene(self->editor)->brief;
    self->showing = true;
    for (size_t i = 0; i < G_N_ELEMENTS(TICKS); i++) {
        const BriefTick *tick = &TICKS[i];
        const bool is_in = G_STRUCT_MEMBER(unsigned, &brief, tick->set) & tick->bit;
        gtk_check_button_set_active(self->buttons[i], is_in != (tick->set == UNMET));
        gtk_widget_set_sensitive(GTK_WIDGET(self->buttons[i]), !(brief.unmet & tick->needs));
    }
    self->showing = false;
}

static void carom_class_form_class_init(CaromClassFormClass *class G_GNUC_UNUSED)
{
}

static void carom_class_form_init(CaromClassForm *self)
{
    GtkWidget *box = widgets_box(GTK_ORIENTATION_VERTICAL, "texts");
    for (size_t i = 0; i < G_N_ELEMENTS(TICKS); i++) {
        if (TICKS[i].heading != NULL) {
            widgets_add(box, widgets_label(_(TICKS[i].heading), "heading"));
        }
        GtkWidget *button = widgets_add(box, gtk_check_button_new_with_label(_(TICKS[i].label)));
        self->buttons[i] = GTK_CHECK_BUTTON(button);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(take_ticks), self);
    }
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", box, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
}

GtkWidget *class_form_new(CaromEditor *editor)
{
    CaromClassForm *self = g_object_new(carom_class_form_get_type(), NULL);
    self->editor = editor;
    carom_editor_follow(editor, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
