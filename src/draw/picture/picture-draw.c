#include "draw/picture/picture-draw.h"

#include "draw/diagram/problem-picture.h"
#include "draw/inset/inset.h"
#include "draw/inside/inside-figure.h"
#include "draw/measure/trial-picture.h"
#include "draw/pen.h"
#include "draw/picture/line-picture.h"
#include "draw/picture/step-figure.h"
#include "draw/table/balls.h"
#include "draw/table/joints.h"
#include "draw/table/system-boundary.h"
#include "draw/table/table.h"
#include "scene/placement.h"

/* Of the balls that take no part in the collision. */
#define BYSTANDER_FADE 0.72

static void draw_centre_of_mass(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    Ball whole = balls_as_one(picture->snapshot.balls, picture->snapshot.ball_count);
    whole.velocity = vec2_sub(whole.velocity, picture->frame_velocity);
    const Vec2 centre = camera_to_page(&picture->camera, whole.position);
    const Vec2 tip = camera_arrow_tip(&picture->camera, whole.position, whole.velocity);
    if (picture->show & SHOW_ARROWS) {
        Pen pen = pen_new(appearance->palette->ink, 2, appearance);
        pen.head = HEAD_SOLID;
        pen_arrow_within(cr, &pen, centre, tip, picture->clear);
    }
    pen_centre_of_mass(cr, centre, appearance);
}

static void draw_motion(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                        Hotspots *hotspots)
{
    if (picture->table != NULL) {
        table_draw_key(cr, picture, appearance);
    }
    /* The balls pass over the card, so that it never hides one. */
    if (picture->snapshot.ball_count > 0 && (picture->show & SHOW_MOMENTUM)) {
        inset_draw_moving(cr, picture, appearance, hotspots);
    }
    system_boundary_draw(cr, picture, appearance);
    balls_draw_trails(cr, picture, appearance);
    balls_draw_discs(cr, picture, 0, appearance);
    balls_draw_details(cr, picture, appearance, hotspots);
    balls_draw_faults(cr, picture, appearance);
    if (picture->snapshot.ball_count > 0 && (picture->show & SHOW_CENTRE_OF_MASS)) {
        draw_centre_of_mass(cr, picture, appearance);
    }
}

static void begin_clipped(cairo_t *cr, Rect area)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
}

/* Once the working has joined the two. */
static void draw_new_glue(cairo_t *cr, const Picture *picture, const Appearance *appearance)
{
    const Collision *collision = picture->working->collision;
    const Vec2 touch =
        camera_to_page(&picture->camera, collision_contact_point(collision, collision->contacts));
    if (picture->working->by_momentum && collision->contacts->law == LAW_STICK &&
        picture_get_role(picture) >= ROLE_ANSWER && !picture->outcome_hidden &&
        rect_contains(picture->bounds, touch)) {
        const Vec2 radii = vec2(collision->balls[0].radius, collision->balls[1].radius);
        joints_draw_dab(cr, touch, camera_flip(collision->contacts->normal),
                        vec2_scale(radii, picture->camera.scale), 0.3, appearance);
    }
}

static void draw_close_up(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                          Hotspots *hotspots)
{
    g_autoptr(StepFigure) figure = step_figure_new(picture, appearance);
    table_draw(cr, picture, appearance);
    balls_draw_discs(cr, picture, BYSTANDER_FADE, appearance);
    draw_new_glue(cr, picture, appearance);
    balls_draw_faults(cr, picture, appearance);
    table_draw_veil(cr, picture, appearance);
    step_figure_draw(cr, figure, hotspots);
}

/* The table fades into the book's figure as the camera closes in on the collision. */
static void draw_on_a_line(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                           Hotspots *hotspots)
{
    const double nearness = picture->resting != NULL && picture->step == 0
                                ? picture->camera.scale / picture->resting->scale
                                : 1;
    if (nearness >= 1) {
        line_picture_draw(cr, picture, appearance, hotspots);
        return;
    }
    Picture moving = *picture;
    moving.working = NULL;
    table_draw(cr, picture, appearance);
    balls_draw_discs(cr, &moving, 0, appearance);
    cairo_push_group(cr);
    line_picture_draw(cr, picture, appearance, hotspots);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, fmax(0, (nearness - 0.7) / 0.3));
}

void picture_draw(cairo_t *cr, const Picture *picture, const Appearance *appearance,
                  Hotspots *hotspots)
{
    hotspots_clear(hotspots);
    begin_clipped(cr, picture->bounds);
    if (picture->kind == PICTURE_TRIAL) {
        trial_picture_draw(cr, &picture->trial, picture->clear, appearance);
    } else if (picture->kind == PICTURE_PROBLEM) {
        colour_use(cr, appearance->palette->paper, 1);
        cairo_paint(cr);
        problem_picture_draw(cr, &picture->problem, picture->style, picture->clear, appearance,
                             hotspots);
    } else if (picture->working == NULL) {
        table_draw(cr, picture, appearance);
        draw_motion(cr, picture, appearance, hotspots);
    } else if (picture->inside.contact_time > 0) {
        inside_figure_draw(cr, picture, appearance);
    } else if (picture_is_on_a_line(picture)) {
        draw_on_a_line(cr, picture, appearance, hotspots);
    } else {
        draw_close_up(cr, picture, appearance, hotspots);
    }
    cairo_restore(cr);
}

GuessTrack picture_get_guess_track(const Picture *picture, uint32_t index,
                                   const Appearance *appearance)
{
    if (picture_is_on_a_line(picture)) {
        return line_picture_get_guess_track(picture, index, appearance);
    }
    const Vec2 position = picture->working->collision->balls[index].position;
    return (GuessTrack){camera_to_page(&picture->camera, position),
                        .scale = picture->camera.arrow_scale};
}

Camera picture_frame_table(const World *world, Show show, Rect area, const Appearance *appearance)
{
    if (show & SHOW_MOMENTUM) {
        area.width = fmax(area.width / 2, inset_get_moving_card(area, appearance).x - area.x);
    }
    Vec2 low;
    Vec2 high;
    placement_get_extent(world, &low, &high);
    World framed = *world;
    framed.table = (Table){.width = high.x - low.x, .height = high.y - low.y};
    Camera camera = camera_fit_world(&framed, area);
    camera.focus = vec2_mix(low, high, 0.5);
    return camera;
}

void picture_draw_map(cairo_t *cr, const Picture *picture, Rect area, const Appearance *appearance)
{
    if (picture->kind != PICTURE_SCENE || picture->table == NULL) {
        return;
    }
    const Palette *palette = appearance->palette;
    const Picture map = {.bounds = area,
                         .camera = camera_fit_world(&(World){.table = *picture->table}, area),
                         .pixel_scale = picture->pixel_scale,
                         .snapshot = picture->snapshot};
    const Rect table = table_get_rect(picture->table, &map.camera);
    const Vec2 corners[] = {camera_to_table(&picture->camera, rect_corner(picture->clear)),
                            camera_to_table(&picture->camera, rect_far_corner(picture->clear))};
    Rect seen = rect_between(camera_to_page(&map.camera, corners[0]),
                             camera_to_page(&map.camera, corners[1]));
    seen = rect_union(seen, rect_around(rect_centre(seen), vec2(8, 8)));
    Pen edge = {palette->faint_ink, 1.5, .dash = picture->table->walls ? DASH_NONE : DASH_SHORT};
    const Pen frame = {palette->ink, .width = 1};

    begin_clipped(cr, area);
    path_rect(cr, table);
    pen_fill(cr, &edge, palette->paper, 1);
    path_rounded_rect(cr, rect_crop(seen, rect_inset(area, 1)), 2);
    pen_fill(cr, &frame, palette->ink, 0.07);
    table_draw_cushions(cr, picture->table, &map.camera, 1.2, appearance);
    balls_draw_discs(cr, &map, 0, appearance);
    cairo_restore(cr);
}
