#include "measure/read/import.h"

#include "base/error.h"
#include "measure/fit/find.h"
#include "measure/fit/fit.h"
#include "measure/read/column-names.h"
#include "measure/read/trim.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(carom - import - error, import_error)

enum { MOST_KEPT = 10000, LEAST_KEPT = 500 }; /* of one run's readings */

/* Nothing on a bench is as fast, in m/s, so the positions were not in metres. */
#define TOO_FAST 25.0

typedef struct {
    Measurements *measurements;
    const ImportOptions *options;
    const DataTable *table;
    const ColumnChoice *choice;
    guint run_count, skipped; /* that there are, and that have no collision */
    guint runs_seen;
    size_t kept;
} Import;

static const DataColumn *get_column(const Import *import, ColumnUse use)
{
    return column_choice_has(import->choice, use)
               ? data_table_get_column(import->table, (guint)import->choice->column[use])
               : NULL;
}

static bool holds_velocity(const Import *import, ColumnUse use)
{
    const DataColumn *column = get_column(import, use);
    return column != NULL && column_read_name(column).holds == HOLDS_VELOCITY;
}

static double get_rate(const Import *import)
{
    return import->options->rate > 0 ? import->options->rate : import->table->rate;
}

static bool ask(GError **error, ImportError question, const char *message)
{
    g_set_error_literal(error, IMPORT_ERROR, question, message);
    return false;
}

static bool check_columns(const Import *import, GError **error)
{
    const ImportOptions *options = import->options;
    const bool of_velocities = holds_velocity(import, USE_X1);
    if (of_velocities && get_column(import, USE_Y1) != NULL) {
        return ask(error, IMPORT_ERROR_COLUMNS,
                   _("In a plane Carom needs the positions, and not only the velocities."));
    }
    for (ColumnUse use = 0; use < USE_COUNT; use++) {
        const DataColumn *column = get_column(import, use);
        if (column == NULL) {
            continue;
        }
        const Measure measure = of_velocities && (use == USE_X1 || use == USE_X2)
                                    ? MEASURE_SPEED
                                    : column_use_get_measure(use);
        if (column->complaint != NULL) {
            return input_refuse(error, "%s", column->complaint);
        }
        if (column->odd_unit != NULL && measure == MEASURE_LENGTH) {
            if (options->unit == 0) {
                return ask(error, IMPORT_ERROR_UNIT, _("The unit of the positions is not known."));
            }
        } else if (column->odd_unit != NULL ||
                   (column->measure != MEASURE_PLAIN && column->measure != measure)) {
            g_autofree char *excerpt = input_dup_excerpt(column->name);
            return input_refuse(error, _("The unit of the column “%s” does not fit."), excerpt);
        }
    }
    const bool has_second = get_column(import, USE_X2) || get_column(import, USE_BEFORE2);
    if (has_second ? options->wall : options->needs_two) {
        return ask(error, IMPORT_ERROR_COLUMNS,
                   has_second ? _("The file has two bodies, and not one at a wall.")
                              : _("The file has only one body."));
    }
    const bool has_time = get_column(import, USE_TIME) != NULL && !import->choice->counts_frames;
    return has_time || get_rate(import) > 0 || get_column(import, USE_BEFORE1) != NULL ||
           ask(error, IMPORT_ERROR_RATE, _("No column holds the time."));
}

static Trial begin_trial(const Import *import, const char *name, bool wall)
{
    Trial trial = trial_new(name);
    trial.wall = wall;
    for (unsigned body = 0; body < trial_count_bodies(&trial); body++) {
        trial.mass[body] = import->options->mass[body];
    }
    return trial;
}

/* ---- Trials that have a row each ---- */

static Estimate get_cell(const Import *import, ColumnUse use, size_t row)
{
    const DataColumn *column = get_column(import, use);
    if (column == NULL) {
        return NO_ESTIMATE;
    }
    const bool has_error = column->errors != NULL && row < column->errors->len;
    return (Estimate){data_column_get(column, row),
                      has_error ? g_array_index(column->errors, double, row) : 0};
}

/* The whole word counts, since a pupil may be called Sumit. */
static bool is_summary(const char *label)
{
    return label != NULL &&
           g_regex_match_simple("^((mean|average|totale?|sum|summe|summary)s?(?![a-z])|平均|合计)",
                                label, G_REGEX_CASELESS, 0);
}

static bool add_rows(Import *import, GError **error)
{
    Estimate masses[2] = {import->options->mass[0], import->options->mass[1]};
    const bool is_labelled = data_table_get_column(import->table, 0)->numbers == 0;
    for (size_t row = 0; row < import->table->rows; row++) {
        const char *label = is_labelled ? data_table_get_label(import->table, row) : NULL;
        if (is_summary(label)) {
            continue;
        }
        g_auto(Trial) trial = begin_trial(import, label, get_column(import, USE_BEFORE2) == NULL);
        for (unsigned body = 0; body < trial_count_bodies(&trial); body++) {
            /* A mass is often written only where it changes. */
            const Estimate mass = get_cell(import, USE_MASS1 + body, row);
            trial.mass[body] = masses[body] = isnan(mass.value) ? masses[body] : mass;
            if (!trial_check_mass(masses[body], error)) {
                return false;
            }
            for (Phase phase = BEFORE; phase <= AFTER; phase++) {
                const Estimate cell = get_cell(import, USE_BEFORE1 + 2 * phase + body, row);
                const double sign = import->options->flipped[body] ? -1 : 1;
                trial.velocity[phase][body] =
                    (VectorEstimate){{sign * cell.value + 0.0, 0}, cell.error};
            }
        }
        if (!measurements_add(import->measurements, &trial, error)) {
            return false;
        }
    }
    return true;
}

/* ---- Runs against time ---- */

static double get_time(const Import *import, size_t row)
{
    const DataColumn *clock = get_column(import, USE_TIME);
    const double reading = clock != NULL ? data_column_get(clock, row) : (double)row;
    return clock == NULL || import->choice->counts_frames ? reading / get_rate(import) : reading;
}

/* A run ends where the time starts again. */
static size_t find_run_end(const Import *import, size_t first)
{
    double last = -INFINITY;
    size_t row = first;
    for (; row < import->table->rows && !(get_time(import, row) < last); row++) {
        last = fmax(last, get_time(import, row));
    }
    return row;
}

/* Two columns with one name, or with none, go by their numbers. */
static char *dup_track_name(const Import *import, unsigned body)
{
    const char *names[2] = {"", ""};
    for (unsigned i = 0; i < 2; i++) {
        const DataColumn *column = get_column(import, USE_X1 + 2 * i);
        names[i] = column->group != NULL ? column->group : column->name;
    }
    return *names[body] != '\0' && !g_str_equal(names[0], names[1])
               ? input_dup_excerpt(names[body])
               : g_strdup_printf(_("Column %d"), import->choice->column[USE_X1 + 2 * body] + 1);
}

static Readings *copy_readings(const Import *import, RowSpan rows)
{
    Readings *readings = readings_new(0);
    readings->are_velocities = holds_velocity(import, USE_X1);
    for (unsigned body = 0; body < 2 && get_column(import, USE_X2) != NULL; body++) {
        readings->names[body] = dup_track_name(import, body);
    }
    for (ColumnUse use = USE_TIME; use <= USE_FORCE; use++) {
        const DataColumn *column = get_column(import, use);
        if (column == NULL && use != USE_TIME) {
            continue;
        }
        const bool is_scaled = use != USE_TIME && use != USE_FORCE &&
                               column->measure == MEASURE_PLAIN && import->options->unit > 0;
        const double per_metre = is_scaled ? 1 / import->options->unit : 1;
        double *values = *readings_get_column(readings, (int)use) =
            g_new(double, rows.end - rows.first);
        readings->count = 0;
        for (size_t row = rows.first; row < rows.end; row++) {
            const double time = get_time(import, row);
            if (!isnan(time)) {
                values[readings->count++] =
                    use == USE_TIME ? time : data_column_get(column, row) / per_metre;
            }
        }
    }
    return readings;
}

static char *dup_run_name(const Import *import, size_t first)
{
    const char *file = import->options->name, *label = data_table_get_label(import->table, first);
    if (import->run_count == 1) {
        return g_strdup(file);
    }
    return *import->choice->name != '\0' ? g_strdup(import->choice->name)
           : label != NULL && find_run_end(import, 0) < import->table->rows
               ? g_strdup(label)
               : g_strdup_printf(_("Run %u"), import->runs_seen);
}

static bool is_too_fast(const Trial *trial)
{
    bool fast = false;
    for (unsigned i = 0; i < 2 * trial_count_bodies(trial); i++) {
        fast |= vec2_length(fit_motion(trial, i % 2, i / 2, 0).velocity.value) > TOO_FAST;
    }
    return fast;
}

static bool add_run(Import *import, RowSpan rows, GError **error)
{
    import->runs_seen++;
    g_autofree char *name = dup_run_name(import, rows.first);
    g_auto(Trial) trial = begin_trial(import, name, get_column(import, USE_X2) == NULL);
    trial.readings = copy_readings(import, rows);
    readings_unround_times(trial.readings);
    if (!trial_find_collision(&trial)) {
        import->skipped++;
        return true;
    }
    trial_trim(&trial, import->kept);
    if (trial_has_tracks(&trial)) {
        trial_flatten(&trial);
        memcpy(trial.flipped, import->options->flipped, sizeof trial.flipped);
        trial.unit_assumed =
            get_column(import, USE_X1)->measure == MEASURE_PLAIN && import->options->unit == 0;
    }
    if (trial.unit_assumed && is_too_fast(&trial)) {
        return ask(error, IMPORT_ERROR_UNIT,
                   _("The positions have no unit, and are too large to be in metres."));
    }
    return measurements_add(import->measurements, &trial, error);
}

static bool count_runs(Import *import, GError **error)
{
    if (!check_columns(import, error)) {
        return false;
    }
    for (size_t row = 0; get_column(import, USE_BEFORE1) == NULL && row < import->table->rows;
         row = find_run_end(import, row)) {
        import->runs_seen++;
    }
    import->run_count += import->runs_seen;
    const bool is_jumbled = import->runs_seen > 2 && import->runs_seen > import->table->rows / 6;
    import->runs_seen = 0;
    return !is_jumbled || input_refuse(error, _("The rows are not in order of time."));
}

static bool add_runs(Import *import, GError **error)
{
    if (get_column(import, USE_BEFORE1) != NULL) {
        return add_rows(import, error);
    }
    for (RowSpan rows = {0}; rows.end < import->table->rows;) {
        rows = (RowSpan){rows.end, find_run_end(import, rows.end)};
        if (!add_run(import, rows, error)) {
            return false;
        }
    }
    return true;
}

/* ---- The whole file ---- */

const DataTable *import_get_largest_table(const GPtrArray *tables)
{
    const DataTable *largest = tables->pdata[0];
    for (guint i = 1; i < tables->len; i++) {
        const DataTable *table = tables->pdata[i];
        largest = table->rows * table->columns->len > largest->rows * largest->columns->len
                      ? table
                      : largest;
    }
    return largest;
}

/* Small tables, such as the masses above the readings, are passed over if they are no trials. */
static bool visit_choices(Import *import, const GPtrArray *tables,
                          bool (*visit)(Import *import, GError **error), GError **error)
{
    const DataTable *largest = import_get_largest_table(tables);
    if (import->options->choice != NULL) {
        import->table = largest;
        import->choice = import->options->choice;
        return visit(import, error);
    }
    for (guint i = 0; i < tables->len; i++) {
        import->table = tables->pdata[i];
        g_autoptr(GArray) choices = columns_recognize(import->table, import->options->wall);
        if (choices->len == 0 && import->table == largest) {
            return ask(error, IMPORT_ERROR_COLUMNS,
                       _("It is not clear which columns hold the time and the positions, the "
                         "force, or the velocities before and after."));
        }
        for (guint j = 0; j < choices->len; j++) {
            import->choice = &g_array_index(choices, ColumnChoice, j);
            if (!visit(import, error)) {
                return false;
            }
        }
    }
    return true;
}

bool import_trials(Measurements *measurements, const GPtrArray *tables,
                   const ImportOptions *options, guint *skipped, GError **error)
{
    const guint earlier = measurements->trials->len;
    Import import = {.measurements = measurements, .options = options};
    if (!visit_choices(&import, tables, count_runs, error)) {
        return false;
    }
    const size_t room = MOST_READINGS - measurements_count_readings(measurements);
    import.kept = CLAMP(room / MAX(import.run_count, 1), LEAST_KEPT, MOST_KEPT);
    if (!visit_choices(&import, tables, add_runs, error)) {
        return false;
    }
    *skipped = import.skipped;
    return measurements->trials->len > earlier ||
           input_refuse(error, _("No collision was found: nowhere do the velocities, or the "
                                 "force, change suddenly."));
}

char *import_dup_skipped(guint skipped)
{
    return g_strdup_printf(ngettext("%u run has no collision, and was left out.",
                                    "%u runs have no collision, and were left out.", skipped),
                           skipped);
}

bool import_check_rate(double rate, GError **error)
{
    return (rate >= 1e-3 && rate <= 1e9) ||
           input_refuse(error, _("Enter how many rows were recorded each second."));
}

bool import_parse_unit(const char *text, double *metres, GError **error)
{
    g_autofree char *length = g_strconcat(g_ascii_isdigit(*text) ? "" : "1 ", text, NULL);
    return number_parse(length, MEASURE_LENGTH, number_get_comma_rule(), metres, error) &&
           ((*metres >= 1e-12 && *metres <= 1e6) ||
            input_refuse(error, _("Enter a unit of length, such as mm.")));
}
