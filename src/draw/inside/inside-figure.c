#include "draw/inside/inside-figure.h"

#include "draw/inside/inside-parts.h"
#include "draw/labels/label.h"
#include "draw/pen.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* In ems. In less room than this the type shrinks. */
static const Vec2 LEAST_SIZE = {32, 34};
static const double MOST_WIDTH = 60;
static const double BAR_HEIGHT = 1.6;

char *inside_figure_dup_value(const InsideFigure *figure, double value, const char *unit)
{
    g_autofree char *number = digits_to_text(value, figure->working->style);
    return g_strdup_printf("%s %s", number, unit);
}

static InsideFigure get_figure(const Picture *picture, double phase, const Appearance *appearance)
{
    const Inside *inside = &picture->inside;
    InsideFigure figure = {.working = picture->working,
                           .appearance = *appearance,
                           .progress = inside_get_shown_progress(*inside, phase)};
    figure.spring = inside_get_spring(picture->working, inside->contact_time, &figure.way);
    figure.first = inside_get_spring(picture->working, inside->first_time, &figure.way);
    figure.now = spring_at(&figure.spring, figure.progress);
    return figure;
}

/* It is named, with its value, as far as there is room. */
static void draw_share(cairo_t *cr, const InsideFigure *figure, Rect share, const char *name,
                       double energy, Pen edge)
{
    const Appearance *appearance = &figure->appearance;
    if (share.width < 0.25) {
        return;
    }
    path_rect(cr, share);
    pen_fill(cr, &edge, edge.colour, edge.dash == DASH_NONE ? 0.2 : 0);
    g_autofree char *value = inside_figure_dup_value(figure, energy, "J");
    g_autofree char *both = g_strjoin(" ", name, value, NULL);
    const char *const texts[] = {both, name};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Label) label = label_new_text(texts[i], CAPTION_SCALE * appearance->text_size,
                                                false, appearance->palette->ink);
        if (label_get_size(label).x + 4 < share.width) {
            label_draw(cr, label, rect_centre(share), 0, BACKING_NONE, appearance);
            return;
        }
    }
}

static void draw_energy(cairo_t *cr, const InsideFigure *figure, Rect area)
{
    const Appearance *appearance = &figure->appearance;
    const Palette *palette = appearance->palette;
    const struct {
        const char *name;
        double energy;
        Colour colour;
        Dash dash;
    } shares[] = {
        {C_("energy", "kinetic"), figure->now.kinetic, palette->faint_ink, DASH_NONE},
        {C_("energy", "stored"), figure->now.stored, palette->normal, DASH_NONE},
        {C_("energy", "lost"), figure->now.lost, palette->faint_ink, DASH_SHORT},
    };
    const double total = figure->spring.steady_energy + figure->spring.stored_energy;
    const Rect title = label_write(cr, _("energy"), vec2(area.x, rect_centre(area).y), vec2(0, 0.5),
                                   palette->ink, appearance);
    const double indent = title.width + appearance->text_size / 2;
    Rect share = {area.x + indent, area.y, 0, area.height};
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++) {
        Pen edge = pen_new(shares[i].colour, 1.2, appearance);
        edge.dash = shares[i].dash;
        share.width = (area.width - indent) * shares[i].energy / total;
        draw_share(cr, figure, share, shares[i].name, shares[i].energy, edge);
        share.x += share.width;
    }
}

void inside_figure_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    InsideFigure figure = get_figure(picture, picture->phase, appearance);
    const Rect clear = picture->clear;
    const double em = figure.appearance.text_size =
        fmax(1, fmin(1.1 * appearance->text_size,
                     fmin(clear.width / LEAST_SIZE.x, clear.height / LEAST_SIZE.y)));
    const Rect area = rect_inset(
        rect_around(rect_centre(clear), vec2(fmin(clear.width, MOST_WIDTH * em), clear.height)),
        em / 2);
    const Rect balls = {area.x, area.y, area.width, 0.29 * area.height};
    const bool has_energy = style_has_met(&picture->working->style, IDEA_ENERGY);
    const Rect bar = {area.x, balls.y + balls.height + 0.4 * em, area.width,
                      has_energy ? BAR_HEIGHT * em : 0};
    const double graphs_top = bar.y + bar.height + 0.6 * em;

    colour_use(cr, appearance->palette->paper, 1);
    path_rect(cr, picture->bounds);
    cairo_fill(cr);
    inside_balls_draw(cr, &figure, balls);
    if (has_energy) {
        draw_energy(cr, &figure, bar);
    }
    inside_graphs_draw(cr, &figure, rect_between(vec2(area.x, graphs_top), rect_far_corner(area)));
}

char *inside_figure_dup_description(const Picture *picture, const Appearance *appearance)
{
    const InsideFigure figure = get_figure(picture, 1, appearance);
    const Working *working = picture->working;
    g_autofree char *time =
        inside_dup_time(figure.now.time, figure.spring.contact_time, working->style);
    g_autofree char *force = inside_figure_dup_value(&figure, figure.now.force, "N");
    g_autofree char *area = inside_figure_dup_value(&figure, figure.now.impulse, "N·s");
    GString *words = g_string_new(NULL);
    g_string_printf(words,
                    _("The figure shows the squash, with graphs of force and velocity against "
                      "time. After %s the force is %s."),
                    time, force);
    if (style_has_met(&working->style, IDEA_FORCE)) {
        g_string_append_c(words, ' ');
        g_string_append_printf(words, _("The area under its curve is %s."), area);
    }
    for (uint32_t i = 0; i < figure.spring.body_count; i++) {
        g_autofree char *name = working_dup_body_name(working->collision, working->names,
                                                      working->collision->balls[i].ball, AS_TITLE);
        g_autofree char *velocity =
            inside_figure_dup_value(&figure, figure.now.velocities[i], "m/s");
        g_string_append_c(words, ' ');
        /* Translators: a ball's name, then a velocity with its unit. */
        g_string_append_printf(words, _("%s moves at %s along the line of the force."), name,
                               velocity);
    }
    return g_string_free(words, FALSE);
}
