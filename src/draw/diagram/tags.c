#include "draw/diagram/tags.h"

enum { SPREADING_PASSES = 60 };

#define PART_GAP 0.45 /* ems */

static Vec2 get_size(const TagPart *part)
{
    return part->label != NULL ? label_get_size(part->label) : vec2(0, 0);
}

Placement *tags_add(Tags *tags, Tag tag, double em)
{
    const Vec2 a = get_size(&tag.parts[0]), b = get_size(&tag.parts[1]);
    if (tag.parts[0].label == NULL && tag.parts[1].label == NULL) {
        return NULL;
    }
    g_assert(tags->count < MOST_TAGS);
    const double gap = a.x > 0 && b.x > 0 ? PART_GAP * em : 0;
    tags->tags[tags->count] = tag;
    tags->places[tags->count] =
        (Placement){.size = tag.is_stacked ? vec2(fmax(a.x, b.x), a.y + b.y)
                                           : vec2(a.x + gap + b.x, fmax(a.y, b.y))};
    return &tags->places[tags->count++];
}

void tags_spread(Tags *tags, bool is_upright, double gap, Rect area)
{
    const Vec2 axis = is_upright ? vec2(0, 1) : vec2(1, 0);
    Rect *boxes[MOST_TAGS];
    for (size_t i = 0; i < tags->count; i++) {
        size_t place = i;
        const double own = vec2_dot(rect_centre(tags->places[i].box), axis);
        for (; place > 0 && vec2_dot(rect_centre(*boxes[place - 1]), axis) > own; place--) {
            boxes[place] = boxes[place - 1];
        }
        boxes[place] = &tags->places[i].box;
    }
    for (int pass = 0; pass < SPREADING_PASSES; pass++) {
        for (size_t i = 0; i < tags->count; i++) {
            if (i > 0) {
                const double overlap =
                    gap + vec2_dot(vec2_sub(rect_far_corner(*boxes[i - 1]), rect_corner(*boxes[i])),
                                   axis);
                *(is_upright ? &boxes[i - 1]->y : &boxes[i - 1]->x) -= fmax(overlap, 0) / 2;
                *(is_upright ? &boxes[i]->y : &boxes[i]->x) += fmax(overlap, 0) / 2;
            }
            const Rect inside = rect_keep_inside(*boxes[i], area);
            boxes[i]->x = inside.x;
            boxes[i]->y = is_upright ? inside.y : boxes[i]->y;
        }
    }
}

double tags_draw(cairo_t *cr, Tags *tags, Placer *placer, const Appearance *appearance,
                 Hotspots *hotspots)
{
    double foot = -INFINITY;
    for (size_t i = 0; i < tags->count; i++) {
        const Rect box = tags->places[i].box;
        for (int end = 0; end < 2; end++) {
            const TagPart *part = &tags->tags[i].parts[end];
            const Vec2 size = get_size(part);
            const Vec2 spare = tags->tags[i].is_stacked ? vec2(0, box.height - size.y)
                                                        : vec2(box.width - size.x, 0);
            const Vec2 centre = vec2_along(rect_centre(box), spare, end - 0.5);
            if (part->label != NULL) {
                label_draw(cr, part->label, centre, part->fade,
                           part->is_marked ? BACKING_PATCH : BACKING_HALO, appearance);
                hotspots_add_box(hotspots, rect_around(centre, size), part->quantity);
                label_free(part->label);
            }
        }
        placer_avoid_box(placer, box, CLASH_LABEL);
        foot = fmax(foot, box.y + box.height);
    }
    tags->count = 0;
    return foot;
}
