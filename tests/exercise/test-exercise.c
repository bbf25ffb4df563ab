/* Exercises are neat, true, varied, and the same in every release. */
#include "exercise/exercise.h"
#include "working/prose.h"

static char *dup_statement(ExerciseKinds kinds, guint32 seed, guint number)
{
    g_autoptr(GPtrArray) sheet = exercises_new(kinds, number, seed, DEFAULT_STYLE);
    g_autofree char *text = prose_to_text(((Exercise *)sheet->pdata[number - 1])->statement);
    return g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
}

/* The bounces are as version 0.1.0 printed them. */
static void test_sheet_numbers_are_kept(void)
{
    static const struct {
        ExerciseKinds kinds;
        guint32 seed;
        guint number;
        const char *words;
    } cases[] = {
        {EXERCISES_MIXED, 7, 1,
         "6 kg, moves to the right at 2 m/s. Ball 2, of mass 2 kg, is at rest"},
        {EXERCISES_MIXED, 7, 2, "(0, −5) m/s. Ball 2, of mass 2 kg, has velocity (−6, −2)"},
        {EXERCISES_MIXED, 7, 3, "5 m/s. Ball 2, of mass 1 kg, moves to the left at 7"},
        {EXERCISES_MIXED, 7, 4, "1 kg, has velocity (3, −7) m/s. It hits a smooth floor"},
        {EXERCISES_MIXED, 7, 40, "1 kg, has velocity (4, −6) m/s. It hits a smooth floor"},
        {1 << EXERCISE_WALL, 7, 2, "4 kg, has velocity (8, −1) m/s. It hits a smooth wall"},
        {1 << EXERCISE_WALL, 7, 40, "2 kg, has velocity (3, −5) m/s. It hits a smooth floor"},
        {1 << EXERCISE_RESTITUTION, 7, 4,
         "(3, −6) m/s. Ball 2, of mass 5 kg, has velocity (−8, 6)"},
        {1 << EXERCISE_RESTITUTION, 7, 40,
         "4 kg, moves to the right at 6 m/s. Ball 2, of mass 2 kg"},
        {EXERCISES_ALL & ~EXERCISES_MIXED, 4, 1, "15 t rolls to the right at 5 m/s"},
        {EXERCISES_ALL & ~EXERCISES_MIXED, 4, 16, "at 2 m/s, and meets ball 2, of mass 1 kg"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *statement = dup_statement(cases[i].kinds, cases[i].seed, cases[i].number);
        g_assert_nonnull(strstr(statement, cases[i].words));
    }
}

static void assert_exact(const Maths *maths)
{
    g_autofree char *text = maths_to_text(maths);
    g_assert_null(strstr(text, "≈"));
}

static void assert_neat(const Asked *asked)
{
    const double step = asked->fact == FACT_ENERGY_LOST ? 0.5
                        : asked->fact == FACT_IMPULSE   ? 0.01
                                                        : 0.1;
    g_assert_cmpfloat(fabs(remainder(asked->value.x, step)), <, 1e-9);
    g_assert_cmpfloat(fabs(remainder(asked->value.y, step)), <, 1e-9);
    assert_exact(asked->stated);
}

/* Some line of the key finds it. */
static void assert_worked(const Exercise *exercise, const Asked *asked)
{
    bool is_found = false;
    for (guint i = 0; i < exercise->steps->len; i++) {
        const GPtrArray *lines = g_array_index(exercise->steps, KeyStep, i).lines;
        for (guint j = 0; j < lines->len; j++) {
            const Line *line = lines->pdata[j];
            assert_exact(line->maths);
            is_found |= g_strcmp0(line->unit, asked->unit) == 0 &&
                        line->is_vector == asked->is_vector &&
                        fabs(line->value[0] - asked->value.x) < 1e-9 &&
                        (!line->is_vector || fabs(line->value[1] - asked->value.y) < 1e-9);
        }
    }
    g_assert_true(is_found);
}

static void test_neat_and_worked(void)
{
    for (guint32 seed = 0; seed < 5 * EXERCISE_KIND_COUNT; seed++) {
        g_autoptr(GPtrArray) sheet =
            exercises_new(1U << seed % EXERCISE_KIND_COUNT, 20, seed, DEFAULT_STYLE);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < sheet->len; i++) {
            const Exercise *exercise = sheet->pdata[i];
            GString *answer = g_string_new(NULL);
            g_assert_null(strchr(exercise->statement, '{'));
            g_assert_true(g_hash_table_add(seen, g_strdup(exercise->statement)));
            g_assert_cmpuint(exercise->asked_count, >, 0);
            for (const Asked *asked = exercise->asked;
                 asked < exercise->asked + exercise->asked_count; asked++) {
                assert_neat(asked);
                assert_worked(exercise, asked);
                g_string_append_printf(answer, "%s %.3f %.3f;", asked->name, asked->value.x,
                                       asked->value.y);
            }
            g_assert_true(g_hash_table_add(seen, g_string_free(answer, FALSE)) || i >= 8);
        }
    }
}

/* The solver has a note for what is odd, such as a bounce that gains energy. */
static void test_stories_could_happen(void)
{
    g_autoptr(GPtrArray) sheet =
        exercises_new(EXERCISES_ALL & ~EXERCISES_MIXED, 160, 1, DEFAULT_STYLE);
    for (guint i = 0; i < sheet->len; i++) {
        const Exercise *exercise = sheet->pdata[i];
        g_assert_cmpuint(exercise->solutions->len, ==, 1);
        const Solution *solution = exercise->solutions->pdata[0];
        g_assert_cmpuint(solution->notes->len, ==, 0);
        for (size_t j = 0; j < exercise->asked_count; j++) {
            assert_worked(exercise, &exercise->asked[j]);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exercise/sheet-numbers-are-kept", test_sheet_numbers_are_kept);
    g_test_add_func("/exercise/neat-and-worked", test_neat_and_worked);
    g_test_add_func("/exercise/stories-could-happen", test_stories_could_happen);
    return g_test_run();
}
