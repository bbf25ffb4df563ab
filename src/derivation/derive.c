#include "derivation/derive.h"

#include "derivation/inside/inside.h"
#include "derivation/momentum-working.h"
#include "steps/steps.h"

#include <float.h>
#include <glib/gi18n.h>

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

/* A class that lacks a law which the outcome rests on is told enough of the outcome instead. */
static Brief fit_brief(Brief brief, const Working *working)
{
    const Contact *contact = working->collision->contacts;
    const bool is_pair = working->kind == WORKING_PAIR;
    const Idea second_law = contact->law == LAW_EXPLODE || (is_pair && contact->restitution == 1)
                                ? IDEA_ENERGY
                                : IDEA_RESTITUTION;
    if (!inside_applies(working)) {
        brief.sought &= ~(unsigned)SOUGHT_FORCE;
    }
    if (is_pair && brief.unmet & IDEA_CONSERVATION) {
        brief.given = TOLD_FIRST_AFTER | TOLD_SECOND_AFTER;
    } else if (contact->law != LAW_STICK && brief.unmet & second_law &&
               (brief.given == 0 || !is_pair)) {
        brief.given = TOLD_FIRST_AFTER;
    }
    return brief;
}

/* The steps find the velocities. What else the brief asks for ends their check. */
static void write_sought(Working *working, double contact_time)
{
    WorkingBuilder *builder = working->builder;
    const unsigned sought = working->brief.sought;
    if (sought == 0) {
        return;
    }
    outline_section(builder, "%s", C_("to a problem", "Answer"));
    FOR_EACH_BALL (builder) {
        if (sought & SOUGHT_MOMENTUM) {
            builder_state_together(builder, "p# p#'");
        }
        if (sought & SOUGHT_IMPULSE) {
            builder_derive(builder, "J# = m# (v#' - v#)");
        }
    }
    if (sought & SOUGHT_FORCE) {
        builder_give(builder, "Δt", amount_given(amount_scalar(contact_time, 0)));
        builder_derive(builder, "F = J/Δt");
    }
    if (sought & SOUGHT_ENERGY) {
        builder_state(builder, "Elost");
    }
}

static void write_one_contact(Working *working, Brief brief, double contact_time)
{
    working->brief = fit_brief(brief, working);
    const double time =
        working->brief.sought & SOUGHT_FORCE ? inside_begin(working, contact_time).contact_time : 0;
    if (!working_write_by_momentum(working, time)) {
        working->brief.given = 0;
        steps_write_contact(working);
        steps_write_solution(working);
        write_sought(working, time);
    }
}

Working *working_new_for_entry(const Entry *entry, const Collision *seen, BallNames *names,
                               Style style, Brief brief, double contact_time)
{
    Working *working = working_begin(collision_copy(seen), names, kind_of(seen, entry->rounds),
                                     entry->number == 1 ? FIRST_DRIFT : LATER_DRIFT, style);
    working->number = entry->number;
    working->heading = working_dup_entry_heading(entry, names);
    if (working_has_one_contact(working)) {
        write_one_contact(working, brief, contact_time);
        return working;
    }
    if (working->kind == WORKING_COLLAPSE) {
        steps_write_collapse(working, entry->rounds);
    } else {
        steps_write_several(working);
    }
    /* There is no first or second body to be told of, and no one force to find. */
    working->brief.sought = brief.sought & ~(unsigned)SOUGHT_FORCE;
    write_sought(working, 0);
    return working;
}
