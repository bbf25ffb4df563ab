#include "app/application.h"
#include "base/language.h"
#include "base/system.h"

int main(int argc, char **argv)
{
    system_init();
    language_init();
    g_autoptr(GApplication) application = application_new();
    return g_application_run(application, argc, argv);
}
