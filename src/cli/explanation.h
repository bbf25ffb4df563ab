/* Prints a working, as `explain` and `solve` both do. */
#pragma once

#include "cli/options/display-arguments.h"
#include "export/text/transcript.h"

typedef enum {
    WRITING_TEXT = TRANSCRIPT_TEXT,
    WRITING_LATEX = TRANSCRIPT_LATEX,
    WRITING_MARKDOWN = TRANSCRIPT_MARKDOWN,
    WRITING_JSON,
} Writing;

extern const Option FORMAT_OPTION;

typedef struct {
    Working *(*derive)(const void *subject, Style style, GError **error);
    const void *subject;
    const Collision *collision; /* as the engine has it; NULL for a problem */
    const Scene *scene;         /* likewise */
    bool backwards;             /* the normal and the restitution are among the results */
} Explanation;

/* For JSON that holds more: the members of the object that explanation_write() prints, and a list
 * of steps after `lead`. */
bool explanation_append_json(GString *text, const Explanation *explanation,
                             const Arguments *arguments, Style style, GError **error);
void explanation_append_steps(GString *text, const char *lead, const Step *steps, size_t count);

bool explanation_write(const Explanation *explanation, Writing writing, const Arguments *arguments,
                       const DisplayOptions *display, GError **error);
