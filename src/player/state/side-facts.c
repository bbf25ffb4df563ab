/* The list of all that differs between the scenes of a comparison. */
#include "player/state/sides.h"

#include "formula/digits/amount.h"

#include <glib/gi18n.h>

enum { MOST_FACTS = 8, FEW_BALLS = 3 };

typedef struct {
    const BallNames *names;
    Style style;
    Maths *row;
    guint count;
} List;

/* Takes over the value, and the subscript, which may be NULL. */
static void add(List *list, const char *letter, char *subscript, QuantityId quantity, Maths *value,
                const char *unit)
{
    g_autofree char *below = subscript;
    if (list->count++ >= MOST_FACTS) {
        maths_free(value);
        return;
    }
    Maths *symbol = maths_leaf(MATHS_VARIABLE, letter);
    if (below != NULL) {
        symbol = MATHS(MATHS_SCRIPTS, symbol, maths_leaf(MATHS_UPRIGHT, below), NULL);
    }
    if (list->count > 1) {
        maths_append(list->row, maths_leaf(MATHS_GAP, " "));
    }
    maths_append(list->row, maths_tag(symbol, quantity));
    maths_extend(list->row, value);
    if (unit != NULL) {
        maths_append(list->row, maths_leaf(MATHS_UNIT, unit));
    }
}

/* "= 3", with the number marked if it differs. */
static Maths *new_value(const List *list, Amount amount, QuantityId quantity, bool differs)
{
    amount = amount_given(amount);
    Maths *number = maths_tag(amount_to_maths(amount, list->style), quantity);
    number->marked = differs;
    return MATHS(
        MATHS_ROW,
        maths_leaf(MATHS_RELATION, amount_is_rounded(amount, list->style.digits) ? "≈" : "="),
        number);
}

static void add_of_ball(List *list, const char *letter, QuantityKind kind, uint32_t ball,
                        Amount amount, bool differs, const char *unit)
{
    const QuantityId quantity = quantity_id(kind, ball + 1, false);
    if (list->count >= MOST_FACTS) {
        list->count++;
        return;
    }
    add(list, letter, ball_names_dup_subscript(list->names, ball), quantity,
        new_value(list, amount, quantity, differs), unit);
}

static void add_balls(List *list, const World *world, const World *other)
{
    const uint32_t count = MIN(world->ball_count, other->ball_count);
    bool masses_differ = false;
    for (uint32_t i = 0; i < count; i++) {
        masses_differ |= world->balls[i].mass != other->balls[i].mass;
    }
    /* Among a few balls, the masses that stay show what the others are set against. */
    for (uint32_t i = 0; masses_differ && i < count; i++) {
        const bool differs = world->balls[i].mass != other->balls[i].mass;
        if (differs || count <= FEW_BALLS) {
            add_of_ball(list, "m", QUANTITY_MASS, i, amount_scalar(world->balls[i].mass, 0),
                        differs, "kg");
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const Ball *mine = &world->balls[i], *theirs = &other->balls[i];
        if (vec2_distance(mine->velocity, theirs->velocity) > 0) {
            add_of_ball(list, "v", QUANTITY_VELOCITY, i,
                        amount_vector(mine->velocity.x, mine->velocity.y, 0), true, "m/s");
        }
        if (mine->radius != theirs->radius) {
            add_of_ball(list, "r", QUANTITY_RADIUS, i, amount_scalar(mine->radius, 0), true, "m");
        }
        if (mine->position.x != theirs->position.x) {
            add_of_ball(list, "x", QUANTITY_POSITION, i, amount_scalar(mine->position.x, 0), true,
                        "m");
        }
        if (mine->position.y != theirs->position.y) {
            add_of_ball(list, "y", QUANTITY_POSITION, i, amount_scalar(mine->position.y, 0), true,
                        "m");
        }
    }
}

static void add_restitution(List *list, char *subscript, double restitution)
{
    const QuantityId quantity = quantity_id(QUANTITY_RESTITUTION, 0, false);
    if (!style_has_met(&list->style, IDEA_RESTITUTION)) {
        g_free(subscript);
        return;
    }
    add(list, "e", subscript, quantity,
        new_value(list, amount_scalar(restitution, 0), quantity, true), NULL);
}

static void add_words(List *list, const char *words)
{
    if (maths_child_count(list->row) > 0) {
        maths_append(list->row, maths_leaf(MATHS_GAP, " "));
    }
    maths_append(list->row, maths_leaf(MATHS_UPRIGHT, words));
}

static bool has_own_law(const World *world, uint32_t a, uint32_t b)
{
    for (uint32_t i = 0; i < world->pair_count; i++) {
        if (world->pairs[i].a == a && world->pairs[i].b == b) {
            return true;
        }
    }
    return false;
}

static void add_pair(List *list, const World *world, const World *other, uint32_t a, uint32_t b)
{
    const bool sticks = world_law(world, a, b) == LAW_STICK;
    if (b >= MIN(world->ball_count, other->ball_count) ||
        (world_law(world, a, b) == world_law(other, a, b) &&
         (sticks || world_restitution(world, a, b) == world_restitution(other, a, b)))) {
        return;
    }
    if (!sticks) {
        g_autofree char *first = ball_names_dup_subscript(list->names, a);
        g_autofree char *second = ball_names_dup_subscript(list->names, b);
        add_restitution(list, g_strconcat(first, ",", second, NULL),
                        world_restitution(world, a, b));
    } else if (list->count++ < MOST_FACTS) {
        g_autofree char *first = ball_names_dup(list->names, a, AS_TITLE);
        g_autofree char *second = ball_names_dup(list->names, b, IN_SENTENCE);
        /* Translators: the names of two balls. */
        g_autofree char *words = g_strdup_printf(_("%s and %s stick"), first, second);
        add_words(list, words);
    }
}

static void add_laws(List *list, const World *world, const World *other)
{
    const bool is_alone = world->ball_count == 1;
    if (!is_alone && !world->stick && (other->stick || world->restitution != other->restitution)) {
        add_restitution(list, NULL, world->restitution);
    }
    if (world->wall_restitution != other->wall_restitution) {
        add_restitution(list, g_strdup(is_alone ? NULL : _("wall")), world->wall_restitution);
    }
    for (uint32_t i = 0; i < MIN(world->table.cushion_count, other->table.cushion_count); i++) {
        const double own = world->table.cushions[i].restitution;
        if (own != other->table.cushions[i].restitution) {
            add_restitution(list, g_strdup_printf(C_("subscript", "c%u"), i + 1), own);
        }
    }
    for (uint32_t i = 0; i < world->pair_count; i++) {
        add_pair(list, world, other, world->pairs[i].a, world->pairs[i].b);
    }
    for (uint32_t i = 0; i < other->pair_count && list->count <= MOST_FACTS; i++) {
        if (!has_own_law(world, other->pairs[i].a, other->pairs[i].b)) {
            add_pair(list, world, other, other->pairs[i].a, other->pairs[i].b);
        }
    }
}

/* In their places: their restitutions are listed among the laws. */
static bool cushions_differ(const Table *table, const Table *other)
{
    bool differ = table->cushion_count != other->cushion_count;
    for (uint32_t i = 0; !differ && i < table->cushion_count; i++) {
        differ = vec2_distance(table->cushions[i].from, other->cushions[i].from) > 0 ||
                 vec2_distance(table->cushions[i].to, other->cushions[i].to) > 0;
    }
    return differ;
}

static bool explosions_differ(const World *world, const World *other)
{
    bool differ = world->explosion_count != other->explosion_count;
    for (uint32_t i = 0; !differ && i < world->explosion_count; i++) {
        const Explosion *mine = &world->explosions[i], *theirs = &other->explosions[i];
        differ = mine->time != theirs->time || mine->energy != theirs->energy ||
                 mine->a != theirs->a || mine->b != theirs->b;
    }
    return differ;
}

Maths *sides_dup_facts(const Scene *scene, const Scene *other, Style style)
{
    const World *mine = &scene->world, *theirs = &other->world;
    g_autoptr(BallNames) names = scene_new_ball_names(scene);
    List list = {.names = names, .style = style, .row = maths_branch(MATHS_ROW, NULL, 0)};
    if (mine->ball_count != theirs->ball_count) {
        g_autofree char *balls =
            g_strdup_printf(ngettext("%u ball", "%u balls", mine->ball_count), mine->ball_count);
        add_words(&list, balls);
        list.count++;
    }
    add_laws(&list, mine, theirs);
    add_balls(&list, mine, theirs);
    if (list.count > MOST_FACTS) {
        g_autofree char *more = g_strdup_printf(
            ngettext("and %u more difference", "and %u more differences", list.count - MOST_FACTS),
            list.count - MOST_FACTS);
        add_words(&list, more);
    }
    if (mine->table.width != theirs->table.width || mine->table.height != theirs->table.height ||
        mine->table.walls != theirs->table.walls || cushions_differ(&mine->table, &theirs->table)) {
        add_words(&list, _("a different table"));
    }
    if (explosions_differ(mine, theirs)) {
        add_words(&list, _("different explosions"));
    }
    if (maths_child_count(list.row) == 0) {
        g_clear_pointer(&list.row, maths_free);
    }
    return list.row;
}
