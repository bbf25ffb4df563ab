/* Sketches a moment of bodies that move in a plane. */
#include "draw/diagram/contact.h"
#include "draw/diagram/still-private.h"

/* The arrow lies outside the group: behind it if it `arrives`, and else in front. Returns the
 * extent of both, with the labels. */
static Rect add_arrow_in_plane(const Still *still, unsigned body, bool arrives)
{
    const Diagram *diagram = still->diagram;
    const double em = still->size.em;
    SketchBody *place = &still->sketch->bodies[body];
    const Vec2 arrow = still_get_arrow(still, still->moment, body);
    const Vec2 way = vec2_scale(vec2_unit(arrow), arrives ? -1 : 1);
    const Rect group = still_cover_group(still, body);
    const Vec2 middle = rect_centre(group);
    const Vec2 anchor =
        still->sketch->bodies[diagram_find_anchor(diagram, still->moment, body)].centre;
    const double rim =
        vec2_dot(vec2_sub(anchor, middle), way) +
        still->size.radius * vec2_dot(diagram_get_front(diagram, still->moment, body, way), way);
    place->tail = vec2_along(middle, way, rim + em / 4 + (arrives ? vec2_length(arrow) : 0));
    place->tip = vec2_add(place->tail, arrow);

    const Vec2 label = still_get_label_size(still, body),
               caption = still_get_caption_size(still, body);
    if (vec2_length(arrow) == 0) {
        return rect_union(group,
                          rect_around(middle, vec2(label.x, group.height + 2 * label.y + em)));
    }
    const Vec2 far = arrives ? place->tail : place->tip;
    const Rect extent = rect_union(group, rect_around(far, vec2(label.x, 2 * label.y + em)));
    return rect_union(extent, rect_around(middle, vec2(caption.x, group.height + caption.y)));
}

/* Marks the body's direction, if it was given as an angle and is new at this moment. */
static void add_heading(const Still *still, unsigned body, bool arrives)
{
    const Rect group = still_cover_group(still, body);
    const double turn = arrives ? -1 : 1;
    sketch_add_angle(still->sketch, rect_centre(group), fmax(group.width, group.height) / 2,
                     vec2(turn, 0), vec2_scale(still_get_arrow(still, still->moment, body), turn),
                     &still->diagram->motions[still->moment][body].angle);
}

static void add_wall_in_plane(const Still *still, const DiagramStage *stage)
{
    const unsigned body = stage->stage.bodies[0], moment = still->moment;
    const SketchBody *place = &still->sketch->bodies[body];
    const Vec2 along = vec2_perpendicular(stage->normal);
    sketch_add_wall(still->sketch, vec2(0, 0), stage->normal, 3 * still->size.radius);
    /* The way in is shown with the way out, unless it has the first moment to itself. */
    const Vec2 ways[2] = {
        moment == 1 ? vec2(0, 0) : vec2_scale(still_get_arrow(still, MAX(moment, 1) - 1, body), -1),
        moment == 0 ? vec2(0, 0) : still_get_arrow(still, moment, body),
    };
    if (moment > 1) {
        sketch_add(still->sketch, (Prop){PROP_GUIDE, place->centre,
                                         .to = vec2_along(place->centre, vec2_unit(ways[0]),
                                                          place->radius + 2.3 * still->size.em)});
    }
    for (int i = 0; i < 2; i++) {
        sketch_add_angle(still->sketch, place->centre, place->radius,
                         vec2_scale(along, copysign(1, vec2_dot(along, ways[i]))), ways[i],
                         &stage->angles[i]);
    }
}

/* They are about to touch, or have begun to part. */
static void place_impact(const Still *still, unsigned number)
{
    const Diagram *diagram = still->diagram;
    const DiagramStage *stage = &diagram->stages[number];
    const StageKind kind = stage->stage.kind;
    const double em = still->size.em;
    Vec2 centres[MOST_BODIES] = {0};
    diagram_place_impact(diagram, number, centres);
    Rect whole =
        rect_around(vec2_scale(centres[stage->stage.bodies[0]], still->size.radius), vec2(0, 0));
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage->involves[body]) {
            still->sketch->bodies[body].centre = vec2_scale(centres[body], still->size.radius);
            whole = rect_union(whole, rect_around(still->sketch->bodies[body].centre, vec2(0, 0)));
        }
    }
    const bool are_apart =
        kind != STAGE_WALL &&
        !diagram_joins(diagram, still->moment, stage->stage.bodies[0], stage->stage.bodies[1]);
    for (unsigned i = 0; are_apart && i < stage->stage.body_count; i++) {
        const unsigned body = stage->stage.bodies[i];
        const Vec2 outwards =
            vec2_sub(rect_centre(still_cover_group(still, body)), rect_centre(whole));
        const double gap = kind != STAGE_BOUNCE || still->moment > 0 ? 0.6 * em : 0;
        still_move_group(still, body, vec2_scale(vec2_unit(outwards), gap));
    }
    if (kind == STAGE_BOUNCE || kind == STAGE_WALL) {
        const Vec2 reach = vec2_scale(stage->normal, 2 * still->size.radius + 2.3 * em);
        sketch_add(still->sketch, (Prop){PROP_NORMAL, vec2_scale(reach, -1),
                                         .to = kind == STAGE_WALL ? vec2(0, 0) : reach});
    }
    if (kind == STAGE_WALL) {
        add_wall_in_plane(still, stage);
    } else if (kind == STAGE_BOUNCE && still->moment == 0) {
        const SketchBody *second = &still->sketch->bodies[stage->stage.bodies[1]];
        sketch_add_angle(still->sketch, second->centre, second->radius, vec2(1, 0), stage->normal,
                         &stage->angles[0]);
    }
}

/* Whether the arrow would run into another body if it lay in front. */
static bool is_blocked(const Still *still, const DiagramStage *stage, unsigned body)
{
    const Vec2 way = vec2_unit(still_get_arrow(still, still->moment, body));
    const Vec2 middle = rect_centre(still_cover_group(still, body));
    if (stage->stage.kind == STAGE_WALL) {
        return vec2_dot(way, stage->normal) > 0;
    }
    for (unsigned other = 0; other < still->diagram->body_count; other++) {
        const SketchBody *place = &still->sketch->bodies[other];
        const Vec2 apart = vec2_sub(place->centre, middle);
        if (stage->involves[other] && !diagram_joins(still->diagram, still->moment, other, body) &&
            vec2_dot(way, apart) > 0 &&
            (still->moment == 0 ||
             fabs(vec2_cross(way, apart)) < place->radius + still->size.em / 2)) {
            return true;
        }
    }
    return false;
}

Rect still_sketch_in_plane(const Still *still)
{
    const Diagram *diagram = still->diagram;
    const unsigned number = MAX(still->moment, 1);
    const DiagramStage *stage = &diagram->stages[number];
    if (diagram->stage_count > 0 && stage_takes_time(stage->stage.kind)) {
        const Vec2 home = still_place_group(still, stage->stage.bodies[0], vec2(0, 0));
        const Course course = still_get_course(still, number, home);
        const bool at_start = number == 1 && (stage->stage.kind == STAGE_FALL ||
                                              stage->stage.kind == STAGE_SWING_DOWN);
        still_follow_course(still, number, stage->stage.bodies[0], home);
        course_add_props(&course, still->moment > 0,
                         (still->moment == 0) == at_start ? COURSE_MEASURED : COURSE_LASTING,
                         still->sketch);
    } else if (diagram->stage_count > 0) {
        place_impact(still, number);
    }
    Rect extent = {0};
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (stage->involves[body] && still_is_first(still, body)) {
            const bool arrives = is_blocked(still, stage, body);
            extent = rect_union(extent, add_arrow_in_plane(still, body, arrives));
            add_heading(still, body, arrives);
        }
    }
    extent = sketch_cover_props(still->sketch, extent);
    Vec2 corner = vec2(extent.x, extent.y + extent.height);
    for (unsigned body = 0, placed = 0; body < diagram->body_count; body++) {
        if (!stage->involves[body] && still_is_first(still, body)) {
            corner = placed++ % 3 == 0 ? vec2(extent.x, extent.y + extent.height) : corner;
            still_place_group(still, body, vec2(0, 0));
            const Rect own = add_arrow_in_plane(still, body, false);
            still_move_group(still, body, vec2_sub(corner, rect_corner(own)));
            extent = rect_union(extent, (Rect){corner.x, corner.y, own.width, own.height});
            corner.x += own.width;
        }
    }
    still_add_spark(still);
    return extent;
}
