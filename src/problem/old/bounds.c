/* How far a fact could have gone, for a problem that asks the impossible. A quantity that is not
 * known is NAN here, so that every comparison with it fails. */
#include "problem/old/attempt.h"
#include "problem/old/words.h"

#include <glib/gi18n.h>

static double measure(Model *model, const Trail *trail, const char *source)
{
    return old_trail_measure(model, trail, source, (Slot){0});
}

static Vec2 velocity_before(Model *model, const Trail *trail, unsigned body)
{
    const double x = old_trail_measure(model, trail, "v#_", (Slot){.body = body});
    return vec2(x, model->reading.on_a_line
                       ? 0
                       : old_trail_measure(model, trail, "v#y", (Slot){.body = body}));
}

/* The share of the relative velocity that this ball's own can lose: m₂/(m₁ + m₂) for ball 1. */
static double share_of(Model *model, const Trail *trail, unsigned body)
{
    return model_is(model, IF_ALONE)
               ? 1
               : measure(model, trail, body == 0 ? "m2/(m1 + m2)" : "m1/(m1 + m2)");
}

/* Only the energy of the closing motion, ½μw², can be lost. */
static const char *bound_energy(Model *model, const Trail *trail)
{
    const double closing =
        model_is(model, IF_NORMAL_GIVEN)
            ? measure(model, trail, "w")
            : vec2_distance(velocity_before(model, trail, 0), velocity_before(model, trail, 1));
    const double most =
        measure(model, trail, "½ m1") * share_of(model, trail, 0) * closing * closing;
    if (model->facts->list[FACT_ENERGY_LOST].state != FACT_GIVEN || model_is(model, IF_CROWD) ||
        !(measure(model, trail, "Elost") > most)) {
        return NULL;
    }
    return words_printf(model,
                        _("At most %s J can be lost, which is %s %% of the kinetic energy. That "
                          "is when the bodies do not part at all."),
                        words_for_number(model, most),
                        words_for_number(model, 100 * most / measure(model, trail, "E")));
}

/* As the normal turns, a ball's velocity after goes round a circle through its velocity before. */
static const char *bound_by_circle(Model *model, const Trail *trail, unsigned body)
{
    const Vec2 own = velocity_before(model, trail, body);
    const Vec2 relative = vec2_sub(velocity_before(model, trail, 1 - body), own);
    const double reach = measure(model, trail, "½ (1 + e)") * share_of(model, trail, body);
    const Vec2 centre = vec2_along(own, relative, reach);
    const double radius = reach * vec2_length(relative), distance = vec2_length(centre);
    const double widest = asin(fmin(radius / distance, 1)) * 180 / G_PI;
    const double angle = old_trail_measure(model, trail, "φ#'", (Slot){.body = body});
    const double speed = old_trail_measure(model, trail, "V#'", (Slot){.body = body});

    if ((model->velocity[body][1] & IF_BY_ANGLE) && radius <= distance * (1 + 1e-12) &&
        fabs(remainder(angle - vec2_degrees(centre), 360)) >= widest) {
        /* Where the circle goes through 0, the ball would be at rest at the widest angle. */
        return words_printf(model,
                            radius >= distance * (1 - 1e-12)
                                ? _("Ball %u cannot leave in that direction. The angle must be "
                                    "less than %s° to either side of %s°.")
                                : _("Ball %u cannot leave in that direction. The widest angle is "
                                    "%s° to either side of %s°."),
                            body + 1, words_for_number(model, widest),
                            words_for_number(model, vec2_degrees(centre)));
    }
    if ((model->velocity[body][1] & IF_SPEED_GIVEN) &&
        fabs(speed - fmax(distance, radius)) > fmin(distance, radius)) {
        return words_printf(model, _("Ball %u can leave only at a speed from %s to %s m/s."),
                            body + 1, words_for_number(model, fabs(distance - radius)),
                            words_for_number(model, distance + radius));
    }
    return NULL;
}

/* A ball keeps its tangent part, and so stays on that side of the normal. */
static const char *bound_by_tangent(Model *model, const Trail *trail, unsigned body)
{
    const double tangent = old_trail_measure(model, trail, "v#t", (Slot){.body = body});
    const double across = old_trail_measure(model, trail, "sin (φ#' - θ)", (Slot){.body = body});
    const double normal = measure(model, trail, "θ");
    if (!(model->velocity[body][1] & IF_BY_ANGLE)) {
        return NULL;
    }
    if (tangent == 0 && fabs(across) > 0 &&
        old_trail_measure(model, trail, "V#'", (Slot){.body = body}) == 0) {
        return words_printf(model,
                            _("Ball %u has no velocity along the tangent, so it can leave only "
                              "along the normal, at %s°."),
                            body + 1, words_for_number(model, normal));
    }
    const double from = tangent > 0 ? normal : normal - 180;
    return tangent != 0 && tangent * across <= 0
               ? words_printf(model,
                              _("Ball %u keeps its velocity along the tangent, so it must leave "
                                "at an angle between %s° and %s°."),
                              body + 1, words_for_number(model, from),
                              words_for_number(model, from + 180))
               : NULL;
}

/* Across the total momentum, the two momenta after must cancel. */
static const char *bound_by_momentum(Model *model, const Trail *trail)
{
    if (!model_is(model, IF_PLANE | IF_PAIR) || model_is(model, IF_STICK) ||
        !(model->velocity[0][1] & model->velocity[1][1] & IF_BY_ANGLE)) {
        return NULL;
    }
    const Vec2 total = vec2(measure(model, trail, "Σ{m# v#x}"), measure(model, trail, "Σ{m# v#y}"));
    const Vec2 across = vec2_perpendicular(total);
    const double first = vec2_dot(vec2_polar(1, measure(model, trail, "φ1'")), across);
    const double second = vec2_dot(vec2_polar(1, measure(model, trail, "φ2'")), across);
    return first * second > 1e-12 * vec2_dot(total, total)
               ? words_printf(model,
                              _("The balls must leave on opposite sides of their total momentum, "
                                "which is at %s°."),
                              words_for_number(model, vec2_degrees(total)))
               : NULL;
}

const char *trail_find_bound(Model *model, const Trail *trail)
{
    const char *bound = bound_energy(model, trail);
    bound = bound != NULL ? bound : bound_by_momentum(model, trail);
    const bool is_oblique = model_is(model, IF_PLANE | IF_BOUNCE);
    for (unsigned body = 0; body < model->bodies && is_oblique && bound == NULL; body++) {
        if (model_is(model, IF_NORMAL_GIVEN)) {
            bound = bound_by_tangent(model, trail, body);
        } else if (trail_find(trail, old_model_find(model, "e", (Slot){0})) == NULL) {
            bound = bound_by_circle(model, trail, body);
        }
    }
    return bound;
}
