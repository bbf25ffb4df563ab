#include "draw/figure/inset.h"

#include "draw/figure/framing.h"
#include "draw/figure/sketch.h"

#include <glib/gi18n.h>

/* Lengths are in the card's own ems. */
#define TYPE_SCALE 0.9
#define PADDING 0.7
#define ENERGY_HEIGHT 5.4
#define ENERGY_WIDTH 14.1

enum { MAX_LINKS = 150, MAX_STEADY_LINKS = 8, MAX_LABELLED_LINKS = 3 };

static Look get_card_look(const Look *look)
{
    Look small = *look;
    small.text_size *= TYPE_SCALE;
    return small;
}

Vec2 inset_get_size(bool lying, const Look *look)
{
    return vec2_scale(lying ? vec2(31, 9.6) : vec2(15.5, 17.5), TYPE_SCALE * look->text_size);
}

/* Returns the room inside. */
static Rect draw_card(cairo_t *cr, Rect card, const Look *look)
{
    const Pen edge = pen_new(colour_mix(look->palette->paper, look->palette->ink, 0.22), 1, look);
    path_rounded_rect(cr, card, 0.7 * look->text_size);
    colour_use(cr, look->palette->paper, 1);
    cairo_fill_preserve(cr);
    pen_use(cr, &edge);
    cairo_stroke(cr);
    return rect_inset(card, PADDING * look->text_size);
}

/* Returns the room below it. */
static Rect draw_title(cairo_t *cr, Rect room, const Look *look)
{
    const Rect title =
        label_write(cr, _("Momentum"), rect_corner(room), vec2(0, 0.1), look->palette->ink, look);
    const double used = 0.8 * title.height;
    return (Rect){room.x, room.y + used, room.width, room.height - used};
}

/* A momentum is drawn as a spot's vector, so `arrow_scale` is the card's scale. */
static Stroke new_link(Vec2 tail, Vec2 momentum, QuantityId quantity, const Look *look)
{
    Pen pen = pen_new(look_quantity_colour(look, quantity), quantity.ball > 0 ? 3 : 2, look);
    pen.head = quantity.ball > 0 ? HEAD_SOLID : HEAD_OPEN;
    return (Stroke){.shape = SHAPE_LINE,
                    .pen = pen,
                    .from = {.vector = tail},
                    .to = {.vector = vec2_add(tail, momentum)},
                    .quantity = quantity,
                    .note = {.share = 0.5, .optional = true}};
}

/* The diameter of the circle about `centre` that holds the tip of every link. */
static double get_spread(const Sketch *sketch, Vec2 centre)
{
    double radius = 0;
    for (guint i = 0; i < sketch->strokes->len; i++) {
        radius = fmax(radius, vec2_distance(centre, sketch_get_stroke(sketch, i)->to.vector));
    }
    return 2 * radius;
}

/* A total that is lost in the rounding of its links has no arrow, and says so. */
static void add_total(Sketch *sketch, Vec2 total)
{

    Stroke link =
        new_link(vec2(0, 0), total, quantity_id(QUANTITY_MOMENTUM, 0, false), &sketch->look);
    link.note.optional = vec2_length(total) > 1e-9 * get_spread(sketch, vec2(0, 0));
    link.note.text = g_strdup(link.note.optional ? _("total") : _("total = 0"));
    sketch_add(sketch, link);
}

/* Returns the total. */
static Vec2 add_chain(Sketch *sketch, const Working *working, bool after, bool is_past)
{
    const Collision *collision = working->collision;
    Vec2 total = {0};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const Participant *ball = &collision->balls[i];
        const Vec2 momentum = vec2_scale(after ? ball->after : ball->before, ball->mass);
        Stroke link = new_link(
            total, momentum, quantity_id(QUANTITY_MOMENTUM, ball->ball + 1, after), &sketch->look);
        total = link.to.vector;
        if (collision->ball_count > MAX_LINKS || vec2_length(momentum) == 0) {
            continue;
        }
        if (collision->ball_count <= MAX_LABELLED_LINKS) {
            link.note.maths = working_dup_symbol(working, link.quantity);
        }
        link.entrance = after ? ENTER_GROWING : ENTER_AT_ONCE;
        sketch_add(sketch, is_past ? stroke_as_past(link) : link);
    }
    return total;
}

static bool meets_a_wall(const Collision *collision)
{
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        if (collision->contacts[i].wall != WALL_NONE) {
            return true;
        }
    }
    return false;
}

/* The chains before and after, and what joins their ends: one total, or a wall's impulse. */
static Sketch *new_triangle(const Working *working, bool with_after, const Look *look)
{
    Sketch *sketch = sketch_new(look);
    const Vec2 after = with_after ? add_chain(sketch, working, true, false) : vec2(0, 0);
    const Vec2 before = add_chain(sketch, working, false, with_after);
    if (with_after && meets_a_wall(working->collision)) {
        Stroke link = new_link(before, vec2_sub(after, before),
                               quantity_id(QUANTITY_IMPULSE, 0, false), look);
        link.pen = pen_new(link.pen.colour, 1.2, look);
        link.pen.head = HEAD_BLOCK;
        /* Translators: written by the arrow of the impulse that a wall gives. */
        link.note.text = g_strdup(_("wall"));
        sketch_add(sketch, link);
    } else if (working->collision->ball_count > 1) {
        add_total(sketch, before);
    }
    return sketch;
}

/* When all lie along one line there is no triangle to see, so before and after get a row each, on
 * either side of the total. Returns how far they stand off. */
static Vec2 spread_if_flat(Sketch *sketch)
{
    Vec2 longest = {0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = sketch_get_stroke(sketch, i)->to.vector;
        longest = vec2_length(end) > vec2_length(longest) ? end : longest;
    }
    const Vec2 along = vec2_unit(longest);
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = sketch_get_stroke(sketch, i)->to.vector;
        if (fabs(vec2_cross(along, end)) > 0.06 * vec2_length(longest)) {
            return vec2(0, 0);
        }
    }
    Vec2 side = vec2_scale(vec2_perpendicular(camera_flip(along)), sketch->look.text_size);
    side = vec2_scale(side, side.y + 0.1 * side.x < 0 ? -1 : 1);
    /* A link that doubles back takes the next row out. */
    double rows[2] = {1, 1};
    double headings[2] = {0, 0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        Stroke *link = sketch_get_stroke(sketch, i);
        const bool after = link->quantity.after;
        const double heading = vec2_dot(along, vec2_sub(link->to.vector, link->from.vector));
        if (link->quantity.ball > 0) {
            rows[after] = heading * headings[after] < 0 ? 2.75 - rows[after] : rows[after];
            headings[after] = heading;
            link->from.nudge = link->to.nudge = vec2_scale(side, after ? rows[1] : -rows[0]);
        } else {
            link->note.share = 1;
        }
    }
    /* With room for the total's name at its end. */
    return vec2_along(vec2(fabs(side.x), fabs(side.y)), vec2(fabs(side.y), 0), 1.6);
}

/* When one ball had all the momentum, its arrow is the total, and a second would only hide it. */
static void drop_repeated_total(Sketch *sketch)
{
    const guint count = sketch->strokes->len;
    if (count < 2) {
        return;
    }
    const Stroke *total = sketch_get_stroke(sketch, count - 1);
    const Stroke *before = sketch_get_stroke(sketch, count - 2);
    if (total->quantity.kind == QUANTITY_MOMENTUM && total->quantity.ball == 0 &&
        vec2_length(before->from.vector) == 0) {
        g_array_remove_index(sketch->strokes, count - 1);
    }
}

static void draw_triangle(cairo_t *cr, Sketch *sketch, Rect room, double phase, Hotspots *hotspots)
{
    const Vec2 spread = spread_if_flat(sketch);
    if (vec2_length(spread) == 0) {
        drop_repeated_total(sketch);
    }
    Rect extent = {0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = camera_flip(sketch_get_stroke(sketch, i)->to.vector);
        extent = rect_union(extent, rect_between(end, end));
    }
    const Rect inner = rect_inset(room, 0.9 * sketch->look.text_size);
    const double scale = fmin((inner.width - 2 * spread.x) / extent.width,
                              (inner.height - 2 * spread.y) / extent.height);
    Stage stage = {.camera = {.scale = 1, .arrow_scale = isfinite(scale) ? scale : 0},
                   .area = room,
                   .closed = true};
    stage.camera.anchor =
        vec2_along(rect_centre(room), rect_centre(extent), -stage.camera.arrow_scale);
    sketch_arrange(sketch, &stage);
    sketch_label(sketch, &stage);
    sketch_paint(cr, sketch, &stage.camera, phase, 0, hotspots);
}

void inset_draw(cairo_t *cr, const Working *working, Rect card, InsetContent content, double phase,
                const Look *look, Hotspots *hotspots)
{
    const Look small = get_card_look(look);
    const double em = small.text_size;
    Rect room = draw_card(cr, card, &small);
    if (content == INSET_CHECK) {
        Rect energy = {room.x, 0, room.width, ENERGY_HEIGHT * em};
        if (card.width > card.height) {
            energy.width = ENERGY_WIDTH * em;
            energy.x = room.x + room.width - energy.width;
            energy.y = rect_centre(room).y - energy.height / 2;
            room.width -= energy.width + em;
        } else {
            room.height -= energy.height;
            energy.y = room.y + room.height;
        }
        inset_draw_energy(cr, working, energy, phase, &small, hotspots);
    }
    g_autoptr(Sketch) sketch = new_triangle(working, content != INSET_BEFORE, &small);
    draw_triangle(cr, sketch, draw_title(cr, room, &small), phase, hotspots);
}

Rect inset_get_moving_card(Rect clear, const Look *look)
{
    const double em = TYPE_SCALE * framing_fit_look(look, clear).text_size;
    const double side = 13 * em;
    return (Rect){clear.x + clear.width - side - em / 2, clear.y + em / 2, side, side};
}

void inset_draw_moving(cairo_t *cr, const Picture *picture, const Look *look, Hotspots *hotspots)
{
    const Look fitted = framing_fit_look(look, picture->clear);
    const Look small = get_card_look(&fitted);
    const Rect card = inset_get_moving_card(picture->clear, look);
    const Rect room = draw_title(cr, draw_card(cr, card, &small), &small);

    const Snapshot *snapshot = &picture->snapshot;
    g_autoptr(Sketch) sketch = sketch_new(&small);
    Vec2 total = {0};
    double mass = 0;
    double twice_energy = 0;
    for (uint32_t i = 0; i < snapshot->ball_count; i++) {
        const Ball *ball = &snapshot->balls[i];
        const Vec2 velocity = vec2_sub(ball->velocity, picture->frame_velocity);
        Stroke link = new_link(total, vec2_scale(velocity, ball->mass),
                               quantity_id(QUANTITY_MOMENTUM, i + 1, false), &small);
        total = link.to.vector;
        mass += ball->mass;
        twice_energy += ball->mass * vec2_dot(velocity, velocity);
        if (snapshot->ball_count <= MAX_LABELLED_LINKS && vec2_length(velocity) > 0) {
            link.note.text = g_strdup_printf("%u", i + 1);
        }
        if (snapshot->ball_count <= MAX_LINKS) {
            sketch_add(sketch, link);
        }
    }
    add_total(sketch, total);

    /* No chain is longer than √(2 M E), and an elastic collision keeps that: so at this scale all
     * of it fits, and the total keeps its length while the links change. */
    double longest = sqrt(mass * twice_energy);
    if (snapshot->ball_count > MAX_STEADY_LINKS) {
        /* A long chain curls up into a small part of that. */
        longest = get_spread(sketch, vec2_scale(total, 0.5));
    }
    const double scale = longest > 0 ? (room.height - small.text_size) / longest : 0;
    const Stage stage = {
        .camera = {.anchor = vec2_along(rect_centre(room), camera_flip(total), -scale / 2),
                   .scale = 1,
                   .arrow_scale = scale},
        .area = room,
        .closed = true};
    sketch_arrange(sketch, &stage);
    sketch_label(sketch, &stage);
    sketch_paint(cr, sketch, &stage.camera, 1, 0, hotspots);
}
