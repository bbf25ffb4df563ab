#include "app/problem/problem-dialog.h"

void problem_dialog_present(CaromWindow *window G_GNUC_UNUSED)
{
}
