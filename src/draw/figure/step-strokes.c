#include "draw/figure/figure-builder.h"

/* In a round of more balls, arrows only hide one another. */
enum { MAX_BALLS_WITH_ARROWS = 150, MAX_BALLS_WITH_OLD_ARROWS = 6 };

typedef enum { AS_NEW, AS_KNOWN, AS_WAITING, AS_PAST, AS_ARRIVING } Manner;

/* One arrow for each ball. */
static void add_arrows(const Draft *draft, QuantityKind kind, bool after, Say say, Manner manner)
{
    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        const Participant *ball = &draft->collision->balls[i];
        const bool at_rest = vec2_length(after ? ball->after : ball->before) == 0;
        if (at_rest && draft->collision->ball_count > 3) {
            continue;
        }
        Stroke arrow = draft_velocity(draft, ball, kind, after, say);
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
        sketch_add(draft->sketch, manner >= AS_PAST ? stroke_as_past(arrow) : arrow);
    }
}

static void add_rectangles(const Draft *draft, bool after, Entrance entrance)
{
    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        draft_rectangle(draft, &draft->collision->balls[i], after, entrance);
    }
}

static bool step_finds(const Step *step, QuantityKind kind)
{
    for (guint i = 0; i < step->sections->len; i++) {
        const GPtrArray *lines = ((const Section *)step->sections->pdata[i])->lines;
        for (guint j = 0; j < lines->len; j++) {
            if (((const Line *)lines->pdata[j])->subject.kind == kind) {
                return true;
            }
        }
    }
    return false;
}

static void draft_contact_step(const Draft *draft)
{
    const Working *working = draft->picture->working;
    const Participant *first = draft->collision->balls;
    /* A backward problem starts from how the first ball's velocity changes. */
    const bool is_backward =
        step_finds(working->steps, QUANTITY_VELOCITY_CHANGE) && !draft->picture->outcome_hidden;
    if (is_backward) {
        sketch_add(draft->sketch, draft_velocity(draft, first, QUANTITY_VELOCITY, true, SAY_VALUE));
    }
    add_arrows(draft, QUANTITY_VELOCITY, false, SAY_VALUE, AS_KNOWN);
    if (is_backward) {
        draft_velocity_change(draft, first, SAY_SYMBOL);
    }
    if (working->from_problem) {
        draft_normal_angle(draft);
    } else {
        draft_distance(draft);
    }
}

static void draft_axes_step(const Draft *draft)
{
    const Method method = draft->picture->working->style.method;
    if (method != METHOD_SLOPE) {
        draft_unit_vectors(draft);
    }
    if (method != METHOD_VECTOR) {
        draft_slope_triangle(draft);
    }
    /* The triangle has lines enough. */
    if (method == METHOD_VECTOR) {
        add_arrows(draft, QUANTITY_VELOCITY, false, SAY_NOTHING, AS_WAITING);
    }
}

static void draft_split(const Draft *draft)
{
    add_arrows(draft, QUANTITY_NORMAL_PART, false, SAY_VALUE, AS_NEW);
    add_arrows(draft, QUANTITY_TANGENT_PART, false, SAY_VALUE, AS_NEW);
    add_arrows(draft, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_KNOWN);
    add_rectangles(draft, false, ENTER_GROWING);
}

static void draft_exchange(const Draft *draft)
{
    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        const Participant *ball = &draft->collision->balls[i];
        const Stroke old = draft_velocity(draft, ball, QUANTITY_NORMAL_PART, false, SAY_NOTHING);
        Stroke arrow = draft_velocity(draft, ball, QUANTITY_NORMAL_PART, true, SAY_VALUE);
        arrow.pen.width *= 4.0 / 3;
        arrow.entrance = ENTER_MOVING;
        arrow.old_from = old.from;
        arrow.old_to = old.to;
        sketch_add(draft->sketch, arrow);
    }
    add_arrows(draft, QUANTITY_TANGENT_PART, false, SAY_VALUE, AS_KNOWN);
    add_arrows(draft, QUANTITY_NORMAL_PART, false, SAY_SYMBOL_IF_ROOM, AS_PAST);
}

/* The parts that add up to each new velocity, where that takes two. */
static void add_new_parts(const Draft *draft)
{
    for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
        const Participant *ball = &draft->collision->balls[i];
        const guint known = draft->sketch->strokes->len;
        draft_rectangle(draft, ball, true, ENTER_FADING);
        for (int part = 0; part < 2 && draft->sketch->strokes->len > known; part++) {
            Stroke arrow = draft_velocity(draft, ball,
                                          part == 0 ? QUANTITY_NORMAL_PART : QUANTITY_TANGENT_PART,
                                          part == 0, SAY_SYMBOL_IF_ROOM);
            arrow.pen.width *= 0.7;
            sketch_add(draft->sketch, arrow);
        }
    }
}

/* The recombine and check steps. */
static void draft_outcome(const Draft *draft, StepId step)
{
    const Picture *picture = draft->picture;
    const bool is_new = step == STEP_RECOMBINE;
    const bool changes = (picture->show & SHOW_IMPULSES) != 0;
    if (picture->guesses != NULL) {
        draft_guesses(draft);
    }
    add_arrows(draft, QUANTITY_VELOCITY, true, is_new && !changes ? SAY_VALUE : SAY_SYMBOL,
               is_new ? AS_NEW : AS_KNOWN);
    /* On its own, only a right angle is worth the ink. */
    if (picture->rival != NULL || draft_get_parting_angle(picture->working) == 90) {
        draft_parting_angle(draft);
    }
    if (changes || !is_new) {
        draft_impulses(draft);
    }
    if (changes) {
        add_arrows(draft, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_PAST);
        for (uint32_t i = 0; i < draft->collision->ball_count; i++) {
            draft_velocity_change(draft, &draft->collision->balls[i], SAY_VALUE);
        }
    } else if (is_new && draft->collision->ball_count <= MAX_BALLS_WITH_OLD_ARROWS) {
        add_arrows(draft, QUANTITY_VELOCITY, false, SAY_SYMBOL_IF_ROOM, AS_ARRIVING);
    }
}

/* One contact: a pair, or a ball and a wall. */
static void draft_single(const Draft *draft, StepId step)
{
    const Picture *picture = draft->picture;
    const bool is_plain =
        picture->rival == NULL && picture->guesses == NULL && !(picture->show & SHOW_IMPULSES);
    switch (step) {
    case STEP_CONTACT:
        draft_contact_step(draft);
        return;
    case STEP_AXES:
        draft_axes_step(draft);
        break;
    case STEP_SPLIT:
        draft_split(draft);
        break;
    case STEP_EXCHANGE:
        draft_exchange(draft);
        break;
    default:
        draft_outcome(draft, step);
    }
    if (step == STEP_RECOMBINE && is_plain) {
        add_new_parts(draft);
    }
    draft_axes(draft, step == STEP_AXES ? ENTER_MOVING : ENTER_AT_ONCE, step <= STEP_EXCHANGE);
}

/* A round of several contacts, or a burst: there is no one line of centres to split along. */
static void draft_several(const Draft *draft, StepId step)
{
    if (step < STEP_EXCHANGE) {
        add_arrows(draft, QUANTITY_VELOCITY, false, SAY_VALUE, AS_KNOWN);
    } else if (step == STEP_EXCHANGE) {
        draft_impulses(draft);
    } else {
        draft_outcome(draft, step);
    }
}

Sketch *steps_new_sketch(const Picture *picture, StepId step, const Look *look)
{
    const Working *working = picture->working;
    const Draft draft = {sketch_new(look), picture, working->collision, look};
    const bool is_single = working->kind == WORKING_PAIR || working->kind == WORKING_WALL;
    const bool is_guessing = picture->outcome_hidden && picture->guesses != NULL;
    if (picture->outcome_hidden) {
        step = MIN(step, STEP_SPLIT);
    }
    draft_balls(&draft);
    if (working->collision->ball_count > MAX_BALLS_WITH_ARROWS) {
        return draft.sketch;
    }
    if (is_guessing) {
        draft_guesses(&draft);
        add_arrows(&draft, QUANTITY_VELOCITY, false, SAY_VALUE, AS_ARRIVING);
        if (is_single) {
            draft_given_axes(&draft);
        }
    } else if (is_single) {
        draft_single(&draft, step);
    } else {
        draft_several(&draft, step);
    }
    draft_contacts(&draft, step == STEP_CONTACT && !is_guessing);
    if ((picture->show & SHOW_CENTRE_OF_MASS) && picture->snapshot.ball_count > 0) {
        draft_centre_of_mass(&draft);
    }
    return draft.sketch;
}
