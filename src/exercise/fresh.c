/* Givens are drawn until the answer is neat. That takes many tries, so a story is solved once in
 * letters, each try is put into those formulas, and only one that is kept is solved in numbers. */
#include "exercise/fresh.h"

#include "base/error.h"
#include "exercise/stories.h"
#include "formula/digits/digits.h"
#include "problem/stages.h"

#include <glib/gi18n.h>

enum { TRIES_FOR_A_NEW_ONE = 20, MOST_DRAWS = 200000, MOST_REFUSALS = 40 };

const char *const EXERCISE_KIND_NAMES[] = {
    "head-on", "oblique",    "restitution", "wall",  "sticking", "recoil", "force",
    "mass",    "two-stages", "letters",     "mixed", "all",      NULL};

struct Fresh {
    ExerciseKinds kinds;
    guint32 seed;
    Style style;
    GRand *random;
    guint place;          /* in the round of all kinds */
    GHashTable *used;     /* the statements and answers so far */
    GHashTable *formulas; /* each story's answers in letters */
};

/* A value for each part of each given, in the given's unit. */
typedef struct {
    double of[MOST_GIVENS][2];
} Numbers;

const char *exercise_kind_get_label(ExerciseKind kind)
{
    static const char *const labels[EXERCISE_KIND_COUNT] = {
        NC_("problems", "Head-on"),           NC_("problems", "Oblique"),
        NC_("problems", "With restitution"),  NC_("problems", "Wall"),
        NC_("problems", "Sticking"),          NC_("problems", "Recoil"),
        NC_("problems", "Force and impulse"), NC_("problems", "Find the mass"),
        NC_("problems", "Two stages"),        NC_("problems", "In letters"),
    };
    return g_dpgettext2(NULL, "problems", labels[kind]);
}

Fresh *fresh_new(ExerciseKinds kinds, guint32 seed, Style style)
{
    Fresh *fresh = g_new(Fresh, 1);
    *fresh = (Fresh){
        kinds,
        seed,
        style,
        .random = g_rand_new_with_seed(seed),
        .used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .formulas = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    return fresh;
}

void fresh_free(Fresh *fresh)
{
    g_rand_free(fresh->random);
    g_hash_table_unref(fresh->used);
    g_hash_table_unref(fresh->formulas);
    g_free(fresh);
}

static size_t count_givens(const Story *story)
{
    size_t count = 0;
    while (count < MOST_GIVENS && story->givens[count].id.kind != QUANTITY_NONE) {
        count++;
    }
    return count;
}

static int count_parts(const StoryGiven *given)
{
    return given->text != NULL ? 0 : given->part[1].step > 0 ? 2 : 1;
}

static LetterValue name_part(size_t given, int part, double value)
{
    LetterValue letter = {.value = fabs(value)};
    g_snprintf(letter.name, LETTER_SIZE, "%c_%zu", 'a' + part, given);
    return letter;
}

/* With no numbers, a part that can vary is a letter, in SI units. */
static char *dup_cell(const Story *story, size_t index, const Numbers *numbers)
{
    const StoryGiven *given = &story->givens[index];
    const int parts = count_parts(given);
    GString *cell = g_string_new(parts == 0 ? given->text : parts == 2 ? "(" : "");
    for (int part = 0; part < parts; part++) {
        const StoryRange *range = &given->part[part];
        const double value = numbers != NULL ? numbers->of[index][part] : range->least;
        const LetterValue letter = name_part(index, part, 0);
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(number, sizeof number, "%g", fabs(value));
        const bool is_letter = numbers == NULL && range->least < range->most;
        const bool is_implied = story->kind == EXERCISE_LETTERS && fabs(value) == 1;
        g_string_append_printf(cell, "%s%s%s", part > 0 ? "; " : "", value < 0 ? "-" : "",
                               is_letter    ? letter.name
                               : is_implied ? ""
                                            : number);
    }
    g_string_append(cell, parts == 2 ? ")" : "");
    if (numbers != NULL && parts > 0) {
        g_string_append_printf(cell, "%s%s", story->kind == EXERCISE_LETTERS ? "" : " ",
                               given->unit);
    }
    return g_string_free(cell, FALSE);
}

static Problem *new_problem(const Story *story, const Numbers *numbers)
{
    Problem *problem = problem_new(0);
    for (const Stage *stage = story->stages;
         stage < story->stages + MOST_STORY_STAGES && stage->body_count > 0; stage++) {
        problem->body_count = MAX(problem->body_count, stage->bodies[stage->body_count - 1] + 1);
        problem_add_stage(problem, *stage);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(story->names) && story->names[i] != NULL; i++) {
        problem->names[i] = g_strdup(g_dpgettext2(NULL, "body", story->names[i]));
    }
    for (size_t i = 0; i < count_givens(story); i++) {
        g_autofree char *cell = dup_cell(story, i, numbers);
        problem_set_fact(problem, story->givens[i].id, cell, COMMA_IF_CLEAR);
    }
    for (size_t i = 0; i < MOST_SOUGHT && story->sought[i].id.kind != QUANTITY_NONE; i++) {
        problem_set_fact(problem, story->sought[i].id, "?", COMMA_IF_CLEAR);
    }
    if (story->find != NULL) {
        g_ptr_array_add(problem->find, g_strdup(story->find));
    }
    return problem;
}

static char *dup_amount(const Story *story, const StoryGiven *given, const double *values,
                        Style style)
{
    style.digits = TYPED_DIGITS;
    g_autofree char *number = count_parts(given) == 2
                                  ? digits_pair_to_text(values[0], values[1], style)
                                  : digits_to_text(fabs(values[0]), style);
    if (story->kind == EXERCISE_LETTERS) {
        return g_strdup_printf("%s<i>%s</i>", fabs(values[0]) == 1 ? "" : number, given->unit);
    }
    return g_strconcat(number, *given->unit != '\0' ? "\u00a0" : "", given->unit, NULL);
}

static char *dup_statement(const Story *story, const Numbers *numbers, Style style)
{
    GString *statement = g_string_new(_(story->statement));
    for (size_t i = 0; i < count_givens(story); i++) {
        const StoryGiven *given = &story->givens[i];
        if (given->key != NULL) {
            g_autofree char *key = g_strdup_printf("{%s}", given->key);
            g_autofree char *amount = dup_amount(story, given, numbers->of[i], style);
            g_string_replace(statement, key, amount, 0);
        }
    }
    return g_string_free(statement, FALSE);
}

/* Fills in both, and returns how many letters there are. */
static size_t draw(GRand *random, const Story *story, Numbers *numbers, LetterValue *letters)
{
    size_t count = 0;
    for (size_t i = 0; i < count_givens(story); i++) {
        const StoryGiven *given = &story->givens[i];
        for (int part = 0; part < count_parts(given); part++) {
            const StoryRange range = given->part[part];
            const int steps = (int)lround((range.most - range.least) / range.step);
            const double value = range.least + range.step * g_rand_int_range(random, 0, steps + 1);
            const double size = g_str_equal(given->unit, "t") ? 1000
                                : g_str_equal(given->unit, "g") || g_str_equal(given->unit, "ms")
                                    ? 0.001
                                    : 1;
            numbers->of[i][part] = round(value * 1000) / 1000;
            letters[count++] = name_part(i, part, numbers->of[i][part] * size);
        }
    }
    return count;
}

static Vec2 evaluate(const Finding *finding, const LetterValue *letters, size_t count)
{
    return vec2(formula_evaluate_at(finding->part[0], letters, count),
                finding->part[1] != NULL ? formula_evaluate_at(finding->part[1], letters, count)
                                         : 0);
}

static bool is_among(double value, StoryRange range)
{
    return value > range.least - 1e-9 && value < range.most + 1e-9 &&
           fabs(remainder(value, range.step)) < 1e-9 * MAX(1, fabs(value));
}

/* Whether all that is sought is neat, the story happens, and no bounce gains energy. */
static bool is_fit(const Story *story, const Findings *findings, const LetterValue *letters,
                   size_t count)
{
    for (size_t i = 0; i < MOST_SOUGHT && story->sought[i].id.kind != QUANTITY_NONE; i++) {
        const StoryAnswer *sought = &story->sought[i];
        const Finding *finding = findings_get(findings, sought->id);
        const Vec2 value = finding != NULL ? evaluate(finding, letters, count) : vec2(0, 0);
        const bool is_signed = sought->id.kind == QUANTITY_VELOCITY;
        if (vec2_length(value) < 1e-9 ||
            !is_among(is_signed ? value.x : vec2_length(value), sought->values) ||
            (is_signed && value.y != 0 && !is_among(value.y, sought->values))) {
            return false;
        }
    }
    for (guint i = 0; i < findings->provisos->len; i++) {
        const Proviso *proviso = &g_array_index(findings->provisos, Proviso, i);
        if (formula_evaluate_at(proviso->formula, letters, count) < 1e-9) {
            return false;
        }
    }
    const Finding *restitution = findings_get(findings, quantity_id(QUANTITY_RESTITUTION, 0, 1));
    return restitution == NULL || evaluate(restitution, letters, count).x < 1 + 1e-9;
}

/* Equal masses would make it too easy. */
static bool has_equal_masses(const Story *story, const Numbers *numbers)
{
    const StoryGiven *givens = story->givens;
    return givens[0].id.kind == QUANTITY_MASS && givens[1].id.kind == QUANTITY_MASS &&
           g_strcmp0(givens[0].unit, givens[1].unit) == 0 && numbers->of[0][0] == numbers->of[1][0];
}

static bool draw_neat(Fresh *fresh, const Story *story, Numbers *numbers, GError **error)
{
    GPtrArray *answers = g_hash_table_lookup(fresh->formulas, story);
    if (answers == NULL && story->kind != EXERCISE_LETTERS) {
        g_autoptr(Problem) problem = new_problem(story, NULL);
        answers = problem_solve(problem, DEFAULT_STYLE, NULL, error);
        if (answers == NULL) {
            return false;
        }
        g_hash_table_insert(fresh->formulas, (gpointer)story, answers);
    }
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        LetterValue letters[2 * MOST_GIVENS];
        const size_t count = draw(fresh->random, story, numbers, letters);
        if (!has_equal_masses(story, numbers) &&
            (answers == NULL ||
             is_fit(story, ((const Working *)answers->pdata[0])->findings, letters, count))) {
            return true;
        }
    }
    return input_refuse(error, _("No neat numbers were found for a fresh problem."));
}

/* A long sheet can run out of new answers, and then a new statement will do, and in the end any. */
static Exercise *tell(Fresh *fresh, const Story *story, GError **error)
{
    for (int tries = 1, refusals = 0;; tries++) {
        Numbers numbers = {0};
        if (!draw_neat(fresh, story, &numbers, error)) {
            return NULL;
        }
        g_autofree char *statement = dup_statement(story, &numbers, fresh->style);
        const bool will_do = tries >= 2 * TRIES_FOR_A_NEW_ONE;
        if (!will_do && g_hash_table_contains(fresh->used, statement)) {
            continue;
        }
        g_autoptr(Problem) problem = new_problem(story, &numbers);
        const bool is_last = refusals == MOST_REFUSALS;
        g_autoptr(Exercise) exercise =
            exercise_new(problem, statement, fresh->style, is_last ? error : NULL);
        if (exercise == NULL && is_last) {
            return NULL;
        }
        refusals += exercise == NULL;
        if (exercise != NULL && (g_hash_table_add(fresh->used, g_strdup(exercise->answer)) ||
                                 tries > TRIES_FOR_A_NEW_ONE / 4)) {
            g_hash_table_add(fresh->used, g_steal_pointer(&statement));
            return g_steal_pointer(&exercise);
        }
    }
}

Exercise *fresh_next(Fresh *fresh, GError **error)
{
    while (!(fresh->kinds & 1U << fresh->place % EXERCISE_KIND_COUNT)) {
        fresh->place++;
    }
    const guint place = fresh->place++;
    const guint turn = fresh->seed % STORY_TURNS + place / EXERCISE_KIND_COUNT;
    return tell(fresh,
                story_get(place % EXERCISE_KIND_COUNT, turn, fresh->kinds & 1U << EXERCISE_OBLIQUE),
                error);
}
