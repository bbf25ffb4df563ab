#include "cli/impact-options.h"

#include <glib/gi18n.h>

const Option CONTACT_TIME_OPTION = {
    "contact-time", "T",
    .help = N_("How long the impact lasts (default: the scene’s, or one that suits the balls)")};

static const char *get_obstacle(const Working *working)
{
    if (working->collision->stepped) {
        return _("Only the exact engine’s impacts can be looked into.");
    }
    return working->kind == WORKING_COLLAPSE || working->collision->contact_count > 1
               ? _("This collision has several contacts. Only an impact of two bodies, or of a "
                   "body and a wall, can be looked into.")
               : _("This collision only grazes, so no force acts.");
}

bool impact_options_open(PlayerState *state, const Source *source, const Arguments *arguments,
                         GError **error)
{
    const Working *working = state->runs[0]->working;
    double contact_time = source->display.contact_time;
    if (!arguments_read_limited(arguments, &CONTACT_TIME_OPTION, MEASURE_TIME, LIMIT_CONTACT_TIME,
                                &contact_time, error)) {
        return false;
    }
    if (!inside_applies(working)) {
        fail(error, FAILURE_INPUT, "%s", get_obstacle(working));
        return fail_at(error, source->name);
    }
    state->mode = MODE_IMPACT;
    state->inside = inside_begin(working, contact_time);
    return true;
}
