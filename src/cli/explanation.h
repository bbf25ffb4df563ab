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
    const Collision *collision; /* as the engine has it */
    const Scene *scene;         /* or NULL */
} Explanation;

/* For JSON that holds more: the member "methods", and a list of steps after `lead`. */
bool explanation_append_methods(GString *text, const Explanation *explanation,
                                const Arguments *arguments, Style style, GError **error);
void explanation_append_steps(GString *text, const char *lead, const Step *steps, size_t count);

bool explanation_write(const Explanation *explanation, Writing writing, const Arguments *arguments,
                       const DisplayOptions *display, GError **error);
