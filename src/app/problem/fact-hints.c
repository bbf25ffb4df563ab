#include "app/problem/fact-hints.h"

#include <glib/gi18n.h>

static const char *const HINTS[QUANTITY_KIND_COUNT] = {
    [QUANTITY_NONE] = N_("Type what the question gives, in numbers or letters. Type ? for what it "
                         "asks, and leave the rest blank."),
    [QUANTITY_MASS] = N_("Type a mass such as 2, 150 g or 3m. A number alone is in kilograms."),
    [QUANTITY_VELOCITY] = N_("Right and up are positive. Type 4, −2u, 3i + 4j or 5 at 30°; or ? if "
                             "it is asked for, and ? at 30° if only its direction is known."),
    [QUANTITY_RESTITUTION] =
        N_("Type 1 for an elastic bounce, a fraction such as 2/3, or a letter."),
    [QUANTITY_NORMAL] = N_("This is the direction from the first body’s centre to the second’s, or "
                           "into the wall. Type 30° or 4i − 3j."),
    [QUANTITY_ENERGY_LOST] =
        /* xgettext:no-c-format */
    N_("Type the energy in joules, or as a share such as 40%."),
    [QUANTITY_FORCE] =
        N_("This is the resultant force, so in a vertical push the weight is already in it."),
    [QUANTITY_CRUSH] = N_("This is how far the bodies squash during the impact."),
    [QUANTITY_DEFLECTION] = N_("This is the angle through which the body’s path is turned."),
    [QUANTITY_GRAVITY] =
        N_("Type 10, 9.81 or g. Left blank, it is 9.8 m/s², or g in a problem in letters."),
};

const char *fact_get_hint(QuantityKind kind)
{
    return _(HINTS[HINTS[kind] != NULL ? kind : QUANTITY_NONE]);
}
