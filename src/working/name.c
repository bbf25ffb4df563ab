#include "working/name.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
    TRAIT_VECTOR = 1 << 0,
    TRAIT_CHANGES = 1 << 1, /* it has a value before and a value after */
    TRAIT_DELTA = 1 << 2,
    TRAIT_LENGTH = 1 << 3, /* of a vector, given before the vector is known */

} Trait;

struct Letter {
    const char *source, *glyph;
    const char *unit;
    QuantityKind kind;
    unsigned traits;
    const char *subscript; /* untranslated, with the context "subscript"; or NULL */
};

/* A name that begins with another comes before it. */
static const Letter LETTERS[] = {
    {"m", "m", "kg", QUANTITY_MASS, .traits = 0},
    {"r", "r", "m", QUANTITY_RADIUS, .traits = 0},
    {"x", "x", "m", QUANTITY_POSITION, .traits = 0},
    {"y", "y", "m", QUANTITY_POSITION, .traits = 0},
    {"Δx", "x", "m", QUANTITY_DELTA_X, .traits = TRAIT_DELTA},
    {"Δy", "y", "m", QUANTITY_DELTA_Y, .traits = TRAIT_DELTA},
    {"d", "d", "m", QUANTITY_DISTANCE, .traits = 0},
    {"e", "e", "", QUANTITY_RESTITUTION, .traits = 0},
    {"θ", "θ", "°", QUANTITY_NORMAL, .traits = 0},
    {"n", "n", "", QUANTITY_NORMAL, .traits = TRAIT_VECTOR},
    {"t", "t", "", QUANTITY_TANGENT, .traits = TRAIT_VECTOR},
    {"k", "k", "", QUANTITY_SLOPE, .traits = 0},
    {"b", "b", "", QUANTITY_NORMAL, .traits = TRAIT_VECTOR},
    /* Translators: the subscript of v for the velocity of the centre of mass. */
    {"vcm", "v", "m/s", QUANTITY_NONE, TRAIT_VECTOR, NC_("subscript", "cm")},
    {"v", "v", "m/s", QUANTITY_VELOCITY, .traits = TRAIT_VECTOR | TRAIT_CHANGES},
    {"V", "v", "m/s", QUANTITY_VELOCITY, .traits = TRAIT_LENGTH | TRAIT_CHANGES},
    {"φ", "φ", "°", QUANTITY_NONE, .traits = TRAIT_CHANGES},
    {"w", "w", "m/s", QUANTITY_NORMAL_PART, .traits = 0},
    {"Δv", "v", "m/s", QUANTITY_VELOCITY_CHANGE, .traits = TRAIT_VECTOR | TRAIT_DELTA},
    {"p", "p", "kg·m/s", QUANTITY_MOMENTUM, .traits = TRAIT_VECTOR | TRAIT_CHANGES},
    {"J", "J", "N·s", QUANTITY_IMPULSE, .traits = TRAIT_VECTOR},
    /* Translators: the subscript of E for the kinetic energy that is lost. */
    {"Elost", "E", "J", QUANTITY_ENERGY_LOST, 0, NC_("subscript", "lost")},
    /* Translators: the subscript of E for the energy that an explosion releases. */
    {"Ereleased", "E", "J", QUANTITY_NONE, 0, NC_("subscript", "released")},
    {"Ekinetic", "E", "J", QUANTITY_NONE, 0, NC_("subscript", "kinetic")},
    /* Translators: the subscript of E for the energy in a squashed ball. */
    {"Estored", "E", "J", QUANTITY_NONE, 0, NC_("subscript", "stored")},
    {"E", "E", "J", QUANTITY_ENERGY, .traits = TRAIT_CHANGES},
    {"α", "α", "°", QUANTITY_ANGLE_BEFORE, .traits = 0},
    {"β", "β", "°", QUANTITY_ANGLE_AFTER, .traits = 0},
    {"A", "A", "N·s", QUANTITY_NONE, .traits = 0},
    {"F", "F", "N", QUANTITY_NONE, .traits = 0},
    {"Δt", "t", "s", QUANTITY_NONE, .traits = TRAIT_DELTA},
};

static const char *const PARTS[] = {
    [PART_NORMAL] = "n", [PART_TANGENT] = "t", [PART_ALONG] = "∥", [PART_ACROSS] = "⊥"};

static bool skip(const char **cursor, const char *token)
{
    const bool found = g_str_has_prefix(*cursor, token);
    *cursor += found ? strlen(token) : 0;
    return found;
}

static uint32_t read_index(const char **cursor)
{
    char *end = NULL;
    const guint64 place = g_ascii_strtoull(*cursor, &end, 10);
    *cursor = end;
    return (uint32_t)place - 1;
}

static const Letter *read_letter(const char **cursor)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LETTERS); i++) {
        if (skip(cursor, LETTERS[i].source)) {
            return &LETTERS[i];
        }
    }
    g_error("No quantity is named %s", *cursor);
}

Name name_read(const char **cursor, const Scope *scope)
{
    const Collision *collision = scope->collision;
    Name name = {.letter = read_letter(cursor), .axis = COMPONENT_NONE};

    if (skip(cursor, "@")) {
        name.contact = &collision->contacts[read_index(cursor)];
    } else if (skip(cursor, "A")) {
        name.ball = collision->balls[scope->second_behind].ball + 1;
    } else if (skip(cursor, "B")) {
        name.ball = collision->balls[!scope->second_behind].ball + 1;
    } else if (skip(cursor, "~")) {
        name.ball = collision->balls[!scope->in_hand].ball + 1;
    } else if (skip(cursor, "#") || g_ascii_isdigit(**cursor)) {
        const uint32_t index = g_ascii_isdigit(**cursor) ? read_index(cursor) : scope->in_hand;
        name.ball = collision->balls[index].ball + 1;
    }
    for (VelocityPart part = PART_NORMAL; part <= PART_ACROSS; part++) {
        name.part = skip(cursor, PARTS[part]) ? part : name.part;
    }
    if (skip(cursor, "x") || skip(cursor, scope->steep ? "Y" : "X")) {
        name.axis = COMPONENT_X;
    } else if (skip(cursor, "y") || skip(cursor, scope->steep ? "X" : "Y")) {
        name.axis = COMPONENT_Y;
    }
    name.after = skip(cursor, "'");
    return name;
}

bool name_is_same_quantity(Name a, Name b)
{
    return a.letter == b.letter && a.ball == b.ball && a.contact == b.contact && a.part == b.part &&
           a.after == b.after;
}

QuantityId name_get_id(Name name)
{
    static const QuantityKind part_kinds[] = {
        [PART_NORMAL] = QUANTITY_NORMAL_PART,
        [PART_TANGENT] = QUANTITY_TANGENT_PART,
        [PART_ALONG] = QUANTITY_NORMAL_PART,
        [PART_ACROSS] = QUANTITY_TANGENT_PART,
    };
    return quantity_id(name.part == PART_WHOLE ? name.letter->kind : part_kinds[name.part],
                       name.ball, name.after);
}

const char *name_get_unit(Name name)
{
    return name.letter->unit;
}

bool name_is_vector(Name name)
{
    /* An impulse on no ball in particular is its size. */
    const bool is_size = name.letter->kind == QUANTITY_IMPULSE && name.ball == 0;
    return (name.letter->traits & TRAIT_VECTOR) && !is_size && name.axis == COMPONENT_NONE &&
           name.part != PART_NORMAL && name.part != PART_TANGENT;
}

bool name_is_length(Name name)
{
    return name.letter->traits & TRAIT_LENGTH;
}

bool name_is_angle(Name name)
{
    return g_str_equal(name.letter->unit, "°");
}

Maths *name_new_subscript(const BallNames *names, uint32_t ball)
{
    g_autofree char *text = ball_names_dup_subscript(names, ball);
    return maths_leaf(ball_names_is_letter(names, ball) ? MATHS_UPRIGHT : MATHS_NUMBER, text);
}

/* The comma keeps balls 1 and 12 apart from balls 11 and 2. */
static void append_contact(Maths *row, const Contact *contact, const BallNames *names)
{
    /* Translators: subscripts that name a wall, as short as can be. */
    static const char *const walls[] = {
        [WALL_LEFT] = NC_("subscript", "left"),
        [WALL_RIGHT] = NC_("subscript", "right"),
        [WALL_BOTTOM] = NC_("subscript", "bottom"),
        [WALL_TOP] = NC_("subscript", "top"),
    };
    maths_append(row, name_new_subscript(names, contact->a));
    maths_append(row, maths_leaf(MATHS_UPRIGHT, ","));
    if (contact->wall == WALL_NONE) {
        maths_append(row, name_new_subscript(names, contact->b));
    } else if (contact->wall >= WALL_CUSHION) {
        /* Translators: the subscript for a cushion, by its number. */
        g_autofree char *text =
            g_strdup_printf(C_("subscript", "c%u"), contact->wall - WALL_CUSHION + 1);
        maths_append(row, maths_leaf(MATHS_UPRIGHT, text));
    } else {
        maths_append(
            row, maths_leaf(MATHS_UPRIGHT, g_dpgettext2(NULL, "subscript", walls[contact->wall])));
    }
}

const char *name_get_impulse_glyph(void)
{
    /* Translators: the letter that your school books use for an impulse. */
    return C_("symbol of impulse", "J");
}

const char *name_get_kinetic_subscript(void)
{
    /* Translators: the symbol of kinetic energy. What follows the E is set as a subscript. */
    return g_utf8_next_char(C_("symbol of kinetic energy", "E"));
}

static Maths *subscript_of(Name name, const BallNames *names, Notation notation)
{
    g_autoptr(Maths) row = maths_branch(MATHS_ROW, NULL, 0);
    if (name.letter->kind == QUANTITY_ENERGY && *name_get_kinetic_subscript() != '\0') {
        maths_append(row, maths_leaf(MATHS_UPRIGHT, name_get_kinetic_subscript()));
    }
    if (name.ball != 0) {
        maths_append(row, name_new_subscript(names, name.ball - 1));
    } else if (name.contact != NULL) {
        append_contact(row, name.contact, names);
    } else if (name.letter->subscript != NULL) {
        maths_append(row, maths_leaf(MATHS_UPRIGHT,
                                     g_dpgettext2(NULL, "subscript", name.letter->subscript)));
    }
    if (name.part != PART_WHOLE) {
        const MathsKind kind = name.part >= PART_ALONG ? MATHS_UPRIGHT : MATHS_VARIABLE;
        maths_append(row, maths_leaf(kind, PARTS[name.part]));
    }
    if (name.axis != COMPONENT_NONE) {
        maths_append(row, maths_leaf(MATHS_VARIABLE, name.axis == COMPONENT_X ? "x" : "y"));
    }
    if (notation == NOTATION_IF && (name.letter->traits & TRAIT_CHANGES)) {
        if (name.part != PART_WHOLE || name.axis != COMPONENT_NONE) {
            maths_append(row, maths_leaf(MATHS_UPRIGHT, ","));
        }
        maths_append(row, maths_leaf(MATHS_UPRIGHT, name.after ? "f" : "i"));
    }
    return maths_child_count(row) > 0 ? g_steal_pointer(&row) : NULL;
}

Maths *name_to_symbol(Name name, const Scope *scope, Notation notation)
{
    const Letter *letter = name.letter;
    const bool by_letter = notation == NOTATION_UV && letter->kind == QUANTITY_VELOCITY;
    const bool by_subscript = notation == NOTATION_IF && (letter->traits & TRAIT_CHANGES);
    const bool primed = (name.after && !by_letter && !by_subscript) ||
                        (letter->kind == QUANTITY_SLOPE && scope->steep);

    Name written = name;
    written.part = scope->on_a_line ? PART_WHOLE : name.part;

    const bool bold = name_is_vector(name) || name_is_length(name);
    Maths *symbol = maths_leaf(bold && !scope->on_a_line ? MATHS_VECTOR : MATHS_VARIABLE,
                               by_letter && !name.after           ? "u"
                               : letter->kind == QUANTITY_IMPULSE ? name_get_impulse_glyph()
                                                                  : letter->glyph);
    Maths *subscript = subscript_of(written, scope->names, notation);
    if (subscript != NULL || primed) {
        symbol =
            MATHS(MATHS_SCRIPTS, symbol, subscript, primed ? maths_leaf(MATHS_UPRIGHT, "′") : NULL);
    }
    if (letter->traits & TRAIT_DELTA) {
        symbol = MATHS(MATHS_ROW, maths_leaf(MATHS_UPRIGHT, "Δ"), symbol);
    }
    symbol = maths_tag(symbol, name_get_id(name));
    return name_is_length(name) ? MATHS(MATHS_BARS, symbol) : symbol;
}
