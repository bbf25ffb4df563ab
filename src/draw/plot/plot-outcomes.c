#include "draw/plot/plot.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    double sign; /* of the part along the normal; 0 for the speed */
} PlottedSpeed;

/* The aim turns the line of centres itself, and a sticking takes no notice of it, so there the
 * speeds say more than the parts along it. */
static PlottedSpeed choose_reading(const Working *working, WhatIf what_if, Parameter parameter)
{
    const Contact *contact = working->collision->contacts;
    if (parameter != PARAMETER_AIM && working_is_on_a_line(working) &&
        what_if.setting[PARAMETER_AIM] == what_if_of(working).setting[PARAMETER_AIM]) {
        return (PlottedSpeed){_("Velocity after, m/s"),
                              copysign(1, vec2_dot(contact->normal, working->positive))};
    }
    return parameter == PARAMETER_AIM || what_if.stick || contact->law == LAW_EXPLODE
               ? (PlottedSpeed){_("Speed after, m/s"), 0}
               : (PlottedSpeed){_("Normal part after, m/s"), 1};
}

static double get_value(const Outcome *outcome, PlottedSpeed reading, uint32_t ball)
{
    return reading.sign == 0 ? outcome->speed[ball] : reading.sign * outcome->normal_part[ball];
}

static Axis get_slider_axis(Parameter parameter, Style style)
{
    static const double SETTINGS[PARAMETER_COUNT][5] = {
        [PARAMETER_MASS_RATIO] = {0.01, 0.1, 1, 10, 100},
        [PARAMETER_RESTITUTION] = {0, 0.25, 0.5, 0.75, 1},
        [PARAMETER_AIM] = {-60, -30, 0, 30, 60}};
    Axis axis = {.low = 0, .high = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS[parameter]); i++) {
        axis_add_tick(&axis, parameter_position_of(parameter, SETTINGS[parameter][i]),
                      SETTINGS[parameter][i], style);
    }
    return axis;
}

static char *dup_description(const Plot *plot, Style style)
{
    GString *words = g_string_new(NULL);
    /* Translators: the titles of a plot's two axes. */
    g_string_printf(words, _("A plot of “%s” against “%s”."), plot->title, plot->x_title);
    for (guint i = 0; i < plot->marks->len; i++) {
        const PlotMark *mark = &g_array_index(plot->marks, PlotMark, i);
        for (guint j = 0; j < plot->series->len; j++) {
            g_autofree char *value = digits_to_text(mark->y[j], style);
            g_string_append_c(words, ' ');
            /* Translators: a marked place such as "equal masses", a ball, and its velocity. */
            g_string_append_printf(words, _("At “%s”, %s has %s m/s."), mark->name,
                                   g_array_index(plot->series, Series, j).name, value);
        }
    }
    return g_string_free(words, FALSE);
}

Plot *plot_new_outcomes(const Working *working, WhatIf what_if, Parameter parameter)
{
    const Sweep sweep = what_if_sweep(working, what_if, parameter);
    const PlottedSpeed reading = choose_reading(working, what_if, parameter);
    Plot *plot = plot_new(reading.title, parameter_get_label(parameter));
    for (uint32_t ball = 0; ball < working->collision->ball_count; ball++) {
        const uint32_t number = working->collision->balls[ball].ball + 1;
        g_autofree char *name =
            working_dup_body_name(working->collision, working->names, number - 1, AS_TITLE);
        Series *series = plot_add_series(plot, name, quantity_id(QUANTITY_VELOCITY, number, true),
                                         ball == 0 ? DASH_NONE : DASH_SHORT);
        for (int i = 0; i < SWEEP_SAMPLES; i++) {
            series_add_point(series, i / (SWEEP_SAMPLES - 1.0),
                             get_value(&sweep.samples[i], reading, ball));
        }
    }
    for (size_t i = 0; i < sweep.landmark_count; i++) {
        const Landmark *landmark = &sweep.landmarks[i];
        const PlotMark mark = {
            g_strdup(landmark->label),
            landmark->position,
            {get_value(&landmark->outcome, reading, 0), get_value(&landmark->outcome, reading, 1)}};
        g_array_append_val(plot->marks, mark);
    }
    /* The room at the top is for the names of the marks. */
    const Vec2 range = plot_get_range(plot);
    const double spare = 0.08 * (range.y - range.x);
    plot->x = get_slider_axis(parameter, working->style);
    plot->y = axis_new(range.x < 0 ? range.x - spare : 0, range.y + 3 * spare, working->style);
    plot->cursor = parameter_reaches(parameter, what_if.setting[parameter])
                       ? parameter_position_of(parameter, what_if.setting[parameter])
                       : NAN;
    plot->description = dup_description(plot, working->style);
    return plot;
}
