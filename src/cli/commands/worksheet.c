#include "export/paper/worksheet.h"
#include "cli/drawing.h"
#include "cli/output/progress-meter.h"
#include "export/web/practice.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

enum { FRESH_SEEDS = 100000 }; /* short enough to copy from a page */

static const Option PROBLEMS = {"problems", "N", .help = N_("How many problems (default: 8)")};
static const Option KIND = {
    "kind", "LIST",
    .choices = CHOICES("head-on", "oblique", "restitution", "wall", "sticking", "recoil", "force",
                       "mass", "mixed", "all"),
    .help = N_("The kinds, with commas between (default: mixed, the first four)")};
static const Option SHEETS = {
    "sheets", "N", .help = N_("How many different sheets, for a class set (default: 1)")};
static const Option KEY = {"key", "FILE",
                           .help = N_("Write the key to this PDF, apart from the questions")};
static const Option SEED = {"seed", "S",
                            .help = N_("The same seed gives the same sheet (default: a new one)")};

static void show_progress(double share, void *meter)
{
    meter_update(meter, share);
}

static bool read_kinds(const Arguments *arguments, ExerciseKinds *kinds, GError **error)
{
    static const ExerciseKinds sets[] = {EXERCISES_MIXED, EXERCISES_ALL};
    const char *text = arguments_get_text(arguments, &KIND);
    g_auto(GStrv) names = g_strsplit(text != NULL ? text : "mixed", ",", -1);
    for (guint i = 0; i < MAX(g_strv_length(names), 1); i++) {
        const int index =
            names_find(KIND.choices, names[i] != NULL ? g_strstrip(names[i]) : "", error);
        if (index < 0) {
            failure_classify(error, FAILURE_USAGE);
            return fail_at_option(error, &KIND);
        }
        *kinds |= index < EXERCISE_KIND_COUNT ? 1U << index : sets[index - EXERCISE_KIND_COUNT];
    }
    return true;
}

static bool refuse_paper_options(const Arguments *arguments, GError **error)
{
    const Option *const options[] = {&PAPER_OPTION, &SHEETS, &KEY};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (arguments_have(arguments, options[i])) {
            fail(error, FAILURE_USAGE, _("This option is for a PDF, and not for a web page."));
            return fail_at_option(error, options[i]);
        }
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error)
{
    DisplayOptions display = DEFAULT_DISPLAY;
    const char *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    const bool is_web_page = path != NULL && path_is_web_page(path);
    Vec2 paper = PAPER_A4;
    const char *key_path = arguments_get_text(arguments, &KEY);
    ExerciseKinds kinds = 0;
    uint64_t count = DEFAULT_PROBLEM_COUNT, sheets = 1;
    uint64_t seed = g_random_int_range(1, FRESH_SEEDS);

    if (!(is_web_page ? refuse_paper_options(arguments, error)
                      : pages_read_pdf(arguments, &path, &paper, error)) ||
        !settings_read(arguments, &display, error) ||
        (key_path != NULL && !pages_check_pdf(key_path, error)) ||
        !read_kinds(arguments, &kinds, error) ||
        !arguments_read_count(arguments, &SHEETS, 1, MAX_SHEET_COUNT, &sheets, error) ||
        !arguments_read_count(arguments, &PROBLEMS, 1, MAX_PROBLEM_COUNT, &count, error) ||
        !arguments_read_count(arguments, &SEED, 0, G_MAXUINT32, &seed, error)) {
        return false;
    }
    const Worksheet worksheet = {kinds, (guint)count, (guint32)seed, display_get_style(&display),
                                 paper, (guint)sheets};
    g_auto(ProgressMeter) meter = meter_start(false);
    const Progress progress = {.report = show_progress, .data = &meter};
    return is_web_page ? practice_save(&worksheet, path, &progress, error)
                       : worksheet_save(&worksheet, path, key_path, &progress, error);
}

const Command WORKSHEET_COMMAND = {
    .name = "worksheet",
    .synopsis = "-o FILE.pdf|html [OPTION…]",
    .summary = N_("Write fresh problems, and then their worked key"),
    .example = "-o sheet.pdf --key key.pdf --kind sticking,recoil --sheets 30",
    .options = OPTIONS(&OUTPUT_OPTION, &PAPER_OPTION, &PROBLEMS, &KIND, &SEED, &SHEETS, &KEY,
                       STYLE_OPTIONS),
    .run = run,
};
