#include "derivation/what-if/what-if.h"

#include "derivation/momentum-working.h"
#include "formula/digits/digits.h"
#include "physics/impact/impact.h"
#include "steps/methods.h"
#include "steps/steps.h"

#include <glib/gi18n.h>

#define RATIO_DECADES 2.0
#define WIDEST_AIM 89.0 /* at 90° the balls only graze */
#define ENDLESS_RATIO 1e30

typedef struct {
    const char *label;
    struct {
        double setting;
        const char *label;
    } landmarks[MOST_LANDMARKS];
} ParameterFacts;

static const ParameterFacts PARAMETERS[PARAMETER_COUNT] = {
    {N_("Mass ratio"),
     {{1 / ENDLESS_RATIO, N_("Very light")},
      {1, N_("Equal masses")},
      {ENDLESS_RATIO, N_("Very heavy")}}},
    {N_("Restitution"), {{0, N_("No rebound")}, {1, N_("Elastic")}}},
    {N_("Aim"), {{-WIDEST_AIM, N_("Graze")}, {0, N_("Head-on")}, {WIDEST_AIM, N_("Graze")}}},
};

bool what_if_has_parameter(const Working *working, Parameter parameter)
{
    if (parameter == PARAMETER_RESTITUTION && !style_has_met(&working->style, IDEA_RESTITUTION)) {
        return false;
    }
    if (working->collision->contacts->law == LAW_EXPLODE) {
        return parameter == PARAMETER_MASS_RATIO;
    }
    return working->kind == WORKING_PAIR ||
           (working->kind == WORKING_WALL && parameter != PARAMETER_MASS_RATIO);
}

bool what_if_can_stick(const Working *working)
{
    return working->kind == WORKING_PAIR && working->collision->contacts->law != LAW_EXPLODE;
}

const char *what_if_get_remark(const Working *working, WhatIf what_if)
{
    if (what_if.stick) {
        return _("The balls stick, so the restitution plays no part and the aim does not change "
                 "the outcome.");
    }
    return what_if_can_stick(working) && what_if.setting[PARAMETER_RESTITUTION] == 0
               ? _("With <i>e</i> = 0 the balls do not rebound, but they are not stuck. "
                   "Choose “Stick together” to join them.")
               : NULL;
}

const char *parameter_get_label(Parameter parameter)
{
    return _(PARAMETERS[parameter].label);
}

char *parameter_dup_explanation(const Working *working, Parameter parameter)
{
    const Collision *collision = working->collision;
    g_autofree char *first =
        working_dup_body_name(collision, working->names, collision->balls[0].ball, IN_SENTENCE);
    if (working->kind == WORKING_WALL) {
        return g_strdup_printf(
            parameter == PARAMETER_AIM
                ? _("The angle between %s’s path and the wall’s normal: 0° is square on.")
                : _("How fast %s leaves the wall, over how fast it closed on it."),
            first);
    }
    if (parameter == PARAMETER_RESTITUTION) {
        g_autofree char *pair = working_dup_pair_names(working, collision->contacts, IN_SENTENCE);
        /* Translators: %s is a pair such as "balls 1 and 2". */
        return g_strdup_printf(_("How fast %s part, over how fast they closed."), pair);
    }
    g_autofree char *second =
        working_dup_body_name(collision, working->names, collision->balls[1].ball, IN_SENTENCE);
    return g_strdup_printf(parameter == PARAMETER_MASS_RATIO
                               ? _("The mass of %s over that of %s.")
                               : _("The angle between %s’s approach to %s and the line of "
                                   "centres: 0° is head-on."),
                           first, second);
}

static Vec2 closing_velocity(const Collision *collision)
{
    const Participant *balls = collision->balls;
    return collision->ball_count > 1 ? vec2_sub(balls[0].before, balls[1].before) : balls[0].before;
}

char *what_if_dup_text(WhatIf what_if, Parameter parameter, Style style)
{
    if (what_if.stick && parameter == PARAMETER_RESTITUTION) {
        /* Translators: in place of a restitution, where the balls stick together. */
        return g_strdup(C_("restitution", "stuck"));
    }
    style.digits = 3;
    g_autofree char *number = digits_to_text(what_if.setting[parameter], style);
    return g_strconcat(number,
                       parameter == PARAMETER_AIM          ? "°"
                       : parameter == PARAMETER_MASS_RATIO ? " : 1"
                                                           : "",
                       NULL);
}

GPtrArray *what_if_list_lines(const Working *working)
{
    if (working->by_momentum) {
        return steps_dup_outcome_lines(working, law_get_form(working->builder));
    }
    const Step *step = &working->steps[STEP_EXCHANGE];
    GPtrArray *lines = g_ptr_array_new();
    uint32_t last_ball = 0;
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        for (guint j = 0; j < section->lines->len; j++) {
            Line *line = g_ptr_array_index(section->lines, j);
            if (line->subject.kind == QUANTITY_NORMAL_PART && line->subject.ball > last_ball) {
                g_ptr_array_add(lines, line);
                last_ball = line->subject.ball;
            }
        }
    }
    return lines;
}

WhatIf what_if_of(const Working *working)
{
    const Collision *collision = working->collision;
    const Vec2 closing = closing_velocity(collision), normal = collision->contacts->normal;
    return (WhatIf){{
                        [PARAMETER_MASS_RATIO] = collision->balls[0].mass /
                                                 collision->balls[collision->ball_count > 1].mass,
                        [PARAMETER_RESTITUTION] = collision->contacts->restitution,
                        [PARAMETER_AIM] = vec2_degrees(
                            vec2(vec2_dot(closing, normal), vec2_cross(closing, normal))),
                    },
                    .stick = collision->contacts->law == LAW_STICK};
}

static void aim(Collision *collision, double degrees)
{
    Participant *balls = collision->balls;
    Contact *contact = collision->contacts;
    if (collision->ball_count == 1) {
        balls[0].before =
            vec2_polar(vec2_length(balls[0].before), vec2_degrees(contact->normal) - degrees);
        return;
    }
    contact->normal = vec2_polar(1, vec2_degrees(closing_velocity(collision)) + degrees);
    const Vec2 old = balls[1].position;
    balls[1].position =
        vec2_along(balls[0].position, contact->normal, vec2_distance(balls[0].position, old));
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        Rider *rider = &collision->riders[i];
        if (rider->carrier == balls[1].ball) {
            rider->position = vec2_add(rider->position, vec2_sub(balls[1].position, old));
        }
    }
}

/* A parameter that has not been turned changes nothing, not even by rounding. */
static Collision *dup_changed(const Working *working, WhatIf what_if)
{
    const WhatIf original = what_if_of(working);
    const double *setting = what_if.setting;
    Collision *collision = collision_copy(working->collision);
    if (collision->ball_count > 1 &&
        setting[PARAMETER_MASS_RATIO] != original.setting[PARAMETER_MASS_RATIO]) {
        collision->balls[0].mass = setting[PARAMETER_MASS_RATIO] * collision->balls[1].mass;
    }
    if (setting[PARAMETER_RESTITUTION] != original.setting[PARAMETER_RESTITUTION]) {
        collision->contacts->restitution = setting[PARAMETER_RESTITUTION];
        collision->settling = false;
    }
    if (setting[PARAMETER_AIM] != original.setting[PARAMETER_AIM]) {
        aim(collision, setting[PARAMETER_AIM]);
    }
    if (what_if.stick != original.stick) {
        collision->contacts->law = what_if.stick ? LAW_STICK : LAW_BOUNCE;
        collision->settling = false;
    }
    return collision;
}

Working *what_if_new_working(const Working *working, WhatIf what_if)
{
    /* The six steps do not give way to another figure as the aim passes through head on. */
    Style style = working->style;
    style.on_a_line = working_is_on_a_line(working);
    Working *changed = working_begin(dup_changed(working, what_if), working->names, working->kind,
                                     working->builder->drift, style);
    changed->number = working->number;
    changed->from_problem = working->from_problem;
    changed->heading =
        working->from_problem
            ? g_strdup(working->heading)
            : working_dup_heading(changed->collision, working->names, working->number, 1);
    if (working_write_by_momentum(changed, 0)) {
        return changed;
    }
    if (working->from_problem) {
        steps_write_givens(changed, vec2_degrees(changed->collision->contacts->normal));
    } else {
        steps_write_contact(changed);
    }
    steps_write_solution(changed);
    return changed;
}

static double exact_setting_at(Parameter parameter, double position)
{
    const double swing = 2 * position - 1;
    return parameter == PARAMETER_MASS_RATIO ? pow(10, RATIO_DECADES * swing)
           : parameter == PARAMETER_AIM      ? WIDEST_AIM * swing
                                             : position;
}

double parameter_setting_at(Parameter parameter, double position)
{
    const double setting = exact_setting_at(parameter, position);
    return parameter == PARAMETER_MASS_RATIO ? digits_round(setting, 2)
           : parameter == PARAMETER_AIM      ? round(setting) + 0.0
                                             : round(100 * setting) / 100;
}

double parameter_position_of(Parameter parameter, double setting)
{
    const double position = parameter == PARAMETER_MASS_RATIO
                                ? (log10(setting) / RATIO_DECADES + 1) / 2
                            : parameter == PARAMETER_AIM ? (setting / WIDEST_AIM + 1) / 2
                                                         : setting;
    return CLAMP(position, 0, 1);
}

bool parameter_reaches(Parameter parameter, double setting)
{
    return setting >= parameter_setting_at(parameter, 0) &&
           setting <= parameter_setting_at(parameter, 1);
}

Collision *what_if_dup_collision(const Working *working, WhatIf what_if)
{
    Collision *collision = dup_changed(working, what_if);
    (collision->contacts->law == LAW_BOUNCE ? vector_solve : impact_of_one)(collision);
    return collision;
}

static Outcome outcome_at(const Working *working, WhatIf what_if, Parameter parameter,
                          double setting)
{
    what_if.setting[parameter] = setting;
    what_if.stick = what_if.stick && parameter != PARAMETER_RESTITUTION;
    g_autoptr(Collision) collision = what_if_dup_collision(working, what_if);
    return outcome_of(collision);
}

Sweep what_if_sweep(const Working *working, WhatIf what_if, Parameter parameter)
{
    Sweep sweep = {0};
    for (int i = 0; i < SWEEP_SAMPLES; i++) {
        sweep.samples[i] = outcome_at(working, what_if, parameter,
                                      exact_setting_at(parameter, i / (SWEEP_SAMPLES - 1.0)));
    }
    for (size_t i = 0; i < MOST_LANDMARKS && PARAMETERS[parameter].landmarks[i].label != NULL;
         i++) {
        const double setting = PARAMETERS[parameter].landmarks[i].setting;
        /* The lighter a piece, the faster an explosion throws it, so there is no limit to mark. */
        if (working->collision->contacts->law == LAW_EXPLODE && setting != 1) {
            continue;
        }
        sweep.landmarks[sweep.landmark_count++] = (Landmark){
            .position = parameter_position_of(parameter, setting),
            .label = _(PARAMETERS[parameter].landmarks[i].label),
            .outcome = outcome_at(working, what_if, parameter, setting),
        };
    }
    return sweep;
}
