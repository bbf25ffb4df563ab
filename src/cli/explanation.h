/* The formats in which a working is printed, and its JSON. */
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

typedef Working *(*Deriver)(const void *subject, Style style);

/* The member "methods", the member `key`, and a list of steps after `lead`. */
void explanation_append_methods(GString *text, Deriver derive, const void *subject,
                                const Arguments *arguments, Style style);
void explanation_append_working(GString *text, const char *key, const Working *working);
void explanation_append_steps(GString *text, const char *lead, const Step *steps, size_t count);
