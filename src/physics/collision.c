#include "physics/collision.h"

Collision *collision_copy(const Collision *collision)
{
    Collision *copy = g_memdup2(collision, sizeof *collision);
    copy->contacts = g_memdup2(collision->contacts, collision->contact_count * sizeof(Contact));
    copy->balls = g_memdup2(collision->balls, collision->ball_count * sizeof(Participant));
    copy->riders = g_memdup2(collision->riders, collision->rider_count * sizeof(Rider));
    return copy;
}

void collision_free(Collision *collision)
{
    g_free(collision->contacts);
    g_free(collision->balls);
    g_free(collision->riders);
    g_free(collision);
}

size_t collision_size_of_lists(const Collision *collision)
{
    return collision->contact_count * sizeof(Contact) +
           collision->ball_count * sizeof(Participant) + collision->rider_count * sizeof(Rider);
}

void collision_boost(Collision *collision, Vec2 frame_velocity)
{
    const Vec2 change = vec2_scale(frame_velocity, -1);
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        Participant *ball = &collision->balls[i];
        ball->before = velocity_changed(ball->before, change);
        ball->after = velocity_changed(ball->after, change);
    }
}

bool collision_joins_balls(const Collision *collision)
{
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        if (collision->contacts[i].wall == WALL_NONE) {
            return true;
        }
    }
    return false;
}

bool collision_has_wall(const Collision *collision)
{
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        if (collision->contacts[i].wall != WALL_NONE) {
            return true;
        }
    }
    return false;
}

const Rider *collision_find_rider(const Collision *collision, uint32_t ball)
{
    const Rider *first = collision->riders;
    for (uint32_t count = collision->rider_count; count > 1; count -= count / 2) {
        first += first[count / 2].ball <= ball ? count / 2 : 0;
    }
    return collision->rider_count > 0 && first->ball == ball ? first : NULL;
}

const Participant *collision_find(const Collision *collision, uint32_t ball)
{
    const Rider *rider = collision_find_rider(collision, ball);
    ball = rider != NULL ? rider->carrier : ball;
    const Participant *first = collision->balls;
    for (uint32_t count = collision->ball_count; count > 1; count -= count / 2) {
        first += first[count / 2].ball <= ball ? count / 2 : 0;
    }
    return collision->ball_count > 0 && first->ball == ball ? first : NULL;
}

uint32_t collision_count_members(const Collision *collision, uint32_t ball)
{
    uint32_t count = 1;
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        count += collision->riders[i].carrier == ball;
    }
    return count;
}

Vec2 collision_contact_point(const Collision *collision, const Contact *contact)
{
    const Rider *rider = collision_find_rider(collision, contact->a);
    if (rider != NULL) {
        return vec2_along(rider->position, contact->normal, rider->radius);
    }
    const Participant *ball = collision_find(collision, contact->a);
    return vec2_along(ball->position, contact->normal, ball->radius);
}
