#include "app/application.h"
#include "base/language.h"

int main(int argc, char **argv)
{
    language_init();
    g_autoptr(GApplication) application = application_new();
    return g_application_run(application, argc, argv);
}
