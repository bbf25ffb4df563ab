#include "physics/collision.h"

Collision *collision_copy(const Collision *collision)
{
    Collision *copy = g_memdup2(collision, sizeof *collision);
    copy->contacts = g_memdup2(collision->contacts, collision->contact_count * sizeof(Contact));
    copy->balls = g_memdup2(collision->balls, collision->ball_count * sizeof(Participant));
    return copy;
}

void collision_free(Collision *collision)
{
    g_free(collision->contacts);
    g_free(collision->balls);
    g_free(collision);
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

const Participant *collision_find(const Collision *collision, uint32_t ball)
{
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        if (collision->balls[i].ball == ball) {
            return &collision->balls[i];
        }
    }
    return NULL;
}
