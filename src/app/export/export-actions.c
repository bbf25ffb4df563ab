#include "app/export/export-actions.h"

void export_actions_install(CaromWindow *window G_GNUC_UNUSED)
{
}
