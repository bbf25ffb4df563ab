#include "draw/diagram/contact.h"

unsigned diagram_find_anchor(const Diagram *diagram, unsigned moment, unsigned body)
{
    unsigned anchor = diagram->motions[moment][body].first;
    for (unsigned other = anchor; other < diagram->body_count; other++) {
        if (diagram_joins(diagram, moment, other, body) &&
            diagram->bodies[other].radius >= diagram->bodies[anchor].radius) {
            anchor = other;
        }
    }
    return anchor;
}

/* Two unequal balls on the ground touch before their shadows do. */
static double get_touching_distance(const Diagram *diagram, unsigned a, unsigned b)
{
    const DiagramBody *first = &diagram->bodies[a], *second = &diagram->bodies[b];
    return diagram->kind == DIAGRAM_LEVEL && first->look == LOOK_BALL && second->look == LOOK_BALL
               ? 2 * sqrt(first->radius * second->radius)
               : first->radius + second->radius;
}

/* The stage that makes two bodies one, or parts them; or 0. */
static unsigned find_joining(const Diagram *diagram, unsigned a, unsigned b)
{
    for (unsigned stage = 1; stage <= diagram->stage_count; stage++) {
        if (diagram_joins(diagram, stage, a, b) != diagram_joins(diagram, stage - 1, a, b)) {
            return stage;
        }
    }
    return 0;
}

/* The way that a piece lies from the middle: it flies out, or it came in. */
static Vec2 get_bearing(const Diagram *diagram, unsigned stage, unsigned body)
{
    const DiagramStage *own = &diagram->stages[stage];
    if (own->stage.body_count == 2) {
        const unsigned apart = own->stage.kind == STAGE_EXPLODE ? stage : stage - 1;
        return vec2_scale(own->normal,
                          diagram_joins(diagram, apart, body, own->stage.bodies[0]) ? -1 : 1);
    }
    return vec2_sub(diagram->motions[stage][body].velocity,
                    diagram->motions[stage - 1][body].velocity); /* the change points outwards */
}

/* Evenly round a ring, in the order of their bearings. Two make a ring too. */
static void place_in_ring(const Diagram *diagram, const unsigned *members, unsigned count,
                          Vec2 centres[MOST_BODIES])
{
    double bearings[MOST_BODIES] = {0};
    double turns[MOST_BODIES] = {0};
    double mean = 0;
    for (unsigned i = 0; i < count; i++) {
        const unsigned stage = find_joining(diagram, members[i], members[i == 0]);
        bearings[i] = stage > 0 ? vec2_degrees(get_bearing(diagram, stage, members[i])) : 0;
        turns[i] = fmod(bearings[i] - bearings[0] + 360, 360);
        mean += diagram->bodies[members[i]].radius / count;
    }
    for (unsigned i = 0; i < count; i++) {
        unsigned place = 0;
        for (unsigned j = 0; j < count; j++) {
            place += turns[j] < turns[i] || (turns[j] == turns[i] && j < i);
        }
        const double own = diagram->bodies[members[i]].radius;
        const double radius = count == 2 ? own : (mean + own) / 2;
        centres[members[i]] =
            vec2_polar(radius / sin(G_PI / count), bearings[0] + 360.0 * place / count);
    }
}

void diagram_place_group(const Diagram *diagram, unsigned moment, unsigned body,
                         Vec2 centres[MOST_BODIES])
{
    unsigned members[MOST_BODIES] = {0};
    unsigned count = 0;
    for (unsigned place = 0; place < diagram->body_count; place++) {
        const unsigned member = diagram->order[place];
        if (diagram_joins(diagram, moment, member, body)) {
            centres[member] =
                count == 0 ? vec2(0, 0)
                           : vec2_along(centres[members[count - 1]], diagram_get_axis(diagram),
                                        get_touching_distance(diagram, members[count - 1], member));
            members[count++] = member;
        }
    }
    if (diagram->kind == DIAGRAM_PLANE && count > 1) {
        place_in_ring(diagram, members, count, centres);
    }
    const Vec2 anchor = centres[diagram_find_anchor(diagram, moment, body)];
    for (unsigned i = 0; i < count; i++) {
        Vec2 *centre = &centres[members[i]];
        *centre = vec2_sub(*centre, anchor);
        centre->y -= diagram->kind == DIAGRAM_LEVEL ? diagram->bodies[members[i]].radius : 0;
    }
}

/* The member that reaches furthest that way. */
static unsigned find_foremost(const Diagram *diagram, unsigned moment, unsigned body, Vec2 way,
                              const Vec2 centres[MOST_BODIES])
{
    unsigned foremost = body;
    for (unsigned other = 0; other < diagram->body_count; other++) {
        if (diagram_joins(diagram, moment, other, body) &&
            vec2_dot(centres[other], way) + diagram->bodies[other].radius >
                vec2_dot(centres[foremost], way) + diagram->bodies[foremost].radius) {
            foremost = other;
        }
    }
    return foremost;
}

Vec2 diagram_get_front(const Diagram *diagram, unsigned moment, unsigned body, Vec2 way)
{
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_group(diagram, moment, body, centres);
    const unsigned foremost = find_foremost(diagram, moment, body, way, centres);
    const Vec2 anchor = centres[diagram_find_anchor(diagram, moment, body)];
    return vec2_along(vec2_sub(centres[foremost], anchor), way, diagram->bodies[foremost].radius);
}

void diagram_place_impact(const Diagram *diagram, unsigned stage, Vec2 centres[MOST_BODIES])
{
    const DiagramStage *own = &diagram->stages[stage];
    const unsigned *bodies = own->stage.bodies, count = own->stage.body_count;
    if (own->stage.kind == STAGE_STICK || own->stage.kind == STAGE_EXPLODE) {
        diagram_place_group(diagram, own->stage.kind == STAGE_STICK ? stage : stage - 1, bodies[0],
                            centres);
        return;
    }
    unsigned faces[2] = {0};
    for (unsigned i = 0; i < count; i++) {
        diagram_place_group(diagram, stage, bodies[i], centres);
        faces[i] = find_foremost(diagram, stage, bodies[i],
                                 vec2_scale(own->normal, i == 0 ? 1 : -1), centres);
    }
    for (unsigned i = 0; i < count; i++) {
        const double radius = diagram->bodies[faces[i]].radius;
        const double distance = i == 0 ? -radius
                                       : get_touching_distance(diagram, faces[0], faces[1]) -
                                             diagram->bodies[faces[0]].radius;
        Vec2 shift = vec2_sub(vec2_scale(own->normal, distance), centres[faces[i]]);
        shift.y = diagram->kind == DIAGRAM_LEVEL ? 0 : shift.y;
        for (unsigned body = 0; body < diagram->body_count; body++) {
            if (diagram_joins(diagram, stage, body, bodies[i])) {
                centres[body] = vec2_add(centres[body], shift);
            }
        }
    }
}
