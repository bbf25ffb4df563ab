#include "app/files/recent.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define MIME_TYPE "application/x-carom"
#define GROUP "Carom scenes"

enum { MOST_ITEMS = 10 };

void recent_add(GFile *file)
{
    g_autofree char *address = g_file_get_uri(file);
    const GtkRecentData data = {
        .mime_type = (char *)MIME_TYPE,
        .app_name = (char *)"Carom",
        .app_exec = (char *)"carom %u",
        .groups = (char *[]){(char *)GROUP, NULL},
    };
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), address, &data);
}

void recent_remove(GFile *file)
{
    g_autofree char *address = g_file_get_uri(file);
    gtk_recent_manager_remove_item(gtk_recent_manager_get_default(), address, NULL);
}

static int compare_newest_first(const void *left, const void *right)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)right),
                               gtk_recent_info_get_modified((GtkRecentInfo *)left));
}

static void append_item(GMenu *menu, GtkRecentInfo *info)
{
    g_autofree char *label = widgets_dup_menu_label(gtk_recent_info_get_display_name(info));
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.open-recent", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

/* Not by MIME type, which the file chooser rewrites where Carom's is not installed. */
static bool is_scene(GtkRecentInfo *info)
{
    return gtk_recent_info_has_group(info, GROUP) ||
           g_str_has_suffix(gtk_recent_info_get_uri(info), ".carom");
}

static void refill(GMenu *menu)
{
    GList *all = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                             compare_newest_first);
    int count = 0;
    g_menu_remove_all(menu);
    for (const GList *link = all; link != NULL && count < MOST_ITEMS; link = link->next) {
        if (is_scene(link->data)) {
            append_item(menu, link->data);
            count++;
        }
    }
    if (count == 0) {
        g_menu_append(menu, _("No Recent Scenes"), "win.none"); /* no such action, so it is grey */
    }
    g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
}

static gboolean start_following(void *menu)
{
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(refill), menu,
                            G_CONNECT_SWAPPED);
    refill(menu);
    return G_SOURCE_REMOVE;
}

void recent_fill_menu(GMenu *menu)
{
    /* The desktop's list can be long, and the first frame should not wait for it. */
    g_idle_add_full(G_PRIORITY_LOW, start_following, g_object_ref(menu), g_object_unref);
}
