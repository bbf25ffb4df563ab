#include "cli/options/display-arguments.h"

#include <glib/gi18n.h>

const Option ENGINE_OPTION = {"engine", "NAME", .choices = engine_names,
                              .help = N_("How to move the balls (default: exact)")};
const Option FPS_OPTION = {"fps", "F", .help = N_("Frames a second, unless exact (default: 30)")};
const Option METHOD_OPTION = {"method", "NAME", .choices = method_names,
                              .help = N_("How to derive the collision (default: vector)")};
const Option DIGITS_OPTION = {"digits", "D", .help = N_("Significant digits, 2 to 8 (default: 4)")};
const Option NOTATION_OPTION = {"notation", "NAME", .choices = notation_names,
                                .help = N_("Write v and v′, u and v, or subscripts i and f")};
const Option DATA_FORMAT_OPTION = {"format", "NAME", .choices = CHOICES("text", "json", "csv"),
                                   .help = N_("What to print (default: text)")};

bool arguments_read_display(const Arguments *arguments, DisplayOptions *display, GError **error)
{
    unsigned engine = display->engine.kind;
    unsigned method = display->method;
    unsigned notation = display->notation;
    double digits = display->digits;

    if (!arguments_read_choice(arguments, &ENGINE_OPTION, &engine, error) ||
        !arguments_read_choice(arguments, &METHOD_OPTION, &method, error) ||
        !arguments_read_choice(arguments, &NOTATION_OPTION, &notation, error) ||
        !arguments_read_limited(arguments, &DIGITS_OPTION, MEASURE_PLAIN, LIMIT_DIGITS, &digits,
                                error) ||
        !arguments_read_limited(arguments, &FPS_OPTION, MEASURE_PLAIN, LIMIT_FPS,
                                &display->engine.fps, error)) {
        return false;
    }
    display->engine.kind = engine;
    display->method = method;
    /* Only the six steps have a method. */
    display->show |= arguments_have(arguments, &METHOD_OPTION) ? SHOW_TWO_DIMENSIONS : 0;
    display->notation = notation;
    display->digits = (int)digits;
    return true;
}
