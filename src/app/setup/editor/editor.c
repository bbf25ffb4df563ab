#include "app/setup/editor/editor.h"

#include "app/widgets/theme.h"
#include "scene/edit/edit.h"
#include "scene/edit/join.h"
#include "scene/file/lessons.h"

struct _CaromEditor {
    GObject parent_instance;
    CaromDocument *document;
    CaromToasts *toasts;
    GtkWidget *view;
    uint32_t selected, cushion;
    bool on_cushions;
    bool polar;
    Choosing choosing;
    uint32_t first_chosen;
};

G_DEFINE_FINAL_TYPE(CaromEditor, carom_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(CaromEditor *self)
{
    if (self->view != NULL && gtk_widget_get_mapped(self->view)) {
        g_signal_emit(self, changed_signal, 0);
    }
}

static void start_afresh(CaromEditor *self)
{
    self->selected = self->cushion = 0;
}

static void carom_editor_finalize(GObject *object)
{
    CaromEditor *self = CAROM_EDITOR(object);
    g_clear_weak_pointer(&self->view);
    g_object_unref(self->document);
    G_OBJECT_CLASS(carom_editor_parent_class)->finalize(object);
}

static void carom_editor_class_init(CaromEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_editor_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_editor_init(CaromEditor *self G_GNUC_UNUSED)
{
}

CaromEditor *carom_editor_new(CaromDocument *document, CaromToasts *toasts, GtkWidget *view)
{
    CaromEditor *self = g_object_new(carom_editor_get_type(), NULL);
    self->document = g_object_ref(document);
    self->toasts = toasts;
    g_set_weak_pointer(&self->view, view);
    g_signal_connect_object(document, "opened", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(carom_editor_stop_choosing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "map", G_CALLBACK(carom_editor_stop_choosing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_theme_get(), "changed", G_CALLBACK(announce), self,
                            G_CONNECT_SWAPPED);
    return self;
}

void carom_editor_follow(CaromEditor *self, GCallback refresh, void *widget)
{
    g_signal_connect_object(self, "changed", refresh, widget, G_CONNECT_SWAPPED);
    ((void (*)(void *))refresh)(widget);
}

CaromDocument *carom_editor_get_document(CaromEditor *self)
{
    return self->document;
}

const Scene *carom_editor_get_scene(CaromEditor *self)
{
    return carom_document_get_scene(self->document);
}

uint32_t carom_editor_get_selected(CaromEditor *self)
{
    return MIN(self->selected, carom_editor_get_scene(self)->world.ball_count - 1);
}

void carom_editor_select(CaromEditor *self, uint32_t index)
{
    if (index != self->selected || self->on_cushions) {
        self->selected = index;
        self->on_cushions = false;
        announce(self);
    }
}

bool carom_editor_is_on_cushions(CaromEditor *self)
{
    return self->on_cushions;
}

void carom_editor_set_on_cushions(CaromEditor *self, bool on)
{
    if (on != self->on_cushions) {
        self->on_cushions = on;
        carom_editor_stop_choosing(self);
    }
}

static uint32_t count_cushions(CaromEditor *self)
{
    return carom_editor_get_scene(self)->world.table.cushion_count;
}

uint32_t carom_editor_get_cushion(CaromEditor *self)
{
    const uint32_t count = count_cushions(self);
    return self->on_cushions && count > 0 ? MIN(self->cushion, count - 1) : NO_CUSHION;
}

void carom_editor_select_cushion(CaromEditor *self, uint32_t index)
{
    if (index != self->cushion || !self->on_cushions) {
        self->cushion = index;
        self->on_cushions = true;
        carom_editor_stop_choosing(self);
    }
}

void carom_editor_turn_to_cushion(CaromEditor *self, bool next)
{
    const uint32_t count = count_cushions(self);
    const uint32_t index = carom_editor_get_cushion(self);
    if (index != NO_CUSHION) {
        carom_editor_select_cushion(self, (index + (next ? 1 : count - 1)) % count);
    }
}

bool carom_editor_is_polar(CaromEditor *self)
{
    return self->polar;
}

void carom_editor_set_polar(CaromEditor *self, bool polar)
{
    self->polar = polar;
    announce(self);
}

/* The scene is not shared yet. */
static Scene *without_outdated_words(CaromEditor *self, Scene *scene)
{
    if (!scene_has_same_world(scene, carom_editor_get_scene(self))) {
        lessons_drop_stock_words(&scene->lesson);
    }
    return scene;
}

bool carom_editor_apply(CaromEditor *self, Scene *scene)
{
    if (scene == NULL) {
        return false;
    }
    carom_document_edit(self->document, without_outdated_words(self, scene));
    scene_unref(scene);
    return true;
}

bool carom_editor_apply_or_tell(CaromEditor *self, Scene *scene, GError **error)
{
    if (scene == NULL) {
        carom_toasts_tell(self->toasts, (*error)->message);
        g_clear_error(error);
        announce(self); /* so that a switch goes back */
    }
    return carom_editor_apply(self, scene);
}

void carom_editor_continue(CaromEditor *self, Scene *draft)
{
    GError *error = NULL;
    g_autoptr(Scene) scene = scene_finish(draft, &error);
    if (scene != NULL) {
        carom_document_continue_edit(self->document, without_outdated_words(self, scene));
    } else {
        carom_editor_apply_or_tell(self, NULL, &error);
    }
}

static void hide_message(CaromMessage *message)
{
    carom_message_show(message, NULL);
}

void carom_editor_hide_on_edit(CaromEditor *self, CaromMessage *message)
{
    g_signal_connect_object(self->document, "changed", G_CALLBACK(hide_message), message,
                            G_CONNECT_SWAPPED);
}

void carom_editor_end_edit_on_leaving(CaromEditor *self, GtkWidget *field)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(carom_document_end_edit), self->document,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(field, focus);
}

static void add_explosion(CaromEditor *self, uint32_t first, uint32_t second)
{
    GError *error = NULL;
    self->choosing = CHOOSING_NONE;
    carom_editor_apply_or_tell(
        self, scene_new_with_explosion(carom_editor_get_scene(self), first, second, &error),
        &error);
    announce(self);
}

void carom_editor_begin_explosion(CaromEditor *self)
{
    if (carom_editor_get_scene(self)->world.ball_count == 2) {
        add_explosion(self, 0, 1);
    } else {
        self->choosing = CHOOSING_FIRST;
        announce(self);
    }
}

Choosing carom_editor_get_choosing(CaromEditor *self)
{
    return self->choosing;
}

void carom_editor_choose(CaromEditor *self, uint32_t index)
{
    self->selected = index;
    if (self->choosing == CHOOSING_FIRST) {
        self->first_chosen = index;
        self->choosing = CHOOSING_SECOND;
        announce(self);
    } else if (self->choosing == CHOOSING_SECOND && index != self->first_chosen) {
        add_explosion(self, self->first_chosen, index);
    }
}

void carom_editor_stop_choosing(CaromEditor *self)
{
    self->choosing = CHOOSING_NONE;
    announce(self);
}

void carom_editor_add_ball(CaromEditor *self, Vec2 place)
{
    GError *error = NULL;
    const uint32_t index = carom_editor_get_scene(self)->world.ball_count;
    if (carom_editor_apply_or_tell(
            self, scene_new_with_ball(carom_editor_get_scene(self), place, &error), &error)) {
        carom_editor_select(self, index);
    }
}

void carom_editor_remove_ball(CaromEditor *self, uint32_t index)
{
    GError *error = NULL;
    carom_editor_apply_or_tell(
        self, scene_new_without_ball(carom_editor_get_scene(self), index, &error), &error);
}

void carom_editor_add_cushion(CaromEditor *self)
{
    GError *error = NULL;
    if (carom_editor_apply_or_tell(
            self, scene_new_with_another_cushion(carom_editor_get_scene(self), &error), &error)) {
        carom_editor_select_cushion(self, count_cushions(self) - 1);
    }
}

void carom_editor_remove_cushion(CaromEditor *self)
{
    const uint32_t index = carom_editor_get_cushion(self);
    if (index != NO_CUSHION) {
        carom_editor_apply(self, scene_new_without_cushion(carom_editor_get_scene(self), index));
    }
}
