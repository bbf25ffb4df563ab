/* The strokes that belong to a contact. */
#include "draw/figure/draft.h"
#include "formula/digits.h"

#include <glib/gi18n.h>

enum { MAX_VALUED_CONTACTS = 8, MAX_CONTACTS_WITH_UNITS = 4, SPECK_RATIO = 25 };

static const Participant *get_first(const Draft *draft, const Contact *contact)
{
    return collision_find(draft->collision, contact->a);
}

/* NULL at a wall. */
static const Participant *get_second(const Draft *draft, const Contact *contact)
{
    return contact->wall == WALL_NONE ? collision_find(draft->collision, contact->b) : NULL;
}

/* Between the rims: negative in an overlap. Only a frame-stepped engine leaves one. */
static double get_gap(const Draft *draft, const Contact *contact)
{
    const Participant *first = get_first(draft, contact);
    const Participant *second = get_second(draft, contact);
    const Table *table = draft->picture->table;
    if (!draft->collision->stepped || (second == NULL && table == NULL)) {
        return 0;
    }
    if (second != NULL) {
        return vec2_distance(first->position, second->position) - first->radius - second->radius;
    }
    const bool far_wall = contact->wall == WALL_RIGHT || contact->wall == WALL_TOP;
    const Vec2 corner = far_wall ? vec2(table->width, table->height) : vec2(0, 0);
    return vec2_dot(vec2_sub(corner, first->position), contact->normal) - first->radius;
}

Vec2 draft_get_touch(const Collision *collision, const Contact *contact)
{
    const Participant *first = collision_find(collision, contact->a);
    return vec2_along(first->position, contact->normal, first->radius);
}

static Vec2 get_point(const Draft *draft, const Contact *contact)
{
    return vec2_along(draft_get_touch(draft->collision, contact), contact->normal,
                      get_gap(draft, contact) / 2);
}

static Stroke new_line(Pen pen, Vec2 from, Vec2 to, QuantityId quantity, Note note)
{
    return (Stroke){.shape = SHAPE_LINE,
                    .pen = pen,
                    .from = {.place = from},
                    .to = {.place = to},
                    .quantity = quantity,
                    .entrance = ENTER_GROWING,
                    .note = note};
}

static void add_miss(const Draft *draft, const Contact *contact, double gap, bool named)
{
    const Participant *first = get_first(draft, contact);
    const Participant *second = get_second(draft, contact);
    const Pen pen = pen_new(draft->look->palette->warning, 3, draft->look);
    const Vec2 rim = draft_get_touch(draft->collision, contact);
    /* Translators: written where two balls have run into each other, or have not yet met. */
    const char *word = gap < 0 ? _("overlap") : _("gap");
    Stroke depth = new_line(pen, rim, vec2_along(rim, contact->normal, gap), NO_QUANTITY,
                            (Note){.text = named ? g_strdup(word) : NULL, .share = 0.5});
    depth.entrance = ENTER_AT_ONCE;
    sketch_add(draft->sketch, depth);
    if (gap < 0 && second != NULL) {
        sketch_add(draft->sketch, (Stroke){.shape = SHAPE_OVERLAP,
                                           .pen = pen,
                                           .from = {.place = first->position},
                                           .to = {.place = second->position},
                                           .radius = first->radius,
                                           .other_radius = second->radius});
    }
}

/* The dot would hide a ball that is a speck beside the other, so it stands for that ball. */
static Colour get_dot_colour(const Draft *draft, const Contact *contact)
{
    const Participant *second = get_second(draft, contact);
    const double ratio = second != NULL ? get_first(draft, contact)->radius / second->radius : 1;
    return fmax(ratio, 1 / ratio) > SPECK_RATIO
               ? look_ball_colour(draft->look, ratio < 1 ? contact->a : contact->b)
               : draft->look->palette->ink;
}

void draft_contacts(const Draft *draft, bool named)
{
    const uint32_t count = draft->collision->contact_count;
    for (uint32_t i = 0; i < count; i++) {
        const Contact *contact = &draft->collision->contacts[i];
        const double gap = get_gap(draft, contact);
        if (fabs(gap) > TOUCH_TOLERANCE * get_first(draft, contact)->radius) {
            add_miss(draft, contact, gap, named);
            continue;
        }
        const double weight = count > MAX_VALUED_CONTACTS ? 2 : named ? 4.5 : 3;
        sketch_add(draft->sketch,
                   (Stroke){.shape = SHAPE_DOT,
                            .pen = pen_new(get_dot_colour(draft, contact), weight, draft->look),
                            .from = {.place = get_point(draft, contact)},
                            .entrance = named ? ENTER_FADING : ENTER_AT_ONCE,
                            .note = {.text = named && count == 1 ? g_strdup(_("contact")) : NULL,
                                     .optional = true}});
    }
}

void draft_distance(const Draft *draft)
{
    const QuantityId quantity = quantity_id(QUANTITY_DISTANCE, 0, false);
    const Participant *balls = draft->collision->balls;
    if (draft->picture->working->kind == WORKING_PAIR && !draft->picture->working->from_problem) {
        sketch_add(draft->sketch, new_line(pen_new(draft->look->palette->ink, 1.2, draft->look),
                                           balls[0].position, balls[1].position, quantity,
                                           draft_note(draft, quantity, SAY_VALUE, 0.35)));
    }
}

static void add_axis(const Draft *draft, Vec2 through, QuantityKind kind, Entrance entrance,
                     const char *name)
{
    const QuantityId quantity = quantity_id(kind, 0, false);
    const Vec2 normal = draft->collision->contacts[0].normal;
    Pen pen = pen_new(look_quantity_colour(draft->look, quantity), 1.4, draft->look);
    pen.dash = kind == QUANTITY_NORMAL ? DASH_LONG : DASH_LONG_AND_DOT;
    pen.fade = 0.2;
    sketch_add(
        draft->sketch,
        (Stroke){.shape = SHAPE_AXIS,
                 .pen = pen,
                 .from = {.place = through},
                 .to = {.vector = kind == QUANTITY_NORMAL ? normal : vec2_perpendicular(normal)},
                 .quantity = quantity,
                 .entrance = entrance,
                 .note = {.text = g_strdup(name), .share = 0.95, .optional = true}});
}

/* At a wall the tangent would be lost on its face, so the axes cross at the ball's centre. */
static Vec2 get_origin(const Draft *draft)
{
    const Contact *contact = &draft->collision->contacts[0];
    return contact->wall == WALL_NONE ? get_point(draft, contact)
                                      : get_first(draft, contact)->position;
}

void draft_axes(const Draft *draft, Entrance entrance, bool named)
{
    /* Translators: the name of the line at right angles to a wall. */
    const char *normal =
        draft->collision->contacts[0].wall != WALL_NONE ? _("normal") : _("line of centres");
    add_axis(draft, get_origin(draft), QUANTITY_NORMAL, entrance, named ? normal : NULL);
    add_axis(draft, get_origin(draft), QUANTITY_TANGENT, entrance, named ? _("tangent") : NULL);
}

void draft_unit_vectors(const Draft *draft)
{
    const Vec2 normal = draft->collision->contacts[0].normal;
    const Vec2 radii = draft_get_radii(draft->collision);
    const double length = IMPULSE_REACH * (radii.x + radii.y) / 2;
    for (int i = 0; i < 2; i++) {
        const QuantityId quantity =
            quantity_id(i == 0 ? QUANTITY_NORMAL : QUANTITY_TANGENT, 0, false);
        Pen pen = pen_new(look_quantity_colour(draft->look, quantity), 3, draft->look);
        pen.head = i == 0 ? HEAD_SOLID : HEAD_OPEN;
        const Vec2 way = i == 0 ? normal : vec2_perpendicular(normal);
        Stroke arrow = new_line(pen, get_origin(draft), vec2_along(get_origin(draft), way, length),
                                quantity, draft_note(draft, quantity, SAY_VALUE, 0.9));
        arrow.to.nudge = vec2_scale(camera_flip(way), UNIT_VECTOR_EMS * draft->look->text_size);
        sketch_add(draft->sketch, arrow);
    }
}

void draft_slope_triangle(const Draft *draft)
{
    const Contact *contact = &draft->collision->contacts[0];
    const Participant *second = get_second(draft, contact);
    const Vec2 start = get_first(draft, contact)->position;
    const Vec2 end = second != NULL ? second->position : get_point(draft, contact);
    const Vec2 corners[] = {start, {end.x, start.y}, end, start};
    const QuantityKind kinds[] = {QUANTITY_DELTA_X, QUANTITY_DELTA_Y, QUANTITY_SLOPE};
    for (int i = 2; i >= 0; i--) {
        const QuantityId quantity = quantity_id(kinds[i], 0, false);
        const Pen pen = pen_new(look_quantity_colour(draft->look, quantity), 1.8, draft->look);
        sketch_add(draft->sketch, new_line(pen, corners[i], corners[i + 1], quantity,
                                           draft_note(draft, quantity, SAY_VALUE, 0.5)));
    }
}

static Note note_impulse(const Draft *draft, const Contact *contact, QuantityId quantity)
{
    const Working *working = draft->picture->working;
    if (draft->collision->contact_count > MAX_VALUED_CONTACTS) {
        return (Note){0};
    }
    Maths *size = digits_to_maths(fabs(contact->impulse), working->style);
    if (draft->collision->contact_count > MAX_CONTACTS_WITH_UNITS) {
        return (Note){.maths = maths_tag(size, quantity), .share = 0.6, .optional = true};
    }
    return (Note){.maths =
                      maths_tag(MATHS(MATHS_ROW, size, maths_leaf(MATHS_UNIT, "N·s")), quantity),
                  .brief_maths = maths_tag(maths_copy(size), quantity),
                  .share = 0.6};
}

/* `way` is 1 for the push on the second ball, and −1 for that on the first. */
static void add_impulse(const Draft *draft, const Contact *contact, int way, double length,
                        bool valued)
{
    const QuantityId quantity =
        quantity_id(QUANTITY_IMPULSE, (way > 0 ? contact->b : contact->a) + 1, false);
    const Vec2 push = vec2_scale(contact->normal, contact->impulse < 0 ? -way : way);
    const Vec2 point = get_point(draft, contact);
    const bool many = draft->collision->contact_count > MAX_VALUED_CONTACTS;
    Pen pen = pen_new(look_quantity_colour(draft->look, quantity), many ? 1 : 1.7, draft->look);
    pen.head = HEAD_BLOCK;
    Stroke arrow = new_line(pen, point, vec2_along(point, push, length), quantity,
                            valued ? note_impulse(draft, contact, quantity) : (Note){0});
    arrow.from.nudge = arrow.to.nudge = vec2_scale(camera_flip(push), 2.5 * pen.width);
    sketch_add(draft->sketch, arrow);
}

void draft_impulses(const Draft *draft)
{
    const Collision *collision = draft->collision;
    double strongest = 0;

    for (uint32_t i = 0; i < collision->contact_count; i++) {
        strongest = fmax(strongest, fabs(collision->contacts[i].impulse));
    }
    const Vec2 radii = draft_get_radii(collision);
    /* Two that push one ball from either side should not run into each other. */
    const double least = (collision->contact_count == 1 ? 1 : 0.3) * IMPULSE_REACH * radii.y;
    const double longest = fmax(0.72 * radii.x, least);
    for (uint32_t i = 0; strongest > 0 && i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const double length = longest * fabs(contact->impulse) / strongest;
        const bool at_wall = contact->wall != WALL_NONE;
        add_impulse(draft, contact, -1, length, at_wall || collision->contact_count == 1);
        if (!at_wall) {
            add_impulse(draft, contact, 1, length, true);
        }
    }
}
