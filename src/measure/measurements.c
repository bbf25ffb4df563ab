#include "measure/measurements.h"

#include "base/error.h"

#include <glib/gi18n.h>

Readings *readings_new(size_t count)
{
    Readings *readings = g_atomic_rc_box_new0(Readings);
    readings->count = count;
    return readings;
}

Readings *readings_ref(Readings *readings)
{
    return g_atomic_rc_box_acquire(readings);
}

double **readings_get_column(Readings *readings, int index)
{
    return index == 0                      ? &readings->time
           : index == READINGS_COLUMNS - 1 ? &readings->force
                                           : &readings->position[(index - 1) / 2][(index - 1) % 2];
}

static void clear_readings(void *data)
{
    for (int i = 0; i < READINGS_COLUMNS; i++) {
        g_free(*readings_get_column(data, i));
    }
    g_free(((Readings *)data)->names[0]);
    g_free(((Readings *)data)->names[1]);
}

void readings_unref(Readings *readings)
{
    g_atomic_rc_box_release_full(readings, clear_readings);
}

size_t readings_find(const Readings *readings, double time)
{
    size_t low = 0, high = readings->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (readings->time[middle] < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Trial trial_new(const char *name)
{
    return (Trial){
        .name = g_strdup(name),
        .mass = {NO_ESTIMATE, NO_ESTIMATE},
        .velocity = {{NO_VECTOR_ESTIMATE, NO_VECTOR_ESTIMATE},
                     {NO_VECTOR_ESTIMATE, NO_VECTOR_ESTIMATE}},
    };
}

void trial_clear(Trial *trial)
{
    g_clear_pointer(&trial->name, g_free);
    g_clear_pointer(&trial->readings, readings_unref);
}

bool trial_is_in_plane(const Trial *trial)
{
    if (trial_has_tracks(trial)) {
        return trial->readings->position[0][1] != NULL;
    }
    for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
        if (trial->velocity[BEFORE][body].value.y != 0 ||
            trial->velocity[AFTER][body].value.y != 0) {
            return true;
        }
    }
    return false;
}

Vec2 trial_get_position(const Trial *trial, unsigned body, size_t index)
{
    double *const *track = trial->readings->position[body];
    const Vec2 place = vec2(track[0][index], track[1] != NULL ? track[1][index] : 0);
    return isnan(place.y) ? vec2(NAN, 0) : vec2_scale(place, trial->flipped[body] ? -1 : 1);
}

bool trial_check_mass(Estimate mass, GError **error)
{
    return isnan(mass.value) || mass.value >= 1 / LARGEST_READING ||
           input_refuse(error, _("A mass must be above zero."));
}

bool trial_check_bands(const Band bands[2], GError **error)
{
    return (bands[BEFORE].from < bands[BEFORE].to && bands[BEFORE].to <= bands[AFTER].from &&
            bands[AFTER].from < bands[AFTER].to &&
            fmax(-bands[BEFORE].from, bands[AFTER].to) < 1e100) ||
           input_refuse(error, _("The bands’ four times must be in order."));
}

Measurements *measurements_new(void)
{
    Measurements *measurements = g_atomic_rc_box_new0(Measurements);
    measurements->trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(measurements->trials, (GDestroyNotify)trial_clear);
    return measurements;
}

Measurements *measurements_copy(const Measurements *measurements)
{
    Measurements *copy = measurements_new();
    copy->title = g_strdup(measurements->title);
    for (guint i = 0; i < measurements->trials->len; i++) {
        measurements_add(copy, measurements_get_trial(measurements, i), NULL);
    }
    return copy;
}

Measurements *measurements_ref(Measurements *measurements)
{
    return g_atomic_rc_box_acquire(measurements);
}

static void clear_measurements(void *data)
{
    const Measurements *measurements = data;
    g_free(measurements->title);
    g_array_unref(measurements->trials);
}

void measurements_unref(Measurements *measurements)
{
    g_atomic_rc_box_release_full(measurements, clear_measurements);
}

static size_t count_readings(const Trial *trial)
{
    return trial->readings != NULL ? trial->readings->count : 0;
}

size_t measurements_count_readings(const Measurements *measurements)
{
    size_t readings = 0;
    for (guint i = 0; i < measurements->trials->len; i++) {
        readings += count_readings(measurements_get_trial(measurements, i));
    }
    return readings;
}

bool measurements_add(Measurements *measurements, const Trial *trial, GError **error)
{
    const guint count = measurements->trials->len;
    const size_t readings = measurements_count_readings(measurements) + count_readings(trial);
    if (count == MOST_TRIALS || readings > MOST_READINGS) {
        return input_refuse(error, _("Measurements hold at most %d trials and %d readings in all."),
                            MOST_TRIALS, MOST_READINGS);
    }
    Trial copy = *trial;
    copy.name =
        trial->name != NULL ? g_strdup(trial->name) : g_strdup_printf(_("Trial %u"), count + 1);
    copy.readings = trial->readings != NULL ? readings_ref(trial->readings) : NULL;
    g_array_append_val(measurements->trials, copy);
    return true;
}
