/* The strokes that belong to a contact. */
#include "draw/close-up/figure-builder.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

enum { MAX_BOLD_CONTACTS = 8, MAX_VALUED_CONTACTS = 4, SPECK_RATIO = 25 };

static const Participant *get_first(const FigureBuilder *builder, const Contact *contact)
{
    return collision_find(builder->collision, contact->a);
}

/* NULL at a wall. */
static const Participant *get_second(const FigureBuilder *builder, const Contact *contact)
{
    return contact->wall == WALL_NONE ? collision_find(builder->collision, contact->b) : NULL;
}

/* Between the rims: negative in an overlap. Only a frame-stepped engine leaves one. */
static double get_gap(const FigureBuilder *builder, const Contact *contact)
{
    const Participant *first = get_first(builder, contact);
    const Participant *second = get_second(builder, contact);
    const Table *table = builder->picture->table;
    if (!builder->collision->stepped || (second == NULL && table == NULL)) {
        return 0;
    }
    if (second != NULL) {
        return vec2_distance(first->position, second->position) - first->radius - second->radius;
    }
    const bool far_wall = contact->wall == WALL_RIGHT || contact->wall == WALL_TOP;
    const Vec2 corner = far_wall ? vec2(table->width, table->height) : vec2(0, 0);
    return vec2_dot(vec2_sub(corner, first->position), contact->normal) - first->radius;
}

static Vec2 get_point(const FigureBuilder *builder, const Contact *contact)
{
    return vec2_along(collision_contact_point(builder->collision, contact), contact->normal,
                      get_gap(builder, contact) / 2);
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

static void add_miss(const FigureBuilder *builder, const Contact *contact, double gap, bool named)
{
    const Participant *first = get_first(builder, contact);
    const Participant *second = get_second(builder, contact);
    const Pen pen = pen_new(builder->appearance->palette->warning, 3, builder->appearance);
    const Vec2 rim = collision_contact_point(builder->collision, contact);
    /* Translators: written where two balls have run into each other, or have not yet met. */
    const char *word = gap < 0 ? _("overlap") : _("gap");
    Stroke depth = new_line(pen, rim, vec2_along(rim, contact->normal, gap), NO_QUANTITY,
                            (Note){.text = named ? g_strdup(word) : NULL, .share = 0.5});
    depth.entrance = ENTER_AT_ONCE;
    strokes_add(builder->strokes, depth);
    if (gap < 0 && second != NULL) {
        strokes_add(builder->strokes, (Stroke){.shape = SHAPE_OVERLAP,
                                               .pen = pen,
                                               .from = {.place = first->position},
                                               .to = {.place = second->position},
                                               .radius = first->radius,
                                               .other_radius = second->radius});
    }
}

/* The dot would hide a ball that is a speck beside the other, so it stands for that ball. */
static Colour get_dot_colour(const FigureBuilder *builder, const Contact *contact)
{
    const Participant *second = get_second(builder, contact);
    const double ratio = second != NULL ? get_first(builder, contact)->radius / second->radius : 1;
    return fmax(ratio, 1 / ratio) > SPECK_RATIO
               ? appearance_ball_colour(builder->appearance, ratio < 1 ? contact->a : contact->b)
               : builder->appearance->palette->ink;
}

void figure_contacts(const FigureBuilder *builder, bool named)
{
    const uint32_t count = builder->collision->contact_count;
    for (uint32_t i = 0; i < count; i++) {
        const Contact *contact = &builder->collision->contacts[i];
        const double gap = get_gap(builder, contact);
        if (fabs(gap) > TOUCH_TOLERANCE * get_first(builder, contact)->radius) {
            add_miss(builder, contact, gap, named);
            continue;
        }
        const double weight = count > MAX_BOLD_CONTACTS ? 2 : named ? 4.5 : 3;
        strokes_add(
            builder->strokes,
            (Stroke){.shape = SHAPE_DOT,
                     .pen = pen_new(get_dot_colour(builder, contact), weight, builder->appearance),
                     .from = {.place = get_point(builder, contact)},
                     .entrance = named ? ENTER_FADING : ENTER_AT_ONCE,
                     .note = {.text = named && count == 1 ? g_strdup(_("contact")) : NULL,
                              .optional = true}});
    }
}

void figure_distance(const FigureBuilder *builder)
{
    const QuantityId quantity = quantity_id(QUANTITY_DISTANCE, 0, false);
    const Participant *balls = builder->collision->balls;
    if (builder->picture->working->kind == WORKING_PAIR) {
        strokes_add(builder->strokes,
                    new_line(pen_new(builder->appearance->palette->ink, 1.2, builder->appearance),
                             balls[0].position, balls[1].position, quantity,
                             figure_note(builder, quantity, SAY_VALUE, 0.35)));
    }
}

static void add_axis(const FigureBuilder *builder, Vec2 through, QuantityKind kind,
                     Entrance entrance, Note note)
{
    const QuantityId quantity = quantity_id(kind, 0, false);
    const Vec2 normal = builder->collision->contacts[0].normal;
    Pen pen = pen_for_quantity(quantity, 1.4, builder->appearance);
    pen.dash = kind == QUANTITY_NORMAL ? DASH_LONG : DASH_LONG_AND_DOT;
    pen.fade = 0.2;
    note.share = 0.95;
    note.optional = true;
    strokes_add(
        builder->strokes,
        (Stroke){.shape = SHAPE_AXIS,
                 .pen = pen,
                 .from = {.place = through},
                 .to = {.vector = kind == QUANTITY_NORMAL ? normal : vec2_perpendicular(normal)},
                 .quantity = quantity,
                 .entrance = entrance,
                 .note = note});
}

/* At a wall the tangent would be lost on its face, so the axes cross at the ball's centre. */
static Vec2 get_origin(const FigureBuilder *builder)
{
    const Contact *contact = &builder->collision->contacts[0];
    return contact->wall == WALL_NONE ? get_point(builder, contact)
                                      : get_first(builder, contact)->position;
}

static Note note_axis(const FigureBuilder *builder, QuantityKind kind)
{
    if (kind == QUANTITY_TANGENT) {
        return (Note){.text = g_strdup(_("tangent"))};
    }
    /* Translators: the name of the line at right angles to a wall. */
    const char *name =
        builder->collision->contacts[0].wall != WALL_NONE ? _("normal") : _("line of centres");
    return (Note){.text = g_strdup(name)};
}

void figure_axes(const FigureBuilder *builder, Entrance entrance, bool named)
{
    for (QuantityKind kind = QUANTITY_NORMAL; kind <= QUANTITY_TANGENT; kind++) {
        add_axis(builder, get_origin(builder), kind, entrance,
                 named ? note_axis(builder, kind) : (Note){0});
    }
}

void figure_given_axes(const FigureBuilder *builder)
{
    const Working *working = builder->picture->working;
    for (QuantityKind kind = QUANTITY_NORMAL; kind <= QUANTITY_TANGENT; kind++) {
        const QuantityKind given = working->style.method != METHOD_SLOPE ? kind
                                   : kind == QUANTITY_NORMAL             ? QUANTITY_SLOPE
                                                                         : QUANTITY_NONE;
        Note note = note_axis(builder, kind);
        note.maths = working_dup_label(working, quantity_id(given, 0, false));
        add_axis(builder, get_origin(builder), kind, ENTER_AT_ONCE, note);
    }
}

void figure_normal_angle(const FigureBuilder *builder)
{
    const QuantityId quantity = quantity_id(QUANTITY_NORMAL, 0, false);
    const Vec2 normal = builder->collision->contacts[0].normal;
    const Vec2 corner = builder->collision->balls[builder->collision->ball_count - 1].position;
    const double radius = 2 * builder->appearance->text_size;
    add_axis(builder, get_origin(builder), QUANTITY_NORMAL, ENTER_AT_ONCE,
             note_axis(builder, QUANTITY_NORMAL));
    if (vec2_degrees(normal) == 0) {
        return;
    }
    const Pen pen = pen_for_quantity(quantity, 1.3, builder->appearance);
    strokes_add(builder->strokes,
                (Stroke){.shape = SHAPE_ANGLE,
                         .pen = pen,
                         .from = {corner, .vector = vec2(1, 0)},
                         .to = {corner, .vector = normal},
                         .radius = radius,
                         .note = {.maths = maths_tag(maths_leaf(MATHS_VARIABLE, "θ"), quantity)}});
    strokes_add(builder->strokes, (Stroke){.shape = SHAPE_LINE,
                                           .pen = pen,
                                           .from = {.place = corner},
                                           .to = {corner, .nudge = vec2(1.5 * radius, 0)}});
}

/* Between the tangent and the ball's path, if the working finds that angle. */
void figure_wall_angle(const FigureBuilder *builder, bool after)
{
    const Participant *ball = builder->collision->balls;
    const QuantityId quantity =
        quantity_id(after ? QUANTITY_ANGLE_AFTER : QUANTITY_ANGLE_BEFORE, 0, false);
    const Vec2 path = after ? ball->after : vec2_scale(ball->before, -1);
    const Vec2 tangent = vec2_perpendicular(builder->collision->contacts[0].normal);
    if (after && builder->collision->contacts[0].restitution == 0) {
        return;
    }
    Note note = figure_note(builder, quantity, SAY_VALUE, 0.5);
    if (note.maths == NULL) {
        return;
    }
    note.maths = MATHS(MATHS_ROW, note.maths, maths_tag(maths_leaf(MATHS_UPRIGHT, "°"), quantity));
    strokes_add(
        builder->strokes,
        (Stroke){.shape = SHAPE_ANGLE,
                 .pen = pen_new(builder->appearance->palette->ink, 1.3, builder->appearance),
                 .from = {ball->position, .vector = vec2_scale(tangent, vec2_dot(path, tangent))},
                 .to = {ball->position, .vector = path},
                 .radius = 3.2 * builder->appearance->text_size,
                 .quantity = quantity,
                 .entrance = ENTER_FADING,
                 .note = note});
}

void figure_unit_vectors(const FigureBuilder *builder)
{
    const Vec2 normal = builder->collision->contacts[0].normal;
    const Vec2 radii = figure_get_radii(builder->collision);
    const double length = IMPULSE_REACH * (radii.x + radii.y) / 2;
    for (int i = 0; i < 2; i++) {
        const QuantityId quantity =
            quantity_id(i == 0 ? QUANTITY_NORMAL : QUANTITY_TANGENT, 0, false);
        Pen pen = pen_for_quantity(quantity, 3, builder->appearance);
        pen.head = i == 0 ? HEAD_SOLID : HEAD_OPEN;
        const Vec2 way = i == 0 ? normal : vec2_perpendicular(normal);
        Stroke arrow =
            new_line(pen, get_origin(builder), vec2_along(get_origin(builder), way, length),
                     quantity, figure_note(builder, quantity, SAY_VALUE, 0.9));
        arrow.to.nudge =
            vec2_scale(camera_flip(way), UNIT_VECTOR_EMS * builder->appearance->text_size);
        strokes_add(builder->strokes, arrow);
    }
}

void figure_slope_triangle(const FigureBuilder *builder)
{
    const Contact *contact = &builder->collision->contacts[0];
    const Participant *second = get_second(builder, contact);
    const Vec2 start = get_first(builder, contact)->position;
    const Vec2 end = second != NULL ? second->position : get_point(builder, contact);
    const Vec2 corners[] = {start, {end.x, start.y}, end, start};
    const QuantityKind kinds[] = {QUANTITY_DELTA_X, QUANTITY_DELTA_Y, QUANTITY_SLOPE};
    for (int i = 2; i >= 0; i--) {
        const QuantityId quantity = quantity_id(kinds[i], 0, false);
        const Pen pen = pen_for_quantity(quantity, 1.8, builder->appearance);
        strokes_add(builder->strokes, new_line(pen, corners[i], corners[i + 1], quantity,
                                               figure_note(builder, quantity, SAY_VALUE, 0.5)));
    }
}

static Note note_impulse(const FigureBuilder *builder, const Contact *contact, QuantityId quantity)
{
    Maths *size = digits_to_maths(fabs(contact->impulse), builder->picture->working->style);
    return (Note){.maths =
                      maths_tag(MATHS(MATHS_ROW, size, maths_leaf(MATHS_UNIT, "N·s")), quantity),
                  .brief_maths = maths_tag(maths_copy(size), quantity),
                  .share = 0.6};
}

static Pen get_impulse_pen(const FigureBuilder *builder, QuantityId quantity)
{
    const bool many = builder->collision->contact_count > MAX_BOLD_CONTACTS;
    Pen pen = pen_for_quantity(quantity, many ? 1 : 1.7, builder->appearance);
    pen.head = HEAD_BLOCK;
    return pen;
}

/* `way` is 1 for the push on the second ball, and −1 for that on the first. */
static void add_impulse(const FigureBuilder *builder, const Contact *contact, int way,
                        double length, bool valued)
{
    const Participant *ball = (way > 0 ? get_second : get_first)(builder, contact);
    const QuantityId quantity = quantity_id(QUANTITY_IMPULSE, ball->ball + 1, false);
    const Vec2 push = contact->law == LAW_STICK
                          ? vec2_unit(vec2_sub(ball->after, ball->before))
                          : vec2_scale(contact->normal, contact->impulse < 0 ? -way : way);
    const Vec2 point = get_point(builder, contact);
    const Pen pen = get_impulse_pen(builder, quantity);
    Stroke arrow = new_line(pen, point, vec2_along(point, push, length), quantity,
                            valued ? note_impulse(builder, contact, quantity) : (Note){0});
    arrow.from.nudge = arrow.to.nudge = vec2_scale(camera_flip(push), 2.5 * pen.width);
    strokes_add(builder->strokes, arrow);
}

static const Contact *find_strongest(const Collision *collision)
{
    const Contact *strongest = collision->contacts;
    for (uint32_t i = 1; i < collision->contact_count; i++) {
        if (fabs(collision->contacts[i].impulse) > fabs(strongest->impulse)) {
            strongest = &collision->contacts[i];
        }
    }
    return strongest;
}

/* Metres of arrow for each newton second; infinite if there is no impulse. */
static double get_impulse_scale(const Collision *collision)
{
    const Vec2 radii = figure_get_radii(collision);
    /* Two that push one ball from either side should not run into each other. */
    const double least = (collision->contact_count == 1 ? 1 : 0.3) * IMPULSE_REACH * radii.y;
    return fmax(0.72 * radii.x, least) / fabs(find_strongest(collision)->impulse);
}

/* Among many arrows a value could be any one's, so a scale in the corner serves them all. */
static void add_impulse_key(const FigureBuilder *builder, double scale)
{
    const Contact *strongest = find_strongest(builder->collision);
    const QuantityId quantity = quantity_id(QUANTITY_IMPULSE, 0, false);
    Stroke key = new_line(get_impulse_pen(builder, quantity), vec2(0, 0),
                          vec2(scale * fabs(strongest->impulse), 0), quantity,
                          note_impulse(builder, strongest, quantity));
    key.is_key = true;
    key.note.share = 1;
    strokes_add(builder->strokes, key);
}

void figure_impulses(const FigureBuilder *builder)
{
    const Collision *collision = builder->collision;
    const Working *other_side = builder->picture->other_side;
    const bool valued = collision->contact_count <= MAX_VALUED_CONTACTS;
    double scale = get_impulse_scale(collision);
    /* Where several stick at once, the laws give each body's impulse but not each contact's. */
    if (!isfinite(scale) ||
        (collision->contacts->law == LAW_STICK && collision->contact_count > 1)) {
        return;
    }
    scale = other_side != NULL ? fmin(scale, get_impulse_scale(other_side->collision)) : scale;
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        const Contact *contact = &collision->contacts[i];
        const double length = scale * fabs(contact->impulse);
        const bool at_wall = contact->wall != WALL_NONE;
        add_impulse(builder, contact, -1, length,
                    valued && (at_wall || collision->contact_count == 1));
        if (!at_wall) {
            add_impulse(builder, contact, 1, length, valued);
        }
    }
    if (!valued) {
        add_impulse_key(builder, scale);
    }
}
