#include "draw/close-up/exercise-diagram.h"

#include "draw/close-up/figure-builder.h"
#include "draw/table/table.h"

/* Shares of the diagram's height. */
static const double LARGEST_RADIUS = 0.16;
static const double LONGEST_ARROW = 0.22;

static bool shows_after(const Picture *picture)
{
    return picture_get_role(picture) >= ROLE_ANSWER;
}

static Vec2 get_velocity(const Picture *picture, const Participant *ball)
{
    return shows_after(picture) ? ball->after : ball->before;
}

static Camera frame(const Picture *picture, Rect bounds)
{
    const Collision *collision = picture->working->collision;
    double radius = 0;
    double speed = 0;
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        radius = fmax(radius, collision->balls[i].radius);
        speed = fmax(speed, vec2_length(get_velocity(picture, &collision->balls[i])));
    }
    return (Camera){.focus = vec2_mix(collision->balls[0].position,
                                      collision->balls[collision->ball_count - 1].position, 0.5),
                    .anchor = rect_centre(bounds),
                    .scale = LARGEST_RADIUS * bounds.height / radius,
                    .arrow_scale = LONGEST_ARROW * bounds.height / (speed > 0 ? speed : 1)};
}

/* The arrow lies outside the ball, on the side away from what it hits. */
static void add_ball(const FigureBuilder *builder, const Participant *ball, Vec2 inwards)
{
    const QuantityId mass = quantity_id(QUANTITY_MASS, ball->ball + 1, false);
    const Pen pen =
        pen_new(appearance_ball_colour(builder->appearance, ball->ball), 3, builder->appearance);
    const Spot centre = {.place = ball->position};
    const Vec2 velocity = get_velocity(builder->picture, ball);
    Stroke arrow = figure_velocity(builder, ball, QUANTITY_VELOCITY, shows_after(builder->picture),
                                   SAY_SYMBOL);
    const bool arriving = vec2_dot(velocity, inwards) > 0;
    const double side = arriving ? -1 : 1;
    const Spot near = {
        .place = vec2_along(ball->position, vec2_unit(velocity), 1.08 * side * ball->radius)};
    const Spot far = {near.place, .vector = vec2_scale(velocity, side)};
    arrow.from = arriving ? far : near;
    arrow.to = arriving ? near : far;
    arrow.note.share = 0.5;

    strokes_add(builder->strokes, arrow);
    strokes_add(builder->strokes, (Stroke){SHAPE_DOT, pen, .from = centre});
    strokes_add(builder->strokes, (Stroke){SHAPE_BALL, pen, centre, .radius = ball->radius,
                                           .note = figure_note(builder, mass, SAY_SYMBOL, 0)});
}

static void add_ray(const FigureBuilder *builder, Pen pen, Spot from, Vec2 direction, double ems,
                    const char *letter)
{
    Spot to = from;
    to.nudge = vec2_along(from.nudge, camera_flip(direction), ems * builder->appearance->text_size);
    const Note note = {.maths = letter != NULL ? maths_leaf(MATHS_VARIABLE, letter) : NULL,
                       .share = 1};
    strokes_add(builder->strokes, (Stroke){SHAPE_LINE, pen, from, to, .note = note});
}

static void add_angle(const FigureBuilder *builder, Vec2 normal)
{
    const Appearance *appearance = builder->appearance;
    const Spot centre = {.place = builder->collision->balls[0].position};
    Pen pen = pen_new(appearance->palette->ink, 1.2, appearance);
    strokes_add(builder->strokes, (Stroke){SHAPE_ANGLE,
                                           pen,
                                           {centre.place, .vector = vec2(1, 0)},
                                           {centre.place, .vector = normal},
                                           .radius = 1.3 * appearance->text_size,
                                           .note = {.maths = maths_leaf(MATHS_VARIABLE, "θ")}});
    pen.dash = DASH_SHORT;
    add_ray(builder, pen, centre, vec2(1, 0), 5, NULL);
    add_ray(builder, pen, centre, normal, 6.5, NULL);
}

void problem_figure_draw(cairo_t *cr, const Picture *picture, Rect bounds,
                         const Appearance *appearance)
{
    const Collision *collision = picture->working->collision;
    const Vec2 normal = collision->contacts[0].normal;
    Picture framed = *picture;
    framed.bounds = framed.clear = bounds;
    framed.camera = frame(picture, bounds);

    g_autoptr(Strokes) strokes = strokes_new(appearance);
    const FigureBuilder builder = {strokes, &framed, collision, appearance};
    if (normal.y != 0) {
        add_angle(&builder, normal);
    }
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        add_ball(&builder, &collision->balls[i], vec2_scale(normal, i == 0 ? 1 : -1));
    }
    const double em = appearance->text_size;
    const Spot corner = {
        .place = camera_to_table(&framed.camera, vec2(1.2 * em, bounds.height - 1.2 * em))};
    Pen pen = pen_new(appearance->palette->faint_ink, 1.2, appearance);
    pen.head = HEAD_OPEN;
    add_ray(&builder, pen, corner, vec2(1, 0), 1.8, "x");
    add_ray(&builder, pen, corner, vec2(0, 1), 1.8, "y");

    const LabelArea label_area = {.camera = framed.camera, .area = bounds};
    strokes_arrange(strokes, &label_area);
    strokes_label(strokes, &label_area);
    table_draw(cr, &framed, appearance);
    strokes_paint(cr, strokes, &framed.camera, 1, 0, NULL);
}
