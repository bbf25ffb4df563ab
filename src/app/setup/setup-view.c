#include "app/setup/setup-view.h"

GtkWidget *carom_setup_view_new(CaromDocument *document G_GNUC_UNUSED)
{
    return gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
}

bool carom_setup_view_commit(GtkWidget *view G_GNUC_UNUSED)
{
    return true;
}
