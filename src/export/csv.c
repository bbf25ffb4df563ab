#include "export/csv.h"

#include "formula/digits/round-trip.h"

#include <string.h>

static const char *const PARTICIPANT_COLUMNS[][2] = {
    {"mass", "kg"},       {"x", "m"},          {"y", "m"},          {"vx before", "m/s"},
    {"vy before", "m/s"}, {"vx after", "m/s"}, {"vy after", "m/s"},
};

char *csv_dup_wall_name(Wall wall)
{
    static const char *const names[] = {
        [WALL_LEFT] = "left", [WALL_RIGHT] = "right",     [WALL_BOTTOM] = "bottom",
        [WALL_TOP] = "top",   [WALL_SLANTED] = "slanted",
    };
    return wall >= WALL_CUSHION ? g_strdup_printf("cushion %u", wall - WALL_CUSHION + 1)
                                : g_strdup(names[wall]);
}

static void append_number(GString *text, double value)
{
    g_string_append_c(text, ',');
    round_trip_append(text, value);
}

static void append_vector(GString *text, Vec2 vector)
{
    append_number(text, vector.x);
    append_number(text, vector.y);
}

static bool looks_like_formula(const char *name)
{
    while (g_ascii_isspace(*name)) {
        name++;
    }
    return *name != '\0' && strchr("=+-@", *name) != NULL;
}

static void append_name(GString *text, const char *name)
{
    g_string_append_c(text, ',');
    if (name == NULL) {
        return;
    }
    g_autoptr(GString) quoted = g_string_new(name);
    g_string_replace(quoted, "\"", "\"\"", 0);
    /* Quotes alone do not stop a spreadsheet from computing a cell; an apostrophe does. */
    g_string_append_printf(text, "\"%s%s\"", looks_like_formula(name) ? "'" : "", quoted->str);
}

static void append_participant_header(GString *text, char side)
{
    g_string_append_printf(text, ",%c name", side);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTICIPANT_COLUMNS); i++) {
        g_string_append_printf(text, ",%c %s (%s)", side, PARTICIPANT_COLUMNS[i][0],
                               PARTICIPANT_COLUMNS[i][1]);
    }
}

void csv_append_collision_header(GString *text)
{
    g_string_append(text,
                    "round,time (s),a,b,normal x,normal y,restitution,impulse (N s),settling");
    append_participant_header(text, 'a');
    append_participant_header(text, 'b');
    g_string_append_c(text, '\n');
}

static void append_participant(GString *text, const Participant *ball, const char *const *names)
{
    append_name(text, names[ball->ball]);
    append_number(text, ball->mass);
    append_vector(text, ball->position);
    append_vector(text, ball->before);
    append_vector(text, ball->after);
}

static void append_no_participant(GString *text)
{
    append_name(text, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTICIPANT_COLUMNS); i++) {
        g_string_append_c(text, ',');
    }
}

void csv_append_collision(GString *text, const Collision *collision, uint64_t round,
                          const char *const *names)
{
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const bool at_wall = contact->wall != WALL_NONE;

        g_string_append_printf(text, "%" G_GUINT64_FORMAT, round);
        append_number(text, collision->time);
        append_number(text, contact->a + 1);
        if (at_wall) {
            g_autofree char *wall = csv_dup_wall_name(contact->wall);
            g_string_append_printf(text, ",%s", wall);
        } else {
            append_number(text, contact->b + 1);
        }
        append_vector(text, contact->normal);
        if (contact->law == LAW_BOUNCE) {
            append_number(text, contact->restitution);
        } else {
            g_string_append(text, contact->law == LAW_STICK ? ",stick" : ",explode");
        }
        append_number(text, contact->impulse);
        g_string_append(text, collision->settling ? ",true" : ",false");
        append_participant(text, collision_find(collision, contact->a), names);
        if (at_wall) {
            append_no_participant(text);
        } else {
            append_participant(text, collision_find(collision, contact->b), names);
        }
        g_string_append_c(text, '\n');
    }
}

void csv_append_ball_header(GString *text)
{
    g_string_append(text,
                    "time (s),ball,name,mass (kg),radius (m),x (m),y (m),vx (m/s),vy (m/s)\n");
}

void csv_append_ball(GString *text, double time, uint32_t index, const char *name, Ball ball)
{
    round_trip_append(text, time);
    append_number(text, index + 1);
    append_name(text, name);
    append_number(text, ball.mass);
    append_number(text, ball.radius);
    append_vector(text, ball.position);
    append_vector(text, ball.velocity);
    g_string_append_c(text, '\n');
}

static void append_known(GString *text, double value)
{
    g_string_append_c(text, ',');
    if (!isnan(value)) {
        round_trip_append(text, value);
    }
}

static void append_estimate(GString *text, Estimate estimate)
{
    append_known(text, estimate.value);
    append_known(text, isnan(estimate.value) ? NAN : estimate.error);
}

static void append_vector_estimate(GString *text, VectorEstimate vector)
{
    append_known(text, vector.value.x);
    append_estimate(text, (Estimate){isnan(vector.value.x) ? NAN : vector.value.y, vector.error});
}

void csv_append_trials(GString *text, const WorkedTrials *worked)
{
    static const char *const vectors[][2] = {{"u1", "m/s"},          {"u2", "m/s"},
                                             {"v1", "m/s"},          {"v2", "m/s"},
                                             {"p before", "kg m/s"}, {"p after", "kg m/s"}};
    g_string_append(text, "trial,name,m1 (kg),m2 (kg)");
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        const char *name = vectors[i][0], *unit = vectors[i][1];
        g_string_append_printf(text, ",%s x (%s),%s y (%s),%s error (%s)", name, unit, name, unit,
                               name, unit);
    }
    g_string_append(text, ",momentum change,momentum change error,energy before (J),energy after "
                          "(J),restitution,restitution error,impulse (N s),impulse error (N s)\n");
    for (guint i = 0; i < worked->measurements->trials->len; i++) {
        const Trial *trial = measurements_get_trial(worked->measurements, i);
        const TrialResult *result = &worked->results[i];
        g_string_append_printf(text, "%u", i + 1);
        append_name(text, trial->name);
        append_known(text, trial->mass[0].value);
        append_known(text, trial->wall ? NAN : trial->mass[1].value);
        for (unsigned j = 0; j < 4; j++) {
            append_vector_estimate(text, j % 2 == 1 && trial->wall
                                             ? NO_VECTOR_ESTIMATE
                                             : result->velocity[j / 2][j % 2]);
        }
        append_vector_estimate(text, result->momentum[BEFORE]);
        append_vector_estimate(text, result->momentum[AFTER]);
        append_estimate(text, trial->wall ? NO_ESTIMATE : result->share);
        append_known(text, result->energy[BEFORE].value);
        append_known(text, result->energy[AFTER].value);
        append_estimate(text, result->restitution);
        append_estimate(text, result->pulse.impulse);
        g_string_append_c(text, '\n');
    }
}
