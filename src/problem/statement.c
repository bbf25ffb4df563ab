#include "problem/statement.h"

#include <glib/gi18n.h>

char *statement_dup_label(const Facts *facts, FactId id)
{
    const bool is_shared = (id == FACT_BEFORE && facts->kind == PROBLEM_EXPLODE) ||
                           (id == FACT_AFTER && facts->kind == PROBLEM_STICK);
    if (id >= FACT_NORMAL || (is_shared && facts_count_bodies(facts) > 1)) {
        return g_strdup(fact_get_label(id));
    }
    g_autofree char *name = facts_dup_name(facts, id % MAX_BODIES);
    /* Translators: %s is a body's name, such as "Ball 1" or "Bullet". */
    return g_strdup_printf(id < FACT_BEFORE  ? _("Mass of %s")
                           : id < FACT_AFTER ? _("Velocity of %s before")
                                             : _("Velocity of %s after"),
                           name);
}

static bool leaves_line(const Facts *facts, FactId id)
{
    const OldFact *fact = &facts->list[id];
    const TypedNumber part = fact->typed.part[fact_is_velocity(id)];
    const bool is_angle = id == FACT_NORMAL || id == FACT_DEFLECTION || id == FACT_DEFLECTION_2 ||
                          fact->typed.form == VECTOR_POLAR;
    if (fact->state == FACT_BLANK || !(is_angle || fact_is_velocity(id))) {
        return fact->push.y != 0;
    }
    return part.unknown || (is_angle ? fmod(part.value, 180) : part.value) != 0;
}

bool statement_is_in_plane(const Facts *facts)
{
    bool in_plane = facts->in_plane;
    for (FactId id = 0; id < FACT_COUNT; id++) {
        in_plane |= facts_apply(facts, id) && leaves_line(facts, id);
    }
    return in_plane;
}
