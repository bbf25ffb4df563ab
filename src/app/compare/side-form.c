#include "app/compare/side-form.h"

#include "app/widgets/number-entry.h"
#include "app/widgets/widgets.h"
#include "scene/edit/setting.h"

#include <glib/gi18n.h>

enum { MOST_MASSES = 8, TAG_RESTITUTION = -1 };

G_DECLARE_FINAL_TYPE(CaromSideForm, carom_side_form, CAROM, SIDE_FORM, GtkPopover)

struct _CaromSideForm {
    GtkPopover parent_instance;
    CaromPlayer *player;
    size_t side;
    GtkGrid *grid;
    GtkCheckButton *stick;
    CaromMessage *message;
};

G_DEFINE_FINAL_TYPE(CaromSideForm, carom_side_form, GTK_TYPE_POPOVER)

static const Scene *get_scene(CaromSideForm *self)
{
    return state_get_scene(carom_player_get_state(self->player), self->side);
}

/* A lone ball has only the walls and cushions to bounce off. */
static Setting get_restitution_setting(const Scene *scene)
{
    return scene->world.ball_count > 1 ? SETTING_RESTITUTION : SETTING_LONE_RESTITUTION;
}

static bool take_number(void *form, int tag, double value, GError **error)
{
    const Scene *scene = get_scene(form);
    if (scene == NULL || tag >= (int)scene->world.ball_count) {
        return true; /* Compare was left, or the scene replaced, with the typing unfinished */
    }
    const Setting setting = tag == TAG_RESTITUTION ? get_restitution_setting(scene) : SETTING_MASS;
    g_autoptr(Scene) changed = scene_new_with_setting(scene, setting, MAX(tag, 0), value, error);
    if (changed != NULL) {
        GtkWidget *entry = gtk_grid_get_child_at(CAROM_SIDE_FORM(form)->grid, 1,
                                                 tag == TAG_RESTITUTION ? MOST_MASSES : tag);
        carom_number_entry_set_value(CAROM_NUMBER_ENTRY(entry), value);
        g_signal_emit_by_name(form, "edited", changed);
    }
    return changed != NULL;
}

static void take_stick(CaromSideForm *self)
{
    const bool stick = gtk_check_button_get_active(self->stick);
    const Scene *scene = get_scene(self);
    if (scene == NULL || scene->world.stick == stick) {
        return;
    }
    Scene *draft = scene_copy(scene);
    draft->world.stick = stick;
    g_autoptr(Scene) changed = scene_finish(draft, NULL);
    if (changed != NULL) {
        g_signal_emit_by_name(self, "edited", changed);
    }
}

static void add_field(CaromSideForm *self, const char *name, Setting setting, int tag)
{
    const int row = tag == TAG_RESTITUTION ? MOST_MASSES : tag;
    CaromNumberEntry *entry = carom_number_entry_new();
    GtkWidget *label = widgets_label(name, NULL);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 30, NULL);
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), 9);
    carom_number_entry_set_role(
        entry, (NumberRole){setting_get_measure(setting), self->message, take_number, self, tag});
    carom_number_entry_set_name(entry, g_intern_string(name));
    carom_number_entry_set_value(entry, setting_get(get_scene(self), setting, MAX(tag, 0)));
    if (tag == TAG_RESTITUTION) {
        g_object_bind_property(self->stick, "active", entry, "sensitive",
                               G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    }
    gtk_grid_attach(self->grid, label, 0, row, 1, 1);
    gtk_grid_attach(self->grid, GTK_WIDGET(entry), 1, row, 1, 1);
}

static void fill(CaromSideForm *self)
{
    const PlayerState *at = carom_player_get_state(self->player);
    const Scene *scene = get_scene(self);
    while (gtk_widget_get_first_child(GTK_WIDGET(self->grid)) != NULL) {
        gtk_grid_remove(self->grid, gtk_widget_get_first_child(GTK_WIDGET(self->grid)));
    }
    for (int i = 0; i < (int)MIN(scene->world.ball_count, MOST_MASSES); i++) {
        g_autofree char *ball = scene_dup_ball_name(scene, i);
        /* Translators: %s is a ball's name, such as "Ball 1". */
        g_autofree char *name = g_strdup_printf(_("%s: mass, kg"), ball);
        add_field(self, name, SETTING_MASS, i);
    }
    add_field(self, _("Restitution"), get_restitution_setting(scene), TAG_RESTITUTION);
    gtk_check_button_set_active(self->stick, scene->world.stick);
    gtk_widget_set_visible(GTK_WIDGET(self->stick),
                           scene->world.ball_count > 1 &&
                               at->runs[self->side]->engine.kind == ENGINE_EXACT);
}

static void carom_side_form_class_init(CaromSideFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/carom/Carom/ui/compare/side-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSideForm, grid);
    gtk_widget_class_bind_template_child(widget_class, CaromSideForm, stick);
    gtk_widget_class_bind_template_child(widget_class, CaromSideForm, message);
    gtk_widget_class_bind_template_callback(widget_class, fill);
    gtk_widget_class_bind_template_callback(widget_class, take_stick);
}

static void carom_side_form_init(CaromSideForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_side_form_new(CaromPlayer *player, size_t side)
{
    CaromSideForm *self = g_object_new(carom_side_form_get_type(), NULL);
    self->player = widgets_hold(self, player);
    self->side = side;
    return GTK_WIDGET(self);
}
