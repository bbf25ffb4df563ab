#include "derivation/inside/inside.h"

#include "formula/digits/digits.h"
#include "formula/typed/number.h"

#include <glib/gi18n.h>

#define USUAL_SQUASH 0.1 /* of the smaller radius */

bool inside_applies(const Working *working)
{
    return working->kind != WORKING_COLLAPSE && spring_applies(working->collision);
}

static double choose_contact_time(const Collision *collision)
{
    const double radius =
        fmin(collision->balls[0].radius, collision->balls[collision->ball_count - 1].radius);
    return number_round_step(USUAL_SQUASH * radius / spring_of(collision, 1).squash);
}

Inside inside_begin(const Working *working, double contact_time)
{
    const double time = contact_time > 0 ? contact_time : choose_contact_time(working->collision);
    const ImpactStage first = inside_find_stage(working, -1, true);
    return (Inside){.contact_time = time, .first_time = time, .progress = first, .from = first};
}

Spring inside_get_spring(const Working *working, double contact_time, double *way)
{
    Spring spring = spring_of(working->collision, contact_time);
    *way = vec2_dot(spring.axis, working->positive) < 0 ? -1 : 1;
    spring.common_velocity *= *way;
    for (uint32_t i = 0; i < spring.body_count; i++) {
        spring.before[i] *= *way;
        spring.after[i] *= *way;
    }
    return spring;
}

bool inside_has_stage(const Working *working, ImpactStage stage)
{
    const Spring spring = spring_of(working->collision, 1);
    return stage < IMPACT_DEEPEST ? spring.law != LAW_EXPLODE
                                  : stage != IMPACT_SPRING_BACK || spring.parting_speed > 0;
}

ImpactStage inside_get_stage(const Working *working, double progress)
{
    if (progress < IMPACT_DEEPEST) {
        return progress > IMPACT_TOUCH ? IMPACT_SQUASH : IMPACT_TOUCH;
    }
    if (progress == IMPACT_DEEPEST) {
        return IMPACT_DEEPEST;
    }
    return progress < IMPACT_PART && inside_has_stage(working, IMPACT_SPRING_BACK)
               ? IMPACT_SPRING_BACK
               : IMPACT_PART;
}

ImpactStage inside_find_stage(const Working *working, double progress, bool forwards)
{
    for (int i = 0; i < IMPACT_STAGE_COUNT; i++) {
        const ImpactStage stage = forwards ? i : IMPACT_PART - i;
        if ((forwards ? stage > progress : stage < progress) && inside_has_stage(working, stage)) {
            return stage;
        }
    }
    return IMPACT_STAGE_COUNT;
}

const char *inside_get_label(const Working *working, ImpactStage stage)
{
    const bool explodes = working->collision->contacts->law == LAW_EXPLODE;
    switch (stage) {
    case IMPACT_TOUCH:
        return C_("impact", "Touch");
    case IMPACT_SQUASH:
        return C_("impact", "Squash");
    case IMPACT_DEEPEST:
        return explodes ? C_("impact", "Release") : C_("impact", "Deepest");
    case IMPACT_SPRING_BACK:
        return explodes ? C_("impact", "Push") : C_("impact", "Spring back");
    default:
        return inside_has_stage(working, IMPACT_SPRING_BACK) ? C_("impact", "Part")
                                                             : C_("impact", "Stay");
    }
}

const char *inside_get_time_unit(double contact_time, double *seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } UNITS[] = {{"s", 1}, {"ms", 1e-3}, {"µs", 1e-6}, {"ns", 1e-9}};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(UNITS) && contact_time < UNITS[i].seconds) {
        i++;
    }
    *seconds = UNITS[i].seconds;
    return UNITS[i].name;
}

char *inside_dup_time(double time, double contact_time, Style style)
{
    double seconds = 1;
    const char *unit = inside_get_time_unit(contact_time, &seconds);
    g_autofree char *number = digits_to_text(number_tidy(time / seconds), style);
    return g_strdup_printf("%s %s", number, unit);
}

const char *inside_get_caveat(const Style *style)
{
    if (!style_has_met(style, IDEA_FORCE)) {
        return _("The shape of the force curve is a model.");
    }
    return _("The shape of the force curve is a model. Its area is not: that is the impulse, "
             "whatever the shape and the contact time.");
}
