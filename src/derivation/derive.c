#include "derivation/derive.h"

#include "derivation/momentum-working.h"
#include "steps/steps.h"

#include <float.h>

/* The share of a speed or a radius that is put down to rounding in the run so far. Each collision
 * of balls magnifies it, so that by the second a vertical line of centres can lean by 1e-13. */
#define FIRST_DRIFT (16 * DBL_EPSILON)
#define LATER_DRIFT 2e-11

static WorkingKind kind_of(const Collision *collision, uint64_t rounds)
{
    if (rounds > 1) {
        return WORKING_COLLAPSE;
    }
    if (collision->contact_count > 1) {
        return WORKING_SEVERAL;
    }
    return collision_joins_balls(collision) ? WORKING_PAIR : WORKING_WALL;
}

static Working *new_unheaded(const Collision *collision, BallNames *names, uint64_t number,
                             uint64_t rounds, Style style, Brief brief, double contact_time)
{
    Working *working = working_begin(collision_copy(collision), names, kind_of(collision, rounds),
                                     number == 1 ? FIRST_DRIFT : LATER_DRIFT, style);
    working->number = number;
    working->brief = working_has_one_contact(working) ? brief : (Brief){0};
    if (working->kind == WORKING_COLLAPSE) {
        steps_write_collapse(working, rounds);
    } else if (working->kind == WORKING_SEVERAL) {
        steps_write_several(working);
    } else if (!working_write_by_momentum(working, contact_time)) {
        working->brief = (Brief){0};
        steps_write_contact(working);
        steps_write_solution(working);
    }
    return working;
}

Working *working_new(const Collision *collision, uint64_t number, uint64_t rounds, Style style)
{
    Working *working = new_unheaded(collision, NULL, number, rounds, style, (Brief){0}, 0);
    working->heading = working_dup_heading(collision, NULL, number, rounds);
    return working;
}

Working *working_new_for_entry(const Entry *entry, const Collision *seen, BallNames *names,
                               Style style, Brief brief, double contact_time)
{
    Working *working =
        new_unheaded(seen, names, entry->number, entry->rounds, style, brief, contact_time);
    working->heading = working_dup_entry_heading(entry, names);
    return working;
}
