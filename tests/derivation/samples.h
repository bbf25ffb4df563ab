/* Collisions to test with, and ways to look into a working. */
#pragma once

#include "derivation/plain-working.h"
#include "export/text/transcript.h"
#include "player/page/pages.h"
#include "problem/book-collision.h"

#include <string.h>

static inline Style style_of(Method method)
{
    return (Style){.method = method, .digits = DEFAULT_DIGITS};
}

/* The balls touch, wherever they are put. Their velocities after are left for the working. */
static inline Collision *collision_of_problem(BookCollision problem, Vec2 position)
{
    const Vec2 normal = vec2_polar(1, problem.normal);
    Contact contact = {.b = 1,
                       .wall = problem.wall ? WALL_RIGHT : WALL_NONE,
                       .normal = normal,
                       .restitution = problem.restitution};
    Participant balls[] = {
        {0, problem.mass[0], 0.3, position, problem.velocity[0], {0, 0}},
        {1, problem.mass[1], 0.2, vec2_along(position, normal, 0.5), problem.velocity[1], {0, 0}},
    };
    return collision_copy(&(Collision){.contacts = &contact,
                                       .contact_count = 1,
                                       .balls = balls,
                                       .ball_count = problem.wall ? 1 : 2});
}

static inline BookCollision opening_problem(void)
{
    return (BookCollision){.mass = {3, 1},
                           .velocity = {{2.5, 0}, {-0.5, -1}},
                           .normal = vec2_degrees(vec2(4, 3)),
                           .restitution = 1};
}

static inline Working *scene_working(BookCollision problem, Style style)
{
    g_autoptr(Collision) collision = collision_of_problem(problem, vec2(2.5, 1.8));
    return working_new(collision, 1, 1, style);
}

static inline double draw_power(GRand *random, double least, double most)
{
    return pow(10, g_rand_double_range(random, least, most));
}

/* A closing pair or wall, often of a special form, with masses up to `decades` from 1 kg. */
static inline BookCollision draw_problem(GRand *random, double decades)
{
    const int form = g_rand_int_range(random, 0, 24);
    const double speed = draw_power(random, -decades / 4, decades / 4);
    BookCollision problem = {.wall = form % 6 == 5,
                             .normal = g_rand_double_range(random, -180, 180)};
    problem.restitution = form % 4 == 0 ? g_rand_double(random) : form % 11 != 1;
    if (g_rand_int_range(random, 0, 4) == 0) {
        problem.normal = 90 * g_rand_int_range(random, -1, 3) +
                         g_rand_boolean(random) * draw_power(random, -9, 0);
    }
    for (int i = 0; i < (problem.wall ? 1 : 2); i++) {
        problem.mass[i] =
            i == 1 && form % 5 == 2 ? problem.mass[0] : draw_power(random, -decades, decades);
        const double heading = form % 7 == 3 ? problem.normal : g_rand_double_range(random, 0, 360);
        const double size = speed * g_rand_double_range(random, 0.1, 1);
        problem.velocity[i] = vec2_polar(!problem.wall && form % 8 == 6 + i ? 0 : size, heading);
    }
    if (vec2_dot(vec2_sub(problem.velocity[0], problem.velocity[1]),
                 vec2_polar(1, problem.normal)) < 0) {
        problem.normal += 180;
    }
    return problem;
}

static inline void assert_near(Vec2 got, Vec2 want, double room)
{
    g_assert_cmpfloat(vec2_distance(got, want), <=, room);
}

static inline void assert_holds(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL) {
        g_error("No “%s” in:\n%s", part, text);
    }
}

static inline char *transcript_of(const Working *working, const Scene *scene, const char *title,
                                  TranscriptFormat format)
{
    g_autoptr(GPtrArray) pages = pages_new();
    pages_add_working(pages, (Picture){.working = working}, scene, title);
    return transcript_of_pages(pages, format);
}

static inline void assert_says(const Working *working, const char *part)
{
    g_autofree char *text = transcript_of(working, NULL, NULL, TRANSCRIPT_TEXT);
    assert_holds(text, part);
}

static inline void assert_reads(const Maths *maths, const char *want)
{
    g_assert_nonnull(maths);
    g_autofree char *text = maths_to_text(maths);
    g_assert_cmpstr(text, ==, want);
}
