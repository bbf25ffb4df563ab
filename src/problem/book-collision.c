#include "problem/book-collision.h"

#include "scene/limits.h"

bool book_collision_validate(const BookCollision *problem, GError **error)
{
    for (uint32_t i = 0; i < (problem->wall ? 1U : 2U); i++) {
        if (!limit_check(LIMIT_MASS, problem->mass[i], error) ||
            !limit_check_velocity(problem->velocity[i], error)) {
            return input_blame_ball(error, i);
        }
    }
    if (problem->backwards) {
        return limit_check_velocity(problem->first_after, error) || input_blame_ball(error, 0);
    }
    return limit_check(LIMIT_ANGLE, problem->normal, error) &&
           limit_check(LIMIT_RESTITUTION, problem->restitution, error);
}
