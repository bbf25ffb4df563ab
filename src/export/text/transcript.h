/* A working written out as plain text, LaTeX or Markdown. A user's text stays text in all three. */
#pragma once

#include "derivation/compare/comparison.h"
#include "derivation/working/before-after.h"

typedef enum { TRANSCRIPT_TEXT, TRANSCRIPT_LATEX, TRANSCRIPT_MARKDOWN } TranscriptFormat;

/* Whole documents; the LaTeX compiles as it is. Any title may be NULL. `names` is NULL, or holds a
 * name or NULL for each ball of the scene, by index. */
char *transcript_of_working(const Working *working, const char *title, const char *const *names,
                            TranscriptFormat format);
char *transcript_of_comparison(const Comparison *comparison, const char *const titles[2],
                               TranscriptFormat format);

/* A piece to paste into a document; the LaTeX needs amsmath. */
char *transcript_of_step(const Step *step, TranscriptFormat format);
