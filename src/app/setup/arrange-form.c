#include "app/setup/arrange-form.h"

#include "app/parts/number-entry.h"
#include "app/setup/form.h"
#include "scene/edit/arrange.h"
#include "scene/limits.h"

enum { ARRANGEMENTS = ARRANGE_GAS + 1 };

typedef struct {
    GtkPopover *root;
    GtkLabel *message;
    GtkWidget *buttons[ARRANGEMENTS];
    CaromNumberEntry *entries[ARRANGEMENTS];
    uint32_t counts[ARRANGEMENTS];
    CaromEditor *editor;
} ArrangeForm;

static bool take_count(void *owner, int arrangement, double count, GError **error)
{
    ArrangeForm *form = owner;
    if (!limit_check(LIMIT_BALL_COUNT, count, error)) {
        return false;
    }
    form->counts[arrangement] = (uint32_t)count;
    return true;
}

/* For the button, or Enter in the field beside it. */
static void arrange(ArrangeForm *form, GtkWidget *source)
{
    Arrangement chosen = ARRANGE_ROW;
    while (source != form->buttons[chosen] && source != GTK_WIDGET(form->entries[chosen])) {
        chosen++;
    }
    if (!number_entry_commit_focused(source)) {
        return;
    }
    g_autoptr(GError) error = NULL;
    const Scene *scene = carom_editor_get_scene(form->editor);
    if (carom_editor_apply(form->editor, scene_new_arranged(scene, chosen, form->counts[chosen],
                                                            g_random_int(), &error))) {
        carom_editor_select(form->editor, 0);
        gtk_popover_popdown(form->root);
    }
    message_label_show(form->message, error != NULL ? error->message : NULL);
}

GtkWidget *arrange_form_new(CaromEditor *editor)
{
    static const uint32_t usual_counts[] = {
        [ARRANGE_ROW] = 5, [ARRANGE_RACK] = 16, [ARRANGE_GAS] = 100};
    static const Part parts[] = {
        PART(ArrangeForm, root),
        PART(ArrangeForm, message),
        {"row", offsetof(ArrangeForm, buttons[ARRANGE_ROW])},
        {"rack", offsetof(ArrangeForm, buttons[ARRANGE_RACK])},
        {"gas", offsetof(ArrangeForm, buttons[ARRANGE_GAS])},
        {"row_count", offsetof(ArrangeForm, entries[ARRANGE_ROW])},
        {"rack_count", offsetof(ArrangeForm, entries[ARRANGE_RACK])},
        {"gas_count", offsetof(ArrangeForm, entries[ARRANGE_GAS])},
        {0},
    };
    ArrangeForm *form = form_build("setup/arrange-form", sizeof *form, parts);
    form->editor = editor;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        form->counts[i] = usual_counts[i];
        carom_number_entry_set_role(
            form->entries[i], (NumberRole){MEASURE_PLAIN, form->message, take_count, form, i});
        carom_number_entry_set_value(form->entries[i], usual_counts[i]);
        g_signal_connect_swapped(form->buttons[i], "clicked", G_CALLBACK(arrange), form);
        g_signal_connect_swapped(form->entries[i], "activate", G_CALLBACK(arrange), form);
    }
    return GTK_WIDGET(form->root);
}
