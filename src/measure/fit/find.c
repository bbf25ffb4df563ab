/* In a collision both velocities change at once, while a push or an end stop changes only one. So
 * it is where |Δv₁| |Δv₂| is greatest. The closest approach will not do, since each sensor has its
 * own zero. */
#include "measure/fit/find.h"

#include "measure/fit/fit.h"
#include "measure/fit/pulse.h"

enum { LEAST_FITTED = 5, LOOKS_PER_BAND = 4 };

/* In seconds. In published runs, longer bands let friction in, and shorter ones noise. One body
 * may be falling, so its bands are shorter. */
static const struct {
    double gap, width;
} USUAL[2] = {{0.02, 0.08}, {0.05, 0.15}};

typedef struct {
    const Trial *trial;
    unsigned bodies;
    double gap, width;
    double noise[2];
} KinkSearch;

/* What the velocities do across one instant. */
typedef struct {
    double time;
    Vec2 velocity[2][2]; /* by phase and body */
    double change[2];
    double score; /* 0 unless every body's change stands out from the noise */
} Kink;

static Band get_band(double time, Phase phase, double gap, double width)
{
    return phase == BEFORE ? (Band){time - gap - width, time - gap}
                           : (Band){time + gap, time + gap + width};
}

static VectorEstimate get_velocity(const KinkSearch *search, unsigned body, Band band)
{
    const Readings *readings = search->trial->readings;
    double *const *track = readings->position[body];
    const RowSpan span = span_of_band(readings, band);
    double weight = 0;
    const double y = track[1] != NULL ? fit_slope(readings->time, track[1], span, &weight) : 0;
    const double x = fit_slope(readings->time, track[0], span, &weight);
    return (VectorEstimate){{x, y}, search->noise[body] / sqrt(weight)};
}

/* Where frames are missing, as they often are in the blur of a collision, the band reaches on. */
static Band reach_readings(const KinkSearch *search, Band band, Phase phase)
{
    const Readings *readings = search->trial->readings;
    for (int tries = 0; tries < 2 * LOOKS_PER_BAND; tries++) {
        const RowSpan span = span_of_band(readings, band);
        size_t whole = 0;
        for (size_t i = span.first; i < span.end && whole < LEAST_FITTED; i++) {
            whole +=
                !isnan(readings->position[0][0][i] + readings->position[search->bodies - 1][0][i]);
        }
        if (whole == LEAST_FITTED) {
            break;
        }
        band.from -= phase == BEFORE ? search->width / LOOKS_PER_BAND : 0;
        band.to += phase == AFTER ? search->width / LOOKS_PER_BAND : 0;
    }
    return band;
}

static Kink look_at(const KinkSearch *search, double time)
{
    Kink kink = {.time = time, .score = 1};
    Band bands[2];
    for (Phase phase = BEFORE; phase <= AFTER; phase++) {
        bands[phase] =
            reach_readings(search, get_band(time, phase, search->gap, search->width), phase);
    }
    for (unsigned body = 0; body < search->bodies; body++) {
        const VectorEstimate before = get_velocity(search, body, bands[BEFORE]);
        const VectorEstimate after = get_velocity(search, body, bands[AFTER]);
        kink.velocity[BEFORE][body] = before.value;
        kink.velocity[AFTER][body] = after.value;
        kink.change[body] = vec2_distance(before.value, after.value);
        const bool stands_out = kink.change[body] > 5 * hypot(before.error, after.error);
        kink.score = stands_out ? kink.score * kink.change[body] : 0;
    }
    /* Beside one body's end stop, the other's friction is no collision. */
    if (search->bodies == 2 &&
        fmin(kink.change[0], kink.change[1]) < 0.04 * fmax(kink.change[0], kink.change[1])) {
        kink.score = 0;
    }
    return kink;
}

static double get_speed(const Kink *kink, Phase phase, unsigned body)
{
    return vec2_length(kink->velocity[phase][body]);
}

/* By speed, since a sensor may count the other way. */
static bool move_as_one(const Kink *kink, Phase phase)
{
    const double first = get_speed(kink, phase, 0), second = get_speed(kink, phase, 1);
    return fabs(first - second) < 0.15 * fmax(first, second);
}

/* No collision speeds up every body. It is a push or, for want of any better, an explosion. */
static bool is_push(const KinkSearch *search, const Kink *kink)
{
    bool gains = true;
    for (unsigned body = 0; body < search->bodies; body++) {
        gains &= get_speed(kink, AFTER, body) > 1.2 * get_speed(kink, BEFORE, body);
    }
    return gains;
}

/* A wall turns a body back, or stops it. */
static bool turns_back(const Kink *kink)
{
    const Vec2 change = vec2_sub(kink->velocity[AFTER][0], kink->velocity[BEFORE][0]);
    return vec2_dot(kink->velocity[AFTER][0], change) > -0.1 * vec2_dot(change, change);
}

/* The peaks of the score, in order of time. */
static GArray *list_kinks(const KinkSearch *search, double *top_speed)
{
    const Readings *readings = search->trial->readings;
    GArray *kinks = g_array_new(FALSE, FALSE, sizeof(Kink));
    for (size_t i = 0; i < readings->count;) {
        const Kink kink = look_at(search, readings->time[i]);
        *top_speed =
            fmax(*top_speed, fmax(get_speed(&kink, BEFORE, 0), get_speed(&kink, BEFORE, 1)));
        Kink *last = kinks->len > 0 ? &g_array_index(kinks, Kink, kinks->len - 1) : NULL;
        if (last != NULL && kink.time - last->time < search->gap + search->width) {
            *last = kink.score > last->score ? kink : *last;
        } else if (kink.score > 0) {
            g_array_append_val(kinks, kink);
        }
        const size_t next = readings_find(readings, kink.time + search->width / LOOKS_PER_BAND / 2);
        i = MAX(i + 1, next);
    }
    return kinks;
}

static Kink choose_kink(const KinkSearch *search)
{
    double top_speed = 0;
    g_autoptr(GArray) kinks = list_kinks(search, &top_speed);
    Kink best = {0};
    bool has_collided = false, stuck = false;
    for (guint i = 0; i < kinks->len; i++) {
        Kink kink = g_array_index(kinks, Kink, i);
        const bool pushed = is_push(search, &kink);
        /* Carts that have stuck reach the end stop together. */
        if (fmax(kink.change[0], kink.change[1]) < 0.15 * top_speed ||
            (search->bodies == 1 && (pushed || !turns_back(&kink))) ||
            (stuck && move_as_one(&kink, BEFORE) && move_as_one(&kink, AFTER))) {
            continue;
        }
        kink.score *= pushed ? 0.02 : 1;
        /* Two carts may reach their end stops at once, and change by more than they did in the
         * collision before. */
        if (kink.score > (has_collided ? 4 : 1) * best.score) {
            best = kink;
            has_collided = !pushed && search->bodies == 2;
            stuck = !pushed && move_as_one(&kink, AFTER);
        }
    }
    return best;
}

/* Whether the velocities are the same in both halves of the stretch. */
static bool is_steady(const KinkSearch *search, const Kink *kink, Band stretch)
{
    const double middle = (stretch.from + stretch.to) / 2;
    for (unsigned body = 0; body < search->bodies; body++) {
        const VectorEstimate a = get_velocity(search, body, (Band){stretch.from, middle});
        const VectorEstimate b = get_velocity(search, body, (Band){middle, stretch.to});
        if (vec2_distance(a.value, b.value) >
            3.5 * hypot(a.error, b.error) + 0.04 * kink->change[body]) {
            return false;
        }
    }
    return true;
}

/* Magnets and soft springs take their time, so the band backs away until the bodies are free. If
 * they never are, a push or an end stop is near, and it shrinks instead. */
static Band place_band(const KinkSearch *search, const Kink *kink, Phase phase)
{
    for (int halves = 2; halves <= 6 && search->bodies == 2; halves++) {
        const double gap = search->gap * halves / 2;
        if (is_steady(search, kink, get_band(kink->time, phase, gap, 2 * search->width))) {
            return get_band(kink->time, phase, gap, search->width);
        }
    }
    const Band usual = get_band(kink->time, phase, search->gap, search->width);
    return search->bodies == 1 || is_steady(search, kink, usual)
               ? usual
               : get_band(kink->time, phase, search->gap, search->width / 2);
}

static KinkSearch begin_search(const Trial *trial)
{
    const Readings *readings = trial->readings;
    const double length = readings->time[readings->count - 1] - readings->time[0];
    const double step = length / (double)(readings->count - 1);
    KinkSearch search = {.trial = trial, .bodies = trial_count_bodies(trial)};
    /* A high-speed film may be over in less than the usual band. */
    const double shrink = fmin(1, length / 0.6);
    search.gap = fmax(USUAL[search.bodies - 1].gap * shrink, step / 2);
    search.width = fmax(USUAL[search.bodies - 1].width * shrink, LEAST_FITTED * step);
    for (unsigned body = 0; body < search.bodies; body++) {
        for (int axis = 0; axis < 2 && readings->position[body][axis] != NULL; axis++) {
            search.noise[body] =
                fmax(search.noise[body], fit_noise(readings->time, readings->position[body][axis],
                                                   (RowSpan){0, readings->count}));
        }
    }
    return search;
}

/* In the positions that the velocities add up to. A gap goes on at the last velocity. */
static bool find_by_velocities(Trial *trial)
{
    const Readings *readings = trial->readings;
    g_autoptr(Readings) summed = readings_new(readings->count);
    summed->time = g_memdup2(readings->time, readings->count * sizeof(double));
    for (unsigned body = 0; body < trial_count_bodies(trial); body++) {
        const double *velocity = readings->position[body][0];
        double *place = summed->position[body][0] = g_new0(double, readings->count);
        double last = isnan(velocity[0]) ? 0 : velocity[0];
        for (size_t i = 1; i < readings->count; i++) {
            const double now = isnan(velocity[i]) ? last : velocity[i];
            place[i] = place[i - 1] + (last + now) / 2 * (summed->time[i] - summed->time[i - 1]);
            last = now;
        }
    }
    Trial moved = {.wall = trial->wall, .readings = summed};
    const bool found = trial_find_collision(&moved);
    trial->bands[BEFORE] = moved.bands[BEFORE];
    trial->bands[AFTER] = moved.bands[AFTER];
    return found;
}

bool trial_find_collision(Trial *trial)
{
    const Readings *readings = trial->readings;
    if (readings->count < LEAST_FITTED + 1 ||
        readings->time[0] == readings->time[readings->count - 1]) {
        return false;
    }
    if (trial_has_force(trial)) {
        return pulse_find(readings, trial->bands);
    }
    if (readings->are_velocities) {
        return find_by_velocities(trial);
    }
    const KinkSearch search = begin_search(trial);
    Kink kink = choose_kink(&search);
    if (kink.score == 0) {
        return false;
    }
    /* The score has a broad peak, but the lines cross sharply. */
    for (int round = 0; round < 3; round++) {
        for (Phase phase = BEFORE; phase <= AFTER; phase++) {
            const Band band = round < 2 ? get_band(kink.time, phase, search.gap, search.width)
                                        : place_band(&search, &kink, phase);
            trial->bands[phase] = reach_readings(&search, band, phase);
        }
        kink.time = fit_contact_time(trial);
    }
    return true;
}

/* The greatest power of ten, from 0.1 to 0.0001, of which every time is a multiple; or 0. */
static double find_rounding(const Readings *readings)
{
    int decimals = 1;
    double scale = 10;
    for (size_t i = 0; i < readings->count && decimals <= 4;) {
        if (fabs(remainder(readings->time[i] * scale, 1)) < 1e-4) {
            i++;
        } else {
            decimals++;
            scale *= 10;
        }
    }
    return decimals <= 4 ? 1 / scale : 0;
}

void readings_unround_times(Readings *readings)
{
    enum { FIRST_FRAMES = 8 }; /* which are taken to have none missing */
    const double rounding = find_rounding(readings);
    if (rounding == 0 || readings->count <= FIRST_FRAMES) {
        return;
    }
    /* Each reading gets its frame's number from a running fit of time against that number. */
    double *time = readings->time;
    g_autofree double *frames = g_new0(double, readings->count);
    double mean_frame = 0, mean_time = time[0], spread = 0, together = 0, step = 0;
    for (size_t i = 1; i < readings->count; i++) {
        frames[i] = frames[i - 1] + 1;
        const double late = time[i] - mean_time - step * (frames[i] - mean_frame);
        frames[i] +=
            i >= FIRST_FRAMES && step > 0 && late > 0.6 * rounding ? round(late / step) : 0;
        const double ahead = frames[i] - mean_frame;
        mean_frame += ahead / (double)(i + 1);
        mean_time += (time[i] - mean_time) / (double)(i + 1);
        spread += ahead * (frames[i] - mean_frame);
        together += ahead * (time[i] - mean_time);
        step = together / spread;
    }
    double worst = 0;
    for (size_t i = 0; i < readings->count; i++) {
        worst = fmax(worst, fabs(time[i] - mean_time - step * (frames[i] - mean_frame)));
    }
    for (size_t i = 0; i < readings->count && worst > 0.1 * rounding && worst < 0.6 * rounding;
         i++) {
        time[i] = round((mean_time + step * (frames[i] - mean_frame)) * 1e6) / 1e6 + 0.0;
    }
}
