#include "app/application.h"
#include "base/language.h"
#include "base/system.h"

#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    system_init();
    language_init();
    gtk_disable_setlocale(); /* which would undo its choices */
    g_autoptr(GApplication) application = application_new();
    return g_application_run(application, argc, argv);
}
