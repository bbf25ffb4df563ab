#include "draw/book/book-figure.h"

#include "draw/book/book-layout.h"
#include "draw/labels/label.h"
#include "draw/labels/placer.h"
#include "draw/pen.h"
#include "draw/table/joints.h"
#include "draw/table/table.h"
#include "draw/typeset/typeset.h"
#include "working/prose.h"

#include <glib/gi18n.h>

#define LEAST_TEXT_SIZE 7.0
#define TITLE_SCALE 1.2

typedef struct {
    cairo_t *cr;
    const BookFigure *figure;
    Appearance appearance;
    BookLayout layout;
    Hotspots *hotspots;
    double phase;
} Painter;

void book_figure_clear(BookFigure *figure)
{
    g_clear_pointer(&figure->remarks[BOOK_BEFORE], g_free);
    g_clear_pointer(&figure->remarks[BOOK_AFTER], g_free);
    for (BookBody *body = figure->bodies; body < figure->bodies + figure->body_count; body++) {
        g_clear_pointer(&body->name, g_free);
        g_clear_pointer(&body->mass, g_free);
        for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
            g_clear_pointer(&body->motions[panel].label, maths_free);
            g_clear_pointer(&body->motions[panel].footnote, maths_free);
        }
    }
}

static const char *get_title(BookPanel panel)
{
    return panel == BOOK_BEFORE ? C_("figure", "Before") : C_("figure", "After");
}

/* Joined bodies have one arrow between them. */
static size_t count_arrows(const BookFigure *figure, BookPanel panel)
{
    return figure->joined[panel] ? 1 : figure->body_count;
}

/* A velocity's label is a little larger than other maths, as it is what the figure is for. */
static Label *new_label(const Maths *maths, double em)
{
    return maths != NULL ? label_new_maths(maths, 1.1 * MATHS_SCALE * em) : NULL;
}

static double measure_labels(const BookFigure *figure, double em)
{
    double widest = 0;
    for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
        for (size_t i = 0; i < count_arrows(figure, panel); i++) {
            g_autoptr(Label) label = new_label(figure->bodies[i].motions[panel].label, em);
            widest = fmax(widest, label != NULL ? label_get_size(label).x : 0);
        }
    }
    return widest;
}

static Label *new_title(BookPanel panel, double em, const Appearance *appearance)
{
    return label_new_text(get_title(panel), TITLE_SCALE * em, true, appearance->palette->faint_ink);
}

/* The type is as large as asked for, unless the area is small or a row of labels would not fit. */
static BookLayout lay_out(const BookFigure *figure, Rect area, const Appearance *appearance)
{
    double em = fmin(appearance->text_size, fmin(area.width / 24, area.height / 15));
    for (;; em *= 0.92) {
        g_autoptr(Label) before = new_title(BOOK_BEFORE, em, appearance);
        g_autoptr(Label) after = new_title(BOOK_AFTER, em, appearance);
        const double label_width = measure_labels(figure, em);
        const BookLayout layout = book_layout_new(
            figure, area, em, fmax(label_get_size(before).x, label_get_size(after).x), label_width);
        const double needed = layout.level ? (double)figure->body_count * (label_width + em / 2)
                                           : fmax(label_width, 8 * em) + 9 * em;
        if (needed <= layout.panels[0].area.width || em < LEAST_TEXT_SIZE) {
            return layout;
        }
    }
}

static void draw_label(const Painter *painter, const Label *label, Vec2 centre, bool marked,
                       QuantityId quantity, double fade)
{
    label_draw(painter->cr, label, centre, fade, marked ? BACKING_PATCH : BACKING_NONE,
               &painter->appearance);
    hotspots_add_box(painter->hotspots, rect_around(centre, label_get_size(label)), quantity);
}

/* How far a panel's arrows have grown. */
static double get_growth(const Painter *painter, BookPanel panel)
{
    const bool enters =
        painter->figure->entering == (panel == BOOK_AFTER ? BOOK_ENTER_AFTER : BOOK_ENTER_BEFORE);
    return enters ? painter->phase : 1;
}

static double get_note_fade(const Painter *painter)
{
    return painter->figure->entering == BOOK_ENTER_NOTES ? 1 - painter->phase : 0;
}

/* The middle of a label that stands on one side of a point. */
static Vec2 beside(Vec2 point, Vec2 side, Vec2 size)
{
    return vec2_along(point, side, (fabs(side.x) * size.x + fabs(side.y) * size.y) / 2);
}

/* Draws a label under a body and returns where the next goes. */
static Vec2 draw_under(const Painter *painter, BookPanel panel, const Label *label, Vec2 top,
                       bool marked, QuantityId quantity, Placer *placer)
{
    const Vec2 down = book_figure_is_on_a_line(painter->figure)
                          ? vec2_scale(painter->layout.side, -1)
                          : vec2(0, 1);
    const Vec2 size = label_get_size(label);
    const Rect area = painter->layout.panels[panel].area;
    Rect box = rect_around(beside(top, down, size), size);
    box.x = rect_keep_inside(box, area).x;
    draw_label(painter, label, rect_centre(box), marked, quantity,
               quantity.kind == QUANTITY_MASS ? 0 : get_note_fade(painter));
    placer_avoid_box(placer, box, CLASH_LABEL);
    return vec2(top.x, top.y + size.y);
}

/* A long name is cut to keep off its neighbours' names. */
static char *dup_fitted_name(const Painter *painter, BookPanel panel, size_t index)
{
    const char *name = painter->figure->bodies[index].name;
    const BodyPlace *places = painter->layout.panels[panel].bodies;
    const double em = painter->appearance.text_size;
    double room = INFINITY;
    for (size_t i = 0; i < painter->figure->body_count; i++) {
        if (i != index) {
            room = fmin(room, vec2_distance(places[i].centre, places[index].centre) - em / 2);
        }
    }
    return name != NULL ? label_dup_fitted(name, em, true, fmax(room, 6 * em)) : NULL;
}

/* The name and the mass go inside the ball as far as they fit, and else under it. */
static void draw_body(const Painter *painter, BookPanel panel, size_t index, Placer *placer)
{
    const BookBody *body = &painter->figure->bodies[index];
    const BodyPlace *place = &painter->layout.panels[panel].bodies[index];
    const Appearance *appearance = &painter->appearance;
    const double em = appearance->text_size;
    const Colour colour = appearance_ball_colour(appearance, body->ball);
    const QuantityId mass = quantity_id(QUANTITY_MASS, body->ball + 1, false);
    if (appearance_is_highlighted(appearance, mass)) {
        const Pen glow = pen_new(appearance->palette->highlight, 10, appearance);
        pen_circle(painter->cr, &glow, place->centre, place->radius);
    }
    pen_ball(painter->cr, place->centre, place->radius, colour, 0, appearance);
    for (int degrees = 15; degrees < 90; degrees += 30) { /* three boxes cover the disc */
        placer_avoid_box(placer,
                         rect_around(place->centre, vec2_polar(2.1 * place->radius, degrees)),
                         CLASH_ARROW);
    }

    g_autofree char *name = dup_fitted_name(painter, panel, index);
    g_autofree char *both = name != NULL && body->mass != NULL
                                ? g_strdup_printf("%s · %s", name, body->mass)
                                : g_strdup(name != NULL ? name : body->mass);
    const char *under = both;
    for (double size = 1.15 * em; body->mass != NULL && under == both && size > 0.85 * em;
         size *= 0.88) {
        g_autoptr(Label) inside = label_new_text(body->mass, size, true, colour);
        if (vec2_length(label_get_size(inside)) < 1.9 * place->radius) {
            draw_label(painter, inside, place->centre, body->marked, mass, 0);
            under = name;
        }
    }
    const Vec2 up = book_figure_is_on_a_line(painter->figure) ? painter->layout.side : vec2(0, -1);
    Vec2 top = vec2_along(place->centre, up, -place->radius - em / 4);
    /* A caption gives way to a guess, and where joined bodies are many or named or the other has a
     * footnote; the other panel has it. */
    const BookFigure *figure = painter->figure;
    const bool crowded = (panel == BOOK_AFTER && figure->guesses == BOOK_GUESSED) ||
                         (figure->joined[panel] && !figure->joined[!panel] &&
                          (figure->body_count > 2 || body->name != NULL ||
                           figure->bodies[body == figure->bodies].motions[panel].footnote != NULL));
    /* The first panel must say who is who, so two captions stand to either side of the joint. */
    const bool is_aside = crowded && panel == BOOK_BEFORE && figure->body_count == 2 &&
                          painter->layout.level &&
                          figure->bodies[0].motions[panel].footnote == NULL;
    if (under != NULL && (!crowded || is_aside)) {
        g_autoptr(Label) caption = label_new_text(under, em, true, colour);
        if (is_aside) {
            const double other = painter->layout.panels[panel].bodies[!index].centre.x;
            top.x = (top.x + other + copysign(label_get_size(caption).x + em, top.x - other)) / 2;
        }
        top = draw_under(painter, panel, caption, top, body->marked && under == both, mass, placer);
    }
    const Maths *footnote = body->motions[panel].footnote;
    if (footnote != NULL) {
        if (figure->joined[panel] && book_figure_is_on_a_line(figure)) { /* it is about them all */
            const BodyPlace *places = painter->layout.panels[panel].bodies;
            const Vec2 middle =
                vec2_mix(places[0].centre, places[figure->body_count - 1].centre, 0.5);
            const Vec2 along = painter->layout.along;
            top = vec2_along(top, along, vec2_dot(vec2_sub(middle, top), along));
        }
        g_autoptr(Label) label = label_new_maths(footnote, 1.1 * em);
        draw_under(painter, panel, label, top, false, footnote->quantity, placer);
    }
}

static void draw_arrow(const Painter *painter, BookPanel panel, size_t index)
{
    const BookMotion *motion = &painter->figure->bodies[index].motions[panel];
    const BodyPlace *place = &painter->layout.panels[panel].bodies[index];
    const Appearance *appearance = &painter->appearance;
    const double share = get_growth(painter, panel);
    const Vec2 tip = vec2_mix(place->tail, place->tip, share * share * (3 - 2 * share));
    Pen pen =
        pen_for_velocity(appearance_quantity_colour(appearance, motion->quantity), appearance);
    pen.dash = motion->unknown ? DASH_SHORT : DASH_NONE;
    if (appearance_is_highlighted(appearance, motion->quantity)) {
        const Pen glow = pen_new(appearance->palette->highlight, 17, appearance);
        pen_line(painter->cr, &glow, place->tail, tip);
    }
    pen_line(painter->cr, &pen, place->tail, tip);
    hotspots_add_line(painter->hotspots, place->tail, tip, motion->quantity);
}

/* Over the middle of its arrow, but moved along the line as far as keeps it off its neighbour. */
static void place_labels_on_line(const Painter *painter, BookPanel panel, Placement *labels,
                                 size_t count)
{
    const BookLayout *layout = &painter->layout;
    const double em = layout->em;
    for (Placement *label = labels; label < labels + count; label++) {
        /* It clears a guess's handle, and drops to the ball where there is no arrow. */
        const bool over_handle = panel == BOOK_AFTER && painter->figure->guesses == BOOK_GUESSING;
        const double lift = over_handle ? 0.9 : label->radius > 0 ? -0.5 : 0.5;
        const Vec2 foot =
            vec2_along(vec2_mix(label->from, label->to, 0.5), layout->side, lift * em);
        label->box = rect_around(beside(foot, layout->side, label->size), label->size);
    }
    const Vec2 nudge = vec2_scale(layout->along, em / 4);
    for (int pass = 0; pass < 100; pass++) {
        for (size_t i = 0; i < count; i++) {
            Rect *box = &labels[i].box;
            if (i > 0 && rect_overlaps(rect_inset(*box, -em / 2), labels[i - 1].box)) {
                *box = rect_around(vec2_add(rect_centre(*box), nudge), labels[i].size);
                labels[i - 1].box = rect_around(vec2_sub(rect_centre(labels[i - 1].box), nudge),
                                                labels[i - 1].size);
            }
            box->x = rect_keep_inside(*box, layout->panels[panel].area).x;
        }
    }
}

static void draw_motions(const Painter *painter, BookPanel panel, Placer *placer)
{
    const BookFigure *figure = painter->figure;
    const double em = painter->layout.em;
    const BookMotion *motions[MOST_BOOK_BODIES];
    Label *labels[MOST_BOOK_BODIES];
    Placement placements[MOST_BOOK_BODIES];
    size_t count = 0;
    for (size_t i = 0; i < count_arrows(figure, panel); i++) {
        const BodyPlace *place = &painter->layout.panels[panel].bodies[i];
        const bool has_arrow = vec2_distance(place->tail, place->tip) > 0;
        draw_arrow(painter, panel, i);
        placer_avoid_line(placer, place->tail, place->tip, em / 3, CLASH_ARROW);
        motions[count] = &figure->bodies[i].motions[panel];
        labels[count] = new_label(motions[count]->label, em);
        if (labels[count] != NULL) {
            placements[count] = (Placement){label_get_size(labels[count]), place->tail, place->tip,
                                            .share = 0.6, .radius = has_arrow ? 0 : place->radius};
            count++;
        }
    }
    if (book_figure_is_on_a_line(figure)) {
        place_labels_on_line(painter, panel, placements, count);
    } else {
        placer_place(placer, placements, count);
    }
    for (size_t i = 0; i < count; i++) {
        draw_label(painter, labels[i], rect_centre(placements[i].box), motions[i]->marked,
                   motions[i]->quantity, fmin(1, 2 - 2 * get_growth(painter, panel)));
        label_free(labels[i]);
    }
}

/* A guess that is being made lies where the answer will, and then goes under the ball. */
static Vec2 get_guess_tail(const BookFigure *figure, const BookLayout *layout, size_t body)
{
    const BodyPlace *place = &layout->panels[BOOK_AFTER].bodies[body];
    return figure->guesses == BOOK_GUESSING
               ? place->tail
               : vec2_along(place->centre, layout->side, -place->radius - 0.8 * layout->em);
}

static void draw_guess(const Painter *painter, size_t index)
{
    const BookBody *body = &painter->figure->bodies[index];
    const Appearance *appearance = &painter->appearance;
    const BookLayout *layout = &painter->layout;
    const bool open = painter->figure->guesses == BOOK_GUESSING;
    const Colour colour =
        open ? appearance_ball_colour(appearance, body->ball) : appearance->palette->ink;
    Pen pen = pen_new(colour, 3.2, appearance);
    pen.dash = DASH_DOTS;
    pen.head = HEAD_OPEN;
    const Vec2 tail = get_guess_tail(painter->figure, layout, index);
    const Vec2 arrow = book_layout_get_arrow(layout, body->guess);
    const Vec2 tip = pen_arrow_within(painter->cr, &pen, tail, vec2_add(tail, arrow),
                                      rect_inset(layout->panels[BOOK_AFTER].area, -layout->em));
    if (open) {
        pen_ball(painter->cr, tip, 0.8 * layout->em, colour, 0, appearance);
        return;
    }
    /* Translators: written by the arrow that a student expected. */
    g_autoptr(Label) label = label_new_text(_("guess"), CAPTION_SCALE * layout->em, false, colour);
    const Vec2 way = !layout->level ? vec2(-1, 0) : vec2(arrow.x > 0 ? -1 : 1, 0);
    pen_dot(painter->cr, &pen, tail, pen.width, appearance);
    draw_label(painter, label,
               beside(vec2_along(tail, way, layout->em / 2), way, label_get_size(label)), false,
               NO_QUANTITY, 0);
}

static void draw_joint(const Painter *painter, const BodyPlace *first, const BodyPlace *second)
{
    const Vec2 way = vec2_unit(vec2_sub(second->centre, first->centre));
    const Vec2 touch = vec2_along(first->centre, way, first->radius);
    joints_draw_dab(painter->cr, touch, way, vec2(first->radius, second->radius), 0,
                    &painter->appearance);
}

static void draw_panel(const Painter *painter, BookPanel panel)
{
    const BookFigure *figure = painter->figure;
    const PanelPlace *place = &painter->layout.panels[panel];
    const Appearance *appearance = &painter->appearance;
    const Palette *palette = appearance->palette;
    g_autoptr(Placer) placer = placer_new(place->area, painter->layout.em);
    g_autoptr(Label) title = new_title(panel, painter->layout.em, appearance);
    draw_label(painter, title, beside(place->title, vec2(1, 0), label_get_size(title)), false,
               NO_QUANTITY, 0);
    if (painter->layout.level) {
        const Pen ground =
            pen_new(colour_mix(palette->paper, palette->faint_ink, 0.55), 1.8, appearance);
        pen_line(painter->cr, &ground, place->ground[0], place->ground[1]);
    }
    if (painter->layout.level && figure->remarks[panel] != NULL) {
        g_autoptr(Label) remark =
            label_new_text(figure->remarks[panel], painter->layout.em, false, palette->ink);
        const Vec2 middle = vec2_mix(place->ground[0], place->ground[1], 0.5);
        draw_label(painter, remark, vec2(middle.x, middle.y + 0.9 * painter->layout.em), false,
                   NO_QUANTITY, get_note_fade(painter));
    }
    if (figure->wall) {
        table_draw_wall(painter->cr, place->wall[0], place->wall[1], appearance);
        placer_avoid_line(placer, place->wall[0], place->wall[1], painter->layout.em / 2,
                          CLASH_ARROW);
    }
    for (size_t i = 0; i < figure->body_count; i++) {
        draw_body(painter, panel, i, placer);
        if (i > 0 && figure->joined[panel] &&
            (figure->body_count == 2 || book_figure_is_on_a_line(figure))) {
            draw_joint(painter, &place->bodies[i - 1], &place->bodies[i]);
        }
    }
    draw_motions(painter, panel, placer);
    for (size_t i = 0;
         panel == BOOK_AFTER && figure->guesses != BOOK_NO_GUESSES && i < figure->body_count; i++) {
        draw_guess(painter, i);
    }
}

/* An arrow and its words, which end at `right`. Returns where they begin. */
static double draw_key(const Painter *painter, const char *words, Vec2 way, Vec2 right)
{
    const double em = painter->layout.em;
    const double half = (fabs(way.y) > 0 ? 0.8 : 1.6) * em;
    const Vec2 middle = vec2(right.x - half * fabs(way.x), right.y);
    Pen pen = pen_new(painter->appearance.palette->faint_ink, 2, &painter->appearance);
    pen.head = HEAD_SOLID;
    pen_line(painter->cr, &pen, vec2_along(middle, way, -half), vec2_along(middle, way, half));
    return label_write(painter->cr, words, vec2(middle.x - half * fabs(way.x) - em / 2, middle.y),
                       vec2(1, 0.5), pen.colour, &painter->appearance)
        .x;
}

static void draw_positive(const Painter *painter, Rect area)
{
    const double em = painter->layout.em;
    Vec2 way = camera_flip(painter->figure->positive);
    Vec2 right = vec2(area.x + area.width - em, area.y + (way.y != 0 ? 1.1 : 0.8) * em);
    if (painter->layout.level && way.y != 0) {
        /* Translators: follows "positive →", and is written by a slanted arrow. */
        right.x = draw_key(painter, _("which on the table is"), way, right) - em / 2;
        way = vec2(copysign(1, way.x), 0);
    }
    /* Translators: written by an arrow that points in the positive direction. */
    draw_key(painter, _("positive"), way, right);
}

void book_figure_draw(cairo_t *cr, const BookFigure *figure, Rect area, double phase,
                      const Appearance *appearance, Hotspots *hotspots)
{
    Painter painter = {
        cr, figure, *appearance, lay_out(figure, area, appearance), hotspots, CLAMP(phase, 0, 1)};
    painter.appearance.text_size = painter.layout.em;
    if (book_figure_is_on_a_line(figure)) {
        draw_positive(&painter, area);
    }
    draw_panel(&painter, BOOK_BEFORE);
    draw_panel(&painter, BOOK_AFTER);
}

GuessTrack book_figure_get_guess_track(const BookFigure *figure, size_t body, Rect area,
                                       const Appearance *appearance)
{
    const BookLayout layout = lay_out(figure, area, appearance);
    return (GuessTrack){get_guess_tail(figure, &layout, body), layout.arrow_scale, figure->positive,
                        vec2_unit(book_layout_get_arrow(&layout, figure->positive))};
}

/* Takes over the words, which may be NULL. */
static void say(char **text, char *words)
{
    if (words != NULL) {
        g_autofree char *sentence = g_strdup_printf(_("%s."), words), *earlier = *text;
        *text = earlier != NULL ? prose_dup_joined(earlier, sentence) : g_steal_pointer(&sentence);
        g_free(words);
    }
}

char *book_figure_dup_description(const BookFigure *figure, const Appearance *appearance)
{
    char *text = NULL;
    for (BookPanel panel = 0; panel < BOOK_PANELS; panel++) {
        say(&text, g_strdup(get_title(panel)));
        for (size_t i = 0; i < figure->body_count; i++) {
            const BookBody *body = &figure->bodies[i];
            const Maths *label =
                i < count_arrows(figure, panel) ? body->motions[panel].label : NULL;
            if (panel == BOOK_BEFORE) {
                say(&text, body->name != NULL ? g_strdup(body->name)
                                              : appearance_dup_ball_name(appearance, body->ball));
                say(&text, g_strdup(body->mass));
            }
            say(&text, label != NULL ? maths_to_speech(label) : NULL);
        }
    }
    return text;
}
