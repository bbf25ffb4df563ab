#include "draw/diagram/fill.h"

#include "draw/camera.h"
#include "draw/diagram/source.h"
#include "draw/labels/label.h"
#include "problem/stages.h"

#define UNKNOWN_RADIUS 0.8
#define LIKELY_SWING 55.0
#define SLIDER_ROOM 1.3 /* so that an arrow can grow as well as shrink */

/* Equal densities. */
static void add_bodies(const DiagramSource *source, Diagram *diagram)
{
    g_autoptr(BallNames) names = problem_new_ball_names(source->problem);
    double masses[MOST_BODIES];
    double heaviest = 0;
    for (unsigned i = 0; i < diagram->body_count; i++) {
        const QuantityId id = quantity_id(QUANTITY_MASS, i + 1, 0);
        const SourceValue mass = source_get_value(source, id);
        DiagramBody *body = &diagram->bodies[i];
        masses[i] = mass.is_hidden ? 0 : mass.value.x;
        heaviest = fmax(heaviest, masses[i]);
        body->mass = source_write_fact(source, id, diagram);
        body->ball = body->mass.quantity.ball > 0 ? body->mass.quantity.ball - 1 : i;
        body->name = g_strdup(ball_names_get(names, i));
        if (body->name != NULL) {
            g_autoptr(Label) name =
                label_new_text(body->name, DEFAULT_TEXT_SIZE, true, (Colour){0});
            body->name_width = label_get_size(name).x / DEFAULT_TEXT_SIZE;
        }
    }
    for (unsigned i = 0; i < diagram->body_count; i++) {
        diagram->bodies[i].radius =
            masses[i] > 0 ? fmax(LEAST_BODY_RADIUS, cbrt(masses[i] / heaviest)) : UNKNOWN_RADIUS;
    }
}

/* Any member of a stuck body may hold its cells. */
static QuantityId find_id(const DiagramSource *source, const unsigned first[MOST_BODIES],
                          QuantityId id)
{
    for (unsigned member = 0; member < source->problem->body_count; member++) {
        const QuantityId own = quantity_id(id.kind, member + 1, id.stage);
        if (first[member] == id.ball - 1 && source_get_value(source, own).is_stated) {
            return own;
        }
    }
    return id;
}

static DiagramMotion new_motion(const DiagramSource *source, Diagram *diagram,
                                const unsigned first[MOST_BODIES], unsigned body, unsigned moment)
{
    const QuantityId id = find_id(source, first, quantity_id(QUANTITY_VELOCITY, body + 1, moment));
    const SourceValue velocity = source_get_value(source, id);
    DiagramMotion motion = {
        .first = body,
        .is_known = velocity.is_known,
        .velocity = camera_flip(velocity.value),
        .fact = source_write_fact(source, id, diagram),
        .angle = source_write_angle(source, id, diagram),
    };
    motion.is_hidden = velocity.is_hidden;
    for (unsigned other = body + 1; other < diagram->body_count; other++) {
        /* A stuck body's velocity has no one body's colour, unless its symbol has. */
        motion.fact.quantity.ball *= first[other] != body || motion.fact.symbol != NULL;
    }
    if (!isnan(velocity.degrees)) {
        motion.heading = camera_flip(vec2_polar(1, velocity.degrees));
    }
    static const QuantityKind others[] = {QUANTITY_MOMENTUM, QUANTITY_ENERGY, QUANTITY_DEFLECTION};
    for (size_t i = 0; i < G_N_ELEMENTS(others) && motion.footnote.value == NULL; i++) {
        const QuantityId other = find_id(source, first, quantity_id(others[i], body + 1, moment));
        if (source_get_value(source, other).is_stated) {
            motion.footnote = source_write_fact(source, other, diagram);
        }
    }
    return motion;
}

static void add_moment(const DiagramSource *source, Diagram *diagram, unsigned moment)
{
    unsigned first[MOST_BODIES];
    problem_find_groups(source->problem, moment, first);
    DiagramMotion *motions = diagram->motions[moment];
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (moment > 0 && !diagram->stages[moment].involves[body]) {
            motions[body] = diagram->motions[moment - 1][body];
        } else {
            motions[body] = first[body] == body ? new_motion(source, diagram, first, body, moment)
                                                : motions[first[body]];
        }
        const DiagramMotion *motion = &motions[body];
        if (!source->is_question || !motion->is_hidden) {
            diagram->top_speed = fmax(diagram->top_speed, vec2_length(motion->velocity));
        }
    }
}

static Vec2 get_given_normal(const DiagramSource *source, unsigned stage)
{
    const SourceValue normal = source_get_value(source, quantity_id(QUANTITY_NORMAL, 0, stage));
    return normal.is_known && !normal.is_assumed ? camera_flip(vec2_polar(1, normal.value.x))
                                                 : vec2(0, 0);
}

/* Notes which axes it has a part along. */
static void note_axes(Vec2 vector, bool *across, bool *upright)
{
    *across |= fabs(vector.x) > 1e-9 * fabs(vector.y);
    *upright |= fabs(vector.y) > 1e-9 * fabs(vector.x);
}

static DiagramKind find_kind(const DiagramSource *source, const Diagram *diagram)
{
    bool across = false;
    bool upright = false;
    for (unsigned moment = 0; moment <= diagram->stage_count; moment++) {
        for (unsigned body = 0; body < diagram->body_count; body++) {
            const DiagramMotion *motion = &diagram->motions[moment][body];
            note_axes(motion->is_known ? motion->velocity : motion->heading, &across, &upright);
        }
    }
    for (unsigned stage = 1; stage <= diagram->stage_count; stage++) {
        const StageKind kind = diagram->stages[stage].stage.kind;
        upright |= kind == STAGE_FALL || kind == STAGE_RISE;
        across |= kind == STAGE_SWING_DOWN || kind == STAGE_SWING_UP;
        note_axes(get_given_normal(source, stage), &across, &upright);
    }
    return !upright ? DIAGRAM_LEVEL : across ? DIAGRAM_PLANE : DIAGRAM_UPRIGHT;
}

static Vec2 either(Vec2 vector, Vec2 otherwise)
{
    return vec2_length(vector) > 0 ? vector : otherwise;
}

/* One that was not given lies along the change of velocity, or the way that the bodies close. */
static Vec2 find_normal(const DiagramSource *source, const Diagram *diagram, unsigned number)
{
    const Stage *stage = &diagram->stages[number].stage;
    const DiagramMotion *before = diagram->motions[number - 1], *after = diagram->motions[number];
    const unsigned a = stage->bodies[0], b = stage->bodies[MAX(stage->body_count, 1) - 1];
    const Vec2 loss = before[a].is_known && after[a].is_known
                          ? vec2_sub(before[a].velocity, after[a].velocity)
                          : vec2(0, 0);
    const Vec2 given = get_given_normal(source, number), axis = diagram_get_axis(diagram);
    if (stage->kind == STAGE_PUSH) {
        const Vec2 stopping =
            source_get_value(source, quantity_id(QUANTITY_TRAVEL, 0, number)).is_stated
                ? vec2_scale(before[a].velocity, -1)
                : vec2(0, 0);
        return vec2_unit(either(vec2_scale(loss, -1), either(given, either(stopping, axis))));
    }
    const Vec2 closing =
        stage->kind == STAGE_EXPLODE
            ? vec2_sub(after[b].velocity, after[a].velocity)
            : vec2_sub(before[a].velocity, a != b ? before[b].velocity : vec2(0, 0));
    const bool is_floor = stage->kind == STAGE_WALL && diagram->kind == DIAGRAM_UPRIGHT;
    const Vec2 normal = either(given, either(loss, either(closing, is_floor ? vec2(0, 1) : axis)));
    const Vec2 unit = diagram->kind == DIAGRAM_PLANE
                          ? vec2_unit(normal)
                          : vec2_scale(axis, copysign(1, vec2_dot(normal, axis)));
    return vec2_scale(unit, vec2_dot(unit, closing) < 0 ? -1 : 1);
}

/* Where the stage takes time, even an open problem must show which way the body goes. */
static void set_course(const Diagram *diagram, DiagramStage *stage, unsigned number)
{
    const unsigned body = stage->stage.bodies[0];
    const DiagramMotion *after = &diagram->motions[number][body];
    stage->before = diagram->motions[number - 1][body].velocity;
    stage->after = after->velocity;
    const DiagramStage *last = &diagram->stages[diagram_find_stage(diagram, body, number - 1, -1)];
    const double speed = fmax(vec2_length(stage->before), vec2_length(stage->after));
    if (stage->stage.kind == STAGE_FALL && !after->is_known) {
        stage->after = vec2(stage->before.x, speed > 0 ? 2 * speed : 1);
    } else if (stage->stage.kind == STAGE_RISE && stage->before.y >= 0) {
        stage->before.y = speed > 0 ? -speed : -1;
    } else if (speed == 0 && stage->stage.kind == STAGE_PUSH) {
        stage->after = stage->normal;
    } else if (speed == 0 && last->stage.kind == STAGE_EXPLODE) {
        stage->before = vec2_scale(last->normal, body == last->stage.bodies[0] ? -1 : 1);
    } else if (speed == 0) {
        stage->before = diagram->kind == DIAGRAM_UPRIGHT ? vec2(0, 1) : vec2(1, 0);
    }
}

/* Where on the drawing a fact of the stage goes; NULL if it is one of the notes. */
static DiagramFact *find_place(const Diagram *diagram, DiagramStage *stage, QuantityId id)
{
    const bool in_plane = diagram->kind == DIAGRAM_PLANE;
    switch (id.kind) {
    case QUANTITY_HEIGHT:
    case QUANTITY_TRAVEL:
        return &stage->span;
    case QUANTITY_STRING_LENGTH:
        return &stage->string;
    case QUANTITY_SWING_ANGLE:
        return &stage->angles[0];
    case QUANTITY_ANGLE_BEFORE:
    case QUANTITY_ANGLE_AFTER:
        return in_plane ? &stage->angles[id.kind == QUANTITY_ANGLE_AFTER] : NULL;
    case QUANTITY_NORMAL:
        return in_plane && id.stage == 1 && stage->stage.kind == STAGE_BOUNCE &&
                       stage->normal.y != 0
                   ? &stage->angles[0]
                   : NULL;
    default:
        return NULL;
    }
}

static double get_span(const DiagramSource *source, QuantityKind kind, unsigned stage)
{
    const SourceValue span = source_get_value(source, quantity_id(kind, 0, stage));
    return source->is_question && span.is_hidden ? 0 : fabs(span.value.x);
}

static double find_scale(const DiagramSource *source, unsigned stage)
{
    const QuantityKind kind =
        get_span(source, QUANTITY_HEIGHT, stage) > 0 ? QUANTITY_HEIGHT : QUANTITY_TRAVEL;
    double greatest = 0;
    for (unsigned other = 1; other <= source->problem->stage_count; other++) {
        greatest = fmax(greatest, get_span(source, kind, other));
    }
    const double own = get_span(source, kind, stage);
    return own > 0 ? own / greatest : 1;
}

static void add_stage_facts(const DiagramSource *source, Diagram *diagram, unsigned number)
{
    DiagramStage *stage = &diagram->stages[number];
    DiagramFact *note = stage->notes;
    for (const QuantityKind *kind = stage_get_info(stage->stage.kind)->facts;
         *kind != QUANTITY_NONE; kind++) {
        const QuantityId id = quantity_id(*kind, 0, number);
        DiagramFact *place = find_place(diagram, stage, id);
        const SourceValue value = source_get_value(source, id);
        const bool is_plain = *kind == QUANTITY_NORMAL && value.is_known && !value.is_hidden &&
                              fmod(value.value.x, 90) == 0;
        if (value.is_stated && place != NULL) {
            *place = source_write_fact(source, id, diagram);
        } else if (value.is_stated && !is_plain && note < stage->notes + MOST_NOTES) {
            /* A note is left out if the drawing shows it, or it is only its own symbol. */
            const DiagramFact fact = source_write_fact(source, id, diagram);
            *note = fact.symbol != NULL ? fact : (DiagramFact){0};
            note += fact.symbol != NULL;
        }
    }
    const SourceValue swing =
        source_get_value(source, quantity_id(QUANTITY_SWING_ANGLE, 0, number));
    const bool shows_swing = swing.is_known && !(source->is_question && swing.is_hidden);
    stage->swing = shows_swing ? CLAMP(swing.value.x, 40, 180) : LIKELY_SWING;
    stage->has_string = stage->string.value != NULL || stage->angles[0].value != NULL;
    const SourceValue friction =
        source_get_value(source, quantity_id(QUANTITY_FRICTION, 0, number));
    stage->is_rough = !friction.is_known || friction.value.x > 0;
    stage->scale = find_scale(source, number);
}

/* Whether some stage needs `a` to be on the left of `b`, or below it. */
static bool comes_before(const Diagram *diagram, unsigned a, unsigned b)
{
    const Vec2 axis = diagram_get_axis(diagram);
    for (unsigned number = 1; number <= diagram->stage_count; number++) {
        const DiagramStage *stage = &diagram->stages[number];
        const bool parts = stage->stage.kind == STAGE_EXPLODE;
        const unsigned apart = parts ? number : number - 1;
        if (stage->stage.body_count < 2 || !stage->involves[a] || !stage->involves[b] ||
            diagram_joins(diagram, apart, a, b)) {
            continue;
        }
        if (stage->stage.body_count == 2) {
            return diagram_joins(diagram, apart, a, stage->stage.bodies[0]) ==
                   (vec2_dot(stage->normal, axis) >= 0);
        }
        const DiagramMotion *motions = diagram->motions[apart];
        const double lead = vec2_dot(vec2_sub(motions[a].velocity, motions[b].velocity), axis);
        return parts ? lead < 0 : lead > 0;
    }
    return false;
}

/* Each place goes to the first body that the fewest of those left must come before. */
static void find_order(Diagram *diagram)
{
    bool is_placed[MOST_BODIES] = {false};
    for (unsigned place = 0; place < diagram->body_count; place++) {
        unsigned fewest = MOST_BODIES;
        for (unsigned body = 0; body < diagram->body_count; body++) {
            unsigned ahead = 0;
            for (unsigned other = 0; other < diagram->body_count; other++) {
                ahead += !is_placed[other] && comes_before(diagram, other, body);
            }
            if (!is_placed[body] && ahead < fewest) {
                fewest = ahead;
                diagram->order[place] = body;
            }
        }
        is_placed[diagram->order[place]] = true;
    }
}

/* A question mark on its bodies would ask what the problem does not. */
static void mark_last_meeting(const DiagramSource *source, Diagram *diagram)
{
    const unsigned last = diagram->stage_count;
    DiagramStage *stage = &diagram->stages[last];
    DiagramMotion *motions = diagram->motions[last];
    stage->only_meets = source->findings != NULL && last > 1 && stage->stage.kind == STAGE_BOUNCE &&
                        !motions[stage->stage.bodies[0]].is_known &&
                        !motions[stage->stage.bodies[1]].is_known;
    for (unsigned body = 0; stage->only_meets && body < diagram->body_count; body++) {
        motions[body].fact = (DiagramFact){0};
    }
}

/* The sliders change the arrows. Who stands where goes by the `usual` diagram, if there is one. */
static Diagram *new_diagram(const DiagramSource *source, const Diagram *usual)
{
    const Problem *problem = source->problem;
    Diagram *diagram = g_new0(Diagram, 1);
    diagram->body_count = problem->body_count;
    diagram->stage_count = problem->stage_count;
    diagram->kept = g_ptr_array_new_with_free_func((GDestroyNotify)maths_free);
    add_bodies(source, diagram);
    add_moment(source, diagram, 0);
    for (unsigned number = 1; number <= diagram->stage_count; number++) {
        DiagramStage *stage = &diagram->stages[number];
        stage->stage = problem->stages[number - 1];
        stage->heading = problem_dup_stage_heading(problem, number);
        for (unsigned body = 0; body < diagram->body_count; body++) {
            stage->involves[body] = problem_involves(problem, number, body);
        }
        add_moment(source, diagram, number);
    }
    diagram->kind = find_kind(source, diagram);
    diagram->kind = usual != NULL && usual->kind == DIAGRAM_PLANE ? DIAGRAM_PLANE : diagram->kind;
    diagram->positive = diagram->kind != DIAGRAM_PLANE ? diagram_get_axis(diagram) : vec2(0, 0);
    for (unsigned number = 1; number <= diagram->stage_count; number++) {
        DiagramStage *stage = &diagram->stages[number];
        const bool stays = usual != NULL && usual->kind == diagram->kind &&
                           diagram->kind != DIAGRAM_PLANE && stage->stage.kind != STAGE_PUSH;
        stage->normal = stays ? usual->stages[number].normal : find_normal(source, diagram, number);
        set_course(diagram, stage, number);
        add_stage_facts(source, diagram, number);
    }
    find_order(diagram);
    mark_last_meeting(source, diagram);
    return diagram;
}

Diagram *diagram_new(const DiagramSource *source)
{
    Diagram *usual = NULL;
    if (source->findings != NULL && source->findings->letters->len > 0) {
        DiagramSource at_usual = *source;
        at_usual.values = NULL;
        usual = new_diagram(&at_usual, NULL);
    }
    Diagram *diagram = new_diagram(source, usual);
    if (usual != NULL) {
        diagram->top_speed = fmax(diagram->top_speed, SLIDER_ROOM * usual->top_speed);
        diagram->missed = findings_find_missed_stage(source->findings, source->values);
        diagram_free(usual);
    }
    diagram->top_speed = diagram->top_speed > 0 ? diagram->top_speed : 1;
    return diagram;
}
