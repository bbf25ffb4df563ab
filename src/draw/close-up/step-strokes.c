#include "draw/close-up/figure-builder.h"

/* In a round of more balls, arrows only hide one another. */
enum { MAX_BALLS_WITH_ARROWS = 150, MAX_BALLS_WITH_OLD_ARROWS = 6 };

typedef enum { AS_NEW, AS_KNOWN, AS_WAITING, AS_PAST, AS_ARRIVING } Manner;

/* One arrow for each ball. */
static void add_arrows(const FigureBuilder *builder, QuantityKind kind, bool after, Say say,
                       Manner manner)
{
    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        const Participant *ball = &builder->collision->balls[i];
        const bool at_rest = vec2_length(after ? ball->after : ball->before) == 0;
        if (at_rest && builder->collision->ball_count > 3) {
            continue;
        }
        Stroke arrow = figure_velocity(builder, ball, kind, after, say);
        arrow.old_from = arrow.from;
        arrow.old_to = arrow.to;
        if (manner == AS_NEW) {
            arrow.entrance = ENTER_GROWING;
        } else if (manner == AS_WAITING) {
            arrow.pen.fade = 0.6;
        } else if (manner == AS_ARRIVING) {
            /* It slides back along itself, to show the way that the ball came. */
            arrow.entrance = ENTER_MOVING;
            arrow.from.vector = vec2_scale(arrow.to.vector, -1);
            arrow.to.vector = vec2(0, 0);
            arrow.note.share = 0.2;
        }
        strokes_add(builder->strokes, manner >= AS_PAST ? stroke_as_past(arrow) : arrow);
    }
}

static void add_rectangles(const FigureBuilder *builder, bool after, Entrance entrance)
{
    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        figure_rectangle(builder, &builder->collision->balls[i], after, entrance);
    }
}

static void figure_contact_step(const FigureBuilder *builder)
{
    add_arrows(builder, QUANTITY_VELOCITY, false, SAY_VALUE, AS_KNOWN);
    if (builder->picture->working->from_problem) {
        figure_normal_angle(builder);
    } else {
        figure_distance(builder);
    }
}

static void figure_axes_step(const FigureBuilder *builder)
{
    const Method method = builder->picture->working->style.method;
    if (method != METHOD_SLOPE) {
        figure_unit_vectors(builder);
    }
    if (method != METHOD_VECTOR) {
        figure_slope_triangle(builder);
    }
    /* The triangle has lines enough. */
    if (method == METHOD_VECTOR) {
        add_arrows(builder, QUANTITY_VELOCITY, false, SAY_NOTHING, AS_WAITING);
    }
}

static void figure_split(const FigureBuilder *builder)
{
    add_arrows(builder, QUANTITY_NORMAL_PART, false, SAY_VALUE, AS_NEW);
    add_arrows(builder, QUANTITY_TANGENT_PART, false, SAY_VALUE, AS_NEW);
    add_arrows(builder, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_KNOWN);
    add_rectangles(builder, false, ENTER_GROWING);
}

static void figure_exchange(const FigureBuilder *builder)
{
    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        const Participant *ball = &builder->collision->balls[i];
        const Stroke old = figure_velocity(builder, ball, QUANTITY_NORMAL_PART, false, SAY_NOTHING);
        Stroke arrow = figure_velocity(builder, ball, QUANTITY_NORMAL_PART, true, SAY_VALUE);
        arrow.pen.width *= 4.0 / 3;
        arrow.entrance = ENTER_MOVING;
        arrow.old_from = old.from;
        arrow.old_to = old.to;
        strokes_add(builder->strokes, arrow);
    }
    add_arrows(builder, QUANTITY_TANGENT_PART, false, SAY_VALUE, AS_KNOWN);
    add_arrows(builder, QUANTITY_NORMAL_PART, false, SAY_SYMBOL_IF_ROOM, AS_PAST);
}

/* The parts that add up to each new velocity, where that takes two. */
static void add_new_parts(const FigureBuilder *builder)
{
    for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
        const Participant *ball = &builder->collision->balls[i];
        const guint known = builder->strokes->items->len;
        figure_rectangle(builder, ball, true, ENTER_FADING);
        for (int part = 0; part < 2 && builder->strokes->items->len > known; part++) {
            Stroke arrow = figure_velocity(builder, ball,
                                           part == 0 ? QUANTITY_NORMAL_PART : QUANTITY_TANGENT_PART,
                                           part == 0, SAY_SYMBOL_IF_ROOM);
            arrow.pen.width *= 0.7;
            strokes_add(builder->strokes, arrow);
        }
    }
}

/* The recombine and check steps. */
static void figure_outcome(const FigureBuilder *builder, StepId step)
{
    const Picture *picture = builder->picture;
    const bool is_new = step == STEP_RECOMBINE;
    const bool changes = (picture->show & SHOW_IMPULSES) != 0;
    if (picture->guesses != NULL) {
        figure_guesses(builder);
    }
    const Say say = is_new && !changes ? SAY_VALUE : SAY_SYMBOL;
    if (picture->working->by_momentum && builder->collision->contacts->law == LAW_STICK) {
        figure_common_velocity(builder, say, is_new ? ENTER_GROWING : ENTER_AT_ONCE);
    } else {
        add_arrows(builder, QUANTITY_VELOCITY, true, say, is_new ? AS_NEW : AS_KNOWN);
    }
    /* On its own, only a right angle is worth the ink. */
    if (picture->other_side != NULL || figure_get_parting_angle(picture->working) == 90) {
        figure_parting_angle(builder);
    }
    if ((changes || !is_new) && style_has_met(&picture->working->style, IDEA_IMPULSE)) {
        figure_impulses(builder);
    }
    if (changes) {
        add_arrows(builder, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_PAST);
        for (uint32_t i = 0; i < builder->collision->ball_count; i++) {
            figure_velocity_change(builder, &builder->collision->balls[i], SAY_VALUE);
        }
    } else if (is_new && builder->collision->ball_count <= MAX_BALLS_WITH_OLD_ARROWS) {
        add_arrows(builder, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_ARRIVING);
        figure_wall_angle(builder, false);
        figure_wall_angle(builder, true);
    }
}

/* One contact: a pair, or a ball and a wall. */
static void figure_single(const FigureBuilder *builder, StepId step)
{
    const Picture *picture = builder->picture;
    const bool is_plain =
        picture->other_side == NULL && picture->guesses == NULL && !(picture->show & SHOW_IMPULSES);
    switch (step) {
    case STEP_CONTACT:
        figure_contact_step(builder);
        return;
    case STEP_AXES:
        figure_axes_step(builder);
        break;
    case STEP_SPLIT:
        figure_split(builder);
        break;
    case STEP_EXCHANGE:
        figure_exchange(builder);
        break;
    default:
        figure_outcome(builder, step);
    }
    if (step == STEP_RECOMBINE && is_plain) {
        add_new_parts(builder);
    }
    figure_axes(builder, step == STEP_AXES ? ENTER_MOVING : ENTER_AT_ONCE, step <= STEP_EXCHANGE);
}

/* A round of several contacts, a collapse, or a momentum working: no velocity is split. */
static void figure_unsplit(const FigureBuilder *builder, StepId step)
{
    const Working *working = builder->picture->working;
    if (step < STEP_EXCHANGE) {
        add_arrows(builder, QUANTITY_VELOCITY, false, SAY_VALUE,
                   step == STEP_SPLIT && working->by_momentum ? AS_NEW : AS_KNOWN);
    } else if (step == STEP_EXCHANGE && working->by_momentum) {
        add_arrows(builder, QUANTITY_VELOCITY, false, SAY_SYMBOL, AS_NEW);
        figure_normal_angle(builder);
    } else if (step == STEP_EXCHANGE) {
        figure_impulses(builder);
    } else {
        figure_outcome(builder, step);
    }
}

Strokes *step_strokes_new(const Picture *picture, StepId step, const Appearance *appearance)
{
    const Working *working = picture->working;
    const FigureBuilder builder = {strokes_new(appearance), picture, working->collision,
                                   appearance};
    const bool is_single = working_has_six_steps(working);
    const bool is_guessing = picture->outcome_hidden && picture->guesses != NULL;
    if (picture->outcome_hidden) {
        step = MIN(step, STEP_SPLIT);
    }
    figure_balls(&builder);
    if (working->collision->ball_count > MAX_BALLS_WITH_ARROWS) {
        return builder.strokes;
    }
    if (is_guessing) {
        figure_guesses(&builder);
        add_arrows(&builder, QUANTITY_VELOCITY, false, SAY_VALUE, AS_ARRIVING);
        if (is_single) {
            figure_given_axes(&builder);
        }
    } else if (is_single) {
        figure_single(&builder, step);
    } else {
        figure_unsplit(&builder, step);
    }
    figure_contacts(&builder, step == STEP_CONTACT && !is_guessing);
    if ((picture->show & SHOW_CENTRE_OF_MASS) && picture->snapshot.ball_count > 0) {
        figure_centre_of_mass(&builder);
    }
    return builder.strokes;
}
