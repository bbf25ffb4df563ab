#include "export/web/try-it.h"

#include "base/printable.h"
#include "derivation/what-if/what-if.h"
#include "export/web/motion.h"
#include "export/web/page-html.h"
#include "export/web/svg.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MOST_SETTINGS = 14 };

/* The cells of an outcome's row. A ball has BALL_SLOTS of them, after those of the whole. */
enum { SLOT_MOMENTUM, SLOT_ENERGY = SLOT_MOMENTUM + 2, SLOT_ANGLE = SLOT_ENERGY + 2, WHOLE_SLOTS };
enum { SLOT_TRACK, SLOT_MASS, SLOT_VELOCITY, BALL_SLOTS = SLOT_VELOCITY + 2 };

/* In pixels and seconds. */
static const Vec2 PLANE_SIZE = {480, 300}, LINE_SIZE = {480, 150};
static const double BOTH_RADII = 48, LEAST_RADIUS = 13, WALL_DISTANCE = 60, FASTEST = 80;
static const double APPROACH = 1.1, SHORTEST_PARTING = 0.3, LONGEST_PARTING = 1.5, ARROW = 0.7;

static const double STUCK = -1; /* in place of a restitution */

typedef struct {
    double at[MOST_SETTINGS];
    size_t count, own; /* `own` is the lesson's */
} Settings;

static const Settings USUAL[PARAMETER_COUNT] = {
    [PARAMETER_MASS_RATIO] = {{0.1, 0.2, 0.5, 1, 2, 3, 5, 10}, .count = 8},
    [PARAMETER_RESTITUTION] = {{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}, .count = 11},
    [PARAMETER_AIM] = {{-75, -60, -45, -30, -15, 0, 15, 30, 45, 60, 75}, .count = 11},
};

typedef struct {
    Html *html;
    const Working *working;
    Appearance appearance;
    Settings settings[PARAMETER_COUNT];
    Vec2 size;
    double radii[2];
    double scale; /* pixels a second for 1 m/s, the same in every outcome */
} TryIt;

static bool has_slider(const Working *working, Parameter parameter)
{
    return what_if_has_parameter(working, parameter) &&
           (parameter != PARAMETER_AIM || !working_is_on_a_line(working)) &&
           (parameter != PARAMETER_RESTITUTION || style_has_met(&working->style, IDEA_RESTITUTION));
}

bool try_it_is_possible(const Page *page)
{
    const Working *working = page->figure.working;
    bool any = false;
    for (Parameter parameter = 0; working != NULL && parameter < PARAMETER_COUNT; parameter++) {
        any |= has_slider(working, parameter);
    }
    return any && !working->collision->stepped && working->collision->contact_count == 1;
}

/* Returns its place. It takes that of a setting which would read the same. */
static size_t insert_setting(Settings *settings, double setting)
{
    size_t place = 0;
    while (place < settings->count && settings->at[place] < digits_round(setting, 3) - 1e-9) {
        place++;
    }
    if (place == settings->count || settings->at[place] > digits_round(setting, 3) + 1e-9) {
        memmove(settings->at + place + 1, settings->at + place,
                (settings->count++ - place) * sizeof(double));
    }
    settings->at[place] = setting;
    return place;
}

static Settings list_settings(const Working *working, Parameter parameter)
{
    const WhatIf own = what_if_of(working);
    const bool is_law = parameter == PARAMETER_RESTITUTION;
    Settings settings = has_slider(working, parameter) ? USUAL[parameter] : (Settings){0};
    /* On a line, to stick is the same as not to rebound. */
    if (is_law && has_slider(working, PARAMETER_AIM) && settings.count > 0 &&
        what_if_can_stick(working)) {
        insert_setting(&settings, STUCK);
    }
    settings.own = insert_setting(&settings, is_law && own.stick ? STUCK : own.setting[parameter]);
    return settings;
}

static WhatIf with_setting(WhatIf what_if, Parameter parameter, double setting)
{
    if (parameter == PARAMETER_RESTITUTION) {
        what_if.stick = setting == STUCK;
        setting = fmax(0, setting);
    }
    what_if.setting[parameter] = setting;
    return what_if;
}

static TryIt begin_try_it(Html *html, const Page *page)
{
    const Working *working = page->figure.working;
    const Collision *collision = working->collision;
    const Participant *first = collision->balls, *last = first + collision->ball_count - 1;
    const bool is_level = working_is_on_a_line(working) && working->positive.y == 0;
    const double radius = CLAMP(BOTH_RADII * first->radius / (first->radius + last->radius),
                                LEAST_RADIUS, BOTH_RADII - LEAST_RADIUS);
    double speed = fmax(vec2_length(first->before), vec2_length(last->before));
    if (collision->contacts->law == LAW_EXPLODE) {
        speed = fmax(speed, fmax(vec2_length(first->after), vec2_length(last->after)));
    }
    TryIt try_it = {html,
                    working,
                    web_get_appearance(page),
                    .size = is_level ? LINE_SIZE : PLANE_SIZE,
                    .radii = {radius, BOTH_RADII - radius},
                    .scale = speed > 0 ? (is_level ? 1.4 : 1) * FASTEST / speed : 1};
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        try_it.settings[parameter] = list_settings(working, parameter);
    }
    return try_it;
}

/* ---- One outcome ---- */

/* On the page, from its middle, as the balls touch. */
static Vec2 get_place(const TryIt *try_it, const Collision *collision, uint32_t ball)
{
    const double along = collision->ball_count == 1 ? WALL_DISTANCE - try_it->radii[0]
                         : ball == 0                ? -try_it->radii[0]
                                                    : try_it->radii[1];
    return vec2_scale(camera_flip(collision->contacts->normal), along);
}

static Vec2 to_page(const TryIt *try_it, Vec2 velocity)
{
    return vec2_scale(camera_flip(velocity), try_it->scale);
}

/* The balls stop before an arrow leaves the figure. */
static double get_parting_time(const TryIt *try_it, const Collision *collision)
{
    double time = LONGEST_PARTING;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Vec2 place = get_place(try_it, collision, i);
        const Vec2 velocity = to_page(try_it, collision->balls[i].after);
        const Vec2 room = vec2(try_it->size.x / 2 - fabs(place.x) - try_it->radii[i],
                               try_it->size.y / 2 - fabs(place.y) - try_it->radii[i]);
        time = fmin(time, 1 / fmax(fmax(fabs(velocity.x) / room.x, fabs(velocity.y) / room.y),
                                   1 / (LONGEST_PARTING + ARROW)) -
                              ARROW);
    }
    return fmax(time, SHORTEST_PARTING);
}

/* As motion.c writes one. */
static void add_track(const TryIt *try_it, const Collision *collision, uint32_t ball)
{
    Html *html = try_it->html;
    const Vec2 place = get_place(try_it, collision, ball);
    const Vec2 before = to_page(try_it, collision->balls[ball].before);
    const Vec2 after = to_page(try_it, collision->balls[ball].after);
    const double parting = get_parting_time(try_it, collision);
    g_string_append(html->body, "\t0");
    html_add_pair(html, vec2_along(place, before, -APPROACH), 0);
    html_add_pair(html, vec2_scale(before, ARROW), 0);
    g_string_append_printf(html->body, ",%ld", lround(1000 * APPROACH));
    html_add_pair(html, place, 0);
    html_add_pair(html, vec2_scale(after, ARROW), 0);
    g_string_append_printf(html->body, ",%ld", lround(1000 * (APPROACH + parting)));
    html_add_pair(html, vec2_along(place, after, parting), 0);
}

/* Takes over the text. */
static void add_cell(const TryIt *try_it, const char *separator, char *text)
{
    html_add(try_it->html, "%s%s", separator, text);
    g_free(text);
}

/* `size` is that of the terms that the vector is a sum of, whose rounding is not shown. */
static char *dup_vector(const TryIt *try_it, Vec2 vector, double size)
{
    return working_dup_vector_text(try_it->working, vec2_without_noise(vector, 1e-12 * size),
                                   try_it->working->style);
}

static void add_outcome(const TryIt *try_it, WhatIf what_if)
{
    const Style style = try_it->working->style;
    g_autoptr(Collision) collision = what_if_dup_collision(try_it->working, what_if);
    Vec2 momentum[2] = {0};
    double energy[2] = {0}, speeds = 0, momenta = 0;
    for (uint32_t i = 0; i < 2 * collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i / 2];
        const Vec2 velocity = i % 2 ? ball->after : ball->before;
        momentum[i % 2] = vec2_along(momentum[i % 2], velocity, ball->mass);
        energy[i % 2] += ball->mass * vec2_dot(velocity, velocity) / 2;
        speeds += vec2_length(velocity);
        momenta += ball->mass * vec2_length(velocity);
    }
    /* Rounding must not set apart totals that are the same. */
    if (vec2_distance(momentum[0], momentum[1]) <= 1e-12 * momenta) {
        momentum[1] = momentum[0];
    }
    energy[1] = fabs(energy[1] - energy[0]) <= 1e-12 * energy[0] ? energy[0] : energy[1];
    add_cell(try_it, "", dup_vector(try_it, momentum[0], momenta));
    add_cell(try_it, "\t", dup_vector(try_it, momentum[1], momenta));
    add_cell(try_it, "\t", digits_to_text(energy[0], style));
    add_cell(try_it, "\t", digits_to_text(energy[1] > 1e-20 * energy[0] ? energy[1] : 0, style));
    const double angle = outcome_of(collision).angle;
    add_cell(try_it, "\t", isnan(angle) ? g_strdup("—") : digits_to_text(angle, style));
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        add_track(try_it, collision, i);
        g_autofree char *mass = digits_to_text(ball->mass, style);
        add_cell(try_it, "\t", g_strdup_printf(_("%s kg"), mass));
        add_cell(try_it, "\t", dup_vector(try_it, ball->before, speeds));
        add_cell(try_it, "\t", dup_vector(try_it, ball->after, speeds));
    }
}

/* A row for each choice of the parameters from that one on. */
static void add_outcomes(const TryIt *try_it, WhatIf what_if, Parameter parameter)
{
    if (parameter == PARAMETER_COUNT) {
        add_outcome(try_it, what_if);
        return;
    }
    const Settings *settings = &try_it->settings[parameter];
    for (size_t i = 0; i < settings->count; i++) {
        g_string_append(try_it->html->body, i > 0 ? "\n" : "");
        add_outcomes(try_it, with_setting(what_if, parameter, settings->at[i]), parameter + 1);
    }
}

/* ---- The frame ---- */

static guint get_colour_class(const TryIt *try_it, uint32_t ball)
{
    const uint32_t number = try_it->working->collision->balls[ball].ball + 1;
    return html_get_quantity_class(try_it->html, quantity_id(QUANTITY_VELOCITY, number, false),
                                   try_it->appearance);
}

static void add_figure(const TryIt *try_it)
{
    Html *html = try_it->html;
    const Collision *collision = try_it->working->collision;
    svg_open(html, try_it->size, _("The balls are moving."));
    html_add(html, "<g transform=\"translate(%d %d)\">", (int)try_it->size.x / 2,
             (int)try_it->size.y / 2);
    if (collision->ball_count == 1) {
        html_add(html, "<path class=\"wall\" d=\"M%d-400v800h400v-800z\" transform=\"rotate(",
                 (int)WALL_DISTANCE);
        append_decimal(html->body, -vec2_degrees(collision->contacts->normal), 2);
        html_add(html, ")\"/>");
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const int radius = (int)lround(try_it->radii[i]), slots = WHOLE_SLOTS + (int)i * BALL_SLOTS;
        html_add(html,
                 "<g class=\"ball s%u\" data-track data-slot=\"%d\"><circle r=\"%d\"/><polyline/>"
                 "<path/><text y=\"%d\" data-slot=\"%d\"></text></g>",
                 get_colour_class(try_it, i), slots + SLOT_TRACK, radius,
                 i == 0 && collision->ball_count > 1 ? radius + 19 : -radius - 8,
                 slots + SLOT_MASS);
    }
    html_add(html, "</g></svg>");
}

static void add_slider(const TryIt *try_it, Parameter parameter)
{
    const Settings *settings = &try_it->settings[parameter];
    g_autofree char *explanation = parameter_dup_explanation(try_it->working, parameter);
    g_autofree char *printable = printable_dup_line(explanation);
    html_add(try_it->html,
             "<label title=\"%s\"><span>%s</span><input type=\"range\" aria-label=\"%s\" "
             "autocomplete=\"off\" max=\"%u\" value=\"%u\" data-labels=\"",
             printable, parameter_get_label(parameter), parameter_get_label(parameter),
             (guint)settings->count - 1, (guint)settings->own);
    for (size_t i = 0; i < settings->count; i++) {
        g_autofree char *text =
            what_if_dup_text(with_setting((WhatIf){0}, parameter, settings->at[i]), parameter,
                             try_it->working->style);
        html_add(try_it->html, "%s%s", i > 0 ? "\t" : "", text);
    }
    html_add(try_it->html, "\"><b></b></label>");
}

static void add_row(Html *html, const char *name, int before)
{
    html_add(html,
             "<th scope=\"row\">%s</th><td data-slot=\"%d\"></td><td data-slot=\"%d\"></td></tr>",
             name, before, before + 1);
}

static void add_table(const TryIt *try_it)
{
    Html *html = try_it->html;
    const Working *working = try_it->working;
    const Collision *collision = working->collision;
    html_add(html,
             "<div class=\"table\"><table><tr class=\"faint\"><td></td><th scope=\"col\">%s</th>"
             "<th scope=\"col\">%s</th></tr>",
             _("Before"), _("After"));
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        g_autofree char *name =
            working_dup_body_name(collision, working->names, collision->balls[i].ball, AS_TITLE);
        g_autofree char *printable = printable_dup_line(name);
        /* Translators: the heading of a ball's velocities. %s is its name. */
        g_autofree char *heading = g_strdup_printf(_("%s, m/s"), printable);
        html_add(html, "<tr class=\"s%u\">", get_colour_class(try_it, i));
        add_row(html, heading, WHOLE_SLOTS + (int)i * BALL_SLOTS + SLOT_VELOCITY);
    }
    html_add(html, "<tr class=\"ruled\">");
    add_row(html, _("Momentum, kg·m/s"), SLOT_MOMENTUM);
    if (style_has_met(&working->style, IDEA_ENERGY)) {
        html_add(html, "<tr>");
        add_row(html, _("Kinetic energy, J"), SLOT_ENERGY);
    }
    if (collision->ball_count > 1 && !working_is_on_a_line(working)) {
        html_add(html, "<tr><th scope=\"row\" colspan=\"2\">%s</th><td data-slot=\"%d\"></td></tr>",
                 _("Angle between the paths, °"), SLOT_ANGLE);
    }
    html_add(html, "</table></div>");
}

void html_add_try_it(Html *html, const Page *page)
{
    const TryIt try_it = begin_try_it(html, page);
    html_add(html, "<div class=\"frame try-it scripted\" data-outcomes=\"");
    add_outcomes(&try_it, what_if_of(try_it.working), 0);
    html_add(html, "\"><div class=\"side\"><div class=\"player\">");
    add_figure(&try_it);
    html_add_playback(html, (int)lround(1000 * (APPROACH + LONGEST_PARTING)));
    html_add(html,
             "</div><div class=\"working\"><h2 class=\"title\">%s</h2><div class=\"settings\">",
             _("Try It"));
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (try_it.settings[parameter].count > 1) {
            add_slider(&try_it, parameter);
        }
    }
    html_add(html, "</div>");
    add_table(&try_it);
    html_add(html, "</div></div></div>\n");
}
