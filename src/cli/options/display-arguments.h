/* The options that several commands share, which say how a scene is run and written out. */
#pragma once

#include "cli/options/arguments.h"
#include "scene/display-options.h"

extern const Option ENGINE_OPTION, FPS_OPTION, METHOD_OPTION, DIGITS_OPTION, NOTATION_OPTION;

enum { AS_TEXT, AS_JSON, AS_CSV };
extern const Option DATA_FORMAT_OPTION;

#define ENGINE_OPTIONS &ENGINE_OPTION, &FPS_OPTION
#define STYLE_OPTIONS &METHOD_OPTION, &DIGITS_OPTION, &NOTATION_OPTION

/* Changes only what the options name. */
bool arguments_read_display(const Arguments *arguments, DisplayOptions *display, GError **error);
