#include "app/setup/pair-form.h"

#include "app/parts/number-entry.h"
#include "app/parts/widgets.h"
#include "app/setup/form.h"
#include "formula/digits/digits.h"
#include "scene/pairs.h"
#include "scene/validate.h"

#include <glib/gi18n.h>

/* Any pair can be set, but only so many are listed. */
enum { MOST_LISTED = 100 };
enum { FIRST, SECOND, RESTITUTION, VALUES };

typedef struct {
    GtkWidget *root, *set;
    GtkListBox *list;
    GtkLabel *message;
    CaromNumberEntry *entries[VALUES];
    double values[VALUES];
    CaromEditor *editor;
} PairForm;

static bool take_value(void *owner, int which, double value, GError **error)
{
    PairForm *form = owner;
    const bool fits =
        which == RESTITUTION
            ? limit_check(LIMIT_RESTITUTION, value, error)
            : ball_number_check(value, &carom_editor_get_scene(form->editor)->world, error);
    form->values[which] = fits ? value : form->values[which];
    return fits;
}

static void set_pair(PairForm *form)
{
    if (!number_entry_commit_focused(form->root)) {
        return;
    }
    g_autoptr(GError) error = NULL;
    Scene *draft = scene_copy(carom_editor_get_scene(form->editor));
    pairs_set(&draft->world, (uint32_t)form->values[FIRST] - 1, (uint32_t)form->values[SECOND] - 1,
              form->values[RESTITUTION]);
    carom_editor_apply(form->editor, scene_finish(draft, &error));
    message_label_show(form->message, error != NULL ? error->message : NULL);
}

static void unset_pair(PairForm *form, GtkWidget *button)
{
    const int index = gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
    Scene *draft = scene_copy(carom_editor_get_scene(form->editor));
    pairs_unset(&draft->world, draft->world.pairs[index].a, draft->world.pairs[index].b);
    gtk_widget_grab_focus(form->set); /* the button is about to go */
    carom_editor_apply(form->editor, draft);
}

static void append_pair(PairForm *form, const PairRestitution *pair)
{
    g_autofree char *value = digits_to_text(pair->restitution, digits_local_style());
    g_autofree char *text =
        g_strdup_printf(_("Balls %u and %u: %s"), pair->a + 1, pair->b + 1, value);
    g_autofree char *name =
        g_strdup_printf(_("Remove the pair of balls %u and %u"), pair->a + 1, pair->b + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "icon-name",
                                     "user-trash-symbolic", "tooltip-text", _("Remove"), NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    widgets_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(unset_pair), form);
    gtk_box_append(
        box, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE, NULL));
    gtk_box_append(box, button);
    gtk_list_box_append(
        form->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL));
}

static void refresh(GtkWidget *root)
{
    PairForm *form = form_get(root);
    const World *world = &carom_editor_get_scene(form->editor)->world;
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(form->list, 0)) != NULL;) {
        gtk_list_box_remove(form->list, GTK_WIDGET(row));
    }
    for (uint32_t i = 0; gtk_widget_get_visible(root) && i < MIN(world->pair_count, MOST_LISTED);
         i++) {
        append_pair(form, &world->pairs[i]);
    }
}

GtkWidget *pair_form_new(CaromEditor *editor)
{
    static const double usual_values[VALUES] = {1, 2, 0.5};
    static const Part parts[] = {
        PART(PairForm, root),
        PART(PairForm, set),
        PART(PairForm, list),
        PART(PairForm, message),
        {"first", offsetof(PairForm, entries[FIRST])},
        {"second", offsetof(PairForm, entries[SECOND])},
        {"restitution", offsetof(PairForm, entries[RESTITUTION])},
        {0},
    };
    PairForm *form = form_build("setup/pair-form", sizeof *form, parts);
    form->editor = editor;
    for (int i = 0; i < VALUES; i++) {
        form->values[i] = usual_values[i];
        carom_number_entry_set_role(
            form->entries[i], (NumberRole){MEASURE_PLAIN, form->message, take_value, form, i});
        carom_number_entry_set_value(form->entries[i], usual_values[i]);
        g_signal_connect_swapped(form->entries[i], "activate", G_CALLBACK(set_pair), form);
    }
    g_signal_connect_swapped(form->set, "clicked", G_CALLBACK(set_pair), form);
    g_signal_connect(form->root, "show", G_CALLBACK(refresh), NULL);
    carom_editor_follow(editor, G_CALLBACK(refresh), form->root);
    return form->root;
}
