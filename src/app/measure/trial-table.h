/* The trials, a row each. The chosen one's cells can be typed in. */
#pragma once

#include "app/measure/trial-edit.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CaromTrialTable, carom_trial_table, CAROM, TRIAL_TABLE, GtkBox)

GtkWidget *carom_trial_table_new(TrialEditor editor);

/* Goes to the chosen trial's first mass, with any text in it selected. */
void carom_trial_table_focus_mass(CaromTrialTable *self);
