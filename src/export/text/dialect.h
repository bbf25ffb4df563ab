/* What a format must be able to write. Everything but `prose` is plain text. */
#pragma once

#include "formula/maths/maths.h"

typedef enum { LEVEL_TITLE, LEVEL_STEP, LEVEL_SECTION } Level;

typedef struct {
    void (*heading)(GString *out, Level level, const char *text);
    void (*paragraph)(GString *out, const char *prose);
    void (*maths)(GString *out, const Maths *line);
    /* Row by row, the headings first. */
    void (*table)(GString *out, const GPtrArray *cells, guint columns);
    /* Puts round the body whatever makes it a document; or NULL. */
    void (*enclose)(GString *body);
} Dialect;

extern const Dialect TEXT_DIALECT, LATEX_DIALECT, MARKDOWN_DIALECT;

/* Whether a line is too long for a page, and should be broken at its relations. */
bool latex_is_too_wide(const Maths *line);
