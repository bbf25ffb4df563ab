#include "exercise/exercise.h"

#include "exercise/exercise-bounce.h"
#include "exercise/exercise-key.h"
#include "exercise/exercise-story.h"

#include <glib/gi18n.h>

const char *exercise_kind_get_label(ExerciseKind kind)
{
    static const char *const labels[EXERCISE_KIND_COUNT] = {
        NC_("problems", "Head-on"),           NC_("problems", "Oblique"),
        NC_("problems", "With restitution"),  NC_("problems", "Wall"),
        NC_("problems", "Sticking"),          NC_("problems", "Recoil"),
        NC_("problems", "Force and impulse"), NC_("problems", "Find the mass"),
    };
    return g_dpgettext2(NULL, "problems", labels[kind]);
}

const char *exercise_kinds_get_label(ExerciseKinds kinds)
{
    for (ExerciseKind kind = 0; kind < EXERCISE_KIND_COUNT; kind++) {
        if (kinds == 1U << kind) {
            return exercise_kind_get_label(kind);
        }
    }
    return kinds == EXERCISES_MIXED ? C_("problems", "Mixed")
           : kinds == EXERCISES_ALL ? C_("problems", "All kinds")
                                    : NULL;
}

static void exercise_free(Exercise *exercise)
{
    for (size_t i = 0; i < exercise->asked_count; i++) {
        g_free(exercise->asked[i].name);
        maths_free(exercise->asked[i].symbol);
        maths_free(exercise->asked[i].stated);
    }
    g_array_unref(exercise->steps);
    g_clear_pointer(&exercise->working, working_free);
    g_clear_pointer(&exercise->solutions, g_ptr_array_unref);
    g_free(exercise->statement);
    g_free(exercise->answer);
    g_free(exercise);
}

GPtrArray *exercises_new(ExerciseKinds kinds, guint count, guint32 seed, Style style)
{
    g_return_val_if_fail(kinds & EXERCISES_ALL, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *exercises = g_ptr_array_new_with_free_func((GDestroyNotify)exercise_free);
    for (guint i = 0; exercises->len < count; i++) {
        const ExerciseKind kind = i % EXERCISE_KIND_COUNT;
        const guint turn = i / EXERCISE_KIND_COUNT;
        if (!(kinds & 1U << kind)) {
            continue;
        }
        Exercise *exercise = g_new(Exercise, 1);
        *exercise = (Exercise){.kind = kind, .style = style};
        if (EXERCISES_MIXED & 1U << kind) {
            exercise_draw_bounce(exercise, random, turn, used);
        } else {
            exercise_draw_story(exercise, random, seed + turn, used);
        }
        exercise->steps = exercise_new_key(exercise);
        g_ptr_array_add(exercises, exercise);
    }
    return exercises;
}
