#include "draw/picture/scene-diagram.h"

#include "derivation/collision-problem.h"
#include "derivation/compare/comparison.h"
#include "derivation/predict/guess.h"
#include "draw/diagram/fill.h"
#include "formula/digits/digits.h"
#include "working/name.h"

#include <glib/gi18n.h>

#define OFF_THE_LINE 1e-6 /* of a radius, or of a speed */

enum { SHOWN, HIDDEN }; /* as steps of the findings */

typedef struct {
    const Picture *picture;
    const Working *working;
    Participant balls[MOST_BODIES]; /* those that collide, and then the others */
    unsigned count;
    Vec2 way; /* the positive direction, as it is drawn */
    Findings *findings;
} SceneSource;

static bool is_shown(const Picture *picture, QuantityId quantity)
{
    const Collision *collision = picture->working->collision;
    if (picture->outcome_hidden && quantity.stage > 0) {
        /* What the working gives may be the very thing that is being guessed. */
        const Participant *ball = collision_find(collision, quantity.ball - 1);
        return quantity.kind == QUANTITY_VELOCITY && ball != NULL &&
               collision->contacts->law != LAW_STICK &&
               !guess_asks(picture->working, (uint32_t)(ball - collision->balls));
    }
    const StepRole role = picture->outcome_hidden ? ROLE_GIVEN : picture_get_role(picture);
    return role >= working_get_finder(picture->working, quantity);
}

static bool collides(const SceneSource *source, unsigned body)
{
    return body < source->working->collision->ball_count;
}

/* Adds the nearest ball that runs on the same line, and returns whether there was one. */
static bool add_bystander(SceneSource *source)
{
    const Picture *picture = source->picture;
    const Collision *collision = source->working->collision;
    const Vec2 line = source->working->positive;
    const Vec2 frame = collision_has_wall(collision) ? vec2(0, 0) : picture->frame_velocity;
    double nearest = INFINITY;
    for (uint32_t i = 0; i < picture->snapshot.ball_count; i++) {
        Ball ball = picture->snapshot.balls[i];
        ball.velocity = velocity_changed(ball.velocity, vec2_scale(frame, -1));
        const Vec2 apart = vec2_sub(ball.position, collision->balls[0].position);
        bool is_new = collision_find(collision, i) == NULL;
        for (unsigned body = 0; body < source->count; body++) {
            is_new &= source->balls[body].ball != i;
        }
        if (is_new && vec2_length(apart) < nearest &&
            fabs(vec2_cross(apart, line)) <= OFF_THE_LINE * ball.radius &&
            fabs(vec2_cross(ball.velocity, line)) <= OFF_THE_LINE * vec2_length(ball.velocity)) {
            nearest = vec2_length(apart);
            source->balls[source->count] = participant_of(i, &ball);
        }
    }
    source->count += isfinite(nearest);
    return isfinite(nearest);
}

/* What the solver has found, if it wrote the working. A quantity of no ball is the stuck body's. */
static const Finding *get_solved(const Working *working, QuantityId quantity)
{
    const Participant *ball = quantity.ball > 0
                                  ? collision_find(working->collision, quantity.ball - 1)
                                  : working->collision->balls;
    if (working->findings == NULL || ball == NULL) {
        return NULL;
    }
    quantity.ball = (uint32_t)(ball - working->collision->balls) + 1;
    const Finding *finding = findings_get(working->findings, quantity);
    return finding != NULL && finding->known_as == KNOWN_FOUND ? finding : NULL;
}

/* As the working writes it, or would if the ball took part. */
static Finding state(const SceneSource *source, QuantityId quantity, double value, const char *unit)
{
    const Working *working = source->working;
    const Finding *solved =
        quantity.kind == QUANTITY_VELOCITY ? get_solved(working, quantity) : NULL;
    if (solved != NULL) {
        return (Finding){.known_as = KNOWN_GIVEN,
                         .symbol = maths_tag(maths_copy(solved->symbol), quantity),
                         .value = maths_copy(solved->value),
                         .is_rounded = solved->is_rounded};
    }
    g_autoptr(Maths) label = working_dup_label(working, quantity);
    Finding finding = {.known_as = KNOWN_GIVEN};
    Maths *number = NULL;
    if (label != NULL) {
        finding.symbol = working_dup_symbol(working, quantity);
        finding.is_rounded = !g_str_equal(maths_child(label, 1)->text, "=");
        number = working_dup_value(working, quantity);
    } else {
        const Scope scope = {working->collision, working->names, .on_a_line = true};
        const char *letter = quantity.kind == QUANTITY_MASS       ? "m"
                             : quantity.kind == QUANTITY_MOMENTUM ? "p"
                                                                  : "v";
        Name name = name_read(&letter, &scope);
        name.ball = quantity.ball;
        name.after = quantity.stage > 0;
        finding.symbol = name_to_symbol(name, &scope, working->style.notation);
        finding.is_rounded =
            fabs(digits_round(value, working->style.digits) - value) > 1e-9 * fabs(value);
        number = digits_to_maths(value, working->style);
    }
    maths_tag(finding.symbol, quantity);
    finding.value = MATHS(MATHS_ROW, number, maths_leaf(MATHS_UNIT, unit));
    return finding;
}

static void add_finding(const SceneSource *source, Finding finding, QuantityId id, Vec2 value)
{
    finding.id = id;
    finding.part[0] = formula_new_number(value.x);
    finding.part[1] = formula_new_number(value.y);
    g_array_append_val(source->findings->facts, finding);
}

static void add_motion(const SceneSource *source, unsigned body, bool after, bool is_joined)
{
    const Picture *picture = source->picture;
    const Participant *ball = &source->balls[body];
    const uint32_t whose = is_joined ? 0 : ball->ball + 1;
    const double speed = vec2_dot(after ? ball->after : ball->before, source->working->positive);
    Finding velocity =
        state(source, quantity_id(QUANTITY_VELOCITY, after ? whose : ball->ball + 1, after), speed,
              "m/s");
    velocity.step = is_shown(picture, velocity.symbol->quantity) ? SHOWN : HIDDEN;
    if (is_joined && !after) {
        Finding other = state(source, quantity_id(QUANTITY_VELOCITY, source->balls[1].ball + 1, 0),
                              speed, "m/s");
        velocity.symbol = maths_tag(
            MATHS(MATHS_ROW, velocity.symbol, maths_leaf(MATHS_RELATION, "="), other.symbol),
            quantity_id(QUANTITY_VELOCITY, 0, 0));
        maths_free(other.value);
    }
    add_finding(source, velocity, quantity_id(QUANTITY_VELOCITY, body + 1, after),
                vec2_scale(source->way, speed));

    const bool is_due =
        picture_get_figure(picture) == STEP_SPLIT || picture_get_role(picture) == ROLE_CHECK;
    if (is_due && collides(source, body) &&
        is_shown(picture, quantity_id(QUANTITY_MOMENTUM, whose, after)) &&
        !picture->outcome_hidden && source->way.x != 0) {
        const double mass = ball->mass + (is_joined ? source->balls[1].mass : 0);
        Finding momentum =
            state(source, quantity_id(QUANTITY_MOMENTUM, whose, after), mass * speed, "kg·m/s");
        momentum.is_sought = true;
        add_finding(source, momentum, quantity_id(QUANTITY_MOMENTUM, body + 1, after), vec2(0, 0));
    }
}

/* A sticking is not given away while the outcome is hidden, but a guess is told of it. */
static StageKind get_kind(const Picture *picture)
{
    const StageKind kind = contact_get_stage_kind(picture->working->collision->contacts);
    const bool is_told = !picture->outcome_hidden || picture->guesses != NULL;
    return kind == STAGE_STICK && !is_told ? STAGE_BOUNCE : kind;
}

/* The subscripts tell plain balls apart, so only a name of its own is written. */
static char *dup_name(const Working *working, uint32_t ball)
{
    return collision_count_members(working->collision, ball) > 1
               ? working_dup_body_name(working->collision, working->names, ball, AS_TITLE)
               : g_strdup(ball_names_get(working->names, ball));
}

static Problem *pose(const SceneSource *source)
{
    const StageKind kind = get_kind(source->picture);
    Problem *problem = problem_new(source->count);
    problem_add_stage(problem,
                      (Stage){kind, source->working->collision->ball_count, .bodies = {0, 1}});
    for (unsigned body = 0; body < source->count; body++) {
        const Participant *ball = &source->balls[body];
        problem->names[body] = dup_name(source->working, ball->ball);
        add_finding(source,
                    state(source, quantity_id(QUANTITY_MASS, ball->ball + 1, 0), ball->mass, "kg"),
                    quantity_id(QUANTITY_MASS, body + 1, 0), vec2(ball->mass, 0));
        if (body != 1 || kind != STAGE_EXPLODE) {
            add_motion(source, body, false, body == 0 && kind == STAGE_EXPLODE);
        }
        if (collides(source, body) && (body != 1 || kind != STAGE_STICK)) {
            add_motion(source, body, true, kind == STAGE_STICK);
        }
    }
    return problem;
}

/* How far along the diagram's axis a place on the table is. */
static double get_distance(const SceneSource *source, Vec2 place)
{
    return vec2_dot(place, source->working->positive) * (source->way.x + source->way.y);
}

/* A stuck body is drawn as one, with the bulk of all its members. */
static double get_radius(const SceneSource *source, unsigned body)
{
    const Collision *collision = source->working->collision;
    double bulk = pow(source->balls[body].radius, 3);
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        const Rider *rider = &collision->riders[i];
        bulk += rider->carrier == source->balls[body].ball ? pow(rider->radius, 3) : 0;
    }
    return cbrt(bulk);
}

/* A scene knows what a problem does not: where its balls are, and how large. */
static void place_bodies(const SceneSource *source, Diagram *diagram, const Appearance *appearance)
{
    double largest = 0;
    for (unsigned body = 0; body < source->count; body++) {
        largest = fmax(largest, get_radius(source, body));
    }
    for (unsigned body = 0; body < source->count; body++) {
        const Participant *ball = &source->balls[body];
        unsigned place = 0;
        for (unsigned other = 0; other < source->count; other++) {
            const double lead =
                get_distance(source, vec2_sub(ball->position, source->balls[other].position));
            place += lead > 0 || (lead == 0 && other < body);
        }
        diagram->order[place] = body;
        diagram->bodies[body].radius = fmax(LEAST_BODY_RADIUS, get_radius(source, body) / largest);
        diagram->bodies[body].look = appearance_ball_look(appearance, ball->ball);
    }
    diagram->kind = source->way.x != 0 ? DIAGRAM_LEVEL : DIAGRAM_UPRIGHT;
    diagram->positive = camera_flip(source->working->positive);
    diagram->stages[1].normal =
        vec2_scale(diagram_get_axis(diagram),
                   copysign(1, get_distance(source, source->working->collision->contacts->normal)));
}

static void compare(const SceneSource *source, Diagram *diagram)
{
    const Working *other = source->picture->other_side;
    for (uint32_t i = 0; i < other->collision->ball_count; i++) {
        const Participant *ball = &other->collision->balls[i];
        diagram->top_speed =
            fmax(diagram->top_speed, fmax(vec2_length(ball->before), vec2_length(ball->after)));
    }
    for (unsigned body = 0; collides(source, body); body++) {
        const uint32_t number = source->balls[body].ball + 1;
        diagram->bodies[body].mass.is_marked =
            comparison_differs(source->working, other, quantity_id(QUANTITY_MASS, number, 0));
        for (unsigned moment = 0; moment < 2; moment++) {
            DiagramFact *fact = &diagram->motions[moment][body].fact;
            fact->is_marked = !fact->is_hidden &&
                              comparison_differs(source->working, other,
                                                 quantity_id(QUANTITY_VELOCITY, number, moment));
        }
    }
}

static void add_remarks(const SceneSource *source, Diagram *diagram)
{
    const Participant *balls = source->balls;
    const Participant other = collides(source, 1) ? balls[1] : (Participant){0};
    g_autofree char *closing =
        digits_to_text(vec2_distance(balls[0].before, other.before), source->working->style);
    g_autofree char *parting =
        digits_to_text(vec2_distance(balls[0].after, other.after), source->working->style);
    if (diagram->stages[1].stage.kind != STAGE_EXPLODE) {
        diagram->remarks[0] = g_strdup_printf(_("closing at %s m/s"), closing);
    }
    if (diagram->stages[1].stage.kind != STAGE_STICK) {
        diagram->remarks[1] = g_strdup_printf(_("parting at %s m/s"), parting);
    }
}

Diagram *scene_diagram_new(const Picture *picture, const Appearance *appearance)
{
    const Working *working = picture->working;
    const Vec2 positive = working->positive;
    SceneSource source = {picture, working, .count = working->collision->ball_count,
                          .way = positive.x != 0 ? vec2(copysign(1, positive.x), 0) : positive,
                          .findings = findings_new()};
    memcpy(source.balls, working->collision->balls, source.count * sizeof(Participant));
    while (source.count < MOST_BODIES && add_bystander(&source)) {
    }
    g_autoptr(Problem) problem = pose(&source);
    Diagram *diagram =
        diagram_new(&(DiagramSource){problem, source.findings, SHOWN, .style = working->style});
    findings_free(source.findings);
    place_bodies(&source, diagram, appearance);
    if (picture->other_side != NULL) {
        compare(&source, diagram);
    }
    if (picture_get_figure(picture) == STEP_EXCHANGE && !picture->outcome_hidden) {
        add_remarks(&source, diagram);
    }
    diagram->entering = picture->step == 0                         ? ENTER_BEFORE
                        : picture_get_role(picture) == ROLE_ANSWER ? ENTER_AFTER
                                                                   : ENTER_NOTES;
    diagram->guesses = picture->guesses == NULL  ? NO_GUESSES
                       : picture->outcome_hidden ? GUESSING
                                                 : GUESSED;
    for (unsigned body = 0; picture->guesses != NULL && collides(&source, body); body++) {
        diagram->bodies[body].has_guess = guess_asks(working, body);
        diagram->bodies[body].guess = picture->guesses[body];
    }
    return diagram;
}
