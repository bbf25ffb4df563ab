#include "draw/sample.h"

#include "derivation/plain-working.h"
#include "draw/picture/picture-draw.h"
#include "problem/book-collision.h"

enum { MAX_BALLS = 8 };

typedef struct {
    const char *name;
    double restitution;
    Ball balls[MAX_BALLS]; /* on a table 6 m by 4 m */
    EngineKind engine;
    Law law;               /* of the first collision */
    BookCollision problem; /* when there are no balls */
} Recipe;

static const Recipe RECIPES[] = {
    {"opening", 1, .balls = {{3, 0.3, {1, 1.8}, {2.5, 0}}, {1, 0.2, {3.2, 2.7}, {-0.5, -1}}}},
    {"head-on", 1, .balls = {{2, 0.3, {2, 2}, {2, 0}}, {1, 0.25, {4, 2}, {-1, 0}}}},
    {"overtaking", 1, .balls = {{1, 0.25, {1, 2}, {3, 0}}, {2, 0.3, {2, 2}, {1, 0}}}},
    {"slowed", 1, .balls = {{2, 0.25, {1.5, 2}, {3, 0}}, {1, 0.25, {3.2, 2}, {0, 0}}}},
    {"at-rest", 1, .balls = {{1, 0.25, {1, 1.8}, {2.5, 0}}, {1, 0.25, {2.9, 2.1}, {0, 0}}}},
    {"inelastic", 0, .balls = {{3, 0.3, {1, 1.8}, {2.5, 0}}, {1, 0.2, {3.2, 2.7}, {-0.5, -1}}}},
    {"vertical", 0.8, .balls = {{1, 0.25, {2, 1}, {1, 1}}, {2, 0.25, {3.5, 3}, {-0.5, -0.5}}}},
    {"five-digit", 0.73,
     .balls = {{12345, 0.31, {1, 1.8}, {23456, 1234}}, {67891, 0.23, {3.2, 2.7}, {-5432, -9876}}}},
    {"twenty-times", 1, .balls = {{400, 1, {3, 2}, {0.2, 0}}, {1, 0.05, {5, 3}, {-2, -0.6}}}},
    {"thousand-times", 1, .balls = {{1, 0.001, {0.5, 2.6}, {3, 0}}, {1e6, 1, {3, 2}, {0, 0}}}},
    {"in-a-corner", 1,
     .balls = {{1, 0.2, {0.22, 0.21}, {0, 0}}, {2, 0.25, {1.5, 0.9}, {-2, -0.9}}}},
    {"graze", 1, .balls = {{1, 0.25, {1, 2}, {2, 0}}, {1, 0.25, {3, 2.495}, {-1, 0}}}},
    {"eight", 1,
     .balls = {{1, 0.3, {2, 2}, {1.3, 0.2}},
               {1, 0.3, {2.9, 2.3}, {-0.7, -0.4}},
               {1, 0.3, {1.75, 2.58}, {0, 0.3}},
               {1, 0.3, {2.85, 1.62}, {0.5, -0.2}},
               {1, 0.3, {2.3, 1.2}, {0.1, -0.3}},
               {1, 0.3, {2.4, 3}, {0.2, 0.4}},
               {1, 0.3, {4, 2.8}, {1, 0}},
               {1, 0.3, {1, 1.2}, {-0.4, 0.1}}}},
    {"wall", 0.8, .balls = {{2, 0.3, {5, 2}, {2, 1.5}}}},
    {"two-walls", 1, .balls = {{2, 0.3, {1.3, 0.8}, {-2, -1}}}},
    {"one-hits-two", 1,
     .balls = {{1, 0.25, {1, 2}, {2, 0}},
               {1, 0.25, {3, 2.3}, {0, 0}},
               {1, 0.25, {3, 1.7}, {0, 0}}}},
    {"cradle", 1,
     .balls = {{1, 0.2, {1, 2}, {2, 0}},
               {1, 0.2, {2.6, 2}, {0, 0}},
               {1, 0.2, {3, 2}, {0, 0}},
               {1, 0.2, {3.4, 2}, {0, 0}}}},
    {"nearly-head-on", 1, .balls = {{2, 0.3, {2, 2}, {2, 0.05}}, {1, 0.25, {4, 2}, {-1, 0}}}},
    {"swap", 1, .balls = {{1, 0.3, {2, 2}, {2, 0}}, {1, 0.3, {4, 2}, {-1, 0}}}},
    {"surrounded", 1,
     .balls = {{2, 0.3, {3, 2}, {0, 0}},
               {1, 0.2, {4, 2}, {-1, 0}},
               {1, 0.2, {3.6, 2.8}, {-0.6, -0.8}},
               {2, 0.2, {2.2, 2.6}, {0.8, -0.6}},
               {1, 0.2, {2.2, 1.4}, {0.8, 0.6}},
               {3, 0.2, {3.28, 1.04}, {-0.28, 0.96}}}},
    {"book", 1, .balls = {{3, 0.4, {2, 2}, {3, 0}}, {2, 0.33, {4, 2}, {-2, 0}}}},
    {"falling", 0.7, .balls = {{0.057, 0.05, {2, 3}, {0, -4.43}}, {0.62, 0.2, {2, 1}, {0, 4.43}}}},
    {"slanted", 1, .balls = {{1, 0.3, {1, 1}, {4, 3}}, {2, 0.3, {3, 2.5}, {0, 0}}}},
    {"square-on", 0.8, .balls = {{2, 0.3, {2, 2}, {-2, 0}}}},
    {"bullet", .law = LAW_STICK,
     .balls = {{0.01, 0.02, {1, 2}, {199, 0}}, {2, 0.3, {3, 2}, {0, 0}}}},
    {"junction", .law = LAW_STICK,
     .balls = {{1500, 0.4, {1, 2.5}, {2.5, 0}}, {2500, 0.4, {3.3, 0.5}, {0, 2}}}},
    {"skaters", .law = LAW_EXPLODE,
     .balls = {{60, 0.3, {2, 2}, {1, 0}}, {40, 0.25, {3, 2}, {0, 0}}}},
    {"shell", .law = LAW_EXPLODE,
     .balls = {{60, 0.3, {1, 1.7}, {2, 0}}, {40, 0.25, {3, 2}, {0, 0}}}},
    {"lorry",
     .problem = {{15000, 1200}, {{16.67, 0}, {-25, 0}}, .normal = -15.24, .restitution = 0.277}},
    {"overlap", 1, .engine = ENGINE_OVERLAP,
     .balls = {{3, 0.3, {1.06, 1.8}, {4.5, 0}}, {1, 0.2, {3.2, 2.4}, {-0.5, -1}}}},
    {"slanted-wall",
     .problem = {{0.15}, {{12, 0}}, .wall = true, .normal = 35, .restitution = 0.6}},
    {"alpha", .problem = {{6.68e-27, 3.27e-25}, {{1.5e7, 0}}, .normal = 25, .restitution = 1}},
};

size_t sample_count(void)
{
    return G_N_ELEMENTS(RECIPES);
}

static Sample *follow(const Recipe *recipe, Style style)
{
    Sample *sample = g_new0(Sample, 1);
    World *world = &sample->world;
    sample->name = recipe->name;
    *world = (World){.table = {6, 4, .walls = true},
                     .restitution = recipe->restitution,
                     .wall_restitution = recipe->restitution,
                     .balls = g_memdup2(recipe->balls, sizeof recipe->balls)};
    while (world->ball_count < MAX_BALLS && world->balls[world->ball_count].mass > 0) {
        world->ball_count++;
    }
    if (world->ball_count == 0) {
        sample->working = working_new_for_book(&recipe->problem, NULL, style);
        return sample;
    }
    g_autoptr(Engine) engine = engine_new(world, (EngineOptions){recipe->engine, DEFAULT_FPS});
    const EngineStatus status = engine_advance(engine, 100);
    g_assert_cmpint(status, ==, ENGINE_COLLIDED);
    g_autoptr(Collision) collision = collision_copy(engine_get_collision(engine));
    collision->contacts->law = recipe->law;
    if (recipe->law == LAW_EXPLODE) {
        collision->contacts->energy = 300;
        collision->balls[1].before = collision->balls[0].before;
    }
    sample->working = working_new(collision, 1, 1, style);
    for (uint32_t i = 0; i < world->ball_count; i++) {
        world->balls[i] = engine_get_ball(engine, i);
    }
    return sample;
}

Sample *sample_new(size_t index, Style style)
{
    return follow(&RECIPES[index], style);
}

Sample *sample_new_named(const char *name, Style style)
{
    size_t index = 0;
    while (index + 1 < sample_count() && !g_str_equal(RECIPES[index].name, name)) {
        index++;
    }
    g_assert_cmpstr(RECIPES[index].name, ==, name);
    return sample_new(index, style);
}

Sample *sample_new_random(GRand *random, Style style)
{
    Recipe recipe = {"random", .restitution = g_rand_boolean(random) ? 1 : g_rand_double(random)};
    const double speed = pow(10, g_rand_double_range(random, -1, 6));
    const Vec2 normal = vec2_polar(1, g_rand_double_range(random, 0, 360));
    for (int i = 0; i < 2; i++) {
        const double radius = 0.5 * pow(10, -g_rand_double(random));
        recipe.balls[i] =
            (Ball){.mass = pow(10, g_rand_double_range(random, -2, 2)),
                   .radius = radius,
                   .position = vec2_along(vec2(3, 2), normal, i == 0 ? -radius : radius),
                   .velocity = vec2_polar(speed * g_rand_double(random),
                                          g_rand_double_range(random, 0, 360))};
    }
    const Vec2 first = recipe.balls[0].velocity;
    if (vec2_dot(vec2_sub(first, recipe.balls[1].velocity), normal) < 0) {
        recipe.balls[0].velocity = recipe.balls[1].velocity;
        recipe.balls[1].velocity = first;
    }
    return follow(&recipe, style);
}

void sample_free(Sample *sample)
{
    world_clear(&sample->world);
    working_free(sample->working);
    g_free(sample);
}

/* The step with that figure or, where the working has none, the one before. */
static size_t find_figure(const Working *working, StepId figure)
{
    size_t index = 0;
    while (working != NULL && index + 1 < working->step_count &&
           working->steps[index + 1].figure <= figure) {
        index++;
    }
    return index;
}

Picture sample_get_picture(const Sample *sample, StepId step, Vec2 size,
                           const Appearance *appearance)
{
    const Rect area = {0, 0, size.x, size.y};
    return (Picture){
        .bounds = area,
        .clear = area,
        .camera = picture_frame_working(sample->working, area, appearance),
        .show = DEFAULT_DISPLAY.show,
        .style = sample->working->style,
        .table = sample->working->from_problem ? NULL : &sample->world.table,
        .snapshot = {.balls = sample->world.balls, .ball_count = sample->world.ball_count},
        .working = sample->working,
        .step = find_figure(sample->working, step),
        .phase = 1};
}

Picture sample_get_moving_picture(const World *world, Vec2 size)
{
    const Rect area = {0, 0, size.x, size.y};
    return (Picture){.bounds = area,
                     .clear = area,
                     .camera = camera_fit_world(world, area),
                     .style = DEFAULT_STYLE,
                     .table = &world->table,
                     .snapshot = {.balls = world->balls, .ball_count = world->ball_count}};
}

Appearance sample_get_appearance(double text_size)
{
    return (Appearance){.palette = palette_get(false, false), .text_size = text_size};
}

cairo_surface_t *sample_render(const Picture *picture, const Appearance *appearance,
                               Hotspots *hotspots)
{
    const Vec2 size = rect_far_corner(picture->bounds);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    cairo_t *cr = cairo_create(image);
    picture_draw(cr, picture, appearance, hotspots);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

Colour sample_get_pixel(cairo_surface_t *image, Vec2 point)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    const uint32_t pixel =
        pixels[(int)point.y * cairo_image_surface_get_width(image) + (int)point.x];
    return (Colour){(pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                    (pixel & 0xff) / 255.0};
}

bool sample_images_match(cairo_surface_t *a, cairo_surface_t *b)
{
    const size_t size =
        (size_t)cairo_image_surface_get_stride(a) * (size_t)cairo_image_surface_get_height(a);
    return memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b), size) == 0;
}
