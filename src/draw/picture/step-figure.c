#include "draw/picture/step-figure.h"

#include "draw/close-up/figure-builder.h"
#include "draw/inset/inset.h"
#include "draw/picture/framing.h"
#include "draw/table/table.h"

enum { MAX_BYSTANDERS = 24 };

/* The strokes of every step in one stroke list. A name that keeps off all of them never has to
 * move. */
static Strokes *new_context(const Picture *picture, const LabelArea *label_area,
                            const Appearance *appearance)
{
    Strokes *context = strokes_new(appearance);
    for (size_t i = 0; i < picture->working->step_count; i++) {
        g_autoptr(Strokes) strokes =
            step_strokes_new(picture, picture->working->steps[i].figure, appearance);
        strokes_arrange(strokes, label_area);
        for (guint j = 0; j < strokes->items->len; j++) {
            Stroke stroke = *strokes_get_stroke(strokes, j);
            stroke.note = (Note){0};
            if (i == 0 || (stroke.shape != SHAPE_BALL && stroke.shape != SHAPE_DOT)) {
                strokes_add(context, stroke);
            }
        }
    }
    return context;
}

/* The table paints its walls; these unseen strokes only keep the labels off them. */
static void add_walls(Strokes *strokes, const Picture *picture, const Camera *camera)
{
    const Collision *collision = picture->working->collision;
    Vec2 corners[4];
    int count = 0;
    if (picture->table != NULL && picture->table->walls) {
        const Rect table = table_get_rect(picture->table, camera);
        corners[0] = rect_corner(table);
        corners[2] = rect_far_corner(table);
        corners[1] = vec2(corners[0].x, corners[2].y);
        corners[3] = vec2(corners[2].x, corners[0].y);
        count = 4;
    } else if (picture->table == NULL && collision->contacts[0].wall != WALL_NONE) {
        table_get_wall(collision, &collision->contacts[0], camera, picture->clear, corners);
        count = 1;
    }
    for (int i = 0; i < count; i++) {
        strokes_add(strokes,
                    (Stroke){.shape = SHAPE_WALL,
                             .from = {.place = camera_to_table(camera, corners[i])},
                             .to = {.place = camera_to_table(camera, corners[(i + 1) % 4])}});
    }
}

/* Likewise for the cushions that are hit, on both their sides. */
static void add_cushions(Strokes *strokes, const Picture *picture)
{
    const Collision *collision = picture->working->collision;
    for (uint32_t i = 0; i < MIN(collision->contact_count, MAX_BYSTANDERS); i++) {
        const Wall wall = collision->contacts[i].wall;
        if (picture->table != NULL && wall >= WALL_CUSHION) {
            const Cushion *cushion = &picture->table->cushions[wall - WALL_CUSHION];
            strokes_add(strokes, (Stroke){SHAPE_WALL, .from = {.place = cushion->from},
                                          .to = {.place = cushion->to}});
            strokes_add(strokes, (Stroke){SHAPE_WALL, .from = {.place = cushion->to},
                                          .to = {.place = cushion->from}});
        }
    }
}

/* Likewise for the other balls, unless they are so small or so many as to be a mere pattern. */
static void add_bystanders(Strokes *strokes, const Picture *picture, const Camera *camera)
{
    int count = 0;
    for (uint32_t i = 0; i < picture->snapshot.ball_count && count < MAX_BYSTANDERS; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const Participant *part = collision_find(picture->working->collision, i);
        const double radius = ball->radius * camera->scale;
        if (radius > strokes->appearance.text_size &&
            rect_distance(picture->clear, camera_to_page(camera, ball->position)) < radius &&
            (part == NULL || part->ball != i)) {
            strokes_add(strokes, (Stroke){SHAPE_BYSTANDER, .from = {.place = ball->position},
                                          .radius = ball->radius});
            count++;
        }
    }
}

/* In a plane, the triangle of momenta is what the momentum working solves. */
static bool has_inset(const Picture *picture, const Appearance *appearance)
{
    const bool is_due = picture->working->by_momentum
                            ? picture_get_role(picture) >= ROLE_LAW
                            : picture_get_role(picture) == ROLE_CHECK &&
                                  !inset_is_cramped(picture->clear, appearance);
    return (is_due && !picture->outcome_hidden) || (picture->show & SHOW_MOMENTUM);
}

StepFigure *step_figure_new(const Picture *picture, const Appearance *appearance)
{
    const Appearance fitted = framing_fit_appearance(appearance, picture->clear);
    StepFigure *figure = g_new(StepFigure, 1);
    *figure =
        (StepFigure){.picture = picture,
                     .strokes = step_strokes_new(picture, picture_get_figure(picture), &fitted),
                     .label_area = {picture->resting != NULL ? *picture->resting : picture->camera,
                                    .area = picture->clear}};
    LabelArea label_area = figure->label_area;
    label_area.reserved = framing_place_inset(picture, &label_area.camera, &fitted);
    g_autoptr(Strokes) context = new_context(picture, &label_area, &fitted);
    add_walls(context, picture, &label_area.camera);
    add_walls(figure->strokes, picture, &label_area.camera);
    add_cushions(context, picture);
    add_cushions(figure->strokes, picture);
    add_bystanders(figure->strokes, picture, &label_area.camera);
    label_area.context = context;
    if (has_inset(picture, appearance)) {
        figure->label_area.taken = label_area.taken = label_area.reserved;
    }
    strokes_arrange(figure->strokes, &label_area);
    strokes_label(figure->strokes, &label_area);
    return figure;
}

void step_figure_free(StepFigure *figure)
{
    strokes_free(figure->strokes);
    g_free(figure);
}

void step_figure_draw(cairo_t *cr, const StepFigure *figure, Hotspots *hotspots)
{
    const Picture *picture = figure->picture;
    /* The labels were placed for the camera at rest, and would crowd a figure much smaller. */
    const double nearness = picture->camera.scale / figure->label_area.camera.scale;
    const double label_fade = CLAMP((0.95 - nearness) / 0.25, 0, 1);
    const double phase = CLAMP(picture->phase, 0, 1);
    strokes_paint(cr, figure->strokes, &picture->camera, phase, label_fade, hotspots);
    if (figure->label_area.taken.width > 0) {
        inset_draw(cr, picture, figure->label_area.taken, &figure->strokes->appearance, hotspots);
    }
}
