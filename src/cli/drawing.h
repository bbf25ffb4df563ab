/* What the commands that draw have in common. */
#pragma once

#include "cli/search.h"

extern const Option OUTPUT_OPTION, PAPER_OPTION;

/* For a command that writes a PDF: its file, and its paper in points. */
bool arguments_read_pdf(const Arguments *arguments, const char **path, Vec2 *paper, GError **error);

/* Whether the name ends in .pdf. */
bool path_check_pdf(const char *path, GError **error);
