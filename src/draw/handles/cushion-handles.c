#include "draw/handles/cushion-handles.h"

#include "draw/labels/label.h"
#include "draw/pen.h"
#include "formula/digits/digits.h"
#include "physics/cushion.h"

/* With more cushions than this, only the selected one has its number. */
enum { FEW_CUSHIONS = 20 };

/* In sizes of text. */
#define ARC_RADIUS 2.4
#define NUMBER_GAP 0.9

static const Table *get_table(const Handles *handles)
{
    return &handles->appearance.scene->world.table;
}

static Cushion on_page(const Handles *handles, uint32_t index)
{
    const Cushion *cushion = &get_table(handles)->cushions[index];
    return (Cushion){.from = camera_to_page(&handles->camera, cushion->from),
                     .to = camera_to_page(&handles->camera, cushion->to)};
}

static Hold find_hold(const Cushion *cushion, Vec2 point, double reach)
{
    const double to_from = vec2_distance(point, cushion->from);
    const double to_to = vec2_distance(point, cushion->to);
    /* A short cushion keeps a middle to be moved by. */
    if (fmin(to_from, to_to) < reach && fmin(to_from, to_to) < fmax(to_from, to_to) / 2) {
        return to_from < to_to ? HOLD_FROM : HOLD_TO;
    }
    return HOLD_WHOLE;
}

CushionGrip cushion_handles_find(const Handles *handles, uint32_t selected, Vec2 point,
                                 double reach)
{
    CushionGrip grip = {HOLD_NONE, NO_CUSHION};
    double least = reach;
    for (uint32_t i = 0; i < get_table(handles)->cushion_count; i++) {
        const Cushion cushion = on_page(handles, i);
        const Hold hold = find_hold(&cushion, point, reach);
        const double distance = i == selected && hold != HOLD_WHOLE
                                    ? -1
                                    : cushion_get_clearance(&cushion, point, 0).gap;
        if (distance < least) {
            least = distance;
            grip = (CushionGrip){hold, i};
        }
    }
    return grip;
}

static void draw_number(cairo_t *cr, const Handles *handles, uint32_t index)
{
    const Cushion cushion = on_page(handles, index);
    const Vec2 aside = vec2_perpendicular(vec2_unit(vec2_sub(cushion.from, cushion.to)));
    const Vec2 place = vec2_along(vec2_mix(cushion.from, cushion.to, 0.5), aside,
                                  NUMBER_GAP * handles->appearance.text_size);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    if (rect_contains(path_get_view(cr), place)) {
        label_write(cr, number, place, vec2(0.5, 0.5), handles->appearance.palette->faint_ink,
                    &handles->appearance);
    }
}

/* From +x, at the first end. */
static void draw_angle(cairo_t *cr, const Handles *handles, uint32_t index, Style style)
{
    const Appearance *appearance = &handles->appearance;
    const double degrees = cushion_get(get_table(handles)->cushions[index], CUSHION_ANGLE);
    const Vec2 corner = on_page(handles, index).from;
    const double radius = ARC_RADIUS * appearance->text_size;
    if (!rect_contains(path_get_view(cr), corner)) {
        return;
    }
    const Pen pen = pen_new(appearance->palette->ink, 1.2, appearance);
    pen_line(cr, &pen, corner, vec2(corner.x + 1.4 * radius, corner.y));
    pen_use(cr, &pen);
    cairo_new_path(cr);
    cairo_arc(cr, corner.x, corner.y, radius, fmin(-degrees, 0) * G_PI / 180,
              fmax(-degrees, 0) * G_PI / 180);
    cairo_stroke(cr);

    /* A thin wedge has no room for its label, which then goes on the other side of +x. */
    const double middle = fabs(degrees) < 25 ? copysign(14, degrees) : -degrees / 2;
    g_autofree char *number = digits_to_text(degrees, style);
    g_autofree char *text = g_strconcat(number, "°", NULL);
    label_write(cr, text, vec2_add(corner, vec2_polar(1.15 * radius, middle)),
                vec2_sub(vec2(0.5, 0.5), vec2_polar(0.5, middle)), pen.colour, appearance);
}

void cushion_handles_draw(cairo_t *cr, const Handles *handles, uint32_t selected, Style style)
{
    const Appearance *appearance = &handles->appearance;
    const uint32_t count = get_table(handles)->cushion_count;
    cairo_save(cr);
    for (uint32_t i = 0; i < count; i++) {
        if (i == selected || (count > 1 && count <= FEW_CUSHIONS)) {
            draw_number(cr, handles, i);
        }
    }
    if (selected < count) {
        const Cushion cushion = on_page(handles, selected);
        Pen glow = pen_new(appearance->palette->ink, 12, appearance);
        glow.fade = 0.87;
        pen_line(cr, &glow, cushion.from, cushion.to);
        draw_angle(cr, handles, selected, style);
        pen_handle(cr, cushion.from, appearance->palette->ink, appearance);
        pen_handle(cr, cushion.to, appearance->palette->ink, appearance);
    }
    cairo_restore(cr);
}
