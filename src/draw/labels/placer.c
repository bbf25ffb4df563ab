/* Each label tries a few hundred places round its line, and takes the cheapest. Then each in turn
 * chooses again, now that it can see where the later ones went. */
#include "draw/labels/placer.h"

enum { DIRECTIONS = 16, PASSES = 3 };

/* For seeming to name something else: lying nearer to another arrow, or in another ball. */
#define COST_OF_DOUBT 7.0

typedef struct {
    Rect box;
    Vec2 across; /* a line is the diagonal of its box with this normal; zero for a whole box */
    double half_width;
    Clash clash;
} Obstacle;

typedef struct {
    Vec2 centre;
    double radius;
} Disc;

struct Placer {
    Rect area;
    double em;
    GArray *obstacles, *discs;
    Vec2 directions[DIRECTIONS];
};

/* One label's search. */
typedef struct {
    const Placer *placer;
    const Placement *others;
    size_t other_count;
    Placement *label;
} LabelSearch;

Placer *placer_new(Rect area, double em)
{
    Placer *placer = g_new(Placer, 1);
    *placer = (Placer){.area = area,
                       .em = em,
                       .obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle)),
                       .discs = g_array_new(FALSE, FALSE, sizeof(Disc))};
    for (int i = 0; i < DIRECTIONS; i++) {
        placer->directions[i] = vec2_polar(1, -90 + 360.0 * i / DIRECTIONS);
    }
    return placer;
}

void placer_free(Placer *placer)
{
    g_array_unref(placer->obstacles);
    g_array_unref(placer->discs);
    g_free(placer);
}

void placer_avoid_line(Placer *placer, Vec2 from, Vec2 to, double half_width, Clash clash)
{
    const Obstacle line = {rect_between(from, to),
                           vec2_perpendicular(vec2_unit(vec2_sub(to, from))), half_width, clash};
    g_array_append_val(placer->obstacles, line);
}

void placer_avoid_box(Placer *placer, Rect box, Clash clash)
{
    const Obstacle obstacle = {.box = box, .clash = clash};
    g_array_append_val(placer->obstacles, obstacle);
}

void placer_avoid_disc(Placer *placer, Vec2 centre, double radius)
{
    const Disc disc = {centre, radius};
    g_array_append_val(placer->discs, disc);
}

/* The widest gap along x, along y or across the line; negative when they meet. */
static double gap_between(Rect box, const Obstacle *obstacle)
{
    const Vec2 apart = vec2_sub(rect_centre(box), rect_centre(obstacle->box));
    const Vec2 across = obstacle->across;
    double gap = MAX(fabs(apart.x) - (box.width + obstacle->box.width) / 2,
                     fabs(apart.y) - (box.height + obstacle->box.height) / 2);
    if (across.x != 0 || across.y != 0) {
        const double thickness = fabs(across.x) * box.width + fabs(across.y) * box.height;
        gap = MAX(gap, fabs(vec2_dot(apart, across)) - thickness / 2);
    }
    return gap - obstacle->half_width;
}

static double cost_of_obstacles(const LabelSearch *search, Rect box, double own_gap)
{
    const double em = search->placer->em;
    const GArray *obstacles = search->placer->obstacles;
    const double doubt = (vec2_length(search->label->side) > 0 ? 4 : 1) * COST_OF_DOUBT;
    double cost = 0;
    for (guint i = 0; i < obstacles->len; i++) {
        const Obstacle *obstacle = &g_array_index(obstacles, Obstacle, i);
        const double gap = gap_between(box, obstacle);
        if (gap < 0) {
            cost += obstacle->clash * (1 + MIN(1, -gap / em) / 2);
        } else if (obstacle->clash == CLASH_ARROW && search->label->aloof) {
            cost += 2 * COST_OF_DOUBT * MAX(0, 1 - gap / (2 * em));
        } else if (obstacle->clash == CLASH_ARROW && gap < own_gap && gap < em) {
            cost += doubt * (1 - gap / em);
        }
    }
    return cost;
}

static double cost_of_discs(const LabelSearch *search, Rect box)
{
    const Placement *label = search->label;
    const GArray *discs = search->placer->discs;
    const double margin = search->placer->em / 8;
    double cost = 0;
    for (guint i = 0; i < discs->len; i++) {
        const Disc *disc = &g_array_index(discs, Disc, i);
        if (rect_distance(box, disc->centre) > disc->radius + margin) {
            continue;
        }
        const Vec2 apart = vec2_sub(rect_centre(box), disc->centre);
        const Vec2 farthest = vec2(fabs(apart.x) + box.width / 2, fabs(apart.y) + box.height / 2);
        if (vec2_length(farthest) > disc->radius - margin) {
            /* Lying along a rim hides more of it than lying across. */
            const double along = fabs(apart.y) / MAX(vec2_length(apart), 1);
            const double clash =
                (label->radius > 0 ? CLASH_LINE : CLASH_RIM) * (0.75 + along * along);
            cost += disc->radius < search->placer->em ? CLASH_ARROW : clash;
        }
        if (vec2_length(apart) < disc->radius &&
            vec2_distance(label->from, disc->centre) > disc->radius + margin) {
            cost += label->radius > 0 ? CLASH_LINE : 1.6 * COST_OF_DOUBT;
        }
    }
    return cost;
}

static double cost_of_labels(const LabelSearch *search, Rect box, Vec2 anchor)
{
    const double em = search->placer->em;
    const Rect spaced = {box.x - em / 2, box.y - em / 10, box.width + em, box.height + em / 5};
    double cost = 0;
    for (size_t i = 0; i < search->other_count; i++) {
        const Placement *other = &search->others[i];
        if (other == search->label) {
            continue;
        }
        if (rect_overlaps(spaced, other->box)) {
            cost += rect_overlaps(box, other->box) ? CLASH_LABEL : CLASH_LINE;
        }
        /* Neither should come between the other and what it names. */
        Vec2 own[] = {anchor, rect_clamp(box, anchor)};
        Vec2 theirs[] = {other->anchor, rect_clamp(other->box, other->anchor)};
        cost += CLASH_LINE * (rect_clip_segment(other->box, &own[0], &own[1]) +
                              rect_clip_segment(box, &theirs[0], &theirs[1]));
    }
    return cost;
}

/* The way from the anchor to the label should not cross an arrow or a label, nor seem to continue
 * its own. */
static double cost_of_leader(const LabelSearch *search, Vec2 anchor, Vec2 end)
{
    const Placement *label = search->label;
    const Vec2 way = vec2_unit(vec2_sub(end, anchor));
    const double lean =
        label->radius > 0 ? 0 : vec2_dot(way, vec2_unit(vec2_sub(label->to, label->from)));
    const GArray *obstacles = search->placer->obstacles;
    double cost =
        vec2_distance(anchor, end) > LEADER_GAP * search->placer->em ? 4 + 8 * lean * lean : 0;
    for (guint i = 0; i < obstacles->len; i++) {
        const Obstacle *line = &g_array_index(obstacles, Obstacle, i);
        Vec2 from = vec2_along(anchor, way, 2);
        Vec2 to = end;
        if (line->clash == CLASH_ARROW &&
            rect_clip_segment(rect_inset(line->box, -1), &from, &to)) {
            const Vec2 middle = rect_centre(line->box);
            const double sides = vec2_dot(vec2_sub(from, middle), line->across) *
                                 vec2_dot(vec2_sub(to, middle), line->across);
            cost += sides <= 0 ? 2 * COST_OF_DOUBT : 0;
        } else if (line->clash == CLASH_LABEL && rect_clip_segment(line->box, &from, &to)) {
            cost += CLASH_LINE;
        }
    }
    return cost;
}

static void try_centre(const LabelSearch *search, Vec2 centre, Vec2 anchor, double cost)
{
    Placement *label = search->label;
    const Rect box = rect_keep_inside(rect_around(centre, label->size), search->placer->area);
    const double gap = rect_distance(box, anchor);
    const double em = search->placer->em;
    cost += 5 * gap / em;
    if (gap > em / 2 && cost < label->cost) {
        cost += cost_of_leader(search, anchor, rect_clamp(box, anchor));
    }
    if (cost < label->cost) {
        cost += cost_of_discs(search, box);
    }
    if (cost < label->cost) {
        cost += cost_of_obstacles(search, box, gap - em / 3);
    }
    if (cost < label->cost) {
        cost += cost_of_labels(search, box, anchor);
    }
    if (cost < label->cost) {
        label->box = box;
        label->anchor = anchor;
        label->cost = cost;
    }
}

/* With its nearest side or corner `gap` from the anchor. */
static void try_beside(const LabelSearch *search, Vec2 anchor, Vec2 direction, double gap,
                       double cost)
{
    if (cost >= search->label->cost) {
        return;
    }
    const Vec2 size = search->label->size;
    const Vec2 to_centre = vec2(CLAMP(1.6 * direction.x, -1, 1) * size.x / 2,
                                CLAMP(1.6 * direction.y, -1, 1) * size.y / 2);
    try_centre(search, vec2_add(vec2_along(anchor, direction, gap), to_centre), anchor, cost);
}

static const double GAPS[] = {0.42, 0.65, 1, 1.6, 2.5, 3.7, 5.5, 8}; /* in ems */

static void search_round_disc(const LabelSearch *search)
{
    const Placement *label = search->label;
    const Vec2 shunned = vec2_unit(vec2_sub(label->to, label->from));
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vec2 direction = search->placer->directions[i];
        const double slant = 0.01 * i + 2 + 2 * vec2_dot(direction, shunned);
        for (int ring = 3; ring < 9 && label->size.x < 1.2 * label->radius; ring++) {
            const Vec2 centre = vec2_along(label->from, direction, label->radius * ring / 10);
            if (rect_contains(search->placer->area, centre)) {
                try_centre(search, centre, centre, slant + abs(ring - 6) / 2.0);
            }
        }
        for (size_t j = 0; j < G_N_ELEMENTS(GAPS); j++) {
            try_beside(search, vec2_along(label->from, direction, label->radius), direction,
                       GAPS[j] * search->placer->em, 3 + slant);
        }
    }
}

static void search_along_line(const LabelSearch *search)
{
    const Placement *label = search->label;
    const double em = search->placer->em;
    const Vec2 along = vec2_unit(vec2_sub(label->to, label->from));
    const int stops = (int)fmin(16, ceil(vec2_distance(label->from, label->to) / em));
    for (size_t j = 0; j < (label->aloof ? 2 : G_N_ELEMENTS(GAPS)); j++) {
        for (int stop = stops; stop >= MIN(stops, 1); stop--) {
            const double share = stops > 0 ? (double)stop / stops : label->share;
            const Vec2 anchor = vec2_mix(label->from, label->to, share);
            const double miss = fmin(fabs(share - label->share),
                                     label->aloof ? 0.1 + fabs(1 - share - label->share) : 1);
            for (int i = 0; i < DIRECTIONS && 12 * miss < label->cost; i++) {
                /* Square to the line, or straight on from its end; above rather than below. */
                const Vec2 direction = search->placer->directions[i];
                const double lean = vec2_dot(direction, along);
                const double slant = share == 1 && label->share == 1 ? 1 - lean : fabs(lean);
                const double astray = vec2_dot(direction, label->side) < -0.1 ? COST_OF_DOUBT : 0;
                try_beside(search, anchor, direction, GAPS[j] * em,
                           12 * miss + slant + astray + 0.01 * i);
            }
        }
    }
}

void placer_place(const Placer *placer, Placement *placements, size_t count)
{
    size_t unmoved = 0; /* once all in a row have stayed, none will move again */
    for (int pass = 0; pass < PASSES; pass++) {
        for (size_t i = 0; i < count && unmoved < count; i++) {
            const Placement old = placements[i];
            const LabelSearch search = {placer, placements, pass == 0 ? i : count, &placements[i]};
            placements[i].cost = INFINITY;
            if (placements[i].radius > 0) {
                search_round_disc(&search);
            } else {
                search_along_line(&search);
            }
            const bool stayed =
                pass > 0 &&
                vec2_distance(rect_corner(old.box), rect_corner(placements[i].box)) == 0 &&
                vec2_distance(old.anchor, placements[i].anchor) == 0;
            unmoved = stayed ? unmoved + 1 : 0;
        }
    }
}
