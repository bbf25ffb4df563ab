#include "measure/measurements-file.h"

#include <glib/gi18n.h>

static const char *const COLUMN_KEYS[READINGS_COLUMNS] = {"t", "x1", "y1", "x2", "y2", "force"};
static const char *const PHASE_KEYS[2] = {"before", "after"};

static const char *get_key(const Readings *readings, int column)
{
    const bool is_velocity = readings->are_velocities && *COLUMN_KEYS[column] == 'x';
    return !is_velocity ? COLUMN_KEYS[column] : column == 1 ? "v1" : "v2";
}

/* ---- Writing ---- */

static json_t *write_pair(double x, double y)
{
    return json_pack("[ff]", x, y);
}

static json_t *write_body(const Trial *trial, unsigned body)
{
    json_t *object = json_object();
    if (!isnan(trial->mass[body].value)) {
        json_object_set_new(object, "mass", json_real(trial->mass[body].value));
    }
    if (trial->mass[body].error > 0) {
        json_object_set_new(object, "mass_error", json_real(trial->mass[body].error));
    }
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        const VectorEstimate velocity = trial->velocity[phase][body];
        g_autofree char *error_key = g_strconcat(PHASE_KEYS[phase], "_error", NULL);
        if (!isnan(velocity.value.x)) {
            json_object_set_new(object, PHASE_KEYS[phase],
                                write_pair(velocity.value.x, velocity.value.y));
        }
        if (velocity.error > 0) {
            json_object_set_new(object, error_key, json_real(velocity.error));
        }
    }
    if (trial->readings != NULL && trial->readings->names[body] != NULL) {
        json_object_set_new(object, "column", json_string(trial->readings->names[body]));
    }
    if (trial->flipped[body]) {
        json_object_set_new(object, "flipped", json_true());
    }
    return object;
}

static json_t *write_readings(Readings *readings)
{
    json_t *object = json_object();
    for (int i = 0; i < READINGS_COLUMNS; i++) {
        const double *values = *readings_get_column(readings, i);
        if (values != NULL) {
            json_t *list = json_array();
            for (size_t row = 0; row < readings->count; row++) {
                json_array_append_new(list,
                                      isnan(values[row]) ? json_null() : json_real(values[row]));
            }
            json_object_set_new(object, get_key(readings, i), list);
        }
    }
    return object;
}

static json_t *write_trial(const Trial *trial)
{
    json_t *bodies = json_array();
    for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
        json_array_append_new(bodies, write_body(trial, body));
    }
    json_t *object = json_pack("{ssso}", "name", trial->name, "bodies", bodies);
    if (trial->unit_assumed) {
        json_object_set_new(object, "unit_assumed", json_true());
    }
    if (trial->readings != NULL) {
        for (Phase phase = BEFORE; phase <= AFTER; phase++) {
            json_object_set_new(object, PHASE_KEYS[phase],
                                write_pair(trial->bands[phase].from, trial->bands[phase].to));
        }
        json_object_set_new(object, "readings", write_readings(trial->readings));
    }
    return object;
}

char *measurements_to_text(const Measurements *measurements)
{
    json_t *trials = json_array();
    for (guint i = 0; i < measurements->trials->len; i++) {
        json_array_append_new(trials, write_trial(measurements_get_trial(measurements, i)));
    }
    g_autoptr(json_t) root = json_pack("{siss*s{so}}", "format", FILE_FORMAT, "title",
                                       measurements->title, "measurements", "trials", trials);
    return json_dup_file_text(root);
}

/* ---- Reading ---- */

typedef struct {
    Estimate mass;
    VectorEstimate velocity[2];
    char *column;
    bool flipped;
} SavedBody;

static const Field BODY_FIELDS[] = {
    {"mass", FIELD_NUMBER, .offset = offsetof(SavedBody, mass.value)},
    {"mass_error", FIELD_NUMBER, .offset = offsetof(SavedBody, mass.error)},
    {"before", FIELD_VECTOR, .offset = offsetof(SavedBody, velocity[BEFORE].value)},
    {"before_error", FIELD_NUMBER, .offset = offsetof(SavedBody, velocity[BEFORE].error)},
    {"after", FIELD_VECTOR, .offset = offsetof(SavedBody, velocity[AFTER].value)},
    {"after_error", FIELD_NUMBER, .offset = offsetof(SavedBody, velocity[AFTER].error)},
    {"column", FIELD_TEXT, .offset = offsetof(SavedBody, column)},
    {"flipped", FIELD_FLAG, .offset = offsetof(SavedBody, flipped)},
    {0},
};

typedef struct {
    Trial trial;
    Vec2 bands[2];
} SavedTrial;

static const Field TRIAL_FIELDS[] = {
    {"name", FIELD_TEXT, .offset = offsetof(SavedTrial, trial.name)},
    {"bodies", FIELD_LIST, .required = true},
    {"unit_assumed", FIELD_FLAG, .offset = offsetof(SavedTrial, trial.unit_assumed)},
    {"before", FIELD_VECTOR, .offset = offsetof(SavedTrial, bands[BEFORE])},
    {"after", FIELD_VECTOR, .offset = offsetof(SavedTrial, bands[AFTER])},
    {"readings", FIELD_CHECKED, .required = false},
    {0},
};

static const Field FILE_FIELDS[] = {
    {"format", FIELD_CHECKED, .required = false},
    {"title", FIELD_TEXT, .offset = offsetof(Measurements, title)},
    {"measurements", FIELD_OBJECT, .required = true,
     .fields = (const Field[]){{"trials", FIELD_LIST, .required = true}, {0}}},
    {0},
};

static bool read_body(json_t *object, Trial *trial, unsigned body, GError **error)
{
    SavedBody saved = {.mass = NO_ESTIMATE, .velocity = {NO_VECTOR_ESTIMATE, NO_VECTOR_ESTIMATE}};
    bool read = json_read_fields(object, BODY_FIELDS, &saved, error) &&
                trial_check_mass(saved.mass, error) && estimate_check(saved.mass, error);
    trial->mass[body] = saved.mass;
    trial->flipped[body] = saved.flipped;
    if (trial->readings != NULL && saved.column != NULL) {
        trial->readings->names[body] = input_dup_excerpt(saved.column);
    }
    g_free(saved.column);
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        const VectorEstimate velocity = trial->velocity[phase][body] = saved.velocity[phase];
        read =
            read && estimate_check((Estimate){vec2_length(velocity.value), velocity.error}, error);
    }
    return read || json_blame_entry(error, body, "bodies");
}

static bool read_column(const json_t *list, Readings *readings, int index)
{
    double *values = *readings_get_column(readings, index) = g_new0(double, readings->count);
    bool sound = json_array_size(list) == readings->count;
    for (size_t row = 0; sound && row < readings->count; row++) {
        const json_t *cell = json_array_get(list, row);
        values[row] = json_is_number(cell) ? json_number_value(cell) : NAN;
        sound = index > 0 && json_is_null(cell)
                    ? true
                    : isfinite(values[row]) &&
                          (index > 0 || row == 0 || values[row] >= values[row - 1]);
    }
    return sound;
}

static bool read_readings(const json_t *object, Trial *trial, GError **error)
{
    Readings *readings = trial->readings =
        readings_new(json_array_size(json_object_get(object, "t")));
    readings->are_velocities = json_object_get(object, "v1") != NULL;
    size_t columns = 0;
    bool sound = readings->count > 1;
    for (int i = 0; sound && i < READINGS_COLUMNS; i++) {
        const json_t *list = json_object_get(object, get_key(readings, i));
        columns += list != NULL;
        sound = list == NULL || read_column(list, readings, i);
    }
    double *const *first = readings->position[0], *const *second = readings->position[1];
    const bool fits_bodies =
        trial->wall ? !second[0] && !second[1] && (first[0] || (readings->force && !first[1]))
                    : first[0] && second[0] && !first[1] == !second[1] && !readings->force;
    if (!sound || !fits_bodies || (readings->are_velocities && first[1]) ||
        columns != json_object_size(object)) {
        return input_refuse(error, _("The “readings” must be lists of one length: “t”, in order, "
                                     "and each body’s position or the “force”."));
    }
    return trial_check_bands(trial->bands, error);
}

static bool read_trial(json_t *object, Measurements *measurements, GError **error)
{
    SavedTrial saved = {.trial = trial_new(NULL)};
    const bool has_fields = json_read_fields(object, TRIAL_FIELDS, &saved, error);
    g_auto(Trial) trial = saved.trial;
    if (!has_fields) {
        return false;
    }
    const json_t *bodies = json_object_get(object, "bodies");
    const json_t *readings = json_object_get(object, "readings");
    trial.wall = json_array_size(bodies) == 1;
    if (json_array_size(bodies) != trial_count_bodies(&trial)) {
        return input_refuse(error, _("A trial has one body or two."));
    }
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        trial.bands[phase] = (Band){saved.bands[phase].x, saved.bands[phase].y};
    }
    return (readings == NULL || read_readings(readings, &trial, error)) &&
           read_body(json_array_get(bodies, 0), &trial, 0, error) &&
           (trial.wall || read_body(json_array_get(bodies, 1), &trial, 1, error)) &&
           measurements_add(measurements, &trial, error);
}

Measurements *measurements_from_json(json_t *root, GError **error)
{
    g_autoptr(Measurements) measurements = measurements_new();
    if (!json_read_fields(root, FILE_FIELDS, measurements, error)) {
        return NULL;
    }
    const json_t *trials = json_object_get(json_object_get(root, "measurements"), "trials");
    for (size_t i = 0; i < json_array_size(trials); i++) {
        if (!read_trial(json_array_get(trials, i), measurements, error)) {
            json_blame_entry(error, i, "trials");
            return NULL;
        }
    }
    return g_steal_pointer(&measurements);
}
