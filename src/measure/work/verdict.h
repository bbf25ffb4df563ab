/* What a trial shows, in words. A difference is explained, and never refused. */
#pragma once

#include "measure/work/result.h"

/* "−6 %" or "0.4 %". */
char *verdict_dup_percent(double share, Style style);

/* Plain text: one sentence that answers the question, and then what may lie behind it, or NULL. */
char *verdict_dup_headline(const Trial *trial, const TrialResult *result, Style style);
char *verdict_dup_reason(const Trial *trial, const TrialResult *result, Style style);

/* Which column of the file each body is; or NULL. */
char *verdict_dup_columns(const Trial *trial);

/* NULL after an ordinary bounce. */
const char *verdict_get_parting(const Trial *trial, const TrialResult *result);

/* Whether it has two bodies and a momentum to compare, so that it counts among all the trials. */
bool verdict_counts(const Trial *trial, const TrialResult *result);

/* One sentence on the kinetic energy, which must be known. */
char *verdict_dup_energy(const TrialResult *result, Style style);

/* Of all the trials that count, and which do not. NULL if none does. */
char *verdict_dup_summary(const Measurements *measurements, const TrialResult *results,
                          Style style);
