#include "draw/table/table.h"

#include "draw/labels/label.h"
#include "draw/pen.h"
#include "draw/table/balls.h"
#include "draw/table/joints.h"
#include "formula/digits/digits.h"

#include <glib/gi18n.h>

#define VEIL_EMS 1.5
#define FEW_CUSHIONS 30

/* The least of 1, 5, 10, 50 … that is no less. Each divides the next, so grids nest. */
static double round_up(double least)
{
    const double power = pow(10, floor(log10(least)));
    return power >= least ? power : 5 * power >= least ? 5 * power : 10 * power;
}

Rect table_get_rect(const Table *table, const Camera *camera)
{
    return rect_between(camera_to_page(camera, vec2(0, 0)),
                        camera_to_page(camera, vec2(table->width, table->height)));
}

static void fill_rect(cairo_t *cr, Rect rect, Colour colour)
{
    colour_use(cr, colour, 1);
    path_rect(cr, rect);
    cairo_fill(cr);
}

/* Lines on whole pixels, each filled alone: they are sharp, and Cairo's fastest case. */
static void draw_grid_lines(cairo_t *cr, Rect area, Vec2 origin, double gap, Colour colour)
{
    const Vec2 offset = vec2_sub(origin, rect_corner(area));
    const Vec2 first =
        vec2(fmod(fmod(offset.x, gap) + gap, gap), fmod(fmod(offset.y, gap) + gap, gap));
    for (int i = 0; first.x + i * gap < area.width; i++) {
        fill_rect(cr, (Rect){floor(area.x + first.x + i * gap), area.y, 1, area.height}, colour);
    }
    for (int i = 0; first.y + i * gap < area.height; i++) {
        fill_rect(cr, (Rect){area.x, floor(area.y + first.y + i * gap), area.width, 1}, colour);
    }
}

/* The finer of two grids fades in as the camera comes closer, so that nothing pops. */
static void draw_grid(cairo_t *cr, const Camera *camera, Rect area, const Appearance *appearance)
{
    const Palette *palette = appearance->palette;
    const double least_gap = 1.25 * appearance->text_size;
    const double fine = round_up(least_gap / camera->scale) * camera->scale;
    const double coarse = round_up(1.5 * fine / camera->scale) * camera->scale;
    const Vec2 origin = camera_to_page(camera, vec2(0, 0));
    draw_grid_lines(cr, area, origin, fine,
                    colour_mix(palette->paper, palette->grid, fmin(1, fine / least_gap - 1)));
    draw_grid_lines(cr, area, origin, coarse, palette->grid);
}

void table_draw_wall(cairo_t *cr, Vec2 from, Vec2 to, const Appearance *appearance)
{
    const Pen face = pen_new(colour_mix(appearance->palette->ink, appearance->palette->paper, 0.2),
                             2.5, appearance);
    const Pen hatch =
        pen_new(colour_mix(face.colour, appearance->palette->outside, 0.6), 1, appearance);
    const Vec2 along = vec2_unit(vec2_sub(to, from));
    const Vec2 behind = vec2_perpendicular(along);
    const Vec2 start = from;
    if (!rect_clip_segment(path_get_view(cr), &from, &to)) {
        return;
    }
    const double gap = 0.55 * appearance->text_size;
    const double length = vec2_distance(from, to);
    const double first = gap - fmod(vec2_distance(start, from), gap);
    pen_use(cr, &hatch);
    for (int i = 0; first + i * gap < length; i++) {
        const Vec2 root = vec2_along(from, along, first + i * gap);
        const Vec2 end = vec2_along(root, vec2_sub(behind, along), gap);
        cairo_move_to(cr, root.x, root.y);
        cairo_line_to(cr, end.x, end.y);
    }
    cairo_stroke(cr);
    pen_line(cr, &face, vec2_along(from, vec2_sub(behind, vec2_scale(along, 2)), face.width / 2),
             vec2_along(to, behind, face.width / 2));
}

void table_get_wall(const Collision *collision, const Contact *contact, const Camera *camera,
                    Rect view, Vec2 ends[2])
{
    const Vec2 touch = camera_to_page(camera, collision_contact_point(collision, contact));
    const Vec2 along = vec2_perpendicular(vec2_scale(camera_flip(contact->normal), -1));
    const double reach = rect_distance(view, touch) + view.width + view.height;
    ends[0] = vec2_along(touch, along, -reach);
    ends[1] = vec2_along(touch, along, reach);
}

static void draw_lone_wall(cairo_t *cr, const Picture *picture, const Contact *contact,
                           const Appearance *appearance)
{
    const Rect view = path_get_view(cr);
    Vec2 ends[2];
    table_get_wall(picture->working->collision, contact, &picture->camera, view, ends);
    const double size = view.width + view.height;
    if (!rect_clip_segment(rect_inset(view, -size), &ends[0], &ends[1])) {
        return;
    }
    const Vec2 depth = vec2_scale(camera_flip(contact->normal), 3 * size);
    cairo_move_to(cr, ends[0].x, ends[0].y);
    cairo_line_to(cr, ends[1].x, ends[1].y);
    cairo_rel_line_to(cr, depth.x, depth.y);
    cairo_line_to(cr, ends[0].x + depth.x, ends[0].y + depth.y);
    colour_use(cr, appearance->palette->outside, 1);
    cairo_fill(cr);
    table_draw_wall(cr, ends[0], ends[1], appearance);
}

static void draw_edges(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    const Rect rect = table_get_rect(picture->table, &picture->camera);
    const Vec2 far = rect_far_corner(rect);
    const Vec2 corners[] = {{rect.x, rect.y}, {rect.x, far.y}, far, {far.x, rect.y}};
    Pen open = pen_new(colour_mix(appearance->palette->faint_ink, appearance->palette->paper, 0.5),
                       1, appearance);
    open.dash = DASH_LONG;
    for (int i = 0; i < 4; i++) {
        if (picture->table->walls) {
            table_draw_wall(cr, corners[i], corners[(i + 1) % 4], appearance);
        } else if (picture->working == NULL) {
            pen_line(cr, &open, corners[i], corners[(i + 1) % 4]);
        }
    }
}

/* They are cut off at the walls. Each is stroked alone, as Cairo is slow where lines cross. */
void table_draw_cushions(cairo_t *cr, const Table *table, const Camera *camera, double weight,
                         const Appearance *appearance)
{
    const Pen pen = pen_new(colour_mix(appearance->palette->ink, appearance->palette->paper, 0.2),
                            weight, appearance);
    const Rect view = table->walls ? rect_crop(table_get_rect(table, camera), path_get_view(cr))
                                   : path_get_view(cr);
    cairo_save(cr);
    pen_use(cr, &pen);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (uint32_t i = 0; i < table->cushion_count; i++) {
        Vec2 from = camera_to_page(camera, table->cushions[i].from);
        Vec2 to = camera_to_page(camera, table->cushions[i].to);
        if (rect_clip_segment(view, &from, &to)) {
            cairo_move_to(cr, from.x, from.y);
            cairo_line_to(cr, to.x, to.y);
            cairo_stroke(cr);
        }
    }
    cairo_restore(cr);
}

void table_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    Rect cloth = picture->bounds;
    if (picture->table != NULL && picture->table->walls) {
        const Rect seen = rect_crop(table_get_rect(picture->table, &picture->camera), cloth);
        const Vec2 far = rect_far_corner(seen);
        cloth = rect_between(vec2(round(seen.x), round(seen.y)), vec2(round(far.x), round(far.y)));
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        path_rect(cr, cloth);
        fill_rect(cr, picture->bounds, appearance->palette->outside);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    }
    fill_rect(cr, cloth, appearance->palette->paper);
    if (picture->table != NULL) {
        if (picture->show & SHOW_GRID) {
            draw_grid(cr, &picture->camera, cloth, appearance);
        }
        draw_edges(cr, picture, appearance);
        table_draw_cushions(cr, picture->table, &picture->camera,
                            picture->table->cushion_count > FEW_CUSHIONS ? 2 : 3.5, appearance);
    } else if (picture->working != NULL &&
               picture->working->collision->contacts[0].wall != WALL_NONE) {
        draw_lone_wall(cr, picture, &picture->working->collision->contacts[0], appearance);
    }
}

/* The strip right across `bounds` that lies between two points in a row or a column. */
static Rect get_band(Rect bounds, Vec2 from, Vec2 to)
{
    const Vec2 way = vec2_unit(vec2_sub(to, from));
    const Vec2 across = vec2_scale(vec2_perpendicular(way), bounds.width + bounds.height);
    return rect_crop(rect_between(vec2_add(from, across), vec2_sub(to, across)), bounds);
}

static bool has_wall_beyond(const Picture *picture, Vec2 edge, Vec2 far)
{
    if (picture->table == NULL || !picture->table->walls) {
        return false;
    }
    const Rect table = table_get_rect(picture->table, &picture->camera);
    return rect_contains(table, edge) && !rect_contains(table, rect_clamp(picture->bounds, far));
}

/* Along the side of the clear that `outward` points through. */
static void draw_veil_side(cairo_t *cr, const Picture *picture, Vec2 outward,
                           const Appearance *appearance)
{
    const Rect bounds = picture->bounds;
    const Vec2 far = vec2_along(rect_centre(picture->clear), outward, bounds.width + bounds.height);
    const Vec2 exact = rect_clamp(picture->clear, far);
    /* On a whole pixel, so that the two bands leave no seam. */
    const Vec2 edge = vec2_along(exact, outward, -fmod(vec2_dot(exact, outward), 1));
    const double depth = round(VEIL_EMS * appearance->text_size);
    /* A mere margin holds no panel, and is left alone unless a wall runs along it. */
    if (vec2_distance(edge, rect_clamp(bounds, far)) <= depth &&
        !has_wall_beyond(picture, edge, far)) {
        return;
    }
    const Vec2 inner = vec2_along(edge, outward, -depth);
    const Colour paper = appearance->palette->paper;
    cairo_pattern_t *fading = cairo_pattern_create_linear(inner.x, inner.y, edge.x, edge.y);
    for (int end = 0; end < 2; end++) {
        cairo_pattern_add_color_stop_rgba(fading, end, paper.red, paper.green, paper.blue, end);
    }
    cairo_set_source(cr, fading);
    path_rect(cr, get_band(bounds, inner, edge));
    cairo_fill(cr);
    cairo_pattern_destroy(fading);
    fill_rect(cr, get_band(bounds, edge, far), paper);
    if (picture->table != NULL && (picture->show & SHOW_GRID)) {
        const Rect cloth =
            picture->table->walls ? table_get_rect(picture->table, &picture->camera) : bounds;
        draw_grid(cr, &picture->camera, rect_crop(cloth, get_band(bounds, inner, edge)),
                  appearance);
        draw_grid(cr, &picture->camera, get_band(bounds, edge, far), appearance);
    }
}

void table_draw_veil(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    static const Vec2 SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        draw_veil_side(cr, picture, SIDES[i], appearance);
    }
}

/* Returns where the next may start. */
static Vec2 draw_scale(cairo_t *cr, Vec2 start, double scale, Head head, const char *unit,
                       const Picture *picture, const Appearance *appearance)
{
    const double em = appearance->text_size;
    const double value = round_up(2 * em / scale);
    const Vec2 end = vec2(start.x + value * scale, start.y);
    Pen pen = pen_new(appearance->palette->faint_ink, 1.6, appearance);
    pen.head = head;
    pen_line(cr, &pen, start, end);
    for (int i = 0; head == HEAD_NONE && i < 2; i++) {
        const double x = i == 0 ? start.x : end.x;
        pen_line(cr, &pen, vec2(x, start.y - em / 4), vec2(x, start.y + em / 4));
    }
    g_autofree char *number = digits_to_text(value, picture->style);
    g_autofree char *text = g_strconcat(number, " ", unit, NULL);
    const Rect box =
        label_write(cr, text, vec2(end.x + em / 2, end.y), vec2(0, 0.5), pen.colour, appearance);
    return vec2(box.x + box.width + 1.5 * em, start.y);
}

void table_draw_key(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    /* It belongs under the table's edge, and goes when that is out of sight. */
    const Rect table = table_get_rect(picture->table, &picture->camera);
    Appearance small = *appearance;
    small.text_size = 0.85 * appearance->text_size;
    Vec2 start = vec2(table.x, table.y + table.height + 1.4 * small.text_size);
    if (!rect_contains(picture->clear, vec2(start.x, start.y + small.text_size / 2))) {
        return;
    }
    if (picture->show & SHOW_GRID) {
        start = draw_scale(cr, start, picture->camera.scale, HEAD_NONE, "m", picture, &small);
    }
    if ((picture->show & SHOW_GRID) && balls_have_arrows(picture)) {
        start =
            draw_scale(cr, start, picture->camera.arrow_scale, HEAD_SOLID, "m/s", picture, &small);
    }
    if (picture->show & SHOW_CENTRE_OF_MASS) {
        pen_centre_of_mass(cr, vec2(start.x + small.text_size / 2, start.y), &small);
        const Rect box =
            label_write(cr, _("centre of mass"), vec2(start.x + 1.4 * small.text_size, start.y),
                        vec2(0, 0.5), appearance->palette->faint_ink, &small);
        start.x = box.x + box.width + 1.5 * small.text_size;
    }
    if (picture->snapshot.bond_count > 0) {
        joints_draw_sample(cr, vec2(start.x + 0.85 * small.text_size, start.y), &small);
        const bool in_file =
            balls_run_in_file(picture->snapshot.balls, picture->snapshot.ball_count);
        label_write(cr, in_file ? _("one body") : _("one body, which does not turn"),
                    vec2(start.x + 2.2 * small.text_size, start.y), vec2(0, 0.5),
                    appearance->palette->faint_ink, &small);
    }
}
