#include "problem/book-collision.h"

#include "scene/limits.h"
#include "steps/steps.h"

#define DRAWN_RADIUS 0.5

/* As in the engine: slower than this share of the larger speed is not closing. */
#define LEAST_CLOSING 1e-12

static uint32_t count_balls(const BookCollision *book)
{
    return book->wall ? 1 : 2;
}

bool book_collision_is_valid(const BookCollision *book)
{
    for (uint32_t i = 0; i < count_balls(book); i++) {
        if (!limit_check(LIMIT_MASS, book->mass[i], NULL) ||
            !limit_check_velocity(book->velocity[i], NULL)) {
            return false;
        }
    }
    return limit_check(LIMIT_ANGLE, book->normal, NULL) &&
           limit_check(LIMIT_RESTITUTION, book->restitution, NULL);
}

/* The heavier ball is drawn larger, but never so much that the other cannot be seen. */
Collision *collision_new_for_book(const BookCollision *book)
{
    const Vec2 normal = vec2_polar(1, book->normal);
    const double heaviest = fmax(book->mass[0], book->mass[count_balls(book) - 1]);
    Collision *collision = g_new(Collision, 1);
    *collision = (Collision){.contacts = g_new(Contact, 1),
                             .contact_count = 1,
                             .balls = g_new(Participant, 2),
                             .ball_count = count_balls(book)};
    *collision->contacts = (Contact){.b = 1,
                                     .wall = book->wall ? WALL_SLANTED : WALL_NONE,
                                     .normal = normal,
                                     .restitution = book->restitution};
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        const double radius = DRAWN_RADIUS * fmax(cbrt(book->mass[i] / heaviest), 0.5);
        collision->balls[i] = (Participant){
            .ball = i,
            .mass = book->mass[i],
            .radius = radius,
            .position = vec2_scale(normal, i == 0 ? -radius : radius),
            .before = book->velocity[i],
        };
    }
    return collision;
}

/* Along an axis the components are plain without a line of working. */
static void give_polar(WorkingBuilder *builder, Polar polar)
{
    if (polar.speed > 0 && fmod(polar.degrees, 90) != 0) {
        builder_give(builder, "V#", amount_given(amount_scalar(polar.speed, 0)));
        builder_give(builder, "φ#", amount_given(amount_scalar(fmod(polar.degrees, 360), 0)));
    }
}

Working *working_new_for_book(const BookCollision *book, BallNames *names, Style style)
{
    g_autoptr(Working) working = working_begin(collision_new_for_book(book), names,
                                               book->wall ? WORKING_WALL : WORKING_PAIR, 0, style);
    double fastest = 0;
    working->from_problem = true;
    working->heading = working_dup_heading(working->collision, names, 0, 1);
    FOR_EACH_BALL (working->builder) {
        const uint32_t ball = working->builder->scope.in_hand;
        give_polar(working->builder, book->polar[ball]);
        fastest = fmax(fastest, vec2_length(book->velocity[ball]));
    }
    steps_write_givens(working, fmod(book->normal, 360));
    if (!(builder_value(working->builder, "w") > LEAST_CLOSING * fastest)) {
        return NULL;
    }
    steps_write_solution(working);
    return g_steal_pointer(&working);
}
