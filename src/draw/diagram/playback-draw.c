#include "draw/diagram/playback-draw.h"

#include "draw/diagram/body-labels.h"
#include "draw/diagram/contact.h"
#include "draw/pen.h"

#include <glib/gi18n.h>

/* In ems. */
#define LARGEST_RADIUS 3.0
#define LEAST_RADIUS 0.9

#define HALF_WALL 3.0 /* radii */
#define NOTED_HASTE 3.0

enum { TRAIL_PIECES = 12 };

typedef struct {
    const Playback *playback;
    unsigned leg;
    double share;
    Vec2 origin;
    double scale;
} PlaybackFrame;

static Vec2 to_page(const PlaybackFrame *frame, Vec2 place)
{
    return vec2_along(frame->origin, place, frame->scale);
}

static void add_props(const PlaybackFrame *frame, Sketch *sketch)
{
    const Playback *playback = frame->playback;
    const Diagram *diagram = playback->diagram;
    for (unsigned number = 1; number <= diagram->stage_count && playback->stages[number].is_played;
         number++) {
        const DiagramStage *stage = &diagram->stages[number];
        const unsigned leg = playback->stages[number].leg;
        if (stage->stage.kind == STAGE_WALL) {
            const double half = HALF_WALL * frame->scale;
            const Vec2 face = to_page(frame, playback_get_wall(playback, number));
            const bool is_level = diagram->kind == DIAGRAM_LEVEL;
            sketch_add_wall(sketch, vec2_sub(face, vec2(0, is_level ? half / 2 : 0)), stage->normal,
                            is_level ? half / 2 : half);
        } else if (stage_takes_time(stage->stage.kind)) {
            Course course = playback_get_course(playback, number);
            course.start = to_page(frame, course.start);
            course.span *= frame->scale;
            course.unit = frame->scale;
            /* A string is seen only while its body is on it. */
            const unsigned anchor = diagram_find_anchor(diagram, number, stage->stage.bodies[0]);
            const double share = frame->leg == leg ? frame->share : frame->leg > leg;
            const Vec2 place = vec2_add(course.start, course_get_offset(&course, share));
            if (!stage_is_swing(stage->stage.kind) || frame->leg == leg ||
                vec2_distance(place, sketch->bodies[anchor].centre) < frame->scale / 4) {
                course_add_props(&course, share, frame->leg == leg ? COURSE_ACTING : COURSE_LASTING,
                                 sketch);
            }
        }
    }
}

static Rect sketch_frame(const PlaybackFrame *frame, double em, Sketch *sketch)
{
    const Diagram *diagram = frame->playback->diagram;
    Vec2 places[MOST_BODIES] = {0};
    playback_get_places(frame->playback, frame->leg, frame->share, places);
    Rect extent = rect_around(to_page(frame, places[0]), vec2(0, 0));
    *sketch = (Sketch){.em = em};
    for (unsigned i = 0; i < diagram->body_count; i++) {
        SketchBody *body = &sketch->bodies[i];
        body->centre = to_page(frame, places[i]);
        body->radius = frame->scale * diagram->bodies[i].radius;
        extent =
            rect_union(extent, rect_around(body->centre, vec2(2 * body->radius, 2 * body->radius)));
    }
    add_props(frame, sketch);
    return extent;
}

/* The whole story if it fits. One that is too long is followed, as it happens. */
static void aim(PlaybackFrame *frame, Rect room, double em, Sketch *sketch)
{
    PlaybackFrame plain = {frame->playback, .scale = 1};
    Rect whole = sketch_frame(&plain, 0, sketch);
    for (; plain.leg < frame->playback->leg_count; plain.leg++) {
        for (int part = 1; part <= 4; part++) {
            plain.share = part / 4.0;
            whole = rect_union(whole, sketch_cover_props(sketch, sketch_frame(&plain, 0, sketch)));
        }
    }
    plain.leg = frame->leg;
    plain.share = frame->share;
    const Vec2 now = rect_centre(sketch_frame(&plain, 0, sketch));
    const double fitted = fmin(room.width / whole.width, room.height / whole.height);
    frame->scale = CLAMP(fitted, LEAST_RADIUS * em, LARGEST_RADIUS * em);
    const Vec2 spare = vec2(fmax(0, whole.width - room.width / frame->scale),
                            fmax(0, whole.height - room.height / frame->scale));
    frame->origin = vec2_along(
        rect_centre(room), rect_clamp(rect_around(rect_centre(whole), spare), now), -frame->scale);
}

static void draw_trails(cairo_t *cr, const PlaybackFrame *frame, const Appearance *appearance)
{
    const Diagram *diagram = frame->playback->diagram;
    for (unsigned body = 0; body < diagram->body_count; body++) {
        Pen trail = pen_new(appearance_ball_colour(appearance, diagram->bodies[body].ball), 1.8,
                            appearance);
        trail.dash = DASH_DOTS;
        cairo_save(cr);
        cairo_new_path(cr);
        for (unsigned leg = 0; leg <= frame->leg; leg++) {
            for (int piece = 0; piece <= TRAIL_PIECES; piece++) {
                Vec2 places[MOST_BODIES] = {0};
                playback_get_places(frame->playback, leg,
                                    (leg == frame->leg ? frame->share : 1) * piece / TRAIL_PIECES,
                                    places);
                const Vec2 point = rect_clamp(path_get_view(cr), to_page(frame, places[body]));
                cairo_line_to(cr, point.x, point.y);
            }
        }
        pen_use(cr, &trail);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
}

/* What is happening, or is about to. */
static void draw_caption(cairo_t *cr, const PlaybackFrame *frame, Rect area,
                         const Appearance *appearance)
{
    const Diagram *diagram = frame->playback->diagram;
    const Leg *leg = &frame->playback->legs[frame->leg];
    const Palette *palette = appearance->palette;
    const double em = appearance->text_size;
    const bool misses = leg->last_stage == leg->moment && diagram->missed > 0;
    Vec2 point = vec2(rect_centre(area).x, area.y + em / 2);
    for (unsigned stage = MAX(1, MIN(leg->moment + 1, leg->last_stage));
         stage <= leg->last_stage + (misses && leg->moment == 0); stage++) {
        g_autofree char *text =
            misses ? diagram_dup_missed_text(diagram) : g_strdup(diagram->stages[stage].heading);
        g_autoptr(Label) label = label_new_paragraph(text, 1.1 * em, !misses,
                                                     misses ? palette->warning : palette->faint_ink,
                                                     area.width - 2 * em);
        const Rect box = rect_beside(point, vec2(0, 1), label_get_size(label));
        label_draw(cr, label, rect_centre(box), 0, BACKING_HALO, appearance);
        point.y += box.height;
    }
    if (leg->haste >= NOTED_HASTE) {
        g_autofree char *words = g_strdup_printf(_("Now played %.0f times as fast"), leg->haste);
        label_write(cr, words, point, vec2(0.5, 0), palette->faint_ink, appearance);
    }
}

void playback_draw(cairo_t *cr, const Playback *playback, double seconds, Rect area,
                   const Appearance *appearance)
{
    const Diagram *diagram = playback->diagram;
    const double em = appearance->text_size;
    PlaybackFrame frame = {.playback = playback};
    Sketch sketch;
    frame.leg = playback_find_leg(playback, seconds, &frame.share);
    aim(&frame,
        (Rect){area.x + 1.5 * em, area.y + 4 * em, area.width - 3 * em, area.height - 7 * em}, em,
        &sketch);
    sketch_frame(&frame, em, &sketch);
    cairo_save(cr);
    path_rect(cr, area);
    cairo_clip(cr);
    if (diagram_has_ground(diagram)) {
        sketch_add(&sketch, (Prop){PROP_GROUND, vec2(area.x + em, frame.origin.y),
                                   .to = vec2(area.x + area.width - em, frame.origin.y)});
    }
    draw_trails(cr, &frame, appearance);
    sketch_paint(cr, &sketch, diagram, playback->legs[frame.leg].moment, appearance);
    for (unsigned i = 0; i < diagram->body_count; i++) {
        InsideLabel holds;
        g_autoptr(Label) label =
            body_new_inside_label(&diagram->bodies[i], sketch.bodies[i].radius, appearance, &holds);
        if (label != NULL) {
            label_draw(cr, label, sketch.bodies[i].centre, 0, BACKING_NONE, appearance);
        }
    }
    draw_caption(cr, &frame, area, appearance);
    cairo_restore(cr);
}
