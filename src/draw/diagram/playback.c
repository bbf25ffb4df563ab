/* A problem does not say where its bodies are. So each keeps to its velocities, and when it first
 * meets another, all that it has done so far is moved to bring them together. After that they are
 * tied, and meet again only when their velocities say so. */
#include "draw/diagram/playback.h"

#include "draw/diagram/contact.h"

#define TRAVEL 7.0 /* of the fastest body in a leg */
#define STRING 5.0
#define LONGEST_GAP 1e4 /* that a body will cross to meet another again */
#define LEG_SECONDS 1.3 /* for the fastest body of all to go that far */
#define LEAST_SECONDS 0.4
#define MOST_SECONDS 2.6

typedef struct {
    Playback *playback;
    const Diagram *diagram;
    unsigned ties[MOST_BODIES]; /* the same for bodies that are tied */
    double top_speed;
} Planner;

static Vec2 *get_now(const Planner *planner)
{
    return planner->playback->places[planner->playback->leg_count];
}

static bool is_known(const Diagram *diagram, unsigned moment)
{
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (!diagram->motions[moment][body].is_known) {
            return false;
        }
    }
    return true;
}

/* Of the bodies in the stage, or of all for NULL. */
static double get_top_speed(const Diagram *diagram, unsigned moment, const DiagramStage *stage)
{
    double speed = 0;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage == NULL || stage->involves[body]) {
            speed = fmax(speed, vec2_length(diagram->motions[moment][body].velocity));
        }
    }
    return speed;
}

/* Every body coasts for that time, though none much further than `reach`. */
static void add_leg(const Planner *planner, Leg leg, double time, double reach)
{
    Playback *playback = planner->playback;
    const Vec2 *from = get_now(planner);
    const double natural = LEG_SECONDS * time * planner->top_speed / TRAVEL;
    leg.seconds = time > 0 ? CLAMP(natural, LEAST_SECONDS, MOST_SECONDS) : leg.seconds;
    leg.haste = time > 0 ? natural / leg.seconds : 1;
    playback->legs[playback->leg_count++] = leg;
    playback->seconds += leg.seconds;
    for (unsigned body = 0; body < planner->diagram->body_count; body++) {
        const Vec2 velocity = planner->diagram->motions[leg.moment][body].velocity;
        get_now(planner)[body] =
            vec2_along(from[body], vec2_unit(velocity),
                       fmin(time * vec2_length(velocity), 4 * fmax(reach, TRAVEL)));
    }
    for (unsigned stage = leg.moment + 1; stage <= leg.last_stage; stage++) {
        playback->stages[stage].is_played = true;
        playback->stages[stage].leg = playback->leg_count - 1;
    }
}

static void move_history(const Planner *planner, unsigned tie, Vec2 shift)
{
    for (unsigned leg = 0; leg <= planner->playback->leg_count; leg++) {
        for (unsigned body = 0; body < planner->diagram->body_count; body++) {
            Vec2 *place = &planner->playback->places[leg][body];
            *place = planner->ties[body] == tie ? vec2_add(*place, shift) : *place;
        }
    }
}

/* A swing down ends on the ground, so what was on the ground before must have been higher. */
static void land(const Planner *planner, unsigned body)
{
    Playback *playback = planner->playback;
    const double ground = -planner->diagram->bodies[body].radius;
    const double depth = get_now(planner)[body].y - ground;
    const bool was_up = playback->places[playback->leg_count - 1][body].y < ground - 1e-9;
    for (unsigned leg = was_up ? playback->leg_count : 0; leg <= playback->leg_count; leg++) {
        playback->places[leg][body].y -= depth;
    }
}

/* Whether the stage can run at the same time as those from `first` up to it. */
static bool runs_beside(const Diagram *diagram, unsigned first, unsigned stage)
{
    bool is_free = stage_takes_time(diagram->stages[stage].stage.kind);
    for (unsigned other = first; other < stage; other++) {
        is_free &= !diagram->stages[other].involves[diagram->stages[stage].stage.bodies[0]];
    }
    return is_free;
}

/* Returns the last stage of the leg. */
static unsigned add_courses(const Planner *planner, unsigned first, unsigned most)
{
    const Diagram *diagram = planner->diagram;
    Playback *playback = planner->playback;
    unsigned last = first;
    double time = 0;
    for (unsigned stage = first; stage <= most && runs_beside(diagram, first, stage); stage++) {
        const DiagramStage *own = &diagram->stages[stage];
        const double travel =
            own->stage.kind == STAGE_SPRING ? 2.5 : TRAVEL * fmax(own->scale, 0.1);
        playback->stages[stage].span = stage_is_swing(own->stage.kind) ? STRING : travel;
        const Course course = playback_get_course(playback, stage);
        time = fmax(time, course_get_duration(&course));
        last = stage;
    }
    add_leg(planner, (Leg){first - 1, .last_stage = last}, time, TRAVEL);
    for (unsigned stage = first; stage <= last; stage++) {
        const Course course = playback_get_course(playback, stage);
        for (unsigned body = 0; body < diagram->body_count; body++) {
            if (diagram->stages[stage].involves[body]) {
                get_now(planner)[body] = vec2_add(playback->places[playback->leg_count - 1][body],
                                                  course_get_offset(&course, 1));
                if (diagram->kind == DIAGRAM_LEVEL &&
                    diagram->stages[stage].stage.kind == STAGE_SWING_DOWN) {
                    land(planner, body);
                }
            }
        }
    }
    return last;
}

/* An earlier stage at the same wall, to which the body is tied; or 0. */
static unsigned find_same_wall(const Planner *planner, unsigned stage)
{
    const DiagramStage *stages = planner->diagram->stages;
    for (unsigned earlier = 1; earlier < stage && stages[stage].stage.kind == STAGE_WALL;
         earlier++) {
        if (stages[earlier].stage.kind == STAGE_WALL &&
            vec2_dot(stages[earlier].normal, stages[stage].normal) > 1 - 1e-9 &&
            planner->ties[stages[earlier].stage.bodies[0]] ==
                planner->ties[stages[stage].stage.bodies[0]]) {
            return earlier;
        }
    }
    return 0;
}

/* How far tied bodies still have to close; NAN for those that are free. */
static double find_gap(const Planner *planner, unsigned stage, const Vec2 touching[MOST_BODIES])
{
    const DiagramStage *own = &planner->diagram->stages[stage];
    const unsigned a = own->stage.bodies[0], b = own->stage.bodies[own->stage.body_count - 1];
    const Vec2 *now = get_now(planner);
    const unsigned wall = find_same_wall(planner, stage);
    if (wall == 0 &&
        (a == b || own->stage.kind == STAGE_EXPLODE || planner->ties[a] != planner->ties[b])) {
        return NAN;
    }
    const Vec2 goal =
        wall > 0 ? playback_get_wall(planner->playback, wall) : vec2_sub(now[b], touching[b]);
    return vec2_dot(vec2_sub(goal, vec2_sub(now[a], touching[a])), own->normal);
}

/* Whether a body has just been brought to the impact by a stage that took time. */
static bool has_arrived(const Planner *planner, unsigned stage)
{
    const Playback *playback = planner->playback;
    const DiagramStage *stages = planner->diagram->stages;
    const unsigned first =
        playback->leg_count > 0 ? playback->legs[playback->leg_count - 1].moment + 1 : stage;
    bool arrived = false;
    for (unsigned earlier = first; earlier < stage; earlier++) {
        arrived |= stage_takes_time(stages[earlier].stage.kind) &&
                   stages[stage].involves[stages[earlier].stage.bodies[0]];
    }
    return arrived;
}

static void add_impact(Planner *planner, unsigned stage)
{
    const Diagram *diagram = planner->diagram;
    const DiagramStage *own = &diagram->stages[stage];
    const DiagramMotion *before = diagram->motions[stage - 1];
    const unsigned a = own->stage.bodies[0], b = own->stage.bodies[own->stage.body_count - 1];
    Vec2 touching[MOST_BODIES] = {0};
    diagram_place_impact(diagram, stage, touching);
    const double speed = get_top_speed(diagram, stage - 1, own),
                 gap = find_gap(planner, stage, touching);
    const double closing = vec2_dot(
        vec2_sub(before[a].velocity, a != b ? before[b].velocity : vec2(0, 0)), own->normal);
    double time = speed > 0 && !has_arrived(planner, stage) ? TRAVEL / speed : 0;
    if (gap > -1e-9 && closing > 0) {
        time = gap > 1e-9 ? fmin(gap / closing, LONGEST_GAP / speed) : 0;
    }
    add_leg(planner, (Leg){stage - 1, stage, .seconds = speed == 0 ? LEAST_SECONDS : 0}, time,
            time * speed);

    Vec2 *now = get_now(planner);
    Vec2 origin = vec2_sub(now[a], touching[a]);
    if (find_same_wall(planner, stage) > 0) {
        origin = vec2_along(origin, own->normal, find_gap(planner, stage, touching));
    }
    origin.y = diagram->kind == DIAGRAM_LEVEL ? 0 : origin.y;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        const unsigned tie = planner->ties[body];
        if (own->involves[body] && tie != planner->ties[a]) {
            Vec2 shift = vec2_sub(vec2_add(origin, touching[body]), now[body]);
            shift.y = diagram->kind == DIAGRAM_LEVEL ? 0 : shift.y;
            move_history(planner, tie, shift);
            for (unsigned other = 0; other < diagram->body_count; other++) {
                planner->ties[other] =
                    planner->ties[other] == tie ? planner->ties[a] : planner->ties[other];
            }
        }
        now[body] = own->involves[body] ? vec2_add(origin, touching[body]) : now[body];
    }
}

/* Bodies that never meet play side by side. */
static void keep_apart(const Planner *planner)
{
    const Diagram *diagram = planner->diagram;
    const Vec2 axis = diagram_get_axis(diagram);
    bool is_done[MOST_BODIES] = {false};
    double edge = 0;
    for (unsigned place = 0; place < diagram->body_count; place++) {
        const unsigned tie = planner->ties[diagram->order[place]];
        double least = INFINITY;
        double most = -INFINITY;
        for (unsigned i = 0; i < (planner->playback->leg_count + 1) * diagram->body_count; i++) {
            const unsigned body = i % diagram->body_count;
            const double distance =
                vec2_dot(planner->playback->places[i / diagram->body_count][body], axis);
            least = planner->ties[body] == tie ? fmin(least, distance) : least;
            most = planner->ties[body] == tie ? fmax(most, distance) : most;
        }
        if (!is_done[tie]) {
            move_history(planner, tie, vec2_scale(axis, edge - least));
            edge += most - least + TRAVEL / 2;
        }
        is_done[tie] = true;
    }
}

/* Until two discs touch, as one closes on the other from that far off. */
static double find_time_to_touch(Vec2 apart, Vec2 closing, double reach)
{
    const double speed = vec2_length(closing), along = vec2_dot(apart, vec2_unit(closing));
    const double miss = vec2_cross(apart, vec2_unit(closing));
    return along > 0 && fabs(miss) < reach && vec2_length(apart) > 1.001 * reach
               ? (along - sqrt(reach * reach - miss * miss)) / speed
               : INFINITY;
}

/* They coast on, but stop short of any collision that the problem does not tell of. */
static void add_ending(const Planner *planner, unsigned moment)
{
    const Diagram *diagram = planner->diagram;
    const DiagramMotion *motions = diagram->motions[moment];
    const Vec2 *now = get_now(planner);
    const double speed = get_top_speed(diagram, moment, NULL);
    double time = speed > 0 ? 1.4 * TRAVEL / speed : 0;
    for (unsigned a = 0; a < diagram->body_count; a++) {
        const double radius = diagram->bodies[a].radius;
        for (unsigned b = a + 1; b < diagram->body_count; b++) {
            time = fmin(time, find_time_to_touch(vec2_sub(now[b], now[a]),
                                                 vec2_sub(motions[a].velocity, motions[b].velocity),
                                                 radius + diagram->bodies[b].radius));
        }
        for (unsigned stage = 1; stage <= moment; stage++) {
            const Vec2 normal = diagram->stages[stage].normal;
            const double closing = vec2_dot(motions[a].velocity, normal);
            if (diagram->stages[stage].stage.kind == STAGE_WALL && closing > 0) {
                const double gap =
                    vec2_dot(vec2_sub(playback_get_wall(planner->playback, stage), now[a]),
                             normal) -
                    radius;
                time = gap > 1e-9 ? fmin(time, gap / closing) : time;
            }
        }
    }
    add_leg(planner, (Leg){moment, .last_stage = moment}, time, time * speed);
}

Playback playback_new(const Diagram *diagram)
{
    Playback playback = {.diagram = diagram};
    Planner planner = {&playback, .diagram = diagram};
    const unsigned last = diagram->missed > 0 ? diagram->missed - 1 : diagram->stage_count;
    unsigned known = 0; /* moments */
    for (; known <= last && is_known(diagram, known); known++) {
        planner.top_speed = fmax(planner.top_speed, get_top_speed(diagram, known, NULL));
    }
    if (planner.top_speed == 0) {
        return playback;
    }
    for (unsigned body = 0; body < diagram->body_count; body++) {
        planner.ties[body] = diagram->motions[0][body].first;
        diagram_place_group(diagram, 0, body, playback.places[0]);
    }
    for (unsigned stage = 1; stage <= MIN(known, last); stage++) {
        if (!stage_takes_time(diagram->stages[stage].stage.kind)) {
            add_impact(&planner, stage); /* even if its outcome is open */
        } else if (stage < known) {
            stage = add_courses(&planner, stage, known - 1);
        }
    }
    keep_apart(&planner);
    if (known > last) {
        add_ending(&planner, last);
    }
    return playback;
}

unsigned playback_find_leg(const Playback *playback, double seconds, double *share)
{
    unsigned leg = 0;
    for (; leg + 1 < playback->leg_count && seconds >= playback->legs[leg].seconds; leg++) {
        seconds -= playback->legs[leg].seconds;
    }
    *share = seconds < playback->legs[leg].seconds ? seconds / playback->legs[leg].seconds : 1;
    return leg;
}

void playback_get_places(const Playback *playback, unsigned leg, double share,
                         Vec2 places[MOST_BODIES])
{
    const Diagram *diagram = playback->diagram;
    const Leg *own = &playback->legs[leg];
    for (unsigned body = 0; body < diagram->body_count; body++) {
        places[body] =
            vec2_mix(playback->places[leg][body], playback->places[leg + 1][body], share);
        for (unsigned stage = own->moment + 1; stage <= own->last_stage; stage++) {
            if (stage_takes_time(diagram->stages[stage].stage.kind) &&
                diagram->stages[stage].involves[body]) {
                const Course course = playback_get_course(playback, stage);
                places[body] =
                    vec2_add(places[body], vec2_along(course_get_offset(&course, share),
                                                      course_get_offset(&course, 1), -share));
            }
        }
    }
}

Course playback_get_course(const Playback *playback, unsigned stage)
{
    const Diagram *diagram = playback->diagram;
    const unsigned anchor =
        diagram_find_anchor(diagram, stage, diagram->stages[stage].stage.bodies[0]);
    return (Course){diagram, stage, playback->places[playback->stages[stage].leg][anchor],
                    playback->stages[stage].span, 1};
}

Vec2 playback_get_wall(const Playback *playback, unsigned stage)
{
    Vec2 touching[MOST_BODIES] = {0};
    const unsigned body = playback->diagram->stages[stage].stage.bodies[0];
    diagram_place_impact(playback->diagram, stage, touching);
    return vec2_sub(playback->places[playback->stages[stage].leg + 1][body], touching[body]);
}
