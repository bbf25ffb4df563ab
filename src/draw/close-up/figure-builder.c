/* The strokes that belong to a ball. */
#include "draw/close-up/figure-builder.h"
#include "base/language.h"
#include "derivation/predict/guess.h"
#include "formula/digits/digits.h"
#include "working/outcome.h"

#include <glib/gi18n.h>

/* In a round of more balls, names and values only hide one another. */
enum { MAX_NAMED_BALLS = 24, MAX_BALLS_WITH_VALUES = 5 };

/* A part smaller than this share of the speed is rounding. */
#define NEGLIGIBLE 1e-12

static char *dup_label_text(const Working *working, QuantityId quantity)
{
    g_autoptr(Maths) label = working_dup_label(working, quantity);
    return label != NULL ? maths_to_text(label) : NULL;
}

static bool differs_from_other_side(const Picture *picture, QuantityId quantity)
{
    if (picture->other_side == NULL) {
        return false;
    }
    g_autofree char *own = dup_label_text(picture->working, quantity);
    g_autofree char *other = dup_label_text(picture->other_side, quantity);
    return other != NULL && g_strcmp0(own, other) != 0;
}

Note figure_note(const FigureBuilder *builder, QuantityId quantity, Say say, double share)
{
    const Working *working = builder->picture->working;
    const uint32_t count = builder->collision->ball_count;
    Note note = {.share = share,
                 .optional = say == SAY_SYMBOL_IF_ROOM || count > MAX_BALLS_WITH_VALUES};
    if (say == SAY_NOTHING || count > MAX_NAMED_BALLS) {
        return note;
    }
    if (say == SAY_VALUE && count <= MAX_BALLS_WITH_VALUES) {
        note.maths = working_dup_label(working, quantity);
        note.brief_maths = working_dup_symbol(working, quantity);
        note.marked = differs_from_other_side(builder->picture, quantity);
    } else {
        note.maths = working_dup_symbol(working, quantity);
    }
    return note;
}

static Vec2 get_part(const FigureBuilder *builder, const Participant *ball, QuantityKind kind,
                     bool after)
{
    const Vec2 velocity = after ? ball->after : ball->before;
    const Vec2 normal = builder->collision->contacts[0].normal;
    const Vec2 axis = kind == QUANTITY_NORMAL_PART ? normal : vec2_perpendicular(normal);
    return kind == QUANTITY_VELOCITY ? velocity : vec2_scale(axis, vec2_dot(velocity, axis));
}

static bool is_zero(Vec2 vector, const Participant *ball)
{
    return vec2_length(vector) <=
           NEGLIGIBLE * fmax(vec2_length(ball->before), vec2_length(ball->after));
}

/* With no arrow to name, a bare symbol would say nothing; a zero is always written out. */
static Note note_zero(const FigureBuilder *builder, QuantityId quantity, Say say)
{
    Note note = figure_note(builder, quantity, say >= SAY_SYMBOL ? SAY_SYMBOL : SAY_NOTHING, 0);
    if (note.maths != NULL) {
        note.maths = MATHS(MATHS_ROW, note.maths, maths_leaf(MATHS_RELATION, "="),
                           maths_leaf(MATHS_NUMBER, "0"));
        maths_tag(note.maths, quantity);
        note.marked = say == SAY_VALUE && differs_from_other_side(builder->picture, quantity);
    }
    return note;
}

Stroke figure_velocity(const FigureBuilder *builder, const Participant *ball, QuantityKind kind,
                       bool after, Say say)
{
    const QuantityId quantity = quantity_id(kind, ball->ball + 1, after);
    const Vec2 vector = get_part(builder, ball, kind, after);
    Pen pen = pen_for_velocity(appearance_quantity_colour(builder->appearance, quantity),
                               builder->appearance);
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
                    ? note_zero(builder, quantity, say)
                    : figure_note(builder, quantity, say, kind == QUANTITY_VELOCITY ? 1 : 0.7)};
}

/* A name that is not its subscript comes with the number that is. */
static char *dup_name(const Working *working, uint32_t ball)
{
    const char *own = ball_names_get(working->names, ball);
    return own != NULL && !ball_names_is_letter(working->names, ball) &&
                   collision_count_members(working->collision, ball) == 1
               ? g_strdup_printf("%u: %s", ball + 1, own)
               : working_dup_body_name(working->collision, working->names, ball, AS_TITLE);
}

static Note note_name(const FigureBuilder *builder, const Participant *ball)
{
    const Picture *picture = builder->picture;
    const uint32_t count = builder->collision->ball_count;
    if (count > MAX_NAMED_BALLS) {
        return (Note){0};
    }
    char *number = ball_names_dup_subscript(picture->working->names, ball->ball);
    if (count > MAX_BALLS_WITH_VALUES) {
        return (Note){.text = number, .optional = true};
    }
    g_autofree char *name = dup_name(picture->working, ball->ball);
    /* A mass that was typed is written as it was typed. */
    Style style = picture->working->style;
    style.digits = digits_round(ball->mass, MAX_DIGITS) == ball->mass ? MAX_DIGITS : style.digits;
    g_autofree char *mass = digits_to_text(ball->mass, style);
    const Participant *other_side = picture->other_side != NULL
                                        ? collision_find(picture->other_side->collision, ball->ball)
                                        : NULL;
    /* Translators: a ball's name, then its mass. The semicolon is for use with decimal commas. */
    char *text = g_strdup_printf(style.decimal_comma ? _("%s; %s kg") : _("%s, %s kg"), name, mass);
    return (Note){.text = text,
                  .brief_text = number,
                  .marked = other_side != NULL && other_side->mass != ball->mass};
}

Vec2 figure_get_radii(const Collision *collision)
{
    Vec2 radii = {INFINITY, 0};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        radii = vec2(fmin(radii.x, collision->balls[i].radius),
                     fmax(radii.y, collision->balls[i].radius));
    }
    return radii;
}

void figure_balls(const FigureBuilder *builder)
{
    const double largest = figure_get_radii(builder->collision).y;
    const Vec2 middle = collision_contact_point(builder->collision, builder->collision->contacts);

    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        const Participant *ball = &builder->collision->balls[i];
        const Pen pen = pen_new(appearance_ball_colour(builder->appearance, ball->ball), 3.6,
                                builder->appearance);
        strokes_add(builder->strokes,
                    (Stroke){.shape = SHAPE_BALL,
                             .pen = pen,
                             .from = {.place = ball->position},
                             .to = {.place = middle},
                             .radius = ball->radius,
                             .quantity = quantity_id(QUANTITY_MASS, ball->ball + 1, false),
                             .note = note_name(builder, ball)});
        /* The dot would fill a ball that is tiny beside another. */
        if (builder->collision->ball_count <= MAX_NAMED_BALLS && ball->radius > largest / 8) {
            strokes_add(builder->strokes, (Stroke){.shape = SHAPE_DOT,
                                                   .pen = pen,
                                                   .from = {.place = ball->position},
                                                   .quantity = quantity_id(QUANTITY_POSITION,
                                                                           ball->ball + 1, false)});
        }
    }
}

void figure_rectangle(const FigureBuilder *builder, const Participant *ball, bool after,
                      Entrance entrance)
{
    const Vec2 parts[] = {get_part(builder, ball, QUANTITY_NORMAL_PART, after),
                          get_part(builder, ball, QUANTITY_TANGENT_PART, after)};
    Pen pen = pen_new(builder->appearance->palette->faint_ink, 1.7, builder->appearance);
    pen.dash = DASH_DOTS;
    for (int i = 0; i < 2 && !is_zero(parts[0], ball) && !is_zero(parts[1], ball); i++) {
        strokes_add(builder->strokes,
                    (Stroke){.shape = SHAPE_LINE,
                             .pen = pen,
                             .from = {ball->position, .vector = vec2_add(parts[0], parts[1])},
                             .to = {ball->position, .vector = parts[i]},
                             .entrance = entrance});
    }
}

void figure_velocity_change(const FigureBuilder *builder, const Participant *ball, Say say)
{
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY_CHANGE, ball->ball + 1, false);
    Pen pen = pen_for_quantity(quantity, 2.2, builder->appearance);
    pen.head = HEAD_OPEN;
    strokes_add(builder->strokes, (Stroke){.shape = SHAPE_LINE,
                                           .pen = pen,
                                           .from = {ball->position, .vector = ball->before},
                                           .to = {ball->position, .vector = ball->after},
                                           .quantity = quantity,
                                           .entrance = ENTER_GROWING,
                                           .note = figure_note(builder, quantity, say, 0.5)});
}

double figure_get_parting_angle(const Working *working)
{
    const Participant *balls = working->collision->balls;
    if (working->kind != WORKING_PAIR || is_zero(balls[0].after, &balls[0]) ||
        is_zero(balls[1].after, &balls[1])) {
        return NAN;
    }
    return round(10 * outcome_of(working->collision).angle) / 10;
}

/* At the centre of the ball that strays further from the line of centres, between its own path and
 * a copy of the other's. */
void figure_parting_angle(const FigureBuilder *builder)
{
    const Picture *picture = builder->picture;
    const double degrees = figure_get_parting_angle(picture->working);
    if (!(degrees > 0 && degrees < 180)) {
        return;
    }
    const Participant *balls = builder->collision->balls;
    const Vec2 normal = builder->collision->contacts[0].normal;
    const bool second = fabs(vec2_cross(normal, vec2_unit(balls[1].after))) >
                        fabs(vec2_cross(normal, vec2_unit(balls[0].after)));
    const Spot corner = {.place = balls[second].position};
    const double radius = 2.2 * builder->appearance->text_size;
    g_autofree char *number =
        digits_to_text(degrees, (Style){.digits = DEFAULT_DIGITS,
                                        .decimal_comma = picture->working->style.decimal_comma});
    Stroke stroke = {.shape = SHAPE_ANGLE,
                     .pen = pen_new(builder->appearance->palette->ink, 1.3, builder->appearance),
                     .from = {corner.place, .vector = balls[second].after},
                     .to = {corner.place, .vector = balls[!second].after},
                     .radius = radius,
                     .entrance = ENTER_FADING,
                     .note = {.maths = MATHS(MATHS_ROW, maths_leaf(MATHS_NUMBER, number),
                                             maths_leaf(MATHS_UPRIGHT, "°")),
                              .marked = picture->other_side != NULL &&
                                        degrees != figure_get_parting_angle(picture->other_side)}};
    strokes_add(builder->strokes, stroke);
    const Vec2 arm = vec2_scale(camera_flip(vec2_unit(balls[!second].after)), 1.5 * radius);
    strokes_add(builder->strokes, (Stroke){.shape = SHAPE_LINE,
                                           .pen = stroke.pen,
                                           .from = corner,
                                           .to = {corner.place, .nudge = arm},
                                           .entrance = ENTER_FADING});
}

/* Of a pair that has stuck, from its centre of mass. */
void figure_common_velocity(const FigureBuilder *builder, Say say, Entrance entrance)
{
    const Participant *balls = builder->collision->balls;
    const QuantityId quantity = quantity_id(QUANTITY_VELOCITY, 0, true);
    const Vec2 centre = vec2_mix(balls[0].position, balls[1].position,
                                 balls[1].mass / (balls[0].mass + balls[1].mass));
    const Pen pen = pen_for_velocity(builder->appearance->palette->ink, builder->appearance);
    strokes_add(builder->strokes, (Stroke){.shape = SHAPE_LINE,
                                           .pen = pen,
                                           .from = {.place = centre},
                                           .to = {centre, .vector = balls->after},
                                           .quantity = quantity,
                                           .entrance = entrance,
                                           .note = is_zero(balls->after, balls)
                                                       ? note_zero(builder, quantity, say)
                                                       : figure_note(builder, quantity, say, 1)});
}

void figure_guesses(const FigureBuilder *builder)
{
    const bool open = builder->picture->outcome_hidden;
    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        const Participant *ball = &builder->collision->balls[i];
        const Spot tip = {ball->position, .vector = builder->picture->guesses[i]};
        if (!guess_asks(builder->picture->working, i)) {
            continue;
        }
        Pen pen = pen_new(open ? appearance_ball_colour(builder->appearance, ball->ball)
                               : builder->appearance->palette->ink,
                          3.2, builder->appearance);
        pen.dash = DASH_DOTS;
        pen.head = HEAD_OPEN;
        const Working *working = builder->picture->working;
        g_autofree char *name =
            builder->collision->contacts->law == LAW_STICK
                ? working_dup_pair_names(working, builder->collision->contacts, IN_SENTENCE)
                : working_dup_body_name(builder->collision, working->names, ball->ball,
                                        IN_SENTENCE);
        /* Translators: written by the arrow that a student expects for the ball of this name. */
        char *text = language_close_gaps(g_strdup_printf(_("guess for %s"), name));
        strokes_add(builder->strokes,
                    (Stroke){.shape = SHAPE_LINE,
                             .pen = pen,
                             .from = {.place = ball->position},
                             .to = tip,
                             .note = {.text = text, .share = 1, .optional = true}});
        if (open) {
            strokes_add(builder->strokes, (Stroke){.shape = SHAPE_HANDLE, .pen = pen, .from = tip});
        }
    }
}

void figure_centre_of_mass(const FigureBuilder *builder)
{
    const Snapshot *snapshot = &builder->picture->snapshot;
    const Ball whole = balls_as_one(snapshot->balls, snapshot->ball_count);
    strokes_add(builder->strokes,
                (Stroke){.shape = SHAPE_CENTRE_OF_MASS,
                         .pen = pen_new(builder->appearance->palette->ink, 1, builder->appearance),
                         .from = {.place = whole.position},
                         .note = {.text = g_strdup(_("centre of mass")), .optional = true}});
}
