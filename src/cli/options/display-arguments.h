/* The options that several commands share. They override a view: the scene's, or the default. */
#pragma once

#include "cli/options/arguments.h"
#include "scene/display-options.h"

extern const Option ENGINE_OPTION, FPS_OPTION, METHOD_OPTION, DIGITS_OPTION, NOTATION_OPTION;

#define ENGINE_OPTIONS &ENGINE_OPTION, &FPS_OPTION
#define STYLE_OPTIONS &METHOD_OPTION, &DIGITS_OPTION, &NOTATION_OPTION

bool settings_read(const Arguments *arguments, DisplayOptions *display, GError **error);
