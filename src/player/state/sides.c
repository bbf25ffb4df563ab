#include "player/state/sides.h"

#include "formula/digits/amount.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

const char *sides_get_engine_name(EngineKind engine)
{
    return engine == ENGINE_EXACT     ? _("Exact engine")
           : engine == ENGINE_OVERLAP ? _("Game engine that tests for overlap")
                                      : _("Game engine that looks a frame ahead");
}

static bool has_equal_masses(const World *world)
{
    for (uint32_t i = 1; i < world->ball_count; i++) {
        if (world->balls[i].mass != world->balls[0].mass) {
            return false;
        }
    }
    return true;
}

/* A lone ball has only the walls to bounce off. */
static double get_restitution(const World *world)
{
    return world->ball_count > 1 ? world->restitution : world->wall_restitution;
}

static bool is_elastic(const World *world)
{
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (world->pairs[i].restitution < 1) {
            return false;
        }
    }
    return get_restitution(world) == 1;
}

static const char *get_lone_title(const World *world, const World *other_side)
{
    const double mass = world->balls[0].mass, other = other_side->balls[0].mass;
    if (other_side->ball_count > 1 || mass == other) {
        return _("One ball");
    }
    return mass > other ? _("Heavier ball") : _("Lighter ball");
}

static bool sticks(const World *world)
{
    bool found = world->stick;
    for (uint32_t i = 0; i < world->pair_count; i++) {
        found |= world->pairs[i].stick;
    }
    return found;
}

const char *sides_get_title(const Run *run, const Run *other)
{
    const World *world = &run->scene->world;
    const World *other_side = &other->scene->world;
    if (run->engine.kind != other->engine.kind) {
        return sides_get_engine_name(run->engine.kind);
    }
    if (g_strcmp0(run->scene->title, other->scene->title) != 0) {
        return run->scene->title != NULL ? run->scene->title : _("Untitled scene");
    }
    if (sticks(world) != sticks(other_side)) {
        return sticks(world) ? _("Sticking") : _("Bouncing");
    }
    if (has_equal_masses(world) == has_equal_masses(other_side) &&
        (get_restitution(world) != get_restitution(other_side) ||
         is_elastic(world) != is_elastic(other_side))) {
        return is_elastic(world) ? _("Elastic") : _("Inelastic");
    }
    if (world->ball_count == 1) {
        return get_lone_title(world, other_side);
    }
    return has_equal_masses(world) ? _("Equal masses") : _("Unequal masses");
}

static void append_fact(Maths *row, Maths *symbol, QuantityId quantity, double value, bool differs,
                        Style style)
{
    const Amount amount = amount_given(amount_scalar(value, 0));
    Maths *number = maths_tag(amount_to_maths(amount, style), quantity);
    number->marked = differs;
    if (maths_child_count(row) > 0) {
        maths_append(row, maths_leaf(MATHS_GAP, " "));
    }
    maths_append(row, maths_tag(symbol, quantity));
    maths_append(row,
                 maths_leaf(MATHS_RELATION, amount_is_rounded(amount, style.digits) ? "≈" : "="));
    maths_append(row, number);
}

static void append_mass(Maths *row, const World *world, const World *other_side, uint32_t i,
                        Style style)
{
    const double mass = world->balls[i].mass;
    Maths *symbol =
        MATHS(MATHS_SCRIPTS, maths_leaf(MATHS_VARIABLE, "m"), digits_to_maths(i + 1, style), NULL);
    append_fact(row, symbol, quantity_id(QUANTITY_MASS, i + 1, false), mass,
                mass != other_side->balls[i].mass, style);
    maths_append(row, maths_leaf(MATHS_UNIT, "kg"));
}

/* Both sides show the same two: the first mass that differs between them, and the first that it
 * is unlike on either. */
static void append_masses(Maths *row, const World *world, const World *other_side, Style style)
{
    const Ball *mine = world->balls, *theirs = other_side->balls;
    const uint32_t count = MIN(world->ball_count, other_side->ball_count);
    uint32_t changed = 0, unlike = 0;
    while (changed < count && mine[changed].mass == theirs[changed].mass) {
        changed++;
    }
    if (changed == count) {
        return;
    }
    while (unlike < count && mine[unlike].mass == mine[changed].mass &&
           theirs[unlike].mass == theirs[changed].mass) {
        unlike++;
    }
    if (unlike == count) {
        unlike = MIN(1, count - 1);
    }
    append_mass(row, world, other_side, MIN(changed, unlike), style);
    if (unlike != changed) {
        append_mass(row, world, other_side, MAX(changed, unlike), style);
    }
}

Maths *sides_dup_facts(const World *world, const World *other_side, Style style)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    append_masses(row, world, other_side, style);
    if (!world->stick &&
        (other_side->stick || get_restitution(world) != get_restitution(other_side))) {
        append_fact(row, maths_leaf(MATHS_VARIABLE, "e"),
                    quantity_id(QUANTITY_RESTITUTION, 0, false), get_restitution(world), true,
                    style);
    }
    if (maths_child_count(row) == 0) {
        g_clear_pointer(&row, maths_free);
    }
    return row;
}
