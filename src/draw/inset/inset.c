#include "draw/inset/inset.h"

#include "draw/inset/chains.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

/* Lengths are in the card's own ems. */
#define TYPE_SCALE 0.9
#define PADDING 0.7
#define ENERGY_HEIGHT 5.4
#define ENERGY_WIDTH 14.1

static double get_roomy_size(Rect area)
{
    return fmin(area.width / 36, area.height / 20);
}

bool inset_is_cramped(Rect area, const Appearance *appearance)
{
    return get_roomy_size(area) < 1.1 * MIN_TEXT_SIZE &&
           appearance->text_size > 1.5 * MIN_TEXT_SIZE;
}

/* The card is a crowded place, so its type stops growing sooner than the figure's. */
static Appearance get_card_appearance(const Appearance *appearance, Rect area)
{
    Appearance small = *appearance;
    const double room = get_roomy_size(area);
    small.text_size = TYPE_SCALE * fmin(appearance->text_size, fmax(MIN_TEXT_SIZE, room));
    return small;
}

Vec2 inset_get_size(bool lying, Rect area, const Appearance *appearance)
{
    return vec2_scale(lying ? vec2(31, 10.2) : vec2(15.5, 17.5),
                      get_card_appearance(appearance, area).text_size);
}

/* Returns the room inside. */
static Rect draw_card(cairo_t *cr, Rect card, const Appearance *appearance)
{
    const Pen edge = pen_new(colour_mix(appearance->palette->paper, appearance->palette->ink, 0.22),
                             1, appearance);
    path_rounded_rect(cr, card, 0.7 * appearance->text_size);
    pen_fill(cr, &edge, appearance->palette->paper, 1);
    return rect_inset(card, PADDING * appearance->text_size);
}

/* Returns the room below it. */
static Rect draw_title(cairo_t *cr, Rect room, const Appearance *appearance)
{
    const Rect title = label_write(cr, _("Momentum"), rect_corner(room), vec2(0, 0.1),
                                   appearance->palette->ink, appearance);
    const double used = 0.8 * title.height;
    return (Rect){room.x, room.y + used, room.width, room.height - used};
}

static void draw_enlargement(cairo_t *cr, double enlargement, Vec2 corner, Style style,
                             const Appearance *appearance)
{
    g_autofree char *number = digits_to_text(enlargement, style);
    /* Translators: written on a drawing that is this many times larger than its neighbour's scale.
     */
    g_autofree char *words = g_strdup_printf(_("enlarged × %s"), number);
    label_write(cr, words, corner, vec2(1, 0.1), appearance->palette->warning, appearance);
}

void inset_draw(cairo_t *cr, const Picture *picture, Rect card, const Appearance *appearance,
                Hotspots *hotspots)
{
    const bool with_after = picture_get_role(picture) >= ROLE_ANSWER && !picture->outcome_hidden;
    const bool with_energy = with_after && style_has_met(&picture->working->style, IDEA_ENERGY) &&
                             picture_get_role(picture) == ROLE_CHECK;
    const double phase = with_energy ? CLAMP(picture->phase, 0, 1) : 1;
    const Appearance small = get_card_appearance(appearance, picture->clear);
    const double em = small.text_size;
    Rect room = draw_card(cr, card, &small);
    if (with_energy) {
        Rect energy = {room.x, 0, room.width, ENERGY_HEIGHT * em};
        if (card.width > card.height) {
            energy.width = ENERGY_WIDTH * em;
            energy.x = room.x + room.width - energy.width;
            energy.y = rect_centre(room).y - energy.height / 2;
            room.width -= energy.width + em;
        } else {
            room.height -= energy.height;
            energy.y = room.y + room.height;
        }
        inset_draw_energy(cr, picture, energy, phase, &small, hotspots);
    }
    g_auto(Chains) chains =
        chains_of_collision(picture, with_after, draw_title(cr, room, &small), &small);
    strokes_paint(cr, chains.strokes, &chains.camera, phase, 0, hotspots);
    if (chains.enlargement > 1) {
        draw_enlargement(cr, chains.enlargement, vec2(room.x + room.width, room.y), picture->style,
                         &small);
    }
}

Rect inset_get_moving_card(Rect clear, const Appearance *appearance)
{
    const double em = get_card_appearance(appearance, clear).text_size;
    const double side = 14 * em;
    return (Rect){clear.x + clear.width - side - em / 2, clear.y + em / 2, side, side};
}

void inset_draw_moving(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                       Hotspots *hotspots)
{
    const Appearance small = get_card_appearance(appearance, picture->clear);
    const Rect card = inset_get_moving_card(picture->clear, appearance);
    const Rect room = draw_title(cr, draw_card(cr, card, &small), &small);
    g_auto(Chains) chains = chains_of_snapshot(picture, room, &small);
    strokes_paint(cr, chains.strokes, &chains.camera, 1, 0, hotspots);
}
