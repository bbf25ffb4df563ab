#include "app/setup/table-form.h"

#include "app/parts/number-entry.h"
#include "app/setup/form.h"
#include "app/setup/pair-form.h"
#include "scene/edit/edit.h"
#include "scene/edit/setting.h"

#include <glib/gi18n.h>

enum { SETTINGS = SETTING_WALL_RESTITUTION - SETTING_WIDTH + 1 };

typedef struct {
    GtkWidget *root;
    CaromNumberEntry *entries[SETTINGS]; /* from SETTING_WIDTH on */
    GtkLabel *table_message, *restitution_message;
    GtkCheckButton *walls, *one_dimension;
    GtkMenuButton *pairs;
    CaromEditor *editor;
} TableForm;

static bool take_number(void *editor, int setting, double value, GError **error)
{
    return carom_editor_apply(
        editor, scene_new_with_setting(carom_editor_get_scene(editor), setting, 0, value, error));
}

static void toggle(TableForm *form, GtkCheckButton *button)
{
    const Scene *scene = carom_editor_get_scene(form->editor);
    const bool on = gtk_check_button_get_active(button);
    if (on == (button == form->walls ? scene->world.table.walls : scene->one_dimensional)) {
        return;
    }
    GError *error = NULL;
    Scene *edited = NULL;
    if (button == form->one_dimension && on) {
        edited = scene_new_one_dimensional(scene, &error);
    } else {
        Scene *draft = scene_copy(scene);
        *(button == form->walls ? &draft->world.table.walls : &draft->one_dimensional) = on;
        edited = scene_finish(draft, &error);
    }
    carom_editor_apply_or_tell(form->editor, edited, &error);
}

static void refresh(GtkWidget *root)
{
    const TableForm *form = form_get(root);
    const Scene *scene = carom_editor_get_scene(form->editor);
    for (int i = 0; i < SETTINGS; i++) {
        carom_number_entry_set_value(form->entries[i], setting_get(scene, SETTING_WIDTH + i, 0));
    }
    gtk_check_button_set_active(form->walls, scene->world.table.walls);
    gtk_check_button_set_active(form->one_dimension, scene->one_dimensional);
    gtk_widget_set_sensitive(GTK_WIDGET(form->entries[SETTINGS - 1]), scene->world.table.walls);

    const uint32_t count = scene->world.pair_count;
    g_autofree char *counted = g_strdup_printf(ngettext("%u Pair", "%u Pairs", count), count);
    gtk_menu_button_set_label(form->pairs, count > 0 ? counted : _("By Pair"));
    gtk_widget_set_sensitive(GTK_WIDGET(form->pairs), scene->world.ball_count > 1);
}

static void hide_messages(GtkWidget *root)
{
    const TableForm *form = form_get(root);
    message_label_show(form->table_message, NULL);
    message_label_show(form->restitution_message, NULL);
}

GtkWidget *table_form_new(CaromEditor *editor)
{
    static const Part parts[] = {
        PART(TableForm, root),
        PART(TableForm, table_message),
        PART(TableForm, restitution_message),
        PART(TableForm, walls),
        PART(TableForm, one_dimension),
        PART(TableForm, pairs),
        {"width", offsetof(TableForm, entries[0])},
        {"height", offsetof(TableForm, entries[1])},
        {"restitution", offsetof(TableForm, entries[2])},
        {"wall_restitution", offsetof(TableForm, entries[3])},
        {0},
    };
    TableForm *form = form_build("setup/table-form", sizeof *form, parts);
    form->editor = editor;
    for (int i = 0; i < SETTINGS; i++) {
        const int setting = SETTING_WIDTH + i;
        GtkLabel *message =
            setting < SETTING_RESTITUTION ? form->table_message : form->restitution_message;
        carom_number_entry_set_role(
            form->entries[i],
            (NumberRole){setting_get_measure(setting), message, take_number, editor, setting});
    }
    gtk_menu_button_set_popover(form->pairs, pair_form_new(editor));
    g_signal_connect_swapped(form->walls, "toggled", G_CALLBACK(toggle), form);
    g_signal_connect_swapped(form->one_dimension, "toggled", G_CALLBACK(toggle), form);
    g_signal_connect_object(carom_editor_get_document(editor), "changed", G_CALLBACK(hide_messages),
                            form->root, G_CONNECT_SWAPPED);
    carom_editor_follow(editor, G_CALLBACK(refresh), form->root);
    return form->root;
}
