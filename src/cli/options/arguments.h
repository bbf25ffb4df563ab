/* What was typed after a command's name. */
#pragma once

#include "cli/options/command.h"
#include "formula/typed/number.h"
#include "scene/limits.h"

/* Parses `words`, which start with the command's name, and runs it or prints its help. */
bool arguments_dispatch(const Command *command, char **words, GError **error);

/* NULL past the last. */
const char *arguments_get_scene(const Arguments *arguments, unsigned index);

bool arguments_have(const Arguments *arguments, const Option *option);
const char *arguments_get_text(const Arguments *arguments, const Option *option);
/* Of an option that may be repeated, ending in NULL. Any other has its last value. */
const char *const *arguments_get_texts(const Arguments *arguments, const Option *option);
bool arguments_require(const Arguments *arguments, const Option *option, GError **error);

/* Each of these leaves the value as it is when the option was not given. */
bool arguments_read_choice(const Arguments *arguments, const Option *option, unsigned *value,
                           GError **error);
bool arguments_read_number(const Arguments *arguments, const Option *option, Measure measure,
                           double *value, GError **error);
bool arguments_read_limited(const Arguments *arguments, const Option *option, Measure measure,
                            Limit limit, double *value, GError **error);
bool arguments_read_count(const Arguments *arguments, const Option *option, uint64_t least,
                          uint64_t most, uint64_t *value, GError **error);

/* Refuses a comma or a point that the user's locale makes ambiguous. */
bool arguments_check_marks(const char *text, GError **error);

/* Every whole number up to here is a double. */
#define MAX_COUNT UINT64_C(1000000000000000)

/* Puts "--name" before an error's message, and returns false. */
bool fail_at_option(GError **error, const Option *option);
