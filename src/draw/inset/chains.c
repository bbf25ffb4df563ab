#include "draw/inset/chains.h"

#include <glib/gi18n.h>

enum { MAX_LINKS = 150, MAX_NUMBERED_LINKS = 10, FEW_LINKS = 3 };

/* In ems: round the arrows for their labels, and from the total to the rows of a flat chain. */
#define MARGIN 1.6
#define INNER_ROW 1.1
#define OUTER_ROW 2.0

/* A momentum is drawn as a spot's vector, so `arrow_scale` is the card's scale. */
static Stroke new_link(Vec2 tail, Vec2 momentum, QuantityId quantity, const Appearance *appearance)
{
    Pen pen = pen_for_quantity(quantity, quantity.ball > 0 ? 3 : 2, appearance);
    pen.head = quantity.ball > 0 ? HEAD_SOLID : HEAD_OPEN;
    return (Stroke){.shape = SHAPE_LINE,
                    .pen = pen,
                    .from = {.vector = tail},
                    .to = {.vector = vec2_add(tail, momentum)},
                    .quantity = quantity,
                    .note = {.share = 0.5, .optional = true}};
}

/* Of the links' tips and the origin, as on the page at a scale of 1. */
static Rect get_extent(const Strokes *strokes)
{
    Rect extent = {0};
    for (guint i = 0; i < strokes->items->len; i++) {
        const Vec2 end = camera_flip(strokes_get_stroke(strokes, i)->to.vector);
        extent = rect_union(extent, rect_between(end, end));
    }
    return extent;
}

/* A total that is lost in the rounding of its links has no arrow, and says so. */
static void add_total(Strokes *strokes, Vec2 total)
{
    const Rect extent = get_extent(strokes);
    Stroke link =
        new_link(vec2(0, 0), total, quantity_id(QUANTITY_MOMENTUM, 0, false), &strokes->appearance);
    link.note.optional = vec2_length(total) > 1e-9 * (extent.width + extent.height);
    link.note.text = g_strdup(link.note.optional ? _("total") : _("total = 0"));
    strokes_add(strokes, link);
}

typedef struct {
    uint32_t ball;
    Vec2 momentum;
    double turn; /* from the total */
} ChainTerm;

static int compare_turns(const void *a, const void *b)
{
    const ChainTerm *first = a;
    const ChainTerm *second = b;
    return first->turn != second->turn ? (first->turn > second->turn ? 1 : -1)
                                       : (int)first->ball - (int)second->ball;
}

/* A sum is the same in any order, and in order of direction a long chain never crosses itself: it
 * bows out on one side of the total, which `after` chooses. Returns the total. */
static Vec2 add_chain(Strokes *strokes, ChainTerm *terms, uint32_t count, bool after)
{
    Vec2 total = {0};
    for (uint32_t i = 0; i < count; i++) {
        total = vec2_add(total, terms[i].momentum);
    }
    if (count > MAX_LINKS) {
        return total;
    }
    if (count > FEW_LINKS) {
        for (ChainTerm *term = terms; term < terms + count; term++) {
            const double turn = remainder(vec2_degrees(term->momentum) - vec2_degrees(total), 360);
            term->turn = after ? turn : -turn;
        }
        qsort(terms, count, sizeof *terms, compare_turns);
    }
    Vec2 tail = {0};
    for (const ChainTerm *term = terms; term < terms + count; term++) {
        if (vec2_length(term->momentum) > 0) {
            const QuantityId quantity = quantity_id(QUANTITY_MOMENTUM, term->ball + 1, after);
            strokes_add(strokes, new_link(tail, term->momentum, quantity, &strokes->appearance));
            tail = vec2_add(tail, term->momentum);
        }
    }
    return total;
}

static Vec2 add_participants(Strokes *strokes, const Working *working, bool after, bool is_past)
{
    const uint32_t count = working->collision->ball_count;
    const guint first = strokes->items->len;
    ChainTerm *terms = g_new(ChainTerm, count);
    for (uint32_t i = 0; i < count; i++) {
        const Participant *ball = &working->collision->balls[i];
        terms[i] = (ChainTerm){
            ball->ball, .momentum = vec2_scale(after ? ball->after : ball->before, ball->mass)};
    }
    const Vec2 total = add_chain(strokes, terms, count, after);
    g_free(terms);
    for (guint i = first; i < strokes->items->len; i++) {
        Stroke *link = strokes_get_stroke(strokes, i);
        link->note.maths = count <= FEW_LINKS ? working_dup_symbol(working, link->quantity) : NULL;
        link->entrance = after ? ENTER_GROWING : ENTER_AT_ONCE;
        *link = is_past ? stroke_as_past(*link) : *link;
    }
    return total;
}

/* The chains before and after, and what joins their ends: one total, or a wall's impulse. */
static Strokes *new_triangle(const Working *working, bool with_after, const Appearance *appearance)
{
    Strokes *strokes = strokes_new(appearance);
    /* The momentum of a stuck body is the total itself. */
    with_after = with_after && working->collision->contacts->law != LAW_STICK;
    const Vec2 after = with_after ? add_participants(strokes, working, true, false) : vec2(0, 0);
    const Vec2 before = add_participants(strokes, working, false, with_after);
    if (with_after && collision_has_wall(working->collision)) {
        Stroke link = new_link(before, vec2_sub(after, before),
                               quantity_id(QUANTITY_IMPULSE, 0, false), appearance);
        link.pen = pen_new(link.pen.colour, 1.2, appearance);
        link.pen.head = HEAD_BLOCK;
        /* Translators: written by the arrow of the impulse that a wall gives. */
        link.note.text = g_strdup(_("wall"));
        strokes_add(strokes, link);
    } else if (working->collision->ball_count > 1) {
        add_total(strokes, before);
    }
    return strokes;
}

/* The direction that all the links lie along; or zero. */
static Vec2 get_common_line(const Strokes *strokes)
{
    Vec2 longest = {0};
    for (guint i = 0; i < strokes->items->len; i++) {
        const Vec2 end = strokes_get_stroke(strokes, i)->to.vector;
        longest = vec2_length(end) > vec2_length(longest) ? end : longest;
    }
    const Vec2 along = vec2_unit(longest);
    for (guint i = 0; i < strokes->items->len; i++) {
        const Vec2 end = strokes_get_stroke(strokes, i)->to.vector;
        if (fabs(vec2_cross(along, end)) > 0.12 * vec2_length(longest)) {
            return vec2(0, 0);
        }
    }
    return along;
}

/* When all lie along one line there is no triangle to see, so before and after get rows of their
 * own, on either side of the total. Returns the margins that this takes, in ems. */
static Vec2 spread_into_rows(Strokes *strokes, Vec2 along)
{
    Vec2 side = vec2_perpendicular(camera_flip(along));
    side = vec2_scale(side, side.y + 0.1 * side.x < 0 ? -1 : 1);
    Stroke *previous[2] = {NULL, NULL};
    bool outer[2] = {false, false};
    double widest = 0;
    for (guint i = 0; i < strokes->items->len; i++) {
        Stroke *link = strokes_get_stroke(strokes, i);
        const bool after = link->quantity.stage;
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
        link->from.nudge = link->to.nudge =
            vec2_scale(outward, row * strokes->appearance.text_size);
        widest = fmax(widest, row);
        previous[after] = link;
    }
    /* With room for the total's name at its end. */
    return vec2(MARGIN + widest * fabs(side.x) + fabs(side.y), MARGIN + widest * fabs(side.y));
}

/* Inside a polygon a label is near to all its sides. */
static void label_outside(Strokes *strokes)
{
    Vec2 middle = {0};
    for (guint i = 0; i < strokes->items->len; i++) {
        const Stroke *link = strokes_get_stroke(strokes, i);
        middle = vec2_along(middle, vec2_add(link->from.vector, link->to.vector),
                            0.5 / strokes->items->len);
    }
    for (guint i = 0; i < strokes->items->len; i++) {
        Stroke *link = strokes_get_stroke(strokes, i);
        const Vec2 across =
            vec2_perpendicular(vec2_unit(vec2_sub(link->to.vector, link->from.vector)));
        const bool inwards = vec2_dot(across, vec2_sub(middle, link->from.vector)) > 0;
        link->note.side = camera_flip(vec2_scale(across, inwards ? -1 : 1));
    }
}

/* When one ball had all the momentum, its arrow is the total, and a second would only hide it. */
static void drop_repeated_total(Strokes *strokes)
{
    const guint count = strokes->items->len;
    if (count < 2) {
        return;
    }
    const Stroke *total = strokes_get_stroke(strokes, count - 1);
    const Stroke *before = strokes_get_stroke(strokes, count - 2);
    if (total->quantity.kind == QUANTITY_MOMENTUM && total->quantity.ball == 0 &&
        vec2_length(before->from.vector) == 0) {
        g_array_remove_index(strokes->items, count - 1);
    }
}

/* Infinite if there is nothing to draw. */
static double get_largest_scale(const Strokes *strokes, Rect room, Vec2 margin)
{
    const Rect extent = get_extent(strokes);
    const double em = strokes->appearance.text_size;
    return fmin(fmax(em, room.width - 2 * margin.x * em) / extent.width,
                fmax(em, room.height - 2 * margin.y * em) / extent.height);
}

/* Returns the largest scale at which it fits. */
static double shape_triangle(Strokes *strokes, Rect room)
{
    const Vec2 along = get_common_line(strokes);
    if (vec2_length(along) > 0 || strokes->items->len == 0) {
        return get_largest_scale(strokes, room, spread_into_rows(strokes, along));
    }
    drop_repeated_total(strokes);
    label_outside(strokes);
    Stroke *total = strokes_get_stroke(strokes, strokes->items->len - 1);
    if (total->quantity.kind == QUANTITY_MOMENTUM && total->quantity.ball == 0) {
        /* It runs between the chains, and there is most room towards the middle. */
        total->note.side = vec2_scale(total->note.side, -1);
    }
    return get_largest_scale(strokes, room, vec2(MARGIN, MARGIN));
}

/* `middle` is the point, as get_extent() gives them, that goes in the middle of the room. */
static Camera lay_out(Strokes *strokes, Rect room, Vec2 middle, double scale)
{
    scale = isfinite(scale) ? scale : 0;
    const LabelArea label_area = {
        .camera = {.anchor = vec2_along(rect_centre(room), middle, -scale),
                   .scale = 1,
                   .arrow_scale = scale},
        .area = rect_inset(room, -strokes->appearance.text_size / 3),
        .closed = true};
    strokes_arrange(strokes, &label_area);
    strokes_label(strokes, &label_area);
    return label_area.camera;
}

/* The greatest of 1, 5, 10, 50 … that is no more. */
static double round_down(double most)
{
    const double power = pow(10, floor(log10(most)));
    return 5 * power <= most ? 5 * power : power;
}

Chains chains_of_collision(const Picture *picture, bool with_after, Rect room,
                           const Appearance *appearance)
{
    Chains chains = {new_triangle(picture->working, with_after, appearance), .enlargement = 1};
    double scale = shape_triangle(chains.strokes, room);
    if (picture->other_side != NULL && isfinite(scale)) {
        g_autoptr(Strokes) other_side = new_triangle(picture->other_side, with_after, appearance);
        const double shared = fmin(scale, shape_triangle(other_side, room));
        chains.enlargement = round_down(scale / shared);
        scale = shared * chains.enlargement;
    }
    chains.camera = lay_out(chains.strokes, room, rect_centre(get_extent(chains.strokes)), scale);
    return chains;
}

Chains chains_of_snapshot(const Picture *picture, Rect room, const Appearance *appearance)
{
    const uint32_t count = picture->snapshot.ball_count;
    ChainTerm *terms = g_new(ChainTerm, count);
    double mass = 0;
    double twice_energy = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const Vec2 velocity = picture_get_velocity(picture, i);
        terms[i] = (ChainTerm){i, .momentum = vec2_scale(velocity, ball->mass)};
        mass += ball->mass;
        twice_energy += ball->mass * vec2_dot(velocity, velocity);
    }
    Strokes *strokes = strokes_new(appearance);
    const Vec2 total = add_chain(strokes, terms, count, false);
    g_free(terms);
    g_autoptr(BallNames) names = scene_new_ball_names(appearance->scene);
    for (guint i = 0; count <= MAX_NUMBERED_LINKS && i < strokes->items->len; i++) {
        Stroke *link = strokes_get_stroke(strokes, i);
        link->note.text = ball_names_dup(names, link->quantity.ball - 1, AS_TITLE);
        link->note.brief_text = ball_names_dup_subscript(names, link->quantity.ball - 1);
    }
    add_total(strokes, total);

    /* No chain is longer than √(2 M E), and an elastic collision keeps that. So at this scale the
     * total holds still while the links change, unless one would then leave the room. */
    const double steady_scale =
        fmax(1, room.width - 2 * MARGIN * appearance->text_size) / sqrt(mass * twice_energy);
    const Vec2 along = get_common_line(strokes);
    Vec2 margin = vec2(MARGIN, MARGIN);
    if (vec2_length(along) > 0) {
        margin = spread_into_rows(strokes, along);
    } else {
        label_outside(strokes);
    }
    if (count > FEW_LINKS) {
        const double scale = get_largest_scale(strokes, room, margin);
        return (Chains){strokes, lay_out(strokes, room, rect_centre(get_extent(strokes)), scale),
                        1};
    }
    const Vec2 middle = vec2_scale(camera_flip(total), 0.5);
    const Rect extent = get_extent(strokes);
    const double reach = fabs(middle.y - rect_centre(extent).y) + extent.height / 2;
    const double height = fmax(1, room.height - 2 * margin.y * appearance->text_size);
    const double scale = fmin(steady_scale, height / (2 * reach));
    return (Chains){strokes, lay_out(strokes, room, middle, scale), 1};
}

void chains_clear(Chains *chains)
{
    g_clear_pointer(&chains->strokes, strokes_free);
}
