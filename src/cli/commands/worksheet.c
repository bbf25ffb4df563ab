#include "export/paper/worksheet.h"
#include "cli/drawing.h"
#include "cli/output/progress-meter.h"
#include "export/web/practice.h"
#include "export/web/web-page.h"

#include <glib/gi18n.h>

static const Option PROBLEMS = {
    "problems", "N", .help = N_("How many fresh problems (default: 8, or none beside your own)")};
static const Option KIND = {
    "kind", "LIST", .choices = EXERCISE_KIND_NAMES,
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
    if (text == NULL) {
        return true;
    }
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    *kinds = 0;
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

/* A sheet's file brings its title and its fresh problems too. */
static bool add_file(Sheet **sheet, const char *word, GError **error)
{
    g_auto(Content) content = source_load(word, error);
    if (content.data == NULL) {
        return false;
    }
    if (content.kind == CONTENT_SHEET) {
        g_autoptr(Sheet) earlier = *sheet;
        *sheet = sheet_copy(content.data);
        for (guint i = 0; i < earlier->problems->len; i++) {
            g_ptr_array_insert((*sheet)->problems, (int)i,
                               problem_ref(earlier->problems->pdata[i]));
        }
        return true;
    }
    if (content.kind == CONTENT_PROBLEM) {
        sheet_add_problem(*sheet, content.data);
        return true;
    }
    return content.kind == CONTENT_SCENE
               ? sheet_add_scene(*sheet, content.data, error)
               : fail(error, FAILURE_INPUT, _("The file holds neither a scene nor a problem."));
}

static Sheet *read_sheet(const Arguments *arguments, GError **error)
{
    g_autoptr(Sheet) sheet = sheet_new();
    if (arguments_get_scene(arguments, 0) != NULL && !arguments_have(arguments, &KIND)) {
        sheet->fresh_count = 0;
    }
    const char *word = NULL;
    for (unsigned i = 0; (word = arguments_get_scene(arguments, i)) != NULL; i++) {
        if (!add_file(&sheet, word, error)) {
            fail_at(error, source_get_name(word));
            return NULL;
        }
    }
    uint64_t count = sheet->fresh_count, variants = sheet->variants, number = sheet->number;
    if (!read_kinds(arguments, &sheet->kinds, error) ||
        !arguments_read_count(arguments, &SHEETS, 1, MAX_SHEET_COUNT, &variants, error) ||
        !arguments_read_count(arguments, &PROBLEMS, sheet->problems->len == 0, MAX_PROBLEM_COUNT,
                              &count, error) ||
        !arguments_read_count(arguments, &SEED, 0, G_MAXUINT32, &number, error)) {
        return NULL;
    }
    sheet->fresh_count = (guint)count;
    sheet->variants = (guint)variants;
    sheet->number = (guint32)number;
    return g_steal_pointer(&sheet);
}

static bool run(const Arguments *arguments, GError **error)
{
    DisplayOptions display = DEFAULT_DISPLAY;
    const char *path = arguments_get_text(arguments, &OUTPUT_OPTION);
    const bool is_web_page = path != NULL && path_is_web_page(path);
    Vec2 paper = PAPER_A4;
    const char *key_path = arguments_get_text(arguments, &KEY);

    if (!(is_web_page ? refuse_paper_options(arguments, error)
                      : arguments_read_pdf(arguments, &path, &paper, error)) ||
        !arguments_read_display(arguments, &display, error) ||
        (key_path != NULL && !path_check_pdf(key_path, error))) {
        return false;
    }
    g_autoptr(Sheet) sheet = read_sheet(arguments, error);
    if (sheet == NULL) {
        return false;
    }
    const Worksheet worksheet = {sheet, display_get_style(&display), paper,
                                 SHEET_QUESTIONS | SHEET_KEY};
    g_auto(ProgressMeter) meter = meter_start(false);
    const Progress progress = {.report = show_progress, .data = &meter};
    return is_web_page ? practice_save(&worksheet, path, &progress, error)
                       : worksheet_save(&worksheet, path, key_path, &progress, error);
}

const Command WORKSHEET_COMMAND = {
    .name = "worksheet",
    .synopsis = "[FILE…] -o FILE.pdf|html [OPTION…]",
    .summary = N_("Write your own or fresh problems, and then their worked key"),
    .example = "-o sheet.pdf --key key.pdf --kind sticking,recoil --sheets 30",
    .scenes = MAX_PROBLEM_COUNT,
    .file_help =
        N_("FILE is a problem, a scene, whose first collision is asked, or a saved sheet."),
    .file_is_optional = true,
    .options = OPTIONS(&OUTPUT_OPTION, &PAPER_OPTION, &PROBLEMS, &KIND, &SEED, &SHEETS, &KEY,
                       STYLE_OPTIONS),
    .run = run,
};
