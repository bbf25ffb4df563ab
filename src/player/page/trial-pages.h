/* The pages of measured trials. Their figures borrow the trials. */
#pragma once

#include "measure/work/worked-trials.h"
#include "player/page/page.h"

/* A row for each trial, with its momentum before and after. */
PageTable *page_table_new_for_trials(const WorkedTrials *worked);

/* The report: each trial's working, and then that table beside the plot of them all. */
GPtrArray *pages_new_for_trials(const WorkedTrials *worked);
