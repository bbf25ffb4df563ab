/* A test changes its sign only where one of its factors is zero. So those values are found exactly,
 * and each stretch between two of them is tried at one point. */
#include "problem/solver/search/ranges.h"

#include <string.h>

enum { MOST_ENDS = 48, POINTS_TRIED = 200, ROUND_POINTS = 16, POINTS_COMPARED = 24 };

typedef struct {
    End list[MOST_ENDS];
    int count;
    bool is_decided;
} Ends;

static bool is_angle(const Trail *trail, int letter)
{
    return model_get(trail->model, letter)->leaf.is_angle;
}

static Set with_sine(const Trail *trail, int letter)
{
    return set_join(set_of(letter), set_of(letter + is_angle(trail, letter)));
}

Set trail_list_tests(const Trail *trail, int letter, bool alone)
{
    const Set own = with_sine(trail, letter);
    Set tests = {0};
    for (int i = 0; i < (int)trail->model->conditions->len; i++) {
        const Factors factors = set_meets(expr_get_variables(trail->tests[i]), own) && alone
                                    ? equation_list_factors(trail->tests[i])
                                    : (Factors){0};
        Set variables = {0};
        for (int j = 0; j < factors.count; j++) {
            variables = set_join(variables, expr_get_variables(factors.list[j].base));
        }
        if (set_meets(expr_get_variables(trail->tests[i]), own) &&
            set_count(set_without(variables, own)) == 0 &&
            trail_get_condition(trail, i)->use != USE_RATHER) {
            set_add(&tests, i);
        }
    }
    return tests;
}

/* Whether it is said of the letter itself, or of a cell that holds no other unknown. */
static bool is_typed_in(const Trail *trail, const Condition *condition)
{
    const Set variables = formula_get_variables(condition->expanded);
    const bool is_of_a_fact =
        condition->left->quantity.variable > 0 || condition->right->quantity.variable > 0;
    FOR_EACH_IN (variable, variables) {
        if (model_get(trail->model, variable)->nature != AS_LETTER ||
            trail->values[variable] != NULL) {
            return false;
        }
    }
    return condition->is_domain || condition->blame.where > 0 ||
           (is_of_a_fact && condition->use == USE_SHOULD);
}

Set trail_list_domain(const Trail *trail, int letter)
{
    Set tests = trail_list_tests(trail, letter, true);
    FOR_EACH_IN (test, tests) {
        if (!is_typed_in(trail, trail_get_condition(trail, test))) {
            set_remove(&tests, test);
        }
    }
    return tests;
}

static void add_zeros(Ends *ends, const Trail *trail, int letter, const Expr *test)
{
    const Set own = with_sine(trail, letter);
    const Factors factors = expr_factor(test), radicands = expr_list_radicands(test);
    for (int i = 0; i < factors.count; i++) {
        const Expr *base = factors.list[i].base, *numbers[MOST_SOLUTIONS];
        Turn roots[MOST_SOLUTIONS] = {0};
        if (!set_meets(expr_get_variables(base), own)) {
            continue;
        }
        base = expr_tidy(expr_clear(base, own));
        const int count = is_angle(trail, letter) ? expr_solve_angle(base, letter, roots)
                                                  : expr_solve(base, letter, numbers);
        ends->is_decided &= count != CANNOT_SOLVE && ends->count + count <= MOST_ENDS;
        for (int j = 0; j < count && ends->is_decided; j++) {
            const Turn value = is_angle(trail, letter) ? roots[j] : (Turn){numbers[j], NULL};
            bool is_new = true;
            for (const End *end = ends->list; end < ends->list + ends->count; end++) {
                is_new &= !expr_is_zero(expr_subtract(end->value.cosine, value.cosine)) ||
                          (value.sine != NULL &&
                           !expr_is_zero(expr_subtract(end->value.sine, value.sine)));
            }
            ends->list[ends->count] = (End){value, .serial = ends->count + 1};
            ends->count += is_new;
        }
    }
    for (int i = 0; i < radicands.count; i++) {
        add_zeros(ends, trail, letter, radicands.list[i].base);
    }
}

static Ends find_ends(const Trail *trail, int letter, Set tests)
{
    Ends ends = {.is_decided = true};
    FOR_EACH_IN (test, tests) {
        add_zeros(&ends, trail, letter, trail->tests[test]);
    }
    return ends;
}

static void set_letter(const Trail *trail, double *point, int letter, double value)
{
    const Vec2 turn = vec2_polar(1, value);
    point[letter] = is_angle(trail, letter) ? turn.x : value;
    if (is_angle(trail, letter)) {
        point[letter + 1] = turn.y;
    }
}

static bool passes(const Trail *trail, Set tests, const double *point)
{
    FOR_EACH_IN (test, tests) {
        if (!condition_holds(trail_get_condition(trail, test),
                             expr_evaluate(trail->tests[test], point))) {
            return false;
        }
    }
    return true;
}

static bool passes_exactly(const Trail *trail, int letter, Set tests, const End *end,
                           const double *point)
{
    FOR_EACH_IN (test, tests) {
        const Expr *value = expr_substitute(trail->tests[test], letter, end->value.cosine);
        value =
            end->value.sine != NULL ? expr_substitute(value, letter + 1, end->value.sine) : value;
        if (!condition_holds(trail_get_condition(trail, test),
                             expr_evaluate(expr_tidy(value), point))) {
            return false;
        }
    }
    return true;
}

static int compare_ends(const void *a, const void *b)
{
    const double first = ((const End *)a)->at, second = ((const End *)b)->at;
    return (first > second) - (first < second);
}

static double find_middle(double low, double high)
{
    return isinf(low) && isinf(high) ? 1
           : isinf(low)              ? high - fmax(1, fabs(high))
           : isinf(high)             ? low + fmax(1, fabs(low))
                                     : (low + high) / 2;
}

/* With `is_rough`, whether an end is included is not looked into. */
static LetterRange arrange(const Trail *trail, int letter, Set tests, const Ends *ends,
                           const double *others, bool is_rough)
{
    const double edge = is_angle(trail, letter) ? 180 : INFINITY;
    End sorted[MOST_ENDS + 2] = {{.at = -edge}};
    double point[MOST_VARIABLES];
    int count = 1;
    memcpy(point, others, sizeof point);
    for (const End *end = ends->list; end < ends->list + ends->count; end++) {
        const double x = expr_evaluate(end->value.cosine, point);
        sorted[count] = *end;
        sorted[count].at = end->value.sine != NULL
                               ? vec2_degrees(vec2(x, expr_evaluate(end->value.sine, point)))
                               : x;
        count += fabs(sorted[count].at) < edge;
    }
    qsort(sorted, count, sizeof(End), compare_ends);
    sorted[count++] = (End){.at = edge};

    LetterRange range = {.is_decided = ends->is_decided};
    bool is_inside = false;
    for (int i = 0; i < count && range.count < MOST_SPANS; i++) {
        set_letter(trail, point, letter,
                   i + 1 < count ? find_middle(sorted[i].at, sorted[i + 1].at) : 0);
        const bool goes_on = i + 1 < count && passes(trail, tests, point);
        sorted[i].is_included =
            sorted[i].serial > 0 &&
            (is_rough ? is_inside && goes_on
                      : passes_exactly(trail, letter, tests, &sorted[i], point));
        if (!is_inside && sorted[i].is_included) {
            range.spans[range.count].ends[0] = sorted[i];
            is_inside = true;
        }
        if (is_inside && (!goes_on || !sorted[i].is_included)) {
            range.spans[range.count++].ends[1] = sorted[i];
            is_inside = false;
        }
        if (!is_inside && goes_on && range.count < MOST_SPANS) {
            range.spans[range.count].ends[0] = sorted[i];
            is_inside = true;
        }
    }
    return range;
}

LetterRange range_find(const Trail *trail, int letter, Set tests, const double *point)
{
    const Ends ends = find_ends(trail, letter, tests);
    return arrange(trail, letter, tests, &ends, point, false);
}

/* Tries values for the free letters: round ones first, and then ever wilder ones. */
typedef struct {
    const Trail *trail;
    Set letters;
    LetterRange own[MOST_LETTERS];
    GRand *random;
    int round_turns; /* after the first */
} Sampler;

/* With `is_narrow`, each letter keeps to all that is known of it alone, and else to its domain. */
static void sampler_init(Sampler *sampler, const Trail *trail, bool is_narrow)
{
    int place = 0;
    *sampler = (Sampler){.trail = trail,
                         .letters = trail_list_free_letters(trail),
                         .random = g_rand_new_with_seed(1)};
    FOR_EACH_IN (letter, sampler->letters) {
        const Set tests =
            is_narrow ? trail_list_tests(trail, letter, true) : trail_list_domain(trail, letter);
        const Ends ends = find_ends(trail, letter, tests);
        sampler->own[place++] = arrange(trail, letter, tests, &ends, trail->point, true);
    }
}

static void sampler_clear(Sampler *sampler)
{
    g_rand_free(sampler->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sampler, sampler_clear)

static double pick(Sampler *sampler, const LetterRange *range, int place, int turn)
{
    static const double SIZES[] = {2, 1, 3, 1.5, 4, 2.5}, SHARES[] = {0.5, 0.4, 0.6};
    const Span whole = {{{.at = 0}, {.at = INFINITY}}};
    const Span *span =
        range->count > 0 ? &range->spans[range->count - 1 - turn % range->count] : &whole;
    const double low = span->ends[0].at, high = span->ends[1].at;
    const bool is_round = turn <= sampler->round_turns;
    const int choice =
        turn > 0 && is_round ? g_rand_int_range(sampler->random, 0, G_N_ELEMENTS(SIZES)) : place;
    const double share = is_round ? SHARES[place % G_N_ELEMENTS(SHARES)]
                                  : g_rand_double_range(sampler->random, 0.01, 0.99);
    const double spread = turn < POINTS_TRIED / 4 ? 1.5 : 7;
    const double size =
        is_round ? SIZES[choice % G_N_ELEMENTS(SIZES)] : pow(10, spread * (share - 0.4));
    const double value = isfinite(low) && isfinite(high) ? low + share * (high - low)
                         : isfinite(low)                 ? low + size * fmax(1, fabs(low) / 4)
                         : isfinite(high)                ? high - size * fmax(1, fabs(high) / 4)
                         : turn % 2 == 0                 ? size
                                                         : -size;
    const double round = value != 0 ? number_round(value, number_round_step(fabs(value) / 25)) : 0;
    return round > low && round < high ? round : value;
}

static void sample(Sampler *sampler, int turn, double *point)
{
    int place = 0;
    memcpy(point, sampler->trail->point, MOST_VARIABLES * sizeof(double));
    FOR_EACH_IN (letter, sampler->letters) {
        const QuantityKind kind = model_get(sampler->trail->model, letter)->fact.kind;
        const bool is_round = turn <= sampler->round_turns;
        const double value = pick(sampler, &sampler->own[place], place, turn);
        set_letter(sampler->trail, point, letter,
                   is_round && kind == QUANTITY_GRAVITY    ? DEFAULT_GRAVITY
                   : is_round && kind == QUANTITY_FRICTION ? value / 10
                                                           : value);
        place++;
    }
}

static Set list_all_tests(const Trail *trail)
{
    Set tests = {0};
    for (int i = 0; i < (int)trail->model->conditions->len; i++) {
        if (trail->tests[i] != NULL && trail_get_condition(trail, i)->use != USE_RATHER) {
            set_add(&tests, i);
        }
    }
    return tests;
}

const Condition *trail_choose_point(Trail *trail, int *doubts)
{
    enum { FATAL = MOST_CONDITIONS };
    g_auto(Sampler) sampler;
    sampler_init(&sampler, trail, true);
    sampler.round_turns = ROUND_POINTS;
    const Condition *worst = NULL;
    double point[MOST_VARIABLES], best[MOST_VARIABLES];
    int least = G_MAXINT;
    for (int turn = 0; turn < (set_count(sampler.letters) > 0 ? POINTS_TRIED : 1) && least > 0;
         turn++) {
        const Condition *fault = NULL;
        int score = 0;
        sample(&sampler, turn, point);
        FOR_EACH_IN (test, list_all_tests(trail)) {
            const Condition *condition = trail_get_condition(trail, test);
            if (score < least && !passes(trail, set_of(test), point)) {
                score += condition->use == USE_MUST ? FATAL : 1;
                fault = fault == NULL || (condition->use == USE_MUST && fault->use != USE_MUST)
                            ? condition
                            : fault;
            }
        }
        if (score < least) {
            least = score;
            worst = fault;
            memcpy(best, point, sizeof best);
        }
    }
    memcpy(trail->point, best, sizeof best);
    *doubts = least;
    return worst;
}

static bool have_same_ends(const LetterRange *a, const LetterRange *b)
{
    bool same = a->count == b->count;
    for (int i = 0; i < 2 * a->count && same; i++) {
        same = a->spans[i / 2].ends[i % 2].serial == b->spans[i / 2].ends[i % 2].serial;
    }
    return same;
}

LetterRange range_find_generally(const Trail *trail, int letter, Set tests)
{
    const Ends ends = find_ends(trail, letter, tests);
    LetterRange range = arrange(trail, letter, tests, &ends, trail->point, false);
    if (set_count(set_without(tests, trail_list_tests(trail, letter, true))) == 0) {
        return range;
    }
    const LetterRange usual = arrange(trail, letter, tests, &ends, trail->point, true);
    const Set others = set_without(list_all_tests(trail), trail_list_tests(trail, letter, false));
    g_auto(Sampler) sampler;
    sampler_init(&sampler, trail, true);
    for (int turn = 1; turn <= POINTS_COMPARED && range.is_decided; turn++) {
        double point[MOST_VARIABLES];
        sample(&sampler, turn, point);
        FOR_EACH_IN (other, sampler.letters) {
            /* Round values are too apt to coincide. */
            point[other] *= is_angle(trail, other) ? 1 : 1 + 1e-6 * (other + 1);
        }
        if (passes(trail, others, point)) {
            const LetterRange there = arrange(trail, letter, tests, &ends, point, true);
            range.is_decided = there.count == 0 || have_same_ends(&usual, &there);
        }
    }
    return range;
}

void trail_get_bounds(const Trail *trail, int letter, double bounds[2])
{
    const Set tests = trail_list_domain(trail, letter);
    const LetterRange range = range_find(trail, letter, tests, trail->point);
    const double usual = is_angle(trail, letter)
                             ? vec2_degrees(vec2(trail->point[letter], trail->point[letter + 1]))
                             : trail->point[letter];
    const double low = range.count > 0 ? range.spans[0].ends[0].at : -INFINITY;
    const double high = range.count > 0 ? range.spans[range.count - 1].ends[1].at : INFINITY;
    const double reach = number_round_step(2.5 * fabs(usual) + (usual == 0));
    bounds[0] = fmin(usual, isfinite(low) ? low : -reach);
    bounds[1] = fmax(usual, isfinite(high) ? high : reach);
}

Set trail_list_doubtful_tests(const Trail *trail)
{
    Set tests = {0}, typed = {0}, doubtful = {0};
    FOR_EACH_IN (test, list_all_tests(trail)) {
        if (trail_get_condition(trail, test)->blame.where > 0) {
            set_add(&typed, test);
        } else if (!expr_is_number(trail->tests[test]) &&
                   expr_prove_sign(trail->tests[test]) <= 0) {
            set_add(&tests, test);
        }
    }
    g_auto(Sampler) sampler;
    sampler_init(&sampler, trail, false);
    for (int turn = 0; turn < POINTS_TRIED && set_count(tests) > 0; turn += 3) {
        double point[MOST_VARIABLES];
        sample(&sampler, turn, point);
        FOR_EACH_IN (test, passes(trail, typed, point) ? tests : (Set){0}) {
            if (!passes(trail, set_of(test), point)) {
                set_add(&doubtful, test);
                set_remove(&tests, test);
            }
        }
    }
    return doubtful;
}
