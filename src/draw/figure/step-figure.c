#include "draw/figure/step-figure.h"

#include "draw/figure/figure-builder.h"
#include "draw/figure/framing.h"
#include "draw/figure/inset.h"
#include "draw/table/table.h"

enum { MAX_BYSTANDERS = 24 };

/* The strokes of every step in one sketch. A name that keeps off all of them never has to move. */
static Sketch *new_context(const Picture *picture, const Stage *stage, const Look *look)
{
    Sketch *context = sketch_new(look);
    for (size_t i = 0; i < picture->working->step_count; i++) {
        g_autoptr(Sketch) sketch = steps_new_sketch(picture, picture->working->steps[i].id, look);
        sketch_arrange(sketch, stage);
        for (guint j = 0; j < sketch->strokes->len; j++) {
            Stroke stroke = *sketch_get_stroke(sketch, j);
            stroke.note = (Note){0};
            if (i == 0 || (stroke.shape != SHAPE_BALL && stroke.shape != SHAPE_DOT)) {
                sketch_add(context, stroke);
            }
        }
    }
    return context;
}

/* The table paints its walls; these unseen strokes only keep the labels off them. */
static void add_walls(Sketch *sketch, const Picture *picture, const Camera *camera)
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
        sketch_add(sketch,
                   (Stroke){.shape = SHAPE_WALL,
                            .from = {.place = camera_to_table(camera, corners[i])},
                            .to = {.place = camera_to_table(camera, corners[(i + 1) % 4])}});
    }
}

/* Likewise for the other balls, unless they are so small or so many as to be a mere pattern. */
static void add_bystanders(Sketch *sketch, const Picture *picture, const Camera *camera)
{
    int count = 0;
    for (uint32_t i = 0; i < picture->snapshot.ball_count && count < MAX_BYSTANDERS; i++) {
        const Ball *ball = &picture->snapshot.balls[i];
        const double radius = ball->radius * camera->scale;
        if (radius > sketch->look.text_size &&
            rect_distance(picture->clear, camera_to_page(camera, ball->position)) < radius &&
            collision_find(picture->working->collision, i) == NULL) {
            sketch_add(sketch, (Stroke){SHAPE_BYSTANDER, .from = {.place = ball->position},
                                        .radius = ball->radius});
            count++;
        }
    }
}

static bool shows_check(const Picture *picture)
{
    return picture->step == STEP_CHECK && !picture->outcome_hidden;
}

Figure *figure_new(const Picture *picture, const Look *look)
{
    const Look fitted = framing_fit_look(look, picture->clear);
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){.picture = picture,
                       .sketch = steps_new_sketch(picture, picture->step, &fitted),
                       .stage = {picture->resting != NULL ? *picture->resting : picture->camera,
                                 .area = picture->clear}};
    Stage stage = figure->stage;
    stage.reserved = framing_place_inset(picture, &stage.camera, &fitted);
    g_autoptr(Sketch) context = new_context(picture, &stage, &fitted);
    add_walls(context, picture, &stage.camera);
    add_walls(figure->sketch, picture, &stage.camera);
    add_bystanders(figure->sketch, picture, &stage.camera);
    stage.context = context;
    if (shows_check(picture) || (picture->show & SHOW_MOMENTUM)) {
        figure->stage.taken = stage.taken = stage.reserved;
    }
    sketch_arrange(figure->sketch, &stage);
    sketch_label(figure->sketch, &stage);
    return figure;
}

void figure_free(Figure *figure)
{
    sketch_free(figure->sketch);
    g_free(figure);
}

void figure_draw(cairo_t *cr, const Figure *figure, Hotspots *hotspots)
{
    const Picture *picture = figure->picture;
    /* The labels were placed for the camera at rest, and would crowd a figure much smaller. */
    const double nearness = picture->camera.scale / figure->stage.camera.scale;
    const double label_fade = CLAMP((0.95 - nearness) / 0.25, 0, 1);
    const double phase = CLAMP(picture->phase, 0, 1);
    sketch_paint(cr, figure->sketch, &picture->camera, phase, label_fade, hotspots);
    if (figure->stage.taken.width > 0) {
        const InsetContent content = shows_check(picture) ? INSET_CHECK
                                     : picture->step >= STEP_RECOMBINE && !picture->outcome_hidden
                                         ? INSET_BEFORE_AND_AFTER
                                         : INSET_BEFORE;
        inset_draw(cr, picture, figure->stage.taken, content, content == INSET_CHECK ? phase : 1,
                   &figure->sketch->look, hotspots);
    }
}
