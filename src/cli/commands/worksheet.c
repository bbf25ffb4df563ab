#include "export/paper/worksheet.h"
#include "cli/pages.h"
#include "cli/progress-meter.h"

#include <glib/gi18n.h>

enum { FRESH_SEEDS = 100000 }; /* short enough to copy from a page */

static const Option PROBLEMS = {"problems", "N", .help = N_("How many problems (default: 8)")};
static const Option KIND = {
    "kind", "NAME", .choices = CHOICES("head-on", "oblique", "restitution", "wall", "mixed"),
    .help = N_("What kind of problems (default: mixed)")};
static const Option SEED = {"seed", "S",
                            .help = N_("The same seed gives the same sheet (default: a new one)")};

static void show_progress(double share, void *meter)
{
    meter_update(meter, share);
}

static bool run(const Arguments *arguments, GError **error)
{
    DisplayOptions display = DEFAULT_DISPLAY;
    const char *path = NULL;
    Vec2 paper;
    unsigned kind = EXERCISE_MIXED;
    uint64_t count = DEFAULT_PROBLEM_COUNT;
    uint64_t seed = g_random_int_range(1, FRESH_SEEDS);

    if (!pages_read_pdf(arguments, &path, &paper, error) ||
        !settings_read(arguments, &display, error) ||
        !arguments_read_choice(arguments, &KIND, &kind, error) ||
        !arguments_read_count(arguments, &PROBLEMS, 1, MAX_PROBLEM_COUNT, &count, error) ||
        !arguments_read_count(arguments, &SEED, 0, G_MAXUINT32, &seed, error)) {
        return false;
    }
    const Worksheet worksheet = {kind, (guint)count, (guint32)seed, display_get_style(&display),
                                 paper};
    g_auto(ProgressMeter) meter = meter_start(false);
    return worksheet_save(&worksheet, path, &(Progress){.report = show_progress, .data = &meter},
                          error);
}

const Command WORKSHEET_COMMAND = {
    .name = "worksheet",
    .synopsis = "-o FILE.pdf [OPTION…]",
    .summary = N_("Write fresh problems, and then their worked key"),
    .example = "-o sheet.pdf --problems 4 --kind oblique --seed 7",
    .options = OPTIONS(&OUTPUT_OPTION, &PAPER_OPTION, &PROBLEMS, &KIND, &SEED, STYLE_OPTIONS),
    .run = run,
};
