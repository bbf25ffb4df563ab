#include "draw/diagram/diagram-draw.h"

#include "draw/camera.h"
#include "draw/diagram/painter.h"
#include "draw/pen.h"

#include <glib/gi18n.h>

#define MISSED_FADE 0.6

static void draw_heading(DiagramPainter *painter, double fade)
{
    const DiagramPanel *panel = painter->panel;
    const double em = painter_get_em(painter);
    const bool is_stacked = painter->layout->is_stacked;
    TagPart part = {diagram_new_title(painter->diagram, panel->moment, is_stacked, em,
                                      painter->appearance.palette->faint_ink),
                    .fade = fade};
    double top = panel->heading.y;
    for (int i = 0; part.label != NULL; i++) {
        const double width = is_stacked ? label_get_size(part.label).x : panel->heading.width;
        top +=
            painter_write_beside(painter, part, vec2(panel->heading.x + width / 2, top), vec2(0, 1))
                .height +
            NOTE_GAP * em;
        part = i < MOST_NOTES ? tag_part_new_fact(&painter->diagram->stages[panel->moment].notes[i],
                                                  false, NOTE_TYPE * em, fade)
                              : (TagPart){0};
    }
}

/* A guess that is being made lies where the answer will, and then goes beside the body. */
static GuessTrack get_guess_track(const Diagram *diagram, const DiagramLayout *layout,
                                  unsigned body)
{
    const SketchBody *place = &layout->panels[layout->count - 1].sketch.bodies[body];
    const bool is_level = diagram->kind == DIAGRAM_LEVEL;
    const Vec2 aside = is_level ? vec2(0, 1) : vec2(-1, 0);
    return (GuessTrack){
        .tail = diagram->guesses == GUESSING
                    ? place->tail
                    : vec2_along(place->centre, aside, place->radius + 0.8 * layout->size.em),
        .scale = LONGEST_ARROW * layout->size.length / diagram->top_speed,
        .positive = camera_flip(diagram->positive),
        .way = is_level ? vec2(copysign(1, diagram->positive.x), 0) : diagram->positive,
    };
}

static void draw_guess(DiagramPainter *painter, unsigned index)
{
    const DiagramBody *body = &painter->diagram->bodies[index];
    const Appearance *appearance = &painter->appearance;
    const double em = painter_get_em(painter);
    const bool is_open = painter->diagram->guesses == GUESSING;
    const Colour colour =
        is_open ? appearance_ball_colour(appearance, body->ball) : appearance->palette->ink;
    Pen pen = pen_new(colour, 3.2, appearance);
    pen.dash = DASH_DOTS;
    pen.head = HEAD_OPEN;
    const GuessTrack track = get_guess_track(painter->diagram, painter->layout, index);
    const Vec2 tip =
        pen_arrow_within(painter->cr, &pen, track.tail, guess_track_get_tip(track, body->guess),
                         rect_inset(painter->panel->area, -em));
    if (is_open) {
        pen_ball(painter->cr, tip, 0.8 * em, colour, 0, appearance);
        return;
    }
    const Vec2 way = vec2(tip.x >= track.tail.x ? -1 : 1, 0);
    pen_dot(painter->cr, &pen, track.tail, pen.width, appearance);
    /* Translators: written by the arrow that a student expected. */
    painter_write_beside(
        painter, (TagPart){.label = label_new_text(_("guess"), CAPTION_SCALE * em, false, colour)},
        vec2_along(track.tail, way, em / 2), way);
}

static void draw_panel(DiagramPainter *painter)
{
    const Diagram *diagram = painter->diagram;
    const DiagramPanel *panel = painter->panel;
    const bool is_missed = diagram->missed > 0 && panel->moment >= diagram->missed;
    draw_heading(painter, is_missed ? MISSED_FADE : 0);
    if (is_missed) {
        if (panel->moment == diagram->missed || panel == painter->layout->panels) {
            g_autofree char *text = diagram_dup_missed_text(diagram);
            Label *label =
                label_new_paragraph(text, 1.1 * painter_get_em(painter), false,
                                    painter->appearance.palette->warning, panel->area.width);
            painter_write_beside(painter, (TagPart){.label = label}, rect_centre(panel->area),
                                 vec2(0, 0));
        }
        return;
    }
    sketch_paint(painter->cr, &panel->sketch, diagram, panel->moment, &painter->appearance);
    painter_annotate(painter);
    for (unsigned body = 0; body < diagram->body_count; body++) {
        if (panel->moment > 0 && diagram->bodies[body].has_guess) {
            draw_guess(painter, body);
        }
    }
}

/* An arrow and its words, which end at `right`. Returns where they begin. */
static double draw_key(const DiagramPainter *painter, const char *words, Vec2 way, Vec2 right)
{
    const double em = painter_get_em(painter);
    const double half = (fabs(way.y) > 0 ? 0.7 : 1.6) * em;
    const Vec2 middle = vec2(right.x - half * fabs(way.x), right.y);
    Pen pen = pen_new(painter->appearance.palette->faint_ink, 2, &painter->appearance);
    pen.head = HEAD_SOLID;
    pen_line(painter->cr, &pen, vec2_along(middle, way, -half), vec2_along(middle, way, half));
    return label_write(painter->cr, words, vec2(middle.x - half * fabs(way.x) - em / 2, middle.y),
                       vec2(1, 0.5), pen.colour, &painter->appearance)
        .x;
}

static void draw_positive(const DiagramPainter *painter, Rect area)
{
    const double em = painter_get_em(painter);
    Vec2 way = painter->diagram->positive;
    Vec2 right = vec2(area.x + area.width - em, area.y + 0.9 * em);
    if (painter->diagram->kind == DIAGRAM_LEVEL && way.y != 0) {
        /* Translators: follows "positive →", and is written by a slanted arrow. */
        right.x = draw_key(painter, _("which on the table is"), way, right) - em / 2;
        way = vec2(copysign(1, way.x), 0);
    }
    /* Translators: written by an arrow that points in the positive direction. */
    draw_key(painter, _("positive"), way, right);
}

void diagram_draw(cairo_t *cr, const Diagram *diagram, Rect area, double phase,
                  const Appearance *appearance, Hotspots *hotspots)
{
    g_autofree DiagramLayout *layout = diagram_lay_out(diagram, area, appearance->text_size);
    DiagramPainter painter = {cr,          diagram,  layout,
                              *appearance, hotspots, .phase = CLAMP(phase, 0, 1)};
    painter.appearance.text_size = layout->size.em;
    if (diagram->kind != DIAGRAM_PLANE) {
        draw_positive(&painter, area);
    }
    for (unsigned i = 0; i < layout->count; i++) {
        g_autoptr(Placer) placer = placer_new(layout->panels[i].area, layout->size.em);
        painter.panel = &layout->panels[i];
        painter.placer = placer;
        draw_panel(&painter);
    }
}

GuessTrack diagram_get_guess_track(const Diagram *diagram, unsigned body, Rect area,
                                   const Appearance *appearance)
{
    g_autofree DiagramLayout *layout = diagram_lay_out(diagram, area, appearance->text_size);
    return get_guess_track(diagram, layout, body);
}
