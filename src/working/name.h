/* The names of quantities in the source of a formula, and the symbols that they are shown as.
 *
 * A name is a letter, then whichever of these it needs, in this order:
 *   whose   1 or 2 of the pair; A or B, the one behind or ahead along the positive direction;
 *           # the ball in hand, ~ the other of the pair, #3 the third ball or @3 the third contact
 *   part    n, t, ∥ or ⊥
 *   axis    x or y; or X and Y, which are x and y unless a steep line has exchanged them
 *   '       after the collision */
#pragma once

#include "base/ball-names.h"
#include "formula/maths/maths.h"
#include "formula/style.h"
#include "physics/collision.h"

typedef enum { PART_WHOLE, PART_NORMAL, PART_TANGENT, PART_ALONG, PART_ACROSS } VelocityPart;
typedef enum { COMPONENT_X, COMPONENT_Y, COMPONENT_NONE } Component;

typedef struct Letter Letter;

typedef struct {
    const Letter *letter;
    uint32_t ball;          /* its number, or 0 */
    const Contact *contact; /* in a round of several, or NULL */
    VelocityPart part;
    Component axis;
    bool after;
} Name;

/* What names are read against. */
typedef struct {
    const Collision *collision;
    BallNames *names;
    uint32_t in_hand; /* an index into the collision's balls */
    bool steep;
    bool on_a_line; /* nothing is written as a vector, and a normal part is the whole velocity */
    bool second_behind;
} Scope;

Name name_read(const char **cursor, const Scope *scope);

/* A vector and its components are the same quantity. */
bool name_is_same_quantity(Name a, Name b);

QuantityId name_get_id(Name name);
const char *name_get_unit(Name name);
bool name_is_vector(Name name);
bool name_is_length(Name name); /* V, which is shown as |v| */
bool name_is_angle(Name name);

/* The subscript of the ball with that index: its letter or its number. */
Maths *name_new_subscript(const BallNames *names, uint32_t ball);

Maths *name_to_symbol(Name name, const Scope *scope, Notation notation);

/* As the reader's school books have them: J or I, and nothing or the k of Eₖ. */
const char *name_get_impulse_glyph(void);
const char *name_get_kinetic_subscript(void);
