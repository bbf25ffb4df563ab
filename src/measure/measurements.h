/* A class's trials, as they were typed or read from a lab's files. Measurements that are shared
 * never change, so an edit works on a copy, which shares the readings. */
#pragma once

#include "measure/estimate.h"

/* So many readings still fit a file of 32 MiB. */
enum { MOST_TRIALS = 200, MOST_READINGS = 250000 };

typedef enum { BEFORE, AFTER } Phase;

/* The columns of one run, in SI units. Each is NULL if it was not recorded, and has NAN in its
 * gaps. The times have none, and never go back. */
typedef struct {
    size_t count;
    double *time;
    double *position[2][2]; /* of each body, along x and y */
    double *force;
    char *names[2];      /* what the file calls each body's column; or NULL */
    bool are_velocities; /* which then stand in place of the positions, on a line */
} Readings;

Readings *readings_new(size_t count);
Readings *readings_ref(Readings *readings);
void readings_unref(Readings *readings);

enum { READINGS_COLUMNS = 6 };

/* Each column by its number: the time, x and y of each body, and the force. */
double **readings_get_column(Readings *readings, int index);

/* The index of the first reading at or after that time. */
size_t readings_find(const Readings *readings, double time);

/* A stretch of time whose readings are fitted. */
typedef struct {
    double from, to;
} Band;

typedef struct {
    char *name;
    bool wall; /* stands in for body 2, as does a force sensor */
    Estimate mass[2];
    VectorEstimate velocity[2][2]; /* by phase and body: as typed, where no position was recorded */

    Readings *readings; /* or NULL */
    Band bands[2];      /* by phase. A force's zero is read in them, and its area between them. */
    bool flipped[2];    /* the body's sensor counts the other way */
    bool unit_assumed;  /* the file named none */
} Trial;

/* With nothing known yet. */
Trial trial_new(const char *name);
void trial_clear(Trial *trial);

static inline unsigned trial_count_bodies(const Trial *trial)
{
    return trial->wall ? 1 : 2;
}

static inline bool trial_has_tracks(const Trial *trial)
{
    return trial->readings != NULL && trial->readings->position[0][0] != NULL;
}

static inline bool trial_has_force(const Trial *trial)
{
    return trial->readings != NULL && trial->readings->force != NULL;
}

bool trial_is_in_plane(const Trial *trial);

/* As it is after any flip. Its x is NAN in a gap. */
Vec2 trial_get_position(const Trial *trial, unsigned body, size_t index);

bool trial_check_mass(Estimate mass, GError **error);
bool trial_check_bands(const Band bands[2], GError **error);

typedef struct {
    char *title;    /* or NULL */
    GArray *trials; /* of Trial */
} Measurements;

Measurements *measurements_new(void);
Measurements *measurements_copy(const Measurements *measurements);
Measurements *measurements_ref(Measurements *measurements);
void measurements_unref(Measurements *measurements);

static inline Trial *measurements_get_trial(const Measurements *measurements, guint index)
{
    return &g_array_index(measurements->trials, Trial, index);
}

/* Adds a copy, unless that would pass the limits. A trial with no name is numbered. */
bool measurements_add(Measurements *measurements, const Trial *trial, GError **error);

size_t measurements_count_readings(const Measurements *measurements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Readings, readings_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Measurements, measurements_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)
