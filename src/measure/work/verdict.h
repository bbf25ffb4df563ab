/* What a trial shows, in words. A difference is explained, and never refused. */
#pragma once

#include "measure/work/result.h"

/* "−6 %" or "0.4 %". */
char *verdict_dup_percent(double share, Style style);

/* Plain text: one sentence that answers the question, and then what may lie behind it, or NULL. */
char *verdict_dup_headline(const Trial *trial, const TrialResult *result, Style style);
char *verdict_dup_reason(const Trial *trial, const TrialResult *result, Style style);

/* One sentence on the kinetic energy, which must be known. */
char *verdict_dup_energy(const TrialResult *result, Style style);

/* Of all the trials that have two bodies and a momentum. */
char *verdict_dup_summary(const Measurements *measurements, const TrialResult *results,
                          Style style);
