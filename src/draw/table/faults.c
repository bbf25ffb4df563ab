/* Marks on the balls that an engine has failed. */
#include "draw/table/balls.h"

#include "draw/labels/label.h"
#include "draw/labels/placer.h"
#include "draw/pen.h"

#include <glib/gi18n.h>

enum { MAX_MARKS = 400, MAX_WORDS = 12, MAX_AVOIDED_BALLS = 150 };

typedef struct {
    Vec2 centre;
    double radius;
    const char *word;
} Ring;

typedef struct {
    cairo_t *cr;
    const Picture *picture;
    const Appearance *appearance;
    Ring rings[MAX_MARKS];
    Rect words[MAX_WORDS];
    int ring_count, word_count, pointer_count;
} FaultMarker;

static Label *new_word(const char *word, const Appearance *appearance)
{
    return label_new_text(word, CAPTION_SCALE * appearance->text_size, true,
                          appearance->palette->warning);
}

/* A word that would crowd another is left out. */
static void write_word(FaultMarker *marker, const Label *label, Vec2 centre)
{
    const Appearance *appearance = marker->appearance;
    const Rect box = rect_keep_inside(rect_around(centre, label_get_size(label)),
                                      rect_inset(marker->picture->clear, 2));
    for (int i = 0; i < marker->word_count; i++) {
        if (rect_overlaps(rect_inset(box, -2 * appearance->text_size), marker->words[i])) {
            return;
        }
    }
    if (marker->word_count < MAX_WORDS) {
        marker->words[marker->word_count++] = box;
        label_draw(marker->cr, label, rect_centre(box), 0, BACKING_HALO, appearance);
    }
}

static void mark_ball(FaultMarker *marker, Vec2 position, double radius, const char *word)
{
    const Camera *camera = &marker->picture->camera;
    const Ring ring = {camera_to_page(camera, position),
                       radius * camera->scale + marker->appearance->text_size / 4, word};
    if (rect_distance(marker->picture->clear, ring.centre) <= ring.radius &&
        marker->ring_count < MAX_MARKS) {
        marker->rings[marker->ring_count++] = ring;
    }
}

static bool rings_meet(const Ring *a, const Ring *b)
{
    return a != b && vec2_distance(a->centre, b->centre) < a->radius + b->radius;
}

/* Rings that meet make one outline, so that none runs through a ball. */
static void draw_ring(const FaultMarker *marker, const Ring *ring)
{
    cairo_t *cr = marker->cr;
    Pen pen = pen_new(marker->appearance->palette->warning, 2.5, marker->appearance);
    pen.dash = DASH_SHORT;
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (const Ring *other = marker->rings; other < marker->rings + marker->ring_count; other++) {
        if (rings_meet(ring, other)) {
            path_rect(cr, rect_around(ring->centre, vec2(3 * ring->radius, 3 * ring->radius)));
            path_circle(cr, other->centre, other->radius - pen.width / 2);
            cairo_clip(cr);
        }
    }
    pen_circle(cr, &pen, ring->centre, ring->radius);
    cairo_restore(cr);
}

/* Stuck balls turn round at every frame, so each arrow is avoided both ways. */
static Placer *new_placer(const Picture *picture, double em)
{
    Placer *placer = placer_new(rect_inset(picture->clear, 2), em);
    const Snapshot *snapshot = &picture->snapshot;
    for (uint32_t i = 0; snapshot->ball_count <= MAX_AVOIDED_BALLS && i < snapshot->ball_count;
         i++) {
        const Vec2 centre = camera_to_page(&picture->camera, snapshot->balls[i].position);
        const double side = 2 * snapshot->balls[i].radius * picture->camera.scale + em / 2;
        const bool is_stuck = snapshot->faults != NULL && snapshot->faults[i] == FAULT_STUCK;
        placer_avoid_box(placer, rect_around(centre, vec2(side, side)), CLASH_ARROW);
        if (picture->show & SHOW_ARROWS) {
            const Vec2 tip = balls_get_tip(picture, i);
            placer_avoid_line(placer, is_stuck ? vec2_mix(tip, centre, 2) : centre, tip, em / 2,
                              CLASH_ARROW);
        }
    }
    return placer;
}

/* One word serves the balls that lie together. */
static void name_rings(FaultMarker *marker)
{
    g_autoptr(Placer) placer = new_placer(marker->picture, marker->appearance->text_size);
    int tries = 0;
    for (int i = 0; i < marker->ring_count && tries < MAX_WORDS; i++) {
        const Ring *ring = &marker->rings[i];
        bool is_first = true;
        for (int j = 0; j < i; j++) {
            is_first = is_first && !rings_meet(ring, &marker->rings[j]);
        }
        if (is_first) {
            g_autoptr(Label) label = new_word(ring->word, marker->appearance);
            Placement place = {label_get_size(label), ring->centre,
                               vec2_add(ring->centre, vec2(0, 1)), .radius = ring->radius};
            placer_place(placer, &place, 1);
            write_word(marker, label, rect_centre(place.box));
            tries++;
        }
    }
}

/* A ball that has left the picture gets an arrow at the edge that points after it. */
static void mark_escaped(FaultMarker *marker, uint32_t index)
{
    const Picture *picture = marker->picture;
    const Ball *ball = &picture->snapshot.balls[index];
    const double em = marker->appearance->text_size;
    const Vec2 centre = camera_to_page(&picture->camera, ball->position);
    if (rect_contains(picture->clear, centre)) {
        /* Translators: written beside a ball that has passed through a wall. */
        mark_ball(marker, ball->position, ball->radius, _("escaped"));
    } else if (picture->working == NULL && marker->pointer_count++ < MAX_MARKS) {
        const Vec2 tip = rect_clamp(rect_inset(picture->clear, em / 4), centre);
        const Vec2 way = vec2_unit(vec2_sub(centre, tip));
        const Pen pen = pen_for_velocity(marker->appearance->palette->warning, marker->appearance);
        g_autoptr(BallNames) names = scene_new_ball_names(marker->appearance->scene);
        g_autofree char *name = ball_names_dup(names, index, AS_TITLE);
        g_autofree char *words = g_strdup_printf(_("%s escaped"), name);
        const Vec2 tail = vec2_along(tip, way, -1.8 * em);
        pen_line(marker->cr, &pen, tail, tip);
        g_autoptr(Label) label = new_word(words, marker->appearance);
        write_word(marker, label, vec2(tail.x, tail.y + (way.y < -0.3 ? em : -em)));
    }
}

void balls_draw_faults(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    FaultMarker marker = {.cr = cr, .picture = picture, .appearance = appearance};
    const Snapshot *snapshot = &picture->snapshot;
    for (uint32_t i = 0; snapshot->faults != NULL && i < snapshot->ball_count; i++) {
        if (snapshot->faults[i] == FAULT_STUCK) {
            /* Translators: written beside a ball that is caught in another ball or in a wall. */
            mark_ball(&marker, snapshot->balls[i].position, snapshot->balls[i].radius, _("stuck"));
        } else if (snapshot->faults[i] == FAULT_ESCAPED) {
            mark_escaped(&marker, i);
        }
    }
    for (uint32_t i = 0; picture->jam != NULL && i < picture->jam->ball_count; i++) {
        const Participant *ball = &picture->jam->balls[i];
        /* Translators: written beside balls that are wedged between walls and cannot move. */
        mark_ball(&marker, ball->position, ball->radius, _("jammed"));
    }
    for (int i = 0; i < marker.ring_count; i++) {
        draw_ring(&marker, &marker.rings[i]);
    }
    if (marker.ring_count > 0 && picture->working == NULL) {
        name_rings(&marker);
    }
}
