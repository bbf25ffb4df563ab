#include "app/compare/title-card.h"

#include "app/parts/maths-line.h"
#include "app/parts/notice.h"
#include "app/parts/widgets.h"
#include "formula/digits/amount.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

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

const char *title_card_get_title(const Run *run, const Run *other)
{
    const World *world = &run->scene->world;
    const World *other_side = &other->scene->world;
    if (run->engine.kind != other->engine.kind) {
        return notice_get_engine_name(run->engine.kind);
    }
    if (g_strcmp0(run->scene->title, other->scene->title) != 0) {
        return run->scene->title != NULL ? run->scene->title : _("Untitled scene");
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

/* Only what sets the sides apart, which leaves room for the title in large type. */
static Maths *facts_new(const World *world, const World *other_side, Style style)
{
    Maths *row = maths_branch(MATHS_ROW, NULL, 0);
    append_masses(row, world, other_side, style);
    if (get_restitution(world) != get_restitution(other_side)) {
        append_fact(row, maths_leaf(MATHS_VARIABLE, "e"),
                    quantity_id(QUANTITY_RESTITUTION, 0, false), get_restitution(world), true,
                    style);
    }
    return row;
}

static void refresh(GtkWidget *row, CaromPlayer *player)
{
    const PlayerState *at = carom_player_get_state(player);
    const size_t side = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(row), "side"));
    widgets_empty(row);
    if (at->run_count < 2) {
        return;
    }
    const Run *run = at->runs[side];
    const Run *other = at->runs[1 - side];
    GtkWidget *title =
        widgets_add(row, widgets_label(title_card_get_title(run, other), "page-title"));
    g_object_set(title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL);
    g_autoptr(Maths) facts = facts_new(&run->scene->world, &other->scene->world, at->style);
    if (maths_child_count(facts) > 0) {
        gtk_widget_set_valign(
            widgets_add(row, carom_maths_line_new(player, side, facts, NO_QUANTITY, 0)),
            GTK_ALIGN_CENTER);
    }
}

GtkWidget *title_card_new(CaromPlayer *player, size_t side)
{
    GtkWidget *card = widgets_box(GTK_ORIENTATION_VERTICAL, "panel title-card");
    GtkWidget *row = widgets_add(card, widgets_box(GTK_ORIENTATION_HORIZONTAL, NULL));
    g_object_set_data(G_OBJECT(row), "side", GSIZE_TO_POINTER(side));
    widgets_add(card, notice_new(player, side));
    widgets_follow(row, player, refresh);
    return card;
}
