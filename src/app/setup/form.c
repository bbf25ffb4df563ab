#include "app/setup/form.h"

#include "app/parts/number-entry.h"

#define FORM_KEY "carom-form"

void *form_build(const char *name, size_t size, const Part *parts)
{
    g_type_ensure(carom_number_entry_get_type());
    g_autofree char *path = g_strdup_printf("/org/carom/Carom/ui/%s.ui", name);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    void *form = g_malloc0(size);
    for (const Part *part = parts; part->id != NULL; part++) {
        G_STRUCT_MEMBER(GObject *, form, part->offset) = gtk_builder_get_object(builder, part->id);
    }
    GObject *root = gtk_builder_get_object(builder, parts->id);
    g_object_set_data_full(root, FORM_KEY, form, g_free);
    if (!GTK_IS_WINDOW(root)) { /* which GTK itself keeps */
        g_object_force_floating(g_object_ref(root));
    }
    return form;
}

void *form_get(void *root)
{
    return g_object_get_data(root, FORM_KEY);
}
