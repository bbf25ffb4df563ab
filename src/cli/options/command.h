/* A command describes itself, and the parser and its --help both follow the description. */
#pragma once

#include "cli/output/failure.h"

typedef struct {
    const char *name;
    const char *placeholder;    /* for its value in the help: "T"; NULL for a flag */
    const char *const *choices; /* if any: in the order of their enum, ending with NULL */
    const char *help;           /* untranslated */
    char letter;                /* of the short form, if it has one */
} Option;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *synopsis;  /* what follows the name, or NULL */
    const char *summary;   /* untranslated */
    const char *example;   /* what follows the name in a typical use */
    unsigned scenes;       /* how many it takes at most; if any, it needs one */
    const char *file_help; /* untranslated, where it takes another file in place of a scene */
    bool file_is_optional;
    const Option *const *options; /* ends with NULL */
    bool (*run)(const Arguments *arguments, GError **error);
} Command;

#define OPTIONS(...) ((const Option *const[]){__VA_ARGS__, NULL})

extern const Command RUN_COMMAND, EXPLAIN_COMMAND, IMPACT_COMMAND, SOLVE_COMMAND, MEASURE_COMMAND,
    RENDER_COMMAND, COMPARE_COMMAND, HANDOUT_COMMAND, PAGE_COMMAND, WORKSHEET_COMMAND, GAS_COMMAND,
    LESSONS_COMMAND;
