/* Measure: a trial's figure over the table of trials, beside its working. */
#pragma once

#include "app/explore/explore-view.h"
#include "app/files/files.h"
#include "app/measure/trial-edit.h"

G_DECLARE_FINAL_TYPE(CaromMeasureView, carom_measure_view, CAROM, MEASURE_VIEW, AdwBin)

/* The player must have the document's measurements. `panels` is filled in. */
GtkWidget *carom_measure_view_new(TrialEditor editor, Files *files, CaromToasts *toasts,
                                  ExploreView *panels);

/* These add to the trials, but take the place of the example. */
void carom_measure_view_open_data(CaromMeasureView *self, GFile *file);
void carom_measure_view_add(CaromMeasureView *self, Measurements *trials);
