/* What --help prints. */
#pragma once

#include "cli/options/command.h"

bool usage_print_overview(const Command *const *commands, size_t count, GError **error);
bool usage_print_command(const Command *command, GError **error);
