/* Shows the top of a table, and asks what its columns hold. */
#pragma once

#include "measure/read/import.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(CaromColumnsDialog, carom_columns_dialog, CAROM, COLUMNS_DIALOG, AdwWindow)

/* It starts from what can be told of the table, and emits "answered" with the ImportOptions, which
 * last as long as that call. `question` says what is unclear. */
GtkWidget *carom_columns_dialog_new(GtkWindow *parent, const DataTable *table,
                                    const char *question);

/* Says why an answer will not do. */
void carom_columns_dialog_refuse(CaromColumnsDialog *self, const char *cause);
