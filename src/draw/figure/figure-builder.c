/* The strokes that belong to a ball. */
#include "draw/figure/figure-builder.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* In a round of more balls, names and values only hide one another. */
enum { MAX_NAMED_BALLS = 24, MAX_BALLS_WITH_VALUES = 5, MAX_NAME_CHARACTERS = 18 };

/* A part smaller than this share of the speed is rounding. */
#define NEGLIGIBLE 1e-12

static char *dup_label_text(const Working *working, QuantityId quantity)
{
    g_autoptr(Maths) label = working_dup_label(working, quantity);
    return label != NULL ? maths_to_text(label) : NULL;
}

static bool differs_from_rival(const Picture *picture, QuantityId quantity)
{
    if (picture->rival == NULL) {
        return false;
    }
    g_autofree char *own = dup_label_text(picture->working, quantity);
    g_autofree char *other = dup_label_text(picture->rival, quantity);
    return other != NULL && g_strcmp0(own, other) != 0;
}

Note draft_note(const Draft *draft, QuantityId quantity, Say say, double share)
{
    const Working *working = draft->picture->working;
    const uint32_t count = draft->collision->ball_count;
    Note note = {.share = share,
                 .optional = say == SAY_SYMBOL_IF_ROOM || count > MAX_BALLS_WITH_VALUES};
    if (say == SAY_NOTHING || count > MAX_NAMED_BALLS) {
        return note;
    }
    if (say == SAY_VALUE && count <= MAX_BALLS_WITH_VALUES) {
        note.maths = working_dup_label(working, quantity);
        note.brief_maths = working_dup_symbol(working, quantity);
        note.marked = differs_from_rival(draft->picture, quantity);
    } else {
        note.maths = working_dup_symbol(working, quantity);
    }
    return note;
}

static Vec2 get_part(const Draft *draft, const Participant *ball, QuantityKind kind, bool after)
{
    const Vec2 velocity = after ? ball->after : ball->before;
    const Vec2 normal = draft->collision->contacts[0].normal;
    const Vec2 axis = kind == QUANTITY_NORMAL_PART ? normal : vec2_perpendicular(normal);
    return kind == QUANTITY_VELOCITY ? velocity : vec2_scale(axis, vec2_dot(velocity, axis));
}

static bool is_zero(Vec2 vector, const Participant *ball)
{
    return vec2_length(vector) <=
           NEGLIGIBLE * fmax(vec2_length(ball->before), vec2_length(ball->after));
}

/* With no arrow to name, a bare symbol would say nothing; a zero is always written out. */
static Note note_zero(const Draft *draft, QuantityId quantity, Say say)
{
    Note note = draft_note(draft, quantity, say >= SAY_SYMBOL ? SAY_SYMBOL : SAY_NOTHING, 0);
    if (note.maths != NULL) {
        note.maths = MATHS(MATHS_ROW, note.maths, maths_leaf(MATHS_RELATION, "="),
                           maths_leaf(MATHS_NUMBER, "0"));
        maths_tag(note.maths, quantity);
        note.marked = say == SAY_VALUE && differs_from_rival(draft->picture, quantity);
    }
    return note;
}

Stroke draft_velocity(const Draft *draft, const Participant *ball, QuantityKind kind, bool after,
                      Say say)
{
    const QuantityId quantity = quantity_id(kind, ball->ball + 1, after);
    const Vec2 vector = get_part(draft, ball, kind, after);
    Pen pen = pen_for_velocity(look_quantity_colour(draft->look, quantity), draft->look);
    if (kind != QUANTITY_VELOCITY) {
        pen.width *= 0.75;
        pen.head = kind == QUANTITY_TANGENT_PART ? HEAD_OPEN : HEAD_SOLID;
    }
    return (Stroke){
        .shape = SHAPE_LINE,
        .pen = pen,
        .from = {.place = ball->position},
        .to = {.place = ball->position, .vector = vector},
        .quantity = quantity,
        .note = is_zero(vector, ball)
                    ? note_zero(draft, quantity, say)
                    : draft_note(draft, quantity, say, kind == QUANTITY_VELOCITY ? 1 : 0.7)};
}

static char *dup_short_name(const Look *look, uint32_t index)
{
    g_autofree char *usual = look_dup_ball_name(&(Look){0}, index);
    g_autofree char *own = look_dup_ball_name(look, index);
    /* The working knows a ball by its number alone. */
    char *name =
        g_str_equal(own, usual) ? g_strdup(own) : g_strdup_printf("%u: %s", index + 1, own);
    if (g_utf8_strlen(name, -1) <= MAX_NAME_CHARACTERS) {
        return name;
    }
    GString *text =
        g_string_new_len(name, g_utf8_offset_to_pointer(name, MAX_NAME_CHARACTERS - 1) - name);
    g_free(name);
    return g_string_free(g_string_append(text, "…"), FALSE);
}

static Note note_name(const Draft *draft, const Participant *ball)
{
    const Picture *picture = draft->picture;
    const uint32_t count = draft->collision->ball_count;
    if (count > MAX_NAMED_BALLS) {
        return (Note){0};
    }
    char *number = g_strdup_printf("%u", ball->ball + 1);
    if (count > MAX_BALLS_WITH_VALUES) {
        return (Note){.text = number, .optional = true};
    }
    g_autofree char *name = dup_short_name(draft->look, ball->ball);
    /* A mass that was typed is written as it was typed. */
    Style style = picture->working->style;
    style.digits = digits_round(ball->mass, MAX_DIGITS) == ball->mass ? MAX_DIGITS : style.digits;
    g_autofree char *mass = digits_to_text(ball->mass, style);
    const Participant *rival =
        picture->rival != NULL ? collision_find(picture->rival->collision, ball->ball) : NULL;
    /* Translators: a ball's name, then its mass. The semicolon is for use with decimal commas. */
    char *text = g_strdup_printf(style.decimal_comma ? _("%s; %s kg") : _("%s, %s kg"), name, mass);
    return (Note){
        .text = text, .brief_text = number, .marked = rival != NULL && rival->mass != ball->mass};
}

Vec2 draft_get_radii(const Collision *collision)
{
    Vec2 radii = {INFINITY, 0};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        radii = vec2(fmin(radii.x, collision->balls[i].radius),
                     fmax(radii.y, collision->balls[i].radius));
    }
    return radii;
}

void draft_balls(const Draft *draft)
{
    const double largest = draft_get_radii(draft->collision).y;
    const Vec2 middle = draft_get_touch(draft->collision, draft->collision->contacts);

    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        const Participant *ball = &draft->collision->balls[i];
        const Pen pen = pen_new(look_ball_colour(draft->look, ball->ball), 3.6, draft->look);
        sketch_add(draft->sketch,
                   (Stroke){.shape = SHAPE_BALL,
                            .pen = pen,
                            .from = {.place = ball->position},
                            .to = {.place = middle},
                            .radius = ball->radius,
                            .quantity = quantity_id(QUANTITY_MASS, ball->ball + 1, false),
                            .note = note_name(draft, ball)});
        /* The dot would fill a ball that is tiny beside another. */
        if (draft->collision->ball_count <= MAX_NAMED_BALLS && ball->radius > largest / 8) {
            sketch_add(draft->sketch,
                       (Stroke){.shape = SHAPE_DOT,
                                .pen = pen,
                                .from = {.place = ball->position},
                                .quantity = quantity_id(QUANTITY_POSITION, ball->ball + 1, false)});
        }
    }
}

void draft_rectangle(const Draft *draft, const Participant *ball, bool after, Entrance entrance)
{
    const Vec2 parts[] = {get_part(draft, ball, QUANTITY_NORMAL_PART, after),
                          get_part(draft, ball, QUANTITY_TANGENT_PART, after)};
    Pen pen = pen_new(draft->look->palette->faint_ink, 1.7, draft->look);
    pen.dash = DASH_DOTS;
    for (int i = 0; i < 2 && !is_zero(parts[0], ball) && !is_zero(parts[1], ball); i++) {
        sketch_add(draft->sketch,
                   (Stroke){.shape = SHAPE_LINE,
                            .pen = pen,
                            .from = {ball->position, .vector = vec2_add(parts[0], parts[1])},
                            .to = {ball->position, .vector = parts[i]},
                            .entrance = entrance});
    }
}

void draft_velocity_change(const Draft *draft, const Participant *ball, Say say)
{
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY_CHANGE, ball->ball + 1, false);
    Pen pen = pen_new(look_quantity_colour(draft->look, quantity), 2.2, draft->look);
    pen.head = HEAD_OPEN;
    sketch_add(draft->sketch, (Stroke){.shape = SHAPE_LINE,
                                       .pen = pen,
                                       .from = {ball->position, .vector = ball->before},
                                       .to = {ball->position, .vector = ball->after},
                                       .quantity = quantity,
                                       .entrance = ENTER_GROWING,
                                       .note = draft_note(draft, quantity, say, 0.5)});
}

double draft_get_parting_angle(const Working *working)
{
    const Participant *balls = working->collision->balls;
    if (working->kind != WORKING_PAIR || is_zero(balls[0].after, &balls[0]) ||
        is_zero(balls[1].after, &balls[1])) {
        return NAN;
    }
    const Vec2 first = vec2_unit(balls[0].after);
    const Vec2 second = vec2_unit(balls[1].after);
    const double degrees = vec2_degrees(vec2(vec2_dot(first, second), vec2_cross(first, second)));
    return round(10 * fabs(degrees)) / 10;
}

/* At the centre of the ball that strays further from the line of centres, between its own path and
 * a copy of the other's. */
void draft_parting_angle(const Draft *draft)
{
    const Picture *picture = draft->picture;
    const double degrees = draft_get_parting_angle(picture->working);
    if (!(degrees > 0 && degrees < 180)) {
        return;
    }
    const Participant *balls = draft->collision->balls;
    const Vec2 normal = draft->collision->contacts[0].normal;
    const bool second = fabs(vec2_cross(normal, vec2_unit(balls[1].after))) >
                        fabs(vec2_cross(normal, vec2_unit(balls[0].after)));
    const Spot corner = {.place = balls[second].position};
    const double radius = 2.2 * draft->look->text_size;
    g_autofree char *number =
        digits_to_text(degrees, (Style){.digits = DEFAULT_DIGITS,
                                        .decimal_comma = picture->working->style.decimal_comma});
    Stroke stroke = {.shape = SHAPE_ANGLE,
                     .pen = pen_new(draft->look->palette->ink, 1.3, draft->look),
                     .from = {corner.place, .vector = balls[second].after},
                     .to = {corner.place, .vector = balls[!second].after},
                     .radius = radius,
                     .entrance = ENTER_FADING,
                     .note = {.maths = MATHS(MATHS_ROW, maths_leaf(MATHS_NUMBER, number),
                                             maths_leaf(MATHS_UPRIGHT, "°")),
                              .marked = picture->rival != NULL &&
                                        degrees != draft_get_parting_angle(picture->rival)}};
    sketch_add(draft->sketch, stroke);
    const Vec2 arm = vec2_scale(camera_flip(vec2_unit(balls[!second].after)), 1.5 * radius);
    sketch_add(draft->sketch, (Stroke){.shape = SHAPE_LINE,
                                       .pen = stroke.pen,
                                       .from = corner,
                                       .to = {corner.place, .nudge = arm},
                                       .entrance = ENTER_FADING});
}

void draft_guesses(const Draft *draft)
{
    const bool open = draft->picture->outcome_hidden;
    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        const Participant *ball = &draft->collision->balls[i];
        const Spot tip = {ball->position, .vector = draft->picture->guesses[i]};
        Pen pen =
            pen_new(open ? look_ball_colour(draft->look, ball->ball) : draft->look->palette->ink,
                    3.2, draft->look);
        pen.dash = DASH_DOTS;
        pen.head = HEAD_OPEN;
        /* Translators: written by the arrow that a student expects for the ball of this number. */
        char *text = g_strdup_printf(_("guess for ball %u"), ball->ball + 1);
        sketch_add(draft->sketch, (Stroke){.shape = SHAPE_LINE,
                                           .pen = pen,
                                           .from = {.place = ball->position},
                                           .to = tip,
                                           .note = {.text = text, .share = 1, .optional = true}});
        if (open) {
            sketch_add(draft->sketch, (Stroke){.shape = SHAPE_HANDLE, .pen = pen, .from = tip});
        }
    }
}

void draft_centre_of_mass(const Draft *draft)
{
    const Snapshot *snapshot = &draft->picture->snapshot;
    const Ball whole = balls_as_one(snapshot->balls, snapshot->ball_count);
    sketch_add(draft->sketch,
               (Stroke){.shape = SHAPE_CENTRE_OF_MASS,
                        .pen = pen_new(draft->look->palette->ink, 1, draft->look),
                        .from = {.place = whole.position},
                        .note = {.text = g_strdup(_("centre of mass")), .optional = true}});
}
