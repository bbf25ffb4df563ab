#include "draw/figure/momentum.h"

#include <glib/gi18n.h>

enum { MAX_LINKS = 150, MAX_NUMBERED_LINKS = 10, FEW_LINKS = 3 };

/* In ems: round the arrows for their labels, and from the total to the rows of a flat chain. */
#define MARGIN 1.6
#define INNER_ROW 1.1
#define OUTER_ROW 2.0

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

/* Of the links' tips and the origin, as on the page at a scale of 1. */
static Rect get_extent(const Sketch *sketch)
{
    Rect extent = {0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = camera_flip(sketch_get_stroke(sketch, i)->to.vector);
        extent = rect_union(extent, rect_between(end, end));
    }
    return extent;
}

/* A total that is lost in the rounding of its links has no arrow, and says so. */
static void add_total(Sketch *sketch, Vec2 total)
{
    const Rect extent = get_extent(sketch);
    Stroke link =
        new_link(vec2(0, 0), total, quantity_id(QUANTITY_MOMENTUM, 0, false), &sketch->look);
    link.note.optional = vec2_length(total) > 1e-9 * (extent.width + extent.height);
    link.note.text = g_strdup(link.note.optional ? _("total") : _("total = 0"));
    sketch_add(sketch, link);
}

typedef struct {
    uint32_t ball;
    Vec2 momentum;
    double turn; /* from the total */
} Term;

static int compare_turns(const void *a, const void *b)
{
    const Term *first = a;
    const Term *second = b;
    return first->turn != second->turn ? (first->turn > second->turn ? 1 : -1)
                                       : (int)first->ball - (int)second->ball;
}

/* A sum is the same in any order, and in order of direction a long chain never crosses itself: it
 * bows out on one side of the total, which `after` chooses. Returns the total. */
static Vec2 add_chain(Sketch *sketch, Term *terms, uint32_t count, bool after)
{
    Vec2 total = {0};
    for (uint32_t i = 0; i < count; i++) {
        total = vec2_add(total, terms[i].momentum);
    }
    if (count > MAX_LINKS) {
        return total;
    }
    if (count > FEW_LINKS) {
        for (Term *term = terms; term < terms + count; term++) {
            const double turn = remainder(vec2_degrees(term->momentum) - vec2_degrees(total), 360);
            term->turn = after ? turn : -turn;
        }
        qsort(terms, count, sizeof *terms, compare_turns);
    }
    Vec2 tail = {0};
    for (const Term *term = terms; term < terms + count; term++) {
        if (vec2_length(term->momentum) > 0) {
            const QuantityId quantity = quantity_id(QUANTITY_MOMENTUM, term->ball + 1, after);
            sketch_add(sketch, new_link(tail, term->momentum, quantity, &sketch->look));
            tail = vec2_add(tail, term->momentum);
        }
    }
    return total;
}

static Vec2 add_participants(Sketch *sketch, const Working *working, bool after, bool is_past)
{
    const uint32_t count = working->collision->ball_count;
    const guint first = sketch->strokes->len;
    Term *terms = g_new(Term, count);
    for (uint32_t i = 0; i < count; i++) {
        const Participant *ball = &working->collision->balls[i];
        terms[i] = (Term){ball->ball,
                          .momentum = vec2_scale(after ? ball->after : ball->before, ball->mass)};
    }
    const Vec2 total = add_chain(sketch, terms, count, after);
    g_free(terms);
    for (guint i = first; i < sketch->strokes->len; i++) {
        Stroke *link = sketch_get_stroke(sketch, i);
        link->note.maths = count <= FEW_LINKS ? working_dup_symbol(working, link->quantity) : NULL;
        link->entrance = after ? ENTER_GROWING : ENTER_AT_ONCE;
        *link = is_past ? stroke_as_past(*link) : *link;
    }
    return total;
}

/* The chains before and after, and what joins their ends: one total, or a wall's impulse. */
static Sketch *new_triangle(const Working *working, bool with_after, const Look *look)
{
    Sketch *sketch = sketch_new(look);
    const Vec2 after = with_after ? add_participants(sketch, working, true, false) : vec2(0, 0);
    const Vec2 before = add_participants(sketch, working, false, with_after);
    if (with_after && collision_has_wall(working->collision)) {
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

/* The direction that all the links lie along; or zero. */
static Vec2 get_common_line(const Sketch *sketch)
{
    Vec2 longest = {0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = sketch_get_stroke(sketch, i)->to.vector;
        longest = vec2_length(end) > vec2_length(longest) ? end : longest;
    }
    const Vec2 along = vec2_unit(longest);
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Vec2 end = sketch_get_stroke(sketch, i)->to.vector;
        if (fabs(vec2_cross(along, end)) > 0.12 * vec2_length(longest)) {
            return vec2(0, 0);
        }
    }
    return along;
}

/* When all lie along one line there is no triangle to see, so before and after get rows of their
 * own, on either side of the total. Returns the margins that this takes, in ems. */
static Vec2 spread_into_rows(Sketch *sketch, Vec2 along)
{
    Vec2 side = vec2_perpendicular(camera_flip(along));
    side = vec2_scale(side, side.y + 0.1 * side.x < 0 ? -1 : 1);
    Stroke *previous[2] = {NULL, NULL};
    bool outer[2] = {false, false};
    double widest = 0;
    for (guint i = 0; i < sketch->strokes->len; i++) {
        Stroke *link = sketch_get_stroke(sketch, i);
        const bool after = link->quantity.after;
        Stroke *last = previous[after];
        if (link->quantity.ball == 0) {
            link->note.share = 1;
            continue;
        }
        const Vec2 outward = vec2_scale(side, after ? 1 : -1);
        link->note.side = outward;
        /* A link that doubles back changes rows. The one that is shut in is named at its tip. */
        if (last != NULL && vec2_dot(vec2_sub(link->to.vector, link->from.vector),
                                     vec2_sub(last->to.vector, last->from.vector)) < 0) {
            Note *shut_in = outer[after] ? &link->note : &last->note;
            shut_in->share = 1;
            shut_in->side = vec2_scale(outward, -1);
            outer[after] = !outer[after];
        }
        const double row = outer[after] ? OUTER_ROW : INNER_ROW;
        link->from.nudge = link->to.nudge = vec2_scale(outward, row * sketch->look.text_size);
        widest = fmax(widest, row);
        previous[after] = link;
    }
    /* With room for the total's name at its end. */
    return vec2(MARGIN + widest * fabs(side.x) + fabs(side.y), MARGIN + widest * fabs(side.y));
}

/* Inside a polygon a label is near to all its sides. */
static void label_outside(Sketch *sketch)
{
    Vec2 middle = {0};
    for (guint i = 0; i < sketch->strokes->len; i++) {
        const Stroke *link = sketch_get_stroke(sketch, i);
        middle = vec2_along(middle, vec2_add(link->from.vector, link->to.vector),
                            0.5 / sketch->strokes->len);
    }
    for (guint i = 0; i < sketch->strokes->len; i++) {
        Stroke *link = sketch_get_stroke(sketch, i);
        const Vec2 across =
            vec2_perpendicular(vec2_unit(vec2_sub(link->to.vector, link->from.vector)));
        const bool inwards = vec2_dot(across, vec2_sub(middle, link->from.vector)) > 0;
        link->note.side = camera_flip(vec2_scale(across, inwards ? -1 : 1));
    }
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

/* Infinite if there is nothing to draw. */
static double get_largest_scale(const Sketch *sketch, Rect room, Vec2 margin)
{
    const Rect extent = get_extent(sketch);
    const double em = sketch->look.text_size;
    return fmin(fmax(em, room.width - 2 * margin.x * em) / extent.width,
                fmax(em, room.height - 2 * margin.y * em) / extent.height);
}

/* Returns the largest scale at which it fits. */
static double shape_triangle(Sketch *sketch, Rect room)
{
    const Vec2 along = get_common_line(sketch);
    if (vec2_length(along) > 0 || sketch->strokes->len == 0) {
        return get_largest_scale(sketch, room, spread_into_rows(sketch, along));
    }
    drop_repeated_total(sketch);
    label_outside(sketch);
    Stroke *total = sketch_get_stroke(sketch, sketch->strokes->len - 1);
    if (total->quantity.kind == QUANTITY_MOMENTUM && total->quantity.ball == 0) {
        /* It runs between the chains, and there is most room towards the middle. */
        total->note.side = vec2_scale(total->note.side, -1);
    }
    return get_largest_scale(sketch, room, vec2(MARGIN, MARGIN));
}

/* `middle` is the point, as get_extent() gives them, that goes in the middle of the room. */
static Camera lay_out(Sketch *sketch, Rect room, Vec2 middle, double scale)
{
    scale = isfinite(scale) ? scale : 0;
    const Stage stage = {.camera = {.anchor = vec2_along(rect_centre(room), middle, -scale),
                                    .scale = 1,
                                    .arrow_scale = scale},
                         .area = rect_inset(room, -sketch->look.text_size / 3),
                         .closed = true};
    sketch_arrange(sketch, &stage);
    sketch_label(sketch, &stage);
    return stage.camera;
}

/* The greatest of 1, 5, 10, 50 … that is no more. */
static double round_down(double most)
{
    const double power = pow(10, floor(log10(most)));
    return 5 * power <= most ? 5 * power : power;
}

Chains chains_of_collision(const Picture *picture, bool with_after, Rect room, const Look *look)
{
    Chains chains = {new_triangle(picture->working, with_after, look), .enlargement = 1};
    double scale = shape_triangle(chains.sketch, room);
    if (picture->rival != NULL && isfinite(scale)) {
        g_autoptr(Sketch) rival = new_triangle(picture->rival, with_after, look);
        const double shared = fmin(scale, shape_triangle(rival, room));
        chains.enlargement = round_down(scale / shared);
        scale = shared * chains.enlargement;
    }
    chains.camera = lay_out(chains.sketch, room, rect_centre(get_extent(chains.sketch)), scale);
    return chains;
}

Chains chains_of_snapshot(const Picture *picture, Rect room, const Look *look)
{
    const uint32_t count = picture->snapshot.ball_count;
    Term *terms = g_new(Term, count);
    double mass = 0;
    double twice_energy = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const Vec2 velocity = vec2_sub(ball->velocity, picture->frame_velocity);
        terms[i] = (Term){i, .momentum = vec2_scale(velocity, ball->mass)};
        mass += ball->mass;
        twice_energy += ball->mass * vec2_dot(velocity, velocity);
    }
    Sketch *sketch = sketch_new(look);
    const Vec2 total = add_chain(sketch, terms, count, false);
    g_free(terms);
    for (guint i = 0; count <= MAX_NUMBERED_LINKS && i < sketch->strokes->len; i++) {
        Stroke *link = sketch_get_stroke(sketch, i);
        link->note.text = g_strdup_printf("%u", link->quantity.ball);
    }
    add_total(sketch, total);
    label_outside(sketch);

    if (count > FEW_LINKS) {
        const double scale = get_largest_scale(sketch, room, vec2(MARGIN, MARGIN));
        return (Chains){sketch, lay_out(sketch, room, rect_centre(get_extent(sketch)), scale), 1};
    }
    /* No chain is longer than √(2 M E), and an elastic collision keeps that: so at this scale all
     * of it fits, and the total holds still while the links change. */
    const double scale = (room.height - look->text_size) / sqrt(mass * twice_energy);
    return (Chains){sketch, lay_out(sketch, room, vec2_scale(camera_flip(total), 0.5), scale), 1};
}

void chains_clear(Chains *chains)
{
    g_clear_pointer(&chains->sketch, sketch_free);
}
