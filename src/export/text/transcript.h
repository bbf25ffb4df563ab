/* Pages written out as plain text, LaTeX or Markdown. A user's text stays text in all three. */
#pragma once

#include "player/page/page.h"

typedef enum { TRANSCRIPT_TEXT, TRANSCRIPT_LATEX, TRANSCRIPT_MARKDOWN } TranscriptFormat;

/* A list of Page as a whole document; the LaTeX compiles as it is. */
char *transcript_of_pages(const GPtrArray *pages, TranscriptFormat format);

/* A page's title, text and sections, to paste into a document; the LaTeX needs amsmath. */
char *transcript_of_page(const Page *page, TranscriptFormat format);
