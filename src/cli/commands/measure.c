#include "base/error.h"
#include "base/system.h"
#include "cli/options/display-arguments.h"
#include "cli/output/json-writer.h"
#include "cli/output/standard-output.h"
#include "cli/source.h"
#include "export/csv.h"
#include "export/text/transcript.h"
#include "measure/measurements-file.h"
#include "measure/read/import.h"
#include "measure/work/verdict.h"
#include "player/page/trial-pages.h"

#include <glib/gi18n.h>

static const Option MASSES[2] = {
    {"m1", "M", .help = N_("The mass of body 1, which may have an uncertainty: 512±1g")},
    {"m2", "M", .help = N_("The mass of body 2, or “wall”")},
};
static const Option FLIP = {"flip", "BODY", .choices = CHOICES("1", "2"),
                            .help = N_("The body whose sensor counts the other way")};
static const Option COLUMNS = {"columns", "LIST",
                               .help = N_("Names or numbers for t,x1,x2 or t,x1,y1,x2,y2")};
static const Option UNIT = {"unit", "UNIT",
                            .help = N_("The unit of positions that have none (default: m)")};
static const Option RATE = {"fps", "F", .help = N_("Rows a second, where no column has the time")};

static bool read_masses(const Arguments *arguments, ImportOptions *options, GError **error)
{
    for (unsigned body = 0; body < 2; body++) {
        const char *text = arguments_get_text(arguments, &MASSES[body]);
        Estimate *mass = &options->mass[body];
        if (body == 1 && text != NULL && g_ascii_strcasecmp(text, "wall") == 0) {
            options->wall = true;
        } else if (text != NULL &&
                   !(estimate_parse(text, MEASURE_MASS, number_get_comma_rule(), mass, error) &&
                     trial_check_mass(*mass, error))) {
            return fail_at_option(error, &MASSES[body]);
        }
    }
    options->needs_two = !isnan(options->mass[1].value);
    return true;
}

static bool read_options(const Arguments *arguments, ImportOptions *options, GError **error)
{
    unsigned flipped = 2;
    if (!read_masses(arguments, options, error) ||
        !arguments_read_choice(arguments, &FLIP, &flipped, error) ||
        !arguments_read_number(arguments, &RATE, MEASURE_PLAIN, &options->rate, error)) {
        return false;
    }
    options->flipped[0] = flipped == 0;
    options->flipped[1] = flipped == 1;
    if (arguments_have(arguments, &RATE) && !import_check_rate(options->rate, error)) {
        return fail_at_option(error, &RATE);
    }
    const char *unit = arguments_get_text(arguments, &UNIT);
    return unit == NULL || import_parse_unit(unit, &options->unit, error) ||
           fail_at_option(error, &UNIT);
}

static bool name_option(GError **error)
{
    static const Option *const answers[] = {[IMPORT_ERROR_COLUMNS] = &COLUMNS,
                                            [IMPORT_ERROR_RATE] = &RATE,
                                            [IMPORT_ERROR_UNIT] = &UNIT};
    if ((*error)->domain != IMPORT_ERROR) {
        return false;
    }
    g_autoptr(GError) question = g_steal_pointer(error);
    /* Translators: a sentence, and then the name of the option that settles it. */
    return fail(error, FAILURE_INPUT, _("%s Settle it with --%s."), question->message,
                answers[question->code]->name);
}

static Measurements *import(GInputStream *stream, const Arguments *arguments, ImportOptions options,
                            GError **error)
{
    g_autoptr(GPtrArray) tables = data_file_read(stream, NULL, error);
    const char *list = arguments_get_text(arguments, &COLUMNS);
    ColumnChoice choice;
    if (tables == NULL ||
        (list != NULL && !columns_choose(import_get_largest_table(tables), list, options.wall,
                                         options.rate > 0, &choice, error))) {
        return NULL;
    }
    options.choice = list != NULL ? &choice : NULL;
    g_autoptr(Measurements) measurements = measurements_new();
    guint skipped = 0;
    if (!import_trials(measurements, tables, &options, &skipped, error)) {
        name_option(error);
        return NULL;
    }
    if (skipped > 0) {
        g_autofree char *notice = import_dup_skipped(skipped);
        g_printerr("carom-cli: %s\n", notice);
    }
    return g_steal_pointer(&measurements);
}

static Measurements *open_saved(GInputStream *stream, const ImportOptions *options, GError **error)
{
    g_autoptr(json_t) root = json_read_file(stream, error);
    Measurements *measurements = root != NULL ? measurements_from_json(root, error) : NULL;
    for (guint i = 0; measurements != NULL && i < measurements->trials->len; i++) {
        Trial *trial = measurements_get_trial(measurements, i);
        for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
            const Estimate mass = options->mass[body];
            trial->mass[body] = isnan(mass.value) ? trial->mass[body] : mass;
            trial->flipped[body] ^= options->flipped[body];
        }
    }
    return measurements;
}

static GInputStream *open_file(const char *word, GError **error)
{
    if (g_str_equal(word, "-")) {
        return system_open_standard_input();
    }
    g_autoptr(GFile) file = g_file_new_for_path(word);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}

static Measurements *load(const Arguments *arguments, ImportOptions options, GError **error)
{
    g_autoptr(GInputStream) raw = open_file(arguments_get_scene(arguments, 0), error);
    if (raw == NULL) {
        return NULL;
    }
    g_autoptr(GInputStream) stream = g_buffered_input_stream_new(raw);
    return data_file_is_table(G_BUFFERED_INPUT_STREAM(stream))
               ? import(stream, arguments, options, error)
               : open_saved(stream, &options, error);
}

static bool check_sensors(const WorkedTrials *worked, GError **error)
{
    for (guint i = 0; i < worked->measurements->trials->len; i++) {
        const Trial *trial = measurements_get_trial(worked->measurements, i);
        if (trial_has_tracks(trial) && worked->results[i].same_way) {
            g_autofree char *name = input_dup_excerpt(trial->name);
            return fail(error, FAILURE_INPUT,
                        _("%s: both velocities changed the same way. If the sensors face each "
                          "other, give --flip 2."),
                        name);
        }
    }
    return true;
}

/* ---- JSON ---- */

static void append_estimate(GString *text, const char *key, Estimate estimate)
{
    g_string_append_printf(text, ",\n   \"%s\": ", key);
    json_append_number(text, "", estimate.value);
    g_string_append_printf(text, ", \"%s_error\": ", key);
    json_append_number(text, "", isnan(estimate.value) ? NAN : estimate.error);
}

static void append_vectors(GString *text, const char *key, const VectorEstimate *vectors,
                           unsigned count)
{
    g_string_append_printf(text, ",\n   \"%s\": [", key);
    for (unsigned i = 0; i < count; i++) {
        if (isnan(vectors[i].value.x)) {
            g_string_append(text, i > 0 ? ", null" : "null");
        } else {
            json_append_vector(text, i > 0 ? ", " : "", vectors[i].value);
        }
    }
    g_string_append_printf(text, "], \"%s_error\": [", key);
    for (unsigned i = 0; i < count; i++) {
        json_append_number(text, i > 0 ? ", " : "",
                           isnan(vectors[i].value.x) ? NAN : vectors[i].error);
    }
    g_string_append_c(text, ']');
}

static void append_force(GString *text, const TrialResult *result)
{
    append_estimate(text, "impulse", result->pulse.impulse);
    json_append_number(text, ",\n   \"contact_time\": ", result->pulse.contact_time);
    json_append_number(text, ", \"peak_force\": ", result->pulse.peak);
    json_append_number(
        text, ", \"mean_force\": ", result->pulse.impulse.value / result->pulse.contact_time);
    append_estimate(text, "impulse_excess", result->share);
}

static void append_trial(GString *text, const Trial *trial, const TrialResult *result, Style style)
{
    static const char *const AGREEMENTS[] = {"unknown", "unjudged", "within", "slowing", "beyond"};
    const unsigned bodies = trial_count_bodies(trial);
    json_append_string(text, "\n  {\"name\": ", trial->name);
    for (unsigned body = 0; body < bodies; body++) {
        json_append_number(text, body > 0 ? ", " : ", \"masses\": [", trial->mass[body].value);
    }
    json_append_number(
        text, "], \"time\": ", trial_has_force(trial) ? result->pulse.peak_time : result->contact);
    append_vectors(text, "before", result->velocity[BEFORE], bodies);
    append_vectors(text, "after", result->velocity[AFTER], bodies);
    append_vectors(text, "momentum", result->momentum, 2);
    append_estimate(text, "momentum_change", trial->wall ? NO_ESTIMATE : result->share);
    json_append_number(text, ", \"explained_by_slowing\": ", result->slowing_share);
    append_estimate(text, "energy_before", result->energy[BEFORE]);
    append_estimate(text, "energy_after", result->energy[AFTER]);
    append_estimate(text, "restitution", result->restitution);
    g_string_append_printf(text, ", \"stuck\": %s", result->stuck ? "true" : "false");
    json_append_number(text, ",\n   \"normal\": ",
                       vec2_length(result->normal) > 0 ? vec2_degrees(result->normal) : NAN);
    json_append_number(text, ", \"mass_ratio\": ", result->mass_ratio);
    if (trial_has_force(trial)) {
        append_force(text, result);
    }
    g_autofree char *headline = verdict_dup_headline(trial, result, style);
    json_append_string(text, ",\n   \"agreement\": ", AGREEMENTS[result->agreement]);
    json_append_string(text, ", \"verdict\": ", headline);
    g_string_append_c(text, '}');
}

static void append_json(GString *text, const WorkedTrials *worked)
{
    g_string_append(text, "{\"trials\": [");
    for (guint i = 0; i < worked->measurements->trials->len; i++) {
        g_string_append(text, i > 0 ? "," : "");
        append_trial(text, measurements_get_trial(worked->measurements, i), &worked->results[i],
                     worked->style);
    }
    g_string_append(text, "]}\n");
}

static void append_text(GString *text, const WorkedTrials *worked)
{
    g_autoptr(GPtrArray) pages = pages_new_for_trials(worked);
    g_autofree char *transcript = transcript_of_pages(pages, TRANSCRIPT_TEXT);
    g_string_append(text, transcript);
}

static bool run(const Arguments *arguments, GError **error)
{
    ImportOptions options = DEFAULT_IMPORT;
    DisplayOptions display = DEFAULT_DISPLAY;
    unsigned format = AS_TEXT;
    if (!arguments_read_choice(arguments, &DATA_FORMAT_OPTION, &format, error) ||
        !arguments_read_display(arguments, &display, error) ||
        !read_options(arguments, &options, error)) {
        return false;
    }
    const char *word = arguments_get_scene(arguments, 0);
    const char *name = source_get_name(word);
    g_autoptr(Measurements) measurements = load(arguments, options, error);
    if (measurements == NULL) {
        return fail_at(error, name);
    }
    g_autoptr(WorkedTrials) worked =
        worked_trials_new(measurements, 0, display_get_style(&display));
    if (!check_sensors(worked, error)) {
        return fail_at(error, name);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    (format == AS_TEXT   ? append_text
     : format == AS_JSON ? append_json
                         : csv_append_trials)(text, worked);
    return print_text(text->str, error);
}

const Command MEASURE_COMMAND = {
    .name = "measure",
    .synopsis = "FILE [OPTION…]",
    .summary = N_("Say whether momentum was kept, from a lab’s file"),
    .example = "carts.csv --m1 512g --m2 255g",
    .scenes = 1,
    .file_help = N_("FILE is a lab’s table or saved measurements, or - for standard input."),
    .options = OPTIONS(&MASSES[0], &MASSES[1], &FLIP, &COLUMNS, &UNIT, &RATE, &DIGITS_OPTION,
                       &NOTATION_OPTION, &DATA_FORMAT_OPTION),
    .run = run,
};
