#include "cli/options/arguments.h"
#include "cli/output/standard-output.h"
#include "scene/edit/arrange.h"
#include "scene/file/file.h"

#include <glib/gi18n.h>

#define DEFAULT_FRACTION 0.3

static const Option BALLS = {"balls", "N", .help = N_("How many balls")};
static const Option FRACTION = {
    "fraction", "F", .help = N_("The share of the table that they cover (default: 0.3)")};
static const Option SEED = {"seed", "S",
                            .help = N_("The same seed gives the same gas (default: 1)")};

static bool run(const Arguments *arguments, GError **error)
{
    uint64_t balls = 0;
    uint64_t seed = 1;
    double fraction = DEFAULT_FRACTION;

    if (!arguments_require(arguments, &BALLS, error) ||
        !arguments_read_count(arguments, &BALLS, 1, MAX_BALLS, &balls, error) ||
        !arguments_read_count(arguments, &SEED, 0, G_MAXUINT32, &seed, error) ||
        !arguments_read_number(arguments, &FRACTION, MEASURE_PLAIN, &fraction, error)) {
        return false;
    }
    g_autoptr(Scene) scene = scene_new_gas((uint32_t)balls, fraction, (guint32)seed, error);
    if (scene == NULL) {
        return fail_at_option(error, &FRACTION);
    }
    g_autofree char *text = scene_to_text(scene);
    return print_text(text, error);
}

const Command GAS_COMMAND = {
    .name = "gas",
    .synopsis = "--balls N [OPTION…]",
    .summary = N_("Print a scene of equal balls that move at random"),
    .example = "--balls 1000 --seed 7 > gas.carom",
    .options = OPTIONS(&BALLS, &FRACTION, &SEED),
    .run = run,
};
