#include "exercise/exercise-key.h"

#include <glib/gi18n.h>

static bool asks_for(const Exercise *exercise, FactId id)
{
    return exercise->asked[exercise->asked_count - 1].fact == id;
}

/* The check of a working is also where it finds the impulse and the energy lost. */
static bool is_needed_in_check(const Exercise *exercise, QuantityKind kind)
{
    switch (kind) {
    case QUANTITY_MOMENTUM:
        return exercise->working->by_momentum || asks_for(exercise, FACT_IMPULSE);
    case QUANTITY_IMPULSE:
        return asks_for(exercise, FACT_IMPULSE);
    case QUANTITY_ENERGY:
    case QUANTITY_ENERGY_LOST:
        return asks_for(exercise, FACT_ENERGY_LOST);
    default:
        return false;
    }
}

static bool is_needed(const Exercise *exercise, const Step *step, const Line *line)
{
    if (exercise->working == NULL) {
        return !g_str_equal(step->name, "more");
    }
    const bool by_momentum = exercise->working->by_momentum;
    switch (step->role) {
    case ROLE_GIVEN:
        return by_momentum && line->subject.kind != QUANTITY_MOMENTUM;
    case ROLE_ANSWER:
        return by_momentum || line->is_vector;
    case ROLE_CHECK:
        return is_needed_in_check(exercise, line->subject.kind);
    default:
        return true;
    }
}

static const char *get_title(const Exercise *exercise, const Step *step)
{
    if (exercise->working == NULL || step->role != ROLE_CHECK) {
        return step->title;
    }
    const bool asks_for_loss = asks_for(exercise, FACT_ENERGY_LOST);
    if (exercise->working->by_momentum) {
        return asks_for_loss ? step->title : _("Check the momentum");
    }
    return asks_for_loss ? _("Find the kinetic energy lost") : _("Find the impulse");
}

static void add_step(GArray *key, const Exercise *exercise, const Step *step)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < step->sections->len; i++) {
        const Section *section = g_ptr_array_index(step->sections, i);
        for (guint j = 0; !section->repeats && j < section->lines->len; j++) {
            Line *line = g_ptr_array_index(section->lines, j);
            if (is_needed(exercise, step, line)) {
                g_ptr_array_add(lines, line);
            }
        }
    }
    if (lines->len > 0) {
        const KeyStep kept = {get_title(exercise, step), g_steal_pointer(&lines)};
        g_array_append_val(key, kept);
    }
}

static void key_step_clear(void *step)
{
    g_ptr_array_unref(((KeyStep *)step)->lines);
}

GArray *exercise_new_key(const Exercise *exercise)
{
    const Working *working = exercise->working;
    const Solution *solution = working == NULL ? g_ptr_array_index(exercise->solutions, 0) : NULL;
    const Step *steps = working != NULL ? working->steps : solution->steps;
    const size_t count = working != NULL ? working->step_count : solution->step_count;
    GArray *key = g_array_new(FALSE, FALSE, sizeof(KeyStep));
    g_array_set_clear_func(key, key_step_clear);
    for (size_t i = 0; i < count; i++) {
        add_step(key, exercise, &steps[i]);
    }
    return key;
}
