/* The places of a walk through one working, or through two side by side. */
#include "player/state/state.h"

typedef struct {
    const Step *step;
    size_t index[2]; /* in each side's working */
} WalkPlace;

static const Working *get_working(const PlayerState *at, size_t side)
{
    if (side == 0 && at->mode == MODE_TRIAL) {
        return at->trials->working;
    }
    if (side == 0 && at->mode == MODE_SOLUTION) {
        return state_get_answer(at);
    }
    return side >= at->run_count ? NULL : side == 0 ? state_get_actual(at) : at->runs[1]->working;
}

static size_t count_role(const Working *working, StepRole role)
{
    size_t count = 0;
    for (size_t i = 0; working != NULL && i < working->step_count; i++) {
        count += working->steps[i].role == role;
    }
    return count;
}

/* The sides finish each role together. Returns how many places there are. */
static size_t list_places(const PlayerState *at, WalkPlace places[2 * MOST_STEPS])
{
    const Working *workings[2] = {get_working(at, 0), get_working(at, 1)};
    size_t count = 0, passed[2] = {0, 0};
    const StepRole last = at->mode == MODE_SOLUTION && !at->shows_more ? ROLE_ANSWER : ROLE_CHECK;
    for (StepRole role = ROLE_GIVEN; role <= last; role++) {
        const size_t own[2] = {count_role(workings[0], role), count_role(workings[1], role)};
        for (size_t left = MAX(own[0], own[1]); left > 0; left--) {
            WalkPlace *place = &places[count++];
            for (size_t side = 2; side-- > 0;) {
                if (own[side] >= left) {
                    place->step = &workings[side]->steps[passed[side]++];
                }
                place->index[side] = MAX(passed[side], 1) - 1;
            }
        }
    }
    return count;
}

static WalkPlace get_place(const PlayerState *at, size_t place)
{
    WalkPlace places[2 * MOST_STEPS];
    const size_t count = list_places(at, places);
    return count > 0 ? places[MIN(place, count - 1)] : (WalkPlace){0};
}

size_t state_count_steps(const PlayerState *at)
{
    WalkPlace places[2 * MOST_STEPS];
    return list_places(at, places);
}

size_t state_get_index(const PlayerState *at, size_t side, size_t place)
{
    return get_place(at, place).index[side];
}

const Step *state_get_step(const PlayerState *at, size_t place)
{
    return get_place(at, place).step;
}

StepRole state_get_role(const PlayerState *at)
{
    const Step *step = state_get_step(at, at->step);
    return step != NULL ? step->role : ROLE_GIVEN;
}

size_t state_find_place(const PlayerState *at, StepRole role)
{
    WalkPlace places[2 * MOST_STEPS];
    size_t count = list_places(at, places);
    while (count > 1 && places[count - 1].step->role > role) {
        count--;
    }
    return MAX(count, 1) - 1;
}
