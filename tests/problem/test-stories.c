/* Hides some of a true story's causes, tells as many of its effects, and has the solver find them.
 */
#include "derivation/calculator.h"
#include "formula/digits/digits.h"
#include "problem/problem-file.h"
#include "problem/story.h"

enum { MOST_HIDDEN = 3, BOOK_DIGITS = 3 };

typedef struct {
    Story story;
    StoryNumbers effects;
    int count, hidden[MOST_HIDDEN], told[MOST_HIDDEN];
    double
        spread; /* by how many times a share of error in what is told can grow in what is hidden */
} Puzzle;

static double get_scale(const StoryNumber *number, bool is_polar)
{
    const bool is_angle = number->id.kind == QUANTITY_NORMAL || (is_polar && number->part == 1);
    return is_angle ? 180 : fabs(number->value);
}

/* The greatest entry of the inverse, by Gauss and Jordan. */
static double measure_inverse(double rows[MOST_HIDDEN][2 * MOST_HIDDEN], int count)
{
    double greatest = 0;
    for (int column = 0; column < count; column++) {
        int pivot = column;
        for (int row = column; row < count; row++) {
            pivot = fabs(rows[row][column]) > fabs(rows[pivot][column]) ? row : pivot;
        }
        const double lead = rows[pivot][column];
        for (int k = 0; k < 2 * count; k++) {
            const double entry = rows[pivot][k] / lead;
            rows[pivot][k] = rows[column][k];
            rows[column][k] = entry;
        }
        for (int row = 0; row < count; row++) {
            const double times = row != column ? rows[row][column] : 0;
            for (int k = 0; k < 2 * count; k++) {
                rows[row][k] -= times * rows[column][k];
            }
        }
    }
    for (int i = 0; i < count * count; i++) {
        const double entry = fabs(rows[i / count][count + i % count]);
        greatest = entry <= greatest ? greatest : isnan(entry) ? INFINITY : entry;
    }
    return greatest;
}

/* It is well posed if what is told moves with what is hidden, each in its own way. */
static bool is_well_posed(Puzzle *puzzle)
{
    const double nudge = 1e-7;
    const bool is_polar = puzzle->story.is_polar;
    double rows[MOST_HIDDEN][2 * MOST_HIDDEN] = {0};
    for (int j = 0; j < puzzle->count; j++) {
        Story nudged = puzzle->story;
        StoryNumber *cause = &nudged.causes.list[puzzle->hidden[j]];
        StoryNumbers effects;
        if (cause->id.kind == QUANTITY_NORMAL && nudged.setting != SETTING_PLANE) {
            return false;
        }
        cause->value += nudge * get_scale(cause, is_polar);
        if (!story_play(&nudged, &effects)) {
            return false;
        }
        for (int i = 0; i < puzzle->count; i++) {
            const StoryNumber *effect = &puzzle->effects.list[puzzle->told[i]];
            rows[i][j] = (effects.list[puzzle->told[i]].value - effect->value) /
                         (nudge * get_scale(effect, is_polar));
        }
        rows[j][puzzle->count + j] = 1;
    }
    puzzle->spread = measure_inverse(rows, puzzle->count);
    return puzzle->spread < 8;
}

static Puzzle draw_puzzle(GRand *random, unsigned stage_count)
{
    for (;;) {
        Puzzle puzzle = {story_draw(random, stage_count),
                         .count = g_rand_int_range(random, 1, MOST_HIDDEN + 1)};
        story_play(&puzzle.story, &puzzle.effects);
        for (int tries = 0; tries < 30; tries++) {
            for (int i = 0; i < puzzle.count; i++) {
                puzzle.hidden[i] = g_rand_int_range(random, 0, puzzle.story.causes.count);
                puzzle.told[i] = g_rand_int_range(random, 0, puzzle.effects.count);
            }
            if (is_well_posed(&puzzle)) {
                return puzzle;
            }
        }
    }
}

static Problem *pose(const Puzzle *puzzle, int digits)
{
    StoryNumber numbers[MOST_NUMBERS + MOST_HIDDEN];
    char *texts[MOST_NUMBERS + MOST_HIDDEN];
    const int causes = puzzle->story.causes.count;
    for (int i = 0; i < causes + puzzle->count; i++) {
        numbers[i] = i < causes ? puzzle->story.causes.list[i]
                                : puzzle->effects.list[puzzle->told[i - causes]];
        texts[i] = digits_to_calculator(numbers[i].value, i < causes ? TYPED_DIGITS : digits);
    }
    for (int i = 0; i < puzzle->count; i++) {
        g_free(texts[puzzle->hidden[i]]);
        texts[puzzle->hidden[i]] = g_strdup_printf("%c", "abc"[i]);
    }
    Problem *problem = story_new_problem(&puzzle->story, numbers, texts, causes + puzzle->count);
    for (int i = 0; i < puzzle->count; i++) {
        g_ptr_array_add(problem->find, g_strdup(texts[puzzle->hidden[i]]));
    }
    for (int i = 0; i < causes + puzzle->count; i++) {
        g_free(texts[i]);
    }
    return problem;
}

/* A height cannot tell which way a body swung, so an answer that says it chose may be the mirror
 * image. */
static bool has_the_truth(const Puzzle *puzzle, const Findings *findings, double room, bool chose)
{
    bool agrees = findings->found->len >= (guint)puzzle->count && findings->letters->len == 0;
    for (int i = 0; i < puzzle->count && agrees; i++) {
        const StoryNumber *cause = &puzzle->story.causes.list[puzzle->hidden[i]];
        const double found =
            findings_evaluate(findings, g_array_index(findings->found, FoundLetter, i).value, NULL);
        const double scale = get_scale(cause, puzzle->story.is_polar);
        const bool may_mirror = chose && cause->id.kind == QUANTITY_VELOCITY;
        const double gap = scale == 180 ? remainder(found - cause->value, 360)
                           : may_mirror ? fabs(found) - fabs(cause->value)
                                        : found - cause->value;
        agrees = fabs(gap) <= room * fmax(1, puzzle->spread) * scale;
    }
    return agrees;
}

static void assert_lines_add_up(const Working *working)
{
    for (const Step *step = working->steps; step < working->steps + working->step_count; step++) {
        for (guint i = 0; i < step->sections->len; i++) {
            const Section *section = g_ptr_array_index(step->sections, i);
            for (guint j = 0; j < section->lines->len; j++) {
                assert_line_adds_up(g_ptr_array_index(section->lines, j), working->style.digits);
            }
        }
    }
}

static bool says_it_chose(const Findings *findings)
{
    for (guint i = 0; i < findings->notes->len; i++) {
        const char *note = g_ptr_array_index(findings->notes, i);
        if (strstr(note, "taken") != NULL || strstr(note, "mirror") != NULL) {
            return true;
        }
    }
    return false;
}

/* CAROM_STORIES sets how many there are, for a longer run. */
static void test_stories(const void *data)
{
    const int digits = GPOINTER_TO_INT(data);
    const char *wanted = g_getenv("CAROM_STORIES");
    const int count = wanted != NULL ? (int)g_ascii_strtoll(wanted, NULL, 10) : 150;
    g_autoptr(GRand) random = g_rand_new_with_seed(digits);
    int refused = 0, wrong = 0;
    for (int i = 0; i < count; i++) {
        const Puzzle puzzle = draw_puzzle(random, 1 + i % 5);
        g_autoptr(Problem) problem = pose(&puzzle, digits);
        g_autofree char *text = problem_to_text(problem);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) workings = problem_solve(problem, DEFAULT_STYLE, NULL, &error);
        bool is_found = false, is_told = false;
        for (guint j = 0; workings != NULL && j < workings->len; j++) {
            const Working *working = g_ptr_array_index(workings, j);
            assert_lines_add_up(working);
            is_found |=
                has_the_truth(&puzzle, working->findings, digits == BOOK_DIGITS ? 0.03 : 1e-9,
                              says_it_chose(working->findings));
            is_told |= says_it_chose(working->findings) || working->findings->letters->len > 0;
        }
        refused += !is_found && (workings == NULL || is_told);
        wrong += !is_found && workings != NULL && !is_told;
        if (!is_found) {
            g_test_message("%s %s",
                           error != NULL ? error->message
                           : is_told     ? "Another reading"
                                         : "Wrong",
                           g_strdelimit(text, "\n", ' '));
        }
    }
    g_test_message("%d of %d refused", refused, count);
    g_assert_cmpint(wrong, ==, 0);
    g_assert_cmpfloat(refused, <, count / 100.0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/stories/exact", GINT_TO_POINTER(ALL_DIGITS), test_stories);
    g_test_add_data_func("/stories/rounded", GINT_TO_POINTER(BOOK_DIGITS), test_stories);
    return g_test_run();
}
